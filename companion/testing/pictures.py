"""Draws a snapshot with no display, and reads the words on it."""

import os
from typing import Literal
from unittest.mock import patch

import msgspec

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from companion.match.wire import decode_snapshot
from companion.scenes.snapshot import Snapshot
from companion.screen.drawing import canvas
from companion.screen.drawing.sprites import Sprite, SpriteCache, Svg, pixels_across
from companion.screen.drawing.text import Text
from companion.screen.painting import draw_frame

Layout = Literal["standing", "flat", "portrait", "watch"]


def open_offscreen() -> None:
    """Readies pygame to draw, and leaves the environment as it was."""
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy"):
        pygame.display.init()
        pygame.font.init()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((1, 1))


def as_received(snapshot: Snapshot) -> Snapshot:
    """The snapshot as a window gets it, by way of JSON."""
    return decode_snapshot(msgspec.json.encode(snapshot))


def picture(
    snapshot: Snapshot, now_ns: int, size: tuple[int, int] = (1280, 720), **screen: object
) -> pygame.Surface:
    """Draws the snapshot. `screen` changes that section's settings, as in `arrangement="flat"`."""
    open_offscreen()
    surface = pygame.Surface(size).convert()
    settings = msgspec.structs.replace(snapshot.screen, **screen)
    draw_frame(surface, msgspec.structs.replace(as_received(snapshot), screen=settings), now_ns)
    return surface


def _blank(shape: Svg, scale: float) -> pygame.Surface:
    """An empty stand-in for a shape, which has no words and would take most of the time."""
    size = pixels_across(shape.width, scale), pixels_across(shape.height, scale)
    return pygame.Surface(size, pygame.SRCALPHA)


def words_on(snapshot: Snapshot, now_ns: int, is_portrait: bool = False) -> str:
    """Each text that is drawn, in the order of drawing, with " | " between."""
    texts, put = list[str](), canvas.Canvas.put

    def put_and_note(self: canvas.Canvas, sprite: Sprite, *place: float, **how: float) -> float:
        if isinstance(sprite, Text) and sprite.words and how.get("alpha", 1) > 0:
            texts.append(str(sprite.words))
        return put(self, sprite, *place, **how)

    # An empty cache, or a group that was drawn before would not be drawn again.
    sprites = SpriteCache(most_bytes=1 << 30)
    with (
        patch.object(canvas.Canvas, "put", put_and_note),
        patch.object(Svg, "render", _blank),
        patch.dict(vars(canvas.SPRITES), vars(sprites)),
    ):
        picture(snapshot, now_ns, (480, 800) if is_portrait else (800, 480))
    return " | ".join(texts)
