"""The menu's rows for games: those that were played lately come first."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.match.catalogue import playable
from companion.match.game import Game, Variant
from companion.match.history import game_of
from companion.match.lobby import Entrants, open_game
from companion.menu.lists import BACK, Menu
from companion.records.history import read_history
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import english

_RECENT_RECORDS, _RECENT_IN_FRONT = 60, 3


class Shelf(NamedTuple):
    """What the disk says of the games."""

    games: Sequence[Game]
    recent: Sequence[Game] = ()
    """The latest first."""
    failures: tuple[str, ...] = ()


def read_shelf(games: Sequence[Game], settings_folder: Path, records_folder: Path) -> Shelf:
    found, failures = playable(games, settings_folder)
    by_title = {(game.name, english(game.title)): game for game in found}
    recent: list[Game | None] = []
    with suppress(OSError):  # The history says what is wrong with that folder.
        for entry in reversed(read_history(records_folder, _RECENT_RECORDS)):
            played = game_of(entry, games)
            if played and (entry.players or not played.alias):  # A plain timer has its own row.
                recent.append(by_title.get((played.name, english(played.title))))
    return Shelf(found, [*filter(None, dict.fromkeys(recent))], tuple(failures.values()))


def game_entries(games: Sequence[Game], shelf: Shelf | None) -> list[MenuEntry]:
    """The first menu's. Until the disk has been read, they are without the recent ones."""
    installed = [game for game in games if game.family is None]
    first = (shelf and shelf.recent[:_RECENT_IN_FRONT]) or installed[:1]
    entries = [*map(_entry, first)]
    for game in games:
        if family := game.family:
            entries += [family.shortcut] if family.shortcut else []
            entries.append(MenuEntry(game.art, game.title, game.about, partial(_list, game, shelf)))
    entries += [_entry(game) for game in installed if game not in first]
    return [*entries, *(tool for game in games if game.family for tool in game.family.tools)]


def _entry(game: Game) -> MenuEntry:
    return MenuEntry(game.art, game.title, game.about, partial(_open, game))


def _list(head: Game, shelf: Shelf | None, table: Table) -> Scene:
    shelf = shelf or Shelf(playable([head], table.settings.folder)[0])
    members = (
        game for game in dict.fromkeys((*shelf.recent, *shelf.games)) if game.name == head.name
    )
    menu = Menu(table, [*map(_entry, members), BACK])
    menu.notices = shelf.failures
    return menu


def _open(game: Game, table: Table) -> Scene:
    if game.variants is None:
        return open_game(game, Entrants(), table)
    return _Variants(table, game, game.variants(table.settings))


class _Variants(Menu):
    """The ways to play one game. Those that come from files appear once they have been read."""

    def __init__(self, table: Table, game: Game, variants: Sequence[Variant]) -> None:
        self._game = game
        super().__init__(table, [*map(self._entry, variants), BACK])
        if read := game.variant_files:
            self.when_done(partial(read, table.settings.folder), self._add)

    def _add(self, found: tuple[Sequence[Variant], Sequence[str]]) -> None:
        variants, failures = found
        was_on_back = self._entries[self.list.cursor] is BACK
        self._entries = [*self._entries[:-1], *map(self._entry, variants), BACK]
        self.notices = tuple(failures)
        if was_on_back:
            self.list.cursor = len(self._entries) - 1

    def _entry(self, variant: Variant) -> MenuEntry:
        entrants = Entrants(variant=variant.name, options=variant.options)
        opening = partial(open_game, self._game, entrants)
        return MenuEntry(variant.art, variant.title, variant.about, opening)
