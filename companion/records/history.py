"""Lists past games. For speed, it reads only the first and the last line of each record."""

import codecs
import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec.structs import replace

from companion.records.disk import numbered
from companion.records.index import Indexed, Version, changed_ns, read_index, save_index, version_of
from companion.records.lines import Header, SeatSummary, SummaryLine, Team
from companion.records.reading import (
    MOST_BYTES,
    MOST_HEADER_BYTES,
    MOST_LINE_BYTES,
    BadLine,
    parse_action,
    parse_header,
)
from firmware_bridge.clock import wall_clock
from firmware_bridge.stamps import seconds

_USUAL_BYTES = 4096
_NEVER_AN_END = "clock", "pause", "resume"
_MOST_UNINDEXED = 100
_SETTLED_NS = seconds(3)
"""A file's times are coarse, so one that changed more lately may change again unnoticed."""

_entries: dict[str, tuple[Version, "HistoryEntry"]] = {}
"""By its path, each record that has been read, and how its file stood then."""
_indexed: dict[Path, dict[str, Version]] = {}
"""For each folder, the same of the records that are in its index."""


class HistoryEntry(msgspec.Struct, frozen=True):
    """One past game: where its record is, how it began, and how it ended."""

    number: int
    path: str
    header: Header | None
    """None if it cannot be read."""
    summary: SummaryLine | None
    """None if the record does not close with one."""
    may_be_over: bool = False
    """Whether it lacks a summary, but its last whole line could have ended the game."""
    joined: tuple[SeatSummary, ...] = ()
    """If it has been replayed, all who were playing by its end."""
    first_number: int | None = None
    """If the game has gone on in this file, the number of the one that it began in."""
    damage: str | None = None
    """Why its result can't be read, if it may have one."""

    @property
    def began_as(self) -> int:
        return self.first_number or self.number

    @property
    def players(self) -> dict[int, str]:
        """The name at each seat."""
        if seats := (self.summary and self.summary.seats) or self.joined:
            return {each.seat: each.name for each in seats}
        return self.header.seating if self.header else {}

    @property
    def persons(self) -> dict[int, str | None]:
        """The id that the record holds for each seat."""
        if seats := (self.summary and self.summary.seats) or self.joined:
            return {each.seat: each.person for each in seats}
        return self.header.persons if self.header else {}

    @property
    def teams(self) -> tuple[Team, ...]:
        line = self.summary or self.header
        return line.teams if line else ()

    @property
    def span(self) -> tuple[datetime, datetime] | None:
        """When it began and ended, if it has a date. An old record does not count its pauses."""
        try:
            began = _moment(self.header.date if self.header else "")
            if self.summary and self.summary.date:
                return began, _moment(self.summary.date)
            return began, began + timedelta(milliseconds=self.summary.t if self.summary else 0)
        except (ValueError, OverflowError, OSError):
            return None

    @property
    def people(self) -> dict[int, str]:
        """The players who are not bots."""
        if not (self.header and self.header.bots):
            return self.players
        bots = dict(zip(self.header.seating, self.header.bots, strict=False))
        return {seat: name for seat, name in self.players.items() if not bots.get(seat)}


def read_history(folder: Path, latest: int = 0) -> list[HistoryEntry]:
    """The games in a folder, or the latest so many, oldest first. Raises `OSError`.

    A game that has lost its summary seems unfinished here. `match.history.full_history` finds it.
    """
    return [*islice(newest_first(folder), latest or None)][::-1]


def newest_first(folder: Path, among: Collection[int] | None = None) -> Iterator[HistoryEntry]:
    """As `read_history`. A record is read again only if its file has changed.

    A game that several files hold is given once, in the place of the first of them. `among` has
    the numbers of the only files to give.
    """
    games = reversed(_games_in(folder))
    wanted = (files for files in games if among is None or _furthest(files)[0] in among)
    return (_entry_of(files) for files in wanted)


def files_by_game(folder: Path) -> list[tuple[HistoryEntry, list[Path]]]:
    """As `read_history`, with every file that holds each game."""
    return [(_entry_of(files), [Path(path) for _, path in files]) for files in _games_in(folder)]


def file_that_holds(path: Path) -> Path:
    """The file in which this record's game has got furthest, which is usually that file itself."""
    with suppress(OSError):
        for files in _games_in(path.parent):
            if len(files) > 1 and any(Path(each) == path for _, each in files):
                return Path(_furthest(files)[1])
    return path


def _games_in(folder: Path) -> list[list[tuple[int, str]]]:
    """The numbers and paths of each game's files, in the order in which the games began."""
    by_identity: dict[str, list[tuple[int, str]]] = {}
    start = f"{folder}{os.sep}"
    paths = {start + name: number for number, name in numbered(folder)}
    if folder not in _indexed:
        _take_the_index(folder, start, paths)
    indexed, unchanged = _indexed[folder], 0
    for path, number in paths.items():
        version, entry = _entry_at(number, path)
        unchanged += version is not None and version == indexed.get(path)
        identity = entry.header and entry.header.identity
        by_identity.setdefault(identity or path, []).append((number, path))
    if len(paths) - unchanged > _MOST_UNINDEXED or not indexed.keys() <= paths.keys():
        _renew_the_index(folder, start, paths)
    games = []
    for files in by_identity.values():
        if len(files) == 1:
            games.append(files)
            continue
        apart = [each for each in files if _is_an_old_stub(each, files)]
        games += [[each for each in files if each not in apart], *([each] for each in apart)]
    return sorted(games)


