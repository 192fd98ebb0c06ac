"""The files that a table gives out: its backup, its workbook and its CSV."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from companion.files.backup import as_backup
from companion.files.home import Home, Outcome, explaining, names_like
from companion.match.game import Game
from companion.match.heats import with_the_heats
from companion.match.history import Archive
from companion.people.spreadsheet import (
    as_csv,
    as_workbook,
    evening_rows,
    game_rows,
    tournament_rows,
)
from companion.people.tournament.keeping import Keeper
from companion.people.words import left_out_words
from companion.records.disk import replace_file
from companion.text.messages import say
from firmware_bridge.clock import wall_clock

Format = Literal["zip", "xlsx", "csv"]


class Export(NamedTuple):
    """A file's bytes, and what is wrong with each record that it lacks."""

    data: bytes
    left_out: Sequence[str] = ()


def exported(format_: Format, home: Home, games: Sequence[Game]) -> Export:
    """Raises `DibsError`."""
    if format_ == "zip":
        return Export(as_backup(home, games))
    archive = Archive(home.records, games)
    rows, left_out = game_rows(archive.plays(), archive.evening_numbers()), [*archive.left_out]
    if format_ == "csv":
        return Export(as_csv(rows), left_out)
    sheets = {"Games": rows, "Evenings": evening_rows(archive.every_evening())}
    if changed := with_the_heats(Keeper(home.records), home.records, games):
        sheets["Tournament"] = tournament_rows(changed.tournament)
    return Export(as_workbook(sheets), left_out)


def export_into(
    folder: Path, format_: Format, home: Home, games: Sequence[Game]
) -> tuple[Path, Outcome]:
    """Saves an export under a name with the date, which replaces no file. Raises `DibsError`."""
    export = exported(format_, home, games)
    name = f"Dibs {'backup' if format_ == 'zip' else 'results'} {wall_clock():%Y-%m-%d}.{format_}"
    with explaining(f"save {name}"):
        folder.stat()  # A stick may have been pulled out, and its folder must not be made anew.
        path = next(each for each in names_like(folder / name) if not each.exists())
        replace_file(path, export.data)
    words = say("Saved as “{name}”", name=path.name)
    return path, Outcome(words, tuple(map(left_out_words, export.left_out)))
