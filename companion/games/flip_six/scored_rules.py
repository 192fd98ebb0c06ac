"""The part of `Rules` that the game on screen and the score pad have in common."""

from typing import Protocol, TypeVar

from companion.api import Message, Pace, Players, Rules
from companion.games.flip_six import scoring
from companion.games.flip_six.scoring import HouseRules, RoundScore


class HasScoreSheet(Protocol):
    """A state that has a score sheet."""

    @property
    def players(self) -> Players: ...

    @property
    def results(self) -> tuple[RoundScore, ...]: ...


ScoredState = TypeVar("ScoredState", bound=HasScoreSheet)


class ScoredRules(Rules[ScoredState]):
    """Tells Dibs the scores of a game of turns in which the lowest total wins."""

    pace = Pace.TURNS
    has_claims = False
    lowest_wins = True
    options = HouseRules

    def scores(self, state: ScoredState) -> dict[int, int]:
        return scoring.totals_of(state.results, state.players)

    def score_name(self, state: ScoredState) -> Message:
        return scoring.SCORE_NAME

    def chart(self, state: ScoredState) -> list[dict[int, int]]:
        return scoring.running_totals(state.results, state.players)

    def outcome(self, state: ScoredState) -> dict[str, object]:
        return scoring.outcome_of(state.results, state.players)
