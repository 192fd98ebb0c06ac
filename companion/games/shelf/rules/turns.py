"""What follows when a turn ends, a flag falls, or the host changes the clock."""

from dataclasses import replace

from companion.api import Event, Refusal, TurnClock, say
from companion.games.shelf import actions as do
from companion.games.shelf.rules.changes import Outcome, changed
from companion.games.shelf.rules.rounds import cut_short, end_round, halted
from companion.games.shelf.state import Position, State

_MOST_CLOCK_ERROR_US = 1_000_000
"""How far a device's clock may be from the game's in one turn, besides a thousandth for drift."""


def _running_clock(now: Position) -> tuple[TurnClock, int]:
    if now.clock is None or now.clock.active is None:
        raise Refusal(say("It is nobody’s turn"))
    return now.clock, now.clock.active


def end_turn(state: State, move: do.Pass) -> Outcome:
    now, seat = state.now, move.seat
    clock, active = _running_clock(now)
    if seat != active:
        raise Refusal(say("That was not your turn"))
    by_game_clock_us = move.at_us - clock.since_us
    if (
        move.at_us // 1000 > move.t
        or by_game_clock_us < 0
        or abs(move.used_us - by_game_clock_us) > _MOST_CLOCK_ERROR_US + move.used_us // 1000
    ):
        raise Refusal(say("That turn cannot have lasted so long"))
    if clock.flag_us is not None and move.used_us > clock.flag_us:
        raise Refusal(say("The time ran out before this pass"))
    clock = clock.charged(move.used_us, is_whole_turn=True)
    left_us = clock.account(seat).left_us
    events: list[Event] = [do.Passed(seat, move.used_us, left_us and round(left_us / 1000))]
    if move.is_out:
        clock = replace(clock, passed_out=(*clock.passed_out, seat))
        events.append(do.PassedOut(seat))
    now = replace(now, clock=clock.given_to(clock.next_after(seat), move.at_us))
    if clock.next_after(seat):
        return changed(state, move, "turns", now, seat), events
    return end_round(changed(state, move, "game", now), move.t, *events)


def drop_flag(state: State, move: do.Flag) -> Outcome:
    """The active seat's time is out. An undo puts it back in the game, with its flag down."""
    clock, seat = _running_clock(state.now)
    if (limit_us := clock.flag_us) is None or (
        1000 * move.t < clock.since_us + limit_us - limit_us // 1000 - _MOST_CLOCK_ERROR_US
    ):
        raise Refusal(say("That time is not out"))
    now = replace(state.now, clock=clock.flagged(seat))
    state = replace(state, now=now)
    events: list[Event] = [do.OutOfTime(seat)]
    if not now.file.loses_on_time:
        return state, events
    following = clock.next_after(seat, leaving_out=[seat])
    clock = clock.flagged(seat).charged(limit_us, is_whole_turn=False).without(seat)
    now = replace(now, clock=clock.given_to(following, 1000 * move.t))
    rest = clock.order
    if len(rest) < 2 or now.file.together:
        now = replace(halted(now, move.t), winners=() if now.file.together else rest, ended_by=seat)
    elif following is None:
        return end_round(changed(state, move, "game", now), move.t, *events)
    return changed(state, move, "game", now), events


def ruled(now: Position, move: do.GiveTurn | do.Reorder | do.AddTime) -> TurnClock:
    """The clock, after the host has changed it."""
    clock = now.clock
    seats = move.order if isinstance(move, do.Reorder) else (move.to,)
    if clock is None or not set(seats) <= set(clock.order):
        raise Refusal(say("That seat takes no turns"))
    if isinstance(move, do.Reorder):
        if sorted(seats) != sorted(clock.order):
            raise Refusal(say("An order names each player once"))
        return replace(clock, order=seats)
    if isinstance(move, do.AddTime):
        if clock.account(move.to).left_us is None:
            raise Refusal(say("That clock counts up"))
        return clock.credited(move.to, 1000 * move.added_ms)
    return cut_short(_running_clock(now)[0], move.t, move.to)
