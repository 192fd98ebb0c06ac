"""The rules of House Flippers with real cards, move by move."""

from dataclasses import replace

import pytest

from companion.games.house_flippers import actions as do
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.rules import apply, begin
from companion.games.house_flippers.timers import Colour
from companion.match.events import Undone
from tests.rules.playing import Playing, players

GRAY, BROWN, RED, YELLOW = Colour


def unstarted():
    return Playing(apply, begin(players(2), Durations(timer_variation=0)))


@pytest.fixture
def game():
    game = unstarted()
    game.make(do.Start(0, (10_000, 10_000)))
    return game


def timers(game):
    return [(t.seat, t.colour, t.ends_ms, t.is_decorated) for t in game.state.timers[2:]]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (do.Start(0, (10_000, 10_000)), "A game starts once, and before anything else"),
        (do.Call(0, 3), "Nobody plays at seat 3"),
        (do.AddTimer(5, 1, RED, 6, 20_000), "A press comes before what it does"),
        (do.AddTimer(5, 1, RED, -1, 20_000), "A press comes before what it does"),
        (do.AddTimer(5, 1, RED, 5, 9), "A red timer of this game cannot run for 9 ms"),
        (do.Collect(9999, 1, GRAY, (10_000,)), "No gray timer has run out"),
        (do.Collect(10_000, 1, GRAY, ()), "1 gray timers are flipped, not 0"),
        (do.Decorate(0, 1, RED), "No bare red timer to decorate"),
        (do.Undo(0, 1, 0), "Nothing to undo"),
        (do.TakeBack(0), "Nothing to undo"),
        (do.Confirm(0), "Nobody has called victory"),
        (do.Correct(0, 1, RED, "remove_timer"), "Ana has no red timer"),
        (do.Correct(0, 1, GRAY, "remove_decorator"), "Ana has no decorated gray timer"),
    ],
)
def test_what_cannot_happen_is_refused(game, move, why):
    assert game.refusal(move) == why


def test_a_game_starts_with_a_timer_each_or_has_real_ones():
    game = unstarted()
    assert game.refusal(do.Start(0, (10_000,))) == "Each player starts with one gray timer"
    game.state = replace(game.state, has_real_timers=True)
    assert game.refusal(do.Start(0, ())) == "This game is played with real timers"


def test_the_first_call_stands_and_a_confirmed_win_can_be_taken_back(game):
    assert game.make(do.Call(0, 2)) == [do.Called(2)]
    assert game.refusal(do.Call(0, 1)) == "Ben has called already"
    game.make(do.Call(0, 1, was_earlier=True), do.Confirm(0))
    assert game.refusal(do.Dismiss(0)) == "The game is over"
    assert (game.make(do.TakeBack(0)), game.state.winner) == ([Undone(1)], None)


def test_corrections_are_taken_back_until_anything_else_happens(game):
    game.make(do.AddTimer(5, 1, RED, 2, 20_000))
    assert game.make(do.Correct(9, 1, RED, "add_timer", 20_000)) == [do.TimerAdded(1, RED)]
    assert game.make(do.Correct(9, 1, RED, "add_decorator")) == [do.Decorated(1, RED)]
    assert timers(game) == [(1, RED, 20_002, True), (1, RED, 20_009, False)]
    assert game.refusal(do.Undo(9, 1, 9)) == "Nothing to undo"
    assert game.make(do.Correct(9, 1, RED, "remove_timer")) == [do.Removed(1, RED, "timer")]
    assert game.make(do.Correct(9, 1, RED, "remove_decorator")) == [do.Removed(1, RED, "decorator")]
    assert (timers(game), game.refusal(do.TakeBack(10))) == (
        [(1, RED, 20_002, False)],
        "Nothing to undo",
    )
    assert game.make(*[do.TakeBack(9)] * 4) == [Undone(1)]
    assert (game.make(do.Undo(9, 1, 9)), timers(game)) == ([Undone(1)], [])
    game.make(do.Correct(9, 2, GRAY, "add_decorator"), do.Call(9, 1))
    assert game.refusal(do.TakeBack(9)) == "Nothing to undo"


def test_a_purchase_is_undone_within_ten_seconds(game):
    game.make(do.Decorate(1000, 1, GRAY))
    assert game.refusal(do.Undo(11_001, 1, 11_001)) == "Too late to undo. The host can correct it"
    game.make(do.Undo(12_000, 1, 11_000))
    assert game.make(do.Collect(12_000, 1, GRAY, (10_000,))) == [do.Rent(1, GRAY, 1)]
    game.make(do.Decorate(13_000, 1, GRAY), do.Collect(22_000, 1, GRAY, (10_000,)))
    assert game.state.rent == {1: 3}
