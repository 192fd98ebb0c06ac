"""The common panels. Most games can show all that they need with these, and draw nothing."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Literal

from msgspec import Struct

from companion.match.views import GameView
from companion.scenes.blocks import Block, Card, Glass, Glasses
from companion.scenes.view import Viewer
from companion.text.messages import Words


class TextPanel(Struct, frozen=True, tag="text"):
    """A large line of words, such as whose turn it is or the card to match, and a small one."""

    words: Words
    about: Words = ""
    seat: int | None = None
    """With a seat, it is in that seat's colour, beside its animal."""


class VerdictPanel(Struct, frozen=True, tag="verdict"):
    """Who was first in the latest contest, and by how much."""

    waiting: Words | None = None
    """What it says before the first claim."""


class ScoresPanel(Struct, frozen=True, tag="scores"):
    """A tile for each player, with the score that the rules give."""

    goal: int | None = None
    """The score that wins. Each tile then shows how near its player is."""
    notes: Mapping[int, Words] = {}
    """A short line for some seats."""
    to_move: tuple[int, ...] = ()
    """The seats whose tiles are lit."""


class StandingsPanel(Struct, frozen=True, tag="standings"):
    """The players in order of their scores, the best first."""

    lowest_wins: bool = False


class Timer(Struct, frozen=True):
    """A sand timer, which runs between two game times."""

    starts_ms: int
    ends_ms: int
    label: Words = ""
    colour: Literal["gray", "brown", "red", "yellow"] = "yellow"


class TimersPanel(Struct, frozen=True, tag="timers"):
    """A row of hourglasses."""

    timers: tuple[Timer, ...]


Panel = TextPanel | VerdictPanel | ScoresPanel | StandingsPanel | TimersPanel


class Panels(GameView, frozen=True, tag="match/panels"):
    """A screen made of common panels, from the top down. Up to three fit well."""

    painter = "companion.screen.panels.stack"

    panels: tuple[Panel, ...]

    def phone_blocks(self, viewer: Viewer) -> list[Block]:
        """The race and the scores are on every page anyway."""
        blocks: list[Block] = []
        for panel in self.panels:
            if isinstance(panel, TextPanel):
                blocks.append(Card(panel.words, panel.about, panel.seat))
            elif isinstance(panel, TimersPanel):
                glasses = (
                    Glass(t.label, t.colour, t.ends_ms, t.ends_ms - t.starts_ms)
                    for t in panel.timers
                )
                blocks.append(Glasses(tuple(glasses)))
        return blocks


USUAL_PANELS = Panels((VerdictPanel(), ScoresPanel()))


def direction_shown(view: Callable[[], GameView]) -> bool | None:
    """Whether the lowest wins by a view's `StandingsPanel`. None if it has no such panel."""
    with suppress(Exception):  # A game may have nothing to show yet, such as before its deal.
        if isinstance(board := view(), Panels):
            return next(p.lowest_wins for p in board.panels if isinstance(p, StandingsPanel))
    return None
