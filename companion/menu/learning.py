"""Learns which input is which button: "Seat 1, press claim"."""

from companion.inputs.presses import FIVE_BUTTONS, Button, Control, Horizon, Input, Press
from companion.menu.views import LearningView
from companion.scenes.events import Cue
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.settings.buttons import BUZZ, GAMEPAD, KEYS, SEATS, Buttons, can_be_bound, keys_of
from companion.text.messages import say
from firmware_bridge.stamps import seconds

_HOST = Control(None, Button.A), Control(None, Button.B)
_ALL = (*(Control(seat, button) for seat in range(1, SEATS + 1) for button in FIVE_BUTTONS), *_HOST)
# With no button that it knows, there would be no other way out.
_GIVES_UP_NS = seconds(45)


class Learning(Scene):
    """The scene that asks for each button in turn, and saves the answers in the settings.

    To skip a button that the table lacks, the user presses one that has been learned already.
    """

    hears_all = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._to_ask = list(_ALL)
        self._learned: dict[Control, Input] = {}
        self._gives_up_ns: int | None = table.now_ns + _GIVES_UP_NS

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        self._gives_up_ns = horizon.host_ns + _GIVES_UP_NS
        where = presses[0].where
        if presses[0].control.button is Button.ESCAPE:
            self.table.leave()
        elif len(presses) > 1:
            self.table.announce(Cue("refuse", text=say("One button at a time, please")))
        elif not can_be_bound(where):
            self.table.announce(
                Cue("refuse", text=say("Dibs cannot use {input}", input=str(where)))
            )
        elif not self._to_ask:
            if where == self._learned[_ALL[0]]:
                self.table.change_settings(self._changes())
            self.table.announce(Cue("gain" if where == self._learned[_ALL[0]] else "back"))
            self.table.leave()
        elif where in self._learned.values():
            self._skip(self._to_ask[0])
            self.table.announce(Cue("back"))
        else:
            self._learned[self._to_ask.pop(0)] = where
            self.table.announce(Cue("choose"))

    def view(self, viewer: Viewer) -> LearningView:
        return LearningView(next(iter(self._to_ask), None), tuple(self._learned.items()))

    def deadlines(self) -> list[int | None]:
        return [self._gives_up_ns]

    def step(self) -> None:
        if self._gives_up_ns and self.now_ns >= self._gives_up_ns:
            self._gives_up_ns = None
            self.table.leave()

    def _skip(self, asked: Control) -> None:
        """Skipping claim ends the seats, and skipping gray or host A ends its group."""
        if asked.button is Button.CLAIM:
            self._to_ask = list(_HOST)
        elif asked.button in (Button.GRAY, Button.A):
            self._to_ask = [control for control in self._to_ask if control.seat != asked.seat]
        else:
            del self._to_ask[0]

    def _changes(self) -> dict[tuple[str, ...], object]:
        """The settings to save. The user's own keys and deck buttons stay, unless now reused."""
        before = self.table.settings[Buttons].chosen()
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
        identities = sorted(self.table.seating.identities.items())
        for key, kinds in ("pads", ("pad",)), ("gamepads", (GAMEPAD, BUZZ)):
            if len(ids := [each for source, each in identities if source.startswith(kinds)]) > 1:
                changes["inputs", key] = ids
        return changes
