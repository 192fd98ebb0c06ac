"""The judge's score-keeping: a state and a move give the next state, and what happened."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.api import Event, Players, Refusal, Verdict, say
from companion.api.provisional import Refused, Undone
from companion.games.judge import actions as do
from companion.games.judge.presets import Preset

PLAYER_COUNTS = range(2, 9)
SEATS = range(1, PLAYER_COUNTS[-1] + 1)
_MOST_UNDOS = 100
_CORRECTABLE_ROUNDS = 16


class RoundResult(NamedTuple):
    """A recent round, and the verdicts of its contests, the earliest first."""

    number: int
    armed_ms: int
    verdicts: tuple[Verdict, ...] = ()


class Reactions(NamedTuple):
    """How many reactions of one seat were timed, their total, and the quickest."""

    times: int
    total_us: int
    best_us: int


@dataclass(frozen=True, slots=True)
class Position:
    """The scores and the round under way: the part of the state that an undo brings back."""

    scores: Mapping[int, int] = field(default_factory=dict)
    round: int | None = None
    out: frozenset[int] = frozenset()
    """The seats that were wrong or too early in this round."""
    rounds_won: int = 0


@dataclass(frozen=True, slots=True)
class State:
    """The whole of a judged game: its preset, players, scores and recent rulings."""

    preset: Preset
    players: Players
    name: str = "open"
    """The name of the preset."""
    position: Position = Position()
    rulings: tuple[tuple[int, Position], ...] = ()
    """For each ruling, its seat and the position before it."""
    rounds_begun: int = 0
    rounds: tuple[RoundResult, ...] = ()
    reactions: Mapping[int, Reactions] = field(default_factory=dict)
    winners: tuple[int, ...] | None = None
    """None until the game is over."""

    def score(self, seat: int) -> int:
        return self.position.scores.get(seat, 0)

    def place_of_ruling(self, round_number: int) -> int | None:
        """The index in `rulings` of a round's last ruling, or None if it has none."""
        places = reversed(range(len(self.rulings)))
        return next((n for n in places if self.rulings[n][1].round == round_number), None)


Outcome = tuple[State, list[Event]]


def apply(state: State, move: do.Move) -> Outcome:
    """The state after a move, and its events. Raises `Refusal` if the move is not allowed."""
    _check(state, move)
    position = state.position
    match move:
        case do.Join(_, seat, name) | do.Rename(_, seat, name):
            players = dict(sorted({**state.players, seat: name}.items()))
            return replace(state, players=players), [do.Joined(seat, name)]
        case do.Arm():
            number = state.rounds_begun + 1
            position = replace(position, round=number, out=frozenset())
            rounds = (*state.rounds, RoundResult(number, move.t))[-_CORRECTABLE_ROUNDS:]
            state = replace(state, position=position, rounds_begun=number, rounds=rounds)
            return state, [do.Armed(number)]
        case do.React(_, seat, us):
            count, total_us, best_us = state.reactions.get(seat, Reactions(0, 0, us))
            reactions = {
                **state.reactions,
                seat: Reactions(count + 1, total_us + us, min(best_us, us)),
            }
            return replace(state, reactions=reactions), [do.Reacted(seat, us)]
        case do.FalseStart(_, seat):
            position = replace(position, out=position.out | {seat})
            return replace(state, position=position), [Refused(seat, say("False start"))]
        case do.Withdraw(_, seat):
            return replace(state, position=replace(position, out=position.out | {seat})), []
        case do.Rule():
            return _rule(state, move)
        case do.Drop():
            return replace(state, position=replace(position, round=None, out=frozenset())), []
        case do.Undo() if _was_ended_by_host(state):
            return replace(state, winners=None), []
        case do.Undo():
            state, (seat, position) = replace(state, winners=None), state.rulings[-1]
            return replace(state, position=position, rulings=state.rulings[:-1]), [Undone(seat)]
        case do.Overturn():
            return _overturn(state, move)
        case do.Finish():
            return _finish(state), []


def _check(state: State, move: do.Move) -> None:
    seat = getattr(move, "seat", None)
    if state.winners is not None and not isinstance(move, do.Overturn | do.Undo):
        raise Refusal(say("The game is over"))
    if isinstance(move, do.Join):
        if seat in state.players or seat not in SEATS:
            raise Refusal(say("Seat {seat} is not free", seat=move.seat))
    elif seat is not None and seat not in state.players:
        raise Refusal(say("Nobody plays at seat {seat}", seat=seat))
    if (
        isinstance(move, do.FalseStart | do.Withdraw | do.Rule | do.Drop)
        and state.position.round is None
    ):
        raise Refusal(say("No round is under way"))
    if isinstance(move, do.FalseStart | do.Rule) and seat in state.position.out:
        raise Refusal(say("Out for this round"))
    if isinstance(move, do.Rule) and not state.preset.is_scored:
        raise Refusal(say("This preset has no points"))
    if isinstance(move, do.React) and move.us < 0:
        raise Refusal(say("A reaction cannot come before its signal"))
    if isinstance(move, do.Undo) and not state.rulings and state.winners is None:
        raise Refusal(say("Nothing to undo"))


def _rule(state: State, move: do.Rule) -> Outcome:
    preset, before, seat = state.preset, state.position, move.seat
    score = state.score(seat) + (preset.points if move.right else -preset.penalty)
    scores = {**before.scores, seat: score}
    if move.right:
        position = Position(scores, rounds_won=before.rounds_won + 1)
    else:
        position = replace(before, scores=scores, out=before.out | {seat})
    state = replace(
        state, position=position, rulings=(*state.rulings, (seat, before))[-_MOST_UNDOS:]
    )
    return _finish(state) if _is_decided(state) else state, [do.Ruled(seat, move.right, score)]


def _overturn(state: State, move: do.Overturn) -> Outcome:
    place = state.place_of_ruling(move.round)
    if place is None or state.preset.ruling != "first":
        raise Refusal(say("Round {round} was not awarded", round=move.round))
    (loser, before), points = state.rulings[place], state.preset.points
    was_ended_by_host = _was_ended_by_host(state)

    def corrected(position: Position) -> Position:
        scores = Counter(position.scores)
        scores[loser] -= points
        scores[move.seat] += points
        return replace(position, scores=dict(scores))

    later = ((seat, corrected(position)) for seat, position in state.rulings[place + 1 :])
    rulings = (*state.rulings[:place], (move.seat, before), *later)
    state = replace(state, position=corrected(state.position), rulings=rulings, winners=None)
    events: list[Event] = [Undone(loser), do.Ruled(move.seat, True, state.score(move.seat))]
    return _finish(state) if was_ended_by_host or _is_decided(state) else state, events


def _was_ended_by_host(state: State) -> bool:
    return state.winners is not None and not _is_decided(state)


def _is_decided(state: State) -> bool:
    """Whether all the rounds are played, or the leader cannot be caught."""
    left = state.preset.best_of - state.position.rounds_won
    first, second, *_ = sorted([*map(state.score, state.players), 0], reverse=True)
    return state.preset.best_of > 0 and (left <= 0 or first - second > left * state.preset.points)


def _finish(state: State) -> State:
    best = max(map(state.score, state.players), default=0)
    has_played = state.preset.is_scored and bool(state.position.scores)
    winners = tuple(seat for seat in state.players if has_played and state.score(seat) == best)
    return replace(state, winners=winners)
