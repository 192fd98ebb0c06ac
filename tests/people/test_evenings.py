"""A game belongs to the evening on which it was first finished, whatever the clock does."""

import json

import pytest

from companion.cli.starting import open_the_evening
from companion.table import people
from tests.evening.records import add_game, archive, choose, points
from tests.people.table import (
    SHEET,
    end_the_sheet,
    move_the_date,
    open_game,
    play_a_sheet,
    type_in,
)
from tests.shelf.sitting import lobby_of, pick, start
from tests.whole.running import run

ANA_WINS, BEN_WINS = {"Ana": 2, "Ben": 1}, {"Ana": 1, "Ben": 2}


@pytest.fixture
def switch_on(lay_table):
    """As `dibs` with no command does."""
    tables = []

    def opening(table):
        table.asks_who_is_here = True
        return open_the_evening(table)

    def begin():
        for each in tables:
            each.close()
        tables.append(lay_table(pads=(), opening=opening))
        return tables[-1]

    return begin


def numbers(home):
    return [*archive(home).evening_numbers().values()]


def test_who_is_here_is_asked_once_and_can_be_skipped(switch_on, monkeypatch):
    table = switch_on()
    assert "Who’s here tonight?" in table.screen_text()
    choose(table, "Skip", "House Flippers")
    assert table.table.scene.is_gathering
    assert "Flip Six" in switch_on().titles
    move_the_date(monkeypatch, days=7)
    assert "Who’s here tonight?" in switch_on().screen_text()


@pytest.mark.parametrize(
    ("answer", "evenings"), [("The same evening", [1, 1]), ("A new evening", [1, 2])]
)
@pytest.mark.parametrize("hours", [7, -30, None], ids=["a long pause", "a leap back", "no clock"])
def test_when_dibs_cannot_tell_it_asks(switch_on, home, monkeypatch, hours, answer, evenings):
    play_a_sheet(table := switch_on(), ANA_WINS)
    table.close()
    move_the_date(monkeypatch, hours=hours or 0)
    monkeypatch.setattr(people, "is_wall_clock_right", lambda: hours is not None)
    table = switch_on()
    choose(table, answer)
    play_a_sheet(table, BEN_WINS)
    assert numbers(home) == evenings


def test_a_leap_of_the_clock_in_a_game_splits_no_evening_unasked(switch_on, home, monkeypatch):
    table = switch_on()
    choose(table, "Skip")
    play_a_sheet(table, ANA_WINS)
    move_the_date(monkeypatch, days=400)
    choose(table, "More games")
    table.table.leave()
    choose(table, "House Flippers", "The same evening")
    play_a_sheet(table, BEN_WINS)
    assert numbers(home) == [1, 1]


def test_deleting_a_record_joins_and_splits_nothing(lay_table, home, monkeypatch):
    for hours in 0, 5, 5:
        move_the_date(monkeypatch, hours=hours)
        play_a_sheet(table := lay_table(None, pads=()), ANA_WINS)
        table.close()
    (home / "records" / "000002.jsonl").unlink()
    assert numbers(home) == [1, 1]


def test_an_old_game_that_is_finished_today_counts_today(lay_table, home, monkeypatch):
    table = lay_table(None, pads=())
    play_a_sheet(table, ANA_WINS)
    open_game(table, lobby_of(SHEET, ("Cy", "Di")))
    start(table)
    type_in(table, "5")
    table.close()
    move_the_date(monkeypatch, days=7)
    table = lay_table(None, pads=())
    choose(table, "Resume")
    pick(table, "Resume")
    type_in(table, "3")
    end_the_sheet(table)
    table.close()
    assert (numbers(home), points(home)) == ([1, 2], {"Cy": 3, "Di": 1})


def test_the_host_joins_two_evenings_parts_them_and_moves_a_game(lay_table, home):
    add_game(home, ANA_WINS, hours_ago=30)
    table = lay_table(None, pads=())
    for _ in range(2):
        play_a_sheet(table, BEN_WINS)
    assert numbers(home) == [1, 2, 2]
    choose(table, "Tonight", "Join it to the evening before")
    assert (numbers(home), points(home)) == ([1, 1, 1], {"Ben": 7, "Ana": 5})
    choose(table, "Part it again", "Score sheet", "Move it to the evening before")
    assert (archive(home).evening_numbers(), points(home)) == (
        {1: 1, 2: 2, 3: 1},
        {"Ben": 3, "Ana": 1},
    )
    table.close()
    assert json.loads(run("tonight", "--evening", "1", "--json").stdout)["games"] == 2
    assert json.loads(run("tonight", "--move", "3", "--json").stdout)["games"] == 2
    assert json.loads(run("tonight", "--join", "--json").stdout)["games"] == 3


def test_a_move_that_empties_an_evening_can_be_taken_back(lay_table, home):
    add_game(home, ANA_WINS, hours_ago=30)
    table = lay_table(None, pads=())
    play_a_sheet(table, BEN_WINS)
    choose(table, "Tonight", "Score sheet", "Move it to the evening before")
    assert numbers(home) == [1, 1]
    choose(table, "Score sheet", "Move it back")
    assert numbers(home) == [1, 2]
    table.close()
    assert json.loads(run("tonight", "--move", "1", "--json").stdout)["games"] == 2
    assert json.loads(run("tonight", "--move-back", "1", "--json").stdout)["games"] == 1
    assert numbers(home) == [1, 2]
    assert "Game 1 has not been moved" in run("tonight", "--move-back", "1").stderr


def test_a_game_that_a_command_began_is_offered_before_any_question(lay_table, switch_on):
    table = lay_table(pads=(), **lobby_of(SHEET, ["Ana", "Ben"]))
    start(table)
    type_in(table, "3")
    table.close()
    table = switch_on()
    table.advance(1)
    assert "Play on?" in table.screen_text()
