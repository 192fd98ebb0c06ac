"""Turns the photo finish that is given as JSON on standard input into a PNG on standard output."""

import io
import os
import sys

os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import msgspec
import pygame

from companion.judging.photo import Photo
from companion.screen.drawing.canvas import WIDTH, Canvas
from companion.screen.pages.photo_finish import draw_photo
from companion.screen.widgets import sky
from companion.text.messages import Message

_SCALE = 1.5


def main() -> None:
    subject = tuple[Photo, dict[int, str], Message]
    photo, players, target_name = msgspec.json.decode(sys.stdin.buffer.read(), type=subject)
    pygame.display.init()
    pygame.font.init()
    surface = pygame.display.set_mode((WIDTH * _SCALE, (sky.STREET + 6) * _SCALE))
    canvas = Canvas(surface, _SCALE, (0, 0))
    sky.draw_night(canvas)
    draw_photo(canvas, photo, tuple(players.items()), target_name)
    png = io.BytesIO()
    pygame.image.save(surface, png, "photo.png")
    sys.stdout.buffer.write(png.getvalue())


if __name__ == "__main__":
    main()
