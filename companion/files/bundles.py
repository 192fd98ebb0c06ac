"""Finds a game's file in a folder or a zip, where it lies with its pictures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path

from companion.errors import BadInput
from companion.files.home import PICTURES, explaining, is_hidden
from companion.files.unpacking import unpacked
from companion.match.command_line import FileKind

_FOLDERS_DEEP, _MOST_LOOKED_AT = 3, 1000


def is_a_bundle(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


@contextmanager
def opened(source: Path, kinds: Sequence[FileKind]) -> Iterator[Path]:
    """The file in a folder or a zip, or else `source` itself. Raises `DibsError`."""
    if not (is_a_bundle(source) and any(kind.pictures for kind in kinds)):
        yield source
        return
    with unpacked(source) as folder, named_as(source, folder):
        if (file := file_in(folder, kinds)) is None:
            raise BadInput(f"{source} has no {wanted(kinds)} in it.")
        yield file


@contextmanager
def named_as(source: Path, folder: Path) -> Iterator[None]:
    """A message names the zip, and not the folder that it was unpacked to."""
    try:
        yield
    except BadInput as error:
        raise BadInput(str(error).replace(str(folder), str(source))) from error


def wanted(kinds: Sequence[FileKind]) -> str:
    return f"file of {' or '.join(each.name for each in kinds if each.pictures)}"


def file_in(folder: Path, kinds: Sequence[FileKind]) -> Path | None:
    """The one in that folder, or in the only folder in it. Raises `DibsError` if it has several."""
    with explaining(f"read {folder}"):
        for _ in range(_FOLDERS_DEEP):
            entries = _entries(folder)
            if found := [each for each in entries if _is_one(each, kinds)]:
                break
            if len(inner := [each for each in entries if each.is_dir()]) != 1:
                return None
            folder = inner[0]
    if found[1:]:
        raise BadInput(
            f"{folder} has both {found[0].name} and {found[1].name}. Keep only one of them in it."
        )
    return next(iter(found), None)


def looks_like_a_bundle(path: Path, kinds: Sequence[FileKind]) -> bool:
    """By its names alone: a zip, or a folder with one such file, and pictures in or below it."""
    if not path.is_dir():
        return is_a_bundle(path)
    suffixes = {suffix for kind in kinds if kind.pictures for suffix in kind.suffixes} - {".txt"}
    with suppress(OSError):
        entries = _entries(path)
        if sum(each.suffix.lower() in suffixes for each in entries) == 1:
            below = (file for each in entries if each.is_dir() for file in _entries(each))
            seen = *entries, *islice(below, _MOST_LOOKED_AT)
            return any(each.suffix.lower() in PICTURES for each in seen)
    return False


def _entries(folder: Path) -> list[Path]:
    return sorted(each for each in islice(folder.iterdir(), _MOST_LOOKED_AT) if not is_hidden(each))


def _is_one(path: Path, kinds: Sequence[FileKind]) -> bool:
    suited = (kind for kind in kinds if kind.pictures and path.suffix.lower() in kind.suffixes)
    return any(path.is_file() and kind.is_one(path) for kind in suited)
