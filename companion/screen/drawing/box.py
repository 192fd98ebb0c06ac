"""A box is a rectangle of the screen, which splits into rows, columns and grids."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import Vector2

from companion.screen.drawing.canvas import Canvas

WIDE = 900
"""A box that is wider spans a landscape screen. Any other is a column, or a portrait screen."""


class Box(NamedTuple):
    """A rectangle: its middle and its size in units, and its quarter turns clockwise."""

    x: float
    y: float
    width: float
    height: float
    turns: int = 0

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    def canvas(self, screen: Canvas) -> Canvas:
        """A canvas with its origin in the middle of this box, and turned as it is."""
        return screen.at(self.x, self.y, turns=self.turns)

    def part(self, x: float, y: float, width: float, height: float) -> "Box":
        """A box within this one, with (x, y) measured from this one's middle."""
        if self.turns:
            x, y = Vector2(x, y).rotate(90 * self.turns)
        return Box(self.x + x, self.y + y, width, height, self.turns)

    def inset(self, across: float, down: float) -> "Box":
        return self.part(0, 0, self.width - 2 * across, self.height - 2 * down)

    def rows(self, *heights: float | None, gap: float = 0) -> list["Box"]:
        """Rows from the top down. Those given as None share what is left."""
        spans = _spans(self.height, heights, gap)
        return [self.part(0, middle, self.width, length) for middle, length in spans]

    def columns(self, *widths: float | None, gap: float = 0) -> list["Box"]:
        """Columns from the left. Those given as None share what is left."""
        spans = _spans(self.width, widths, gap)
        return [self.part(middle, 0, length, self.height) for middle, length in spans]

    def grid(
        self, count: int, columns: int, gap: float = 0, most: tuple[float, float] | None = None
    ) -> list["Box"]:
        """Equal cells in reading order, none larger than `most`. Each row is centred."""
        columns = max(1, min(columns, count))
        rows = max(1, math.ceil(count / columns))
        width, height = (self.width + gap) / columns - gap, (self.height + gap) / rows - gap
        if most:
            width, height = min(width, most[0]), min(height, most[1])
        cells = []
        for number in range(count):
            row, column = divmod(number, columns)
            in_row = min(columns, count - row * columns)
            x = (width + gap) * (column - (in_row - 1) / 2)
            y = (height + gap) * (row - (rows - 1) / 2)
            cells.append(self.part(x, y, width, height))
        return cells

    def best_columns(self, count: int, shape: float) -> int:
        """How many columns make the largest cells whose width is `shape` times their height."""

        def height_with(columns: int) -> float:
            return min(self.width / columns / shape, self.height / math.ceil(count / columns))

        return max(range(1, count + 1), key=height_with, default=1)


@lru_cache(maxsize=512)
def _spans(
    whole: float, lengths: tuple[float | None, ...], gap: float
) -> list[tuple[float, float]]:
    """Each part's middle and length. Together they are centred."""
    taken = sum(filter(None, lengths)) + gap * (len(lengths) - 1)
    share = (whole - taken) / max(1, lengths.count(None))
    edge, spans = -(whole if None in lengths else taken) / 2, []
    for length in (share if each is None else each for each in lengths):
        spans.append((edge + length / 2, length))
        edge += length + gap
    return spans


def in_sight(count: int, cursor: int, room: int) -> range:
    """The rows of a list that show, if there is room for so many. They lie about the cursor."""
    shown = min(count, room)
    first = min(max(0, cursor - shown // 2), count - shown)
    return range(first, first + shown)
