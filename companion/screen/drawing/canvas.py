"""The canvas that painters put sprites on, and groups, which make one sprite of several."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Concatenate, NamedTuple, ParamSpec
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface

from companion.screen.drawing.layers import Layer, paint_layer
from companion.screen.drawing.sprites import Sprite, SpriteCache, pixels_across

WIDTH, HEIGHT = 1280, 720
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0


class Stage(NamedTuple):
    """The room that painters draw in, in units. The hints lie beneath its street."""

    width: int
    height: int
    street: int

    @property
    def is_portrait(self) -> bool:
        return self.height > self.width


LANDSCAPE, PORTRAIT = Stage(WIDTH, HEIGHT, 668), Stage(HEIGHT, WIDTH, 1184)

_TILT = 15
"""Angles go in steps of so many degrees, so that their pixels can be kept."""

SPRITES = SpriteCache(most_bytes=48 << 20)

ZOOMED_FROM = WeakKeyDictionary[Surface, Surface]()
"""What each zoomed sprite was made from, so that the watch page is not sent its pixels."""
Arguments = ParamSpec("Arguments")


@dataclass(slots=True)
class Canvas:
    """A surface to draw on, with its own origin, scale and rotation.

    Positions are in units, not pixels, and y runs down. For example, `canvas.at(640,
    360).put(card(200, 100))` puts a card in the middle of the screen.
    """

    surface: Surface
    scale: float
    origin: tuple[float, float]
    turns: int = 0
    """Quarter turns clockwise, to face a player at another side of the screen."""
    layers: list[Layer] | None = None
    """If this is a list, sprites are added to it, to be painted on the surface later."""
    stage: Stage = LANDSCAPE

    def at(self, x: float, y: float, *, turns: int = 0, zoom: float = 1) -> "Canvas":
        """A canvas on the same surface, with its origin at this point."""
        turns = (self.turns + turns) % 4
        return Canvas(
            self.surface, self.scale * zoom, self._pixel(x, y), turns, self.layers, self.stage
        )

    def put(
        self,
        sprite: Sprite,
        x: float = 0,
        y: float = 0,
        anchor: float = MIDDLE,
        *,
        alpha: float = 1,
        angle: float = 0,
        zoom: float = 1,
        squeeze: float = 1,
    ) -> float:
        """Draw a sprite with its middle at (x, y), and return its width.

        With an `anchor` of `LEFT` or `RIGHT`, that edge is at x. `angle` (in degrees, clockwise),
        `zoom` and `squeeze` are coarse, and meant for brief animations.
        """
        pixels = SPRITES.get(sprite, self.scale, self.turns)
        width = (pixels.height if self.turns % 2 else pixels.width) / self.scale
        if alpha <= 0 or zoom <= 0 or squeeze < 0.05:
            return width
        if angle:
            pixels = SPRITES.get(
                Tilted(round(angle / _TILT) * _TILT % 360, sprite), self.scale, self.turns
            )
        if zoom != 1 or squeeze != 1:
            # It lasts a few frames, in which nobody sees that it is not smoothed.
            factors = (zoom, zoom * squeeze) if self.turns % 2 else (zoom * squeeze, zoom)
            whole, pixels = pixels, pygame.transform.scale_by(pixels, factors)
            ZOOMED_FROM[pixels] = whole
        across, down = self._pixel(x + (MIDDLE - anchor) * width, y)
        corner = round(across) - pixels.width // 2, round(down) - pixels.height // 2
        self._lay((pixels, corner, 255 if alpha >= 1 else round(255 * alpha)))
        return width

    def stack(self, *sprites: Sprite) -> None:
        """Draw these on the origin, each over the one before. It is quicker than `put`."""
        across, down = round(self.origin[0]), round(self.origin[1])
        for sprite in sprites:
            pixels = SPRITES.get(sprite, self.scale, self.turns)
            width, height = pixels.size
            self._lay((pixels, (across - width // 2, down - height // 2), 255))

    def put_rim(self, sprite: Sprite, depth: float) -> None:
        """Draw only the edges of a large hollow sprite, so that its inside is not repainted."""
        pixels, (across, down) = SPRITES.get(sprite, self.scale, self.turns), self.origin
        left, top = round(across) - pixels.width // 2, round(down) - pixels.height // 2
        for side, (x, y) in _sides(pixels, round(depth * self.scale)):
            self._lay((side, (left + x, top + y), 255))

    def size_of(self, sprite: Sprite) -> tuple[float, float]:
        """A sprite's width and height, in units."""
        width, height = SPRITES.get(sprite, self.scale).size
        return width / self.scale, height / self.scale

    def pixels_of(self, x: float, y: float, width: float, height: float) -> FRect:
        """The pixels that a rectangle covers. (x, y) is its middle."""
        size = (height, width) if self.turns % 2 else (width, height)
        return FRect(0, 0, size[0] * self.scale, size[1] * self.scale).move_to(
            center=self._pixel(x, y)
        )

    def upright(self) -> tuple[tuple[int, int], tuple[float, float]]:
        """The surface's size and this origin, as seen from the side that a whole screen faces."""
        (x, y), (width, height) = self.origin, self.surface.size
        return ((height, width), (y, width - x)) if self.turns else ((width, height), (x, y))

    def bounds(self) -> FRect:
        """All of the surface, in the units of a whole screen's canvas."""
        ((width, height), (left, top)), scale = self.upright(), self.scale
        return FRect(-left / scale, -top / scale, width / scale, height / scale)

    def _lay(self, layer: Layer) -> None:
        if self.layers is None:
            paint_layer(self.surface, layer)
        else:
            self.layers.append(layer)

    def _pixel(self, x: float, y: float) -> tuple[float, float]:
        if self.turns:
            x, y = (-y, x) if self.turns == 1 else (-x, -y) if self.turns == 2 else (y, -x)
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale


@lru_cache(maxsize=8)
def _sides(pixels: Surface, depth: int) -> list[tuple[Surface, tuple[int, int]]]:
    width, height = pixels.size
    areas = [(0, y, width, depth) for y in (0, height - depth)]
    areas += [(x, depth, depth, height - 2 * depth) for x in (0, width - depth)]
    return [(pixels.subsurface(area), area[:2]) for area in areas]


class Tilted(NamedTuple):
    """A sprite, rotated clockwise by some degrees."""

    angle: int
    sprite: Sprite

    def render(self, scale: float) -> Surface:
        return pygame.transform.rotozoom(SPRITES.get(self.sprite, scale), -self.angle, 1)


class Group(NamedTuple):
    """A sprite made of others, which move, fade and are cached as one. `group` makes one."""

    width: float
    height: float
    draw: Callable[..., object]
    arguments: tuple[Hashable, ...]

    def render(self, scale: float) -> Surface:
        width, height = pixels_across(self.width, scale), pixels_across(self.height, scale)
        surface = Surface((width, height), pygame.SRCALPHA)
        self.draw(Canvas(surface, scale, (width / 2, height / 2)), *self.arguments)
        return surface


def group(
    width: float,
    height: float,
    draw: Callable[Concatenate[Canvas, Arguments], object],
    *arguments: Arguments.args,
    **_: Arguments.kwargs,
) -> Group:
    """A sprite of whatever `draw` puts on a canvas whose origin is in the middle.

    The pixels are cached by the arguments, so `draw` must depend on nothing else.
    """
    return Group(width, height, draw, arguments)
