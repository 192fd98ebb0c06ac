"""Turns a frame's layers into numbers, and each new sprite into a PNG."""

import hashlib
import io
import itertools
from collections import OrderedDict
from collections.abc import Sequence
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from companion.panels.picture import Picture
from companion.screen.drawing.canvas import SPRITES, ZOOMED_FROM
from companion.screen.drawing.layers import Layer
from companion.screen.drawing.sprites import bytes_of

_MOST_BYTES = 48 << 20
"""Of pixels, which is what a browser has to keep. The sprites that were used longest ago go."""


class Packer:
    """Packs frames for the watch page. It knows a sprite by its pixels, and sends each once."""

    def __init__(self) -> None:
        self._digests = WeakKeyDictionary[Surface, bytes]()
        self._sent: OrderedDict[bytes, tuple[int, int]] = OrderedDict()
        """Each one's number, and its size in bytes."""
        self._numbers = itertools.count(1)
        self._bytes = 0
        SPRITES.keep_words()

    def pack(self, layers: Sequence[Layer]) -> Picture:
        placed, new, words = [], dict[int, bytes](), list[str]()
        for pixels, (left, top), opacity in layers:
            unzoomed = ZOOMED_FROM.get(pixels, pixels)
            placed.append((self._number_of(unzoomed, new), left, top, *pixels.size, opacity))
            words += SPRITES.words_of(unzoomed)
        in_use, gone = {each[0] for each in placed}, []
        while self._bytes > _MOST_BYTES and next(iter(self._sent.values()))[0] not in in_use:
            _, (number, size) = self._sent.popitem(last=False)
            self._bytes -= size
            gone.append(number)
        return Picture(placed, new, gone, [each for each, _ in itertools.groupby(words)])

    def _number_of(self, pixels: Surface, new: dict[int, bytes]) -> int:
        if (digest := self._digests.get(pixels)) is None:
            content = hashlib.blake2b(pygame.image.tobytes(pixels, "RGBA"), digest_size=12)
            digest = self._digests[pixels] = content.digest() + pixels.width.to_bytes(4)
        if digest not in self._sent:
            number, size = next(self._numbers), bytes_of(pixels)
            self._sent[digest] = number, size
            self._bytes += size
            pygame.image.save(pixels, png := io.BytesIO(), "sprite.png")
            new[number] = png.getvalue()
        self._sent.move_to_end(digest)
        return self._sent[digest][0]
