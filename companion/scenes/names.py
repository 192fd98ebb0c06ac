"""A player picks a name from past games, or spells one, in their seat's menu."""

import string
from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.inputs.presses import Button
from companion.records.history import read_history
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.players import ANIMALS, Players, animal_of
from companion.scenes.seat_menu import SeatMenus
from companion.scenes.services import Table
from companion.text.messages import Words, say

ASK_NAME = Command("ask_name", say("My name"), pressing(Button.BROWN), hint=say("Your name"))

_MOST_REMEMBERED = 20
_MOST_LETTERS = 16
_ALPHABET = f"{string.ascii_uppercase} "


class NamePicker:
    """Carries out `ASK_NAME`, and the commands of the menus that it opens."""

    def __init__(
        self,
        table: Table,
        menus: SeatMenus,
        players: Callable[[], Players],
        rename: Callable[[int, str], None],
    ) -> None:
        self._menus = menus
        self._players = players
        self._rename = rename
        self._cursors: dict[int, int] = {}
        self._remembered = table.in_background(partial(_remembered_names, table.records_folder))

    def obey(self, order: Order) -> bool:
        """Returns whether the order was one of its own."""
        seat, text = order.seat, order.argument
        match order.id:
            case ASK_NAME.id:
                self._offer_names(seat, order.host_ns)
            case "take_name":
                if text and seat in self._players():
                    self._rename(seat, text if self._is_free(seat, text) else f"{text} {seat}")
            case "add_letter":
                self._spell(seat, text, _ALPHABET.index(text[-1]), order.host_ns)
            case "delete_letter":
                self._spell(seat, text, len(_ALPHABET), order.host_ns)
            case "spell":
                self._spell(seat, text, self._cursors.get(seat, 0), order.host_ns)
            case _:
                return False
        return True

    def _offer_names(self, seat: int, host_ns: int) -> None:
        remembered = self._remembered.result() if self._remembered.done() else []
        names = [name for name in (*remembered, animal_of(seat)) if self._is_free(seat, name)]
        commands = [Command("take_name", name, argument=name) for name in names]
        commands.insert(len(commands) - 1, Command("spell", say("Spell a name"), argument=""))
        self._cursors[seat] = 0
        self._menus.open(seat, commands, host_ns, on_red=Command("take_name", "", argument=""))

    def _is_free(self, seat: int, name: str) -> bool:
        others = (each for other, each in self._players().items() if other != seat)
        return name.casefold() not in map(str.casefold, others)

    def _spell(self, seat: int, so_far: str, cursor: int, host_ns: int) -> None:
        """The cursor stays where it was, and Done and Delete lie just before A."""
        so_far, self._cursors[seat] = so_far.lstrip()[:_MOST_LETTERS].title(), cursor
        labels: list[Words] = [
            *(f"{so_far}[{c}]" for c in _ALPHABET[:-1]),
            say("{name}[space]", name=so_far),
        ]
        commands = [
            *(
                Command("add_letter", label, argument=so_far + letter)
                for label, letter in zip(labels, _ALPHABET, strict=True)
            ),
            Command("delete_letter", say("{name} (delete)", name=so_far), argument=so_far[:-1]),
            Command("take_name", say("{name} (done)", name=so_far), argument=so_far.strip()),
        ]
        on_red = Command("spell", "", argument=so_far[:-1])
        self._menus.open(seat, commands, host_ns, cursor=cursor, on_red=on_red)


def _remembered_names(folder: Path) -> list[str]:
    """The latest first."""
    try:
        history = read_history(folder)
    except OSError:
        return []
    names = (name for past in reversed(history) for name in past.people.values())
    return list(dict.fromkeys(name for name in names if name not in ANIMALS))[:_MOST_REMEMBERED]
