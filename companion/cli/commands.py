"""The commands and their arguments."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Annotated

import msgspec
import typer
from typer import Argument, Option

from companion.cli import tournament
from companion.cli.backups import backup, export, restore
from companion.cli.choosing import bots_of, game_to_play, launched
from companion.cli.files import check, copy_command
from companion.cli.history import history
from companion.cli.options import Config, Debug, Json, Names, with_options
from companion.cli.people import players, tonight
from companion.cli.replay import replay
from companion.cli.resume import resume
from companion.cli.service import doctor, flash
from companion.cli.simulate import simulate
from companion.cli.starting import open_menu, run_menu, set_up
from companion.cli.table_options import TableOptions
from companion.cli.virtual_pad import virtual_pad
from companion.errors import BadInput
from companion.match.catalogue import catalogue, menu_tools, playable
from companion.match.game import Game
from companion.match.lobby import Entrants, open_game
from companion.scenes.players import counts_text, parse_players
from companion.scenes.scene import Opening
from companion.settings.home import settings_path
from companion.table.loop import run_table
from companion.text.messages import english
from companion.text.names import printable

_GAME_NAMES = ", ".join(game.name for game in catalogue().games if not game.family)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
@with_options()
def menu(
    context: typer.Context,
    table: TableOptions,
    version: Annotated[bool, Option("--version", help="Print the version.")] = False,
) -> None:
    """Dibs keeps the sand timers and judges who grabbed first. Alone, it opens the menu."""
    if version:
        from importlib import metadata

        typer.echo(f"dibs {metadata.version('dibs-companion')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        run_menu(table)
    elif table._replace(port=table.port or None, debug=False) != TableOptions():
        raise BadInput(f"Put the options after the command: dibs {context.invoked_subcommand} …")


@app.command()
@with_options(flag for game in catalogue().games if not game.command for flag in game.flags)
def play(
    table: TableOptions,
    flags: Mapping[str, object],
    game: Annotated[
        str, Argument(metavar="GAME", help=f"{_GAME_NAMES}, another from `dibs games`, or a file.")
    ],
    players: Names = None,
    bots: Annotated[
        str | None, Option(metavar="A,B,…", help="Bots for the next seats, in a game on screen.")
    ] = None,
) -> None:
    """Play a game. It starts when the host presses A."""
    chosen = game_to_play(game, (table.config or settings_path()).absolute().parent)
    _play(chosen, _entrants(chosen, players, bots), table, flags)


def _play(game: Game, entrants: Entrants, table: TableOptions, flags: Mapping[str, object]) -> None:
    setup, launch = launched(set_up(table), game, flags)
    entrants = replace(entrants, variant=launch.variant, options=launch.options)
    run_table(setup, partial(open_game, game, entrants), open_menu)


@app.command()
def games(config: Config = None, json: Json = False, debug: Debug = False) -> None:
    """List every game that `dibs play` knows, with the shelf and those from other packages."""
    found, failures = playable(catalogue().games, (config or settings_path()).absolute().parent)
    for failure in (*catalogue().failures, *failures.values()):
        typer.echo(printable(failure), err=True)
    if json:
        listed = [
            {"name": g.called, "title": english(g.title), "players": g.players} for g in found
        ]
        typer.echo(msgspec.json.encode({"games": listed}))
        return
    width = max(len(game.called) for game in found)
    for game in found:
        counts = f"{counts_text(game.player_counts):14}"
        typer.echo(printable(f"{game.called:{width}}  {counts}  {game.title}: {game.about}"))


def _entrants(game: Game, players: str | None, bots: str | None) -> Entrants:
    levels = () if bots is None else bots_of(game, bots)
    counts = game.player_counts
    if game.bots:
        counts = range(1, counts.stop)
    seated = None if players is None else parse_players(players, game.title, counts)
    if (seats := len(seated or ()) + len(levels)) not in (0, *counts):
        raise BadInput(f"{game.title} has {counts[-1]} seats, not {seats}. Name fewer bots.")
    return Entrants(seated, levels)


def _add_game_command(game: Game) -> None:
    @app.command(game.name, help=game.command)
    @with_options(game.flags)
    def run(table: TableOptions, flags: Mapping[str, object], players: Names = None) -> None:
        _play(game, _entrants(game, players, None), table, flags)


def _add_tool_command(name: str, help_: str, opening: Opening) -> None:
    @app.command(name, help=help_)
    @with_options()
    def run(table: TableOptions) -> None:
        run_table(set_up(table, must_start=True), opening, open_menu)


for each in catalogue().games:
    if each.command:
        _add_game_command(each)
for tools in menu_tools():
    for name, (help_, opening) in tools.commands.items():
        _add_tool_command(name, help_, opening)
for command in resume, history, tonight, players, backup, restore, export, replay, simulate, check:
    app.command()(command)
for each in catalogue().games:
    for kind in (kind for kind in each.files if kind.samples):
        app.command(f"copy-{kind.name}")(copy_command(each, kind))
app.add_typer(tournament.app, name="tournament")
for command in doctor, flash, virtual_pad:
    app.command()(command)
