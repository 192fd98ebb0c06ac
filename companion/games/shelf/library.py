"""Finds, reads and saves shelf files: those that come with Dibs, and a user's own."""

from collections.abc import Collection
from functools import cache
from itertools import count
from pathlib import Path

import msgspec

from companion.api import BadInput, DibsError, alias_of, read_changes, replace_file
from companion.games.shelf.file import ShelfFile

_SHIPPED = Path(__file__).parent / "files"
MOST_FILES = 500


def read_file(path: Path) -> ShelfFile:
    """Reads a game, by default named after its file. Raises `BadInput`, with line and cause."""
    file = read_changes(path, ShelfFile())
    if not file.players[0]:
        raise BadInput(f"{path}, line 1: it must say who can play, such as players = [2, 4].")
    name = alias_of(path.stem).replace("-", " ").capitalize()
    return file if file.name else msgspec.structs.replace(file, name=name)


@cache
def shipped_files() -> dict[str, ShelfFile]:
    return {path.stem: read_file(path) for path in sorted(_SHIPPED.glob("*.toml"))}


def own_files(settings_folder: Path) -> tuple[dict[str, ShelfFile], dict[str, str]]:
    """The user's files by their aliases, and what is wrong with each that cannot be read."""
    found, failures = _own(settings_folder / "shelf")
    return {alias: file for alias, (_, file) in found.items()}, failures


def _own(folder: Path) -> tuple[dict[str, tuple[Path, ShelfFile]], dict[str, str]]:
    files: dict[str, tuple[Path, ShelfFile]] = {}
    failures: dict[str, str] = {}
    try:
        paths = sorted(folder.iterdir()) if folder.exists() else []
    except OSError as error:
        return {}, {"shelf": f"Cannot read {folder}: {error.strerror}."}
    for path in paths:
        if path.name.lower().endswith(".toml.txt"):
            failures[path.name] = f"{path} is left out. Remove the .txt from its name."
    # A Mac leaves files such as "._chess.toml" on a stick.
    paths = [p for p in paths if p.suffix.lower() == ".toml" and not p.name.startswith(".")]
    if len(paths) > MOST_FILES:
        failures["shelf"] = f"{folder} has over {MOST_FILES} games. The rest are left out."
    for path in paths[:MOST_FILES]:
        alias = alias_of(path.stem)
        try:
            if alias in files:
                raise BadInput(f"{path}: another file is also called {alias}. Rename one.")
            if not path.is_file():
                raise BadInput(f"{path} is no ordinary file. Remove it.")
            files[alias] = path, read_file(path)
        except (BadInput, OSError) as error:
            failures[alias] = str(error)
    return files, failures


def save_file(
    settings_folder: Path, file: ShelfFile, *, replaces: str | None
) -> tuple[Path, ShelfFile]:
    """Saves it among the user's own, and gives it as it was saved. Raises `DibsError`.

    If it `replaces` the own game of that alias, the old file is kept beside it as `.toml.bak`.
    Otherwise it gets a new file, and a number after a name that is taken.
    """
    import tomlkit  # It is slow to import.

    folder = settings_folder / "shelf"
    own, failures = _own(folder)
    if replaces is not None and replaces in own:
        path = own[replaces][0]
    elif len(own) + len(failures) >= MOST_FILES:
        raise DibsError(f"{folder} has {MOST_FILES} games, the most. Move some away.")
    else:
        names = {each.name for _, each in own.values()}
        file = msgspec.structs.replace(file, name=_free(file.name[:90], " ", names))
        taken = {*own, *failures, *shipped_files()}
        path = folder / f"{_free(alias_of(file.name)[:50].rstrip('-'), '-', taken)}.toml"
    try:
        values = msgspec.json.decode(msgspec.json.encode(file))
        replace_file(path, tomlkit.dumps(values).encode(), keeps_old=True)
    except OSError as error:
        raise DibsError(f"Cannot save it in {folder}: {error.strerror}.") from error
    return path, file


def _free(name: str, joint: str, taken: Collection[str]) -> str:
    names = (name if number == 1 else f"{name}{joint}{number}" for number in count(1))
    return next(each for each in names if each not in taken)
