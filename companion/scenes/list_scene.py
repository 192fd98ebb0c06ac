"""A scene that is a list to choose from, such as a menu."""

import string
from abc import abstractmethod
from collections.abc import Sequence
from types import MappingProxyType

from companion.inputs.presses import Button, Horizon, Press
from companion.panels.inputs import Row
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.events import Cue
from companion.scenes.lists import RowList
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Opening, Scene
from companion.scenes.seat_menu import OPEN_HOLD_MS
from companion.scenes.services import Table
from companion.text.messages import say

_LETTERS_TYPE = MappingProxyType(dict.fromkeys(string.ascii_lowercase))


class ListScene(Scene):
    """A scene that is one list. A subclass gives the rows and the view, and acts on the choice."""

    is_leisurely = learns_buttons = True
    has_seat_menus = False
    has_values = False
    """Whether red and yellow call `change`."""

    def __init__(self, table: Table, cursor: int = 0) -> None:
        super().__init__(table)
        change = self.change if self.has_values else None
        self.list = RowList(self.rows, table.announce, self.choose, change)
        self.list.cursor = cursor
        if self.is_searched:
            self.keys = _LETTERS_TYPE

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    @abstractmethod
    def choose(self, order: Order) -> None:
        """Acts on the row under the cursor."""

    def change(self, order: Order, steps: int) -> None:
        """Moves the value of the row under the cursor by so many steps."""

    @property
    def is_the_hosts_turn(self) -> bool:
        return True

    @property
    def takes_letters(self) -> bool:
        return bool(self.list.search) or self.is_naming

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            if press.control.button is Button.CLAIM:
                self.readers.clear()  # Several hands on their buttons at once make one choice.
            super().press((press,), horizon)

    def seat_commands(self, seat: int) -> Sequence[Command]:
        if not self.table.seating.can_move_by_colours(seat):
            return self.list.claim_commands()
        choose = Command("choose", say("Choose"), tapping(Button.CLAIM))
        assume = Command("assume", "", holding(Button.CLAIM, hold_ms=OPEN_HOLD_MS))
        return [choose] if self.has_seat_menus else [choose, assume]

    def table_commands(self) -> Sequence[Command]:
        ways_back = [Command("back", say("Back"), pressing(Button.B, Button.ESCAPE))]
        if self.list.search:
            ways_back = [
                Command("erase", say("Delete a letter"), pressing(Button.B), 1),
                Command("erase", say("Clear"), pressing(Button.ESCAPE), len(self.list.search)),
            ]
        return [*self.list.table_commands(), *ways_back]

    def type_text(self, text: str) -> None:
        self.list.look_for(self.list.search + text)

    def on_erase(self, order: Order) -> None:
        self.list.look_for(self.list.search[: -order.argument])

    def open(self, entry: MenuEntry, way_back: Opening | None = None) -> None:
        """Leaving what the entry opens leads to `way_back`."""
        self.table.announce(Cue("back" if entry.art == "back" else "choose"))
        if scene := entry.open(self.table):
            self.table.go(scene, way_back)

    def obey(self, order: Order) -> None:
        if not self.list.obey(order):
            super().obey(order)

    def on_back(self, order: Order) -> None:
        self.table.announce(Cue("back"))
        self.table.leave()

    def on_assume(self, order: Order) -> None:
        """Takes a long hold to mean that its device has no colours, and perhaps only claims.

        If the device is known to have colours, the hold chooses the row as a tap would.
        """
        seating = self.table.seating
        if order.press and seating.assume_no_colours(order.press.where.source):
            seating.assume_claims_alone(order.press.where.source)
            self.table.announce(Cue("sparkle"))
        else:
            self.choose(order)
