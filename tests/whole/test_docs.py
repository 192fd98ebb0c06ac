"""What the manual shows is what Dibs does."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from companion.cli.commands import app
from companion.games.shelf.file import Rounds, Scores, ShelfFile, TimerKind, Turns
from companion.settings.reading import default_settings, read_settings
from firmware_bridge.protocol import decode
from tests.quiz.sheets import read_questions
from tests.rehearsal import SECTIONS
from tests.shelf.sitting import written
from tests.systems import not_on_windows
from tests.waiting import PATIENCE_SECONDS
from tests.whole import first_night

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]
MANUAL = "".join(page.read_text(encoding="utf-8") for page in PAGES)
PATH_WITH_DIBS = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return [
        body for kind, body in re.findall(r"```(\w*)\n(.*?)```", text, re.S) if kind == language
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(
        r"\]\(([^)#:]*)#?([\w-]*)\)", page.read_text(encoding="utf-8")
    ):
        path = page.parent / (target or page.name)
        assert path.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", path.read_text(encoding="utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_settings_examples_are_valid_and_the_first_is_the_defaults(home):
    read = []
    for block in (
        *blocks("settings.md", "toml"),
        *(each for page in ("judge.md", "booth.md", "phones.md") for each in blocks(page, "toml")),
    ):
        (home / "table.toml").write_text(block)
        read.append(dict(read_settings(home / "table.toml", SECTIONS)))
    assert [each == dict(default_settings(SECTIONS)) for each in read] == [True] + [False] * len(
        read[1:]
    )


def test_the_shelf_example_is_valid_and_every_key_is_described(home):
    (example,) = blocks("shelf-files.md", "toml")
    assert written(home, example).scores.categories == ("Birds", "Eggs")
    page = (ROOT / "docs" / "shelf-files.md").read_text()
    keys = {
        key
        for kind in (ShelfFile, TimerKind, Rounds, Turns, Scores)
        for key in kind.__struct_fields__
    }
    assert {key for key in keys if not re.search(rf"`\[*{key}\]*`", page)} == set()


def test_the_first_night_goes_as_its_page_says(home):
    with first_night.lay_the_table(home) as table:
        said = {name: table.screen_text() for name in first_night.walk(table)}
    expected = {
        "menu": "Who grabbed first?",
        "lobby": "Ana | is in | P | Ben | is in",
        "rent": "Take 1 gray",
        "photo": "Ben was first",
        "won": "Ben wins!",
        "scores": "Total | 35 | 42",
        "phones": "Scan to join",
        "tonight": "Score sheet",
        "podium": "Ben wins the night",
    }
    assert {name: words for name, words in expected.items() if words not in said[name]} == {}
    page = (ROOT / "docs" / "first-night.md").read_text(encoding="utf-8")
    assert re.findall(r"night-(\w+)\.png", page) == list(said)


def test_the_quiz_example_is_valid(home):
    (home / "quiz.csv").write_text(blocks("quiz.md", "csv")[0])
    assert [each.is_tie_break for each in read_questions(home / "quiz.csv")] == [False, False, True]


def test_the_protocol_example_is_sound():
    (example,) = blocks("programming/protocol.md", "")
    assert "".join(decode(line[6:].encode()).letter for line in example.splitlines()) == "HHSPPSS"


def test_the_virtual_pad_example_runs():
    (example,) = blocks("programming/virtual-pad.md", "python")
    output = subprocess.check_output([sys.executable, "-c", example], timeout=PATIENCE_SECONDS)
    assert output.splitlines() == [b"Seat 2 was first"]


@not_on_windows("sh")
def test_the_edition_example_runs(home):
    (example,) = blocks("house-flippers-screen.md", "sh")
    said = subprocess.check_output(
        ["sh", "-ec", example], cwd=home, env={**os.environ, "PATH": PATH_WITH_DIBS}
    )
    assert b"Unfinished: 0" in said


def test_the_manual_names_every_command_and_no_other():
    commands = get_command(app).commands
    assert set(re.findall(r"`(?:sudo )?dibs ([a-z][\w-]+)", MANUAL)) == set(commands)
    for name, words in re.findall(r"`dibs ([a-z][\w-]+)([^`]*)`", MANUAL):
        inner = getattr(commands[name], "commands", {})
        command = inner.get("".join(words.split()[:1]), commands[name])
        known = {option for each in command.params for option in each.opts}
        assert set(re.findall(r"--[\w-]+", words)) <= known


def test_every_make_target_in_the_manual_exists():
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"`(?:sudo )?make ([\w-]+)", MANUAL)) == set(targets)
