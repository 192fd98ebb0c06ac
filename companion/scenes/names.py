"""Players give their names. Several may do so at once, each with their own buttons."""

import unicodedata
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from companion.inputs.presses import COLOUR_BUTTONS, Button, Control
from companion.scenes.commands import Command, Order, holding, pressing, tapping
from companion.scenes.events import Cue, Refused
from companion.scenes.players import Players
from companion.scenes.services import Table
from companion.scenes.spelling import DELETE, DONE, GRID, MOST_LETTERS, Key, Spelling, SpellingView
from companion.settings.buttons import KEYS, Buttons
from companion.text.messages import Words, say
from companion.text.names import folded, is_blank, printable
from firmware_bridge.stamps import seconds

ASK_NAME = Command("ask_name", say("Your name"), pressing(Button.BROWN))
NEXT_NAME = Command("name_next", say("Your name"), pressing(Button.TAB), in_menu=False)
NAME_SEAT = "name_seat"
ANOTHER = say("Someone else is called {name}. Add a letter or a nickname")

_TOO_LONG = say("A name has {most} letters at most")
_IDLE_NS = seconds(60)
_MOST_NAMES = 200
_WAYS = (0, -1), (0, 1), (-1, 0), (1, 0)
_MOVES = [
    Command("name_move", "", pressing(button), way) for way, button in enumerate(COLOUR_BUTTONS)
]
"""They have no hints, since their meanings are drawn beside the grid."""
_TOUCHES = [
    *(Command("name_key", "", argument=key) for row in GRID for key in row),
    Command("name_key", "", choices=tuple(range(_MOST_NAMES + 1))),
    Command("name_page", ""),
    Command("name_cancel", ""),
    Command("name_leave", ""),
]
_SCANNING = [
    Command("name_scan", say("Next"), tapping(Button.CLAIM)),
    Command("name_choose", say("Choose"), holding(Button.CLAIM)),
]


