"""Seats those who are here: a seat's first press suggests one, and its second can pick another."""

from collections.abc import Callable, Iterable

from companion.inputs.presses import COLOUR_BUTTONS, Button, Request
from companion.panels.things import Tile, TilesPanel
from companion.people.room import Room
from companion.scenes.commands import Command, pressing
from companion.scenes.players import Players
from companion.text.messages import say
from firmware_bridge.stamps import seconds

_STAYS_NS = seconds(8)
_MOST_SHOWN = 24


class SeatPicker:
    """Offers the seat that joined last a choice of people, each on one of its colours."""

    def __init__(self, room: Room, players: Callable[[], Players]) -> None:
        self.closes_ns: int | None = None
        self._room, self._players = room, players
        self._seat, self._first = 0, 0

    def suggestions(self, seats: Iterable[int]) -> dict[int, str]:
        """For each free seat, whoever last sat there, or else the next who has no seat yet."""
        room, players = self._room, self._players()
        free = [seat for seat in sorted(seats) if seat not in players]
        names = {seat: room.name_at(seat, players) for seat in free}
        names = {
            seat: each for seat, each in names.items() if each != room.regulars.nobody_at(seat)
        }
        if room.is_listed:
            waiting = (each.name for each in room.waiting({**players, **names}))
            names |= zip((seat for seat in free if seat not in names), waiting, strict=False)
        return dict(sorted(names.items()))

    def open(self, seat: int, host_ns: int) -> None:
        if self._room.is_listed:
            self._seat, self._first = seat, 0
            self.closes_ns = host_ns + _STAYS_NS

    def turn(self, host_ns: int) -> None:
        """The colours go on to the next three people."""
        following = self._first + len(COLOUR_BUTTONS) - 1
        self._first = following if following < len(self._waiting()) else 0
        self.closes_ns = host_ns + _STAYS_NS

    def close(self) -> None:
        self._seat, self.closes_ns = 0, None

    def commands(self, seat: int) -> list[Command]:
        if seat != self._seat:
            return []
        waiting, buttons = self._waiting(), self._buttons()
        commands = [
            Command("pick", name, pressing(buttons[name]) if name in buttons else None, name, "")
            for name in waiting
        ]
        if len(waiting) > len(COLOUR_BUTTONS):
            commands.append(Command("others", "", pressing(Button.YELLOW), hint=say("Others")))
        return commands

    def panel(self) -> TilesPanel | None:
        if not (waiting := self._waiting()):
            return None
        seat, buttons = self._seat, self._buttons()
        start = self._first // _MOST_SHOWN * _MOST_SHOWN
        tiles = (
            Tile(name, request=Request("pick", seat, name), button=buttons.get(name))
            for name in waiting[start : start + _MOST_SHOWN]
        )
        title = say(
            "Not {name}? Then who is at seat {seat}?", name=self._players()[seat], seat=seat
        )
        return TilesPanel(tuple(tiles), title)

    def _waiting(self) -> list[str]:
        players = self._players()
        return [each.name for each in self._room.waiting(players)] if self._seat in players else []

    def _buttons(self) -> dict[str, Button]:
        waiting = self._waiting()
        buttons = COLOUR_BUTTONS if len(waiting) <= len(COLOUR_BUTTONS) else COLOUR_BUTTONS[:-1]
        return dict(zip(waiting[self._first :], buttons, strict=False))
