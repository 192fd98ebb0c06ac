"""A tournament as its lines leave it."""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from companion.people.tournament import lines as do
from companion.records.lines import Heat
from companion.text.names import folded


@dataclass
class Round:
    """A round's seating, and by the number of each table what has come of it."""

    seating: do.Seat
    version: int
    """Which of the tournament's seatings it has. A game that was played by another is void."""
    results: dict[int, do.Outcome] = field(default_factory=dict)
    offers: dict[int, do.Offer] = field(default_factory=dict)
    called: do.Begin | None = None
    """The table that was last called to Dibs's own."""
    ends: datetime | None = None

    @property
    def number(self) -> int:
        return self.seating.round

    @property
    def tables(self) -> dict[int, tuple[int, ...]]:
        return dict(enumerate(self.seating.tables, start=1))

    @property
    def open_tables(self) -> list[int]:
        return [table for table in self.tables if table not in self.results]

    @property
    def table_at_dibs(self) -> int | None:
        """The one that was called to Dibs's own, while it has no result."""
        return self.called.table if self.called and self.called.table not in self.results else None

    def table_of(self, entrant: int) -> int | None:
        return next((table for table, seated in self.tables.items() if entrant in seated), None)


class Tournament:
    """What some lines add up to. It never changes. Raises `ValueError` for a senseless line."""

    def __init__(self, start: do.Start, lines: Iterable[do.Line] = ()) -> None:
        self.start, self.lines = start, tuple(lines)
        self.terms = do.Terms()
        self.names: list[str] = []
        self.dropped: set[int] = set()
        self.checked_in: set[int] = set()
        """Since the last round was seated."""
        self.rounds: list[Round] = []
        self.taken: dict[str, do.Outcome] = {}
        """What was last taken from each record."""
        self._seatings = 0
        for line in self.lines:
            self._take(line)

    def with_lines(self, lines: Iterable[do.Line]) -> "Tournament":
        return Tournament(self.start, (*self.lines, *lines))

    @cached_property
    def between_heats(self) -> "Tournament":
        """The same, with no table called. Its lines do not tell of a heat that was abandoned."""
        if not (self.current and self.current.called):
            return self
        idle = copy(self)
        idle.rounds = [*self.rounds[:-1], replace(self.current, called=None)]
        return idle

    @property
    def playing(self) -> list[int]:
        return [each for each in range(len(self.names)) if each not in self.dropped]

    @property
    def current(self) -> Round | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def final(self) -> Round | None:
        return self.current if self.current and self.current.seating.is_final else None

    @property
    def heats(self) -> list[Round]:
        """The rounds before any final."""
        return [each for each in self.rounds if not each.seating.is_final]

    @property
    def is_over(self) -> bool:
        is_last = self.final or (len(self.rounds) >= self.terms.rounds and not self.terms.final)
        return bool(self.current and is_last and not self.current.open_tables)

    @property
    def sizes(self) -> tuple[int, ...]:
        """Of its tables, the usual one first."""
        least, most = self.start.players
        return tuple(size for size in (4, 3) if least <= size <= most) or (2,)

    def called(self, name: str) -> int | None:
        return next((n for n, each in enumerate(self.names) if folded(each) == folded(name)), None)

    def round_of(self, heat: Heat) -> Round | None:
        """The round that a game was played in. None if that has been seated anew since."""
        own = (each for each in self.rounds if each.version == heat.seating)
        return next(own, None) if heat.tournament == self.start.id else None

    def results(self) -> Iterator[do.Outcome]:
        """Those before any final."""
        return (result for each in self.heats for result in each.results.values())

    def _take(self, line: do.Line) -> None:
        match line:
            case do.Terms():
                self.terms = line
            case do.Add(name):
                self.names.append(name)
                if self.checked_in:  # One who signs up during the check-in is here.
                    self.checked_in.add(len(self.names) - 1)
            case do.Rename(entrant, name):
                self._check_known([entrant])
                self.names[entrant] = name
            case do.Drop(entrant):
                self._check_known([entrant])
                self.dropped.add(entrant)
                self.checked_in.discard(entrant)
            case do.CheckIn(entrant):
                self._check_known([entrant])
                self.dropped.discard(entrant)
                self.checked_in.add(entrant)
            case do.Seat():
                self._check_known([*(each for table in line.tables for each in table), *line.byes])
                if not max(1, len(self.rounds)) <= line.round <= len(self.rounds) + 1:
                    raise ValueError(f"round {line.round} is out of turn")
                self._seatings += 1
                self.rounds[line.round - 1 :] = [Round(line, self._seatings)]
                self.checked_in = set()
            case _ if not 0 < line.round <= len(self.rounds):
                raise ValueError(f"there is no round {line.round}")
            case do.Clock():
                self.rounds[line.round - 1].ends = line.ends
            case do.Begin():
                self.rounds[line.round - 1].called = line
            case do.Outcome() | do.Offer():
                self._take_a_result(line, self.rounds[line.round - 1])

    def _take_a_result(self, line: do.Outcome | do.Offer, round_: Round) -> None:
        seated = sorted(round_.tables.get(line.table, ()))
        if not seated or (line.finishes and sorted(e.entrant for e in line.finishes) != seated):
            raise ValueError(f"those are not the players of table {line.table}")
        round_.offers.pop(line.table, None)
        if isinstance(line, do.Offer):
            if line.finishes:
                round_.offers[line.table] = line
            return
        if line.game:
            self.taken[line.game] = line
        round_.results.pop(line.table, None)
        if line.finishes:
            round_.results[line.table] = line

    def _check_known(self, entrants: Iterable[int]) -> None:
        if not all(0 <= each < len(self.names) for each in entrants):
            raise ValueError("it names an entrant who was never added")
