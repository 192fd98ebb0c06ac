"""The one list: its cursor and its commands, by buttons, keys, touch and phone."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache

from companion.inputs.presses import Button
from companion.panels.inputs import ListPanel, Row
from companion.panels.views import Viewer
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.events import Cue
from companion.text.messages import Words, say

_ROWS_FOR_A_PHONE, _ROWS_FOR_THE_WINDOW = 50, 12
"""To either side of the cursor."""
_ROWS_AT_AN_END = 2
_MOST_LETTERS = 60
_NOTHING_FOUND = Row(say("Nothing found"))


def scrolled(place: int, step: int, count: int) -> int:
    """The row to keep in sight, from 0, after one step of scrolling.

    The rows in sight lie about that one. So from an end of the list, it leaps.
    """
    middle = min(max(place, _ROWS_AT_AN_END), count - 1 - _ROWS_AT_AN_END)
    start = max(place, middle) if step > 0 else min(place, middle)
    return min(count - 1, max(0, start + step))


class RowList:
    """Rows with a cursor and a search.

    Gray and brown move the cursor, and host A chooses. Red and yellow change a row's value.
    """

    def __init__(
        self,
        rows: Callable[[], Sequence[Row]],
        announce: Callable[[Cue], None],
        choose: Callable[[Order], None],
        change: Callable[[Order, int], None] | None = None,
    ) -> None:
        """`choose` and `change` act on the cursor's row. `change` gets how many steps it goes."""
        self.search = ""
        """What has been typed. Only the rows that match it are listed."""
        self.most_listed: int | None = None
        """Further rows are found only by a search."""
        self.find = found_rows
        """Gives the places of the rows that match a search, the best first."""
        self._cursor = 0
        self._all, self._announce = rows, announce
        self._choose, self._change = choose, change

    @property
    def cursor(self) -> int:
        """Its place among all the rows, listed or not."""
        places = self._places()
        return places[self._line] if places else 0

    @cursor.setter
    def cursor(self, place: int) -> None:
        self.search, self._cursor = "", place

    def look_for(self, text: str) -> None:
        """When the search is over, the cursor stays on its row."""
        self._cursor = 0 if text else self.cursor
        self.search = text[:_MOST_LETTERS]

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
            ]
            for id_, choices in ("step", steps), ("set", values):
                if choices:
                    commands.append(Command(id_, "", argument=choices[0], choices=choices))
        for label, place in (say("Page up"), near.start - 1), (say("Page down"), near.stop):
            if 0 <= place < len(rows):
                commands.append(Command("leap", label, argument=place, in_menu=False))
        return commands

    def obey(self, order: Order) -> bool:
        """Returns whether the order was one of its own."""
        match order.id:
            case "move" | "leap":
                start = self._line if order.id == "move" else 0
                self._cursor = (start + order.argument) % len(self._rows())
                self._announce(Cue("move"))
            case "scroll":
                self._cursor = scrolled(self._line, order.argument, len(self._rows()))
            case "row" | "choose" if not self._places():
                self.look_for("")
            case "row" | "choose":
                self._cursor = order.argument if order.id == "row" else self._line
                self._choose(order)
            case "change" if self._change and self._places():
                self._change(order, order.argument)
            case "step" | "set" if self._change:
                self._cursor, number = order.argument
                chosen = self._rows()[self._line].chosen if order.id == "set" else 0
                self._change(order, number - chosen)
            case _:
                return order.id == "change"
        return True

    def place_for(self, order: Order) -> int:
        """The row that this order names, or else the cursor's.

        A phone's order comes here before it is checked, so its argument may be anything.
        """
        places, line = self._places(), order.argument
        is_listed = order.id == "row" and isinstance(line, int) and 0 <= line < len(places)
        return places[line] if is_listed else self.cursor

    def panel(self, viewer: Viewer, note: Words = "") -> ListPanel:
        rows = self._rows()
        near = self._near(_ROWS_FOR_A_PHONE if viewer == "host" else _ROWS_FOR_THE_WINDOW)
        note = say("Search: {text}", text=self.search) if self.search else note
        return ListPanel(
            tuple(rows[near.start : near.stop]), self._line, near.start, len(rows), note
        )

    @property
    def _line(self) -> int:
        """The cursor's place among the rows that are listed."""
        return max(0, min(self._cursor, len(self._places()) - 1))

    def _places(self) -> Sequence[int]:
        rows = self._all()
        if self.search:
            return self.find(self.search, rows)
        return range(len(rows))[: self.most_listed]

    def _rows(self) -> Sequence[Row]:
        rows = self._all()
        if not self.search:
            return rows if self.most_listed is None else rows[: self.most_listed]
        return [rows[place] for place in self._places()] or [_NOTHING_FOUND]

    def _near(self, reach: int) -> range:
        cursor = self._line
        return range(max(0, cursor - reach), min(len(self._rows()), cursor + reach + 1))


def found_rows(text: str, rows: Sequence[Row]) -> list[int]:
    """First the rows whose title is so or begins so, then any word of it, and last other words."""
    wanted, ranked = _letters(text), []
    for place, row in enumerate(rows):
        title = _letters(str(row.title))
        words = [*map(_letters, str(row.title).split())]
        matches = (
            title == wanted,
            title.startswith(wanted),
            any("".join(words[n:]).startswith(wanted) for n in range(len(words))),
            wanted in title + _letters(str(row.about)),
            any(wanted in _letters(str(each)) for each in (*row.choices, *row.found_by)),
        )
        if any(matches):
            ranked.append((matches.index(True), place))
    return [place for _, place in sorted(ranked)]


@lru_cache(maxsize=4096)
def _letters(text: str) -> str:
    """Without spaces, case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text))).casefold()
