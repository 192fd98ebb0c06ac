"""The list that starts a plain timer."""

from collections.abc import Callable

from msgspec.structs import replace

from companion.api import (
    Button,
    Command,
    Headline,
    ListScene,
    Order,
    Panels,
    Request,
    Row,
    Scene,
    Table,
    Tile,
    TilesPanel,
    Viewer,
    pressing,
    say,
)
from companion.games.shelf.words import length_in_words

_COLOURS = {30: "red", 60: "orange", 120: "yellow", 180: "green", 300: "blue", 600: "purple"}
_SECONDS = tuple(_COLOURS)
_USUAL_SECONDS = 120


class PlainTimers(ListScene):
    """Common lengths, as hourglasses from small to large. Choosing one starts it."""

    def __init__(self, table: Table, start: Callable[[int], Scene]) -> None:
        super().__init__(table, _SECONDS.index(_USUAL_SECONDS))
        self._start = start

    def rows(self) -> list[Row]:
        return [Row(length_in_words(each)) for each in _SECONDS]

    def table_commands(self) -> list[Command]:
        """They stand side by side, so left and right move too."""
        return [
            Command("move", "", pressing(Button.RED), -1, say("Move")),
            Command("move", "", pressing(Button.YELLOW), 1, say("Move")),
            *(
                replace(each, hint="") if each.id == "move" else each
                for each in super().table_commands()
            ),
        ]

    def view(self, viewer: Viewer) -> Panels:
        tiles = tuple(
            Tile(
                length_in_words(length),
                request=Request("row", 0, number),
                colour=colour,
                sand=0.55 + 0.09 * number,
                is_dim=number != self.list.cursor and viewer == "table",
            )
            for number, (length, colour) in enumerate(_COLOURS.items())
        )
        headline = Headline(
            say("How long?"), say("For any other length, see “Sand timer” under “More games”.")
        )
        return Panels((TilesPanel(tiles),), headline=headline, faces_host=True)

    def choose(self, order: Order) -> None:
        self.table.go(self._start(_SECONDS[self.list.cursor]))
