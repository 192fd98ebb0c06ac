"""Lists past games as a replay would judge them, also where a power cut took the summary."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

import msgspec

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.replay import load_game
from companion.people.changes import checked
from companion.people.edits import Edit, Hide, Merge, Rename, Strike, add_edit, read_edits
from companion.people.evenings import Evening, latest_evening
from companion.people.identities import Identities
from companion.people.known import KnownPlayers
from companion.people.plays import GameKind, Play, play_of
from companion.records.history import HistoryEntry, newest_first, read_history
from firmware_bridge.clock import wall_clock

_RECORDS_FOR_NAMES = 300


class Archive:
    """A folder of records, with the host's edits. It reads the disk, so use it in the background.

    Making one, and each of its methods, may raise `DibsError`.
    """

    def __init__(
        self, folder: Path, games: Sequence[Game], edits: Sequence[Edit] | None = None
    ) -> None:
        self.edits = read_edits(folder) if edits is None else edits
        self.identities = Identities(self.edits)
        self._folder, self._games = folder, games
        self.left_out: list[str] = []
        """What is wrong with each record that the last question had to do without."""
        self._strikes: dict[object, tuple[int, bool]] = {
            each.game or (each.record, each.date): (turn, each.struck)
            for turn, each in enumerate(self.edits)
            if isinstance(each, Strike)
        }

    def plays(self) -> list[Play]:
        """Of every record that can be read, oldest first."""
        return [*self._newest_first()][::-1]

    def plays_among(self, numbers: Collection[int]) -> list[Play]:
        """Those whose records have these numbers."""
        entries = newest_first(self._folder, numbers)
        replayed = (_replayed(each, self._games) if each.may_be_over else each for each in entries)
        return [play for each in replayed if (play := self.play_of(each))]

    def play_of(self, entry: HistoryEntry) -> Play | None:
        """None if its record cannot be read."""
        if (header := entry.header) is None:
            return None
        game = game_of(entry, self._games)
        kind = game.kind_of(header) if game else GameKind(header.game, header.game)
        keys = header.identity, (entry.number, header.date)
        _, is_struck = max(self._strikes.get(key, (-1, False)) for key in keys)
        return play_of(entry, kind, self.identities, is_struck=is_struck)

    def change_player(self, change: Rename | Merge | Hide) -> None:
        """Saves the change, if it makes sense. Make a new `Archive` to see it."""
        add_edit(self._folder, checked(change, self.plays(), self.identities))

    def tonight(self) -> Evening:
        evening = latest_evening(self._newest_first(), self.edits)
        return msgspec.structs.replace(evening, left_out=tuple(reversed(self.left_out)))

    def known_players(self) -> KnownPlayers:
        plays = [*islice(self._newest_first(replays=False), _RECORDS_FOR_NAMES)]
        evening = latest_evening(plays, self.edits)
        tonight = () if evening.is_over(wall_clock()) else evening.plays
        return KnownPlayers.of(plays[::-1], {r.entry.number for r in tonight}, self.identities)

    def _newest_first(self, *, replays: bool = True) -> Iterator[Play]:
        self.left_out = []
        try:
            entries = newest_first(self._folder)
        except OSError as error:
            raise DibsError(f"Cannot read {self._folder}: {error.strerror}.") from error
        for entry in entries:
            if replays and entry.may_be_over:
                entry = _replayed(entry, self._games)
            play = self.play_of(entry)
            if entry.damage and not (play and play.is_struck):
                self.left_out.append(entry.damage)
            if play:
                yield play


def full_history(folder: Path, games: Sequence[Game]) -> list[HistoryEntry]:
    """The games in a folder, oldest first. Raises `OSError` if it cannot be listed.

    Only a record that may have lost its summary is replayed.
    """
    return [_replayed(each, games) if each.may_be_over else each for each in read_history(folder)]


def game_of(entry: HistoryEntry, games: Sequence[Game]) -> Game | None:
    """The game that was played, with its own title, if this Dibs knows it."""
    header = entry.header
    for game in games:
        if header and game.name == header.game:
            with suppress(msgspec.ValidationError):
                return game.played_as(header)
    return None


def _replayed(entry: HistoryEntry, games: Sequence[Game]) -> HistoryEntry:
    try:
        loaded = load_game(Path(entry.path), games)
        progress = loaded.progress
        summary = None if progress.winners is None else progress.summary(progress.game_ms)
    except Exception:  # Neither one bad record nor a fault in one game's rules may hide the others.
        return entry
    damage = None if summary else loaded.record.damage
    return replace(
        entry, summary=summary, may_be_over=False, joined=progress.players, damage=damage
    )
