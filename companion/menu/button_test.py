"""The button test. It shows bounce and noise, while the lamps flash to provoke crosstalk."""

from collections.abc import Mapping
from dataclasses import replace

from companion.inputs.debounce import Health
from companion.inputs.holds import HoldDetector
from companion.inputs.presses import (
    COLOUR_BUTTONS,
    FIVE_BUTTONS,
    HOST_BUTTONS,
    Button,
    Control,
    Horizon,
    Input,
    Press,
    Release,
)
from companion.match.host_commands import LEAVE_HOLD_MS
from companion.menu.views import ButtonTestView, TestedButton
from companion.panels.headline import Headline
from companion.panels.views import Viewer
from companion.scenes.commands import Command, Order
from companion.scenes.events import Cue
from companion.scenes.gestures import Holding
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.settings.buttons import KEYS
from companion.text.messages import Words, say
from firmware_bridge.stamps import ms

_LAMP_STEP_NS = ms(200)
_LAMP_COLOURS = 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF


_LEAVE = Command("leave", say("Leave"))


class ButtonTest(Scene):
    """The scene that tests the buttons. No press is a command, but holding any leaves it."""

    hears_all = is_private = True
    has_seat_menus = False

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._holds = HoldDetector[None]()
        self._last: Words = ""
        self._pressed_on: dict[Control, Input] = {}
        self._noise_before = {where: table.health(where).noise for where in table.seating.bindings}

    def table_commands(self) -> list[Command]:
        return [_LEAVE]

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            seat, button, _ = control = press.control
            if button is Button.ESCAPE:
                return self.table.leave()
            if button is not Button.UNBOUND and (seat or button in HOST_BUTTONS):
                self._pressed_on[control] = press.where
            self._last = say("{input} is {button}", input=str(press.where), button=str(control))
            if button is Button.UNBOUND:
                self._last = say("{input} is bound to nothing", input=str(press.where))
            sound = f"tap {button}" if button in COLOUR_BUTTONS else "choose"
            self.table.announce(Cue(f"seat {seat}" if button is Button.CLAIM else sound))
            self._holds = HoldDetector[None]()
            self._holds.press(press)
            self._holds.begin_hold(None, press, ms(LEAVE_HOLD_MS))
        return None

    def release(self, release: Release, horizon: Horizon) -> None:
        if self._holds.hold and self._holds.hold.press.control == release.control:
            self.advance(horizon.until(release.host_ns))
            self._holds.hold = None

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        lap = self.now_ns // _LAMP_STEP_NS // len(FIVE_BUTTONS)
        return {
            control: 0xFFFFFF if health.is_down else _LAMP_COLOURS[lap % len(_LAMP_COLOURS)]
            for control, (_, health) in self._buttons().items()
            if health.is_down or control.button is self._lamp()
        }

    def view(self, viewer: Viewer) -> ButtonTestView:
        buttons = tuple(TestedButton(control, *each) for control, each in self._buttons().items())
        hold = self._holds.hold
        holding = Holding(0, _LEAVE, hold.press.host_ns, hold.due_ns) if hold else None
        return ButtonTestView(
            buttons,
            self._lamp(),
            self._last,
            holding,
            headline=Headline(say("Test the buttons"), self._last),
        )

    def _lamp(self) -> Button:
        return FIVE_BUTTONS[self.now_ns // _LAMP_STEP_NS % len(FIVE_BUTTONS)]

    def _buttons(self) -> dict[Control, tuple[Input, Health]]:
        seating, inputs = self.table.seating, dict[Control, Input]()
        for where, control in seating.bindings.items():
            is_key = where.source == KEYS and (control.seat or control.button in HOST_BUTTONS)
            if where in seating.inputs_of(control) or (is_key and not seating.devices):
                inputs.setdefault(control, where)
        healths = ((c, w, self.table.health(w)) for c, w in (inputs | self._pressed_on).items())
        return {c: (w, replace(h, noise=h.noise - self._noise_before[w])) for c, w, h in healths}

    def deadlines(self) -> list[int | None]:
        return [self._holds.next_deadline(), (self.now_ns // _LAMP_STEP_NS + 1) * _LAMP_STEP_NS]

    def step(self) -> None:
        if self._holds.fire(self._horizon):
            self.table.leave()
