"""Where one table's files lie, and what came of work on them."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from companion.errors import DibsError
from companion.match.command_line import FileKind
from companion.match.game import Game
from companion.scenes.services import Table
from companion.settings.sections import Settings
from companion.text.messages import Words

SETTINGS, RECORDS = "table.toml", "records"
PICTURES = ".png", ".jpg", ".jpeg"
MOST_BYTES, MOST_FILES = 1 << 30, 50_000
"""For a backup, once it is unpacked."""


class Home(NamedTuple):
    """A table's two folders, which may be the same."""

    settings_path: Path
    records: Path

    @classmethod
    def inside(cls, folder: Path) -> "Home":
        return cls(folder / SETTINGS, folder / RECORDS)

    @classmethod
    def of(cls, table: Table) -> "Home":
        return cls(table.settings_path, table.records_folder)

    @property
    def own_files(self) -> Path:
        """The folder of the settings, the shelf, the questions and the editions."""
        return self.settings_path.absolute().parent

    @property
    def data(self) -> Path:
        """The folder of `records`, and of the `.json` files."""
        return self.records.parent


class Outcome(NamedTuple):
    """What the host is told."""

    words: Words
    details: tuple[Words, ...] = ()
    settings: Settings | None = None
    """If a restore has given the table its first."""


def take_effect(outcome: Outcome, table: Table) -> None:
    """A running table learns of the people and the settings that have come."""
    table.recall_players()
    if outcome.settings:
        table.take_settings(outcome.settings)


def kept_kinds(games: Sequence[Game]) -> list[FileKind]:
    return [kind for game in games for kind in game.files if kind.folder]


def files_in(path: Path) -> list[Path]:
    """That file, or those in and below that folder, but none that is hidden. Raises `OSError`."""
    if not path.is_dir():
        return [path] if path.is_file() else []
    shown = (each for each in sorted(path.iterdir()) if not is_hidden(each))
    # A link to a folder could lead in a circle.
    inner = (each for each in shown if not (each.is_symlink() and each.is_dir()))
    return [file for each in inner for file in files_in(each)]


def is_hidden(path: Path) -> bool:
    """A Mac leaves files such as "._quiz.csv" on a stick, and Excel leaves "~$quiz.xlsx"."""
    return path.name.startswith((".", "~$", "__MACOSX"))


def names_like(path: Path) -> Iterator[Path]:
    """That path, and then the same with 2, 3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem} {number}") for number in itertools.count(2))


@contextmanager
def explaining(doing: str) -> Iterator[None]:
    """Turns an `OSError` into a `DibsError` that says what could not be done."""
    try:
        yield
    except OSError as error:
        where = f" ({error.filename})" if error.filename else ""
        raise DibsError(f"Cannot {doing}: {error.strerror or error}{where}.") from error
