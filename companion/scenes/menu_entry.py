"""The rows that games and applications add to the menus."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct

from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import Words


@dataclass(frozen=True)
class MenuEntry:
    """A row of a menu, and the scene that it opens."""

    art: str
    title: Words
    about: Words
    open: Callable[[Table], Scene | None]
    """It returns None if it has done something else, such as quit."""
    asks_first: bool = False
    """Whether a phone asks "Are you sure?" before it chooses this."""
    package: str | None = None
    """The one that has its drawing, for a game that may not be installed."""
    found_by: tuple[Words, ...] = ()
    """Further words by which a search finds it."""


class MenuTools(Struct, frozen=True):
    """Rows for the menus that are neither games nor the menu's own, such as the booth."""

    games: Sequence[MenuEntry] = ()
    settings: Sequence[MenuEntry] = ()
    commands: Mapping[str, tuple[str, Callable[[Table], Scene]]] = {}
    """Each `dibs NAME` that it adds, with its line of help and the scene that it opens."""
    files: Mapping[str, Callable[[bytes, bytes], bytes]] = {}
    """Each file that it keeps beside the records, and how a restore joins ours and theirs.

    That raises `ValueError` if either is damaged.
    """
