"""Finds the installed games by their entry points. Ours are found the same way as anyone's."""

from __future__ import annotations

import os
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct

from companion.errors import DEBUG
from companion.settings.sections import SHARED

# These two are slow to import, and a window that shows the first menu needs neither.
if TYPE_CHECKING:
    from importlib.metadata import EntryPoint, EntryPoints

    from companion.match.game import Game
    from companion.scenes.menu_entry import MenuTools

GROUP, TOOLS_GROUP = "dibs.games", "dibs.tools"

_added: dict[str, Game] = {}


class Catalogue(Struct, frozen=True):
    """The games that loaded, in the menu's order."""

    games: tuple[Game, ...]
    sections: Mapping[str, type[Struct]]
    """Everything that the settings file may hold."""
    failures: tuple[str, ...]
    """A sentence for each game that did not load."""


@cache
def catalogue() -> Catalogue:
    games: dict[str, Game] = {}
    sections, failures = dict(SHARED), []
    for point in _entry_points():
        try:
            game = _load(point)
            if game.name in games:
                raise ValueError("another game has that name")
            if (
                game.section
                and sections.setdefault(game.section, game.settings or Struct) != game.settings
            ):
                raise ValueError(f"the settings section [{game.section}] is taken")
        except (Exception, SystemExit) as error:
            if os.environ.get(DEBUG):
                traceback.print_exc()
            cause = f"{type(error).__name__}: {error}"[:200]
            failures.append(f"The game {point.name} is left out ({cause}). Mend or uninstall it.")
        else:
            games[game.name] = game
    in_order = sorted(games.values(), key=lambda game: (game.menu_place, game.name))
    return Catalogue(tuple(in_order), sections, tuple(failures))


def playable(games: Sequence[Game], settings_folder: Path) -> tuple[list[Game], dict[str, str]]:
    """These games, with each family's own in its place, and by name why any is left out."""
    found = {game.name: game for game in games if game.family is None}
    failures: dict[str, str] = {}
    for family in (game.family for game in games if game.family):
        members, bad = family.listed(settings_folder)
        failures |= bad
        for member in members:
            if found.setdefault(member.called, member) is not member:
                words = f"The shelf's {member.called} is left out: an installed game has that name."
                failures[member.called] = words
    return list(found.values()), failures


def menu_tools() -> list[MenuTools]:
    """Those of each installed application that is no game, such as the booth."""
    return [point.load() for point in _entry_points(TOOLS_GROUP)]


def game_named(name: str) -> Game:
    """Loads just that game. Raises `LookupError` if there is none."""
    if name not in _added:
        _added[name] = _installed(name)
    return _added[name]


@cache
def games_named(name: str) -> tuple[Game, ...]:
    """That installed game, or none if it does not load. It is quicker than the catalogue."""
    try:
        return (_installed(name),)
    except (Exception, SystemExit):  # `dibs games` says why.
        return ()


def add_game(game: Game) -> None:
    """Lets `game_named` find a game that is not installed, so that a test can draw it."""
    _added[game.name] = game


def _entry_points(group: str = GROUP) -> list[EntryPoint]:
    """Ours come first, so that no other package can take their names."""
    points = _selector()(group=group)
    return sorted(points, key=lambda each: not each.value.startswith("companion."))


@cache
def _selector() -> Callable[..., EntryPoints]:
    """Making it reads a file of every installed package, so the groups share one."""
    from importlib.metadata import entry_points

    return entry_points().select


def _installed(name: str) -> Game:
    point = next((each for each in _entry_points() if each.name == name), None)
    if point is None:
        raise LookupError(f"no game is called {name}")
    return _load(point)


def _load(point: EntryPoint) -> Game:
    from companion.match.game import Game

    game = point.load()
    if not isinstance(game, Game):
        raise TypeError(f"{point.value} is not a Game")
    if game.name != point.name:
        raise ValueError(f'its entry point is "{point.name}", but its Game is "{game.name}"')
    return game
