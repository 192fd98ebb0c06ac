"""Draws standings: a line for each player, in order."""

from typing import NamedTuple

from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words

_MOST_IN_A_COLUMN, _MOST_ROWS = 10, 24


class StandingRow(NamedTuple):
    """One line. The first place is lit, unless all share it."""

    place: int | None
    seat: int
    name: str
    score: Words
    note: Words = ""


def row_pitch(height: float, count: int) -> float:
    return min(104, height / max(1, count))


def draw_standing_rows(
    canvas: Canvas, width: float, height: float, rows: tuple[StandingRow, ...]
) -> None:
    """The canvas's origin is the middle of the top edge. Long standings take two columns."""
    rows = rows[:_MOST_ROWS]
    columns = 2 if len(rows) > _MOST_IN_A_COLUMN else 1
    in_column = -(-len(rows) // columns)
    pitch, has_leader = row_pitch(height, in_column), any((row.place or 0) > 1 for row in rows)
    for number, row in enumerate(rows):
        column, line = divmod(number, in_column)
        place = canvas.at(width / columns * (column - (columns - 1) / 2), pitch * (line + 0.5))
        shown = row._replace(note="") if columns > 1 else row
        _draw_row(place, width / columns - 6, pitch, shown, has_leader and row.place == 1)


def _draw_row(line: Canvas, width: float, pitch: float, row: StandingRow, leads: bool) -> None:
    size, badge = min(pitch * 0.6, width / 9), min(pitch - 12, width / 7.5)
    left, right = 14 - width / 2, width / 2 - 16
    line.put(slab(width, pitch - 6, theme.LAMPLIGHT if leads else theme.PAPER_SHADE, 16))
    line.put(Text(str(row.place or ""), size * 0.75, theme.FADED_INK), left + size * 0.3, 0)
    left += size * 0.8
    left += line.put(portrait(row.seat, badge), left, 0, LEFT) + 10
    right -= max(size, line.put(Text(row.score, size * 1.2, theme.INK), right, 0, RIGHT)) + 14
    if row.note:
        note = Text(row.note, max(22, size * 0.5), theme.FADED_INK, BODY)
        right = min(right, width / 2 - 30 - size * 2.2)
        right -= line.put(note, right, 0, RIGHT) + 14
    line.put(Text(row.name, size, theme.INK, width=right - left, is_centred=False), left, 0, LEFT)
