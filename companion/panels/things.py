"""The panels that show what lies on the table: words, tiles, sand timers and clocks."""

from msgspec import Struct

from companion.inputs.presses import Button, Request
from companion.panels.headline import Headline, Timer
from companion.text.messages import Words, say


class TextPanel(Struct, frozen=True, tag="text", omit_defaults=True):
    """A large line of words, such as whose turn it is or the card to match, and a small one."""

    words: Words
    about: Words = ""
    seat: int | None = None
    """With a seat, it is in that seat's colour, beside its animal."""
    is_marked: bool = False
    """For what is meant to stand out, such as an answer."""

    @property
    def as_headline(self) -> Headline:
        return Headline(self.words, self.about, self.seat, mood="go" if self.is_marked else "plain")


class Tile(Struct, frozen=True, omit_defaults=True):
    """One thing among several, such as a card."""

    words: Words
    about: Words = ""
    request: Request | None = None
    """What a touch asks for. For "claim", its argument is the target.

    On a phone, tiles that claim take the large button's place.
    """
    colour: str = ""
    art: str = ""
    """As in a menu: "GAME/DRAWING", or the name of a shared drawing."""
    sand: float = 0
    """With a size from 0 to 1, its picture is an hourglass, with sand of its colour."""
    cubes: tuple[str, ...] = ()
    price: tuple[str, ...] = ()
    """Both are the colours of single cubes."""
    label: Words = ""
    """What a screen reader says, if the words alone would not do."""
    badge: str = ""
    """A few letters in its corner on a phone, such as a number or a star."""
    is_lit: bool = False
    is_dim: bool = False
    is_face_down: bool = False
    button: Button | None = None
    """The button that does what a touch does. The window shows its key, if it has one."""
    flipped_ns: int | None = None
    """From this host time its sand runs, and the window counts seconds in place of its words."""


class TilesPanel(Struct, frozen=True, tag="tiles", omit_defaults=True):
    """Tiles in a grid, such as a hand of cards."""

    tiles: tuple[Tile, ...]
    title: Words = ""
    columns: int = 3
    """On a phone. The window takes as many as suit it."""
    is_small: bool = False
    """On a phone, such panels stand side by side, as rivals' cards do."""


class TimersPanel(Struct, frozen=True, tag="timers"):
    """A row of hourglasses."""

    timers: tuple[Timer, ...]


class Clock(Struct, frozen=True, omit_defaults=True):
    """A clock in digits. From the game time `since_ms`, it moves on from `shown_ms`."""

    name: Words
    shown_ms: int
    seat: int | None = None
    since_ms: int = 0
    is_running: bool = False
    counts_down: bool = True

    def text(self, game_ms: int) -> str:
        """Its digits, with tenths in the last ten seconds down. A page has `clockText` for this."""
        run_ms = max(0, game_ms - self.since_ms) if self.is_running else 0
        if not self.counts_down:
            return clock_text(self.shown_ms + run_ms)
        if 0 <= (left_ms := self.shown_ms - run_ms) < 10_000:
            return str(say("0:{seconds:04.1f}", seconds=left_ms // 100 / 10))
        return countdown_text(left_ms)


class ClocksPanel(Struct, frozen=True, tag="clocks"):
    """A row of clocks."""

    clocks: tuple[Clock, ...]


class LogoPanel(Struct, frozen=True, tag="logo"):
    """The name of Dibs, with its hourglass and its animals."""


def clock_text(time_ms: int) -> str:
    """A time in digits, such as "4:05", "1:02:03" or "−0:07"."""
    minutes, seconds = divmod(abs(time_ms) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"−{text}" if time_ms < 0 else text


def countdown_text(left_ms: int) -> str:
    """The time left in digits, rounded up, so that it shows 0:00 only when the time is out."""
    return clock_text(-(-left_ms // 1000) * 1000)
