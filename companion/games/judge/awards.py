"""Who gets a round where being first is enough, as in a duel. All of this is pure."""

from dataclasses import replace

from companion.api import Verdict
from companion.games.judge import actions as do
from companion.games.judge.state import RoundResult, State

_ARMING_BLUR_MS = 100
"""A claim that fell together with the host's press may bear a slightly earlier game time."""


def judged(state: State, verdict: Verdict) -> State:
    """Files a verdict, or its correction, under the round that it was for."""
    result = _round_of(state, verdict) if state.preset.is_scored else None
    if result is None:
        return state
    others = (each for each in result.verdicts if each.contest != verdict.contest)
    verdicts = tuple(sorted((*others, verdict), key=lambda each: each.game_ms))
    rounds = (each._replace(verdicts=verdicts) if each is result else each for each in state.rounds)
    return replace(state, rounds=tuple(rounds))


def due(state: State) -> do.Rule | do.Overturn | None:
    """The award that a verdict calls for, if it has not been made."""
    if state.preset.ruling != "first":
        return None
    for result in (each for each in state.rounds if each.verdicts):
        if result.number == state.position.round:
            if first := _first(result, state.barred):
                return do.Rule(0, first, right=True)
        elif (place := state.place_of_ruling(result.number)) is not None:
            awarded, before, *_ = state.rulings[place]
            if (first := _first(result, before.out | before.left)) and first != awarded:
                return do.Overturn(0, result.number, first)
    return None


def after_false_starts(state: State) -> do.Rule | do.Drop | None:
    """The only seat not to start too soon wins the round. If all did, nobody wins it."""
    left = [seat for seat in state.playing if seat not in state.position.out]
    if state.position.round is None or not state.position.out or len(left) > 1:
        return None
    return do.Rule(0, left[0], right=True) if left else do.Drop(0)


def _first(result: RoundResult, out: frozenset[int]) -> int | None:
    seats = (seat for verdict in result.verdicts for seat in verdict.order)
    return next((seat for seat in seats if seat not in out), None)


def _round_of(state: State, verdict: Verdict) -> RoundResult | None:
    for result in state.rounds:
        if any(each.contest == verdict.contest for each in result.verdicts):
            return result
    for result in reversed(state.rounds):
        if state.preset.arming == "always" or result.armed_ms <= verdict.game_ms + _ARMING_BLUR_MS:
            return result
    return None
