"""Draws the newest snapshot thirty times a second while it moves, and at once when it changes."""

import gc
import signal
import sys
import time

import msgspec
import pygame
from msgspec.structs import replace

from companion.match.wire import failed
from companion.panels.picture import LENGTH_BYTES, PICTURE_SIZE
from companion.screen.link import Link
from companion.screen.mirror.packer import Packer
from companion.screen.painting import list_layers
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds

_FRAME_NS, _STILL_FRAME_NS, _LEAST_NS = seconds(1) // 30, ms(250), ms(8)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the table's to act on.
    link, language = Link(), sys.argv[1]
    pygame.display.init()
    pygame.font.init()
    surface, packer = pygame.display.set_mode(PICTURE_SIZE), Packer()
    gc.freeze()
    link.has_spoken.wait()
    frame = drawn = snapshot = sent_layers = None
    while link.is_there and link.snapshot:
        link.has_spoken.clear()
        now_ns = host_clock()
        if link.snapshot is not drawn or snapshot is None:
            drawn = link.snapshot
            snapshot = replace(
                drawn, screen=replace(drawn.screen, language=language or drawn.screen.language)
            )
        try:
            frame = list_layers(surface, snapshot, now_ns, frame)
        except Exception as error:
            frame = list_layers(surface, failed(snapshot, error), now_ns, None)
        if frame.layers != sent_layers:
            sent_layers = frame.layers
            data = msgspec.msgpack.encode(packer.pack(frame.layers))
            link.write(len(data).to_bytes(LENGTH_BYTES) + data)
        time.sleep(_seconds_until(now_ns + _LEAST_NS))
        link.has_spoken.wait(
            _seconds_until(now_ns + (_FRAME_NS if frame.is_moving else _STILL_FRAME_NS))
        )


def _seconds_until(host_ns: int) -> float:
    return max(0, host_ns - host_clock()) / seconds(1)
