"""One frame of the window's picture, on its way from a painter's process to the watch page."""

from msgspec import Struct

PICTURE_SIZE = 1280, 720
LENGTH_BYTES = 4
"""Each frame goes as MessagePack, after its length in so many bytes."""

PlacedSprite = tuple[int, int, int, int, int, int]
"""A sprite's number, its left, top, width and height in pixels, and its opacity out of 255."""


class Picture(Struct, frozen=True):
    """One frame, as layers of sprites. A sprite's PNG comes with the first frame that needs it."""

    layers: list[PlacedSprite]
    new: dict[int, bytes]
    gone: list[int]
    """The sprites to forget."""
    words: list[str]
    """All that can be read on it."""
