"""Keeps what an undo needs."""

from dataclasses import replace

from companion.api import Event
from companion.games.shelf import actions as do
from companion.games.shelf.state import Earlier, Glass, Position, State

_MOST_UNDONE = 40

Outcome = tuple[State, list[Event]]


def made_us(move: do.Move) -> int:
    """The game time at which a move took effect, which may be before it was recorded."""
    if isinstance(move, do.Pass):
        return move.at_us
    if isinstance(move, do.Flip | do.Empty | do.EndRound) and move.at is not None:
        return 1000 * move.at
    return 1000 * move.t


def kept(state: State, move: do.Move, part: do.Part, before: Position, *place: int) -> State:
    """The same state, but an undo of this move now leads to `before`."""
    earlier = *state.earlier, Earlier(part, before, made_us(move), place)
    return replace(state, earlier=earlier[-_MOST_UNDONE:])


def changed(state: State, move: do.Move, part: do.Part, now: Position, *place: int) -> State:
    """The state with a new position, which an undo takes back."""
    return replace(kept(state, move, part, state.now, *place), now=now)


def with_glass(now: Position, number: int, glass: Glass) -> Position:
    return replace(now, glasses=(*now.glasses[:number], glass, *now.glasses[number + 1 :]))
