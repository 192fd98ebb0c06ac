"""The backgrounds of the screens: a town at dusk, and a night sky."""

from random import Random

import pygame

from companion.screen import theme
from companion.screen.drawing.canvas import LANDSCAPE, Canvas
from companion.screen.drawing.shapes import circle, fill, polygon, rect
from companion.screen.drawing.sprites import Svg

STREET = LANDSCAPE.street
"""Houses stand on this line, and the hints lie beneath it."""


def wash(canvas: Canvas, *colours: str) -> None:
    """Fill the surface with a gradient of these colours, from top to bottom."""
    strip = pygame.Surface((1, len(colours))).convert()
    for row, colour in enumerate(colours):
        strip.set_at((0, row), colour)
    column = pygame.transform.smoothscale(strip, (1, canvas.surface.height))
    for row in range(column.height):
        canvas.surface.fill(column.get_at((0, row)), (0, row, canvas.surface.width, 1))


def ground(canvas: Canvas, colour: str) -> None:
    """Fill everything below `STREET` with one colour."""
    top = round(canvas.origin[1] + canvas.stage.street * canvas.scale)
    canvas.surface.fill(colour, (0, top, *canvas.surface.size))


def draw_town(canvas: Canvas) -> None:
    """The background for a screen that stands upright: rooftops under stars."""
    wash(canvas, theme.NIGHT, theme.SLATE, theme.DUSK, "#2f7479")
    _draw_stars(canvas, canvas.stage.street - 250)
    for depth, (colour, tallest) in enumerate((("#1f5563", 250), ("#173f50", 160))):
        _draw_skyline(canvas, tallest, colour, Random(depth))
    ground(canvas, theme.NIGHT)


def draw_night(canvas: Canvas) -> None:
    """The background for a screen that lies flat: stars alone, as no side is up."""
    wash(canvas, theme.SLATE, theme.DUSK, theme.SLATE)
    _draw_stars(canvas, canvas.bounds().bottom)


def _draw_stars(canvas: Canvas, lowest: float) -> None:
    chance, bounds = Random(7), canvas.bounds()
    for _ in range(90):
        star = Svg(6, 6, circle(0, 0, chance.choice((1, 1.3, 1.9)), fill(theme.PAPER)))
        x, y = chance.uniform(bounds.left, bounds.right), chance.uniform(bounds.top, lowest)
        canvas.put(star, x, y, alpha=chance.uniform(0.12, 0.5))


def _draw_skyline(canvas: Canvas, tallest: float, colour: str, chance: Random) -> None:
    """Walls are plain fills, as one drawing of the whole street would take ten times as long."""
    bounds, foot = canvas.bounds(), canvas.stage.street + 1
    window = Svg(8, 12, rect(0, 0, 8, 12, 2, fill(theme.LAMPLIGHT, 0.2)))
    left = bounds.left
    while left < bounds.right:
        wide, high = chance.uniform(56, 110), chance.uniform(0.45, 1) * tallest
        middle, top, ridge = left + wide / 2, foot - high, chance.choice((0, 26, 36))
        area = canvas.pixels_of(middle, foot - high / 2, wide, high + 1)
        wall = pygame.Rect(area.topleft, (area.width + 2, area.height + 2))  # It is rounded down.
        canvas.surface.fill(colour, wall.clip(canvas.surface.get_rect()))
        if ridge:
            corners = (-wide / 2, ridge / 2), (0, -ridge / 2), (wide / 2, ridge / 2)
            canvas.put(
                Svg(wide, ridge, polygon(corners, fill(colour))), middle, top - ridge / 2 - 0.5
            )
        for y in range(round(top) + 20, round(foot) - 12, 30):
            for across in 0.3, 0.7:
                if chance.random() < 0.3:
                    canvas.put(window, left + wide * across, y)
        left += wide
