"""The table's buttons, and what the timeline tells a game about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from firmware_bridge.reports import Line
from firmware_bridge.stamps import Stamp


class Button(StrEnum):
    CLAIM = "claim"
    GRAY = "gray"
    BROWN = "brown"
    RED = "red"
    YELLOW = "yellow"
    VICTORY = "victory"
    """One key in place of three colours, as cheap keyboards block at three keys."""
    A = "a"
    B = "b"
    ESCAPE = "escape"
    SPOT = "spot"
    """A place on the screen, clicked or touched. Its target says which."""
    TYPED = "typed"
    """A key of a number. Its target is the character's code."""
    UNBOUND = "unbound"
    """Heard only while the buttons are being learned or tested."""


COLOUR_BUTTONS = (Button.GRAY, Button.BROWN, Button.RED, Button.YELLOW)
FIVE_BUTTONS = (Button.CLAIM, *COLOUR_BUTTONS)


class Control(NamedTuple):
    seat: int | None
    """None for the host."""
    button: Button
    target: int | None = None
    """The deck that a claim names, if it names one."""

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

_TOUCH = "touch "


def touch_line(control: Control) -> str:
    """A click or a touch arrives as a key, whose name says what was under the finger."""
    return f"{_TOUCH}{control.seat},{control.button},{control.target}"


def touched(line: Line) -> Control | None:
    if not isinstance(line, str) or not line.startswith(_TOUCH):
        return None
    seat, button, target = line.removeprefix(_TOUCH).split(",")
    return Control(
        None if seat == "None" else int(seat),
        Button(button),
        None if target == "None" else int(target),
    )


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


Step = tuple[Press, ...] | Release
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
