"""What the scenes of both modes share: the host's buttons, a pause, and the way out."""

from abc import abstractmethod
from enum import Enum, auto
from functools import partial
from typing import Generic

from companion.inputs.holds import HOLD_NS, LEAVE_HOLD_NS, HoldDetector
from companion.inputs.presses import COLOUR_BUTTONS, Button, Control, Horizon, Press, Release
from companion.match.events import Paused, Started
from companion.match.players import Players
from companion.match.progress import State
from companion.match.recorder import Recorder
from companion.match.scene import Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus
from firmware_bridge.stamps import ms

_HOST = Button.A, Button.B


class Halt(Enum):
    PAUSED = auto()
    LEAVING = auto()


class Sitting(TimedScene, Generic[State]):
    """Host buttons act on letting go, as each may be half of the chord that leaves.

    So does the claim button of a seat that lacks buttons, as it may be held for the seat's menu.
    """

    def __init__(self, stage: Stage, recorder: Recorder[State], *, is_resumed: bool) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._recorder = recorder
        self._roster = recorder.roster
        self._menus = SeatMenus(stage, self._menu_items)
        self._halt = Halt.PAUSED if is_resumed else None
        self._host = HoldDetector[Halt]()
        self._tap: Button | None = None
        self._claimed_ns: dict[int, int] = {}
        self._zero_ns = stage.now_ns - ms(recorder.now_ms)
        stage.announce(Paused() if is_resumed else Started())

    @abstractmethod
    def _press(self, press: Press) -> None:
        """Any but claim and the host's two."""

    @abstractmethod
    def _claim(self, seat: int | None, *, is_long: bool) -> None:
        """Without a seat, it is a touch on a hint."""

    @abstractmethod
    def _host_items(self) -> dict[Button, Item]:
        """What A and B do now."""

    def _seat_items(self, seat: int) -> list[Item]:
        """For a seat with no colours."""
        return []

    @property
    def players(self) -> Players:
        return {seat: self._roster.players[seat] for seat in self._roster.people}

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            self._run_until(horizon.until(press.host_ns))
            seat, button, target = press.control
            if button is Button.ESCAPE:
                return self._escape()
            if button in _HOST:
                self._host.press(press)
                self._tap = button if len(self._host.down) == 1 else None
                if self._tap is None:
                    self._host.begin_hold(Halt.LEAVING, press, LEAVE_HOLD_NS)
            elif seat and not self._has_all_buttons(seat) and self._menus.press(press):
                continue
            elif button is not Button.CLAIM:
                if self._halt is None:
                    self._press(press)
            elif seat and not target and not self._has_all_buttons(seat):
                self._claimed_ns[seat] = press.host_ns
            elif self._halt is None:
                self._claim(seat, is_long=False)
        return None

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)
        seat, button, _ = release.control
        if button in _HOST and self._host.release(button):
            tap, self._tap, self._host.hold = self._tap, None, None
            if tap is button and not release.is_lost and (item := self._items().get(button)):
                item.act(release.host_ns)
        elif seat in self._claimed_ns and seat and button is Button.CLAIM:
            lasted_ns = release.host_ns - self._claimed_ns.pop(seat)
            if not (release.is_lost or self._halt or seat in self._menus.view()):
                self._claim(seat, is_long=lasted_ns >= HOLD_NS)

    def lose(self, seats: frozenset[int]) -> None:
        if seats & set(self.players) and not self._halt and not self._recorder.summary:
            self._halt = Halt.PAUSED
            self._stage.announce(Paused())

    def close(self) -> None:
        self._recorder.close()

    def _deadlines(self) -> list[int | None]:
        return [*self._menus.deadlines(), self._host.next_deadline()]

    def _step(self, horizon: Horizon) -> None:
        self._recorder.pass_time((self._now_ns - self._zero_ns) // ms(1))
        self._menus.advance(horizon)
        if self._host.fire(horizon):
            self._halt = Halt.LEAVING

    def _has_all_buttons(self, seat: int) -> bool:
        return all(self._stage.seating.has(seat, button) for button in (*COLOUR_BUTTONS, *_HOST))

    def _has_colours(self, seat: int) -> bool:
        return self._stage.seating.has(seat, Button.YELLOW)

    def _escape(self, _: int = 0) -> None:
        if self._recorder.summary:
            self._stage.leave()
        else:
            self._halt = None if self._halt is Halt.LEAVING else Halt.LEAVING

    def _play_on(self, _: int) -> None:
        self._halt = None
        self._stage.announce(Started())

    def _items(self) -> dict[Button, Item]:
        if self._halt is Halt.LEAVING:
            leave = Item("Leave", lambda _: self._stage.leave())
            return {Button.B: Item("Stay", self._escape), Button.A: leave}
        return {Button.A: Item("Play on", self._play_on)} if self._halt else self._host_items()

    def _menu_items(self, seat: int) -> list[Item]:
        self._claimed_ns.pop(seat, None)
        has = partial(self._stage.seating.has, seat)
        items = [] if self._halt or self._has_colours(seat) else self._seat_items(seat)
        items += [item for button, item in self._items().items() if not has(button)]
        if self._halt is not Halt.LEAVING and not all(map(has, _HOST)):
            items.append(Item("Leave", self._escape))
        return items

    def _lit(self, seat: int, *buttons: Button) -> dict[Control, int]:
        return {Control(seat, button): 0xFFB040 for button in buttons if not self._halt}
