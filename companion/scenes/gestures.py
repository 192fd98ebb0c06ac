"""Turns one hand's presses and releases into the commands that they mean."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from companion.inputs.holds import HoldDetector
from companion.inputs.presses import (
    COLOUR_BUTTONS,
    HOST_BUTTONS,
    Button,
    Control,
    Horizon,
    Press,
    Release,
)
from companion.scenes.commands import Command, Order
from companion.text.messages import Words, say
from firmware_bridge.stamps import ms

_CHORD_WITHIN_NS = ms(500)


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
    """Reads the buttons that one hand works: a seat's colours, its claim, or the host's two.

    A host button that may be half of a chord is *undecided*. It acts, as of its press, once it is
    let go, or a seat presses, or half a second has passed. If the other joins it, it never does.
    Nor does it if it has a hold as well, and is held for that long.
    """

    def __init__(self, *, holds_until_release: bool) -> None:
        """A hold of claim acts only on letting go, where it might go on to open a seat's menu."""
        self.detector = HoldDetector[Command]()
        self.excuse: Words | None = None
        """Why the gesture under way will have done nothing, if it ends now."""
        self._holds_until_release = holds_until_release
        self._tap: tuple[Command, Press] | None = None
        self.undecided: Order | None = None

    def press(self, press: Press, commands: Sequence[Command]) -> Order | None:
        detector, button = self.detector, press.control.button
        detector.press(press)
        down = detector.down
        pressed = held = None
        may_be_chord = False
        self._tap = self.undecided = None
        # The host's second button is half of a chord. A seat's colours each have their own use.
        is_in_chord = len(down) > 1 and button in HOST_BUTTONS
        for command in reversed(commands):
            gesture = command.gesture
            if gesture is None or button not in gesture.buttons:
                continue
            may_be_chord |= button in HOST_BUTTONS and gesture.together > 1
            if gesture.is_held_by(down) and (gesture.is_urgent or not detector.has_fired):
                held = command
                detector.begin_hold(held, press, ms(gesture.hold_ms))
            elif gesture.kind == "tap" and len(down) == 1:
                self._tap = command, press
            elif gesture.kind == "press" and (gesture.is_urgent or not is_in_chord):
                pressed = command
        self.excuse = None if pressed or self._tap or not held else _too_short(held)
        order = Order.by_press(pressed, press, press.host_ns) if pressed else None
        if may_be_chord and pressed and pressed.gesture and not pressed.gesture.is_urgent:
            self.undecided, order = order, None
        return order

    @property
    def is_waiting(self) -> bool:
        """Whether letting go, or holding on, will give a command."""
        return bool(self._tap or self.undecided or self.detector.hold)

    def release(self, release: Release) -> Order | None:
        detector, tap = self.detector, self._tap
        if not detector.release(release.control.button):
            return None
        hold, self._tap = detector.hold, None
        if hold and hold.meaning.gesture and hold.meaning.gesture.is_held_by(detector.down):
            self.excuse = None
            return None
        detector.hold = None
        if hold and self._holds_until_release and hold.due_ns <= release.host_ns:
            tap, self.excuse = (hold.meaning, hold.press), None
        if tap and not release.is_lost:
            return Order.by_press(*tap, release.host_ns)
        return self.decide()

    def advance(self, horizon: Horizon) -> Order | None:
        undecided = None if self.detector.hold else self.undecided
        if undecided and horizon.host_ns >= undecided.host_ns + _CHORD_WITHIN_NS:
            return self.decide()
        hold = None if self._holds_until_release else self.detector.fire(horizon)
        if hold is None:
            return None
        self._tap = self.undecided = self.excuse = None
        return Order.by_press(hold.meaning, hold.press, hold.due_ns)

    def decide(self) -> Order | None:
        """The order of an undecided press, which is now taken to be no chord."""
        order, self.undecided = self.undecided, None
        if order:
            self.detector.hold = None
        return order

    def end_early(self, host_ns: int) -> Order | None:
        """The order that letting go would give. A typist's next key comes before that."""
        tap, self._tap = self._tap, None
        if tap is None:
            return self.decide()
        self.cancel()
        return Order.by_press(*tap, host_ns)

    def cancel(self) -> None:
        """The buttons that are down will do nothing more."""
        self.detector.hold = self._tap = self.undecided = self.excuse = None

    def deadlines(self) -> tuple[int | None, ...]:
        decides_ns = self.undecided.host_ns + _CHORD_WITHIN_NS if self.undecided else None
        return self.detector.next_deadline(), decides_ns

    def holding(self) -> Holding | None:
        hold = self.detector.hold
        if hold is None:
            return None
        return Holding(hold.press.control.seat or 0, hold.meaning, hold.press.host_ns, hold.due_ns)


class Readers:
    """A reader for each hand at the table."""

    def __init__(self) -> None:
        self._by_hand: dict[Control, GestureReader] = {}

    def waiting(self) -> list[GestureReader]:
        """Those for which time matters: they have a hold, or a press that may be half a chord."""
        return [each for each in self._by_hand.values() if each.detector.hold or each.undecided]

    def of(self, control: Control) -> GestureReader | None:
        return self._by_hand.get(_hand_of(control))

    def of_colours(self, seat: int) -> GestureReader | None:
        return self._by_hand.get(Control(seat, Button.GRAY))

    def made_for(self, control: Control, *, has_seat_menus: bool) -> GestureReader:
        if (hand := _hand_of(control)) not in self._by_hand:
            waits = has_seat_menus and hand.button is Button.CLAIM
            self._by_hand[hand] = GestureReader(holds_until_release=waits)
        return self._by_hand[hand]

    def clear(self) -> None:
        self._by_hand.clear()


@cache
def _hand_of(control: Control) -> Control:
    """One control that stands for all those that can make a chord with this one."""
    if control.button in HOST_BUTTONS:
        return Control(None, Button.A)
    if control.button in (*COLOUR_BUTTONS, Button.EXTRA):
        return Control(control.seat, Button.GRAY)
    return control


def _too_short(command: Command) -> Words:
    if words := command.label or command.hint:
        return say("{command}: hold it longer", command=words)
    return say("Hold it longer")
