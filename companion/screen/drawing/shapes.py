"""Plain shapes as sprites, and functions that write the SVG elements of other drawings."""

import math
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Surface

from companion.screen import theme
from companion.screen.drawing.canvas import SPRITES
from companion.screen.drawing.sprites import Blurred, Sprite, Svg, pixels_across

_SHADOW = 12


class Stretched(NamedTuple):
    """A shape enlarged by stretching its middle, which is far quicker than drawing it."""

    small: Svg
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        small = SPRITES.get(self.small, scale)
        size = pixels_across(self.width, scale), pixels_across(self.height, scale)
        large = Surface(size, small.get_flags(), small)
        for (x, width, to_x, to_width), (y, height, to_y, to_height) in product(
            _thirds(small.width, large.width), _thirds(small.height, large.height)
        ):
            source = small.subsurface(x, y, width, height)
            target = large.subsurface(to_x, to_y, to_width, to_height)
            if source.size == (1, 1):
                target.fill(source.get_at((0, 0)))
            else:
                pygame.transform.scale(source, target.size, target)
        return large


def _thirds(small: int, large: int) -> list[tuple[int, int, int, int]]:
    """Each slice's start and length, in the small picture and then in the large one."""
    half = small // 2
    if small == large:
        return [(0, small, 0, large)]
    return [(0, half, 0, half), (half, 1, half, large - small), (half, half, large - half, half)]


def rect(x: float, y: float, width: float, height: float, radius: float, style: str) -> str:
    """An SVG rectangle with its middle at (x, y). `style` comes from `fill` or `stroke`."""
    return (
        f'<rect x="{x - width / 2}" y="{y - height / 2}" width="{width}" height="{height}" '
        f'rx="{min(radius, width / 2, height / 2)}" {style}/>'
    )


def circle(x: float, y: float, radius: float, style: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" {style}/>'


def polygon(points: Iterable[tuple[float, float]], style: str) -> str:
    return f'<polygon points="{" ".join(f"{x:.2f},{y:.2f}" for x, y in points)}" {style}/>'


def path(steps: str, style: str) -> str:
    return f'<path d="{steps}" {style}/>'


def fill(colour: str, opacity: float = 1) -> str:
    """The SVG style of a filled shape."""
    return f'fill="{colour}" fill-opacity="{opacity}"'


def stroke(colour: str, width: float, opacity: float = 1, *, inside: str = "none") -> str:
    """The SVG style of a line with round ends. `inside` is a colour to fill it with."""
    return (
        f'fill="{inside}" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" '
        'stroke-linecap="round" stroke-linejoin="round"'
    )


def gradient(name: str, top: float, bottom: float, *colours: str) -> str:
    """An SVG gradient from top to bottom, to be used as `fill("url(#name)")`."""
    stops = "".join(
        f'<stop offset="{number / (len(colours) - 1)}" stop-color="{colour}"/>'
        for number, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" '
        f'y2="{bottom}">{stops}</linearGradient>'
    )


def star_points(radius: float, tips: int = 5, waist: float = 0.5) -> list[tuple[float, float]]:
    """The corners of a star. `waist` is its inner radius, as a share of the outer."""
    reaches = enumerate([radius, radius * waist] * tips)
    return [
        (r * math.sin(n * math.pi / tips), -r * math.cos(n * math.pi / tips)) for n, r in reaches
    ]


@lru_cache(maxsize=256)
def slab(
    width: float, height: float, colour: str, radius: float = 99, opacity: float = 1
) -> Sprite:
    """A flat rectangle with rounded corners. The default radius makes a pill."""
    across, down = _small_size(width, height, radius)
    small = Svg(across, down, rect(0, 0, across, down, radius, fill(colour, opacity)))
    return _enlarged(small, width - across, height - down)


@lru_cache(maxsize=256)
def outline(width: float, height: float, colour: str, radius: float, thickness: float) -> Sprite:
    """The border of a rounded rectangle."""
    across, down = _small_size(width, height, radius)
    line = rect(0, 0, across, down, radius, stroke(colour, thickness))
    small = Svg(across + thickness + 2, down + thickness + 2, line)
    return _enlarged(small, width - across, height - down)


@lru_cache(maxsize=256)
def card(width: float, height: float, colour: str = theme.PAPER, radius: float = 20) -> Sprite:
    """A thick piece of card, with a soft shadow."""
    across, down = _small_size(width, height, radius)
    shadow = "".join(
        rect(0, 5, across + spread, down + spread, radius + spread / 2, fill("#000000", 0.07))
        for spread in (2, 7, 12)
    )
    edge = rect(0, 2, across, down + 4, radius, fill(theme.darker(colour, 0.24)))
    face = rect(0, 0, across, down, radius, fill(colour))
    small = Svg(across + 2 * _SHADOW, down + 2 * _SHADOW, shadow + edge + face)
    return _enlarged(small, width - across, height - down)


def _small_size(width: float, height: float, radius: float) -> tuple[float, float]:
    """The size at which to draw a rounded shape, before it is stretched to its real one."""
    corners = min(2 * radius, width, height) + 16
    across, down = (corners if each > corners + 30 else each for each in (width, height))
    return across, down


def _enlarged(small: Svg, wider: float, taller: float) -> Sprite:
    if not (wider or taller):
        return small
    return Stretched(small, small.width + wider, small.height + taller)


@lru_cache(maxsize=256)
def glow(radius: float, colour: str) -> Sprite:
    """A round patch of light that fades toward its edge."""
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0, 0.9), (0.45, 0.5), (0.75, 0.14), (1, 0))
    )
    light = (
        f'<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="{radius}">'
        f"{stops}</radialGradient>"
    )
    return Blurred(Svg(2 * radius, 2 * radius, light + circle(0, 0, radius, fill("url(#glow)"))))


def ring(radius: float, share: float, colour: str, thickness: float) -> Svg:
    """A progress ring, filled clockwise from the top by a share from 0 to 1."""
    angle = math.tau * min(0.999, max(0.01, round(share * 48) / 48))
    end = f"{radius * math.sin(angle):.3f} {-radius * math.cos(angle):.3f}"
    arc = f"M0 {-radius} A{radius} {radius} 0 {int(angle > math.pi)} 1 {end}"
    track = circle(0, 0, radius, stroke(theme.NIGHT, thickness + 3, 0.8))
    size = 2 * radius + thickness + 6
    return Svg(size, size, track + path(arc, stroke(colour, thickness)))


@lru_cache(maxsize=256)
def arrow(length: float, colour: str) -> Svg:
    """An arrow that points to the right."""
    tip = length / 2
    steps = f"M{-tip} 0 H{tip} M{tip - 8} -8 L{tip} 0 L{tip - 8} 8"
    return Svg(length + 6, 22, path(steps, stroke(colour, 4)))
