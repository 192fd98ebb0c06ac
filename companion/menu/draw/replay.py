"""Draws a replay: the game as it looked, above a progress bar that marks the close calls."""

from companion.match.clock import minutes_text
from companion.menu.views import ReplayView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import Text
from companion.screen.widgets import sky
from companion.screen.widgets.hints import draw_hint_rows
from companion.text.messages import say

_BAR = WIDTH - 40
_BAR_Y, _HINTS_Y = sky.STREET + 6, sky.STREET + 34


def paint(frame: Frame, view: ReplayView) -> None:
    frame.is_flat, frame.has_hints, frame.is_replay = False, False, True
    frame.paint(view.match)
    frame.has_hints, canvas, clock = True, frame.canvas, view.match.clock
    is_playing, game_ms = clock.running_from_ns is not None, clock.read_ms(frame.now_ns)
    frame.is_moving |= is_playing

    def x_of(at_ms: int) -> int:
        return round(20 + _BAR * min(1, at_ms / max(1, view.length_ms)))

    canvas.put(slab(_BAR, 6, theme.DUSK), WIDTH / 2, _BAR_Y)
    for x in set(map(x_of, view.calls_ms)):
        canvas.put(slab(5, 14, theme.LAMPLIGHT), x, _BAR_Y)
    canvas.put(slab(18, 18, theme.MINT), x_of(game_ms), _BAR_Y)
    words = say(
        "Replay {time} of {length}, ×{speed:g}",
        time=minutes_text(game_ms),
        length=minutes_text(view.length_ms),
        speed=clock.speed,
    )
    canvas.put(Text(words, 24, theme.MINT, width=330), 20, _HINTS_Y, LEFT)
    draw_hint_rows(frame, canvas.at(810, _HINTS_Y), 900, 1)
