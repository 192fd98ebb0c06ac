"""What a viewer sees of the score pad."""

from companion.api import GameView
from companion.games.flip_six_scores.rules import ScorePad


class ScoresView(GameView, frozen=True, tag="flip-six-scores/pad"):
    """The sheet so far, and the sums that are being entered."""

    painter = "companion.games.flip_six_scores.draw"
    draws_ending = True

    pad: ScorePad
    typing: int | None = None
    """The seat that typed digits go to."""
