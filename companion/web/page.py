"""A page: all that one phone shows, as data."""

from msgspec import Struct

from companion.inputs.presses import Request
from companion.panels.headline import Headline
from companion.panels.inputs import Entry
from companion.panels.views import Panel
from companion.scenes.codes import Code
from companion.text.messages import Words, say
from companion.text.names import printable


class PageButton(Struct, frozen=True, omit_defaults=True):
    """A command."""

    label: Words
    request: Request
    colour: str | None = None
    is_main: bool = False
    """Whether it is what host A or B would do."""
    asks_first: bool = False
    """For leaving a game at once."""


class ClaimButton(Struct, frozen=True):
    """The large button, and what it does now. With no label it does nothing."""

    label: Words
    request: Request
    is_lit: bool


class SeatInfo(Struct, frozen=True, omit_defaults=True):
    """A seat to choose, or for the host also a place on the bench."""

    seat: int
    name: str
    """Its player's, or its animal's."""
    has_player: bool = False
    """Whether someone with a name plays there, whom a phone would join as."""
    has_phone: bool = False
    is_taken: bool = False
    """Whether a phone that chose it would need the table's yes."""
    is_removed: bool = False
    is_connected: bool = False
    has_buttons: bool = False
    is_closed: bool = False
    """A bot plays there, or the game has no such seat."""


class PlayerTools(Struct, frozen=True):
    """What the host's page can do for one seat."""

    seat: int
    name: str
    entries: tuple[Entry, ...]
    buttons: tuple[PageButton, ...]


class PageCode(Struct, frozen=True):
    """A QR code that the window shows."""

    code: Code
    rows: tuple[str, ...]
    """With "1" for each dark square."""


class Door(Struct, frozen=True, omit_defaults=True):
    """For a phone that has no seat."""

    note: Words = ""
    """Why it has none."""
    has_a_key: bool = False
    is_removed: bool = False


class Page(Struct, frozen=True, tag="page", omit_defaults=True, kw_only=True):
    """Its words are put into each phone's language by the server."""

    headline: Headline
    number: int = 0
    """A tap names it, so that it is held to what this page showed."""
    title: Words = "Dibs"
    scene: str = ""
    """A phone sends this back, so that a tap is never taken for one on a later screen."""
    game_ms: int = 0
    runs_from_ms: float | None = None
    """The host time at which the game time was `game_ms`. None while it stands still."""
    panels: tuple[Panel, ...] = ()
    is_playing: bool = False
    """Whether a game is on. The page then fits its screen, and keeps that awake."""
    shows_picture: bool = False
    """Whether it may ask for the window's own picture."""
    language: str = ""
    """The table's, for a watch page whose address names none."""
    buttons: tuple[PageButton, ...] = ()
    claim: ClaimButton | None = None
    claims_here: bool = False
    seat: int | None = None
    name: str = ""
    seats: tuple[SeatInfo, ...] = ()
    door: Door | None = None
    has_teams: bool = False
    players: tuple[PlayerTools, ...] = ()
    names: tuple[str, ...] = ()
    """Those to offer where a name is typed."""
    notices: tuple[Words, ...] = ()
    codes: tuple[PageCode, ...] = ()
    watch_path: str = ""
    print_path: str = ""
    asks_a_name: bool = False
    """For one who is to sign up for a tournament."""


def failed_page(error: Exception) -> Page:
    """Stands in for a page that could not be made, sent or read."""
    return Page(headline=Headline(say("This page has failed"), printable(repr(error)[:160])))
