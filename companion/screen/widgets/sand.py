"""The sand in an hourglass: a funnel above and a heap below, whose areas follow the time.

Lengths are hundredths of the hourglass's height, from its neck, with y running down.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from companion.screen import theme
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import fill, polygon
from companion.screen.drawing.sprites import Svg

BULB = 42.0
"""From the neck to either cap."""
_WIDEST = 21
_FILL = 0.74  # Of one bulb.
_SLOPES_WITHIN = 12
"""Neither surface reaches further than this from its level."""
_STEPS_A_PIXEL = 4
_HALVINGS = 12
_BRIGHTER_BY = 22, 22, 22
"""Of 255. It makes up for the shading, which can only darken."""

_Slope = Callable[[float], float]
"""How far below its level a surface lies, at some x."""


class Sand(NamedTuple):
    """The sand in both bulbs, as a sprite. `share_left` of it, from 0 to 1, is in the upper."""

    colour: str
    share_left: float

    @property
    def is_fleeting(self) -> bool:
        return True

    def render(self, scale: float) -> Surface:
        surface = _grains(self.colour, scale).copy()
        (width, height), (upper, lower) = surface.size, _levels(self.share_left)
        for top, slope, level in (0, _funnel, upper), (height // 2, _heap, lower):
            surface.set_clip((0, top, width, height // 2))
            row, step = divmod(round(level * scale * _STEPS_A_PIXEL), _STEPS_A_PIXEL)
            stencil = _stencil(slope, scale, step)
            place = stencil.get_rect(center=(width // 2, height // 2 + row))
            surface.fill(0, (0, 0, width, max(0, place.top)))
            surface.blit(stencil, place, special_flags=pygame.BLEND_RGBA_MULT)
        surface.set_clip(None)
        return surface


def glass_outline(thickness: float = 0) -> list[tuple[float, float]]:
    """Points all around the glass, so far outside its inner wall."""
    right = [(_radius(y) + thickness, y) for y in range(-int(BULB), int(BULB) + 1)]
    return [*right, *((-x, y) for x, y in reversed(right))]


def _radius(y: float) -> float:
    """The inner radius of the glass at some height: a narrow neck, and a round belly."""
    along = abs(y) / BULB
    belly = math.pow(math.sin(clamp(along / 0.7) ** 1.08 * math.pi / 2), 1.5)
    shoulder = clamp((along - 0.7) / 0.3) ** 2
    return 1.6 + (_WIDEST - 1.6) * belly - 2.8 * shoulder


def _funnel(x: float) -> float:
    return 5.5 * math.exp(-math.hypot(x, 1.5) / 8)


def _heap(x: float) -> float:
    return 0.52 * (math.hypot(x, 2) - 2)


@lru_cache(maxsize=512)
def _levels(share_left: float) -> tuple[float, float]:
    """The levels of the funnel and of the heap, with this share of the sand still to fall."""
    all_sand = _FILL * sum(far - near for _, near, far in _strips())
    upper = [(-far - _funnel(x), -near - _funnel(x)) for x, near, far in _strips()]
    lower = [(near - _heap(x), far - _heap(x)) for x, near, far in _strips()]
    return _level(upper, all_sand * share_left), _level(lower, all_sand * (1 - share_left))


@cache
def _strips() -> list[tuple[float, float, float]]:
    """Half a bulb, in upright strips of one unit: the x of each, and its two ends from the neck."""
    radii = [(y, _radius(y)) for y in (quarter / 4 for quarter in range(4 * int(BULB) + 1))]
    middles = (strip + 0.5 for strip in range(_WIDEST))
    spans = ((x, [y for y, radius in radii if radius > x]) for x in middles)
    return [(x, inside[0], inside[-1]) for x, inside in spans]


def _level(strips: list[tuple[float, float]], area: float) -> float:
    """The level below which these strips, each a top and a bottom, have this area."""
    high, low = -BULB - _SLOPES_WITHIN, BULB + 1
    for _ in range(_HALVINGS if area else 0):
        level = (high + low) / 2
        below = sum([bottom - max(top, level) for top, bottom in strips if bottom > level])
        high, low = (level, low) if below > area else (high, level)
    return low


@lru_cache(maxsize=64)
def _stencil(slope: _Slope, scale: float, step: int) -> Surface:
    """White below a surface, whose level is so many steps below the middle."""
    lower, reach = step / _STEPS_A_PIXEL / scale, _WIDEST + 3
    curve = [(x, slope(x) + lower) for x in (half / 2 for half in range(-2 * reach, 2 * reach + 1))]
    below = polygon([*curve, (reach, BULB), (-reach, BULB)], fill(theme.WHITE))
    return Svg(2 * _WIDEST, 2 * _SLOPES_WITHIN, below).render(scale)


@lru_cache(maxsize=32)
def _grains(colour: str, scale: float) -> Surface:
    """Both bulbs full of sand."""
    surface = _shading(scale).copy()
    surface.fill(theme.lighter(theme.sand_colour(colour), 0.08), None, pygame.BLEND_RGB_MULT)
    brightening = surface.copy()
    brightening.fill(_BRIGHTER_BY, None, pygame.BLEND_RGB_MULT)
    surface.blit(brightening, special_flags=pygame.BLEND_RGB_ADD)
    return surface


@lru_cache(maxsize=8)
def _shading(scale: float) -> Surface:
    """Both bulbs in white, speckled, and rounder for being lit from the left."""
    surface = Svg(2 * _WIDEST, 2 * BULB, polygon(glass_outline(), fill(theme.WHITE))).render(scale)
    width, height = surface.size
    lights = (1 - 0.19 * (across / 32 + 0.3) ** 2 for across in range(-32, 33))
    light = _grays(bytes(round(255 * each) for each in lights), 65)
    for row in range(height):
        lit = Rect(0, row, 2 * math.ceil(_radius((row - height / 2) / scale) * scale + 1), 1)
        lit.centerx = width // 2
        surface.blit(pygame.transform.scale(light, lit.size), lit, None, pygame.BLEND_RGB_MULT)
    dimming = bytes(255 - byte // 9 for byte in range(256))
    specks = _grays(Random(1).randbytes(width * height).translate(dimming), width)
    surface.blit(specks, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _grays(levels: bytes, width: int) -> Surface:
    surface = pygame.image.frombytes(levels, (width, len(levels) // width), "P")
    surface.set_palette([(level,) * 3 for level in range(256)])
    return surface.convert()