class NameEntries:
    """The names that are being entered. While a seat's is open, its buttons work only that.

    The keyboard works the one that was opened last.
    """

    def __init__(
        self,
        table: Table,
        players: Callable[[], Players],
        rename: Callable[[int, str], None],
        unseat: Callable[[int], object] | None = None,
        prompt: Words = "",
        *,
        takes_initials: bool = False,
        offered: Sequence[str] = (),
        picked: Callable[[str], None] | None = None,
        of_teams: Callable[[int], int | None] | None = None,
    ) -> None:
        """With a `prompt`, what is asked for is no player's name, and only `offered` is listed.

        With `of_teams`, a new name is a team's. That gives the seat to name after a seat.
        """
        self._offered, self._picked, self._next_team = offered, picked, of_teams
        self._prompt, self._takes_initials = prompt, takes_initials
        self.open: dict[int, Spelling] = {}
        self.closes_ns: int | None = None
        self._table = table
        self._players = players
        self._rename = rename
        self._unseat = unseat

    def seat_commands(self, seat: int) -> list[Command]:
        if self.open[seat].scans:
            return [*_SCANNING, *_TOUCHES]
        return [*_MOVES, Command("name_choose", say("Choose"), pressing(Button.CLAIM)), *_TOUCHES]

    def table_commands(self) -> list[Command]:
        latest = self.open[self._latest]
        is_typed = not latest.marked and not self._table.seating.wired_seats()
        return [
            *_MOVES,
            Command("name_enter", say("Done"), pressing(Button.A)),
            Command("name_next", say("Next player"), pressing(Button.TAB)),
            Command("name_back", say("Delete") if is_typed else "", pressing(Button.B)),
            Command("name_cancel", say("Cancel"), pressing(Button.ESCAPE)),
        ]

    def phone_commands(self, seats: Collection[int]) -> list[Command]:
        """The host's phone can type any name that is open, and that of any of these seats."""
        typed = (Command("name_typed", "", argument=seat, takes_text=True) for seat in self.open)
        given = (Command(NAME_SEAT, "", argument=seat, takes_text=True) for seat in seats)
        return [*typed, *given, *([Command("name_cancel", say("Cancel"))] if self.open else [])]

    def ask(self, seat: int, host_ns: int, *, is_by_touch: bool = False) -> None:
        """Opens a seat's entry. It has a cursor if that seat has buttons to move one."""
        chosen, claim = self._table.settings[Buttons].chosen(), Control(seat, Button.CLAIM)
        has_buttons = self._table.seating.source_of(seat) != KEYS or any(
            (each.source, control) == (KEYS, claim) for each, control in chosen.items()
        )
        self.closes_ns = host_ns + _IDLE_NS
        self._begin(seat, has_cursor=has_buttons and not is_by_touch)

    def obey(self, order: Order) -> bool:
        """Returns whether the order was one of its own."""
        is_in_an_entry = bool(self.open) and order.id.startswith("name_")
        if not (is_in_an_entry or order.id in (ASK_NAME.id, NEXT_NAME.id, NAME_SEAT)):
            return False
        self.closes_ns = order.host_ns + _IDLE_NS
        chosen = self._table.settings[Buttons].chosen()
        where = order.press.where if order.press else None
        is_by_key = where is not None and where.source == KEYS and where not in chosen
        if order.id == ASK_NAME.id:
            is_by_touch = order.press is None and not order.is_from_menu
            self.ask(order.seat, order.host_ns, is_by_touch=is_by_touch)
        elif order.id == NAME_SEAT and self._unseat and not order.text.strip():
            if order.argument in self._players():
                self._unseat(order.argument)
        elif order.id in ("name_typed", NAME_SEAT):
            self._take_whole(order.argument, order.text)
        elif order.id == NEXT_NAME.id:
            self._go_to_the_next()
        elif order.id in ("name_enter", "name_back") and not is_by_key:
            self.close_all(keeps=order.id == "name_enter")  # The host's buttons are for everyone.
        else:
            self._work(order.seat or self._latest, order)
        return True

    def type_text(self, text: str, host_ns: int) -> None:
        seat = self._latest
        self.closes_ns = host_ns + _IDLE_NS
        self._say_if_full(seat)
        self.open[seat].type(printable(text))

    def close_all(self, *, keeps: bool) -> None:
        if keeps:
            for seat in list(self.open):
                self._finish(seat, self.open[seat].text)
        self.open.clear()

    def view(self) -> dict[int, SpellingView]:
        can_leave = self._unseat is not None
        return {
            seat: replace(
                each.view(takes_typing=seat == self._latest, can_leave=can_leave),
                prompt=self._prompt,
            )
            for seat, each in sorted(self.open.items())
        }

    @property
    def _latest(self) -> int:
        return next(reversed(self.open))

    def _begin(self, seat: int, *, has_cursor: bool) -> None:
        known = self._offered[:_MOST_NAMES] if self._prompt else self._names_for(seat)
        scans = has_cursor and not all(self._table.seating.has(seat, b) for b in COLOUR_BUTTONS)
        self.open[seat] = Spelling(
            known, scans=scans, has_cursor=has_cursor, is_initials=self._takes_initials
        )
        self._table.announce(Cue("choose"))

    def _names_for(self, seat: int) -> list[str]:
        """Those who are here come first, and the seat's animal last."""
        room, taken = self._table.room, {*map(folded, self._players().values())}
        people = dict.fromkeys(each.name for each in (*room.here, *room.regulars.latest_first()))
        teams = [each.name for each in room.teams] if self._next_team else []
        names = *[*teams, *people][:_MOST_NAMES], room.regulars.nobody_at(seat)
        return [each for each in names if folded(each) not in taken]

    def _go_to_the_next(self) -> None:
        """First to a seat that still has its animal's name, and then from seat to seat."""
        players = self._players()
        if not self.open:
            nobody_at = self._table.room.regulars.nobody_at
            nameless = (seat for seat, name in players.items() if name == nobody_at(seat))
            self._begin(next(nameless, min(players)), has_cursor=False)
        elif self._finish(last := self._latest, self.open[last].text):
            later = [seat for seat in self._players() if seat > last and seat not in self.open]
            if later:
                self._begin(later[0], has_cursor=False)
            elif self._next_team and (seat := self._next_team(last)):
                self._begin(seat, has_cursor=False)

    def _work(self, seat: int, order: Order) -> None:
        spelling = self.open[seat]
        self._table.announce(Cue("move"))
        match order.id:
            case "name_move":
                spelling.move(*_WAYS[order.argument])
            case "name_scan":
                spelling.scan()
            case "name_page":
                spelling.turn_page()
            case "name_back":
                spelling.press(DELETE)
            case "name_key" if order.argument is not None:
                self._press(seat, order.argument)
            case "name_choose" | "name_enter":
                if (key := spelling.choose()) is not None:
                    self._press(seat, key)
            case "name_cancel" | "name_leave":
                del self.open[seat]
                if order.id == "name_leave" and self._unseat:
                    self._unseat(seat)

    def _press(self, seat: int, key: Key) -> None:
        spelling = self.open[seat]
        if isinstance(key, int):
            for name in spelling.known[key : key + 1]:
                self._finish(seat, name, is_picked=True)
        elif key == DONE:
            self._finish(seat, spelling.text)
        else:
            if len(key) == 1:
                self._say_if_full(seat)
            spelling.press(key)

    def _take_whole(self, seat: int, text: str) -> None:
        most = self.open[seat].most_letters if seat in self.open else MOST_LETTERS
        if len(text) > most:
            self._table.announce(Refused(None, _TOO_LONG.filled(most=most)))
        else:
            self._finish(seat, printable(unicodedata.normalize("NFC", text)))

    def _say_if_full(self, seat: int) -> None:
        if len(self.open[seat].text) == (most := self.open[seat].most_letters):
            self._table.announce(Refused(seat, _TOO_LONG.filled(most=most)))

    def _finish(self, seat: int, text: str, *, is_picked: bool = False) -> bool:
        """Returns whether the entry has closed. With no text, the seat keeps its name."""
        name = " ".join(text.split())
        others = [each for other, each in self._players().items() if other != seat]
        if folded(name) in map(folded, others):
            self._table.announce(Refused(seat, ANOTHER.filled(name=name)))
            return False
        if name and is_blank(name):
            self._table.announce(Refused(seat, say("A name needs a letter that can be seen")))
            return False
        self.open.pop(seat, None)
        if name and not (self._prompt or self._next_team or is_picked):
            room = self._table.room
            name = room.meet(name, [*others, *(each.name for each in room.here)]).name
        if name:
            if is_picked and self._picked:
                self._picked(name)
            else:
                self._rename(seat, name)
            self._table.announce(Cue(f"seat {seat}", seat))
        return True
