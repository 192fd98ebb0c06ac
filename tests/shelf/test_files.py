"""Reading shelf files, and what a bad one is told."""

import json

import pytest
from typer.testing import CliRunner

from companion.cli.choosing import game_to_play
from companion.cli.commands import app
from companion.errors import BadInput
from companion.games.shelf.file import ShelfFile, TimerKind, Turns
from tests.shelf.sitting import written

TIMER = '[[timers]]\nname = "a"\nseconds = 30\n'


def test_it_reads_as_people_type_it(home):
    lines = ['Name = "Zoë"', 'PLAYERS = ["2", 4]', "", "[Timers]", 'Seconds = "30"']
    lines += ['Button = "Grey"', 'flip = "Turn over"', 'color = "RED"', "digits = True"]
    text = "\r\n".join([*lines, "[Turns]", 'When-Out = "Lose"', "seconds = 5"])
    timer = TimerKind(seconds=30, button="gray", flip="turn_over", colour="red", digits=True)
    assert written(home, text) == ShelfFile(
        "Zoë", players=(2, 4), timers=(timer,), turns=Turns(5, when_out="lose")
    )


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (
            f'{TIMER}\n[[timers]]\nname = "b"\nseconds = 5',
            6,
            'claim is the button of both the timer "a" and the timer "b"',
        ),
        (
            f'{TIMER}button = "red"\n[[timers]]\nseconds = 5\nButton = "red"',
            8,
            "red is the button of both",
        ),
        (f"[turns]\n{TIMER}", 3, "claim is the button of both [turns] and"),
        (f"{TIMER}[first]", 2, "claim is the button of both [first] and"),
        (
            f"{TIMER}{TIMER.replace('30', '-1')}",
            7,
            "timers.seconds must be a number from 0.01 to 86400, not -1",
        ),
        (
            f"{TIMER}[[timers]]\nsecnds = 4",
            6,
            "unknown key timers.secnds. Did you mean timers.seconds?",
        ),
        ('[[timers]]\nname = "a"', 2, "say how long it runs"),
        ("timers = [{seconds = nan}]", 2, "must be a number"),
        (TIMER * 25, 74, "24 at most"),
        ("[[timers]]\nminutes = 2", 3, "Give the time in seconds"),
        ("[scores]\nname = 'a'", 3, "above the first heading"),
        ("timers = 3", 2, "double square brackets"),
        (f'{TIMER}owner = "seat"\ncount = 7', 2, "over 24 timers"),
        (f"{TIMER}seat = 5", 5, "must be a player's"),
        (f'{TIMER}flip = "spin"', 5, '"restart" or "turn_over" or "when_empty"'),
        (f"{TIMER}cues = [40]", 5, "less than the timer's seconds"),
        ("[turns]\nincrement = 2", 3, "counts up"),
        ('[scores]\nbest = "most"', 3, '"highest" or "lowest"'),
        ("[first]\nwins = 1", 3, "unknown key first.wins"),
        ("first = true", 2, "a heading"),
    ],
)
def test_a_bad_file_gets_its_line_and_the_cause(home, text, line, cause):
    with pytest.raises(BadInput, match=f"game.toml, line {line}: ") as error:
        written(home, f"players = [1, 4]\n{text}")
    assert cause in str(error.value)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("", "who can play"),
        ("players = 4", "a pair"),
        ("players = [2, 9]", "1 to 8"),
        ("players = [4, 2]", "least first"),
    ],
)
def test_the_players_must_be_given_rightly(home, players, cause):
    with pytest.raises(BadInput, match=f"line 1: .*{cause}"):
        written(home, f"{players}\n[first]")


def test_a_list_in_one_text_is_split_and_other_slips_get_a_remedy(home):
    file = written(home, 'players = [1, 2]\n[scores]\ncategories = "Birds, Eggs"')
    assert file.scores.categories == ("Birds", "Eggs")
    for text, remedy in ("players = [2-8]", "Put a comma"), ("name = Charades night", "in quotes"):
        with pytest.raises(BadInput, match=remedy):
            written(home, text)


def test_a_bad_file_keeps_neither_the_menu_nor_the_good_ones_from_opening(lay_table, home):
    shelf = home / "shelf"
    (shelf / "folder.toml").mkdir(parents=True)
    (shelf / "bad.toml").write_text("players = [1, 2]\n[turns]\nseconds = true")
    (shelf / "cafe.toml.txt").touch()
    (shelf / "judge.toml").write_text("players = [1, 2]")
    (shelf / "Our Game.TOML").write_text("players = [1, 2]\n[scores]", encoding="utf-16")
    table = lay_table(None, pads=())
    assert "bad.toml, line 3: turns.seconds must be a number" in table.notices[1]
    assert len(table.notices) == 4
    table.choose("More games")
    assert table.titles[table.titles.index("Booth") + 1] == "Our game"
    assert str(game_to_play("our-game", home).title) == "Our game"
    assert game_to_play("Time's Up", home).called == "times-up"
    assert game_to_play("judge", home).name == "judge"
    with pytest.raises(BadInput, match="line 3"):
        game_to_play("bad", home)


def test_the_command_line_lists_and_checks_them(home):
    def run(*words):
        return json.loads(CliRunner().invoke(app, [*words, "--json"]).stdout)

    listed = {game["name"]: game for game in run("games")["games"]}
    assert listed["chess-clock"] == {
        "name": "chess-clock",
        "title": "Chess clock",
        "players": [2, 2],
    }
    assert "shelf" not in listed
    written(home, f"players = [1, 4]\n{TIMER}")
    assert run("check", str(home / "game.toml"))["timers"][0]["flip"] == "restart"
