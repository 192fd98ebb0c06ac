"""Sheets with choices."""

import json

import openpyxl
import pytest
from PIL import Image

from companion.errors import BadInput
from companion.games.judge.questions.folder import SAMPLE, quizzes
from companion.games.judge.questions.quiz import read_quiz
from companion.text.languages import languages, speak
from tests.files.tables import dibs
from tests.quiz.sheets import kahoot, read_questions


def read(home, text):
    (home / "quiz.csv").write_text(text, encoding="utf-8")
    return read_questions(home / "quiz.csv")


def test_kahoots_template_reads_as_it_is_and_its_answers_are_numbers(home):
    rows = ("Two and two?", 4, 3, 2, 1, 20, 1), ("Even?", 2, 5, 8, None, 5, "1,3")
    sheet = kahoot(home / "k.xlsx", [*rows, ("Odd?", 3, 4, 5, 6, 10, 1.3)])
    checked = json.loads(dibs(home, "check", sheet, "--json"))
    keys = "answer", "choices", "right", "seconds"
    assert [[each[key] for key in keys] for each in checked["questions"]] == [
        ["4", ["4", "3", "2", "1"], [1], 20],
        ["2 / 8", ["2", "5", "8"], [1, 3], 5],
        ["3 / 5", ["3", "4", "5", "6"], [1, 3], 10],
    ]
    assert checked["ignored"] == []
    with pytest.raises(BadInput, match="row 9: it has no choice 4"):
        read_questions(kahoot(sheet, [("Two and two?", 4, 5, 6, None, 20, 4)]))


@pytest.mark.parametrize(
    "headings",
    [
        "A;B;C;D",
        "Answer 1;Answer 2;Answer 3;Answer 4",
        "choice_a;choice_b;choice_c;choice_d",
        "Option 1;Option 2;Option 3;Option 4",
        "Réponse A;Réponse B;Réponse C;Réponse D",
    ],
)
def test_each_way_to_head_the_choices(home, headings):
    (question,) = read(home, f"question;{headings};answer\nCapital?;Lyon;Paris;Nice;Lille;b")
    assert (question.choices[3], question.right, question.answer) == ("Lille", (2,), "Paris")


@pytest.mark.parametrize(
    ("row", "right"),
    [
        *((f"Lyon;Paris;Nice;Lille;{each}", (2,)) for each in ("paris", "2", "(B)", "B) Paris")),
        *((f"Lyon;Paris;Nice;Lille;{each}", (1, 3)) for each in ("A, C", "1 3", "Nice or Lyon")),
        ("Salt;Pepper;Salt and pepper;;Salt and pepper", (3,)),
        ("3;4;5;6;6", (4,)),
        ("1;2;3;4;2", (2,)),
        ("2;4;6;8;choice B", (2,)),
        ("Polish;polish;;;polish", (2,)),
        ("Lyon;;;Lille;D", (2,)),
        (";;;;B", ()),
    ],
)
def test_the_answer_is_a_text_a_letter_a_number_or_several(home, row, right):
    assert read(home, f"question;A;B;C;D;answer\nWhich?;{row}")[0].right == right


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Q;2;4;6;8;;4", 'text of choice B, but may also stand for choice D. Write "choice B"'),
        ("Q;C;D;A;B;;A", "text of choice C, but may also stand for choice A"),
        ("Q;2 moons;1 moon;none;;;2", "stands for choice B, but may be meant as the answer"),
        ("Q;Two;Four;One;;;2", "may be meant as the answer"),
        ("Q;0.5;0.25;0.75;;;1/2", "may be meant as the answer"),
        ("Q;1.10;1.20;1.30;;;1,2", "may be meant as the answer"),
        ("Q;Tin;Iron;Both A and B;;;A and B", "may be meant as the answer"),
        ("Q;x;y;;;;C", '"C" is none of its 2 choices'),
        ("Q;x;y;;;;A) y", "is none of its 2 choices"),
        ("Q;x;;;;;x", "it has one choice"),
        ("Q;v;w;x;y;z;A", "it has a choice 5"),
        (";x;y;;;;", "its question is empty"),
        (f"Q;{'x' * 151};y;;;;A", "over 150 letters"),
        ("Q;x;y;;;;A;0", 'its seconds are "0"'),
    ],
)
def test_a_row_that_is_in_doubt_is_named(home, row, cause):
    with pytest.raises(BadInput, match=f"row 3: .*{cause}"):
        read(home, f"question;A;B;C;D;E;answer;seconds\nFine?;x;y;;;;A;20 s\n{row}")


def test_check_and_the_menu_say_what_was_read(home, lay_table):
    (home / "questions").mkdir()
    sheet = home / "questions" / "Pub.csv"
    sheet.write_text("No.,question,A,B,answer,notes\n1,One?,x,y,B,\n2,Two?,,,2,\n3,Three?,,,3,")
    assert dibs(home, "check", sheet).splitlines() == [
        *("   1  One?", "        A  x", "      = B  y"),
        *("   2  Two?", "      = 2", "   3  Three?", "      = 3", ""),
        *("Questions: 1 with choices, 2 for the buzzers.", "Columns ignored: No., notes."),
    ]
    checked = json.loads(dibs(home, "check", sheet, "--json"))
    assert (checked["ignored"], checked["questions"][1]["choices"]) == (["No.", "notes"], None)
    table = lay_table(None)
    table.choose("Quiz")
    table.tap(1, "brown")
    assert "Pub | Columns ignored: No., notes" in table.screen_text()
    assert "Pub | 1 with choices, 2 for the buzzers" in table.screen_text()


@pytest.mark.parametrize("code", languages())
def test_the_sample_is_the_same_quiz_in_the_tables_language(home, code):
    def outline(questions):
        return [(len(each.choices), each.right, each.points, each.kept_as) for each in questions]

    speak(code)
    (sample,), _ = quizzes(home)
    questions, english = sample.options["questions"], read_quiz(SAMPLE).questions
    assert outline(questions) == outline(english)
    assert (questions == english, len(sample.pictures)) == (code == "en", 1)


def test_a_picture_inside_a_workbook_is_not_dropped_in_silence(home):
    workbook = openpyxl.Workbook()
    for row in ("question", "answer", "picture"), ("Whose flag?", "Peru"):
        workbook.active.append(row)
    Image.new("RGB", (8, 8)).save(home / "flag.png")
    workbook.active.add_image(openpyxl.drawing.image.Image(home / "flag.png"), "C2")
    workbook.save(home / "flags.xlsx")
    with pytest.raises(BadInput, match="has pictures inside it"):
        read_questions(home / "flags.xlsx")
