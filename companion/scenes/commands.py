"""Commands: what can be done now. Buttons, hints, seat menus and touch all come from these."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.inputs.presses import PHONE, Argument, Button, Press
from companion.text.messages import Words
from firmware_bridge.stamps import Stamp

HOLD_MS = 600
_IS_PRIVATE = attrgetter("is_private")


class Gesture(Struct, frozen=True):
    """What to do with the buttons, to give a command."""

    kind: Literal["press", "tap", "hold"]
    buttons: tuple[Button, ...]
    together: int = 1
    """How many of these buttons it takes at once."""
    hold_ms: int = HOLD_MS
    is_urgent: bool = False
    """It works even in the middle of another gesture."""

    def is_held_by(self, down: set[Button]) -> bool:
        """Whether it is a hold, and these are its buttons."""
        if self.kind != "hold" or len(down.intersection(self.buttons)) < self.together:
            return False
        return self.is_urgent or len(down) == self.together

    def is_possible_with(self, has: Callable[[Button], bool]) -> bool:
        return sum(map(has, self.buttons)) >= self.together


def pressing(*buttons: Button, is_urgent: bool = False) -> Gesture:
    """Any one of these buttons. It acts as the button goes down."""
    return Gesture("press", buttons, is_urgent=is_urgent)


def tapping(*buttons: Button) -> Gesture:
    """Any one of these buttons. It acts on letting go, so the button can have a hold as well."""
    return Gesture("tap", buttons)


def holding(
    *buttons: Button, together: int = 1, hold_ms: int = HOLD_MS, is_urgent: bool = False
) -> Gesture:
    """One of these buttons, or several `together`, held down."""
    return Gesture("hold", buttons, together, hold_ms, is_urgent)


class Command(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One thing that a seat, or the table, can do now.

    For example, `Command("bank", say("Bank my points"), pressing(Button.YELLOW))` is carried out
    by a method called `on_bank`.
    """

    id: str
    label: Words
    gesture: Gesture | None = None
    argument: Argument = None
    """Tells apart commands that share an id, and so a method."""
    hint: Words | None = None
    """Its words at the foot of the screen, if not the label. With "", it has no hint."""
    in_menu: bool = True
    """Whether a seat that lacks its buttons gets it in that seat's menu."""
    choices: tuple[Argument, ...] = ()
    """Further arguments, of which a touch may give one."""
    numbers: tuple[int, int] | None = None
    """With the least and the most, it takes a number. Only a phone can give it, by typing one."""
    takes_text: bool = False
    """The same, for any text."""
    is_private: bool = False
    """Whether only its own seat's phone may show it. The shared screen has its `hint` alone."""
    is_aside: bool = False
    """Whether its hint is the first to leave a full footer."""

    def __post_init__(self) -> None:
        if not isinstance(self.gesture, Gesture | None):
            raise TypeError(f'the command "{self.id}" needs a gesture like pressing(Button.RED)')

    def uses(self, button: Button) -> bool:
        return self.gesture is not None and button in self.gesture.buttons

    def answers(self, id_: str, argument: Argument, *, is_typed: bool = False) -> bool:
        is_for_typing = self.takes_text or self.numbers is not None
        has_argument = argument == self.argument or argument in self.choices
        return id_ == self.id and has_argument and is_typed == is_for_typing


def in_public(commands: Sequence[Command]) -> Sequence[Command]:
    """What the shared screen may know. A private command is there only for its buttons."""
    if not any(map(_IS_PRIVATE, commands)):
        return commands
    kept = (each for each in commands if each.gesture or not each.is_private)
    return [replace(each, label="") if each.is_private else each for each in kept]


@dataclass(frozen=True, slots=True)
class Order:
    """A command that has been given: by whom, and when."""

    id: str
    argument: Any
    seat: int
    """0 for the host's buttons, the arrow keys, and a touch that is for no seat."""
    stamp: Stamp
    """Of the press that gave it, or else of the moment."""
    host_ns: int
    """When it takes effect. For a hold, that is its end."""
    since_ns: int
    """When its gesture began, or when its menu opened."""
    press: Press | None = None
    is_from_menu: bool = False
    number: int = 0
    """What was typed, for a command that takes a number."""
    text: str = ""
    touched_on: str = ""
    """For a touch, the window or the phone that it was on."""
    is_same_spot: bool = False

    @property
    def is_remote(self) -> bool:
        """Whether it was a tap on a phone, which may have been slow to come."""
        return self.touched_on.startswith(PHONE)

    @property
    def is_by_enter(self) -> bool:
        """That key is host A, but where numbers are typed it goes on to the next."""
        return self.press is not None and self.press.where.line in ("return", "keypad enter")

    @property
    def earliest_ns(self) -> int:
        """The earliest that it can have taken effect. Against a deadline, doubt favours it."""
        return min(self.host_ns, self.stamp.host.earliest + self.host_ns - self.since_ns)

    @classmethod
    def by_press(cls, command: Command, press: Press, host_ns: int) -> "Order":
        seat = press.control.seat or 0
        return cls(command.id, command.argument, seat, press.stamp, host_ns, press.host_ns, press)


def handler_of(order: Order, *owners: object) -> Callable[[Order], None] | None:
    """The method `on_ID` of the first of these that has one."""
    return next(filter(None, (getattr(each, f"on_{order.id}", None) for each in owners)), None)


def moment(host_ns: int) -> Stamp:
    """A stamp for something that happened at a known time, such as a deadline."""
    return Stamp.on_host(host_ns, host_ns)
