"""The table's buttons, and the presses, releases and requests that a game is given."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from firmware_bridge.reports import Line
from firmware_bridge.stamps import Stamp


class Button(StrEnum):
    """The kinds of button. A seat has claim and four colours, and the host has A and B."""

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
    TAB = "tab"
    HELP = "help"
    """These three are only on a keyboard."""

    UNBOUND = "unbound"
    """Heard only in the first menu, and while the buttons are being learned or tested."""


COLOUR_BUTTONS = (Button.GRAY, Button.BROWN, Button.RED, Button.YELLOW)
FIVE_BUTTONS = (Button.CLAIM, *COLOUR_BUTTONS)
HOST_BUTTONS = (Button.A, Button.B)


class Control(NamedTuple):
    """A button as the players know it, such as seat 2's claim or host A."""

    seat: int | None
    """None for the host."""
    button: Button
    target: int | None = None
    """The number of the thing that a claim is for, if it names one."""

    def __str__(self) -> str:
        if self.seat is None:
            return f"host {self.button.upper() if len(self.button) == 1 else self.button}"
        what = f"deck {self.target}" if self.target else self.button
        return f"seat {self.seat} {what}"


class Input(NamedTuple):
    """A button as it is wired: a device and one of its lines, such as "pad1:5" or "key:q"."""

    source: str
    line: Line

    @property
    def is_on_a_phone(self) -> bool:
        return self.source.startswith(PHONE)

    def __str__(self) -> str:
        return f"{self.source}:{self.line}"


Bindings = Mapping[Input, Control]

TOUCH = Input("key", "touch")
"""Where a claim comes from that was made by clicking or touching the window."""


PHONE = "phone"
"""A seat's phone is the source "phone1", "phone2" and so on. The host's is "phone0"."""


Argument = int | str | tuple[int, int | str] | None
"""Tells apart the commands that share an id. A pair names a place, such as a row and a seat."""


class Request(Struct, frozen=True, tag="request"):
    """Asks for a command by its id. A touch on the screen sends one."""

    id: str
    seat: int = 0
    """0 is the table as a whole."""
    argument: Argument = None
    typed: str | None = None
    """What a phone has typed, for a command that takes a number or a text."""
    is_same_spot: bool = False
    """Whether the finger came down where it last did, whatever was there then."""
    receipt: int = 0
    """For a phone's tap, the number under which its answer is owed."""


class Typed(Struct, frozen=True, tag="typed"):
    """Text from a keyboard, as its layout made it."""

    text: str
    key: str = ""
    """The key that made it. If its press was taken as a button's, the text is dropped."""
    after: int | None = None
    """How many of its poll's keys had moved before it. With None, all of them."""


class Submission(Struct, frozen=True):
    """A request or some text, with the time at which it was made."""

    what: Request | Typed
    stamp: Stamp
    host_ns: int
    seen_ns: int = 0
    """When the scene began that its maker was looking at, if that is known."""
    where: Input = TOUCH

    @property
    def is_remote(self) -> bool:
        """Whether it comes from a phone, and so has nothing to do with what covers the screen."""
        return self.where.is_on_a_phone


class Press(Struct, frozen=True):
    """A button went down: which one, on which input, and when."""

    control: Control
    where: Input
    stamp: Stamp
    host_ns: int
    """The one moment that stands for the stamp, against deadlines."""

    @property
    def is_remote(self) -> bool:
        return self.where.is_on_a_phone

    @property
    def is_a_touch(self) -> bool:
        """Whether it was a finger or a click on the shared screen."""
        return self.where == TOUCH


class Release(Struct, frozen=True):
    """A button came up."""

    control: Control
    host_ns: int
    is_lost: bool = False
    """The device went away or the button stuck, so nobody knows what the finger did."""


Step = tuple[Press, ...] | Release | Submission
"""One thing that the timeline hands on. Presses whose windows overlap come together."""


class Horizon(Struct, frozen=True):
    """The time up to which every device has reported, a few milliseconds behind the present.

    A game is only told about time up to here. So a press that arrives late is still judged by when
    it happened.
    """

    host_ns: int
    held_ns: Mapping[Press, int] = {}
    """How long each press is known to have lasted. A silent device's may be far behind."""

    def down_until(self, press: Press) -> int:
        """The host time until which this press's button is known to have stayed down."""
        return min(self.host_ns, self.held_ns.get(press, press.host_ns))

    def until(self, host_ns: int) -> "Horizon":
        """This horizon, moved back to `host_ns` if it is later than that."""
        return Horizon(min(host_ns, self.host_ns), self.held_ns)
