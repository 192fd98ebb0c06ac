"""What the table sends a window. With the time, it is all that a frame is drawn from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from companion.inputs.presses import Button, Control
from companion.match.events import Cue, Event
from companion.settings.sections import Screen
from firmware_bridge.reports import Line


@dataclass(frozen=True)
class View:
    """A scene's state, for drawing. It holds moments, not ages, so it seldom changes."""

    painter: ClassVar[str]
    """The module whose `paint(frame, view)` draws it. Only a window imports that."""


@dataclass(frozen=True)
class PromptView(View):
    painter = "companion.screen.pages.prompt"

    words: str
    about: str
    hints: tuple[tuple[Button, str], ...] = ()


class Happening(NamedTuple):
    number: int
    host_ns: int
    what: Event | Cue


@dataclass(frozen=True, slots=True)
class Snapshot:
    view: View
    since_ns: int
    """When this scene began."""
    happenings: tuple[Happening, ...]
    """The last few seconds' worth, for motion and sound."""
    notices: tuple[str, ...]
    keys: Mapping[Control, str]
    """The keys to show beside the buttons, if any."""
    precision: str
    """How finely the table is judged, and on what."""
    lacking: frozenset[Button]
    """The buttons that nobody at the table has."""
    may_lack: bool
    """A device has shown no button but claims so far."""
    screen: Screen
    volume: int
    is_leisurely: bool


@dataclass(frozen=True, slots=True)
class Gamepad:
    number: int
    """SDL's, which is new each time that it is plugged in."""
    guid: str
    """The same for all devices of one model."""
    name: str
    buttons: int


@dataclass(frozen=True, slots=True)
class KeyPoll:
    """From the window: what moved between two looks at its event queue."""

    previous_ns: int
    host_ns: int
    keys: tuple[tuple[str, bool], ...] = ()
    plugged: tuple[Gamepad, ...] = ()
    unplugged: tuple[int, ...] = ()
    moves: tuple[tuple[int, Line, bool], ...] = ()
    """A gamepad's number, its line, and whether that is down."""
    is_mute: bool = False
    """The window has found nothing to play its sounds on."""


@dataclass(frozen=True, slots=True)
class Closed:
    """From the window: the user closed it, or it could not open, and why."""

    failure: str | None = None
