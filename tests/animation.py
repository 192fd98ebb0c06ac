"""The README's animation: a few seconds of House Flippers, played on a fake clock."""

import sys
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from companion.testing.pictures import picture
from firmware_bridge.stamps import ms, seconds, us
from tests.rehearsal import Rehearsal

_FRAME_MS, _FRAMES, _SIZE = 70, 80, (880, 510)
_TIMERS = (1, "brown"), (2, "red"), (3, "yellow"), (4, "brown"), (2, "brown"), (1, "yellow")


def frames(home):
    table = Rehearsal(home, toml="").start()
    for seat, colour in _TIMERS:
        table.hold(seat, colour)
    table.advance(seconds(4))
    for seat in 1, 2, 3, 4:
        table.press(seat, "gray", at=ms(1500 + 260 * seat))
    table.press(2, at=ms(3200))
    table.press(1, at=ms(3200) + us(4300))
    for _ in range(_FRAMES):
        table.advance(ms(_FRAME_MS))
        surface = picture(table.table.snapshot(), table.clock(), _SIZE)
        yield Image.frombytes("RGB", _SIZE, pygame.image.tobytes(surface, "RGB"))
    table.close()


def main():

    with tempfile.TemporaryDirectory() as home:
        first, *rest = frames(Path(home))
    first.save(
        sys.argv[1],
        save_all=True,
        append_images=rest,
        duration=_FRAME_MS,
        loop=0,
        quality=75,
        minimize_size=True,
    )


if __name__ == "__main__":
    main()
