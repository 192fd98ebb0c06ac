"""Sprites: values that describe a picture, whose pixels are rendered once and then cached.

Sprites are tuples, which hash fast. Tuples with equal fields are equal whatever their class, so no
two kinds of sprite may ever have the same values in their fields.
"""

import io
import math
from collections import OrderedDict, deque
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from companion.match.catalogue import game_named


class Sprite(Hashable, Protocol):
    """Anything that a canvas can draw: a hashable value that can render itself."""

    def render(self, scale: float) -> Surface:
        """The picture, upright, at `scale` pixels a unit."""


class Svg(NamedTuple):
    """A sprite drawn from SVG elements, with the origin in the middle."""

    width: float
    height: float
    elements: str

    def render(self, scale: float) -> Surface:
        width, height = pixels_across(self.width, scale), pixels_across(self.height, scale)
        document = (
            f'<svg width="{width}" height="{height}">'
            f'<g transform="translate({width / 2} {height / 2}) scale({scale})">'
            f"{self.elements}</g></svg>"
        )
        return pygame.image.load(io.BytesIO(document.encode()), "sprite.svg").convert_alpha()


class Blurred(NamedTuple):
    """A shape with no edges, drawn small and enlarged, as SVG's gradients are slow."""

    shape: Svg

    def render(self, scale: float) -> Surface:
        size = pixels_across(self.shape.width, scale), pixels_across(self.shape.height, scale)
        return pygame.transform.smoothscale(
            self.shape.render(min(scale, 64 / self.shape.width)), size
        )


class Art(NamedTuple):
    """One of the square drawings in a package's `assets` folder."""

    name: str
    size: float
    package: str = "companion.screen"

    def render(self, scale: float) -> Surface:
        document = io.BytesIO((files(self.package) / "assets" / f"{self.name}.svg").read_bytes())
        size = pixels_across(self.size, scale)
        return pygame.image.load_sized_svg(document, (size, size)).convert_alpha()


def named_art(name: str, size: float, package: str | None = None) -> Art:
    """The drawing of this name: "GAME/DRAWING" for a game's own, or else a shared one.

    Given that game's `package`, it need not load the game.
    """
    game, _, own_name = name.rpartition("/")
    if not game:
        package = "companion.screen"
    elif package is None:
        package = game_named(game).package
    if package and (files(package) / "assets" / f"{own_name}.svg").is_file():
        return Art(own_name, size, package)
    return Art("duel", size)  # A game that lacks a drawing must not take the menu down.


def pixels_across(units: float, scale: float) -> int:
    """A length in pixels, rounded up to an even number so that centred sprites line up."""
    return 2 * max(1, math.ceil(units * scale / 2))


def opaque(size: tuple[int, int]) -> Surface:
    """A new surface in the screen's own format, without the copy that `convert` would make."""
    return Surface(size, 0, Surface((1, 1)).convert())


_Key = tuple[Sprite, float, int]
_MOST_FLEETING_BYTES, _SMALL_BYTES = 4 << 20, 600_000


class SpriteCache:
    """Keeps the pixels of the most recently used sprites, up to a number of bytes."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._kept: OrderedDict[_Key, Surface] = OrderedDict()
        self._fleeting: deque[tuple[_Key, int]] = deque()
        """With their bytes, those that are soon replaced. They must not push out the others."""
        self._fleeting_bytes = 0
        self._language: object = None
        self._words: WeakKeyDictionary[Surface, list[str]] | None = None
        self._within: list[list[str]] = []
        """The words so far of each sprite that is being rendered, the innermost last."""

    def keep_words(self) -> None:
        """Starts to note what can be read on each sprite, for `words_of`."""
        self._words = WeakKeyDictionary()

    def words_of(self, pixels: Surface) -> Sequence[str]:
        return self._words.get(pixels, ()) if self._words else ()

    def keep_for(self, language: object) -> None:
        """Drops all pixels, if they were rendered in another language."""
        if language is not self._language:
            self._kept.clear()
            self._language, self.bytes = language, 0

    @contextmanager
    def in_passing(self) -> Iterator[None]:
        """Has the sprites that are new within it dropped first, as the parts of a large picture."""
        before = set(self._kept)
        yield
        for key in [each for each in self._kept if each not in before]:
            self._kept.move_to_end(key, last=False)

    def get(self, sprite: Sprite, scale: float, turns: int = 0) -> Surface:
        """A sprite's pixels, which are rendered now if they are not in the cache."""
        key = sprite, scale, turns
        pixels = self._kept.get(key)
        if pixels is not None:
            self._kept.move_to_end(key)
            if self._within:
                self._within[-1] += self.words_of(pixels)
            return pixels
        is_fleeting = getattr(sprite, "is_fleeting", False)
        pixels = self._kept.get((sprite, scale, 0)) or self._render(sprite, scale)
        if turns:
            if not is_fleeting and bytes_of(pixels) < _SMALL_BYTES:
                self._keep((sprite, scale, 0), pixels)  # Another side may want it too.
            pixels = pygame.transform.rotate(pixels, -90 * turns)
        self._keep(key, pixels)
        if is_fleeting:
            self._note_fleeting(key, bytes_of(pixels))
        return pixels

    def _note_fleeting(self, key: _Key, size: int) -> None:
        self._fleeting.append((key, size))
        self._fleeting_bytes += size
        while self._fleeting_bytes > _MOST_FLEETING_BYTES:
            oldest, size = self._fleeting.popleft()
            self._fleeting_bytes -= size
            self.bytes -= size if self._kept.pop(oldest, None) else 0

    def _keep(self, key: _Key, pixels: Surface) -> None:
        self.bytes += 0 if key in self._kept else bytes_of(pixels)
        self._kept[key] = pixels
        while self.bytes > self.most_bytes:
            self.bytes -= bytes_of(self._kept.popitem(last=False)[1])

    def _render(self, sprite: Sprite, scale: float) -> Surface:
        if self._words is None:
            return sprite.render(scale)
        words = [own] if (own := str(getattr(sprite, "words", "")).strip()) else []
        self._within.append(words)
        try:
            pixels = sprite.render(scale)
        finally:
            self._within.pop()
        self._words[pixels] = words
        if self._within:
            self._within[-1] += words
        return pixels


def bytes_of(pixels: Surface) -> int:
    return 4 * pixels.width * pixels.height + 1024
