"""For tables with fewer buttons: holding claim opens a menu of the commands that a seat lacks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec import Struct

from companion.inputs.holds import HoldDetector
from companion.inputs.presses import Button, Horizon, Press, Release
from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import HOLD_MS, Command, Order, moment
from companion.scenes.events import Cue
from companion.scenes.gestures import Holding
from companion.scenes.names import ASK_NAME
from companion.text.messages import Words, say
from firmware_bridge.stamps import ms, seconds

OPEN_HOLD_MS = 2000
# While it is open a seat cannot claim, so it must not be left open by a leaning finger.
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


class SeatMenuView(Struct, frozen=True):
    """An open menu, for drawing."""

    labels: tuple[Words, ...]
    cursor: int
    hold: Holding | None


@dataclass
class _Menu:
    commands: Sequence[Command]
    opened_ns: int
    closes_ns: int
    cursor: int = 0


class SeatMenus:
    """Every seat's menu. A tap of claim moves on, and a hold chooses."""

    def __init__(
        self,
        announce: Callable[[Cue], None],
        on_long_hold: Callable[[Press], Sequence[Command]],
        obey: Callable[[Order], object],
    ) -> None:
        """`on_long_hold` gives the commands of the menu that this press is to open, if any."""
        self._announce = announce
        self._on_long_hold = on_long_hold
        self._obey = obey
        self._holds: dict[int, HoldDetector[bool]] = {}
        """A hold means whether it opens the menu. Otherwise it chooses."""
        self._open: dict[int, _Menu] = {}

    def press(self, press: Press) -> bool:
        """Returns whether it was meant for a menu, and so for nothing else."""
        seat, button, target = press.control
        if seat is None or button is not Button.CLAIM or target:
            return False
        detector = self._holds[seat] = HoldDetector[bool]()
        detector.press(press)
        if seat not in self._open:
            detector.begin_hold(True, press, ms(OPEN_HOLD_MS))
            return False
        detector.begin_hold(False, press, ms(HOLD_MS))
        self._open[seat].closes_ns = press.host_ns + _IDLE_NS
        return True

    def release(self, release: Release) -> None:
        seat, button, target = release.control
        if seat is None or button is not Button.CLAIM or target:
            return
        detector, menu = self._holds.pop(seat, None), self._open.get(seat)
        if detector and detector.hold and menu and not release.is_lost:
            menu.cursor = (menu.cursor + 1) % len(menu.commands)
            self._announce(Cue("move"))

    def advance(self, horizon: Horizon) -> None:
        self._open = {s: menu for s, menu in self._open.items() if menu.closes_ns > horizon.host_ns}
        for seat, detector in list(self._holds.items()):
            hold = detector.fire(horizon)
            if hold and hold.meaning and (commands := self._on_long_hold(hold.press)):
                self._open[seat] = _Menu([*commands, _CLOSE], hold.due_ns, hold.due_ns + _IDLE_NS)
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
        return [*holds, *(menu.closes_ns for menu in self._open.values())]

    def view(self) -> dict[int, SeatMenuView]:
        return {seat: self._view_of(seat, menu) for seat, menu in self._open.items()}

    def _view_of(self, seat: int, menu: _Menu) -> SeatMenuView:
        hold = self._holds[seat].hold if seat in self._holds else None
        command = menu.commands[menu.cursor]
        return SeatMenuView(
            tuple(each.label for each in menu.commands),
            menu.cursor,
            Holding(seat, command, hold.press.host_ns, hold.due_ns) if hold else None,
        )

    def _choose(self, seat: int, command: Command, host_ns: int) -> None:
        since_ns, stamp = self._open.pop(seat).opened_ns, moment(host_ns)
        self._obey(Order(command.id, command.argument, seat, stamp, host_ns, since_ns, None, True))
