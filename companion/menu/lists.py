"""Gray and brown move, red and yellow change, claim or host A chooses, host B goes back.

With a claim button alone, a tap moves and a hold chooses. A row that is touched is chosen:
its spot's target is how far it lies from the cursor.
"""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from companion.inputs.holds import HOLD_NS, Hold, HoldDetector
from companion.inputs.presses import Button, Horizon, Press, Release
from companion.match.events import Cue
from companion.match.scene import MenuEntry, Stage, TimedScene
from companion.match.seat_menu import OPEN_HOLD_NS
from companion.match.snapshot import View

BACK = MenuEntry("back", "Back", "To the menu", lambda stage: stage.leave())


@dataclass(frozen=True)
class Row:
    art: str
    title: str
    about: str
    choices: tuple[str, ...] = ()
    chosen: int = 0


@dataclass(frozen=True)
class MenuView(View):
    painter = "companion.menu.draw.front"

    rows: tuple[Row, ...]
    cursor: int
    hold: Hold[bool] | None


class ListScene(TimedScene):
    is_leisurely = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._cursor = 0
        self._grip = HoldDetector[bool]()
        """Its hold means whether it chooses, as it does for a seat with no colours."""
        self._seat: int | None = None

    @abstractmethod
    def _rows(self) -> tuple[Row, ...]: ...

    @abstractmethod
    def _act(self, button: Button) -> None: ...

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        for press in presses:
            seat, button, target = press.control
            if button is Button.SPOT:
                self._cursor = (self._cursor + (target or 0)) % len(self._rows())
                return self._act(Button.A)
            if button in (Button.GRAY, Button.BROWN):
                self._move(1 if button is Button.BROWN else -1)
            elif button is Button.CLAIM and seat is not None:
                # Several hands on their buttons at once make one choice.
                self._seat, self._grip = seat, HoldDetector[bool]()
                self._grip.press(press)
                is_alone = not self._stage.seating.has(seat, Button.BROWN)
                self._grip.begin_hold(is_alone, press, HOLD_NS if is_alone else OPEN_HOLD_NS)
            else:
                return self._act(button)
        return None

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        if release.control[:2] == (self._seat, Button.CLAIM):
            hold, self._grip = self._grip.hold, HoldDetector[bool]()
            if hold and not release.is_lost:
                self._move(1) if hold.meaning else self._act(Button.A)

    def _deadlines(self) -> list[int | None]:
        return [self._grip.next_deadline()]

    def _step(self, horizon: Horizon) -> None:
        if hold := self._grip.fire(horizon):
            seating, source = self._stage.seating, hold.press.where.source
            if hold.meaning or not seating.may_have_claims_alone(source):
                self._act(Button.A)
            else:
                seating.assume_claims_alone(source)
                self._stage.announce(Cue("sparkle"))

    def _move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(self._rows())
        self._stage.announce(Cue("move"))


class Menu(ListScene):
    """Its last entry is the way out."""

    def __init__(self, stage: Stage, entries: Sequence[MenuEntry], cursor: int = 0) -> None:
        super().__init__(stage)
        self._entries = entries
        self._cursor = cursor % len(entries)

    def view(self) -> MenuView:
        return MenuView(self._rows(), self._cursor, self._grip.hold)

    def _rows(self) -> tuple[Row, ...]:
        return tuple(Row(entry.art, entry.title, entry.about) for entry in self._entries)

    def _act(self, button: Button) -> None:
        if button in (Button.B, Button.ESCAPE) and self._entries[-1] is BACK:
            self._stage.announce(Cue("back"))
            self._stage.leave()
        elif button is Button.ESCAPE:
            self._cursor = len(self._entries) - 1
        elif button is Button.A:
            self._stage.announce(Cue("choose"))
            self._entries[self._cursor].act(self._stage)
