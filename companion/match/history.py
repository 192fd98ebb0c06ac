"""Lists past games as a replay would judge them, also where a power cut took the summary."""

import math
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import msgspec
from msgspec.structs import replace

from companion.errors import DibsError
from companion.match.catalogue import games_named
from companion.match.game import Game
from companion.match.replay import load_game
from companion.people.calendar import EveningRecords, by_evening, in_order
from companion.people.changes import checked
from companion.people.edits import Edit, Hide, Merge, Rename, Strike, add_edit, read_edits
from companion.people.evenings import Evening, evening_of
from companion.people.identities import Identities
from companion.people.plays import GameKind, Play, play_of
from companion.records.history import HistoryEntry, newest_first, read_history
from companion.records.lines import Header

_replays: dict[str, tuple[HistoryEntry, HistoryEntry]] = {}


class Archive:
    """A folder of records, with the host's edits. It reads the disk, so use it in the background.

    Without `games`, it loads each installed game when a record needs it. Making one, and each of
    its methods, may raise `DibsError`.
    """

    def __init__(
        self, folder: Path, games: Sequence[Game] | None = None, edits: Sequence[Edit] | None = None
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
        """The play of every record that can be read, oldest first."""
        self.left_out = []
        return self._played(self.entries)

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
        return self._play(entry, header, kind)

    def change_player(self, change: Rename | Merge | Hide) -> None:
        """Saves the change, if it makes sense. Make a new `Archive` to see it."""
        add_edit(self._folder, checked(change, self.plays(), self.identities))

    @cached_property
    def evenings(self) -> list[EveningRecords]:
        """Oldest first."""
        return by_evening([self._with_its_players(each) for each in self.entries], self.edits)

    def evening_numbers(self) -> dict[int, int]:
        """The number of each game's evening, by that of its record."""
        numbered = enumerate(self.evenings, start=1)
        return {entry.number: number for number, games in numbered for entry in games.entries}

    def tonight(self, number: int = 0) -> Evening:
        """The latest evening, or else the one of this number."""
        number = number or len(self.evenings)
        self.left_out = []
        earlier = (each.number for games in self.evenings[: number - 1] for each in games.entries)
        after = max(earlier, default=0) if number >= len(self.evenings) else math.inf
        damaged = [each for each in self.entries if each.damage and each.number > after]
        self._played(damaged)  # That notes them in `left_out`.
        if not 0 < number <= len(self.evenings):
            return Evening(left_out=tuple(self.left_out))
        games = self.evenings[number - 1]
        evening = evening_of(games, number, self._played(games.entries), self.identities.hidden)
        return replace(evening, left_out=tuple(dict.fromkeys(self.left_out)))

    def every_evening(self) -> list[Evening]:
        """Oldest first."""
        return [
            evening_of(games, number, self._played(games.entries), self.identities.hidden)
            for number, games in enumerate(self.evenings, start=1)
        ]

    def outlines(self) -> list[Play]:
        """As `plays`, but far quicker: nothing is replayed, and a family's games have no titles."""
        entries = ((each, each.header) for each in self.entries if each.header)
        return [self._play(entry, header, self._outline(header)) for entry, header in entries]

    @cached_property
    def entries(self) -> list[HistoryEntry]:
        """One for each game, oldest first."""
        try:
            return in_order(read_history(self._folder), self.edits)
        except OSError as error:
            raise DibsError(f"Cannot read {self._folder}: {error.strerror}.") from error

    @cached_property
    def _played_alone(self) -> set[str]:
        """Those of an old record who have been in a game that has no teams."""
        alone = (e for e in self.entries if e.header and not self._outline(e.header).has_teams)
        people = ((e.persons.get(seat), name) for e in alone for seat, name in e.people.items())
        return {
            self.identities.current(id_ or self.identities.person_of(name)) for id_, name in people
        }

    def _outline(self, header: Header) -> GameKind:
        game = _played_by(header, self._games)
        with suppress(msgspec.ValidationError):
            if game and not game.family:
                return game.kind_of(header)
        return GameKind(header.game, header.game)

    def _with_its_players(self, entry: HistoryEntry) -> HistoryEntry:
        """Where players join as they come, an unfinished game has them only in its moves."""
        is_unknown = entry.may_be_over and entry.header and not entry.header.players
        return _replayed(entry, self._games) if is_unknown else entry

    def _play(self, entry: HistoryEntry, header: Header, kind: GameKind) -> Play:
        is_struck = False
        if self._strikes:
            keys = header.identity, (entry.number, header.date), (entry.began_as, header.date)
            _, is_struck = max(self._strikes.get(key, (-1, False)) for key in keys)
        return play_of(
            entry,
            kind,
            self.identities,
            is_struck=is_struck,
            has_played_alone=lambda person: person in self._played_alone,
        )

    def _played(self, entries: Iterable[HistoryEntry]) -> list[Play]:
        plays = []
        for entry in entries:
            if entry.may_be_over:
                entry = _replayed(entry, self._games)
            play = self.play_of(entry)
            if entry.damage and not (play and play.is_struck):
                self.left_out.append(entry.damage)
            if play:
                plays.append(play)
        return plays


def full_history(folder: Path, games: Sequence[Game] | None = None) -> list[HistoryEntry]:
    """The games in a folder, oldest first. Raises `OSError` if it cannot be listed.

    Only a record that may have lost its summary is replayed.
    """
    return [_replayed(each, games) if each.may_be_over else each for each in read_history(folder)]


def game_of(entry: HistoryEntry, games: Sequence[Game] | None = None) -> Game | None:
    """The game that was played, with its own title, if this Dibs knows it."""
    if (header := entry.header) and (game := _played_by(header, games)):
        with suppress(msgspec.ValidationError):
            return game.played_as(header)
    return None


def _played_by(header: Header, games: Sequence[Game] | None) -> Game | None:
    for game in games_named(header.game) if games is None else games:
        if game.name == header.game:
            return game
    return None


def _replayed(entry: HistoryEntry, games: Sequence[Game] | None) -> HistoryEntry:
    """The entry as a replay leaves it. Each is replayed once, until its file changes."""
    before, replayed = _replays.get(entry.path, (None, entry))
    if before is not entry:
        replayed = _replay(entry, games)
        _replays[entry.path] = entry, replayed
    return replayed


def _replay(entry: HistoryEntry, games: Sequence[Game] | None) -> HistoryEntry:
    game = entry.header and _played_by(entry.header, games)
    try:
        loaded = load_game(Path(entry.path), [game] if game else [])
        progress = loaded.progress
        summary = None if progress.winners is None else progress.summary(progress.game_ms)
    except Exception:  # Neither one bad record nor a fault in one game's rules may hide the others.
        return entry
    damage = None if summary else loaded.record.damage
    return replace(
        entry, summary=summary, may_be_over=False, joined=progress.seats(), damage=damage
    )
