"""SDL's own virtual joystick stands in for a device, so the events are real ones."""

import ctypes
import sys
from pathlib import Path

import psutil
import pygame
import pytest
from msgspec.structs import replace

from benchmarks.polls import window_with_a_gamepad
from companion.scenes.snapshot import KeyPoll
from companion.screen.window.gamepads import GamepadReader
from companion.table.window_inputs import WindowInputs
from firmware_bridge.stamps import seconds


@pytest.mark.skipif(sys.platform != "linux", reason="it finds SDL through /proc")
def test_a_gamepad_is_plugged_pressed_and_unplugged(monkeypatch):
    maps = Path("/proc/self/maps").read_text().split()
    sdl = ctypes.CDLL(next(word for word in maps if "libSDL2-2" in word))
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    reader = GamepadReader()

    def look(now_ns):
        reader.hand_over(KeyPoll(0, 0))
        for event in pygame.event.get():
            reader.take(event, now_ns)
        return [move[1:] for move in reader.moves]

    look(0)
    index = sdl.SDL_JoystickAttachVirtual(0, 6, 12, 1)
    device = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    sdl.SDL_JoystickSetVirtualButton(device, 5, 1)
    sdl.SDL_JoystickSetVirtualAxis(device, 5, -32768)
    assert look(0) == [], "a button that is down at first was not pressed"
    (gamepad,) = reader.plugged
    assert (gamepad.buttons, len(gamepad.guid)) == (12, 32)
    sdl.SDL_JoystickSetVirtualButton(device, 3, 1)
    sdl.SDL_JoystickSetVirtualHat(device, 0, 1)
    assert set(look(seconds(1))) == {(3, True), ("up", True)}
    for value, is_down in (32767, True), (-32768, False):
        sdl.SDL_JoystickSetVirtualAxis(device, 5, value)
        assert look(seconds(1)) == [("axis5", is_down)]
    sdl.SDL_JoystickDetachVirtual(index)
    look(seconds(2))
    assert reader.unplugged == [gamepad.number]


@pytest.mark.skipif(sys.platform != "linux", reason="only there are gamepads read apart")
def test_a_process_reads_the_gamepads_and_the_window_takes_over_if_that_dies():
    inputs = WindowInputs(0, 0)
    with window_with_a_gamepad() as polls:
        plugged = next(each for each in polls if each.plugged)
        assert (plugged.reads, plugged.plugged[0].buttons) == ("gamepads", 12)
        pressed = replace(plugged, plugged=(), moves=((plugged.plugged[0].number, 0, True),))
        for each in plugged, pressed, next(each for each in polls if each.reads == "keys"):
            inputs.take(each)
        assert inputs.notices() == ()
        children = psutil.Process().children(recursive=True)
        (reader,) = (each for each in children if each.cmdline()[-1:] == ["gamepads"])
        reader.kill()
        inputs.take(next(each for each in polls if each.reads == "both"))
        assert "Gamepad 1 is unplugged" in str(inputs.notices()[0])
