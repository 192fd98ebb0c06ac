"""Learns which input is which button: "Seat 1, press claim"."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.inputs.presses import FIVE_BUTTONS, Button, Control, Horizon, Input, Press
from companion.match.events import Cue
from companion.match.scene import Stage, TimedScene
from companion.match.snapshot import View
from companion.settings.buttons import BUZZ, GAMEPAD, KEYS, SEATS, Buttons, can_be_bound, keys_of
from firmware_bridge.stamps import seconds

_HOST = Control(None, Button.A), Control(None, Button.B)
_ALL = (*(Control(seat, button) for seat in range(1, SEATS + 1) for button in FIVE_BUTTONS), *_HOST)
# With no button that it knows, there would be no other way out.
_GIVES_UP_NS = seconds(45)


@dataclass(frozen=True)
class LearningView(View):
    painter = "companion.menu.draw.learning"

    asked: Control | None
    """None when it is time to save."""
    learned: Mapping[Control, Input]


class Learning(TimedScene):
    """A button that is known already means "I have no such button"."""

    hears_all = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._to_ask = list(_ALL)
        self._learned: dict[Control, Input] = {}
        self._gives_up_ns: int | None = stage.now_ns + _GIVES_UP_NS

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        self._gives_up_ns = horizon.host_ns + _GIVES_UP_NS
        where = presses[0].where
        if presses[0].control.button is Button.ESCAPE:
            self._stage.leave()
        elif len(presses) > 1:
            self._stage.announce(Cue("refuse", text="One button at a time, please"))
        elif not can_be_bound(where):
            self._stage.announce(Cue("refuse", text=f"Dibs cannot use {where}"))
        elif not self._to_ask:
            if where == self._learned[_ALL[0]]:
                self._stage.change_settings(self._changes())
            self._stage.announce(Cue("gain" if where == self._learned[_ALL[0]] else "back"))
            self._stage.leave()
        elif where in self._learned.values():
            self._skip(self._to_ask[0])
            self._stage.announce(Cue("back"))
        else:
            self._learned[self._to_ask.pop(0)] = where
            self._stage.announce(Cue("choose"))

    def view(self) -> LearningView:
        return LearningView(next(iter(self._to_ask), None), dict(self._learned))

    def _deadlines(self) -> list[int | None]:
        return [self._gives_up_ns]

    def _step(self, horizon: Horizon) -> None:
        if self._gives_up_ns and horizon.host_ns >= self._gives_up_ns:
            self._gives_up_ns = None
            self._stage.leave()

    def _skip(self, asked: Control) -> None:
        """No claim means no more seats, no gray no colours, and no host A no host buttons."""
        if asked.button is Button.CLAIM:
            self._to_ask = list(_HOST)
        elif asked.button in (Button.GRAY, Button.A):
            self._to_ask = [control for control in self._to_ask if control.seat != asked.seat]
        else:
            del self._to_ask[0]

    def _changes(self) -> dict[tuple[str, ...], object]:
        """The user's own keys and deck buttons stay, unless their input has a new use."""
        before = self._stage.settings[Buttons].chosen()
        after = {
            where: control
            for where, control in before.items()
            if where.source == KEYS or control not in _ALL
        }
        after |= {where: control for control, where in self._learned.items()}
        changes: dict[tuple[str, ...], object] = {}
        for control in dict.fromkeys([*self._learned, *before.values()]):
            old, new = (
                [str(w) for w, c in each.items() if c == control] for each in (before, after)
            )
            if new != old:
                changes[keys_of(control)] = new[0] if len(new) == 1 else new
        if any(where.source != KEYS for where in self._learned.values()):
            changes["buttons", "standard"] = False
        # Devices are named by their places, so several must get the same places next time.
        identities = sorted(self._stage.seating.identities.items())
        for key, kinds in ("pads", ("pad",)), ("gamepads", (GAMEPAD, BUZZ)):
            if len(ids := [each for source, each in identities if source.startswith(kinds)]) > 1:
                changes["inputs", key] = ids
        return changes
