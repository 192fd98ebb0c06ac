"""The count that starts a game: 3, 2, 1, GO!"""

import math

from companion.match.clock import COUNT_FROM
from companion.screen import theme
from companion.screen.drawing.canvas import Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import Text

_GO_SHOWS_SECONDS = 0.7


def draw_count(frame: Frame, canvas: Canvas) -> None:
    """Draw the count at this canvas's origin, in place of the middle of the screen."""
    frame.shown.add(draw_count)
    clock, go_word = frame.match.clock, frame.match.go_word
    if clock.running_from_ns is None or go_word is None or frame.is_replay:
        return
    late = (frame.now_ns - clock.running_from_ns) / 1e9
    if late < _GO_SHOWS_SECONDS:
        frame.is_moving = True
        count = min(COUNT_FROM, math.ceil(-late))
        word = str(count if count > 0 else go_word)
        canvas.put(group(580, 330, _draw_count_card, word), zoom=frame.pop(late % 1))


def _draw_count_card(canvas: Canvas, word: str) -> None:
    width = 290 if word.isdigit() else 540
    canvas.put(card(width, 290, theme.MINT, 145))
    canvas.put(card(width - 24, 262, theme.INK, 131), 0, -2)
    canvas.put(Text(word, 220 if word.isdigit() else 170, theme.LAMPLIGHT, width=width - 70))
