"""Finds the game and the bots that a command names."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from companion.errors import BadInput, DibsError
from companion.files.bundles import opened
from companion.match.catalogue import catalogue, playable
from companion.match.command_line import Launch
from companion.match.game import Game
from companion.records.pictures import keep_pictures
from companion.settings.home import records_folder
from companion.table.loop import Setup
from companion.text.messages import english
from companion.text.names import alias_of


def game_called(name: str, games: Sequence[Game]) -> Game:
    """The game of this name among `games`. Raises `DibsError` if there is none."""
    game = next((each for each in games if each.called == name.lower()), None)
    if game is None:
        is_known = any(name == g.name and not g.family for g in catalogue().games)
        cause = f"{name} has no bots" if is_known else f"There is no game called {name}"
        for failure in catalogue().failures:
            if failure.startswith(f"The game {name.lower()} "):
                raise DibsError(failure)
        raise BadInput(f"{cause}. Choose from: {', '.join(each.called for each in games)}.")
    return game


def game_to_play(name: str, settings_folder: Path) -> Game:
    """An installed game, one from the shelf, or the one in a file. Raises `DibsError`."""
    if name.lower().endswith(".toml") or os.sep in name:
        return next(g.family for g in catalogue().games if g.family).of_file(Path(name))
    if installed := [g for g in catalogue().games if g.name == name.lower() and not g.family]:
        return installed[0]
    games, failures = playable(catalogue().games, settings_folder)
    if alias_of(name) in failures:
        raise BadInput(failures[alias_of(name)])
    names = {alias_of(english(game.title)): game.called for game in games}
    names |= {game.called: game.called for game in games}
    return game_called(names.get(alias_of(name), name), games)


def bots_of(game: Game, text: str) -> tuple[str, ...]:
    """The names given to --bots. Raises `BadInput` if the game has no such bot."""
    names = tuple(name.strip().lower() for name in text.split(","))
    if not game.bots:
        raise BadInput(f"{game.called} has no bots. Leave out --bots.")
    for name in names:
        if name not in game.bots:
            known = ", ".join(game.bots)
            raise BadInput(f'--bots: {game.name} has no bot "{name}". Choose from: {known}.')
    return names


def launched(setup: Setup, game: Game, flags: Mapping[str, object]) -> tuple[Setup, Launch]:
    """Applies the flags that were given, for this run. Raises `BadInput`."""
    for name in flags.keys() - {each.name for each in game.flags}:
        raise BadInput(f"--{name.replace('_', '-')} does not apply to {game.called}. Leave it out.")
    launch = Launch({(game.section or "", name): value for name, value in flags.items()})
    if game.launch:
        with ExitStack() as zips:
            paths = {k: v for k, v in flags.items() if isinstance(v, Path)}
            files = {k: zips.enter_context(opened(v, game.files)) for k, v in paths.items()}
            launch = game.launch(setup.settings, {**flags, **files})
            keep_pictures(launch.pictures, records_folder())
    settings = setup.settings.changed(launch.settings)
    game.options_for(settings, launch.variant)  # A file that they name may be bad.
    return replace(setup, settings=settings), launch
