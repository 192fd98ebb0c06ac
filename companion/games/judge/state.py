"""How a judged game stands: its scores, its round or question, and what an undo needs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.api import Players, Verdict
from companion.games.judge.poll import Poll
from companion.games.judge.presets import Preset
from companion.games.judge.questions.question import Question

_MOST_UNDOS = 100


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
    question: int = 0
    """In a quiz, the one that is being asked or is next, counted from 0."""
    is_asked: bool = False
    is_revealed: bool = False
    answered_by: int | None = None
    tied: frozenset[int] = frozenset()
    """In a tie-break, the seats that play it."""
    left: frozenset[int] = frozenset()
    """The seats that have been taken out of the game."""
    poll: Poll | None = None
    """Once a question with choices has been asked. It has no `round`, which is for claims."""

    def before(self, question: int) -> "Position":
        """With no round under way, and that question still to be asked."""
        return Position(
            self.scores,
            rounds_won=self.rounds_won,
            question=question,
            tied=self.tied,
            left=self.left,
        )


class Ruling(NamedTuple):
    """Something that an undo takes back, and how things stood before it."""

    seat: int
    before: Position
    is_aside: bool = False
    """Whether it left the round alone, as a point that the host gave does."""
    was_over: bool = False
    was_just_finished: bool = False


@dataclass(frozen=True, slots=True)
class State:
    """The whole of a judged game: its preset, players, scores and recent rulings."""

    preset: Preset
    players: Players
    name: str = "open"
    """The name of the preset."""
    position: Position = Position()
    rulings: tuple[Ruling, ...] = ()
    rounds_begun: int = 0
    rounds: tuple[RoundResult, ...] = ()
    reactions: Mapping[int, Reactions] = field(default_factory=dict)
    earlier_reactions: Mapping[int, Reactions | None] = field(default_factory=dict)
    """Each seat's, without its last."""
    winners: tuple[int, ...] | None = None
    """None until the game is over."""
    is_just_finished: bool = False
    """Whether the host's ending of the game is the next thing to undo."""
    questions: tuple[Question, ...] = ()
    """Those for a tie-break come last."""
    question_count: int = 0
    """Without those for a tie-break."""
    most_points: int = 0
    """The most that one round can give a seat."""

    @property
    def question(self) -> Question | None:
        number = self.position.question
        return self.questions[number] if number < len(self.questions) else None

    @property
    def next_question(self) -> Question | None:
        """The one that the host would ask now."""
        number = self.position.question + self.position.is_asked
        return self.questions[number] if number < len(self.questions) else None

    @property
    def worth(self) -> int:
        """The points for being right now."""
        own = self.question.points if self.question else None
        points = self.preset.points if own is None else own
        return max(1, points) if self.position.tied else points

    @property
    def playing(self) -> list[int]:
        """The seats that are still in the game."""
        return [seat for seat in self.players if seat not in self.position.left]

    @property
    def barred(self) -> frozenset[int]:
        """The seats that may not claim in this round. A latecomer is in no tie-break."""
        out, left, tied = self.position.out, self.position.left, self.position.tied
        return out | left | (self.players.keys() - tied if tied else set())

    @property
    def awaited(self) -> list[int]:
        """The seats that have yet to answer a question with choices."""
        poll, barred = self.position.poll, self.barred
        return [s for s in self.players if poll and s not in barred and not poll.choice_of(s)]

    @property
    def leaders(self) -> tuple[int, ...]:
        best = max(map(self.score, self.playing), default=0)
        return tuple(seat for seat in self.playing if self.score(seat) == best)

    @property
    def is_decided(self) -> bool:
        """Whether all the rounds are played, or the leader cannot be caught."""
        if self.position.tied:
            return len(self.leaders) == 1
        if not self.preset.best_of:
            return False
        rounds_left = self.preset.best_of - self.position.rounds_won
        scores = sorted([*map(self.score, self.playing), 0], reverse=True)  # A newcomer has 0.
        lead = scores[0] - scores[1] if self.playing else 0
        return rounds_left <= 0 or lead > rounds_left * self.most_points

    def score(self, seat: int) -> int:
        return self.position.scores.get(seat, 0)

    def changed(self, seat: int, position: Position, *, is_aside: bool = False) -> "State":
        """With a new position, which an undo takes back."""
        was_over = self.winners is not None
        ruling = Ruling(seat, self.position, is_aside, was_over, self.is_just_finished)
        rulings = (*self.rulings, ruling)[-_MOST_UNDOS:]
        return replace(
            self, position=position, rulings=rulings, winners=None, is_just_finished=False
        )

    def place_of_ruling(self, round_number: int) -> int | None:
        """The index in `rulings` of a round's last ruling, or None if it has none."""
        for place, ruling in reversed(list(enumerate(self.rulings))):
            if ruling.before.round == round_number and not ruling.is_aside:
                return place
        return None
