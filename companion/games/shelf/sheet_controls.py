"""Works a shelf game's score sheet. Each seat fills in its own column, or one person types all."""

from msgspec.structs import replace

from companion.api import (
    Button,
    Command,
    Control,
    Cue,
    Match,
    Order,
    Words,
    holding,
    pressing,
    say,
    tapping,
)
from companion.api.provisional import (
    AMOUNTS,
    COLOUR_BUTTONS,
    MOST_TYPED,
    NO_SUM,
    awaits_more,
    goes_on_with_a_sum,
    is_a_space,
    is_begun,
    plus_text,
    seconds,
    typed_sum,
    with_other_sign,
)
from companion.games.shelf import actions as do
from companion.games.shelf.file import MOST_SCORE
from companion.games.shelf.state import Position, State
from companion.games.shelf.view import Cursors

GRAY, BROWN, RED, YELLOW = COLOUR_BUTTONS
KEYPAD = (*"789456123", "-", "0", "delete", "+", "next", "close")

_WAYS = (-1, 0), (1, 0), (0, -1), (0, 1)
_SCORES = -MOST_SCORE, MOST_SCORE
_ONE_ENTRY_NS = seconds(1.5)
"""A seat's presses that follow each other so soon make one number, and are undone as one."""


class SheetControls:
    """Keeps each seat's cursor, and the one that typing and touch share."""

    def __init__(self, match: Match[State]) -> None:
        self.typed = ""
        self._match = match
        self._rows: dict[int, int] = {}
        self._typing: tuple[int, int] | None = None
        self._in_sight: int | None = None
        self._has_keypad = False
        self._before_typing: int | None = None
        """What the cell had. It has that again whenever the typed text is no score."""
        self._has_written = False
        self._added_ns: dict[tuple[int, int], int] = {}
        """When a seat's buttons last changed each cell."""
        self._round = 0
        self._just_left: tuple[tuple[int, int], str] | None = None
        """The cell that typing has just gone on from by a space, and its text."""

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
            Command("row", say("The row above"), holding(BROWN), -1, hint=""),
        ]
        cells = tuple(10 * row + seat for row in range(1, self._now.rows + 1))
        typing = Command("type_score", "", argument=cells[0], choices=cells, numbers=_SCORES)
        return [*(replace(c, on_phone=False) for c in self._by_buttons(seat, commands)), typing]

    def _by_buttons(self, seat: int, commands: list[Command]) -> list[Command]:
        is_wired = bool(self._match.table.seating.inputs_of(Control(seat, Button.CLAIM)))
        if self._match.has(seat, GRAY) or not is_wired:
            hint = None if is_wired else ""
            return [*commands, Command("row", say("Next row"), pressing(Button.CLAIM), 1, hint)]
        return [
            Command("add", plus_text(1), tapping(Button.CLAIM), 1),
            Command("row", say("Next row"), holding(Button.CLAIM), 1),
            *(replace(command, hint=None) for command in commands[1:]),
        ]

    def quick_commands(self, seat: int) -> list[Command]:
        """While timers run or turns are taken, the buttons that are left add and take a point."""
        now = self._now
        if seat not in now.players or (now.file.scores and now.file.scores.categories):
            return []
        used, label = now.file.buttons_of(seat), {1: say("A point"), -1: say("A point less")}
        return [
            Command(
                "point",
                label[amount],
                None if b.value in used else pressing(b),
                amount,
                in_menu=False,
            )
            for b, amount in ((YELLOW, 1), (RED, -1))
        ]

    def table_commands(self) -> list[Command]:
        now = self._now
        cells = tuple(10 * row + seat for row in range(1, now.rows + 1) for seat in now.players)
        commands = [
            *(
                Command("point_at", "", pressing(button), way, in_menu=False)
                for way, button in enumerate(COLOUR_BUTTONS)
            ),
            Command("keypad", "", pressing(Button.TAB), "next", in_menu=False),
            Command("cell", "", argument=cells[0], choices=cells),
            Command("type_score", "", argument=cells[0], choices=cells, numbers=_SCORES),
            Command("scroll", "", choices=(-1, 1)),
            *(Command("keypad", "", argument=key) for key in KEYPAD),
        ]
        if self.typed:
            commands.append(Command("keypad", say("Next cell"), tapping(Button.A), "next"))
            commands.append(Command("keypad", say("Delete"), tapping(Button.B), "delete"))
        return commands

    def cursors(self) -> Cursors:
        self._follow_the_round()
        rows = tuple((seat, self._row_of(seat)) for seat in self._now.players)
        in_sight = min(self._now.rows, self._in_sight or self._home_row)
        return Cursors(rows, self._typing, in_sight, self._has_keypad, self.typed)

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
        row, seat = divmod(order.argument, 10)
        if self._typing == (row, seat):
            self.forget_typing()
        self._match.act(do.Score(0, seat, row, order.number, "new"))

    def on_negate(self, order: Order) -> None:
        self._set(order.seat, -self._own_score(order.seat))

    def on_clear(self, order: Order) -> None:
        self._set(order.seat, None)

    def on_row(self, order: Order) -> None:
        row = (self._row_of(order.seat) + order.argument - 1) % self._now.rows + 1
        if self._now.rows == 1:
            self._match.refuse(order.seat, say("There is one row so far"))
            return
        self._rows[order.seat] = self._in_sight = row
        self._match.announce(Cue("choose"))

    def on_point_at(self, order: Order) -> None:
        """The arrow keys move the cursor for typing."""
        seats, (row, seat) = list(self._now.players), self._typing_cell
        down, across = _WAYS[order.argument] if self._typing else (0, 0)
        self._type_at(
            (row + down - 1) % self._now.rows + 1, seats[(seats.index(seat) + across) % len(seats)]
        )

    def on_cell(self, order: Order) -> None:
        self._type_at(*divmod(order.argument, 10))
        self._has_keypad = True

    def scroll(self, way: int) -> None:
        self._in_sight = min(self._now.rows, max(1, self.cursors().in_sight + way))

    def on_keypad(self, order: Order) -> None:
        row, seat = self._typing_cell
        if order.argument == "close":
            self._has_keypad = False
            self._leave_the_cell()
        elif order.argument == "next":
            self._go_on(order)
        elif order.argument == "delete":
            score = self._now.score(row, seat)
            self._type((self.typed or ("" if score is None else str(score)))[:-1])
        elif order.argument == "-":
            self._type(with_other_sign(self.typed))
        else:
            self.type_text(order.argument)

    def type_text(self, text: str) -> None:
        for letter in text:
            if self._just_left and goes_on_with_a_sum(self.typed + letter, is_ended=False):
                self._go_back_to_the_sum(letter)
            elif letter.strip():
                self._type(self.typed + letter)

    def forget_typing(self) -> None:
        """The next digit begins a new number."""
        self.typed, self._has_written, self._just_left = "", False, None
        self._added_ns.clear()

    @property
    def _now(self) -> Position:
        return self._match.state.now

    @property
    def _home_row(self) -> int:
        scores = self._now.file.scores
        return 1 if scores and scores.categories else self._now.rows

    @property
    def _typing_cell(self) -> tuple[int, int]:
        self._follow_the_round()
        return self._typing or (self._home_row, min(self._now.players))

    def _follow_the_round(self) -> None:
        """In a new round, every cursor goes to its row."""
        has_left = self._typing and self._typing[1] not in self._now.players
        if self._round != self._now.round or has_left:
            self._round, self._in_sight = self._now.round, None
            self.forget_typing()
            self._rows.clear()
            self._typing = self._typing and (self._home_row, min(self._now.players))

    def _row_of(self, seat: int) -> int:
        self._follow_the_round()
        return self._rows.get(seat, self._home_row)

    def _own_score(self, seat: int) -> int:
        return self._now.score(self._row_of(seat), seat) or 0

    def _set(self, seat: int, score: int | None, *, is_more: bool = False) -> None:
        self._in_sight = row = self._row_of(seat)
        self._added_ns.pop((row, seat), None)
        if self._typing == (row, seat):
            self.typed, self._has_written = "", False
        self._match.act(do.Score(0, seat, row, score, "same" if is_more else "new"))

    def _go_on(self, order: Order) -> None:
        """After a refusal the cursor stays, or the correction would go to another player."""
        (row, seat), text, seats = self._typing_cell, self.typed, list(self._now.players)
        if self._just_left and goes_on_with_a_sum(text, is_ended=True):
            self._go_back_to_the_sum(text)
        elif text and _why_not(text):
            self._leave_the_cell()
        elif not (is_a_space(order) and awaits_more(text)):
            is_last_seat = seat == seats[-1]
            next_row = row + 1 if is_last_seat and row < self._now.rows else row
            self._type_at(next_row, seats[0] if is_last_seat else seats[seats.index(seat) + 1])
            self._just_left = ((row, seat), text) if text and is_a_space(order) else None

    def _go_back_to_the_sum(self, sign: str) -> None:
        assert self._just_left is not None  # The caller has seen to that.
        (self._typing, text), self._just_left = self._just_left, None
        self.typed, self._has_written = text, False
        self._type(f"{text} {sign} ")

    def _type_at(self, row: int, seat: int) -> None:
        self._follow_the_round()
        self._leave_the_cell()
        self._typing, self._in_sight = (row, seat), row
        self._match.announce(Cue("choose"))

    def _leave_the_cell(self) -> None:
        if not is_begun(self.typed) and (why := _why_not(self.typed)):
            self._match.refuse(0, why)
        self.forget_typing()

    def _type(self, text: str) -> None:
        """Each key is saved at once. While the text is no score, the cell has what it had."""
        self._typing = row, seat = self._typing_cell
        if not self._has_written:
            self._before_typing = self._now.score(row, seat)
        self.typed, self._in_sight = text[: MOST_TYPED + 2], row
        score = None if is_begun(text) else typed_sum(text)
        if not is_begun(text) and (why := _why_not(text)):
            self._match.refuse(0, why)
            score = self._before_typing
        elif text and is_begun(text):
            score = self._before_typing  # A sign alone changes nothing yet.
        if score != self._now.score(row, seat):
            is_more = self._has_written and self._now.score(row, seat) != self._before_typing
            self._has_written = True
            self._match.act(do.Score(0, seat, row, score, "same" if is_more else "new"))


def _why_not(text: str) -> Words:
    """Why this text is no score, if it is none."""
    if (score := typed_sum(text)) is None:
        return NO_SUM
    return say("Not kept. A score has six digits at most") if abs(score) > MOST_SCORE else ""
