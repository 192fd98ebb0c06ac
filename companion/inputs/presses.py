"""The table's buttons, and what the timeline tells a game about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from firmware_bridge.reports import Line
from firmware_bridge.stamps import Stamp


class Button(StrEnum):
    CLAIM = "claim"
    GRAY = "gray"
    BROWN = "brown"
    RED = "red"
    YELLOW = "yellow"
    EXTRA = "victory"
    """A seat's sixth key. It stands for a chord, as cheap keyboards block at three keys."""
    A = "a"
    B = "b"
    ESCAPE = "escape"

    UNBOUND = "unbound"
    """Heard only while the buttons are being learned or tested."""


COLOUR_BUTTONS = (Button.GRAY, Button.BROWN, Button.RED, Button.YELLOW)
FIVE_BUTTONS = (Button.CLAIM, *COLOUR_BUTTONS)
HOST_BUTTONS = (Button.A, Button.B)


class Control(NamedTuple):
    seat: int | None
    """None for the host."""
    button: Button
    target: int | None = None
    """The number of the thing that a claim is for, if it names one."""

    def __str__(self) -> str:
        if self.seat is None:
            return f"host {self.button.upper() if len(self.button) == 1 else self.button}"
        return f"seat {self.seat} {f'deck {self.target}' if self.target else self.button}"


class Input(NamedTuple):
    source: str
    line: Line

    def __str__(self) -> str:
        return f"{self.source}:{self.line}"


Bindings = Mapping[Input, Control]

TOUCH = Input("key", "touch")
"""Where a claim comes from that was made by clicking or touching the window."""


class Request(Struct, frozen=True, tag="request"):
    """Asks for a command by its id. A touch on the screen sends one."""

    id: str
    seat: int = 0
    """0 is the table as a whole."""
    argument: int | str | None = None


class Typed(Struct, frozen=True, tag="typed"):
    """Text from a keyboard, as its layout made it."""

    text: str
    key: str = ""
    """The key that made it. If that is one of the game's buttons, the text is dropped."""


@dataclass(frozen=True, slots=True)
class Submission:
    """A request or some text, with the time at which it was made."""

    what: Request | Typed
    stamp: Stamp
    host_ns: int


@dataclass(frozen=True, slots=True)
class Press:
    control: Control
    where: Input
    stamp: Stamp
    host_ns: int
    """The one moment that stands for the stamp, against deadlines."""


@dataclass(frozen=True, slots=True)
class Release:
    control: Control
    host_ns: int
    is_lost: bool = False
    """The device went away or the button stuck, so nobody knows what the finger did."""


Step = tuple[Press, ...] | Release | Submission
"""Presses whose windows overlap come together."""


@dataclass(frozen=True, slots=True)
class Horizon:
    """How far the past is known. Games live at the horizon, a few milliseconds behind now."""

    host_ns: int
    held_ns: Mapping[Press, int] = field(default_factory=dict)
    """How long each press is known to have lasted. A silent device's may be far behind."""

    def down_until(self, press: Press) -> int:
        return min(self.host_ns, self.held_ns.get(press, press.host_ns))

    def until(self, host_ns: int) -> "Horizon":
        return Horizon(min(host_ns, self.host_ns), self.held_ns)
