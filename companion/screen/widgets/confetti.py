"""Confetti for a winner. Where each piece is depends only on the time since it was thrown."""

import math
from functools import cache
from random import Random

from pygame import FRect

from companion.screen import theme
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab

_PIECES = 110
_LASTS_SECONDS = 12
_COLOURS = (theme.PAPER, theme.LAMPLIGHT, theme.MINT, *map(theme.seat_colour, (1, 2, 3, 4)))


def draw_confetti(frame: Frame, age: float, behind: FRect | None = None, *others: FRect) -> None:
    """Draw confetti thrown `age` seconds ago. It keeps off the pixels in the rectangles."""
    if frame.progress(age, _LASTS_SECONDS) == 1:
        return
    bounds, clear = frame.canvas.bounds(), [behind, *others] if behind else others
    for number, (across, delay, speed, sway) in enumerate(_pieces()):
        falling = age - delay * (_LASTS_SECONDS - 8)
        y = bounds.top - 12 + bounds.height * falling * (0.14 + 0.2 * speed)
        if falling > 0 and y < bounds.bottom + 12:
            x = bounds.left + bounds.width * across + 26 * math.sin(falling * 2 + sway * math.tau)
            piece = slab(15, 8, _COLOURS[number % len(_COLOURS)], 2)
            if frame.canvas.pixels_of(x, y, 6, 6).collidelist(clear) >= 0:
                continue
            frame.canvas.put(piece, x, y, angle=360 * (sway + falling * (sway - 0.5)))


@cache
def _pieces() -> list[tuple[float, ...]]:
    chance = Random(3)
    return [tuple(chance.random() for _ in range(4)) for _ in range(_PIECES)]
