"""How a shelf game stands."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from companion.api import SandTimer, ScoreSheet, TurnClock
from companion.games.shelf.actions import Part
from companion.games.shelf.file import ShelfFile, TimerKind


@dataclass(frozen=True, kw_only=True)
class Glass(SandTimer):
    """One hourglass on the table."""

    kind: int
    """Its place among the file's timers."""
    owner: int | None
    has_run: bool = False
    is_running: bool = False
    """It stays so until it has been announced as empty."""


@dataclass(frozen=True, kw_only=True)
class Position:
    """All that can change in a game. It is hashable, so that a picture of it can be kept."""

    file: ShelfFile
    names: tuple[tuple[int, str], ...] = ()
    glasses: tuple[Glass, ...] = ()
    clock: TurnClock | None = None
    sheet: ScoreSheet | None = None
    round: int = 0
    round_timer: SandTimer | None = None
    is_in_break: bool = False
    break_ends_ms: int | None = None
    is_ending: bool = False
    """The play is over, and the result is still to be given."""
    winners: tuple[int, ...] | None = None
    ended_by: str | int | None = None
    """The timer whose end lost the game, or the seat that ran out of time last."""
    left: tuple[tuple[int, str], ...] = ()
    """The seats and names of those who have been taken out."""
    absent: tuple[int, ...] = ()
    trailing: tuple[int, ...] = ()
    """These two come with the result, as in `Finish`."""
    missed: frozenset[tuple[int, int]] = frozenset()
    """The row and the seat of each round that a player missed, by coming late or being out."""
    spared: int | None = None
    """The seat whose loss on time was undone. Its flag can fall again from its next turn."""

    @property
    def players(self) -> dict[int, str]:
        return dict(self.names)

    @property
    def everyone(self) -> dict[int, str]:
        """The players, and those who have been taken out."""
        return dict(sorted(self.names + self.left))

    @property
    def has_room(self) -> bool:
        """Whether the game takes another player."""
        return len(self.names) < self.file.players[1]

    @property
    def out_of_time(self) -> tuple[int, ...]:
        """The players who have lost on time."""
        return tuple(seat for seat in self.players if self.clock and seat not in self.clock.order)

    @property
    def without_a_score(self) -> tuple[int, ...]:
        """Those whose column is wholly empty, or whose missed rounds would win them the game."""
        return self._lacking({seat for row, seat in self.missed if self.score(row, seat) is None})

    @property
    def forgotten(self) -> dict[int, int]:
        """For the other seats, the last round whose empty cell looks forgotten.

        It does if it would win them the game, or if no earlier round has an empty cell.
        """
        if self.file.together or self.file.is_live or self.file.categories or not self.sheet:
            return {}
        rows = {row + 1 for row, _, _ in self.sheet.cells}
        blanks = {cell for cell in product(rows, self.players) if self.score(*cell) is None}
        doubted = set(self._lacking({seat for _, seat in blanks}))
        if {row for row, _ in blanks - self.missed} == {max(rows, default=0)}:
            doubted |= {seat for _, seat in blanks - self.missed}
        doubted -= set(self.without_a_score)
        return {seat: row for row, seat in sorted(blanks) if seat in doubted}

    def _lacking(self, gaps: set[int]) -> tuple[int, ...]:
        """The seats with no score at all, and those of `gaps` that would win by them."""
        if self.file.together or (sheet := self.sheet) is None:
            return ()
        seats = [seat for seat in self.players if seat not in self.out_of_time]
        empty = {seat for seat in seats if sheet.is_empty(seat)}
        totals = sheet.totals()
        best = min((totals[seat] for seat in set(seats) - empty - gaps), default=None)
        if sheet.lowest_wins and best is not None:
            empty |= {seat for seat in gaps if totals[seat] <= best}
        return tuple(seat for seat in seats if seat in empty)

    def missed_by(self, seats: Iterable[int], rounds: Iterable[int]) -> "Position":
        """Notes that these seats missed these rounds, where each round has a row of its own."""
        if self.file.scores is None or self.file.categories:
            return self
        return replace(self, missed=self.missed.union(product(rounds, seats)))

    @property
    def out_of_the_lead(self) -> tuple[int, ...]:
        """Those who come last so far. Where the lowest wins, nobody leads by writing nothing."""
        is_lowest = self.sheet is not None and self.sheet.lowest_wins
        return *self.out_of_time, *(self.without_a_score if is_lowest else ())

    def score(self, row: int, seat: int) -> int | None:
        """What stands in a cell. Rows count from 1."""
        return self.sheet.score(row - 1, seat) if self.sheet else None

    def leaders(self, but: Collection[int]) -> tuple[int, ...]:
        """The players with the best total, leaving these out."""
        return self.sheet.leaders(self.players.keys() - set(but)) if self.sheet else ()

    @property
    def is_in_play(self) -> bool:
        """Whether sand runs and turns are taken."""
        return self.round > 0 and not (self.is_in_break or self.is_ending) and self.winners is None

    @property
    def rows(self) -> int:
        """How many rows the score sheet has so far."""
        return len(self.file.categories) or max(1, self.round)

    @property
    def has_reached_target(self) -> bool:
        target = self.file.target
        totals = self.sheet.totals() if self.sheet else {}
        return bool(target and any(totals[seat] >= target for seat in self.players))

    @property
    def is_last_round(self) -> bool:
        return self.round >= self.file.last_round or self.has_reached_target

    def timer_of(self, glass: Glass) -> TimerKind:
        return self.file.timers[glass.kind]


def led_by(first: Iterable[int], order: tuple[int, ...]) -> tuple[int, ...]:
    """An order of play with these seats at its front, as far as they are in it."""
    return tuple(seat for seat in dict.fromkeys((*first, *order)) if seat in order)


class Earlier(NamedTuple):
    """How things stood before a change, and which part it changed."""

    part: Part
    position: Position
    at_us: int
    """The game time of the change."""
    place: tuple[int, ...] = ()
    """For a score, its row and seat. For a flip, the number of its glass. For a pass, its seat."""


@dataclass(frozen=True)
class State:
    """The position, and those that an undo can bring back, the latest last."""

    now: Position
    earlier: tuple[Earlier, ...] = ()
