"""What can be done in House Flippers, and what comes of it. Chance arrives as `run_ms`."""

from typing import Literal

from companion.api import Action, Event
from companion.games.house_flippers.timers import Colour

Change = Literal["add_timer", "remove_timer", "add_decorator", "remove_decorator"]


class Start(Action, frozen=True, tag="start"):
    run_ms: tuple[int, ...]
    """Each seat's gray timer, in seat order."""


class Collect(Action, frozen=True, tag="collect"):
    seat: int
    colour: Colour
    run_ms: tuple[int, ...]
    """The next run of each timer that has run out, oldest timer first."""


class AddTimer(Action, frozen=True, tag="timer"):
    seat: int
    colour: Colour
    at: int
    """The game time of the press that began the hold. The sand runs from then."""
    run_ms: int


class Decorate(Action, frozen=True, tag="decorate"):
    seat: int
    colour: Colour


class Undo(Action, frozen=True, tag="undo"):
    seat: int
    at: int


class Correct(Action, frozen=True, tag="correct", omit_defaults=True):
    seat: int
    colour: Colour
    change: Change
    run_ms: int = 0


class Call(Action, frozen=True, tag="call"):
    seat: int


class Dismiss(Action, frozen=True, tag="dismiss"):
    """The victory call was a mistake."""


class Confirm(Action, frozen=True, tag="confirm"):
    """The victory call stands."""


Move = Start | Collect | AddTimer | Decorate | Undo | Correct | Call | Dismiss | Confirm


class TimerEvent(Event, frozen=True):
    seat: int
    colour: Colour


class Ripe(TimerEvent, frozen=True, tag="ripe"):
    @property
    def sound(self) -> str:
        return f"bell {self.colour}"


class Rent(TimerEvent, frozen=True, tag="rent"):
    cubes: int

    @property
    def sound(self) -> str:
        return f"tap {self.colour}"


class TimerAdded(TimerEvent, frozen=True, tag="timer"):
    @property
    def sound(self) -> str:
        return "gain"


class Decorated(TimerEvent, frozen=True, tag="decorated"):
    @property
    def sound(self) -> str:
        return "sparkle"


class Removed(TimerEvent, frozen=True, tag="removed"):
    what: Literal["timer", "decorator"]

    @property
    def sound(self) -> str:
        return "back"


class Called(Event, frozen=True, tag="called"):
    seat: int

    @property
    def sound(self) -> str:
        return "call"
