"""Turns the pickled photo finish on standard input into a PNG on standard output."""

import io
import os
import pickle
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from companion.screen.drawing.canvas import WIDTH, Canvas
from companion.screen.pages.photo_finish import draw_photo
from companion.screen.widgets import sky

_SCALE = 1.5


def main() -> None:
    photo, players = pickle.load(sys.stdin.buffer)
    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((WIDTH * _SCALE, (sky.STREET + 6) * _SCALE))
    canvas = Canvas(surface, _SCALE, (0, 0))
    sky.draw_night(canvas)
    draw_photo(canvas, photo, tuple(players.items()))
    png = io.BytesIO()
    pygame.image.save(surface, png, "photo.png")
    sys.stdout.buffer.write(png.getvalue())


if __name__ == "__main__":
    main()
