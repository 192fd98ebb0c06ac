"""`dibs resume`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from companion.cli.history import past_games
from companion.cli.options import with_options
from companion.cli.starting import open_menu, set_up
from companion.cli.table_options import TableOptions
from companion.errors import DibsError
from companion.match.catalogue import catalogue
from companion.match.history import game_of
from companion.match.replay import LoadedGame
from companion.match.starting import resume_match
from companion.menu import resuming
from companion.settings.home import records_folder
from companion.table.loop import run_table
from companion.text.messages import english
from companion.text.names import printable

_MOST_UNFINISHED = 10


@with_options()
def resume(
    table: TableOptions,
    record: Annotated[
        Path | None, Argument(metavar="[RECORD]", help="Without it, the last game.")
    ] = None,
) -> None:
    """Reopen an unfinished game, paused. It keeps the values in its record."""
    setup = set_up(table)
    loaded = resuming.load_to_resume(record, catalogue().games) if record else _last_game()
    if loaded.progress.winners is not None:
        raise DibsError(f"That game is finished. See it with: dibs replay {record}")
    for flaw in resuming.flaws(loaded):
        echo(printable(english(flaw)), err=True)
    run_table(setup, partial(resume_match, loaded), open_menu)


def _last_game() -> LoadedGame:
    """The last game played. If it cannot be resumed, the error names those that can."""
    folder, games = records_folder(), catalogue().games
    try:
        return resuming.last_game(folder, games)
    except DibsError as error:
        unfinished = [
            f"{entry.path} ({game.title})"
            for entry in reversed(past_games(folder))
            if not entry.summary
            and entry.path not in str(error)
            and (game := game_of(entry, games))
        ]
        if not unfinished:
            raise
        listed = ", ".join(unfinished[:_MOST_UNFINISHED])
        more = ". dibs history lists the rest" if unfinished[_MOST_UNFINISHED:] else ""
        raise type(error)(
            f"{error} - To go on with an unfinished game, give dibs resume its record: "
            f"{listed}{more}."
        ) from error
