"""The one list: its cursor and its commands, by buttons, keys, touch and phone."""

from collections.abc import Callable, Sequence

from companion.inputs.presses import Button
from companion.panels.inputs import ListPanel, Row
from companion.panels.views import Viewer
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.events import Cue
from companion.text.messages import Words, say

_ROWS_FOR_A_PHONE, _ROWS_FOR_THE_WINDOW = 100, 12
"""To either side of the cursor."""
_ROWS_AT_AN_END = 2


def scrolled(place: int, step: int, count: int) -> int:
    """The row to keep in sight, from 0, after one step of scrolling.

    The rows in sight lie about that one. So from an end of the list, it leaps.
    """
    middle = min(max(place, _ROWS_AT_AN_END), count - 1 - _ROWS_AT_AN_END)
    return min(count - 1, max(0, (max if step > 0 else min)(place, middle) + step))


class RowList:
    """Gray and brown move the cursor, and host A chooses. Red and yellow change a row's value."""

    def __init__(
        self,
        rows: Callable[[], Sequence[Row]],
        announce: Callable[[Cue], None],
        choose: Callable[[Order], None],
        change: Callable[[Order, int], None] | None = None,
    ) -> None:
        """Both act on the row under the cursor. `change` gets how many steps its value goes."""
        self._cursor = 0
        self._rows, self._announce = rows, announce
        self._choose, self._change = choose, change

    @property
    def cursor(self) -> int:
        return min(self._cursor, len(self._rows()) - 1)

    @cursor.setter
    def cursor(self, place: int) -> None:
        self._cursor = place

    def claim_commands(self) -> list[Command]:
        """For a seat that has no colours: a tap of claim moves on, and a hold chooses."""
        return [
            Command("move", say("Next"), tapping(Button.CLAIM), 1),
            Command("choose", say("Choose"), holding(Button.CLAIM)),
        ]

    def table_commands(self, choosing: Words = "") -> list[Command]:
        rows, near = self._rows(), self._near(_ROWS_FOR_A_PHONE)
        commands = [
            Command("move", "", pressing(Button.GRAY), -1, say("Move"), in_menu=False),
            Command("move", "", pressing(Button.BROWN), 1, say("Move"), in_menu=False),
            Command(
                "choose", "", pressing(Button.A), hint=choosing or say("Choose"), in_menu=False
            ),
            Command("row", "", choices=tuple(near), argument=near.start),
            Command("scroll", "", choices=(-1, 1), argument=1),
        ]
        if self._change:
            steps = tuple((row, way) for row in near if rows[row].value for way in (-1, 1))
            values = tuple((row, n) for row in near for n in range(len(rows[row].choices)))
            commands += [
                Command("change", say("Less"), pressing(Button.RED), -1, say("Change")),
                Command("change", say("More"), pressing(Button.YELLOW), 1, say("Change")),
                *(
                    Command(id_, "", argument=c[0], choices=c)
                    for id_, c in (("step", steps), ("set", values))
                    if c
                ),
            ]
        for label, place in (say("Page up"), near.start - 1), (say("Page down"), near.stop):
            if 0 <= place < len(rows):
                commands.append(Command("leap", label, argument=place, in_menu=False))
        return commands

    def obey(self, order: Order) -> bool:
        """Returns whether the order was one of its own."""
        match order.id:
            case "move" | "leap":
                start = self.cursor if order.id == "move" else 0
                self.cursor = (start + order.argument) % len(self._rows())
                self._announce(Cue("move"))
            case "scroll":
                self.cursor = scrolled(self.cursor, order.argument, len(self._rows()))
            case "row" | "choose":
                self.cursor = self.place_for(order)
                self._choose(order)
            case "change" if self._change:
                self._change(order, order.argument)
            case "step" | "set" if self._change:
                self.cursor, number = order.argument
                chosen = self._rows()[self.cursor].chosen if order.id == "set" else 0
                self._change(order, number - chosen)
            case _:
                return False
        return True

    def place_for(self, order: Order) -> int:
        """The row that this order would choose."""
        return int(order.argument) if order.id == "row" else self.cursor

    def panel(self, viewer: Viewer, note: Words = "") -> ListPanel:
        rows = self._rows()
        near = self._near(_ROWS_FOR_A_PHONE if viewer == "host" else _ROWS_FOR_THE_WINDOW)
        return ListPanel(
            tuple(rows[near.start : near.stop]), self.cursor, near.start, len(rows), note
        )

    def _near(self, reach: int) -> range:
        cursor = self.cursor
        return range(max(0, cursor - reach), min(len(self._rows()), cursor + reach + 1))
