"""The judge's score-keeping: a state and a move give the next state, and what happened."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from companion.api import ALL_SEATS, Event, Left, Players, Refusal, Refused, Returned, Undone, say
from companion.games.judge import actions as do
from companion.games.judge import poll_rules
from companion.games.judge.poll import BONUS, Poll
from companion.games.judge.presets import Preset
from companion.games.judge.questions.question import Question
from companion.games.judge.state import Position, Reactions, RoundResult, State

_CORRECTABLE_ROUNDS = 16

Outcome = tuple[State, list[Event]]


def begin(players: Players, name: str, preset: Preset, questions: Sequence[Question]) -> State:
    """A new game by the preset of that name. Its questions are gone through here, and only here."""
    regular = [each for each in questions if not each.is_tie_break]
    kept_back = [each for each in questions if each.is_tie_break]
    most_points = max([preset.points, *(each.points or 0 for each in questions)])
    bonus = BONUS if any(each.choices for each in questions) else 0
    return State(
        preset,
        players,
        name,
        questions=(*regular, *kept_back),
        question_count=len(regular),
        most_points=most_points + bonus,
    )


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
            position = replace(_next_question(state), round=number)
            if (asked := state.next_question) and asked.choices:
                position = replace(position, round=None, poll=Poll(number, frozenset(asked.right)))
            rounds = (*state.rounds, RoundResult(number, move.t))[-_CORRECTABLE_ROUNDS:]
            state = replace(state, position=position, rounds_begun=number, rounds=rounds)
            if asked := state.question:
                return state, [do.Armed(number), do.Asked(position.question + 1, asked.question)]
            return state, [do.Armed(number)]
        case do.React(_, seat, us):
            count, total_us, best_us = state.reactions.get(seat, Reactions(0, 0, us))
            own = Reactions(count + 1, total_us + us, min(best_us, us))
            reactions = {**state.reactions, seat: own}
            earlier = {**state.earlier_reactions, seat: state.reactions.get(seat)}
            state = replace(state, reactions=reactions, earlier_reactions=earlier)
            return state, [do.Reacted(seat, us)]
        case do.Retract(_, seat, "false_start"):
            return replace(state, position=replace(position, out=position.out - {seat})), []
        case do.Retract(_, seat):
            restored = {**state.reactions, seat: state.earlier_reactions.get(seat)}
            return replace(state, reactions={s: each for s, each in restored.items() if each}), []
        case do.FalseStart(_, seat):
            position = replace(position, out=position.out | {seat})
            return replace(state, position=position), [Refused(seat, say("False start"))]
        case do.Withdraw(_, seat):
            return replace(state, position=replace(position, out=position.out | {seat})), []
        case do.Rule():
            return _rule(state, move)
        case do.Drop():
            return replace(state, position=replace(position, round=None, out=frozenset())), []
        case do.TakeBack():
            return _take_back(state)
        case do.Undo():
            return _undo_in_an_old_record(state)
        case do.TakeOut(_, seat):
            left = position.left | {seat}
            return _set_aside(state, seat, replace(position, left=left)), [Left(seat)]
        case do.BringBack(_, seat):
            left = position.left - {seat}
            return _set_aside(state, seat, replace(position, left=left)), [Returned(seat)]
        case do.Overturn():
            return _overturn(state, move)
        case do.Finish():
            return replace(_finish(state), is_just_finished=True), []
        case do.GoTo(_, question):
            return replace(state, position=position.before(question)), []
        case do.Reveal():
            assert state.question is not None  # It has been checked.
            position = replace(position, round=None, out=frozenset(), is_revealed=True)
            revealed = do.Revealed(position.question + 1, state.question.answer)
            return replace(state, position=position), [revealed]
        case do.Adjust():
            return _adjust(state, move)
        case do.TieBreak():
            return _tie_break(state), []
        case _:
            return poll_rules.apply(state, move)


def _check(state: State, move: do.Move) -> None:
    seat = getattr(move, "seat", None)
    if state.winners is not None and not isinstance(move, do.AFTER_THE_END):
        raise Refusal(say("The game is over"))
    if isinstance(move, do.Join):
        if seat in state.players or seat not in ALL_SEATS:
            raise Refusal(say("Seat {seat} is not free", seat=move.seat))
    elif seat is not None and seat not in state.players:
        raise Refusal(say("Nobody plays at seat {seat}", seat=seat))
    needs_a_round = isinstance(move, do.FalseStart | do.Withdraw | do.Rule | do.Drop)
    if needs_a_round and state.position.round is None:
        raise Refusal(say("No round is under way"))
    if isinstance(move, do.FalseStart | do.Rule) and seat in state.position.out:
        raise Refusal(say("Out for this round"))
    if isinstance(move, do.Rule) and not state.preset.is_scored:
        raise Refusal(say("This preset has no points"))
    if isinstance(move, do.React) and move.us < 0:
        raise Refusal(say("A reaction cannot come before its signal"))
    if isinstance(move, do.TakeBack | do.Undo) and not state.rulings and state.winners is None:
        raise Refusal(say("Nothing to undo"))
    if isinstance(move, do.BringBack) and seat not in state.position.left:
        raise Refusal(say("Nothing to undo"))
    if isinstance(move, do.Rule | do.TakeOut) and seat in state.position.left:
        raise Refusal(say("Nobody plays at seat {seat}", seat=move.seat))
    if isinstance(move, do.TakeOut) and state.playing == [seat]:
        raise Refusal(say("The last player stays. End the game instead"))
    if isinstance(move, do.QuizMove):
        _check_quiz(state, move)


def _check_quiz(state: State, move: do.QuizMove) -> None:
    if not state.preset.is_quiz:
        raise Refusal(say("This is no quiz"))
    if isinstance(move, do.GoTo) and move.question < 0:
        raise Refusal(say("There is no such question"))
    if isinstance(move, do.Reveal) and not (state.question and state.position.is_asked):
        raise Refusal(say("No question has been asked"))
    if isinstance(move, do.Reveal) and state.position.poll:
        raise Refusal(say("That does nothing now"))
    if isinstance(move, do.TieBreak) and len(state.winners or ()) < 2:
        raise Refusal(say("There is no tie to break"))


def _next_question(state: State) -> Position:
    position = state.position
    if not state.preset.is_quiz:
        return replace(position, out=frozenset())
    out = frozenset(state.players.keys() - position.tied if position.tied else ())
    return replace(position.before(position.question + position.is_asked), is_asked=True, out=out)


def _set_aside(state: State, seat: int, position: Position) -> State:
    """Changes a score or who plays, also in a finished game, whose winners then follow."""
    stays_over = _was_ended_by_host(state)
    state = state.changed(seat, position, is_aside=True)
    return _finish(state) if stays_over or state.is_decided else state


def _take_back(state: State) -> Outcome:
    if state.is_just_finished:
        return replace(state, winners=None, is_just_finished=False), []
    *rulings, last = state.rulings
    now, position = state.position, last.before
    if last.is_aside:
        position = replace(now, scores=position.scores, left=position.left)
    answered = sorted(each.seat for each in position.poll.answers) if position.poll else []
    seats = answered if last.seat == poll_rules.THE_TABLE else [last.seat]
    events: list[Event] = [*map(Undone, seats), *map(Returned, now.left - position.left)]
    events += map(Left, position.left - now.left)
    state = replace(
        state,
        position=position,
        rulings=tuple(rulings),
        winners=None,
        is_just_finished=last.was_just_finished,
    )
    return _finish(state) if last.was_over else state, events


def _undo_in_an_old_record(state: State) -> Outcome:
    was_ended_by_host = _was_ended_by_host(state)
    state = replace(state, winners=None, is_just_finished=False)
    if was_ended_by_host:
        return state, []
    *rulings, last = state.rulings
    return replace(state, position=last.before, rulings=tuple(rulings)), [Undone(last.seat)]


def _adjust(state: State, move: do.Adjust) -> Outcome:
    score = state.score(move.seat) + move.points
    position = replace(state.position, scores={**state.position.scores, move.seat: score})
    return _set_aside(state, move.seat, position), [do.Adjusted(move.seat, move.points, score)]


def _tie_break(state: State) -> State:
    """Begins a tie-break, with a question kept for it or else the next that has not been asked."""
    position, tied = state.position, frozenset(state.winners or ())
    question = position.question + position.is_asked
    if state.question_count < len(state.questions):
        question = max(question, state.question_count)
    return state.changed(min(tied), replace(position.before(question), tied=tied))


def _rule(state: State, move: do.Rule) -> Outcome:
    preset, before, seat = state.preset, state.position, move.seat
    penalty = 0 if before.tied else preset.penalty
    score = state.score(seat) + (state.worth if move.right else -penalty)
    position = replace(before, scores={**before.scores, seat: score}, out=before.out | {seat})
    if move.right:
        won = before.rounds_won + 1
        position = replace(position, round=None, out=frozenset(), rounds_won=won, answered_by=seat)
    state = state.changed(seat, position)
    ends = state.is_decided and not move.waits
    return _finish(state) if ends else state, [do.Ruled(seat, move.right, score)]


def _overturn(state: State, move: do.Overturn) -> Outcome:
    place = state.place_of_ruling(move.round)
    if place is None or state.preset.ruling != "first":
        raise Refusal(say("Round {round} was not awarded", round=move.round))
    overturned, points = state.rulings[place], state.preset.points
    loser = overturned.seat
    was_ended_by_host = _was_ended_by_host(state)

    def corrected(position: Position) -> Position:
        scores = Counter(position.scores)
        scores[loser] -= points
        scores[move.seat] += points
        return replace(position, scores=dict(scores))

    later = (each._replace(before=corrected(each.before)) for each in state.rulings[place + 1 :])
    rulings = (*state.rulings[:place], overturned._replace(seat=move.seat), *later)
    state = replace(state, position=corrected(state.position), rulings=rulings, winners=None)
    events: list[Event] = [Undone(loser), do.Ruled(move.seat, True, state.score(move.seat))]
    return _finish(state) if was_ended_by_host or state.is_decided else state, events


def _was_ended_by_host(state: State) -> bool:
    return state.winners is not None and not state.is_decided


def _finish(state: State) -> State:
    """Ends the game. Nobody wins if nobody who is still playing has been ruled on."""
    has_played = any(seat in state.position.scores for seat in state.playing)
    return replace(state, winners=state.leaders if has_played and state.preset.is_scored else ())
