"""The part of `Rules` that the game on screen and the score pad have in common."""

from typing import TypeVar

from companion.api import Message, Pace, Rules
from companion.games.flip_six.scoring import SCORE_NAME, HouseRules, ScoredState

State = TypeVar("State", bound=ScoredState)


class ScoredRules(Rules[State]):
    """Tells Dibs the scores of a game of turns in which the lowest total wins."""

    pace = Pace.TURNS
    has_claims = False
    lowest_wins = True
    options = HouseRules

    def scores(self, state: State) -> dict[int, int]:
        return state.sheet.totals()

    def score_name(self, state: State) -> Message:
        return SCORE_NAME

    def chart(self, state: State) -> list[dict[int, int]]:
        return state.running_totals()

    def outcome(self, state: State) -> dict[str, object]:
        return {
            "rounds": [[*result.row(state.players)] for result in state.results],
            "totals": [*state.sheet.totals().values()],
        }
