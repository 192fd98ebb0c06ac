"""Keeps each tournament in a file of lines, which is replaced whole, and knows the current one."""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from companion.errors import BadInput, DibsError
from companion.people.tournament.changes import NotAllowed, with_the_final_mended
from companion.people.tournament.lines import Line, Start
from companion.people.tournament.state import Tournament
from companion.records.disk import changing, replace_file
from companion.text.files import read_capped
from companion.text.messages import Words, say

FOLDER, CURRENT = "tournaments", "current.txt"
_MOST_BYTES = 8 << 20
_LINES = msgspec.json.Decoder(Line)

Change = Callable[[Tournament], Sequence[Line]]


class Changed(NamedTuple):
    """A tournament after a change, and anything that the host must know of it."""

    tournament: Tournament
    remark: Words = ""


class Keeper:
    """Reads and writes the files, so a table uses it in the background. Raises `DibsError`."""

    def __init__(self, records_folder: Path) -> None:
        self.folder = records_folder.parent / FOLDER
        self._read: tuple[bytes, Tournament] | None = None

    def current(self) -> Tournament | None:
        """The current one. It is the same object for as long as its file stays the same."""
        if (path := self._current_path()) is None:
            return None
        data = read_capped(path, _MOST_BYTES, "the most for a tournament.")
        if self._read is None or self._read[0] != data:
            self._read = data, _parsed(data, path)
        return self._read[1]

    def all(self) -> list[Tournament]:
        """The newest first. One that can't be read is left out."""
        found = []
        for path in self.folder.glob("*.jsonl"):
            try:
                found.append(_parsed(read_capped(path, _MOST_BYTES, "too large."), path))
            except BadInput:
                continue
        return sorted(found, key=lambda each: each.start.date, reverse=True)

    def make_current(self, tournament: Tournament) -> None:
        """A new one gets its file. The one before keeps its own."""
        with self._changing():
            if not (path := self.folder / f"{tournament.start.id}.jsonl").exists():
                self._write(tournament)
            replace_file(self.folder / CURRENT, f"{path.name}\n".encode())

    def change(self, change: Change, id_: str | None = None) -> Changed:
        """Adds a change's lines to the current one. With `id_`, it must still be that one."""
        with self._changing():
            before = self.current()
            if before is None or id_ not in (None, before.start.id):
                raise NotAllowed(say("There is no such tournament now"))
            if not (lines := change(before)):
                return Changed(before)
            after, remark = with_the_final_mended(before, before.with_lines(lines))
            self._write(after)
            return Changed(after, remark)

    def _current_path(self) -> Path | None:
        if not os.path.lexists(pointer := self.folder / CURRENT):
            return None
        name = read_capped(pointer, 1 << 20, "too large.").decode("utf-8-sig", "replace").strip()
        return self.folder / Path(name).name

    def _write(self, tournament: Tournament) -> None:
        data = msgspec.json.Encoder().encode_lines([tournament.start, *tournament.lines])
        if len(data) > _MOST_BYTES:
            raise DibsError(f"The tournament's file is full, at {_MOST_BYTES >> 20} MB.")
        replace_file(self.folder / f"{tournament.start.id}.jsonl", data)
        self._read = data, tournament

    @contextmanager
    def _changing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with changing(self.folder / CURRENT):
                yield
        except OSError as error:
            raise DibsError(
                f"Cannot save the tournament in {self.folder}: {error.strerror}."
            ) from error


def _parsed(data: bytes, path: Path) -> Tournament:
    try:
        first, _, rest = data.decode(json.detect_encoding(data)).lstrip().partition("\n")
        start = msgspec.json.decode(first, type=Start)
        if start.id != path.stem:
            raise ValueError(f"its name must be {start.id[:40]}.jsonl")
        return Tournament(start, _LINES.decode_lines(rest))
    except (ValueError, RecursionError, msgspec.MsgspecError) as error:
        raise BadInput(
            f"Cannot read {path}: {error!s:.200}. Mend it, or begin a new tournament."
        ) from error
