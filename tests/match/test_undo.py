"""The undo that any game gets."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from companion import api
from companion.match.replay import load_game
from companion.testing import FakeTable
from firmware_bridge.stamps import ms, seconds


class Next(api.Action, frozen=True, tag="next"):
    pass


class Chests(NamedTuple):
    points: dict
    chest: int = 1


class ChestRules(api.Rules[Chests]):
    """Two chests are open for four seconds each."""

    moves = Next, api.Undo

    def begin(self, players, options):
        return Chests(dict.fromkeys(players, 0))

    def due(self, state):
        return Next(4000 * state.chest) if state.chest < 3 else None

    def apply(self, state, move):
        return state._replace(chest=state.chest + 1), []

    def judged(self, state, verdict):
        return state._replace(points=state.points | {verdict.winner: 1}), []

    def scores(self, state):
        return state.points

    def winners(self, state):
        best = max(state.points.values())
        return (
            tuple(s for s in state.points if state.points[s] == best) if state.chest > 2 else None
        )


GAME = api.Game(name="chests", title="Chests", about="Grab", players=(2, 4), rules=ChestRules())


@pytest.mark.parametrize("chest", [1, 2])
def test_undoing_a_claim_just_before_a_deadline_goes_back_to_before_both(home, chest):
    with FakeTable(GAME, home) as table:
        table.start().advance(seconds(4 * chest - 0.7))
        table.tap(1)
        table.advance(seconds(3))
        assert table.state == Chests({1: 1, 2: 0}, chest + 1)
        table.hold(None, "b")
        assert table.state == Chests({1: 0, 2: 0}, chest)
    assert load_game(home / "records" / "000001.jsonl", [GAME]).progress.state == Chests(
        {1: 0, 2: 0}, chest
    )


def test_a_race_that_was_undone_is_not_the_closest_call_nor_a_race_won(home):
    with FakeTable(GAME, home) as table:
        table.start().advance(seconds(1))
        for first, second, gap_ms in (1, 2, 30), (2, 1, 5):
            table.press(first, at=ms(1))
            table.press(second, at=ms(1 + gap_ms))
            table.advance(seconds(1.5))
        table.hold(None, "b")
        assert table.state.points == {1: 1, 2: 0}
    progress = load_game(home / "records" / "000001.jsonl", [GAME]).progress
    summary = progress.summary(0)
    assert progress.claim_log.tally.race_counts == {1: (1, 1), 2: (1, 0)}
    assert [(each.seat, each.behind_us) for each in summary.closest] == [(1, 0), (2, 30_000)]


class PickingControls(api.GameControls):
    def seat_commands(self, seat):
        return [api.Command("pick", api.say("Pick"), argument=0)]

    def is_one_step(self, order):
        return (True,)[order.argument]

    def on_pick(self, order):
        pass


def test_a_game_is_not_asked_about_a_tap_that_it_did_not_offer(home):
    with FakeTable(replace(GAME, controls=PickingControls), home) as table:
        phone = table.start().phone(1)
        phone.link.touch("pick", 7)
        table.advance(seconds(1))
        assert "That does nothing now" in table.screen_text()
