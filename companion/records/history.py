"""Lists past games. For speed, it reads only the first and the last line of each record."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from companion.records.disk import numbered
from companion.records.lines import FORMAT, Header, SummaryLine
from companion.records.reading import MOST_LINE_BYTES

_HEADER = msgspec.json.Decoder(Header)
_SUMMARY = msgspec.json.Decoder(SummaryLine)
_USUAL_BYTES = 4096
_MOST_BYTES = 2 * MOST_LINE_BYTES  # In UTF-16 a line takes twice the room.
_UNREADABLE = ValueError, OSError, RecursionError


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    """One past game: where its record is, how it began, and how it ended."""

    number: int
    path: str
    header: Header | None = field(hash=False)
    """None if it cannot be read."""
    summary: SummaryLine | None
    """None if it is unfinished."""

    @property
    def players(self) -> dict[int, str]:
        """The name at each seat."""
        if self.summary and self.summary.seats:
            return {each.seat: each.name for each in self.summary.seats}
        return self.header.seating if self.header else {}

    @property
    def people(self) -> dict[int, str]:
        """The players who are not bots."""
        bots = dict(zip(self.players, self.header.bots if self.header else (), strict=False))
        return {seat: name for seat, name in self.players.items() if not bots.get(seat)}


@dataclass(slots=True)
class Career:
    """One person's totals over all finished games."""

    name: str
    games: int = 0
    wins: int = 0
    best_reaction_us: int | None = None


def read_history(folder: Path) -> list[HistoryEntry]:
    """The games in a folder, oldest first. Raises `OSError` if it cannot be listed."""
    return [_read_entry(number, f"{folder}{os.sep}{name}") for number, name in numbered(folder)]


def careers(history: Iterable[HistoryEntry]) -> list[Career]:
    """Each person's totals, with the most wins first. Names are matched in any case."""
    by_name: dict[str, Career] = {}
    for entry in history:
        people = entry.people
        for seat in entry.summary.seats if entry.summary else ():
            if seat.seat not in people:
                continue
            career = by_name.setdefault(seat.name.casefold(), Career(seat.name))
            career.games += 1
            if entry.summary and seat.seat in entry.summary.winners:
                career.wins += 1
            reactions = career.best_reaction_us, seat.best_reaction_us
            career.best_reaction_us = min((us for us in reactions if us is not None), default=None)
    return sorted(by_name.values(), key=lambda career: (-career.wins, -career.games, career.name))


def _read_entry(number: int, path: str) -> HistoryEntry:
    header = summary = None
    with suppress(*_UNREADABLE), open(path, "rb") as file:  # noqa: PTH123  # As in `numbered`.
        start = file.read(_USUAL_BYTES)
        encoding = json.detect_encoding(start)
        first, is_whole, _ = start.decode(encoding, "replace").lstrip().partition("\n")
        if not is_whole:
            start += file.read(_MOST_BYTES)
            first = start.decode(encoding, "replace").lstrip().partition("\n")[0]
        found = _HEADER.decode(first)
        header = found if found.dibs <= FORMAT else None
        size = file.seek(0, os.SEEK_END)
        for reach in _USUAL_BYTES, _MOST_BYTES:
            # The first four bytes give the byte order, and four at a time keep characters in step.
            file.seek(max(4, (size - reach) // 4 * 4))
            end = (start[:4] + file.read()).decode(encoding, "replace")
            _, is_whole, last = end.rstrip("\0 \t\r\n").rpartition("\n")
            if is_whole:
                break
        if header and '"summary"' in last:
            summary = _SUMMARY.decode(last)
    return HistoryEntry(number, path, header, summary)
