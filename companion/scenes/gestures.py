"""Turns one hand's presses and releases into the commands that they mean."""

from collections.abc import Sequence

from msgspec import Struct

from companion.inputs.holds import HoldDetector
from companion.inputs.presses import HOST_BUTTONS, Horizon, Press, Release
from companion.scenes.commands import Command, Order
from firmware_bridge.stamps import ms


class Holding(Struct, frozen=True):
    """A hold that is under way."""

    seat: int
    command: Command
    since_ns: int
    due_ns: int

    def progress(self, host_ns: int) -> float:
        """From 0 to 1, for the ring on screen."""
        return min(1, max(0, (host_ns - self.since_ns) / (self.due_ns - self.since_ns)))


class GestureReader:
    """Reads the buttons that one hand works: a seat's colours, its claim, or the host's two."""

    def __init__(self, *, holds_until_release: bool) -> None:
        """A hold of claim acts only on letting go, where it might go on to open a seat's menu."""
        self.detector = HoldDetector[Command]()
        self._holds_until_release = holds_until_release
        self._tap: tuple[Command, Press] | None = None

    def press(self, press: Press, commands: Sequence[Command]) -> Order | None:
        detector, button = self.detector, press.control.button
        detector.press(press)
        down, pressed, self._tap = detector.down, None, None
        # The host's second button is half of a chord. A seat's colours each have their own use.
        is_in_chord = len(down) > 1 and button in HOST_BUTTONS
        for command in reversed(commands):
            gesture = command.gesture
            if gesture is None or button not in gesture.buttons:
                continue
            if gesture.is_held_by(down) and (gesture.is_urgent or not detector.has_fired):
                detector.begin_hold(command, press, ms(gesture.hold_ms))
            elif gesture.kind == "tap" and len(down) == 1:
                self._tap = command, press
            elif gesture.kind == "press" and (gesture.is_urgent or not is_in_chord):
                pressed = command
        return Order.by_press(pressed, press, press.host_ns) if pressed else None

    def release(self, release: Release) -> Order | None:
        detector, tap = self.detector, self._tap
        if not detector.release(release.control.button):
            return None
        hold, self._tap = detector.hold, None
        if hold and hold.meaning.gesture and hold.meaning.gesture.is_held_by(detector.down):
            return None
        detector.hold = None
        if hold and self._holds_until_release and hold.due_ns <= release.host_ns:
            tap = hold.meaning, hold.press
        return Order.by_press(*tap, release.host_ns) if tap and not release.is_lost else None

    def advance(self, horizon: Horizon) -> Order | None:
        hold = None if self._holds_until_release else self.detector.fire(horizon)
        if hold is None:
            return None
        self._tap = None
        return Order.by_press(hold.meaning, hold.press, hold.due_ns)

    def cancel(self) -> None:
        """The buttons that are down will do nothing more."""
        self.detector.hold = self._tap = None

    def holding(self) -> Holding | None:
        hold = self.detector.hold
        if hold is None:
            return None
        return Holding(hold.press.control.seat or 0, hold.meaning, hold.press.host_ns, hold.due_ns)
