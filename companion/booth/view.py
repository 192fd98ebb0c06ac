"""What the booth shows."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from companion.booth.bests import Bests
from companion.judging.photo import Photo
from companion.match.views import MatchView
from companion.panels.headline import Headline
from companion.panels.players import PlayerLine, StandingsPanel, with_leaders_lit
from companion.panels.views import View
from companion.scenes.players import Roster
from companion.settings.sections import Stand
from companion.text.messages import Words, say
from companion.text.names import animal_of
from firmware_bridge.stamps import seconds

JOINING_NS = seconds(4)
DUELS = 3


class Act(StrEnum):
    """The parts of a visit, in their order."""

    ATTRACT = auto()
    JOINING = auto()
    DUELS = auto()
    RANK = auto()
    INITIALS = auto()
    TIMERS = auto()
    BRIEFING = auto()
    GAME = auto()
    RESULT = auto()


class Slide(StrEnum):
    """What the attract screen shows, in turn."""

    ABOUT = auto()
    PHOTO = auto()
    BOTS = auto()


class Rank(NamedTuple):
    """A visitor's best reaction, and its place among so many of the day."""

    seat: int
    us: int
    place: int
    among: int


class BoothView(View, frozen=True, tag="booth/booth"):
    """The act that is on, and the match that it runs, if any."""

    painter = "companion.booth.draw.visit"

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
    slide: Slide
    stand: Stand
    photo: Photo | None
    """The visitors' latest photo finish, if there has been one."""
    ranks: tuple[Rank, ...]


def reaction_words(time_us: int) -> Words:
    return say("{milliseconds:.0f} ms", milliseconds=time_us / 1000)


def with_words(view: BoothView) -> BoothView:
    """Adds the headline and panels of its match, or else the stand's and the day's quickest."""
    if view.match and view.act is not Act.ATTRACT:
        return replace(view, headline=view.match.headline, panels=view.match.panels)
    lines = (
        PlayerLine(
            each.seat, each.initials or animal_of(each.seat), str(reaction_words(each.us)), place
        )
        for place, each in enumerate(view.bests.reactions, start=1)
    )
    quickest = StandingsPanel(title=say("Quickest so far"), lines=with_leaders_lit(lines))
    about = view.stand.message or say("Who grabbed first? Now you know.")
    return replace(view, headline=Headline(view.stand.title or "Dibs", about), panels=(quickest,))
