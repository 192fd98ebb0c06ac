"""Reads the gamepads in a process of its own, so that no frame of the window blurs their stamps.

A Pi's console makes each flip wait for the screen, and SDL gives events only to the thread that
flips. Other systems give gamepads only to a program with a window, so there that reads them.
"""

import os
import select
import signal
import subprocess
import sys
from contextlib import suppress
from typing import IO

import msgspec
import pygame

from companion.scenes.snapshot import KeyPoll
from companion.screen.window.gamepads import GamepadReader
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms

COMMAND = [sys.executable, "-P", "-m", __spec__.name]
IS_POSSIBLE = sys.platform == "linux"
_POLL_SECONDS, _REPORT_NS = 0.001, ms(10)


def start(to_table: IO[bytes]) -> "subprocess.Popen[bytes]":
    """Starts the process. It ends with its input, and so with the window, even a killed one."""
    hints = {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    return subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=to_table, env=os.environ | hints)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    to_table = os.dup(1)
    os.dup2(2, 1)  # A library's stray print must not reach the table.
    pygame.display.init()
    pads, polled_ns, reported_ns = GamepadReader(), host_clock(), 0
    while not select.select([sys.stdin], [], [], _POLL_SECONDS)[0]:
        previous_ns, polled_ns = polled_ns, host_clock()
        events, now_ns = pygame.event.get(), host_clock()
        for event in events:
            pads.take(event, now_ns)
        if pads.has_news or now_ns - reported_ns >= _REPORT_NS:
            reported_ns = now_ns
            poll = pads.hand_over(KeyPoll(previous_ns, now_ns, reads="gamepads"))
            with suppress(BrokenPipeError):
                os.write(to_table, msgspec.json.encode(poll) + b"\n")


if __name__ == "__main__":
    main()
