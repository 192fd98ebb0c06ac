"""Detects holds: one or more buttons that stay down for long enough to mean something."""

from typing import Generic, TypeVar

from msgspec import Struct

from companion.inputs.presses import Button, Horizon, Press

Meaning = TypeVar("Meaning")


class Hold(Struct, Generic[Meaning], frozen=True):
    """A hold under way: what it will mean, the press that began it, and when it is complete."""

    meaning: Meaning
    press: Press
    due_ns: int


class HoldDetector(Generic[Meaning]):
    """Follows one player's buttons, and reports a hold once it has lasted.

    A gesture lasts from the first button down to the last one up.
    """

    def __init__(self) -> None:
        self.hold: Hold[Meaning] | None = None
        self.has_fired = False
        self._presses: dict[Button, Press] = {}

    @property
    def down(self) -> set[Button]:
        return set(self._presses)

    def press(self, press: Press) -> None:
        """Note that a button went down. That cancels any hold under way."""
        if not self._presses:
            self.has_fired = False
        self._presses[press.control.button] = press
        self.hold = None

    def release(self, button: Button) -> bool:
        """Note that a button came up. Returns whether it had been down."""
        return self._presses.pop(button, None) is not None

    def lasted_ns(self, horizon: Horizon) -> int:
        """The host time until which all of the buttons are known to have stayed down."""
        return min(map(horizon.down_until, self._presses.values()), default=0)

    def begin_hold(self, meaning: Meaning, press: Press, lasting_ns: int) -> None:
        """Start a hold, which is complete `lasting_ns` after the press."""
        self.hold = Hold(meaning, press, press.host_ns + lasting_ns)

    def fire(self, horizon: Horizon) -> Hold[Meaning] | None:
        """Return the hold, just once, when its device has reported that it lasted."""
        hold = self.hold
        if hold is None or self.lasted_ns(horizon) < hold.due_ns:
            return None
        self.hold, self.has_fired = None, True
        return hold

    def next_deadline(self) -> int | None:
        return self.hold.due_ns if self.hold else None
