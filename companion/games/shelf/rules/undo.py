"""Undoes a change. The host's undo costs nobody any time, and a player's costs only their own."""

from dataclasses import replace

from companion.api import Event, Left, Refusal, Returned, TurnClock, say
from companion.games.shelf import actions as do
from companion.games.shelf.rules.changes import Outcome, changed, with_glass
from companion.games.shelf.state import Earlier, Glass, Position, State

_OWN_PASS_WITHIN_MS = 10_000
_TIME_TO_FLIP_MS = 10_000
"""An undone flip leaves a timer that ends something at least so long, if it had that before."""


def take_back(state: State, move: do.TakeBack) -> Outcome:
    if move.seat:
        return _own_pass(state, move)
    if not state.earlier:
        raise Refusal(say("Nothing to undo"))
    *earlier, last = state.earlier
    now, before = state.now, last.position
    since_us = max(0, 1000 * move.t - last.at_us)
    match last.part:
        case "scores":
            back = replace(now, sheet=before.sheet)
        case "timers":
            back = with_glass(now, last.place[0], _unflipped(last, move.t))
        case "turns":
            back = replace(now, clock=_clock_again(before, now, since_us), spared=before.spared)
        case _:
            back = _whole_again(before, now, since_us)
            if before.is_in_play and not now.is_in_play:
                earlier = [_moved_on(each, since_us) for each in earlier]
    events: list[Event] = [do.TakenBack(None, last.part)]
    events += map(Returned, sorted(back.players.keys() - now.players.keys()))
    events += map(Left, sorted(now.players.keys() - back.players.keys()))
    return State(back, tuple(earlier)), events


def _own_pass(state: State, move: do.TakeBack) -> Outcome:
    """Undoes a seat's own pass, as if its turn had not ended. The host can undo that in turn."""
    last = next((e for e in reversed(state.earlier) if e.part not in ("scores", "timers")), None)
    if last is None or (last.part, last.place) != ("turns", (move.seat,)):
        raise Refusal(say("You can only undo your own pass. The host can undo any"))
    before, now_us = last.position, 1000 * move.t
    if now_us - last.at_us > 1000 * _OWN_PASS_WITHIN_MS or _is_lost_by(before, now_us):
        raise Refusal(say("Too late to undo. The host can correct it"))
    now = replace(state.now, clock=before.clock, spared=before.spared)
    return changed(state, move, "turns", now), [do.TakenBack(move.seat, "turns")]


def _is_lost_by(position: Position, game_us: int) -> bool:
    clock = position.clock
    if clock is None or clock.flag_us is None or not position.file.loses_on_time:
        return False
    return game_us - clock.since_us >= clock.flag_us


def _unflipped(flip: Earlier, game_ms: int) -> Glass:
    """The glass as if nobody had touched it, though never so far run that all must lose."""
    glass = flip.position.glasses[flip.place[0]]
    if not glass.is_running or flip.position.timer_of(glass).when_empty == "ring":
        return glass
    least_ms = min(glass.left_ms(flip.at_us // 1000), _TIME_TO_FLIP_MS)
    return glass.later(max(0, game_ms + least_ms - glass.ends_ms))


def _clock_again(before: Position, now: Position, since_us: int) -> TurnClock | None:
    """The clock as it stood. Only a turn that the change did not touch has gone on meanwhile."""
    then, clock = before.clock, now.clock
    if then is None or clock is None or then.active is None:
        return then
    is_same_turn = (then.active, then.since_us) == (clock.active, clock.since_us)
    if is_same_turn and then.left_us(then.active) == clock.left_us(then.active):
        return then
    return then.later(since_us)


def _whole_again(before: Position, now: Position, since_us: int) -> Position:
    """The position before a change. What that stopped goes on from there, and a new name stays."""
    stopped, names = _later(before, since_us), now.everyone
    glasses = zip(before.glasses, now.glasses, stopped.glasses, strict=True)
    clock = _clock_again(before, now, since_us)
    is_flag_down = clock and clock.active and clock.account(clock.active).has_flagged
    has_run_on = now.round_timer == before.round_timer
    return replace(
        stopped,
        names=tuple((seat, names[seat]) for seat, _ in before.names),
        left=tuple((seat, names[seat]) for seat, _ in before.left),
        glasses=tuple(new if new.ends_ms == old.ends_ms else later for old, new, later in glasses),
        round_timer=now.round_timer if has_run_on else stopped.round_timer,
        clock=clock,
        spared=clock.active if clock and is_flag_down and before.file.loses_on_time else None,
    )


def _moved_on(earlier: Earlier, by_us: int) -> Earlier:
    """An earlier change, moved later, so that a further undo does not count the break either."""
    return earlier._replace(position=_later(earlier.position, by_us), at_us=earlier.at_us + by_us)


def _later(position: Position, by_us: int) -> Position:
    """The same position, as it would be had all in it begun so much later."""
    by_ms, clock, timer = by_us // 1000, position.clock, position.round_timer
    return replace(
        position,
        glasses=tuple(each.later(by_ms) if each.is_running else each for each in position.glasses),
        round_timer=timer and timer.later(by_ms),
        clock=clock.later(by_us) if clock and clock.active else clock,
        break_ends_ms=position.break_ends_ms and position.break_ends_ms + by_ms,
    )
