"""For tables with fewer buttons: holding claim opens a menu of the commands that a seat lacks."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec import Struct

from companion.inputs.holds import HoldDetector
from companion.inputs.presses import Argument, Button, Horizon, Press, Release
from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import HOLD_MS, Command, Order, moment
from companion.scenes.events import Cue
from companion.scenes.gestures import Holding
from companion.scenes.names import ASK_NAME
from companion.settings.buttons import KEYS
from companion.text.messages import Words, say
from firmware_bridge.stamps import ms, seconds

OPEN_HOLD_MS = 2000
_STEPS = {Button.GRAY: -1, Button.BROWN: 1}
# While a menu is open its seat cannot claim, so a leaning finger must not leave it open.
_IDLE_NS = seconds(4)
_CLOSE = Command("close_menu", say("Close"))


def rows_for(
    offered: Sequence[Command], hosts: Sequence[Command], has: Callable[[Button], bool]
) -> list[Command]:
    """The offered commands whose buttons a seat lacks, but for those in the host's own list."""
    if has(Button.A) and any(each.id == HOST_MENU.id for each in offered):
        offered = [each for each in offered if each.gesture or each not in hosts]
    rows: dict[Words, Command] = {}
    for command in sorted(offered, key=lambda each: each.id == ASK_NAME.id):
        is_within_reach = command.gesture and command.gesture.is_possible_with(has)
        if command.label and command.in_menu and not (command.numbers or is_within_reach):
            rows.setdefault(command.label, command)
    return list(rows.values())


class Dial(NamedTuple):
    """A menu that goes by while claim is held. Letting go chooses, so no later press is lost."""

    commands: Sequence[Command]
    step_ms: int
    hint: Words


class SeatMenuView(Struct, frozen=True):
    """An open menu, for drawing."""

    labels: tuple[Words, ...]
    cursor: int
    hold: Holding | None
    arguments: tuple[Argument, ...] = ()
    """Only a dial has these: one for each label."""


class _Menu(Struct):
    commands: Sequence[Command]
    opened_ns: int
    closes_ns: int
    cursor: int = 0
    step_ns: int = 0
    """Only for a dial."""
    has_arrows: bool = False
    """Until the arrow keys have moved in it, host A keeps its own use."""

    @property
    def next_ns(self) -> int | None:
        if not self.step_ns:
            return self.closes_ns
        is_last = self.cursor == len(self.commands) - 1
        return None if is_last else self.opened_ns + self.step_ns * (self.cursor + 1)

    def place_at(self, host_ns: int) -> int:
        return min(len(self.commands) - 1, max(0, host_ns - self.opened_ns) // self.step_ns)


class SeatMenus:
    """Every seat's menu. A tap of claim moves on, and a hold chooses."""

    def __init__(
        self,
        announce: Callable[[Cue], None],
        on_long_hold: Callable[[Press], Sequence[Command]],
        obey: Callable[[Order], object],
        dial_for: Callable[[int], Dial | None],
    ) -> None:
        """`on_long_hold` gives the commands of the menu that this press is to open, if any."""
        self._announce = announce
        self._on_long_hold = on_long_hold
        self._obey, self._dial_for = obey, dial_for
        self._holds: dict[int, HoldDetector[bool]] = {}
        """A hold means whether it opens the menu. Otherwise it chooses."""
        self._open: dict[int, _Menu] = {}

    @property
    def is_open(self) -> bool:
        return bool(self._open)

    def press(self, press: Press) -> bool:
        """Returns whether it was meant for a menu, and so for nothing else."""
        seat, button, target = press.control
        if seat is None or button is not Button.CLAIM or target:
            return False
        detector = self._holds[seat] = HoldDetector[bool]()
        detector.press(press)
        if seat not in self._open:
            detector.begin_hold(True, press, ms(HOLD_MS if self._dial_for(seat) else OPEN_HOLD_MS))
            return False
        detector.begin_hold(False, press, ms(HOLD_MS))
        self._open[seat].closes_ns = press.host_ns + _IDLE_NS
        return True

    def take_key(self, press: Press) -> bool:
        """The arrows, host A and Esc work an open menu too. Returns whether this press did."""
        seat, button, _ = press.control
        if seat or press.where.source != KEYS or not self._open:
            return False
        seat, menu = next(iter(self._open.items()))
        if button in _STEPS and not menu.step_ns:
            menu.cursor = (menu.cursor + _STEPS[button]) % len(menu.commands)
            menu.closes_ns, menu.has_arrows = press.host_ns + _IDLE_NS, True
            self._announce(Cue("move"))
        elif button is Button.ESCAPE:
            self.close_all()
        elif button is Button.A and menu.has_arrows:
            self._choose(seat, menu.commands[menu.cursor], press.host_ns)
        else:
            return False
        return True

    def release(self, release: Release) -> None:
        seat, button, target = release.control
        if seat is None or button is not Button.CLAIM or target:
            return
        detector, menu = self._holds.pop(seat, None), self._open.get(seat)
        if menu and menu.step_ns:
            command = menu.commands[menu.place_at(release.host_ns)]
            self._choose(seat, _CLOSE if release.is_lost else command, release.host_ns)
        elif detector and detector.hold and menu and not release.is_lost:
            menu.cursor = (menu.cursor + 1) % len(menu.commands)
            self._announce(Cue("move"))

    def advance(self, horizon: Horizon) -> None:
        for seat, each in list(self._open.items()):
            if each.step_ns and (place := each.place_at(horizon.host_ns)) > each.cursor:
                each.cursor = place
                self._announce(Cue("move"))
            elif not each.step_ns and each.closes_ns <= horizon.host_ns:
                del self._open[seat]
        for seat, detector in list(self._holds.items()):
            hold = detector.fire(horizon)
            if hold and hold.meaning and (commands := self._on_long_hold(hold.press)):
                step_ns = ms(dial.step_ms) if (dial := self._dial_for(seat)) else 0
                listed = [*commands, _CLOSE]
                self._open[seat] = _Menu(listed, hold.due_ns, hold.due_ns + _IDLE_NS, 0, step_ns)
                self._announce(Cue("choose", seat))
            elif hold and not hold.meaning and (menu := self._open.get(seat)):
                self._announce(Cue("choose"))
                self._choose(seat, menu.commands[menu.cursor], hold.due_ns)

    def opening_press(self, seat: int) -> Press | None:
        """The press that will ask for this seat's menu, if it is held on."""
        hold = self._holds[seat].hold if seat in self._holds else None
        return hold.press if hold and hold.meaning else None

    def close_all(self) -> None:
        """For when what they offered no longer applies."""
        self._open.clear()

    def deadlines(self) -> list[int | None]:
        holds = [detector.next_deadline() for detector in self._holds.values()]
        return [*holds, *(menu.next_ns for menu in self._open.values())]

    def view(self) -> dict[int, SeatMenuView]:
        return {seat: self._view_of(seat, menu) for seat, menu in self._open.items()}

    def _view_of(self, seat: int, menu: _Menu) -> SeatMenuView:
        hold = self._holds[seat].hold if seat in self._holds else None
        command = menu.commands[menu.cursor]
        return SeatMenuView(
            tuple(each.label for each in menu.commands),
            menu.cursor,
            Holding(seat, command, hold.press.host_ns, hold.due_ns) if hold else None,
            tuple(each.argument for each in menu.commands) if menu.step_ns else (),
        )

    def _choose(self, seat: int, command: Command, host_ns: int) -> None:
        times = moment(host_ns), host_ns, self._open.pop(seat).opened_ns
        self._obey(Order(command.id, command.argument, seat, *times, is_from_menu=True))
