"""Prints what SDL finds, as JSON, for `dibs doctor`, which never imports pygame itself."""

import json
import sys

import pygame

from companion.errors import DibsError
from companion.screen.sound.cards import outputs
from companion.screen.sound.speaker import Speaker
from companion.screen.window.display import lighter_mode, start_display

_SMOOTH_HZ = 50


def _display() -> tuple[bool, str]:
    try:
        driver, size = start_display()
    except DibsError as error:
        return False, str(error)
    hertz = pygame.display.get_desktop_refresh_rates()[0]
    detail = f"{driver}, {size[0]}×{size[1]}" + (f" at {hertz} Hz" if hertz else "")
    if mode := lighter_mode(size):
        detail += f". In full screen Dibs switches it to {mode[0]}×{mode[1]}"
    if 0 < hertz < _SMOOTH_HZ and driver.lower() == "kmsdrm":
        detail += ". For smoother sand, add video=HDMI-A-1:1920x1080@60 to cmdline.txt"
    return True, detail


def _audio() -> tuple[bool, str]:
    speaker = Speaker()
    speaker.look_for_output()
    if speaker.output is None:
        group = " and join the audio group" if sys.platform == "linux" else ""
        return False, (
            f"Found no audio device, so Dibs is silent. Plug in a speaker{group}, "
            "or set the volume to 0."
        )
    driver, output = pygame.mixer.get_driver(), speaker.output
    if driver != "alsa":
        return True, f"{driver}, on the system's default device"
    detail = f"alsa, on {output.name} ({output.device})"
    screens = [each.name for each in outputs() if each.name.startswith("HDMI")]
    if screens and output.device == "default":
        detail += f". The screen on {screens[0]} takes no sound: if it has speakers, switch it on"
    return True, detail


def _gamepads() -> tuple[bool, str]:
    pygame.joystick.init()
    devices = map(pygame.Joystick, range(pygame.joystick.get_count()))
    found = (f"{each.get_name()} ({each.get_numbuttons()} buttons)" for each in devices)
    return True, ", ".join(found) or "none"


if __name__ == "__main__":
    print(json.dumps({"display": _display(), "audio": _audio(), "gamepads": _gamepads()}))
