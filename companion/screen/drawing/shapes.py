"""Plain shapes as sprites, and functions that write the SVG elements of other drawings."""

import math
from collections.abc import Iterable
from functools import lru_cache

from companion.screen import theme
from companion.screen.drawing.sprites import Blurred, Sprite, Stretched, Svg

_SHADOW = 12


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
    narrow = _narrow(width, height, radius)
    return _widened(
        Svg(narrow, height, rect(0, 0, narrow, height, radius, fill(colour, opacity))),
        width - narrow,
    )


@lru_cache(maxsize=256)
def outline(width: float, height: float, colour: str, radius: float, thickness: float) -> Sprite:
    """The border of a rounded rectangle."""
    narrow = _narrow(width, height, radius)
    line = rect(0, 0, narrow, height, radius, stroke(colour, thickness))
    return _widened(Svg(narrow + thickness + 2, height + thickness + 2, line), width - narrow)


@lru_cache(maxsize=256)
def card(width: float, height: float, colour: str = theme.PAPER, radius: float = 20) -> Sprite:
    """A thick piece of card, with a soft shadow."""
    narrow = _narrow(width, height, radius)
    shadow = "".join(
        rect(0, 5, narrow + spread, height + spread, radius + spread / 2, fill("#000000", 0.07))
        for spread in (2, 7, 12)
    )
    edge = rect(0, 2, narrow, height + 4, radius, fill(theme.darker(colour, 0.24)))
    face = rect(0, 0, narrow, height, radius, fill(colour))
    return _widened(
        Svg(narrow + 2 * _SHADOW, height + 2 * _SHADOW, shadow + edge + face), width - narrow
    )


def _narrow(width: float, height: float, radius: float) -> float:
    """The width at which to draw a rounded shape, before it is stretched to its real one."""
    corners = min(2 * radius, height) + 16
    return corners if width > corners + 60 else width


def _widened(narrow: Svg, by: float) -> Sprite:
    return Stretched(narrow, narrow.width + by) if by else narrow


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
