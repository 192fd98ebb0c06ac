"""A player picks a name from past games, or spells one, in their seat's menu."""

import string
from collections.abc import Callable
from functools import partial

from companion.match.players import ANIMALS, Players, animal_of
from companion.match.scene import Stage
from companion.match.seat_menu import Item, SeatMenus
from companion.records.history import read_history

_MOST_REMEMBERED = 20
_MOST_LETTERS = 16


class Naming:
    def __init__(
        self,
        stage: Stage,
        menus: SeatMenus,
        players: Callable[[], Players],
        rename: Callable[[int, str], None],
    ) -> None:
        self._menus = menus
        self._players = players
        self._rename = rename
        self._remembered = stage.in_background(partial(_remembered_names, stage))

    def open(self, seat: int, host_ns: int) -> None:
        remembered = self._remembered.result() if self._remembered.done() else []
        names = [name for name in (*remembered, animal_of(seat)) if self._is_free(seat, name)]
        items = [Item(name, partial(self._take, seat, name)) for name in names]
        items.insert(len(items) - 1, Item("Spell a name", partial(self._spell, seat, "", 0)))
        self._menus.open(seat, items, host_ns, on_red=lambda _: None)

    def _is_free(self, seat: int, name: str) -> bool:
        others = (each for other, each in self._players().items() if other != seat)
        return name.casefold() not in map(str.casefold, others)

    def _take(self, seat: int, name: str, _: int) -> None:
        if name and seat in self._players():
            self._rename(seat, name if self._is_free(seat, name) else f"{name} {seat}")

    def _spell(self, seat: int, so_far: str, cursor: int, host_ns: int) -> None:
        """The cursor stays where it was, and Done and Delete lie just before A."""
        so_far = so_far.lstrip()[:_MOST_LETTERS].title()
        letters = [
            Item(
                f"{so_far}[{letter}]".replace("[ ]", "[space]"),
                partial(self._spell, seat, so_far + letter, place),
            )
            for place, letter in enumerate(f"{string.ascii_uppercase} ")
        ]
        delete = Item(f"{so_far} (delete)", partial(self._spell, seat, so_far[:-1], len(letters)))
        done = Item(f"{so_far} (done)", partial(self._take, seat, so_far.strip()))
        on_red = partial(self._spell, seat, so_far[:-1], cursor)
        self._menus.open(seat, [*letters, delete, done], host_ns, cursor=cursor, on_red=on_red)


def _remembered_names(stage: Stage) -> list[str]:
    """The latest first."""
    try:
        history = read_history(stage.records_folder)
    except OSError:
        return []
    names = (name for past in reversed(history) for name in past.people.values())
    return list(dict.fromkeys(name for name in names if name not in ANIMALS))[:_MOST_REMEMBERED]
