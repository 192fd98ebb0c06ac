"""What a viewer sees of the judge."""

from dataclasses import replace

from companion.api import GameView, Viewer
from companion.api.provisional import Ranking
from companion.games.judge.rules import State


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


def view_of(state: State, viewer: Viewer) -> JudgeView:
    """Without the past, which only an undo or a correction needs."""
    return JudgeView(replace(state, rulings=(), rounds=()))
