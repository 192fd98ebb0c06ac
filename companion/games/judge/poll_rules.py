"""The rules of a question with choices. All of this is pure."""

from dataclasses import replace

from companion.api import Event, Refusal, say
from companion.games.judge import actions as do
from companion.games.judge.poll import BONUS, Answer, Poll
from companion.games.judge.state import Position, State

THE_TABLE = 0
"""In place of a seat, for a ruling on all of them."""


def apply(state: State, move: do.PollMove) -> tuple[State, list[Event]]:
    """The state after a move, and its events. Raises `Refusal` if the move is not allowed."""
    poll, asked = state.position.poll, state.question
    if poll is None or asked is None:
        raise Refusal(say("No question has been asked"))
    if isinstance(move, do.Choose | do.Accept) and not 1 <= move.choice <= len(asked.choices):
        raise Refusal(say("There is no such choice"))
    if isinstance(move, do.Accept | do.ThrowOut) and not poll.is_marked:
        raise Refusal(say("Show the answer first"))
    is_done = poll.closed_by if isinstance(move, do.Close) else poll.is_marked
    if isinstance(move, do.Close | do.Mark) and is_done:
        raise Refusal(say("That was done already"))
    match move:
        case do.Choose():
            return _choose(state, poll, move)
        case do.Close(_, by):
            position = replace(state.position, poll=replace(poll, closed_by=by))
            if by == "host":
                return state.changed(THE_TABLE, position), [do.Closed()]
            events: list[Event] = [do.TimeUp()] if by == "time" else []
            return replace(state, position=position), [*events, do.Closed()]
        case do.Mark(_, tie_ns):
            poll = replace(poll, closed_by=poll.closed_by or "host", is_marked=True, tie_ns=tie_ns)
            won = state.position.rounds_won + 1
            position = replace(state.position, is_revealed=True, rounds_won=won)
            return _mark(state, position, poll, do.Revealed(position.question + 1, asked.answer))
        case do.Accept(_, choice, is_right):
            right = poll.right | {choice} if is_right else poll.right - {choice}
            return _mark(state, state.position, replace(poll, right=right, is_thrown_out=False))
        case do.ThrowOut():
            thrown_out = do.ThrownOut(state.position.question + 1)
            return _mark(state, state.position, replace(poll, is_thrown_out=True), thrown_out)


def _choose(state: State, poll: Poll, move: do.Choose) -> tuple[State, list[Event]]:
    """Adds an answer. It may arrive after the host has gone on, and outlasts an undo of that."""
    if move.seat in state.barred:
        raise Refusal(say("Out for this round"))
    if not poll.takes_from(move.seat, by_taps=move.by_taps):
        raise Refusal(say("Your first answer stands"))
    answer = Answer(move.seat, move.choice, move.stamp, move.opening, move.us, move.by_taps)

    def with_it(position: Position) -> Position:
        if (own := position.poll) is None or own.number != poll.number:
            return position
        others = (each for each in own.answers if each.seat != move.seat)
        return _scored(position, replace(own, answers=(*others, answer)), state.worth)

    rulings = tuple(each._replace(before=with_it(each.before)) for each in state.rulings)
    state = replace(state, position=with_it(state.position), rulings=rulings)
    return state, [do.Answered(move.seat), *_marks(state)]


def _mark(state: State, position: Position, poll: Poll, *news: Event) -> tuple[State, list[Event]]:
    state = state.changed(THE_TABLE, _scored(position, poll, state.worth))
    return state, [*news, *_marks(state)]


def _scored(position: Position, poll: Poll, worth: int) -> Position:
    """With this poll in place of its own. The scores change by what the two earn differently."""
    if not (poll.is_marked and position.poll):
        return replace(position, poll=poll)
    quickest = poll.quickest_but_for(position.left)
    earned = {each.seat: worth if poll.is_right(each.choice) else 0 for each in poll.answers}
    for each in quickest:
        earned[each.seat] += BONUS
    before, scores = position.poll.earned, dict(position.scores)
    for seat, points in earned.items():
        scores[seat] = scores.get(seat, 0) + points - before.get(seat, 0)
    return replace(position, scores=scores, poll=replace(poll, earned=earned, quickest=quickest))


def _marks(state: State) -> list[Event]:
    if not ((poll := state.position.poll) and poll.is_marked):
        return []
    return [
        do.Marked(each.seat, each.choice, poll.is_right(each.choice), state.score(each.seat))
        for each in sorted(poll.answers, key=lambda each: each.seat)
    ]
