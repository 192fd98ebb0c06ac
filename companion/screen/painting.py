"""Draws a whole snapshot: its view, and then whatever that view's painter has left to Dibs."""

from pygame import Surface

from companion.scenes.hints import Hint
from companion.scenes.snapshot import Snapshot
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, SPRITES, WIDTH, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.layers import repaint
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import draw_remark
from companion.screen.widgets.command_list import draw_command_list, draw_list_button
from companion.screen.widgets.hints import draw_hint_rows
from companion.screen.widgets.name_entry import draw_name_entries
from companion.screen.widgets.seats import draw_seat_menus
from companion.screen.widgets.sky import STREET
from companion.text.messages import Words, say

_NOTICE_HEIGHT = 34
_FOOTER_HEIGHT = 22
_MOST_NOTICES = 3
_ONE_LINE_LETTERS = 130


def draw_frame(
    surface: Surface, snapshot: Snapshot, now_ns: int, before: Frame | None = None
) -> Frame:
    """`before` is the frame that the surface still shows, if it does."""
    width, height = surface.size
    SPRITES.most_bytes = (12 << 20) + 4 * 4 * width * height
    notices = _fewer(snapshot.notices)
    # The stage makes room for notices, so that they never cover a timer.
    top = sum(map(_lines, notices)) * _NOTICE_HEIGHT
    scale = min(width / WIDTH, height / (HEIGHT + top + _FOOTER_HEIGHT))
    origin = (width - WIDTH * scale) / 2, (height + (top - HEIGHT - _FOOTER_HEIGHT) * scale) / 2
    frame = Frame(Canvas(surface, scale, origin), snapshot, now_ns, before)
    frame.paint(snapshot.view)
    _draw_the_rest(frame)
    _draw_notices(Canvas(surface, scale, (width / 2, 0), layers=frame.layers), notices)
    precision = Text(snapshot.precision, 19, theme.MIST, BODY, WIDTH - 40)
    frame.canvas.put(precision, WIDTH / 2, HEIGHT + _FOOTER_HEIGHT / 2 - 4, alpha=0.85)
    repaint(surface, frame.layers, before.layers if before else ())
    return frame


def _draw_the_rest(frame: Frame) -> None:
    draw_seat_menus(frame)
    draw_name_entries(frame)
    draw_command_list(frame)
    snapshot, foot = frame.snapshot, frame.canvas.at(WIDTH / 2, (STREET + HEIGHT) / 2 + 1)
    has_button = snapshot.has_command_list and not (snapshot.names or snapshot.command_list)
    if Hint not in frame.shown and not snapshot.command_list:
        draw_hint_rows(frame, foot, WIDTH - (140 if has_button else 24), 1)
    if has_button:
        draw_list_button(frame, foot.at(WIDTH / 2 - 38, 0))
    draw_remark(frame)


def _fewer(notices: tuple[Words, ...]) -> tuple[Words, ...]:
    more = len(notices) - _MOST_NOTICES
    if more <= 0:
        return notices
    last = say("{notice} (And {count} more.)", notice=notices[_MOST_NOTICES - 1], count=more)
    return (*notices[: _MOST_NOTICES - 1], last)


def _lines(notice: Words) -> int:
    return 1 if len(str(notice)) <= _ONE_LINE_LETTERS else 2


def _draw_notices(canvas: Canvas, notices: tuple[Words, ...]) -> None:
    top, width = 0, canvas.surface.width / canvas.scale + 2
    for notice in notices:
        height = _lines(notice) * _NOTICE_HEIGHT
        canvas.put(slab(width, height + 2, theme.WARNING, 0), 0, top + height / 2)
        text = Text(notice, 22, theme.INK, BODY, WIDTH - 30, _lines(notice))
        canvas.put(text, 0, top + height / 2)
        top += height
