"""Draws a replay: its game as that looked, over a bar of its own."""

from companion.inputs.presses import Button
from companion.judging.photo import Photo
from companion.match.clock import minutes_text
from companion.menu.replaying import ReplayView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import draw_remark, paint_photo
from companion.screen.widgets import sky
from companion.screen.widgets.hints import draw_hint_rows, tap, with_seat_menu
from companion.screen.widgets.seats import draw_seat_menus

_BAR = WIDTH - 40
_BAR_Y, _HINTS_Y = sky.STREET + 6, sky.STREET + 34


def paint(frame: Frame, view: ReplayView) -> None:
    frame.is_flat, frame.has_hints, frame.is_replay = False, False, True
    if isinstance(view.game, Photo):
        paint_photo(frame, view.game, view.players)
    else:
        frame.paint(view.game)
    canvas, clock = frame.canvas, view.clock
    is_playing, game_ms = clock.running_from_ns is not None, clock.read_ms(frame.now_ns)
    frame.is_moving |= is_playing

    def x_of(at_ms: int) -> int:
        return round(20 + _BAR * min(1, at_ms / max(1, view.length_ms)))

    canvas.put(slab(_BAR, 6, theme.DUSK), WIDTH / 2, _BAR_Y)
    for x in set(map(x_of, view.calls_ms)):
        canvas.put(slab(5, 14, theme.LAMPLIGHT), x, _BAR_Y)
    canvas.put(slab(18, 18, theme.MINT), x_of(game_ms), _BAR_Y)
    words = f"Replay {minutes_text(game_ms)} of {minutes_text(view.length_ms)}, ×{clock.speed:g}"
    canvas.put(Text(words, 24, theme.MINT, width=330), 20, _HINTS_Y, LEFT)
    hints = [
        tap("pause" if is_playing else "play", Button.A),
        tap("close calls", Button.GRAY, Button.BROWN),
        tap("speed", Button.RED, Button.YELLOW),
        tap("leave", Button.B),
    ]
    place = canvas.at(810, _HINTS_Y)
    draw_hint_rows(frame, place, 900, 1, with_seat_menu(frame, hints), with_arrows=True)
    draw_seat_menus(frame, view.menus)
    draw_remark(frame)
