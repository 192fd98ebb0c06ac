"""Play, checked only by what comes out: the screen, the JSON events and the commands."""

import json

import pytest

from companion.panels.players import StandingsPanel
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual import Quirks
from tests.rehearsal import game, judge
from tests.whole.running import run


def shows(table, phrase):
    """Whole texts only, so that "Ana | 1" is not found in "Ana | 12"."""
    return f"| {phrase} |" in f"| {table.screen_text()} |"


def to_take(table):
    return [text for text in table.screen_text().split(" | ") if text.startswith("Take ")]


def told(table, kind):
    return [event for event in table.json_events() if event["event"] == kind]


def wait_for_the_signal(table):
    for _ in range(600):
        if told(table, "signal"):
            return
        table.advance(ms(10))
    raise AssertionError("No signal came")


@pytest.mark.parametrize(
    ("first", "second", "margin_ms", "headline"),
    [(3, 1, 27, "Cy was first, by 27 ms"), (2, 4, 140, "Ben was first, by 140 ms")],
)
def test_the_photo_finish_names_the_winner_and_the_margin(
    table, first, second, margin_ms, headline
):
    table.press(first, at=ms(10))
    table.press(second, at=ms(10 + margin_ms))
    table.advance(seconds(2))
    table.tap(None, "b")
    assert shows(table, f"Photo finish | {headline}")
    assert shows(table, f"first | +{margin_ms} ms")


def test_a_house_says_to_take_one_cube_for_a_plain_timer(table):
    table.advance(seconds(9))
    table.tap(2, "gray")
    assert to_take(table) == []
    table.advance(seconds(1))
    table.tap(2, "gray")
    assert to_take(table) == ["Take 1 gray"]


def test_a_house_says_to_take_two_cubes_for_a_decorated_timer(table):
    table.hold(2, "brown")
    table.hold(2, "gray")
    table.tap(2, "brown")
    assert shows(table, "A brown timer now pays 2")
    table.advance(seconds(15))
    table.tap(2, "brown")
    assert to_take(table) == ["Take 2 brown"]


def test_an_earlier_press_that_arrives_after_the_verdict_moves_the_duels_point(lay_table):
    table = lay_table(
        toml="[judging]\nwindow_ms = 200\n",
        pads=[Quirks(), Quirks()],
        **judge("duel", {1: "Ana", 5: "Eve"}),
    )
    table.tap(None, "a")
    wait_for_the_signal(table)
    table.advance(ms(200))
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(700)
    table.press(5, at=ms(5))
    table.press(1, at=ms(25))
    table.advance(ms(650))
    assert shows(table, "1 | Ana")
    assert shows(table, "0 | Eve")

    table.advance(seconds(1))
    verdicts = [(each["winner"], each.get("corrected", False)) for each in told(table, "verdict")]
    assert verdicts == [(1, False), (5, True)]
    assert [(each["seat"], each["score"]) for each in told(table, "ruled")] == [(1, 1), (5, 1)]
    assert shows(table, "0 | Ana")
    assert shows(table, "1 | Eve")


@pytest.mark.parametrize("name", ["flip-six", "flip-six-scores"])
def test_a_lost_pad_pauses_flip_six_and_the_screen_says_who_is_cut_off(lay_table, name):
    table = lay_table(**game(name, ["Ana", "Ben"])).start()
    assert not shows(table, "Paused")
    table.rigs[0].is_plugged_in = False
    table.advance(seconds(1))
    assert len(told(table, "paused")) == 1
    assert shows(table, "Paused | Ana and Ben are cut off")

    table.rigs[0].is_plugged_in = True
    table.advance(seconds(2))
    assert shows(table, "Paused | Nothing is lost.")
    table.tap(None, "a")
    assert not shows(table, "Paused")


@pytest.fixture
def ana_has_played_a_bot(lay_table):
    """One round of Flip Six, in which she always plays to her first column."""
    table = lay_table(toml="[flip_six]\nrounds = 1\n", **game("flip-six", ["Ana"], ["easy"]))
    table.start()
    assert shows(table, "Easy Whale")
    for _ in range(200):
        if told(table, "over"):
            return table.close()
        table.tap(1, "gray")
        table.tap(1, "claim")
        table.advance(ms(500))
    raise AssertionError("The game never ended")


@pytest.mark.usefixtures("ana_has_played_a_bot")
def test_a_bot_has_no_career_in_the_history_command():
    history = json.loads(run("history", "--json").stdout)
    assert [each["name"] for each in history["games"][0]["players"]] == ["Ana", "Easy Whale"]
    assert [(each["name"], each["games"]) for each in history["players"]] == [("Ana", 1)]


@pytest.mark.usefixtures("ana_has_played_a_bot")
def test_a_bot_has_no_career_on_the_players_page(lay_table):
    table = lay_table(None)
    table.choose("History")
    lines = table.panel(StandingsPanel).lines
    assert [(each.name, str(each.figures[0].words)[-4:]) for each in lines] == [("Ana", "of 1")]
