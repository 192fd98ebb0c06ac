"""One gesture acts once: a finger that comes down twice must not take two steps of a game."""

from collections.abc import Hashable
from typing import NamedTuple

from companion.inputs.presses import Press
from companion.scenes.commands import Command, Order
from firmware_bridge.stamps import ms

REPEAT_NS = ms(250)
"""Nobody can have seen what a press did, and answered that, in less time."""


class _Step(NamedTuple):
    places: frozenset[Hashable]
    """Its button. For a touch, its command, and the buttons whose place on screen that shares."""
    host_ns: int


class Repeats:
    """Remembers each hand's last press or touch, if it ruled, confirmed or began the next step."""

    def __init__(self) -> None:
        self._steps: dict[tuple[int, str], _Step] = {}
        """By seat, and by where it touched. Buttons and keys are one hand, which is ""."""

    def note(self, order: Order, command: Command | None = None) -> None:
        """This order took such a step. A touch needs its `command`."""
        places = frozenset([order.press.control]) if order.press else _places_of(order, command)
        self._steps[order.seat, order.touched_on] = _Step(places, order.since_ns)

    def forget(self, seat: int) -> None:
        """That seat has done something else since."""
        self._steps.pop((seat, ""), None)

    def has_press(self, press: Press) -> bool:
        """Whether this press only repeats its hand's last step."""
        hand = press.control.seat or 0, ""
        return self._repeats(hand, frozenset([press.control]), press.host_ns)

    def has_touch(self, order: Order, command: Command) -> bool:
        """The same for a touch. A step may move the buttons, so a double tap can end on another."""
        hand = order.seat, order.touched_on
        last = self._steps.get(hand) if order.is_same_spot else None
        places = last.places if last else _places_of(order, command)
        return self._repeats(hand, places, order.host_ns)

    def _repeats(self, hand: tuple[int, str], places: frozenset[Hashable], host_ns: int) -> bool:
        step = self._steps.get(hand)
        if step and step.places & places and host_ns - step.host_ns < REPEAT_NS:
            return True
        self._steps.pop(hand, None)
        return False


def _places_of(order: Order, command: Command | None) -> frozenset[Hashable]:
    if command is None:
        return frozenset()
    gesture = command.gesture
    buttons = gesture.buttons if gesture and gesture.kind != "hold" else ()
    return frozenset([(command.id, order.argument), *buttons])
