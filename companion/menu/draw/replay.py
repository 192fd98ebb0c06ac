"""Draws a replay: the game as it looked, above a progress bar that marks the close calls."""

from companion.match.clock import minutes_text
from companion.menu.views import ReplayView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.hints import draw_hint_rows
from companion.text.messages import say

HAS_PORTRAIT = True


def paint(frame: Frame, view: ReplayView) -> None:
    frame.is_flat, frame.has_hints, frame.is_replay = False, False, True
    frame.paint(view.match)
    frame.has_hints = True
    canvas, clock = frame.canvas, view.match.clock
    is_playing, game_ms = clock.running_from_ns is not None, clock.read_ms(frame.now_ns)
    frame.is_moving |= is_playing
    width, _, street = frame.stage
    bar, bar_y = width - 40, street + 6

    def x_of(at_ms: int) -> int:
        return round(20 + bar * min(1, at_ms / max(1, view.length_ms)))

    canvas.put(slab(bar, 6, theme.DUSK), width / 2, bar_y)
    for x in set(map(x_of, view.calls_ms)):
        canvas.put(slab(5, 14, theme.LAMPLIGHT), x, bar_y)
    canvas.put(slab(18, 18, theme.MINT), x_of(game_ms), bar_y)
    words = say(
        "Replay {time} of {length}, ×{speed:g}",
        time=minutes_text(game_ms),
        length=minutes_text(view.length_ms),
        speed=clock.speed,
    )
    if frame.is_portrait:
        canvas.put(Text(words, 24, theme.MINT, width=bar), width / 2, street + 28)
        draw_hint_rows(frame, canvas.at(width / 2, street + 70, zoom=0.85), 660, 2)
    else:
        canvas.put(Text(words, 24, theme.MINT, width=330), 20, street + 34, LEFT)
        draw_hint_rows(frame, canvas.at(810, street + 34), 900, 1)
