"""A scene is whatever has the buttons now: the menu, a lobby, a game. The stage is its table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType
from typing import Protocol, TypeVar

from companion.inputs.debounce import Health
from companion.inputs.presses import Control, Horizon, Input, Press, Release
from companion.match.events import Cue, Event
from companion.match.players import Players
from companion.match.seating import Seating
from companion.match.snapshot import View
from companion.records.lines import Action, Header
from companion.records.reading import LoadedRecord
from companion.settings.sections import Settings
from firmware_bridge.stamps import Window

Result = TypeVar("Result")


class Record(Protocol):
    def write(self, action: Action) -> None: ...

    def close(self) -> None: ...


class Desk(Protocol):
    """As much of a table as a recorder and a referee need. A simulated game has no more."""

    settings: Settings
    cut_off: frozenset[int]
    """The seats whose pad is lost."""

    def announce(self, what: Event | Cue) -> None: ...

    def new_seed(self) -> int: ...

    def unheard(self, span: Window, seats: Iterable[int]) -> frozenset[int]:
        """Those of these seats that could have pressed in that span without being heard."""

    def open_record(self, start: Header | LoadedRecord) -> Record:
        """A new one, or one that is to go on."""


class Stage(Desk, Protocol):
    seating: Seating
    now_ns: int
    records_folder: Path

    def show(self, event: Event | Cue) -> None:
        """On screen alone, as it is not happening now."""

    def go(self, scene: "Scene") -> None: ...

    def leave(self) -> None:
        """Go to the menu."""

    def quit(self, *, powers_off: bool = False) -> None: ...

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        """For whatever reads the disk, or thinks."""

    def health(self, where: Input) -> Health: ...

    def change_settings(self, changes: Mapping[tuple[str, ...], object]) -> None: ...


class Scene(ABC):
    """Only `press` and `view` are required: a scene without a clock needs no more."""

    hears_all = False
    """Whether inputs that are bound to nothing reach it too."""
    is_leisurely = False
    """Whether nothing in it is judged or timed, so that the window may take it easy."""
    is_silent = False
    is_endless = False
    """Whether a headless run goes on when a game is over."""
    notices: tuple[str, ...] = ()
    keys: Mapping[str, Control] = MappingProxyType({})
    """Keys that mean something else in this scene, unless the settings bind them."""

    @property
    def players(self) -> Players:
        return {}

    @abstractmethod
    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        """Take presses whose windows overlap. The horizon is at the last of them, or later."""

    @abstractmethod
    def view(self) -> View: ...

    def release(self, release: Release, horizon: Horizon) -> None:
        return

    def advance(self, horizon: Horizon) -> None:
        """Every press up to the horizon has been given."""
        return

    def lose(self, seats: frozenset[int]) -> None:
        """These seats' pad has just been lost."""
        return

    def next_deadline(self, after_ns: int) -> int | None:
        """One before `after_ns` is waiting for the horizon, which a device's report will move."""
        return None

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        return {}

    def close(self) -> None:
        return


class TimedScene(Scene):
    """It steps from deadline to deadline, so that they keep their order after a stall."""

    def __init__(self, now_ns: int) -> None:
        self._now_ns = now_ns

    @abstractmethod
    def _deadlines(self) -> Iterable[int | None]: ...

    @abstractmethod
    def _step(self, horizon: Horizon) -> None: ...

    def advance(self, horizon: Horizon) -> None:
        self._run_until(horizon)

    def next_deadline(self, after_ns: int) -> int | None:
        return min((due for due in self._deadlines() if due and due > after_ns), default=None)

    def _run_until(self, horizon: Horizon) -> None:
        while True:
            until = horizon.until(self.next_deadline(self._now_ns) or horizon.host_ns)
            self._now_ns = max(self._now_ns, until.host_ns)
            self._step(until)
            if until.host_ns == horizon.host_ns:
                return


Opening = Callable[[Stage], Scene]


@dataclass(frozen=True)
class MenuEntry:
    """A row of a menu."""

    art: str
    title: str
    about: str
    act: Callable[[Stage], None]


def goes_to(opening: Opening) -> Callable[[Stage], None]:
    return lambda stage: stage.go(opening(stage))