def _take_the_index(folder: Path, start: str, numbers: Mapping[str, int]) -> None:
    indexed = {}
    for each in read_index(folder):
        path = start + each.name
        indexed[path] = each.version
        if path in numbers and path not in _entries:
            entry = HistoryEntry(numbers[path], path, each.header, each.summary, each.may_be_over)
            _entries[path] = each.version, entry
    _indexed[folder] = indexed


def _renew_the_index(folder: Path, start: str, paths: Collection[str]) -> None:
    """Once it lacks many records, or has one that has been deleted."""
    indexed = _indexed[folder]
    settled_ns = wall_clock().timestamp() * seconds(1) - _SETTLED_NS
    read = ((path, *_entries[path]) for path in paths if path in _entries)
    sound = [
        (path, version, entry)
        for path, version, entry in read
        if entry.header and changed_ns(version) < settled_ns
    ]
    lacking = sum(indexed.get(path) != version for path, version, _ in sound)
    if lacking > _MOST_UNINDEXED or any(path not in paths for path in indexed):
        _indexed[folder] = {path: version for path, version, _ in sound}
        lines = [
            Indexed(path.removeprefix(start), version, e.header, e.summary, e.may_be_over)
            for path, version, e in sound
            if e.header
        ]
        save_index(folder, lines)


def _is_an_old_stub(file: tuple[int, str], files: list[tuple[int, str]]) -> bool:
    """An unfinished start of another record counts for nothing, so with no id it stays listed."""
    entry, longer = _read_entry(*file), (path for _, path in files if path != file[1])
    if entry.header is None or entry.header.id or entry.summary:
        return False
    return any(_begins_with(path, file[1]) and not _begins_with(file[1], path) for path in longer)


def _begins_with(path: str, start_path: str) -> bool:
    with suppress(OSError), Path(path).open("rb") as file, Path(start_path).open("rb") as start:
        data = start.read(MOST_BYTES)
        return file.read(len(data)) == data
    return False


def _entry_of(files: list[tuple[int, str]]) -> HistoryEntry:
    """The one entry of a game that these files hold.

    A finished game stays so while another file goes a different way, until that is finished.
    """
    number, path = _furthest(files) if files[1:] else files[0]
    entry = _entries[path][1] if path in _entries else _read_entry(number, path)
    if entry.summary is None:
        apart = (f for f in reversed(files) if f[1] != path and not _begins_with(path, f[1]))
        finished = (each for file in apart if (each := _read_entry(*file)).summary)
        entry = next(finished, entry)
    return entry if entry.number == files[0][0] else replace(entry, first_number=files[0][0])


def _furthest(files: list[tuple[int, str]]) -> tuple[int, str]:
    """The newest, unless that is only a copy of how an older one stood earlier."""
    furthest, *newer = files
    for each in newer:
        if not _begins_with(furthest[1], each[1]):
            furthest = each
    return furthest


def _entry_at(number: int, path: str) -> tuple[Version | None, HistoryEntry]:
    try:
        version = version_of(path)
    except OSError:
        _entries.pop(path, None)
        return None, _read_entry(number, path)
    if (known := _entries.get(path)) is None or known[0] != version:
        known = _entries[path] = version, _read_entry(number, path)
    return known


def _moment(date: str) -> datetime:
    moment = datetime.fromisoformat(date)
    return moment if moment.tzinfo else moment.astimezone()


def _read_entry(number: int, path: str) -> HistoryEntry:
    try:
        with open(path, "rb", 0) as file:  # noqa: PTH123  # A Path is slow.
            if (size := os.fstat(file.fileno()).st_size) > MOST_BYTES:
                raise BadLine(f"it is over {MOST_BYTES >> 20} MB")
            start = file.read(_USUAL_BYTES)
            header = parse_header(_first_line(file, start))
            last = _last_action(file, start, size)
    except BadLine as bad:
        return HistoryEntry(number, path, None, None, damage=f"{path}, line 1: {bad!s:.300}.")
    except OSError as error:
        return HistoryEntry(number, path, None, None, damage=f"{path}: {error.strerror}.")
    if last.get("do") == "summary":
        with suppress(msgspec.ValidationError):
            return HistoryEntry(number, path, header, msgspec.convert(last, SummaryLine))
    may_be_over = last.get("do") not in _NEVER_AN_END
    return HistoryEntry(number, path, header, None, may_be_over)


def _first_line(file: BinaryIO, start: bytes) -> bytes:
    while True:
        first, is_whole, _ = _tidied(start).lstrip().partition(b"\n")
        # In UTF-16 a line takes twice the room.
        if is_whole or len(start) > 2 * MOST_HEADER_BYTES or not (more := file.read(len(start))):
            return first.rstrip(b"\0")
        start += more


def _last_action(file: BinaryIO, start: bytes, size: int) -> dict[str, Any]:
    """The keys of the last line, or of the one before if the last is cut off. Or else none."""
    for reach in _USUAL_BYTES, 4 * MOST_LINE_BYTES:
        # The first four bytes give the byte order, and four at a time keep characters in step.
        file.seek(max(4, (size - reach) // 4 * 4))
        end = _tidied(start[:4] + file.read())
        for _ in range(2):
            end, is_whole, last = end.rstrip(b"\0 \t\n").rpartition(b"\n")
            if is_whole:
                with suppress(BadLine):
                    return parse_action(last)
    return {}


def _tidied(raw: bytes) -> bytes:
    """Part of a record as UTF-8, with one kind of line end."""
    encoding = json.detect_encoding(raw)
    if not encoding.startswith("utf-8"):
        raw = raw.decode(encoding, "replace").encode()
    return raw.removeprefix(codecs.BOM_UTF8).replace(b"\r", b"\n")
