"""Reads gamepads and USB encoders from SDL's events."""

import pygame
from msgspec.structs import replace
from pygame.joystick import JoystickType

from companion.scenes.snapshot import Gamepad, KeyPoll
from companion.settings.buttons import STICK
from firmware_bridge.reports import Line
from firmware_bridge.stamps import ms

# SDL reports a button that is down at opening as if it were pressed then.
_SETTLING_NS = ms(100)
_PUSHED = 0.6


class GamepadReader:
    """Collects which gamepads were plugged in or out, and which of their buttons moved."""

    def __init__(self) -> None:
        pygame.joystick.init()
        self.plugged: list[Gamepad] = []
        self.unplugged: list[int] = []
        self.moves: list[tuple[int, Line, bool]] = []
        self._open: dict[int, tuple[JoystickType, int]] = {}
        self._pushed: set[tuple[int, str]] = set()

    @property
    def has_news(self) -> bool:
        return bool(self.plugged or self.unplugged or self.moves)

    def hand_over(self, poll: KeyPoll) -> KeyPoll:
        """That poll with what has been collected, which is then forgotten."""
        plugged, unplugged, moves = tuple(self.plugged), tuple(self.unplugged), tuple(self.moves)
        self.plugged, self.unplugged, self.moves = [], [], []
        return replace(poll, plugged=plugged, unplugged=unplugged, moves=moves)

    def take(self, event: pygame.Event, now_ns: int) -> None:
        """Note an SDL event, if it is a gamepad's. A stick counts as four buttons."""
        up, down, left, right = STICK
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug(event.device_index, now_ns)
            case pygame.JOYDEVICEREMOVED if event.instance_id in self._open:
                self._open.pop(event.instance_id)[0].quit()
                self.plugged = [each for each in self.plugged if each.number != event.instance_id]
                self.unplugged.append(event.instance_id)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                self._move(
                    event.instance_id, event.button, event.type == pygame.JOYBUTTONDOWN, now_ns
                )
            # An encoder's four stick inputs take buttons as well as any other.
            case pygame.JOYAXISMOTION if event.axis < 2:
                ends = (up, down) if event.axis else (left, right)
                self._move_stick(event.instance_id, ends, event.value, now_ns)
            # A trigger rests at its least, and a second stick in the middle. Both press upward.
            case pygame.JOYAXISMOTION:
                self._push(event.instance_id, f"axis{event.axis}", event.value > _PUSHED, now_ns)
            case pygame.JOYHATMOTION if event.hat == 0:
                self._move_stick(event.instance_id, (left, right), event.value[0], now_ns)
                self._move_stick(event.instance_id, (down, up), event.value[1], now_ns)

    def _plug(self, index: int, now_ns: int) -> None:
        try:
            device = pygame.Joystick(index)
        except pygame.error:
            return  # It has gone again already.
        number = device.get_instance_id()
        if number not in self._open:
            self._open[number] = device, now_ns
            about = device.get_guid(), device.get_name() or "gamepad", device.get_numbuttons()
            self.plugged.append(Gamepad(number, *about))

    def _move_stick(self, number: int, ends: tuple[str, str], value: float, now_ns: int) -> None:
        for way, is_pushed in zip(ends, (value < -_PUSHED, value > _PUSHED), strict=True):
            self._push(number, way, is_pushed, now_ns)

    def _push(self, number: int, line: str, is_pushed: bool, now_ns: int) -> None:
        if is_pushed != ((number, line) in self._pushed):
            self._pushed ^= {(number, line)}
            self._move(number, line, is_pushed, now_ns)

    def _move(self, number: int, line: Line, down: bool, now_ns: int) -> None:
        if number in self._open and now_ns - self._open[number][1] > _SETTLING_NS:
            self.moves.append((number, line, down))
