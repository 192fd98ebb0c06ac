"""A score sheet: a row for each round or category, and a column for each seat."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Self

from companion.inputs.presses import COLOUR_BUTTONS

AMOUNTS = dict(zip(COLOUR_BUTTONS, (1, 5, 10, -1), strict=True))
"""What each colour button adds to a score."""


def plus_text(amount: int) -> str:
    """The label of a button that adds this amount, such as "+5"."""
    return f"{amount:+}".replace("-", "−")


@dataclass(frozen=True)
class ScoreSheet:
    """The scores so far. Its rows count from 0, and an empty cell counts as nothing."""

    seats: tuple[int, ...]
    lowest_wins: bool = False
    cells: tuple[tuple[int, int, int], ...] = ()
    """The row, the seat and the score of each cell that is filled in."""

    @classmethod
    def of(
        cls, seats: Iterable[int], rows: Iterable[Mapping[int, int]], *, lowest_wins: bool
    ) -> Self:
        cells = ((n, seat, score) for n, row in enumerate(rows) for seat, score in row.items())
        return cls(tuple(seats), lowest_wins, tuple(cells))

    def score(self, row: int, seat: int) -> int | None:
        return self._scores.get((row, seat))

    def with_score(self, row: int, seat: int, score: int | None) -> Self:
        """The sheet with this score in a cell. None empties the cell."""
        others = tuple(cell for cell in self.cells if cell[:2] != (row, seat))
        return replace(self, cells=others if score is None else (*others, (row, seat, score)))

    def totals(self, rows: int | None = None) -> dict[int, int]:
        """Each seat's total, over all rows or over the first so many."""
        return dict(self._totals) if rows is None else self._sums_before(rows)

    def grid(self, rows: int, seats: Collection[int]) -> tuple[tuple[int | None, ...], ...]:
        """The first so many rows, with a column for each of these seats."""
        columns = ([*map(self._scores.get, product(range(rows), [seat]))] for seat in seats)
        return tuple(zip(*columns, strict=True))

    def running_totals(self, rows: int) -> list[dict[int, int]]:
        """The totals before the first row, and after each."""
        totals = [dict.fromkeys(self.seats, 0)]
        for row in range(rows):
            totals.append({s: total + (self.score(row, s) or 0) for s, total in totals[-1].items()})
        return totals

    def is_empty(self, seat: int) -> bool:
        """Whether nothing stands in that seat's column."""
        return all(own != seat for _, own, _ in self.cells)

    def leaders(self, among: Collection[int]) -> tuple[int, ...]:
        """Those of these seats that have the best total. Ties share."""
        totals = {seat: total for seat, total in self.totals().items() if seat in among}
        best = (min if self.lowest_wins else max)(totals.values(), default=0)
        return tuple(seat for seat, total in totals.items() if total == best)

    def _sums_before(self, rows: float) -> dict[int, int]:
        totals = dict.fromkeys(self.seats, 0)
        for row, seat, score in self.cells:
            if row < rows:
                totals[seat] += score
        return totals

    @cached_property
    def _totals(self) -> dict[int, int]:
        return self._sums_before(math.inf)

    @cached_property
    def _scores(self) -> dict[tuple[int, int], int]:
        return {(row, seat): score for row, seat, score in self.cells}
