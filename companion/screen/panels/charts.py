"""Paints what is left of a game: the chart of its scores, its facts, and notes on its players."""

from itertools import pairwise

from companion.panels.players import ChartPanel, NotesPanel
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, path, slab, stroke
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import Text
from companion.screen.widgets.tokens import portrait
from companion.text.names import signed

_LEGEND, _NAME = 126, 120
"""The room for a portrait and a score, and the least for a name between them."""
_WIDE_ENOUGH_FOR_NAMES = 480


def heights(panel: ChartPanel, width: float) -> tuple[float, float]:
    if not (panel.curves or panel.title or panel.about):
        return 130, 130
    return (400 if panel.title else 240), 340 if width > WIDE else 680


def draw_chart(frame: Frame, canvas: Canvas, box: Box, panel: ChartPanel) -> None:
    box.canvas(canvas).put(group(box.width + 24, box.height + 24, _draw_paper, *box.size, panel))


def _draw_paper(canvas: Canvas, width: float, height: float, panel: ChartPanel) -> None:
    canvas.put(card(width, height, theme.PAPER, 26))
    room, count = Box(0, 0, width, height).inset(24, 14), len(panel.facts)
    if panel.title:
        title, about, room = room.rows(76, 56, None)
        left = 8 - room.width / 2
        canvas.put(Text(panel.title, 56, theme.INK, width=room.width - 16), left, title.y, LEFT)
        words = Text(panel.about, 23, theme.FADED_INK, BODY, room.width - 16, 2, is_centred=False)
        canvas.put(words, left, about.y - 8, LEFT)
    elif not panel.curves:
        canvas.put(Text(panel.about, 26, theme.FADED_INK, BODY, width - 80, 2))
    if count and panel.curves and width > 2.5 * height:
        room, side = room.columns(None, min(330, width * 0.32), gap=30)
        cells = side.grid(count, 1, most=(side.width, 92))
    else:
        room, foot = room.rows(None, 84 * bool(count)) if panel.curves else (room, room)
        # Among many facts, a short one leaves its room to the others.
        widths = (130 if count > 2 and len(str(value)) < 8 else None for _, value in panel.facts)
        cells = foot.columns(*widths)
    if panel.curves:
        _draw_curves(room.canvas(canvas), *room.size, panel)
    for (label, value), cell in zip(panel.facts, cells, strict=True):
        place, left = cell.canvas(canvas), 8 - cell.width / 2
        place.put(Text(label, 24, theme.FADED_INK, BODY, cell.width - 16), left, -20, LEFT)
        place.put(Text(value, 36, theme.INK, width=cell.width - 16), left, 16, LEFT)


def _draw_curves(canvas: Canvas, width: float, height: float, panel: ChartPanel) -> None:
    """Each curve leads to its player's portrait, so that the chart can be read without colour."""
    seats = sorted(panel.curves, key=lambda each: -each.scores[-1])
    values = [0, 1, *(value for seat in seats for value in seat.scores)]
    least, most = min(values), max(values)
    has_names = width >= _WIDE_ENOUGH_FOR_NAMES
    pitch = min(44, height / len(seats))
    size = min(28, pitch * 0.85)
    longest = max(canvas.size_of(Text(seat.name, size, theme.INK))[0] for seat in seats)
    name_width = max(_NAME, min(longest + 2, width * 0.34))
    legend = _LEGEND + name_width if has_names else _LEGEND
    left, right, top, foot = 34 - width / 2, width / 2 - legend, 34 - height / 2, height / 2 - 10

    def y_of(value: int) -> float:
        return foot - (foot - top) * (value - least) / (most - least)

    parts = [
        path(f"M{left} {y_of(v)} H{right}", stroke(theme.PAPER_SHADE, 2)) for v in (least, most)
    ]
    labels_y = _spread([y_of(seat.scores[-1]) for seat in seats], pitch, height)
    for number, (seat, label_y) in reversed(list(enumerate(zip(seats, labels_y, strict=True)))):
        # Equal scores lie side by side, not on top of each other.
        shift = 2.5 * (number - (len(seats) - 1) / 2)
        step = (right - left) / (len(seat.scores) - 1)
        steps = " L".join(
            f"{left + step * n:.1f} {y_of(v) + shift:.1f}" for n, v in enumerate(seat.scores)
        )
        hue = theme.seat_colour(seat.seat)
        parts.append(path(f"M{steps}", stroke(hue, 5)))
        to_label = f"M{right} {y_of(seat.scores[-1]) + shift} L{right + 30} {label_y}"
        parts.append(path(to_label, stroke(hue, 2, 0.6)))
    canvas.put(Svg(width, height + 8, "".join(parts)))
    for seat, y in zip(seats, labels_y, strict=True):
        canvas.put(portrait(seat.seat, pitch - 2), right + 46, y)
        if has_names:
            canvas.put(Text(seat.name, size, theme.INK, width=name_width), right + 72, y, LEFT)
        canvas.put(Text(signed(seat.scores[-1]), size, theme.INK, width=48), width / 2, y, RIGHT)
    canvas.put(
        Text(panel.score_name, 23, theme.FADED_INK, BODY, right - left), left, top - 22, LEFT
    )
    for value in least, most:
        canvas.put(Text(signed(value), 20, theme.FADED_INK, BODY, 30), left - 6, y_of(value), RIGHT)


def _spread(wanted: list[float], pitch: float, height: float) -> list[float]:
    """Move labels apart, so that they are a pitch from each other and all within the height."""
    places = [max(wanted[0], (pitch - height) / 2), *wanted[1:]]
    for above, below in pairwise(range(len(places))):
        places[below] = max(places[below], places[above] + pitch)
    lowest = (height - pitch) / 2
    return [min(y, lowest - pitch * (len(places) - 1 - number)) for number, y in enumerate(places)]


def notes_heights(panel: NotesPanel, width: float) -> tuple[float, float]:
    return 50 + 64 * len(panel.notes), 680 if width > 700 else 54 + 100 * len(panel.notes)


def draw_notes(frame: Frame, canvas: Canvas, box: Box, panel: NotesPanel) -> None:
    box.canvas(canvas).put(card(*box.size, theme.PAPER, 26))
    title, body = box.inset(14, 12).rows(28, None)
    left = -title.width / 2
    title.canvas(canvas).put(
        Text(panel.title, 23, theme.FADED_INK, BODY, title.width), left + 6, -2, LEFT
    )
    cells = body.grid(len(panel.notes), 1, 3, (body.width, 120))
    for (seat, notes), cell in zip(panel.notes, cells, strict=True):
        place = cell.canvas(canvas)
        place.put(slab(*cell.size, theme.PAPER_SHADE, 12, 0.6))
        if seat:
            place.put(portrait(seat, min(54, cell.height - 2)), left + 6, 0, LEFT)
        indent = 72 if seat else 16
        lines = max(1, int(cell.height // 30)) if len(notes) == 1 else 1
        for words, row in zip(notes, cell.grid(len(notes), 1, most=(cell.width, 34)), strict=True):
            size, room = min(24, row.height * 0.95), cell.width - indent - 12
            text = Text(words, size, theme.INK, BODY, room, lines, is_centred=False)
            row.canvas(canvas).put(text, left + indent, 0, LEFT)
