"""Decides which of another table's records are new here, and adds them."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from companion.errors import DibsError
from companion.records.disk import numbered, replace_file, sync_folder
from companion.records.history import HistoryEntry, files_by_game
from companion.records.pictures import add_pictures

_Game = tuple[HistoryEntry, list[Path]]
"""A game, and the files that it has been played in."""


@dataclass
class NewRecords:
    """What is to be added. Nothing is written until `add_to`."""

    numbers: dict[int, int] = field(default_factory=dict)
    """The number that each of their records has here, or will have."""
    added: dict[int, Path] = field(default_factory=dict)
    set_aside: dict[str, Path] = field(default_factory=dict)
    """Files that are kept and not counted, by the names that they get."""
    theirs: Path | None = None
    """Their folder of records, whose pictures are added too."""
    games: int = 0
    """How many are new, or have got further there."""

    def add_to(self, folder: Path) -> None:
        """Writes them. After a power cut, a second run adds the rest. Raises `OSError`."""
        folder.mkdir(parents=True, exist_ok=True)
        if self.theirs:
            add_pictures(folder, self.theirs)
        for number, source in self.added.items():
            path = folder / f"{number:06}.jsonl"
            try:
                with path.open("xb") as file:
                    file.write(source.read_bytes())
                    file.flush()
                    os.fsync(file.fileno())
            except FileExistsError as error:
                raise DibsError("A game began during the restore. Restore again.") from error
            if (tail := source.with_suffix(".tail")).is_file():
                replace_file(path.with_suffix(".tail"), tail.read_bytes())
        sync_folder(folder)
        sync_folder(folder.parent)
        for name, source in self.set_aside.items():
            replace_file(folder / name, source.read_bytes())


def new_records(ours: Path, theirs: Path) -> NewRecords:
    """What their folder of records would add to ours. Raises `OSError`."""
    new = NewRecords(theirs=theirs)
    own_games: dict[object, list[_Game]] = {}
    for entry, paths in files_by_game(ours):
        own_games.setdefault(_key(entry), []).append((entry, paths))
    wanted = [each for each in theirs.glob("*.other") if not (ours / each.name).exists()]
    new.set_aside = {each.name: each for each in wanted}
    to_add: list[Path] = []
    for entry, paths in files_by_game(theirs):
        if (same := _same_game(entry, own_games.get(_key(entry), []))) is None:
            to_add += paths
            new.games += 1
            continue
        own, own_paths = same
        for path in paths:
            holders = _holders(path, own_paths)
            new.numbers[int(path.stem)] = int(holders[0].stem) if holders else own.number
            if holders:
                continue
            if path == Path(entry.path) and _has_got_further(entry, own):
                to_add.append(path)
                new.games += 1
            elif not (ours / (name := _name_aside(path))).exists():
                new.set_aside[name] = path
    last = max(numbered(ours), default=(0, ""))[0]
    new.added = dict(enumerate(sorted(to_add, key=lambda each: int(each.stem)), start=last + 1))
    new.numbers |= {int(path.stem): number for number, path in new.added.items()}
    return new


def _key(entry: HistoryEntry) -> object:
    header = entry.header
    return header and (header.identity or (header.game, header.date))


def _same_game(entry: HistoryEntry, alike: list[_Game]) -> _Game | None:
    """Our game that is theirs. One with no identity is known by its bytes, and is found once."""
    has_an_identity = bool(entry.header and entry.header.identity)
    for each in alike:
        if _holders(Path(entry.path), each[1]):
            if not has_an_identity:
                alike.remove(each)
            return each
    return alike[-1] if alike and has_an_identity else None


def _holders(path: Path, others: Sequence[Path]) -> list[Path]:
    """Those of the others that have all of its lines, the shortest first."""
    lines = _whole_lines(path)
    holders = (each for each in others if each.read_bytes().startswith(lines))
    return sorted(holders, key=lambda each: each.stat().st_size)


def _has_got_further(theirs: HistoryEntry, ours: HistoryEntry) -> bool:
    """If the two went different ways, a result here is never replaced."""
    is_finished_only_there = theirs.summary and not (ours.summary or ours.may_be_over)
    return bool(_holders(Path(ours.path), [Path(theirs.path)]) or is_finished_only_there)


def _whole_lines(path: Path) -> bytes:
    """A record's bytes, but for a last line that a backup has caught half written."""
    data = path.read_bytes()
    last_start = data.rfind(b"\n") + 1
    return data if not last_start or data.endswith(b"}") else data[:last_start]


def _name_aside(path: Path) -> str:
    return f"{hashlib.sha256(path.read_bytes()).hexdigest()[:12]}.other"
