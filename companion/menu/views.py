"""What the menu's screens show."""

from msgspec import Struct

from companion.inputs.debounce import Health
from companion.inputs.presses import Button, Control, Input
from companion.match.views import MatchView
from companion.records.history import HistoryEntry
from companion.records.lines import SummaryLine
from companion.scenes.gestures import Holding
from companion.scenes.view import View
from companion.text.messages import Words


class Row(Struct, frozen=True):
    """A row of a list. One with choices is a setting."""

    art: str
    title: Words
    about: Words
    choices: tuple[Words, ...] = ()
    chosen: int = 0


class MenuView(View, frozen=True, tag="menu/list"):
    """A list to choose from."""

    painter = "companion.menu.draw.front"

    rows: tuple[Row, ...]
    cursor: int


class SettingsView(MenuView, frozen=True, tag="menu/settings"):
    """The settings, a row each."""

    painter = "companion.menu.draw.settings"


class HistoryView(MenuView, frozen=True, tag="menu/history"):
    """Past games. Its rows are only those in sight."""

    painter = "companion.menu.draw.history"

    first: int
    """The place of its first row in the whole list."""
    past: HistoryEntry | None
    so_far: SummaryLine | None
    """How that game stands, if it is unfinished."""
    careers: tuple[tuple[str, int, int, int | None], ...]
    """Name, wins, games and best reaction."""


class TestedButton(Struct, frozen=True):
    """A button under test, the input that it is on, and how that behaves."""

    control: Control
    where: Input
    health: Health


class ButtonTestView(View, frozen=True, tag="menu/button-test"):
    """Every button, with its bounce and noise."""

    painter = "companion.menu.draw.button_test"

    buttons: tuple[TestedButton, ...]
    lamp: Button
    """The column whose lamps are lit."""
    last: Words
    hold: Holding | None


class LearningView(View, frozen=True, tag="menu/learning"):
    """The button that is asked for, and those learned so far."""

    painter = "companion.menu.draw.learning"

    asked: Control | None
    """None when it is time to save."""
    learned: tuple[tuple[Control, Input], ...]


class ReplayView(View, frozen=True, tag="menu/replay"):
    """A match as it looked at one moment of its record."""

    painter = "companion.menu.draw.replay"

    match: MatchView
    length_ms: int
    calls_ms: tuple[int, ...]
    """The game time of each close call."""
