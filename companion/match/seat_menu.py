"""For tables with fewer buttons: holding claim opens a menu of whatever that seat lacks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from companion.inputs.holds import Hold, HoldDetector
from companion.inputs.presses import COLOUR_BUTTONS, Button, Horizon, Press, Release
from companion.match.events import Cue
from companion.match.scene import Stage
from firmware_bridge.stamps import seconds

OPEN_HOLD_NS = seconds(2)
# While it is open a seat cannot claim, so it must not be left open by a leaning finger.
_IDLE_NS = seconds(4)


class Item(NamedTuple):
    label: str
    act: Callable[[int], object]
    """Takes the host time."""


class _Meaning(Enum):
    OPEN = auto()
    CHOOSE = auto()


@dataclass(frozen=True)
class SeatMenuView:
    labels: tuple[str, ...]
    cursor: int
    hold: Hold[_Meaning] | None
    has_colours: bool


@dataclass
class _Menu:
    items: Sequence[Item]
    closes_ns: int
    cursor: int = 0
    on_red: Callable[[int], object] | None = None
    """With this, the seat's colours work it too."""

    def stay(self, host_ns: int) -> None:
        self.closes_ns = host_ns + _IDLE_NS * (3 if self.on_red else 1)


class SeatMenus:
    """A tap moves on, and a hold chooses."""

    def __init__(
        self, stage: Stage, items_for: Callable[[int], Sequence[Item]], *, may_assume: bool = False
    ) -> None:
        """With `may_assume`, the hold also tells Dibs that a device has claim buttons alone."""
        self._stage = stage
        self._items_for = items_for
        self._may_assume = may_assume
        self._grips: dict[int, HoldDetector[_Meaning]] = {}
        self._open: dict[int, _Menu] = {}

    def press(self, press: Press) -> bool:
        """Returns whether it was meant for a menu, and so is no claim."""
        seat, button, target = press.control
        if seat is not None and button in COLOUR_BUTTONS:
            return self._press_colour(seat, button, press.host_ns)
        if seat is None or button is not Button.CLAIM or target:
            return False
        grip = self._grips[seat] = HoldDetector[_Meaning]()
        grip.press(press)
        if seat not in self._open:
            grip.begin_hold(_Meaning.OPEN, press, OPEN_HOLD_NS)
            return False
        grip.begin_hold(_Meaning.CHOOSE, press)
        self._open[seat].stay(press.host_ns)
        return True

    def release(self, release: Release) -> None:
        seat, button, target = release.control
        if seat is None or button is not Button.CLAIM or target:
            return
        grip, menu = self._grips.pop(seat, None), self._open.get(seat)
        if grip and grip.hold and menu and not release.is_lost:
            menu.cursor = (menu.cursor + 1) % len(menu.items)
            self._stage.announce(Cue("move"))

    def advance(self, horizon: Horizon) -> None:
        self._open = {s: menu for s, menu in self._open.items() if menu.closes_ns > horizon.host_ns}
        for seat, grip in list(self._grips.items()):
            hold = grip.fire(horizon)
            if hold and hold.meaning is _Meaning.OPEN:
                self._open_for(seat, hold)
            elif hold and (menu := self._open.pop(seat, None)):
                self._stage.announce(Cue("choose"))
                menu.items[menu.cursor].act(hold.due_ns)

    def open(
        self,
        seat: int,
        items: Sequence[Item],
        host_ns: int,
        *,
        cursor: int = 0,
        on_red: Callable[[int], object] | None = None,
    ) -> None:
        self._open[seat] = _Menu(items, host_ns, cursor, on_red)
        self._open[seat].stay(host_ns)

    def close_all(self) -> None:
        """What they offered no longer applies."""
        self._open.clear()

    def deadlines(self) -> list[int | None]:
        holds = [grip.next_deadline() for grip in self._grips.values()]
        return [*holds, *(menu.closes_ns for menu in self._open.values())]

    def view(self) -> Mapping[int, SeatMenuView]:
        return {
            seat: SeatMenuView(
                tuple(item.label for item in menu.items),
                menu.cursor,
                self._grips[seat].hold if seat in self._grips else None,
                has_colours=menu.on_red is not None
                and self._stage.seating.has(seat, Button.YELLOW),
            )
            for seat, menu in self._open.items()
        }

    def _press_colour(self, seat: int, button: Button, host_ns: int) -> bool:
        """Gray and brown move, yellow chooses, and red takes back."""
        menu = self._open.get(seat)
        if menu is None or menu.on_red is None:
            return False
        menu.stay(host_ns)
        if button in (Button.GRAY, Button.BROWN):
            menu.cursor = (menu.cursor + (1 if button is Button.BROWN else -1)) % len(menu.items)
        else:
            del self._open[seat]
            (menu.on_red if button is Button.RED else menu.items[menu.cursor].act)(host_ns)
        self._stage.announce(Cue("choose" if button is Button.YELLOW else "move"))
        return True

    def _open_for(self, seat: int, hold: Hold[_Meaning]) -> None:
        if self._may_assume:
            self._stage.seating.assume_claims_alone(hold.press.where.source)
        if items := self._items_for(seat):
            self.open(seat, [*items, Item("Close", lambda _: None)], hold.due_ns)
            self._stage.announce(Cue("choose", seat))
