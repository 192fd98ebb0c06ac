"""Paints a picture that the table keeps, and its words."""

from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Surface

from companion.panels.choices import PicturePanel
from companion.records.pictures import kept_picture
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import Text
from companion.screen.panels.cards import block_of_words
from companion.text.messages import say

_RIM, _CORNER = 12, 18
_MISSING = Text(say("This picture is no longer here"), 30, theme.FADED_INK, BODY, 240, 3)


@dataclass(frozen=True, slots=True)
class _Fitted:
    """A picture, as large as fits so many units."""

    path: Path
    width: float
    height: float

    def render(self, scale: float) -> Surface:
        try:
            whole = pygame.image.load(self.path).convert_alpha()
        except (pygame.error, OSError):
            return _MISSING.render(scale)
        zoom = scale * min(self.width / whole.width, self.height / whole.height)
        size = max(1, round(whole.width * zoom)), max(1, round(whole.height * zoom))
        pixels = pygame.transform.smoothscale(whole, size)
        rounded = slab(size[0] / scale, size[1] / scale, theme.WHITE, _CORNER).render(scale)
        corners = pygame.transform.scale(rounded, size)
        pixels.blit(corners, special_flags=pygame.BLEND_RGBA_MIN)
        return pixels


def _fitted(path: Path | None, width: float, height: float) -> Sprite:
    return _Fitted(path, width, height) if path else _MISSING


def heights(panel: PicturePanel, width: float) -> tuple[float, float]:
    return 330, 3000


def draw_picture(frame: Frame, canvas: Canvas, box: Box, panel: PicturePanel) -> None:
    """Draws the picture, with its words beside or above it, whichever leaves it larger."""
    box.canvas(canvas).put(card(*box.size, theme.PAPER, _RIM + _CORNER))
    path = kept_picture(Path(frame.snapshot.pictures_folder), panel.name)
    room = box.inset(_RIM, _RIM)
    if not panel.words:
        room.canvas(canvas).put(_fitted(path, *room.size))
        return
    share = min(0.6, 0.22 + len(str(panel.words)) / 800)
    beside = _fitted(path, room.width * (0.86 - share), room.height)
    below = _fitted(path, room.width, room.height * (1 - share))
    picture = max(beside, below, key=lambda each: canvas.size_of(each)[0])
    width, height = canvas.size_of(picture)
    words, place = room.columns(None, width) if picture is beside else room.rows(None, height)
    place.canvas(canvas).put(picture)
    words.canvas(canvas).put(block_of_words(panel.words, *words.inset(16, 6).size, theme.INK))
