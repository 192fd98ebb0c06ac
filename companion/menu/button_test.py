"""Shows each input's state, bounce and noise, while the lamps run to provoke crosstalk."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.inputs.debounce import Health
from companion.inputs.holds import LEAVE_HOLD_NS, Hold, HoldDetector
from companion.inputs.presses import (
    COLOUR_BUTTONS,
    FIVE_BUTTONS,
    Button,
    Control,
    Horizon,
    Input,
    Press,
    Release,
)
from companion.match.events import Cue
from companion.match.scene import Stage, TimedScene
from companion.match.snapshot import View
from companion.settings.buttons import KEYS
from firmware_bridge.stamps import ms

_LAMP_STEP_NS = ms(200)
_LAMP_COLOURS = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF


@dataclass(frozen=True)
class ButtonTestView(View):
    painter = "companion.menu.draw.button_test"

    buttons: Mapping[Control, tuple[Input, Health]]
    lamp: Button
    """The column whose lamps are lit."""
    last: str
    hold: Hold[None] | None


class ButtonTest(TimedScene):
    hears_all = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._grip = HoldDetector[None]()
        self._last = ""
        self._pressed_on: dict[Control, Input] = {}
        self._noise_before = {where: stage.health(where).noise for where in stage.seating.bindings}

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            seat, button, _ = control = press.control
            if button is Button.ESCAPE:
                return self._stage.leave()
            if button is not Button.UNBOUND and (seat or button not in COLOUR_BUTTONS):
                self._pressed_on[control] = press.where
            meaning = "bound to nothing" if button is Button.UNBOUND else control
            self._last = f"{press.where} is {meaning}"
            sound = f"rent {button}" if button in COLOUR_BUTTONS else "choose"
            self._stage.announce(Cue(f"seat {seat}" if button is Button.CLAIM else sound))
            self._grip = HoldDetector[None]()
            self._grip.press(press)
            self._grip.begin_hold(None, press, LEAVE_HOLD_NS)
        return None

    def release(self, release: Release, horizon: Horizon) -> None:
        if self._grip.hold and self._grip.hold.press.control == release.control:
            self._run_until(horizon.until(release.host_ns))
            self._grip.hold = None

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        lap = self._now_ns // _LAMP_STEP_NS // len(FIVE_BUTTONS)
        return {
            control: 0xFFFFFF if health.is_down else _LAMP_COLOURS[lap % len(_LAMP_COLOURS)]
            for control, (_, health) in self._buttons().items()
            if health.is_down or control.button is self._lamp()
        }

    def view(self) -> ButtonTestView:
        return ButtonTestView(self._buttons(), self._lamp(), self._last, self._grip.hold)

    def _lamp(self) -> Button:
        return FIVE_BUTTONS[self._now_ns // _LAMP_STEP_NS % len(FIVE_BUTTONS)]

    def _buttons(self) -> dict[Control, tuple[Input, Health]]:
        seating, inputs = self._stage.seating, dict[Control, Input]()
        for where, control in seating.bindings.items():
            is_key = where.source == KEYS and (control.seat or control.button not in COLOUR_BUTTONS)
            if where in seating.inputs_of(control) or (is_key and not seating.devices):
                inputs.setdefault(control, where)
        healths = ((c, w, self._stage.health(w)) for c, w in (inputs | self._pressed_on).items())
        return {c: (w, replace(h, noise=h.noise - self._noise_before[w])) for c, w, h in healths}

    def _deadlines(self) -> list[int | None]:
        return [self._grip.next_deadline(), (self._now_ns // _LAMP_STEP_NS + 1) * _LAMP_STEP_NS]

    def _step(self, horizon: Horizon) -> None:
        if self._grip.fire(horizon):
            self._stage.leave()
