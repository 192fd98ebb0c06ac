"""The sheet of every round's sums, on which any cell can be changed."""

from functools import partial

from companion.api import (
    AMOUNTS,
    KEYPAD,
    Button,
    Cell,
    Command,
    Headline,
    Match,
    NumberEntry,
    Order,
    Panels,
    PlayerLine,
    SheetPanel,
    Viewer,
    plus_text,
    pressing,
    say,
    signed,
    sum_between,
    tapping,
)
from companion.games.flip_six_scores import rules as do
from companion.games.flip_six_scores.rules import ScorePad

_WAYS = {Button.GRAY: (-1, 0), Button.BROWN: (1, 0), Button.RED: (0, -1), Button.YELLOW: (0, 1)}


class SumsSheet:
    """Changes the sums of rounds that are scored.

    A typed sum is only entered once it is whole, as half of it might be one that no deck can make.
    """

    def __init__(self, match: Match[ScorePad]) -> None:
        self.is_open = self._has_keypad = False
        self._match = match
        self._typed: int | None = None
        value_of = sum_between(*do.SUM_RANGE, do.NO_SUCH_SUM)
        self.entry = NumberEntry[Cell](
            (1, 1), lambda _: self._typed, self._hold, value_of, partial(match.refuse, 0)
        )

    def ways_in(self) -> list[Command]:
        """The commands that open it."""
        if not self._cells or self._match.state.is_correcting:
            return []
        gesture = pressing(Button.GRAY)
        opening = Command("open_sums", say("Change an earlier sum"), hint="")
        return [
            opening,
            Command("open_sums", "", gesture),
            Command("cell", "", choices=self._cells),
        ]

    def commands(self, seat: int) -> list[Command]:
        cells = tuple(cell for cell in self._cells if seat in (0, cell[1]))
        typing = Command("type_score", "", choices=cells, numbers=do.SUM_RANGE)
        if seat:
            adding = (Command("add", plus_text(n), pressing(b), n) for b, n in AMOUNTS.items())
            return [*adding, typing]
        return [
            Command("next_sum", say("Next"), tapping(Button.A))
            if self.entry.text
            else Command("close_sums", say("Done"), tapping(Button.A)),
            Command("cancel_sum", "", pressing(Button.ESCAPE)),
            Command("row_before", "", tapping(Button.B), hint=say("The round before")),
            *(Command("point_at", "", pressing(b), b.value, in_menu=False) for b in _WAYS),
            Command("cell", "", choices=cells),
            Command("keypad", "", choices=KEYPAD),
            typing,
        ]

    def view(self, viewer: Viewer) -> Panels:
        pad, (row, _) = self._match.state, self.entry.place
        totals, is_shared = pad.sheet.totals(), viewer == "table"
        sheet = SheetPanel(
            tuple(
                PlayerLine(seat, name, signed(totals[seat])) for seat, name in pad.players.items()
            ),
            tuple(tuple(map(each.sums.get, pad.players)) for each in pad.results),
            writable=tuple(seat for seat in pad.players if viewer in (seat, "host")),
            cursors=tuple((row, seat) for seat in pad.players if is_shared),
            typing=self.entry.place if is_shared else None,
            typed=self.entry.text if is_shared else "",
            is_slip=is_shared and self.entry.is_slip,
            in_sight=row,
            has_keypad=is_shared and self._has_keypad,
        )
        headline = Headline(say("Change any sum"), say("These are before any doubling"))
        return Panels((sheet,), headline.words, headline=headline, faces_host=True, is_whole=True)

    def on_open_sums(self, order: Order) -> None:
        self._go_to(next(cell for cell in self._cells if cell[0] == self._cells[-1][0]))

    def on_cell(self, order: Order) -> None:
        self._go_to(order.argument)
        self._has_keypad = True

    def on_close_sums(self, order: Order) -> None:
        self.entry.end(order, self._close)

    def on_next_sum(self, order: Order) -> None:
        self.entry.end(order, partial(self._step, 0, 1))

    def on_cancel_sum(self, order: Order) -> None:
        """Closes it, and drops what has been typed."""
        self._typed = None
        self._close()

    def on_point_at(self, order: Order) -> None:
        self._step(*_WAYS[order.argument])

    def on_row_before(self, order: Order) -> None:
        if self.entry.text:
            self.entry.delete()
        else:
            self._step(-1, 0)

    def on_keypad(self, order: Order) -> None:
        if order.argument in ("next", "close"):
            self.entry.end(order, self._close)
        else:
            self.entry.press_key(order.argument)

    def on_add(self, order: Order) -> None:
        row = self.entry.place[0]
        total = self._match.state.results[row - 1].sums.get(order.seat, 0) + order.argument
        self._match.act(do.Amend(0, row, order.seat, total))

    def on_type_score(self, order: Order) -> None:
        row, seat = order.argument
        self._match.act(do.Amend(0, row, seat, order.number))

    @property
    def _cells(self) -> tuple[Cell, ...]:
        rounds = enumerate(self._match.state.results, start=1)
        return tuple((row, seat) for row, each in rounds for seat in sorted(each.sums))

    def _hold(self, cell: Cell, total: int | None, is_more: bool) -> None:
        self._typed = total

    def _step(self, down: int, across: int) -> None:
        pad, (row, seat) = self._match.state, self.entry.place
        row = (row - 1 + down) % len(pad.results) + 1
        seats = sorted(pad.results[row - 1].sums)
        place = seats.index(seat) if seat in seats else 0
        self._go_to((row, seats[(place + across) % len(seats)]))

    def _go_to(self, cell: Cell) -> None:
        self._save()
        self.entry.move_to(cell)
        self.is_open = True

    def _close(self) -> None:
        self.is_open = not self._save()
        self._has_keypad &= self.is_open
        self.entry.forget()

    def _save(self) -> bool:
        """Enters what was typed. Returns False if that is refused."""
        total = self._typed
        self._typed = None
        return total is None or self._match.act(do.Amend(0, *self.entry.place, total))
