"""What a viewer sees of the judge."""

from dataclasses import replace

from companion.api import GameView, Viewer, Words, say, say_count
from companion.api.provisional import Ranking, short_name
from companion.api.provisional.phone import Block, Card
from companion.games.judge.questions.question import Question
from companion.games.judge.state import State


class JudgeView(GameView, frozen=True, tag="judge/round"):
    """The scores, and where the round stands."""

    painter = "companion.games.judge.draw.screen"

    state: State
    free_seats: tuple[int, ...] = ()
    ranking: Ranking | None = None
    """The round's order, in a game of rounds."""
    claimant: int | None = None
    is_waiting: bool = False
    """A signal is to come."""
    opened_ns: int | None = None
    shuts_ns: int | None = None
    answer_by_ns: int | None = None
    is_resting: bool = False
    is_time_up: bool = False
    """Whether the time to claim has run out."""

    @property
    def shows_race(self) -> bool:
        """It would mislead once a new round has begun, or another than its winner is up."""
        answering = self.claimant or self.state.position.answered_by
        if answering and self.ranking and answering != self.ranking.winner:
            return False
        return not (self.is_waiting or (self.opened_ns and self.ranking is None))

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        if self.claimant and self.ranking and self.claimant != self.ranking.winner:
            name = short_name(self.state.players[self.claimant])
            return [Card(say("{name} is next in order", name=name), seat=self.claimant)]
        if self.claimant:
            return []
        if self.is_waiting:
            return [Card(say("Wait for it…"), say("Too soon loses the round"))]
        if self.is_time_up:
            return [Card(say("Time’s up"))]
        if self.opened_ns and self.state.preset.arming == "signal":
            return [Card(say("NOW!"), is_marked=True)]
        return []


class QuizView(JudgeView, frozen=True, tag="judge/quiz", kw_only=True):
    """A quiz. Only the host sees a question before it is asked, or an answer before its time."""

    painter = "companion.games.judge.draw.quiz"
    draws_ending = True
    heading: Words
    """Such as "Question 4 of 10"."""
    topic: str
    worth: int
    has_file: bool
    question: str
    answer: str
    upcoming: Question | None = None
    """For the host, once the question on the screen is done with."""

    @property
    def about(self) -> Words:
        """Its round and its points."""
        worth = say_count("{count} point", "{count} points", self.worth) if self.has_file else ""
        return say("{topic} · {points}", topic=self.topic, points=worth) if self.topic else worth

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        position = self.state.position
        if self.state.winners is not None:
            return (
                [Card(self.answer, say("The answer"))]
                if position.tied and position.is_revealed
                else []
            )
        heading = say("{heading} · {about}", heading=self.heading, about=self.about)
        cards = [Card(self.question, heading) if self.question else Card(self.heading)]
        if self.answer:
            is_secret = not position.is_revealed
            about = say("The answer, for your eyes only") if is_secret else say("The answer")
            cards.append(Card(self.answer, about, is_marked=True))
        if seat := position.answered_by:
            name = short_name(self.state.players[seat])
            right = say("{name} was right: +{points}", name=name, points=self.worth)
            cards.append(Card(right, seat=seat))
        if self.upcoming:
            about = say("The next question. Its answer: {answer}", answer=self.upcoming.answer)
            cards.append(Card(self.upcoming.question, about))
        return [*cards, *super().phone_blocks(viewer)]


def view_of(state: State, viewer: Viewer) -> JudgeView:
    """Without the past, which only an undo or a correction needs."""
    seen = replace(state, rulings=(), rounds=(), questions=(), earlier_reactions={})
    if not state.preset.is_quiz:
        return JudgeView(seen)
    asked, position, is_host = state.question, state.position, viewer == "host"
    is_done = position.is_asked and position.round is None
    has_next = position.question + 1 < (
        len(state.questions) if position.tied else state.question_count
    )
    is_revealed = position.is_revealed
    return QuizView(
        seen,
        heading=_heading(state),
        topic=asked.round or "" if asked and not asked.is_tie_break else "",
        worth=state.worth,
        has_file=asked is not None,
        question=asked.question if asked and (position.is_asked or is_host) else "",
        answer=asked.answer if asked and (is_revealed or is_host) else "",
        upcoming=state.questions[position.question + 1]
        if is_host and is_done and has_next and not state.is_decided
        else None,
    )


def _heading(state: State) -> Words:
    position, number = state.position, state.position.question + 1
    if position.tied:
        return say("Tie-break")
    if state.questions:
        return say("Question {number} of {count}", number=number, count=state.question_count)
    # With no question on the screen, one that is done with gives way to the next at once.
    return say("Question {number}", number=number + (position.is_asked and position.round is None))
