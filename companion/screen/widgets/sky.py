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
    canvas.surface.blit(pygame.transform.scale(column, canvas.surface.size))


def ground(canvas: Canvas, colour: str) -> None:
    """Fill everything below `STREET` with one colour."""
    top = round(canvas.origin[1] + canvas.stage.street * canvas.scale)
    canvas.surface.fill(colour, (0, top, *canvas.surface.size))


def draw_town(canvas: Canvas) -> None:
    """The background for a screen that stands upright: rooftops under stars."""
    wash(canvas, theme.NIGHT, theme.SLATE, theme.DUSK, "#2f7479")
    _draw_stars(canvas, canvas.stage.street - 250)
    bounds = canvas.bounds()
    for depth, (colour, tallest) in enumerate((("#1f5563", 250), ("#173f50", 160))):
        skyline = _skyline(bounds.width, tallest, colour, Random(depth))
        canvas.put(skyline, bounds.centerx, canvas.stage.street - skyline.height / 2 + 1)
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


def _skyline(width: float, tallest: float, colour: str, chance: Random) -> Svg:
    parts, left, foot = [], -width / 2, tallest / 2 + 20
    while left < width / 2:
        wide, top = chance.uniform(56, 110), foot - chance.uniform(0.45, 1) * tallest
        right, ridge = left + wide + 1, top - chance.choice((0, 26, 36))
        corners = (left, foot), (left, top), (left + wide / 2, ridge), (right, top), (right, foot)
        parts.append(polygon(corners, fill(colour)))
        parts += [
            rect(left + wide * across, y, 8, 12, 2, fill(theme.LAMPLIGHT, 0.2))
            for y in range(round(top) + 20, round(foot) - 12, 30)
            for across in (0.3, 0.7)
            if chance.random() < 0.3
        ]
        left += wide
    return Svg(width + 2, 2 * foot, "".join(parts))
