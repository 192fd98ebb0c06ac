"""The menu's rows for games: those that were played lately come first."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from companion.match.catalogue import playable
from companion.match.game import Game, Offshoot, Variant
from companion.match.history import game_of
from companion.match.lobby import Entrants, open_game
from companion.menu.lists import BACK, NARROW_PAGE, Menu, beside
from companion.menu.preparing import with_pictures
from companion.panels.headline import BETWEEN_GAMES, Headline
from companion.panels.views import Panels, Viewer
from companion.records.history import read_history
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Opening, Scene
from companion.scenes.services import Table
from companion.text.messages import Words, english, say

_IN_FRONT = 2
_RECENT_RECORDS, _RECENT_LISTED = 60, 3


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


def first_entries(games: Sequence[Game], tools: Sequence[MenuEntry]) -> list[MenuEntry]:
    """The first menu's. They are the same whatever has been played."""
    offshoots = (_offshoot_entry(game, game.offshoot) for game in games if game.offshoot)
    head = next((game for game in games if game.family), None)
    more = MenuEntry(
        head.art if head else "duel",
        say("More games"),
        say("Timers, score sheets, a judge and the booth"),
        partial(_MoreGames, games=games, tools=tools),
    )
    return [*map(_entry, _in_front(games)), *islice(offshoots, 1), more]


def more_entries(
    games: Sequence[Game], tools: Sequence[MenuEntry], shelf: Shelf
) -> list[MenuEntry]:
    """The rows under "More games". What was played lately comes first."""
    first = _in_front(games)
    others = (game for game in games if game.family is None and game not in first)
    families = [game.family for game in games if game.family]
    recent = [game for game in shelf.recent if game not in first][:_RECENT_LISTED]
    entries = [*map(_entry, dict.fromkeys((*recent, *others)))]
    entries += [each.shortcut for each in families if each.shortcut]
    entries += [*(tool for each in families for tool in each.tools), *tools]
    return [*entries, *(_entry(g) for g in shelf.games if g.alias and g not in recent)]


def _in_front(games: Sequence[Game]) -> list[Game]:
    return [game for game in games if game.is_in_front][:_IN_FRONT]


def _entry(game: Game) -> MenuEntry:
    return MenuEntry(game.art, game.title, game.about, partial(_open, game), package=game.package)


def _offshoot_entry(game: Game, offshoot: Offshoot) -> MenuEntry:
    opening = partial(_Variants, game=game, offshoot=offshoot)
    return MenuEntry(offshoot.art, offshoot.title, offshoot.about, opening)


class _MoreGames(Menu):
    """The other games. It is empty until the disk is read, so that no row moves under a finger."""

    is_searched = True

    def __init__(
        self, table: Table, games: Sequence[Game], tools: Sequence[MenuEntry], cursor: int = 0
    ) -> None:
        super().__init__(table, [BACK])
        self._games, self._tools = games, tools
        read = partial(read_shelf, games, table.settings.folder, table.records_folder)
        self.when_done(read, partial(self._show, cursor))

    def way_back(self) -> Opening:
        return partial(_MoreGames, games=self._games, tools=self._tools, cursor=self.list.cursor)

    def _show(self, cursor: int, shelf: Shelf) -> None:
        self._entries = [*more_entries(self._games, self._tools, shelf), BACK]
        self.notices = shelf.failures
        if not self.list.search:
            self.list.cursor = cursor


def _open(game: Game, table: Table) -> Scene:
    if game.variants is None:
        return open_game(game, Entrants(), table)
    return _Variants(table, game)


class _Variants(Menu):
    """The ways to play one game. Those that come from files appear once they have been read."""

    is_searched = True

    def __init__(
        self, table: Table, game: Game, offshoot: Offshoot | None = None, cursor: int = 0
    ) -> None:
        self._game, self._offshoot = game, offshoot
        self._notes: dict[MenuEntry, Words] = {}
        listed = offshoot.variants if offshoot else game.variants
        variants = listed(table.settings) if listed else ()
        super().__init__(table, [*map(self._entry, variants), BACK])
        self.list.cursor = cursor
        if offshoot:
            self.when_done(partial(offshoot.files, table.settings.folder), self._add)

    def way_back(self) -> Opening:
        return partial(_Variants, game=self._game, offshoot=self._offshoot, cursor=self.list.cursor)

    def view(self, viewer: Viewer) -> Panels:
        chosen = next(iter(self._entries[self.list.cursor :]), BACK)
        if not (viewer == "table" and (note := self._notes.get(chosen))):
            return super().view(viewer)
        page = Headline(chosen.title, note, art=chosen.art)
        return beside(page, self.list.panel(viewer), BETWEEN_GAMES, NARROW_PAGE)

    def _add(self, found: tuple[Sequence[Variant], Sequence[str]]) -> None:
        variants, failures = found
        self._entries = [*self._entries[:-1], *map(self._entry, variants), BACK]
        self.notices = tuple(failures)

    def _entry(self, variant: Variant) -> MenuEntry:
        entrants = Entrants(variant=variant.name, options=variant.options)
        opening = partial(with_pictures, variant.pictures, partial(open_game, self._game, entrants))
        entry = MenuEntry(variant.art, variant.title, variant.about, opening)
        self._notes[entry] = variant.note
        return entry
