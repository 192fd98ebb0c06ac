"""The tutorial's code runs, and its pictures show what it says."""

import ast
import inspect
import re
from pathlib import Path

import pytest

from companion.testing import seconds
from tests.match.tutorial import PAGE, blocks, imported, pictured_tables, source_of

EXAMPLE = Path(__file__).parents[2] / "examples" / "first-to-ten"
CHECKS = "test_it_passes_the_checks_of_every_game"


def test_its_steps_build_the_example():
    for module, file in (
        ("first_to_ten", "first_to_ten/__init__.py"),
        ("test_first_to_ten", "test_first_to_ten.py"),
    ):
        assert source_of(module) == ast.unparse(ast.parse((EXAMPLE / file).read_bytes()))
    assert blocks("pyproject.toml") == [(EXAMPLE / "pyproject.toml").read_text()]


def test_it_builds_the_card_game_in_150_lines():
    folder = EXAMPLE.with_name("twins")
    source = (folder / "twins" / "__init__.py").read_text(encoding="utf-8")
    assert (source_of("twins"), source.count("\n") <= 150) == (source, True)
    assert blocks("test_twins") == [(folder / "test_twins.py").read_text(encoding="utf-8")]


def test_no_block_of_python_is_left_unrun():
    named = re.findall(r"```python(?: file=(\S+))?", PAGE.read_text(encoding="utf-8"))
    games = {"first_to_ten", "pig", "twins", "sevens"}
    assert set(named) == {*games, *(f"test_{game}" for game in games), "sevens.draw"}


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_the_game_can_be_played_after_each_step(sit, steps):
    with imported("first_to_ten", steps=steps) as module:
        table = sit(module.GAME).start()
        table.tap(2)
        table.advance(seconds(1))
        assert "Ana | 0 | Ben | 1" in table.screen_text()


@pytest.mark.parametrize("modules", [("pig",), ("sevens.draw", "sevens")], ids=["pig", "sevens"])
def test_the_further_games_pass_their_own_tests(home, modules):
    with imported(*modules, f"test_{modules[-1]}") as module:
        own, checks = (test for name, test in vars(module).items() if name.startswith("test_"))
        assert (list(inspect.signature(own).parameters), checks.__name__) == (["tmp_path"], CHECKS)
        own(home)
        checks()


def test_its_pictures_show_what_it_says(home):
    phrases = {
        "lobby": "Frog | is in",
        "race": "Ben | was first, by 40 µs",
        "match-point": "Ben | Match point! | 9",
        "over": "Ben wins! | With a score of 10",
        "pig": "Ana: 9 at stake",
        "twins": "Ana plays a card",
        "sevens": "7 | Ana | 1 | Ben | 0 | Cy | 2",
    }
    texts = {name: table.screen_text() for name, table in pictured_tables(home)}
    assert [name for name, phrase in phrases.items() if phrase not in texts[name]] == []
    assert re.findall(r"images/tutorial-(.+?)\.png", PAGE.read_text("utf-8")) == list(phrases)
