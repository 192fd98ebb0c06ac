"""What the large card says now."""

from typing import NamedTuple

from companion.api import say
from companion.api.draw import Frame, theme
from companion.api.provisional import Ranking, names_of, seconds
from companion.api.provisional.draw import Headline
from companion.games.judge.actions import Ruled
from companion.games.judge.view import JudgeView, QuizView

_RULING_SHOWS_SECONDS = 2.5


class TimeLimit(NamedTuple):
    """The time to buzz or to answer, for the hourglass."""

    ends_ns: int
    lasts_ns: int


def headline_of(
    frame: Frame, view: JudgeView, ranking: Ranking | None
) -> tuple[Headline, TimeLimit | None]:
    state, preset = view.state, view.state.preset
    if view.claimant:
        limit = view.answer_by_ns and TimeLimit(view.answer_by_ns, seconds(preset.answer_seconds))
        return _claimant(view, view.claimant, ranking), limit or None
    if view.is_waiting:
        return Headline(
            say("Wait for it…"), say("Too soon loses the round"), theme.INK, art="judge/call"
        ), None
    if isinstance(view, QuizView) and (settled := _settled_question(view)):
        return settled, None
    if view.opened_ns is not None:
        if view.shuts_ns is not None and frame.now_ns >= view.shuts_ns:
            return Headline(
                say("Time’s up"),
                say("Nobody buzzed") if preset.is_quiz else say("The host opens the next round"),
                art="quiz",
            ), None
        words = say("NOW!") if preset.arming == "signal" else say("Buzz in!")
        was_tried = state.position.out & (state.position.tied or state.position.out)
        about = say("Open again, for the others") if was_tried else say("First to claim has it")
        limit = view.shuts_ns and TimeLimit(view.shuts_ns, view.shuts_ns - view.opened_ns)
        return Headline(words, about, theme.MINT), limit or None
    for _, ruled in list(frame.recent(Ruled, _RULING_SHOWS_SECONDS))[-1:]:
        is_before_the_tie = state.position.tied and not state.position.is_asked
        if state.score(ruled.seat) == ruled.score and not is_before_the_tie:  # Or it was undone.
            return _ruling(view, ruled), None
    if ranking and (frame.is_replay or not preset.is_scored):
        return Headline.of_race(ranking, state.players), None
    return _waiting(view), None


def _settled_question(view: QuizView) -> Headline | None:
    """While a question that is done with stays on the screen."""
    position, players = view.state.position, view.state.players
    if position.round is not None and players and players.keys() <= view.state.barred:
        return Headline(say("Nobody had it"), say("Everyone has tried"), art="quiz")
    if not (view.has_file and position.is_asked and position.round is None):
        return None
    if position.answered_by:
        return _ruling(view, Ruled(position.answered_by, True, 0))
    return Headline(say("Nobody had it"), say("No points this time"), art="quiz")


def _claimant(view: JudgeView, seat: int, ranking: Ranking | None) -> Headline:
    preset, players = view.state.preset, view.state.players
    if preset.answer_seconds and view.answer_by_ns is None and preset.ruling == "host":
        return Headline.of_seat(seat, players, say("is out of time. Right or wrong?"))
    if ranking is None or seat != ranking.winner:
        return Headline.of_seat(seat, players, say("is next in order"))
    return Headline.of_race(ranking, players)


def _ruling(view: JudgeView, ruled: Ruled) -> Headline:
    preset, players = view.state.preset, view.state.players
    if ruled.right:
        points = view.worth if isinstance(view, QuizView) else preset.points
        return Headline.of_seat(
            ruled.seat, players, say("takes the round: +{points}", points=points)
        )
    has_penalty = preset.penalty and not view.state.position.tied
    about = say("was wrong: −{points}", points=preset.penalty) if has_penalty else say("was wrong")
    return Headline.of_seat(ruled.seat, players, about)._replace(colour=theme.INK)


def _waiting(view: JudgeView) -> Headline:
    preset, number = view.state.preset, view.state.position.rounds_won + 1
    if view.is_resting:
        return Headline(say("Get ready"), say("The next round is coming"))
    if tied := view.state.position.tied:
        names = names_of(tied, view.state.players)
        return Headline(say("Tie-break!"), say("Between {names}", names=names), art="quiz")
    if isinstance(view, QuizView) and view.has_file:
        return Headline(say("Get ready"), say("Hands off until the question is up"), art="quiz")
    if preset.arming == "host":
        return Headline(
            say("Listen…"), say("Hands off until the host opens the question"), art="quiz"
        )
    if preset.arming == "signal":
        words = say("Round {round}", round=number) if view.state.rounds_begun else say("Duel!")
        return Headline(words, say("Each press claim to join. Then the host starts"))
    if preset.is_scored:
        return Headline(
            say("See it? Claim it!"), say("Then show it to the table"), art="judge/call"
        )
    return Headline(
        say("Ready"), say("Slap your big button. Dibs says who was first"), art="judge/icon"
    )
