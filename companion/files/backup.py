"""Packs a table's files into one zip, which unpacks to a folder such as DIBS_HOME."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from companion.errors import BadInput, DibsError
from companion.files.home import (
    MOST_BYTES,
    MOST_FILES,
    RECORDS,
    SETTINGS,
    Home,
    explaining,
    files_in,
    is_hidden,
    kept_kinds,
)
from companion.match.catalogue import catalogue, menu_tools
from companion.match.game import Game
from companion.people.tournament.keeping import FOLDER
from companion.settings.reading import read_settings

_DATA_FILES = "people.json", "tonight.json"


def as_backup(home: Home, games: Sequence[Game]) -> bytes:
    """The zip. Of a game that is being played, it has the moves so far. Raises `DibsError`."""
    packed = io.BytesIO()
    with explaining("make the backup"):
        own = dict(files_of(home, games))
        named = {name: path for name, path in _named_files(home, games) if path not in own.values()}
        files = named | own
        check_size([each.stat().st_size for each in files.values()], "This table")
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as backup:
            backup.mkdir(RECORDS)  # Even an empty table's backup can be told for one.
            for name, path in files.items():
                backup.write(path, name.encode(errors="replace").decode())
    return packed.getvalue()


def files_of(home: Home, games: Sequence[Game]) -> Iterator[tuple[str, Path]]:
    """Each by its name in a backup. The phones' keys are not among them. Raises `OSError`."""
    names = *_DATA_FILES, *(name for tools in menu_tools() for name in tools.files)
    single = {name: home.data / name for name in names}
    single |= {each.name: each for each in home.own_files.glob("*.toml") if not is_hidden(each)}
    single = {name: path for name, path in single.items() if path != home.settings_path.absolute()}
    single[SETTINGS] = home.settings_path
    yield from ((name, path) for name, path in single.items() if path.is_file())
    folders = {kind.folder: home.own_files / kind.folder for kind in kept_kinds(games)}
    for name, folder in {**folders, RECORDS: home.records, FOLDER: home.data / FOLDER}.items():
        for path in files_in(folder):
            if path.suffix != ".new":  # One that is about to replace another.
                yield f"{name}/{path.relative_to(folder).as_posix()}", path


def check_size(sizes: Sequence[int], whose: object) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        raise BadInput(
            f"{whose} is too large: a backup holds {MOST_FILES:,} files and "
            f"{MOST_BYTES >> 30} GB at most."
        )


def _named_files(home: Home, games: Sequence[Game]) -> Iterator[tuple[str, Path]]:
    """Those that the settings name, wherever they lie."""
    with suppress(DibsError, RuntimeError, ValueError):
        settings = read_settings(home.settings_path, catalogue().sections)
        for kind in kept_kinds(games):
            if kind.setting:
                path = home.own_files / Path(str(settings.value(*kind.setting))).expanduser()
                if path.is_file():
                    yield f"{kind.folder}/{path.name}", path
