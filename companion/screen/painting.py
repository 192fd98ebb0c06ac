"""Draws a whole snapshot: its view, and then whatever that view's painter has left to Dibs."""

import importlib

from pygame import Surface

from companion.match.views import MatchView
from companion.panels.views import AnyView
from companion.scenes.hints import Hint
from companion.scenes.snapshot import Snapshot
from companion.screen import theme
from companion.screen.drawing.canvas import LANDSCAPE, PORTRAIT, SPRITES, Canvas, Stage
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.layers import repaint
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.sprites import bytes_of
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import draw_remark
from companion.screen.widgets.codes import draw_codes
from companion.screen.widgets.command_list import (
    draw_command_list,
    draw_list_button,
    list_button_width,
)
from companion.screen.widgets.hints import draw_hint_rows
from companion.screen.widgets.name_entry import draw_name_entries
from companion.screen.widgets.seats import draw_seat_menus
from companion.text.languages import AUTO, environment_code, speak, spoken
from companion.text.messages import Words, say

_NOTICE_HEIGHT = 34
_FOOTER_HEIGHT = 22
_MOST_NOTICES = 3
_LETTER_WIDTH = 10
_SPARE_BYTES = 10 << 20


def draw_frame(
    surface: Surface, snapshot: Snapshot, now_ns: int, before: Frame | None = None
) -> Frame:
    """Paints a frame on the surface. `before` is the one that it still shows, if any."""
    frame = list_layers(surface, snapshot, now_ns, before)
    repaint(surface, frame.layers, before.layers if before else ())
    return frame


def list_layers(surface: Surface, snapshot: Snapshot, now_ns: int, before: Frame | None) -> Frame:
    """The frame that would fill this surface. Nothing is painted."""
    width, height = surface.size
    _set_language(snapshot.screen.language)
    if before is None or before.snapshot is not snapshot:
        SPRITES.most_bytes = _room_for_sprites(surface, before)
    notices, is_flat = _first_few(snapshot.notices), snapshot.screen.arrangement == "flat"
    # A screen that lies flat has no up, so a portrait one is drawn on sideways.
    turns = 1 if height > width and is_flat else 0
    is_portrait = height > width and not is_flat and _has_portrait(snapshot.view)
    stage = PORTRAIT if is_portrait else LANDSCAPE
    across, down = (height, width) if turns else (width, height)
    # The stage makes room for notices, so that they never cover a timer.
    top = sum(_lines(notice, stage) for notice in notices) * _NOTICE_HEIGHT
    scale = min(across / stage.width, down / (stage.height + top + _FOOTER_HEIGHT))
    whole = Canvas(surface, scale, (width, 0) if turns else (0, 0), turns, stage=stage)
    spare_across = across / scale - stage.width
    spare_down = down / scale - top - stage.height - _FOOTER_HEIGHT
    frame = Frame(whole.at(spare_across / 2, top + spare_down / 2), snapshot, now_ns, before)
    frame.paint(snapshot.view)
    frame.part(_draw_the_rest)
    whole.layers = frame.layers
    _draw_notices(whole.at(across / scale / 2, 0), across / scale, notices)
    precision = Text(snapshot.precision, 19, theme.MIST, BODY, stage.width - 40)
    frame.canvas.put(precision, stage.width / 2, stage.height + _FOOTER_HEIGHT / 2 - 4, alpha=0.85)
    frame.is_moving |= frame.changes_ns is not None
    return frame


def _room_for_sprites(surface: Surface, before: Frame | None) -> int:
    """Three screens' worth, or more than one frame needs, lest each should render it all again."""
    in_use = {pixels for pixels, _, _ in before.layers} if before else ()
    screen = bytes_of(surface)
    return _SPARE_BYTES + max(3 * screen, sum(map(bytes_of, in_use)) + screen // 2)


def _set_language(code: str) -> None:
    speak(environment_code() if code == AUTO else code)
    SPRITES.keep_for(spoken())


def _has_portrait(view: object) -> bool:
    """Whether its painter can fill a portrait screen, and so can those of the views within it."""
    if not isinstance(view, AnyView):
        return True
    if isinstance(view, MatchView):
        return view.photo is not None or _has_portrait(view.cover or view.board)
    inner = (getattr(view, name, None) for name in ("match", "lesson"))
    painter = importlib.import_module(view.painter)
    return getattr(painter, "HAS_PORTRAIT", False) and all(map(_has_portrait, inner))


def _draw_the_rest(frame: Frame) -> None:
    draw_seat_menus(frame)
    draw_name_entries(frame)
    draw_command_list(frame)
    draw_codes(frame)
    snapshot, (width, height, street) = frame.snapshot, frame.stage
    foot = frame.canvas.at(width / 2, (street + height) / 2 + 1)
    listed = snapshot.command_list
    button_width = list_button_width(frame)
    if Hint not in frame.shown and not (listed and listed.cursor is None):
        aside = max(0, button_width - 70) / 2
        room = width - 24 - (button_width + 46) * bool(button_width)
        draw_hint_rows(frame, foot.at(-aside, 0), room, 2 if frame.is_portrait else 1)
    if button_width:
        draw_list_button(frame, foot.at(width / 2 - 38, 0))
    draw_remark(frame)


def _first_few(notices: tuple[Words, ...]) -> tuple[Words, ...]:
    more = len(notices) - _MOST_NOTICES
    if more <= 0:
        return notices
    last = say("{notice} (And {count} more.)", notice=notices[_MOST_NOTICES - 1], count=more)
    return (*notices[: _MOST_NOTICES - 1], last)


def _lines(notice: Words, stage: Stage) -> int:
    return min(3, 1 + len(str(notice)) * _LETTER_WIDTH // stage.width)


def _draw_notices(canvas: Canvas, width: float, notices: tuple[Words, ...]) -> None:
    top = 0
    for notice in notices:
        lines = _lines(notice, canvas.stage)
        height = lines * _NOTICE_HEIGHT
        canvas.put(slab(width + 2, height + 2, theme.WARNING, 0), 0, top + height / 2)
        text = Text(notice, 22, theme.INK, BODY, canvas.stage.width - 30, lines)
        canvas.put(text, 0, top + height / 2)
        top += height
