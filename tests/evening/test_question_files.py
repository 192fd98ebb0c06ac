"""Question files, as people save them."""

import io
import json
import zipfile

import openpyxl
import pytest

from companion.errors import BadInput
from companion.games.judge.questions.folder import SAMPLE
from companion.games.judge.questions.question import Question
from tests.quiz.sheets import read_questions
from tests.whole.running import run

ROWS = [
    ["round", "Answer ", "notes", "QUESTION", "Points"],
    ["Films", "007", "", "Zoë’s “favourite” agent; who, €?", "2"],
    ["", "a, b", "x", 'Say "hi"\nin two lines', ""],
]
EXPECTED = (
    Question("Zoë’s “favourite” agent; who, €?", "007", 2, "Films"),
    Question('Say "hi"\nin two lines', "a, b"),
)


def read(home, content, name="quiz.csv"):
    (home / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_questions(home / name)


def workbook(*sheets, **cells):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    for place, value in cells.items():
        sheet[place] = value
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_it_reads_the_same_however_it_was_saved(home, separator, encoding):
    def line(row):
        return separator.join('"' + cell.replace('"', '""') + '"' if cell else "" for cell in row)

    lines = ["Friday's quiz, round one", "", *map(line, ROWS[:2]), separator * 4, line(ROWS[2]), ""]
    assert read(home, "\r\n".join(lines).encode(encoding)) == EXPECTED


def test_a_workbook_reads_the_same_from_all_its_sheets(home):
    numbers = [["question", "answer", "points"], ["Six sevens?", 42, 1.0], ["Half?", 0.5, None]]
    data = workbook([["Read me"]], [["A title"], [], *ROWS], numbers)
    more = Question("Six sevens?", "42", 1), Question("Half?", "0.5")
    assert read(home, data, "quiz.xlsx") == (*EXPECTED, *more)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header row"),
        (
            "Vraag;Antwoord\na;b",
            'row 1: .* "question" and "answer". This row has "Vraag", "Antwoord"',
        ),
        ("question,answer\n\n", "no questions"),
        ("question,answer\na,b\nWho, then?,Me", "row 3: it has more cells"),
        ("Title\nquestion,answer\n\na,", "row 4: its answer is empty"),
        ("question,answer,Answers\na,b,c", 'row 1: two columns are called "answer"'),
        ("question;answer;points\na;b;1,5", 'row 2: its points are "1,5"'),
        ('question,answer\na,b\n"c,d\ne,f', "row 3: a cell begins with a quotation mark"),
        (f"question,answer\n{'a' * 601},b", "row 2: its question has over 600 letters"),
        ("question,answer\n" + "a,b\n" * 2001, "2,000 questions at most"),
        (b"x" * (3 << 20), "over 2 MB"),
        (b"PK\x03\x04 and no more", "cannot read"),
        (workbook([["question", "answer"], ["a", "b"]], XFD1048576="far"), "very far from A1"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_what_is_ambiguous_gets_a_message_with_its_row(home, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(home, content)


def test_a_workbook_that_unpacks_to_too_much_is_refused(home):
    data = io.BytesIO(workbook([["question", "answer"], ["a", "b"]]))
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * (21 << 20))
    with pytest.raises(BadInput, match="unpacks to over 20 MB"):
        read(home, data.getvalue())


def test_the_sample_has_twenty_and_check_prints_them():
    questions = json.loads(run("check", SAMPLE, "--json").stdout)["questions"]
    assert (len(questions), questions[0]["answer"], questions[4]["answer"]) == (
        20,
        "64",
        "The knight",
    )


def test_the_menu_lists_the_folder_and_names_a_bad_file(lay_table, home):
    (home / "questions").mkdir()
    for name, text in ("Films.CSV", "question,answer\na,b"), ("bad.tsv", "?"), ("~$x.xlsx", ""):
        (home / "questions" / name).write_text(text)
    table = lay_table(None)
    table.choose("Quiz")
    assert table.titles[-3:] == ["Films", "Sample quiz", "Back"]
    assert ["bad.tsv has no header" in each for each in table.notices] == [True]
    table.choose("Films")
    assert "Question 1 of 1" in table.screen_text()


def test_a_workbook_is_read_as_its_owner_sees_it(home):
    book, header = openpyxl.Workbook(), ["round", "question", "answer"]
    sheets = {
        "Quiz": [["Films", "One?", "1"], [None, "Two?", "2"], [None, "Three?", "3"]],
        "Drafts": [[None, "Too hard?", "Yes"]],
        "Tie-break": [[None, "Four?", "4"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in header, *rows:
            sheet.append(row)
    book["Quiz"].merge_cells("A2:A3")
    book["Drafts"].sheet_state = "hidden"
    book.save(home / "quiz.xlsx")
    assert [(each.question, each.round) for each in read_questions(home / "quiz.xlsx")] == [
        ("One?", "Films"),
        ("Two?", "Films"),
        ("Three?", None),
        ("Four?", "Tie-break"),
    ]


def test_a_sheet_with_a_misspelt_header_is_not_dropped_in_silence(home):
    data = workbook(ROWS, [["Question", "Anwser"], ["Six sevens?", 42]])
    with pytest.raises(BadInput, match=r'sheet Sheet2, row 1: .* has "Question", "Anwser"'):
        read(home, data, "quiz.xlsx")
