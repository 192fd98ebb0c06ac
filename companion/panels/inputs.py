"""The panels that are worked: a list, a sheet and an entry.

Each names the commands that it gives, so a phone that shows it needs no buttons for those.
"""

from typing import ClassVar

from msgspec import Struct

from companion.inputs.presses import Button, Request
from companion.panels.players import PlayerLine
from companion.text.messages import Words

KEYPAD = (*"789456123", "-", "0", "delete", "+", "next", "close")

Cell = tuple[int, int]
"""A row of a sheet, from 1, and a seat."""


class Row(Struct, frozen=True, omit_defaults=True):
    """A row of a list. It acts, or else holds one of its `choices`, or a `value` that steps."""

    title: Words
    about: Words = ""
    art: str = ""
    choices: tuple[Words, ...] = ()
    chosen: int = 0
    value: Words = ""
    takes_typing: bool = False
    asks_first: bool = False
    """Whether a phone asks before it chooses this."""
    group: Words = ""
    """What it belongs to, such as one timer."""
    package: str | None = None
    """Where its art is, if that is a game's. So a window can list games without loading them."""
    found_by: tuple[Words, ...] = ()
    """Further words by which a search finds it."""


class ListPanel(Struct, frozen=True, tag="list", omit_defaults=True):
    """Rows to choose from. Of a long list, it has only those about the cursor."""

    commands: ClassVar[tuple[str, ...]] = "move", "choose", "change"

    rows: tuple[Row, ...]
    cursor: int
    first: int
    """The place of its first row in the whole list, as `cursor` is."""
    count: int
    note: Words = ""

    @property
    def chosen(self) -> Row:
        return self.rows[self.cursor - self.first]


class SheetPanel(Struct, frozen=True, tag="sheet", omit_defaults=True):
    """A score sheet: a column for each player, and a row for each round or category."""

    commands: ClassVar[tuple[str, ...]] = "add", "negate", "clear", "next_row", "keypad"

    columns: tuple[PlayerLine, ...]
    rows: tuple[tuple[int | None, ...], ...]
    categories: tuple[str, ...] = ()
    """Without them, its rows are rounds."""
    writable: tuple[int, ...] = ()
    """The seats whose columns this viewer may fill in."""
    cursors: tuple[Cell, ...] = ()
    """Where each seat's buttons write."""
    typing: Cell | None = None
    typed: str = ""
    is_slip: bool = False
    """Whether what has been typed is no score."""
    in_sight: int = 1
    has_keypad: bool = False
    free_seat: int | None = None
    """One at which a latecomer can join."""


class Key(Struct, frozen=True):
    """One of a seat's buttons, drawn with what it does."""

    button: Button
    words: Words
    request: Request


class Entry(Struct, frozen=True, omit_defaults=True):
    """A number or a text to give. What a phone types goes with its `request`."""

    label: Words
    request: Request | None = None
    """With None, there is nothing to give yet."""
    value: str = ""
    is_text: bool = False
    player: PlayerLine | None = None
    """Whose it is. A touch on its value asks for that line's request."""
    keys: tuple[Key, ...] = ()
    is_typing: bool = False
    is_locked: bool = False
    saves_itself: bool = False
    """Whether a phone sends a number once typing rests. Set it if another can take its place."""


class EntryPanel(Struct, frozen=True, tag="entry", omit_defaults=True):
    """Several entries. The window gives each a mat, with the buttons that change it."""

    commands: ClassVar[tuple[str, ...]] = "add", "clear", "lock"

    entries: tuple[Entry, ...]
    title: Words = ""
