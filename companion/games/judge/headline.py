"""What is going on in a judged game, in one sentence."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from msgspec.structs import replace

from companion.api import (
    Headline,
    Ranking,
    Timer,
    Words,
    dotted,
    names_of,
    race_headline,
    say,
    short_name,
)
from companion.games.judge.state import Ruling, State


class RoundNow(NamedTuple):
    """What only the live game knows of its round. Times are game times."""

    ranking: Ranking | None = None
    claimant: int | None = None
    ruling: Ruling | None = None
    """One that has just been made."""
    is_waiting: bool = False
    """A signal is to come."""
    is_open: bool = False
    is_time_up: bool = False
    is_resting: bool = False
    limit: Timer | None = None
    """The time to buzz, or to answer."""
    free_seats: tuple[int, ...] = ()
    races: Mapping[int, tuple[int, int]] = MappingProxyType({})
    has_a_pad: bool = True
    is_paused: bool = False
    counts_taps: bool = False
    """Whether some team has no colours, and so chooses by tapping claim."""
    on_phones: frozenset[int] = frozenset()


def headline_of(state: State, now: RoundNow) -> Headline:
    preset, position = state.preset, state.position
    if now.claimant:
        return replace(_of_the_claimant(state, now, now.claimant), timer=now.limit)
    if now.is_waiting:
        return Headline(
            say("Wait for it…"), say("Too soon loses the round"), mood="hush", art="judge/call"
        )
    if preset.is_quiz and (settled := _of_a_settled_question(state)):
        return settled
    if now.is_time_up:
        about = say("Nobody buzzed") if preset.is_quiz else say("The host opens the next round")
        return Headline(say("Time’s up"), about, art="quiz")
    if now.is_open:
        words = say("NOW!") if preset.arming == "signal" else say("Buzz in!")
        return Headline(words, _who_may_claim(state), mood="go", art="duel", timer=now.limit)
    is_before_the_tie = position.tied and not position.is_asked
    if (ruling := now.ruling) and ruling.seat in state.players and not is_before_the_tie:
        if position.rounds_won > ruling.before.rounds_won:
            return _of_a_right_answer(state, ruling.seat)
        has_lost_points = state.score(ruling.seat) < ruling.before.scores.get(ruling.seat, 0)
        if ruling.seat in position.out or has_lost_points:
            words = say("was wrong")
            if preset.penalty and not position.tied:
                words = say("was wrong: −{points}", points=preset.penalty)
            return replace(_of_seat(state, ruling.seat, words), mood="hush")
    if now.ranking and not preset.is_scored:
        return race_headline(now.ranking, state.players)
    return _of_a_wait(state, is_resting=now.is_resting)


def tied_words(state: State) -> Words:
    """Who plays the tie-break."""
    return say("Between {names}", names=names_of(state.position.tied, state.players))


def _who_may_claim(state: State) -> Words:
    out, tied = state.position.out, state.position.tied
    have_tried = out & tied if tied else out
    again = say("Open again, for the others") if have_tried else ""
    if tied:
        return dotted(tied_words(state), again)
    return again or say("First to claim has it")


def _of_seat(state: State, seat: int, words: Words) -> Headline:
    return Headline(words, seat=seat, name=short_name(state.players[seat]))


def _of_the_claimant(state: State, now: RoundNow, seat: int) -> Headline:
    if state.preset.answer_seconds and now.limit is None and state.preset.ruling == "host":
        return _of_seat(state, seat, say("is out of time. Right or wrong?"))
    if now.ranking is None or seat != now.ranking.winner:
        return _of_seat(state, seat, say("is next in order"))
    return race_headline(now.ranking, state.players)


def _of_a_right_answer(state: State, seat: int) -> Headline:
    return _of_seat(state, seat, say("takes the round: +{points}", points=state.worth))


def _of_a_settled_question(state: State) -> Headline | None:
    """While a question that is done with stays on the screen."""
    position, players = state.position, state.players
    if position.round is not None and players and players.keys() <= state.barred:
        return Headline(say("Nobody had it"), say("Everyone has tried"), art="quiz")
    if not (state.question and position.is_asked and position.round is None):
        return None
    if position.answered_by:
        return _of_a_right_answer(state, position.answered_by)
    return Headline(say("Nobody had it"), say("No points this time"), art="quiz")


def _of_a_wait(state: State, *, is_resting: bool) -> Headline:
    preset = state.preset
    if is_resting:
        return Headline(say("Get ready"), say("The next round is coming"), art="duel")
    if state.position.tied:
        return Headline(say("Tie-break!"), tied_words(state), art="quiz")
    if preset.is_quiz and state.question:
        return Headline(say("Get ready"), say("Hands off until the question is up"), art="quiz")
    if preset.arming == "host":
        return Headline(
            say("Listen…"), say("Hands off until the host opens the question"), art="quiz"
        )
    if preset.arming == "signal" and state.rounds_begun:
        words = say("Round {round}", round=state.position.rounds_won + 1)
        return Headline(words, say("The host opens the next round"), art="duel")
    if preset.arming == "signal":
        return Headline(
            say("Duel!"), say("Each press claim to join. Then the host starts"), art="duel"
        )
    return Headline(say("See it? Claim it!"), say("Then show it to the table"), art="judge/call")
