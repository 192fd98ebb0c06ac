"""Draws the settings."""

from companion.menu.draw.front import draw_hold
from companion.menu.views import Row, SettingsView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Art
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets import sky
from companion.text.messages import say

_ROW_WIDTH, _PITCH = 1160, 92
_CHOICES_WIDTH = 380
_MOST_PILLS = 4
_SHOWN_ROWS = 6


def paint(frame: Frame, view: SettingsView) -> None:
    first = max(0, min(view.cursor - _SHOWN_ROWS // 2, len(view.rows) - _SHOWN_ROWS))
    frame.scenery(_draw_all, view.rows, first, view.cursor)
    for place in range(min(_SHOWN_ROWS, len(view.rows))):
        frame.spot(_place(frame.canvas, place), _ROW_WIDTH, _PITCH, "row", argument=first + place)
        _mark_choices(frame, _place(frame.canvas, place), first + place, view.rows[first + place])
    frame.scrolls(frame.canvas, _PITCH)
    draw_hold(frame, frame.canvas.at(WIDTH - 100, 54))


def _mark_choices(frame: Frame, canvas: Canvas, number: int, row: Row) -> None:
    """Each value can be touched. A level has no bar for its lowest, which lies left of them."""
    left, count = _ROW_WIDTH / 2 - 20 - _CHOICES_WIDTH, len(row.choices)
    is_level = count > _MOST_PILLS
    pitch = (_CHOICES_WIDTH - 76) / (count - 1) if is_level else _CHOICES_WIDTH / max(1, count)
    for choice in range(count):
        place = canvas.at(left + pitch * (choice + (-0.5 if is_level else 0.5)), 0)
        frame.spot(place, pitch, _PITCH, "set", argument=f"{number} {choice}")


def _place(canvas: Canvas, place: int) -> Canvas:
    return canvas.at(WIDTH / 2, 104 + _PITCH * (place + 0.5))


def _draw_all(canvas: Canvas, rows: tuple[Row, ...], first: int, cursor: int) -> None:
    sky.draw_town(canvas)
    canvas.put(slab(62, 62, theme.LAMPLIGHT, 15), 60, 54, LEFT)
    canvas.put(Art("settings", 54), 64, 54, LEFT)
    canvas.put(Text(say("Settings"), 54, theme.PAPER), 140, 54, LEFT)
    for place, row in enumerate(rows[first : first + _SHOWN_ROWS]):
        _draw_row(_place(canvas, place), row, first + place == cursor)
    track, top = _PITCH * _SHOWN_ROWS - 12, 110
    canvas.put(slab(8, track, theme.NIGHT), WIDTH - 28, top + track / 2)
    thumb = slab(8, track * _SHOWN_ROWS / len(rows), theme.MIST)
    canvas.put(thumb, WIDTH - 28, top + track * (first + _SHOWN_ROWS / 2) / len(rows))


def _draw_row(canvas: Canvas, row: Row, is_chosen: bool) -> None:
    if is_chosen:
        canvas.put(card(_ROW_WIDTH + 24, _PITCH - 10, theme.PAPER, 22))
    else:
        canvas.put(slab(_ROW_WIDTH, _PITCH - 12, theme.NIGHT, 22, 0.82))
    ink, faded = (theme.INK, theme.FADED_INK) if is_chosen else (theme.PAPER, theme.MIST)
    left = 28 - _ROW_WIDTH / 2
    canvas.put(Text(row.title, 32, ink), left, -15, LEFT)
    canvas.put(Text(row.about, 22, faded, BODY, 700), left, 19, LEFT)
    choices = canvas.at(_ROW_WIDTH / 2 - 20 - _CHOICES_WIDTH, 0)
    track = theme.PAPER_SHADE if is_chosen else theme.DUSK
    if len(row.choices) > _MOST_PILLS:
        _draw_level(choices, row, ink, track)
    elif row.choices:
        _draw_pills(choices, row, faded, track)


def _draw_level(canvas: Canvas, row: Row, ink: str, track: str) -> None:
    steps = len(row.choices) - 1
    pitch = (_CHOICES_WIDTH - 76) / steps
    for step in range(steps):
        height = 16 + 34 * step / steps
        bar = slab(pitch - 8, height, theme.MINT if step < row.chosen else track, 6)
        canvas.put(bar, pitch * step + 4, 24 - height / 2, LEFT)
    canvas.put(Text(row.choices[row.chosen], 34, ink), _CHOICES_WIDTH - 10, 0, RIGHT)


def _draw_pills(canvas: Canvas, row: Row, faded: str, track: str) -> None:
    width = _CHOICES_WIDTH / len(row.choices)
    canvas.put(slab(_CHOICES_WIDTH, 54, track), 0, 0, LEFT)
    canvas.put(slab(width - 8, 46, theme.MINT), width * (row.chosen + 0.5), 0)
    for number, choice in enumerate(row.choices):
        ink = theme.NIGHT if number == row.chosen else faded
        canvas.put(Text(choice, 27, ink, width=width - 18), width * (number + 0.5), 0)
