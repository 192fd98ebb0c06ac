"""A view is what one viewer sees of a scene: a headline and panels, as data."""

from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, Literal

from msgspec import Struct

from companion.inputs.presses import Request
from companion.panels.choices import ChoicesPanel, PicturePanel
from companion.panels.headline import Headline
from companion.panels.inputs import EntryPanel, ListPanel, SheetPanel
from companion.panels.players import (
    ChartPanel,
    NotesPanel,
    RacePanel,
    ScoresPanel,
    SeatsPanel,
    SeriesPanel,
    StandingsPanel,
    VerdictPanel,
)
from companion.panels.things import ClocksPanel, LogoPanel, TextPanel, TilesPanel, TimersPanel
from companion.text.messages import Words

Viewer = int | Literal["table", "host"]
"""A seat, the screen that everyone shares, or the host in private."""


class Columns(Struct, frozen=True, tag="columns"):
    """Two stacks of panels, side by side. In portrait and on a phone, one is above the other."""

    left: "tuple[Panel, ...]"
    right: "tuple[Panel, ...]"
    share: float = 0.5
    """Of the width, for the left."""


Panel = (
    Headline
    | TextPanel
    | TilesPanel
    | ChoicesPanel
    | PicturePanel
    | TimersPanel
    | ClocksPanel
    | LogoPanel
    | VerdictPanel
    | RacePanel
    | ScoresPanel
    | StandingsPanel
    | SeatsPanel
    | SeriesPanel
    | ChartPanel
    | NotesPanel
    | ListPanel
    | SheetPanel
    | EntryPanel
    | Columns
)


class AnyView:
    """The type of a field that holds a view of any kind. Decoding finds the kind by its tag."""

    __slots__ = ()

    painter: ClassVar[str]
    """The module whose `paint(frame, view)` draws it. Only a window imports that."""


class View(AnyView, Struct, frozen=True, tag_field="view", kw_only=True):
    """The base of every view. Its tag is "OWNER/WHAT", where the owner is a game's name.

    A view holds moments, not ages, so that it seldom changes.
    """

    headline: Headline | None = None
    panels: tuple[Panel, ...] = ()


class GameView(View, frozen=True):
    """What a viewer may see of a game. It must hold nothing that this viewer may not know.

    Subclass it to draw a screen of your own: `class Board(GameView, frozen=True,
    tag="my-game/board"): painter = "my_game.draw"`. On a portrait screen it is drawn smaller, in
    landscape, unless the painter's module has `HAS_PORTRAIT = True`.
    """

    draws_pause: ClassVar[bool] = False
    """Whether it also shows a pause. If not, Dibs covers it with a page."""
    draws_ending: ClassVar[bool] = False
    """The same, for the end of the game."""


class Panels(GameView, frozen=True, tag="dibs/panels"):
    """A screen made of panels, from the top down. Up to three fit well."""

    painter = "companion.screen.panels.stack"

    panels: tuple[Panel, ...]
    title: Words = ""
    about: Words = ""
    """Both stand in the top line, where the headline does not."""
    faces_host: bool = False
    """On a flat screen it is drawn once, and only its gist is told to the other sides."""
    has_top_line: bool = True
    is_whole: bool = False
    """Whether it stays up in a pause and at the end, in place of Dibs's own pages."""
    tells_races: bool = False
    """Whether its own headline tells of races. If not, a fresh race takes that place."""
    invites: bool = False
    """Whether it shows the code that phones scan to join."""
    cheers_ns: int | None = None
    """When confetti was thrown."""

    def __post_init__(self) -> None:
        if not isinstance(self.panels, tuple | list):
            raise TypeError("`Panels` takes a tuple. One panel alone needs a comma after it")


def each_panel(panels: Iterable[Panel]) -> Iterator[Panel]:
    """These panels, with those of any `Columns` in its place."""
    for panel in panels:
        if isinstance(panel, Columns):
            yield from each_panel((*panel.left, *panel.right))
        else:
            yield panel


def requests_in(panels: Iterable[Panel]) -> Iterator[Request]:
    """What their tiles, timers and choices ask for."""
    for panel in panels:
        things = (e for name in ("tiles", "timers", "choices") for e in getattr(panel, name, ()))
        yield from (each.request for each in things if each.request)


def changed_panels(
    panels: Iterable[Panel], change: Callable[[Panel], Iterable[Panel]]
) -> tuple[Panel, ...]:
    """The same arrangement, with each panel replaced by those that `change` gives for it."""
    changed: list[Panel] = []
    for panel in panels:
        if isinstance(panel, Columns):
            left, right = changed_panels(panel.left, change), changed_panels(panel.right, change)
            changed += [Columns(left, right, panel.share)] if left and right else left + right
        else:
            changed += change(panel)
    return tuple(changed)


def without_lists(panels: Iterable[Panel]) -> tuple[Panel, ...]:
    """These panels without any list, for those who are not the host."""
    return changed_panels(panels, lambda each: () if isinstance(each, ListPanel) else (each,))


def notice_view(words: Words, about: Words) -> Panels:
    """A screen that has only something to say."""
    headline = Headline(words, about)
    return Panels((headline,), headline=headline, faces_host=True, has_top_line=False)
