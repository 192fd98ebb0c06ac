"""Remembers which older records were played on, so that the last game is the last one played."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from companion.records.disk import numbered, replace_file

_REMEMBERED = 50


class _Resumed(Struct, frozen=True):
    record: int
    after: int
    """The number of the newest record at the time."""


def note_resumed(path: Path) -> None:
    """Only the order of a menu depends on this, so a failure to save it is passed over."""
    with suppress(OSError):
        files = numbered(path.parent)
        own = next((number for number, name in files if name == path.name), None)
        if own is not None and last_played_first(path.parent)[:1] != [(own, path.name)]:
            notes = *_read(path.parent), _Resumed(own, files[-1][0])
            replace_file(_path(path.parent), msgspec.json.encode(notes[-_REMEMBERED:]))


def last_played_first(folder: Path) -> list[tuple[int, str]]:
    """Each record's number and file name. Raises `OSError`."""
    files = numbered(folder)
    turns = {each.record: (each.after, turn) for turn, each in enumerate(_read(folder), start=1)}
    return sorted(files, key=lambda each: turns.get(each[0], (each[0], 0)), reverse=True)


def _read(folder: Path) -> tuple[_Resumed, ...]:
    with suppress(OSError, msgspec.DecodeError), _path(folder).open("rb") as file:
        return msgspec.json.decode(file.read(1 << 16), type=tuple[_Resumed, ...])
    return ()


def _path(folder: Path) -> Path:
    return folder.parent / "resumed.json"
