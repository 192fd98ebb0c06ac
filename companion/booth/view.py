"""What the booth shows."""

from enum import StrEnum, auto

from companion.booth.bests import Bests
from companion.match.views import MatchView
from companion.scenes.players import Roster
from companion.scenes.view import View
from firmware_bridge.stamps import seconds

JOINING_NS = seconds(4)
DUELS = 3


class Act(StrEnum):
    """The parts of a visit, in their order."""

    ATTRACT = auto()
    JOINING = auto()
    DUELS = auto()
    BRIEFING = auto()
    GAME = auto()
    RESULT = auto()


class BoothView(View, frozen=True, tag="booth/booth"):
    """The act that is on, and the match that it runs, if any."""

    painter = "companion.booth.draw"

    act: Act
    match: MatchView | None
    ends_ns: int | None
    """When this act ends, if it lasts a fixed time."""
    roster: Roster
    duel: int
    """The number of the current duel, from 1, or 0 outside the duels."""
    bests: Bests
    knows_the_day: bool
    """Whether the computer's clock is set. If it is not, the bests may be yesterday's."""
