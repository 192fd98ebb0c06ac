"""A table's files from the menu, with a folder for a USB stick, and by a drop on the window."""

import shutil
import zipfile

import pytest

from companion.errors import BadInput
from companion.files.bringing import bring_in
from companion.files.home import Home
from companion.games.judge.questions.folder import quizzes
from companion.inputs.presses import Typed
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import choose
from tests.files.tables import dibs, evenings, play, players, released
from tests.rehearsal import GAMES, Rehearsal

QUIZ = "question,answer\nTwo?,Duo\n"


@pytest.fixture
def stick(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("DIBS_STICKS", str(sticks := tmp_path_factory.mktemp("sticks")))
    (sticks / "KINGSTON").mkdir()
    return sticks / "KINGSTON"


@pytest.fixture
def other(tmp_path_factory):
    return tmp_path_factory.mktemp("other")


@pytest.fixture
def in_the_menu(closed_after):
    return lambda home: closed_after(Rehearsal(home, None, toml=None, pads=()))


def says(table, words):
    table.advance(ms(100))
    assert words in table.screen_text()


def test_a_table_moves_to_another_on_a_stick(in_the_menu, home, other, stick):
    first = in_the_menu(released(other))
    choose(first, "Settings", "Files", "Back up", "KINGSTON")
    says(first, "You can pull the stick out now")
    (backup,) = stick.iterdir()
    second = in_the_menu(home)
    choose(second, "Files", "Restore", backup.name)
    says(second, f"Restored {len([*(other / 'records').glob('*.jsonl')])} games")
    assert (evenings(home), players(home)) == (evenings(other), players(other))
    assert dict(second.table.settings) == dict(first.table.settings)
    assert second.table.room.regulars.latest_first() == first.table.room.regulars.latest_first()


def test_restore_lists_backups_and_no_quiz(in_the_menu, home, other, stick):
    dibs(released(other), "backup", stick / "b.zip")
    (stick / "cut short.zip").write_bytes((stick / "b.zip").read_bytes()[:500])
    with zipfile.ZipFile(stick / "quiz.zip", "w") as packed:
        packed.writestr("Pub.csv", QUIZ)
    table = in_the_menu(home)
    choose(table, "Files", "Restore")
    table.advance(ms(100))
    assert sorted(table.titles) == ["Back", "b.zip", "cut short.zip"]
    choose(table, "cut short.zip")
    says(table, "is damaged")
    choose(table, "Back", "Add a file", "quiz.zip")
    says(table, "Saved as")


def test_a_stick_is_found_when_it_comes_and_missed_when_it_goes(in_the_menu, home, stick):
    stick.rmdir()
    table = in_the_menu(home)
    choose(table, "Files", "Export for Excel")
    says(table, "Plug in a USB stick")
    stick.mkdir()
    table.advance(seconds(1))
    assert table.titles == ["KINGSTON", "Back"]
    stick.rmdir()
    table.type("space")
    says(table, "That did not work")
    assert not stick.exists()


@pytest.mark.parametrize(
    ("answer", "known"),
    [("One person", [("Ana", 2)]), ("Two people", [("Ana", 1), ("Anna", 1)])],
)
def test_it_asks_about_two_with_one_name(in_the_menu, home, other, stick, answer, known):
    play(home, {"Ana": 1, "Zoe": 0}, "a", 1)
    play(other, {"Ana": 1, "Yan": 0}, "b", 1, hours_ago=30)
    dibs(other, "backup", stick / "b.zip")
    table = in_the_menu(home)
    choose(table, "Files", "Restore", "b.zip", "Two called Ana", answer)
    if answer == "Two people":
        table.report(submitted=(Typed("Anna"),))
        table.type("return")
    table.advance(ms(100))
    assert players(home) == [*known, ("Yan", 1), ("Zoe", 1)]
    assert "Two called Ana" not in table.titles


def test_each_kind_of_file_is_added_and_removed(in_the_menu, home, stick):
    (stick / "Quizzes").mkdir()
    (stick / "Quizzes/Pub.CSV").write_text(QUIZ)
    (stick / "Quizzes/._Pub.csv").write_text("\0")
    (stick / "Snap.toml").write_text("players = [2, 4]\n[scores]\n")
    dibs(home, "copy-edition", stick / "Mine.toml")
    table = in_the_menu(home)
    choose(table, "Files")
    assert (home / "questions").is_dir()
    for name, kept in ("Pub.CSV", "questions"), ("Snap.toml", "shelf"), ("Mine.toml", "editions"):
        choose(table, "Add a file")
        assert len(table.titles) == 4
        choose(table, name)
        says(table, "Saved as")
        assert [each.stem for each in (home / kept).iterdir()] == [name.partition(".")[0]]
        choose(table, "Back")
    table.table.change_settings({("house_flippers_screen", "edition"): "editions/Mine.toml"})
    choose(table, "Remove a file", "Mine.toml", "Remove", "Back")
    assert [*(home / "editions").iterdir()] == []
    assert table.table.settings.value("house_flippers_screen", "edition") == "brisk"


def test_the_lobby_offers_an_edition_that_was_added(in_the_menu, home, other):
    dibs(home, "copy-edition", other / "Mine.toml")
    table = in_the_menu(home)
    table.report(dropped=(str(other / "Mine.toml"),))
    choose(table, "House Flippers on screen")
    for _ in range(3):
        table.type("up")
    assert table.table.settings.value("house_flippers_screen", "edition") == "editions/Mine.toml"


def test_a_dropped_file_is_taken_or_told_why_not(in_the_menu, home, other):
    table = in_the_menu(home)
    for name, text, said in (
        ("Pub.csv", QUIZ, "Saved as “Pub”"),
        ("Pub.csv", QUIZ, "“Pub” is here already"),
        ("Bad.csv", "question,answer\nTwo?,\n", "Bad.csv, row 2: its answer is empty"),
        ("cat.gif", "", "Dibs can't use cat.gif"),
    ):
        (other / name).write_text(text)
        table.report(dropped=(str(other / name),))
        assert any(str(each).startswith(said) for each in table.table.notices())
    assert [each.name for each in (home / "questions").iterdir()] == ["Pub.csv"]
    table.advance(seconds(16))
    assert table.table.notices() == ()


def test_a_file_that_the_menu_could_not_list_is_refused(home, other):
    (other / "a.csv").write_text(QUIZ)
    (home / "questions").mkdir()
    for number in range(50):
        shutil.copy(other / "a.csv", home / "questions" / f"{number}.csv")
    with pytest.raises(BadInput, match=r"not saved: .* has 50 files"):
        bring_in(other / "a.csv", Home.inside(home), GAMES)
    assert (len(quizzes(home)[0]), quizzes(home)[1]) == (51, [])
