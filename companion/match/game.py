"""All that the menu and the command line know of a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from companion.match.clock import ClockReading
from companion.match.lobby import Entrants
from companion.match.players import Roster
from companion.match.progress import Progress, Rulebook
from companion.match.referee import RaceBanner
from companion.match.replay import LoadedGame
from companion.match.scene import Desk, MenuEntry, Scene, Stage
from companion.match.snapshot import View
from companion.settings.sections import Option, Settings


@dataclass(frozen=True)
class Game:
    rulebook: Rulebook[Any]
    title: str
    about: str
    player_counts: range
    open: Callable[[Stage, Entrants], Scene]
    resume: Callable[[Stage, LoadedGame], Scene]
    picture: Callable[[Progress[Any], ClockReading, RaceBanner | None], View]
    """How it looks in a replay."""
    section: str
    settings: type[Struct]
    options: tuple[Option, ...] = ()
    variants: Callable[[Settings], list[MenuEntry]] | None = None
    """If it has any, the menu offers these in place of `open`."""
    tools: tuple[MenuEntry, ...] = ()
    """What it adds to the set-up menu."""
    bots: tuple[str, ...] = ()
    simulate: Callable[[Desk, Roster], Progress[Any]] | None = None
    """Plays one game among bots, in virtual time."""
    check: Callable[[Settings], object] = lambda _: None
    """Raises `BadInput` if a file that its settings name is bad."""

    @property
    def name(self) -> str:
        return self.rulebook.name
