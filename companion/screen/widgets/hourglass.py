"""Draws an hourglass. It is 100 units tall, so zoom the canvas for another size."""

import math
from functools import cache
from typing import NamedTuple

import pygame

from companion.screen import theme
from companion.screen.drawing.canvas import SPRITES, Canvas, group
from companion.screen.drawing.frame import TICK_NS, Frame
from companion.screen.drawing.motion import ease
from companion.screen.drawing.shapes import circle, fill, path, polygon, rect, stroke
from companion.screen.drawing.sprites import Svg
from companion.screen.widgets.sand import BULB, Sand, glass_outline

WIDTH, HEIGHT = 60, 100
TURN_SECONDS = 0.36

_MOST_LEVELS, _LEVELS_A_SCALE = 160, 40
"""The sand sinks by about a pixel at a time."""
_STREAM_PHASES = 6
_TURN_STEP = 15
_BRASS = "#d9b06a"


def draw_hourglass(
    frame: Frame,
    canvas: Canvas,
    colour: str,
    share_left: float,
    *,
    is_running: bool,
    flipped_ago: float = math.inf,
) -> None:
    """Draw an hourglass with `share_left` of its sand, from 0 to 1, still to fall.

    It is shown turning over while `flipped_ago`, in seconds, is under `TURN_SECONDS`.
    """
    if flipped_ago < TURN_SECONDS and (turn := ease(frame.progress(flipped_ago, TURN_SECONDS))) < 1:
        # The sand slides to the neck as the glass passes the level.
        sand, angle = (0, 180 * turn) if turn < 0.5 else (1, 180 * turn - 180)
        # The side's own turn is part of the angle, so that the pixels are rotated only once.
        angle = round(angle / _TURN_STEP) * _TURN_STEP + 90 * canvas.turns
        canvas.at(0, 0, turns=-canvas.turns).put(_Turning(angle % 360, colour, sand))
        return
    # Rounded up, so that the last grain goes when the time does.
    levels = min(_MOST_LEVELS, _LEVELS_A_SCALE * math.ceil(canvas.scale))
    share_left = math.ceil(share_left * levels) / levels
    if is_running and share_left:
        tick = frame.tick_ns // TICK_NS
        phase = 0 if frame.is_calm else tick % _STREAM_PHASES
        canvas.stack(_back(), _stream(colour, phase), Sand(colour, share_left), _front(colour))
    else:
        draw_still(canvas, colour, share_left)


def draw_still(canvas: Canvas, colour: str, share_left: float) -> None:
    """Draw an hourglass in which nothing moves."""
    canvas.stack(_back(), Sand(colour, share_left), _front(colour))


class _Turning(NamedTuple):
    """An hourglass as it turns over, too fast for anyone to see that it is not smoothed."""

    angle: int
    colour: str
    share_left: int

    @property
    def is_fleeting(self) -> bool:
        return True

    def render(self, scale: float) -> pygame.Surface:
        still = group(WIDTH + 4, HEIGHT + 4, draw_still, self.colour, self.share_left)
        return pygame.transform.rotate(SPRITES.get(still, scale), -self.angle)


@cache
def _back() -> Svg:
    posts = "".join(
        rect(x, 0, 2.2, 2 * BULB, 1, fill(_BRASS)) + circle(x, 0, 2.3, fill(_BRASS))
        for x in (-26, 26)
    )
    return Svg(WIDTH, HEIGHT, posts + polygon(glass_outline(1), fill("#27495e", 0.92)))


@cache
def _front(colour: str) -> Svg:
    paint = theme.sand_colour(colour)
    parts = [
        polygon(glass_outline(1), stroke("#d8f1f7", 1.3, 0.85)),
        path("M-15.5 -37 Q-18.5 -27 -13 -18.5", stroke(theme.WHITE, 2.6, 0.6)),
        path("M-16.5 27 Q-17.4 32 -15.8 37", stroke(theme.WHITE, 2.2, 0.45)),
        path("M16.5 -35 Q17.8 -30 16.6 -26", stroke(theme.WHITE, 1.2, 0.35)),
    ]
    for side in -1, 1:
        parts += [
            rect(0, side * 42.6, 45, 3, 1, fill(theme.darker(paint, 0.42))),
            rect(0, side * 46.6, 59, 6.6, 3.2, fill(theme.darker(paint, 0.24))),
            rect(0, side * 46.6 - 0.8, 58, 5, 2.5, fill(paint)),
            rect(-11, side * 46.6 - 1.5, 26, 1.3, 1, fill(theme.WHITE, 0.4)),
        ]
    return Svg(WIDTH, HEIGHT + 1, "".join(parts))


@cache
def _stream(colour: str, phase: int) -> Svg:
    """The falling sand. It reaches the floor, and the heap hides its end."""
    paint = theme.lighter(theme.sand_colour(colour), 0.25)
    grains = (
        circle(0.5 if number % 2 else -0.5, y, 0.95, fill(paint))
        for number in range(11)
        if (y := 4 * number + 8 * phase / _STREAM_PHASES - 4) > 0 and y < BULB - 1
    )
    return Svg(6, 2 * BULB, rect(0, BULB / 2, 1.2, BULB, 0, fill(paint, 0.8)) + "".join(grains))
