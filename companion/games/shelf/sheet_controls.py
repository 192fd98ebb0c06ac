"""Works a shelf game's score sheet. Each seat fills in its own column, or one person types all."""

from functools import lru_cache, partial
from itertools import product

from msgspec.structs import replace

from companion.api import (
    ALL_SEATS,
    AMOUNTS,
    COLOUR_BUTTONS,
    KEYPAD,
    Button,
    Cell,
    Command,
    Control,
    Cue,
    Match,
    NumberEntry,
    Order,
    ScoreSheet,
    SheetPanel,
    Viewer,
    holding,
    plus_text,
    pressing,
    say,
    scrolled,
    seconds,
    sum_between,
    tapping,
)
from companion.games.shelf import actions as do
from companion.games.shelf.file import MOST_SCORE
from companion.games.shelf.pages import sheet_panel
from companion.games.shelf.state import Position, State

GRAY, BROWN, RED, YELLOW = COLOUR_BUTTONS
_WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)
_SCORES = -MOST_SCORE, MOST_SCORE
_ONE_ENTRY_NS = seconds(1.5)
"""A seat's presses that follow each other so soon make one number, and are undone as one."""


class SheetControls:
    """Keeps each seat's cursor, and the one that typing and touch share."""

    def __init__(self, match: Match[State]) -> None:
        self._match = match
        value_of = sum_between(*_SCORES, say("Not kept. A score has six digits at most"))
        refuse = partial(match.refuse, 0)
        self.entry = NumberEntry[Cell]((1, 0), self._read, self._write, value_of, refuse)
        self._is_typing = False
        """Whether the keyboard or a touch has been used. Until then, its cursor is not shown."""
        self._is_under_way = False
        """Whether that cursor has been used in this round, and has not passed the last cell."""
        self._has_gone_round = False
        """Whether it has passed the last cell, and has not been put anywhere since."""
        self._rows: dict[int, int] = {}
        self._in_sight: int | None = None
        self._has_keypad = False
        self._added_ns: dict[Cell, int] = {}
        """When a seat's buttons last changed each cell."""
        self._round = -1
        self._gap_found_in: ScoreSheet | None = None
        if self._now.sheet:
            self._follow_the_round()
            self._go_on_from_the_record()

    def seat_commands(self, seat: int) -> list[Command]:
        if seat not in self._now.players:
            is_free = seat not in self._now.everyone
            return [Command("join", say("Join"), tapping(Button.CLAIM))] if is_free else []
        commands = [
            *(
                Command("add", plus_text(amount), tapping(button), amount, hint="")
                for button, amount in AMOUNTS.items()
            ),
            Command("add", plus_text(100), holding(RED), 100, hint=""),
            Command("negate", say("Change the sign"), holding(YELLOW), hint=""),
            Command("clear", say("Clear"), holding(GRAY), hint=""),
            Command("next_row", say("The row above"), holding(BROWN), -1, hint=""),
        ]
        cells = _cells(self._now.rows, (seat,))
        typing = Command("type_score", "", argument=cells[0], choices=cells, numbers=_SCORES)
        return [*self._by_buttons(seat, commands), typing]

    def _by_buttons(self, seat: int, commands: list[Command]) -> list[Command]:
        is_wired = self._match.has_input(Control(seat, Button.CLAIM))
        if self._match.has(seat, GRAY) or not is_wired:
            hint = None if is_wired else ""
            onward = Command("next_row", say("Next row"), pressing(Button.CLAIM), 1, hint)
            return [*commands, onward]
        return [
            Command("add", plus_text(1), tapping(Button.CLAIM), 1),
            Command("next_row", say("Next row"), holding(Button.CLAIM), 1),
            *(replace(command, hint=None) for command in commands[1:]),
        ]

    def quick_commands(self, seat: int) -> list[Command]:
        """While timers run or turns are taken, the buttons that are left add and take a point."""
        now = self._now
        if seat not in now.players or now.file.categories:
            return []
        used, commands = now.file.buttons_of(seat), []
        for button, label, amount in (YELLOW, say("A point"), 1), (RED, say("A point less"), -1):
            gesture = None if button.value in used else pressing(button)
            commands.append(Command("point", label, gesture, amount, in_menu=False))
        return commands

    def table_commands(self) -> list[Command]:
        now = self._now
        cells = _cells(now.rows, tuple(now.players))
        commands = [
            *(
                Command("point_at", "", pressing(button), way, in_menu=False)
                for way, button in enumerate(COLOUR_BUTTONS)
            ),
            Command("keypad", "", pressing(Button.TAB), "next", in_menu=False),
            Command("cell", "", argument=cells[0], choices=cells),
            Command("type_score", "", argument=cells[0], choices=cells, numbers=_SCORES),
            Command("scroll", "", argument=1, choices=(-1, 1)),
            *(Command("keypad", "", argument=key) for key in KEYPAD),
        ]
        if self._has_keypad:
            commands.append(Command("keypad", "", pressing(Button.ESCAPE), "close", in_menu=False))
        if self.entry.text:
            commands.append(Command("keypad", say("Next cell"), tapping(Button.A), "next"))
            commands.append(Command("keypad", say("Delete"), tapping(Button.B), "delete"))
        return commands

    def panel(self, viewer: Viewer) -> SheetPanel:
        now = self._now
        cursors = tuple((self._row_of(seat), seat) for seat in now.players)
        free = (seat for seat in ALL_SEATS if seat not in now.everyone)
        has_room = now.has_room and now.break_ends_ms is None
        return replace(
            sheet_panel(now),
            writable=tuple(seat for seat in now.players if viewer in (seat, "host")),
            cursors=cursors,
            typing=self.entry.place if self._shows_the_cursor else None,
            typed=self.entry.text,
            is_slip=self.entry.is_slip,
            in_sight=self._row_in_sight,
            has_keypad=self._has_keypad,
            free_seat=next(free, None) if has_room and self._match.takes_latecomers else None,
        )

    def skips_a_cell(self, order: Order) -> bool:
        """Whether it is Enter on its way through the cells, which then is not host A."""
        if not order.is_by_enter:
            return False
        now, (row, _) = self._now, self._typing_cell
        has_gaps = any(now.score(row, seat) is None for seat in now.players)
        is_typed_in = self._is_typing or not (now.sheet and now.sheet.cells)
        return self._is_under_way or (has_gaps and is_typed_in and not self._has_gone_round)

    def on_join(self, order: Order) -> None:
        self._match.act(do.Join(0, order.seat, self._match.name_for(order.seat)))

    def on_add(self, order: Order) -> None:
        cell = self._row_of(order.seat), order.seat
        is_more = cell in self._added_ns and order.host_ns - self._added_ns[cell] < _ONE_ENTRY_NS
        self._set(order.seat, self._own_score(order.seat) + order.argument, is_more=is_more)
        self._added_ns[cell] = order.host_ns

    def on_point(self, order: Order) -> None:
        self._rows.pop(order.seat, None)
        self._set(order.seat, self._own_score(order.seat) + order.argument)

    def on_type_score(self, order: Order) -> None:
        if self.entry.place == order.argument:
            self.forget_typing()
        self._write(order.argument, order.number, is_more=False)

    def on_negate(self, order: Order) -> None:
        self._set(order.seat, -self._own_score(order.seat))

    def on_clear(self, order: Order) -> None:
        self._set(order.seat, None)

    def on_next_row(self, order: Order) -> None:
        row = (self._row_of(order.seat) + order.argument - 1) % self._now.rows + 1
        if self._now.rows == 1:
            self._match.refuse(order.seat, say("There is one row so far"))
            return
        self._rows[order.seat] = self._in_sight = row
        self._match.announce(Cue("choose"))

    def on_point_at(self, order: Order) -> None:
        """The arrow keys move the cursor for typing."""
        seats, (row, seat) = list(self._now.players), self._typing_cell
        down, across = _WAYS[order.argument] if self._is_typing else (0, 0)
        row = (row + down - 1) % self._now.rows + 1
        self._type_at(row, seats[(seats.index(seat) + across) % len(seats)])

    def on_cell(self, order: Order) -> None:
        self._type_at(*order.argument)
        self._has_keypad = True

    def on_scroll(self, order: Order) -> None:
        self._in_sight = scrolled(self._row_in_sight - 1, order.argument, self._now.rows) + 1

    def on_keypad(self, order: Order) -> None:
        cell = self._begin_typing()
        if order.argument == "close":
            self._has_keypad = False
            self.entry.move_to(cell)
        elif order.argument == "next":
            self.entry.end(order, self.go_on)
        elif order.argument != "delete" or self.entry.text or not self._has_gone_round:
            self.entry.press_key(order.argument)

    def type_text(self, text: str) -> None:
        if text.strip():
            self._begin_typing()
            self.entry.type(text)
            self._has_gone_round &= not any(map(str.isdigit, self.entry.text))

    def is_past_the_end(self, text: str) -> bool:
        """Whether this begins a number after the last cell. It must not replace the first."""
        self._follow_the_round()
        is_begun = any(map(str.isdigit, self.entry.text))
        return self._has_gone_round and not is_begun and any(map(str.isdigit, text))

    def return_to(self, row: int, seat: int) -> None:
        """Its score has been undone, so that is where the next is typed."""
        if self._is_typing and seat in self._now.players:
            self._type_at(row, seat)

    def forget_typing(self) -> None:
        self.entry.forget()
        self._added_ns.clear()

    @property
    def _now(self) -> Position:
        return self._match.state.now

    @property
    def _shows_the_cursor(self) -> bool:
        return self._is_typing and not self._has_gone_round

    @property
    def _home_row(self) -> int:
        return 1 if self._now.file.categories else self._now.rows

    @property
    def _row_in_sight(self) -> int:
        return min(self._now.rows, self._in_sight or self._home_row)

    @property
    def _typing_cell(self) -> Cell:
        self._follow_the_round()
        return self.entry.place

    def _begin_typing(self) -> Cell:
        cell = self._typing_cell
        self._is_typing = self._is_under_way = True
        self._in_sight = cell[0]
        return cell

    def _follow_the_round(self) -> None:
        """In a new round, or a resumed game, every cursor goes to its row."""
        is_new = self._round != self._now.round or self.entry.place[1] not in self._now.players
        if is_new:
            self._round = self._now.round
            self._in_sight = None
            self._is_under_way = False
            self.forget_typing()
            self._rows.clear()
        if is_new or (not self._is_typing and self._gap_found_in is not self._now.sheet):
            self._find_a_gap()

    def _find_a_gap(self, after: tuple[int, ...] = ()) -> None:
        """Typing begins at the first empty cell, and so replaces no score unasked."""
        now = self._now
        cells = [*product(range(self._home_row, now.rows + 1), sorted(now.players))]
        gap = next((cell for cell in cells if cell > after and now.score(*cell) is None), None)
        self.entry.place, self._has_gone_round = gap or cells[0], gap is None
        self._gap_found_in = now.sheet

    def _go_on_from_the_record(self) -> None:
        """A resumed sheet shows its cursor after the last score, past any 0 that was left out."""
        for part, _, _, place in self._match.state.earlier[-1:]:
            if part == "scores" and place[0] >= self._home_row:
                self._find_a_gap(after=place)
                self._is_typing = True

    def _row_of(self, seat: int) -> int:
        self._follow_the_round()
        return self._rows.get(seat, self._home_row)

    def _own_score(self, seat: int) -> int:
        return self._now.score(self._row_of(seat), seat) or 0

    def _set(self, seat: int, score: int | None, *, is_more: bool = False) -> None:
        self._in_sight = row = self._row_of(seat)
        self._added_ns.pop((row, seat), None)
        if self.entry.place == (row, seat):
            self.entry.forget()
        self._write((row, seat), score, is_more)

    def go_on(self) -> None:
        (row, seat), seats = self._typing_cell, list(self._now.players)
        if seat != seats[-1]:
            self._type_at(row, seats[seats.index(seat) + 1])
        else:
            self._type_at(min(row + 1, self._now.rows), seats[0])
            if row == self._now.rows:
                self._is_under_way, self._has_gone_round = False, True

    def _type_at(self, row: int, seat: int) -> None:
        self._follow_the_round()
        self.entry.move_to((row, seat))
        self._has_gone_round = False
        self._added_ns.clear()
        self._begin_typing()
        self._match.announce(Cue("choose"))

    def _read(self, cell: Cell) -> int | None:
        return self._now.score(*cell)

    def _write(self, cell: Cell, score: int | None, is_more: bool) -> None:
        row, seat = cell
        self._match.act(do.Score(0, seat, row, score, "same" if is_more else "new"))


@lru_cache(maxsize=16)
def _cells(rows: int, seats: tuple[int, ...]) -> tuple[Cell, ...]:
    return tuple(product(range(1, rows + 1), seats))
