"""Notices a host's double tap that would reach across the start or the end of a game."""

from companion.inputs.presses import Button, Control, Press
from companion.scenes.commands import Order
from companion.scenes.repeats import REPEAT_NS


class HostSlips:
    """Spots a host's double taps, also in a game whose own commands may repeat at any speed."""

    def __init__(self, started_by_a_press_ns: int | None) -> None:
        self._started_ns = started_by_a_press_ns
        self._last: Press | None = None

    def repeats_the_start(self, order: Order) -> bool:
        """A host who taps twice to start a game wants neither a pause nor its second round."""
        is_by_a = order.press is not None and order.press.control == Control(None, Button.A)
        is_soon = self._started_ns is not None and order.since_ns - self._started_ns < REPEAT_NS
        return is_by_a and is_soon

    def repeats_the_last_press(self, press: Press, over_since_ns: int | None) -> bool:
        """A host who taps twice for the deciding point wants no rematch. Give it each press."""
        before, self._last = self._last, press
        return (
            over_since_ns is not None
            and before is not None
            and before.host_ns <= over_since_ns
            and before.control == press.control
            and press.host_ns - before.host_ns < REPEAT_NS
        )
