"""Reads the words that a frame shows."""

import os
from unittest.mock import patch

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from companion.screen.drawing import canvas, frame
from companion.screen.drawing.sprites import SpriteCache
from companion.screen.drawing.text import Text


def open_offscreen():
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode((1, 1))


def words_on(snapshot, now_ns):
    """Each text that is drawn, in the order of drawing, with " | " between."""
    texts, put = [], canvas.Canvas.put

    def put_and_note(self, sprite, *arguments, alpha=1, **options):
        if isinstance(sprite, Text) and sprite.words and alpha > 0:
            texts.append(sprite.words)
        return put(self, sprite, *arguments, alpha=alpha, **options)

    # An empty shelf, or a group that was drawn before would not be drawn again.
    shelf = SpriteCache(most_bytes=1 << 30)
    with (
        patch.dict(os.environ),
        patch.object(canvas.Canvas, "put", put_and_note),
        patch.object(canvas, "SPRITES", shelf),
        patch.object(frame, "SPRITES", shelf),
    ):
        open_offscreen()
        frame.draw_frame(pygame.Surface((800, 480)).convert(), snapshot, now_ns)
    return " | ".join(texts)
