"""Begins a shelf game, and hands each move to the part that it is for."""

from dataclasses import replace

from companion.api import Players, Refusal, ScoreSheet, TimeControl, TurnClock, say
from companion.games.shelf import actions as do
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.rules.changes import Outcome, changed, kept, made_us
from companion.games.shelf.rules.glasses import glasses_of
from companion.games.shelf.rules.old_undo import undo_as_before
from companion.games.shelf.rules.players import (
    bring_back,
    finish,
    join,
    seated,
    set_score,
    take_out,
)
from companion.games.shelf.rules.rounds import begin_round, end_round, halted, next_round
from companion.games.shelf.rules.timers import empty, flip
from companion.games.shelf.rules.turns import drop_flag, end_turn, ruled
from companion.games.shelf.rules.undo import take_back
from companion.games.shelf.state import Position, State


def begin(players: Players, file: ShelfFile, first_seat: int | None) -> State:
    """A game with no players is a plain timer, which anyone may flip."""
    if not file.players[0] or len(players) > file.players[1] or not (players or file.timers):
        raise Refusal(say("This game is not for that many players"))
    now = Position(file=file, glasses=glasses_of(file, None))
    if turns := file.turns:
        times = round(turns.increment * 1e6), round(turns.delay * 1e6)
        now = replace(now, clock=TurnClock(TimeControl(*times, turns.bronstein, turns.per_turn)))
    if file.scores:
        now = replace(now, sheet=ScoreSheet((), file.scores.best == "lowest"))
    for seat in sorted(players, key=lambda seat: (seat < (first_seat or 0), seat)):
        now = seated(now, seat, players[seat])
    return State(now)


def apply(state: State, move: do.Move) -> Outcome:
    """The state after a move, and its events. Raises `Refusal` if the move is not allowed."""
    _check(state.now, move)
    state, events = _carried_out(state, move)
    now = state.now
    if now.clock and now.spared and (isinstance(move, do.Pass) or now.clock.active != now.spared):
        now = replace(now, clock=now.clock.flagged(now.spared, is_down=False), spared=None)
    return replace(state, now=now), events


def _check(now: Position, move: do.Move) -> None:
    if isinstance(move, do.Begin) != (now.round == 0):
        raise Refusal(say("A game starts once, and before anything else"))
    if isinstance(move, do.Flip | do.Empty | do.EndRound) and not now.is_in_play:
        raise Refusal(say("Not between rounds"))
    if isinstance(move, do.Empty | do.EndRound) and made_us(move) > 1000 * move.t:
        raise Refusal(say("A press comes before what it does"))


def _carried_out(state: State, move: do.Move) -> Outcome:
    now = state.now
    match move:
        case do.Begin():
            return State(begin_round(now, move.t, move.run_ms)), []
        case do.BeginRound():
            return next_round(state, move)
        case do.EndRound():
            is_out = now.round_timer and now.round_timer.is_empty(move.t)
            before = replace(now, round_timer=None) if is_out else now
            return end_round(kept(state, move, "game", before), made_us(move) // 1000)
        case do.Proceed():
            if not now.is_in_break:
                raise Refusal(say("There is no break to end"))
            return replace(state, now=replace(now, break_ends_ms=move.t + move.wait_ms)), []
        case do.Stop():
            return changed(state, move, "game", replace(halted(now, move.t), is_ending=True)), []
        case do.Finish():
            return finish(state, move)
        case do.Flip():
            return flip(state, move)
        case do.Empty():
            return empty(state, move)
        case do.Pass():
            return end_turn(state, move)
        case do.Flag():
            return drop_flag(state, move)
        case do.GiveTurn() | do.Reorder() | do.AddTime():
            return changed(state, move, "turns", replace(now, clock=ruled(now, move))), []
        case do.Score():
            return set_score(state, move)
        case do.Join():
            return join(state, move)
        case do.TakeOut():
            return take_out(state, move)
        case do.BringBack():
            return bring_back(state, move)
        case do.TakeBack():
            return take_back(state, move)
        case do.Undo():
            return undo_as_before(state, move)
