"""Times the sand timers of a real box: a tap at the flip, and one at the end."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.house_flippers.durations import LEAST_SECONDS, MOST_SECONDS, Durations
from companion.games.house_flippers.timers import Colour
from companion.inputs.presses import COLOUR_BUTTONS, Button, Horizon, Press, Release
from companion.match.events import Cue
from companion.match.scene import Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus, SeatMenuView
from companion.match.snapshot import View
from firmware_bridge.stamps import seconds


@dataclass(frozen=True)
class TimingView(View):
    painter = "companion.games.house_flippers.draw.timing"

    durations: Durations
    flipped_ns: Mapping[Colour, int]
    measured: Mapping[Colour, float]
    menus: Mapping[int, SeatMenuView]


class Timing(TimedScene):
    """Each colour times its own, all at once if you like. A claim times the first that is left."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._flipped_ns: dict[Colour, int] = {}
        self._measured: dict[Colour, float] = {}
        self._menus = SeatMenus(stage, self._menu_items)

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            button = press.control.button
            if button in COLOUR_BUTTONS:
                self._tap(Colour(button), press.host_ns)
            elif button is Button.CLAIM and not self._menus.press(press):
                for colour in [each for each in Colour if each not in self._measured][:1]:
                    self._tap(colour, press.host_ns)
            elif button is Button.A:
                return self._save(press.host_ns)
            elif button in (Button.B, Button.ESCAPE):
                return self._stage.leave()
        return None

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)

    def view(self) -> TimingView:
        durations = self._stage.settings[Durations]
        return TimingView(
            durations, dict(self._flipped_ns), dict(self._measured), self._menus.view()
        )

    def _tap(self, colour: Colour, host_ns: int) -> None:
        if colour not in self._flipped_ns:
            self._flipped_ns[colour] = host_ns
            self._stage.announce(Cue(f"rent {colour}"))
            return
        length = round((host_ns - self._flipped_ns.pop(colour)) / seconds(1), 1)
        if LEAST_SECONDS <= length <= MOST_SECONDS:
            self._measured[colour] = length
            self._stage.announce(Cue(f"ripe {colour}"))
        else:
            self._stage.announce(
                Cue("refuse", text=f"A timer runs {LEAST_SECONDS} to {MOST_SECONDS} s: try again")
            )

    def _save(self, _: int) -> None:
        keys = "house_flippers", "timer_seconds"
        if self._measured:
            self._stage.change_settings({(*keys, c.value): s for c, s in self._measured.items()})
        self._stage.announce(Cue("gain"))
        self._stage.leave()

    def _menu_items(self, seat: int) -> list[Item]:
        items = {
            Button.A: Item("Save", self._save),
            Button.B: Item("Cancel", lambda _: self._stage.leave()),
        }
        return [item for button, item in items.items() if not self._stage.seating.has(seat, button)]

    def _deadlines(self) -> list[int | None]:
        return self._menus.deadlines()

    def _step(self, horizon: Horizon) -> None:
        self._menus.advance(horizon)
