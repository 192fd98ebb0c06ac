"""`dibs backup`, `dibs restore` and `dibs export`."""

from itertools import count
from pathlib import Path
from typing import Annotated

from typer import Argument, echo

from companion.cli.options import Config, Debug
from companion.cli.output import warn_of
from companion.errors import BadInput
from companion.files import restore as restoring
from companion.files.exports import Format, exported
from companion.files.home import Home, explaining
from companion.match.catalogue import catalogue
from companion.records.disk import replace_file
from companion.settings.home import records_folder, settings_path
from companion.text.messages import english
from companion.text.names import printable


def backup(
    file: Annotated[Path, Argument(metavar="FILE.zip", help="The file to make.")],
    config: Config = None,
    debug: Debug = False,
) -> None:
    """Pack all that Dibs knows into one file. A table may be running."""
    _write(file, ("zip",), config)


def export(
    file: Annotated[Path, Argument(metavar="FILE.xlsx", help="The workbook, or a .csv.")],
    debug: Debug = False,
) -> None:
    """Write every game and evening to a workbook."""
    _write(file, ("xlsx", "csv"), None)


def restore(
    source: Annotated[
        Path, Argument(metavar="FILE.zip", help="A backup, or a folder with a table's files.")
    ],
    config: Config = None,
    debug: Debug = False,
) -> None:
    """Add what is not here yet from a backup. No game is changed or deleted."""
    home, games = _home(config), catalogue().games
    outcome = restoring.restore(source, home, games)
    for words in outcome.words, *outcome.details:
        echo(printable(f"{english(words)}."))
    if restoring.namesakes(home, games):
        echo("If two are the same person, merge them: dibs players --merge NAME NAME")


def _write(file: Path, formats: tuple[Format, ...], config: Path | None) -> None:
    format_ = next((each for each in formats if file.suffix.lower() == f".{each}"), None)
    if format_ is None:
        raise BadInput(f"{file} must end in .{' or .'.join(formats)}.")
    if not file.absolute().parent.is_dir():
        raise BadInput(f"There is no folder {file.parent}. Check the path.")
    made = exported(format_, _home(config), catalogue().games)
    said = f"Saved {file}."
    with explaining(f"save {file}"):
        older = file.with_name(f"{file.name}.bak")
        if file.is_file() and older.is_file():
            names = (file.with_name(f"{file.name}.{number}.bak") for number in count(1))
            older.rename(next(each for each in names if not each.exists()))
        if earlier := replace_file(file, made.data, keeps_old=True):
            said += f" The file that had this name is now {earlier}."
    warn_of(made.left_out)
    echo(printable(said))


def _home(config: Path | None) -> Home:
    return Home(config or settings_path(), records_folder())
