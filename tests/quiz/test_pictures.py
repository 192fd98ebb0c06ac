"""A quiz's pictures: bringing them in, their limits, and keeping them."""

import json
import shutil

import pytest
from PIL import Image

from companion.errors import BadInput
from companion.files.bringing import bring_in
from companion.files.home import Home
from companion.games.judge.questions.quiz import read_quiz
from companion.records.pictures import keep_pictures
from tests.evening.records import choose
from tests.files.tables import dibs, files
from tests.quiz.sheets import folder_of, magenta_share, picture, zip_of
from tests.records.games import resumed
from tests.rehearsal import GAMES, Rehearsal
from tests.systems import not_on_windows

SHEET = "question,A,B,answer,picture\nWhat colour?,Magenta,Teal,A,{}\n"
PUB = {"pub.csv": SHEET.format("Pics\\Flag.PNG"), "pics/flag.png": picture(), "credits.txt": "Ours"}


def shows_it(table, layout="standing"):
    table.save_picture(table.home / "screen.png", (640, 360), layout)
    return magenta_share(table.home / "screen.png") > 0.1


@pytest.mark.parametrize("given", ["Pub", "Pub.zip", "Pub/pub.csv"])
def test_a_folder_a_zip_or_a_sheet_is_kept_as_one_folder(home, given):
    folder_of(home / "from" / "Pub", PUB)
    zip_of(home / "from" / "Pub.zip", {"__MACOSX/x": "", **{f"Pub/{k}": PUB[k] for k in PUB}})
    source, table = home / "from" / given, Home.inside(home / "table")
    checked = json.loads(dibs(home, "check", source, "--json"))
    assert checked["questions"][0]["picture"] == "Pics\\Flag.PNG"
    outcomes = [bring_in(source, table, GAMES) for _ in range(2)]
    assert [str(each.words).lower() for each in outcomes] == [
        "saved as “pub”",
        "“pub” is here already",
    ]
    assert "1 question with choices" in map(str, outcomes[0].details)
    kept = sorted(each.lower() for each in files(home / "table" / "questions"))
    assert kept == ["pub/pics/flag.png", "pub/pub.csv"]


@pytest.mark.parametrize("given", ["Pub", "Pub.zip"])
@pytest.mark.parametrize("folder", ["records", "shelf"])
def test_pictures_in_a_folder_named_as_a_backups_are_still_a_quizs(home, given, folder):
    content = {"pub.csv": SHEET.format(f"{folder}/a.png"), f"{folder}/a.png": picture()}
    folder_of(home / "from" / "Pub", content)
    zip_of(home / "from" / "Pub.zip", content)
    bring_in(home / "from" / given, Home.inside(home / "table"), GAMES)
    kept = sorted(each.lower() for each in files(home / "table" / "questions"))
    assert kept == ["pub/pub.csv", f"pub/{folder}/a.png"]


def test_a_quiz_from_a_stick_keeps_its_picture_when_removed_resumed_and_restored(home, lay_table):
    folder_of(home / "sticks" / "STICK" / "Pub", PUB)
    table = lay_table(None, pads=())
    choose(table, "Settings", "Files", "Add a file")
    assert {*table.titles} == {"Pub", "pub.csv", "credits.txt", "Back"}
    choose(table, "Pub")
    table.close()
    table = lay_table(None, pads=())
    choose(table, "Quiz", "Pub")
    table.tap(1)
    table.tap(2)
    assert not shows_it(table)
    table.tap(None, "a")
    table.tap(1, "gray")
    assert (shows_it(table), shows_it(table, "watch")) == (True, True)
    table.close()
    table = lay_table(None, pads=())
    choose(table, "Settings", "Files", "Remove a file", "Pub", "Remove")
    table.close()
    assert [*(home / "questions").iterdir()] == []
    dibs(home, "backup", home / "all.zip")
    dibs(home / "new", "restore", home / "all.zip")
    with Rehearsal(home / "new", pads=(), **resumed(home / "new")) as table:
        assert shows_it(table)
        shutil.rmtree(home / "new" / "records" / "pictures")
        assert "This picture is no longer here | What colour?" in table.screen_text()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", '"gone.png" is missing'),
        ("../out.png", "is outside"),
        ("/out.png", "is outside"),
        ("C:\\out.png", "is outside"),
        ("https://example.test/a.png", "is outside"),
        pytest.param("link.png", "is outside", marks=not_on_windows("links for every user")),
        ("a.gif", "is no PNG or JPEG"),
        ("cut.png", "or is damaged"),
        ("heavy.png", "is over 10 MB"),
        ("wide.png", "over 25 million pixels"),
    ],
)
def test_a_picture_that_will_not_do_is_named_with_its_row(home, name, cause):
    contents = {
        "a.gif": lambda: picture(kind="GIF"),
        "cut.png": lambda: picture((400, 400))[:200],
        "heavy.png": lambda: picture() + bytes(10 << 20),
        "wide.png": lambda: picture((6000, 5000), mode="1", colour=0),
    }
    folder = folder_of(home / "quiz", {"q.csv": SHEET.format(name), "../out.png": picture()})
    folder_of(folder, {name: contents[name]()} if name in contents else {})
    if name == "link.png":
        (folder / name).symlink_to(home / "out.png")
    with pytest.raises(BadInput, match=f"q.csv, row 2: .*{cause}"):
        bring_in(folder, Home.inside(home), GAMES)
    assert not (home / "questions").exists()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            {"q.csv": SHEET.format("a.png")},
            r'^Pub.zip.q.csv, row 2: its picture "a.png" is missing',
        ),
        ({"a.png": ""}, "no backup of Dibs, and has no file of questions"),
        ({"a.csv": "", "b.xlsx": ""}, "has both a.csv and b.xlsx"),
        ({"../a.png": ""}, "outside its folder"),
        (dict.fromkeys(map(str, range(2001)), ""), "holds 2,000 files and 200 MB at most"),
    ],
)
def test_a_zip_that_will_not_do(home, content, cause):
    with pytest.raises(BadInput, match=cause):
        bring_in(zip_of(home / "Pub.zip", content), Home.inside(home), GAMES)


def test_the_menu_names_a_missing_or_damaged_picture_before_the_quiz_begins(home, lay_table):
    cut = {"Cut/q.csv": SHEET.format("a.png"), "Cut/a.png": picture((400, 400))[:200]}
    folder_of(home / "questions", {"Gone.csv": SHEET.format("b.png"), **cut})
    table = lay_table(None, pads=())
    choose(table, "Quiz")
    assert ['row 2: its picture "b.png" is missing' in each for each in table.notices] == [True]
    choose(table, "Cut")
    assert ["a.png is no PNG or JPEG, or is damaged" in each for each in table.notices] == [True]
    assert not [*home.glob("records/*.jsonl")]


def test_a_photo_is_kept_upright_small_and_without_its_notes(home):
    (notes := Image.Exif())[0x0112] = 6  # The camera was held on its side.
    photo = picture((3000, 1500), "JPEG", exif=notes)
    clear = picture(mode="RGBA", colour=(0, 0, 0, 0))
    sheet = SHEET.format("a.jpg") + "And this?,x,y,A,b.png"
    quiz = read_quiz(folder_of(home, {"q.csv": sheet, "a.jpg": photo, "b.png": clear}) / "q.csv")
    keep_pictures(quiz.pictures, home / "records")
    first, second = (Image.open(home / "records/pictures" / e.kept_as) for e in quiz.questions)
    with first, second:
        assert (first.size, dict(first.getexif())) == ((640, 1280), {})
        assert second.getpixel((5, 5)) == (255, 255, 255)
