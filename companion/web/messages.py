"""What a phone sends to the server, and what the server and the table send each other.

These are Dibs's own, and may change with any release. Programs use the `/events` feed.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct, ValidationError, json

from companion.inputs.presses import Argument
from companion.panels.players import StandingsPanel
from companion.people.tournament.lines import MOST_ENTRANTS
from companion.scenes.codes import Role
from companion.scenes.spelling import MOST_LETTERS
from companion.text.messages import Words
from companion.web.page import Page, failed_page
from firmware_bridge.stamps import Window

Audience = Role | int
"""Whom a page is for: those with a role's key, or the phone at a seat or on the bench."""
BENCH = range(9, 41)
"""The places for phones that have no seat just now."""
ENTRANTS = range(100, 100 + MOST_ENTRANTS)
"""The places of a tournament's entrants' phones."""

_Seat = Annotated[int, Meta(ge=0, lt=BENCH.stop)]
_Count = Annotated[int, Meta(ge=0, lt=1 << 53)]
MOST_SHORT_LETTERS = 100
_Short = Annotated[str, Meta(max_length=MOST_SHORT_LETTERS)]


# From a phone. `at` is the time on its own clock.


class Pong(Struct, frozen=True, tag="pong"):
    """Answers a ping. It also says that the phone has sent every touch up to now."""

    number: int
    at: float


class Touch(Struct, frozen=True, tag="touch"):
    """The command that was on a button, which may be a claim."""

    id: _Short
    at: float
    scene: _Short
    argument: Argument = None
    typed: _Short | None = None
    """For a command that takes a text, or a number, which may be a sum."""
    is_same_spot: bool = False
    number: _Count = 0
    """Its own, which the answer names."""
    page: _Count = 0
    """The number of the page that it was made on."""
    seat: Annotated[int, Meta(ge=0, lt=BENCH.start)] = 0
    """The player for whom the host gives it, if any."""

    def __post_init__(self) -> None:
        # msgspec fails on a union that has both a pair and a limit, so the limit is kept here.
        if len(str(self.argument)) > MOST_SHORT_LETTERS:
            raise ValueError("its argument is too long")


class Away(Struct, frozen=True, tag="away"):
    """Its page is hidden, so nothing can be touched on it."""


class Sit(Struct, frozen=True, tag="sit"):
    """Takes a seat, or with 0 none yet. From one who has a seat, it changes the name."""

    seat: _Seat
    name: Annotated[str, Meta(max_length=4 * MOST_LETTERS)]
    is_team: bool = False


class Ask(Struct, frozen=True, tag="ask"):
    """Something that is no command of a game."""

    what: Literal["leave", "switch_claims", "remove", "move", "renew", "zip", "xlsx", "csv"]
    seat: _Seat = 1
    to: _Seat = 1
    name: _Short = ""
    """That of the phone that the host's page showed at this seat."""


TypingState = Literal["typing", "resting", "done"]


class Typing(Struct, frozen=True, tag="typing"):
    """A player is typing a number, has stopped with its field still open, or is done with it."""

    state: TypingState


class Look(Struct, frozen=True, tag="look"):
    """Asks for the window's picture, or says that a frame of it has been drawn."""


class Use(Struct, frozen=True, tag="use"):
    """Begins afresh with this key, on the same socket."""

    key: _Short


FromPhone = Pong | Touch | Away | Sit | Ask | Typing | Look | Use


# From the server to the table. `key` says who it was.


class Connected(Struct, frozen=True, tag="connected"):
    """The keys with which pages are open now."""

    keys: frozenset[str]


class Reported(Struct, frozen=True, tag="reported"):
    """No touch of that phone is still to come from before this window."""

    key: str
    window: Window


class Touched(Struct, frozen=True, tag="touched"):
    """A touch, and the window of host time in which its phone stamped it."""

    key: str
    touch: Touch
    window: Window
    racing: Window | None = None
    """A window that also holds if the phone has dated it back."""
    connection: int = 0
    is_later_than_its_pings: bool = False


class Upload(Struct, frozen=True, tag="upload"):
    """A file from the host. It lies in a folder of its own, which the table then removes."""

    path: str


class Asked(Struct, frozen=True, tag="asked"):
    """Any other message, with the number of the connection to answer on."""

    key: str
    connection: int
    what: Away | Sit | Ask | Typing | Upload | Touch


class Watched(Struct, frozen=True, tag="watched"):
    """Whether any page wants the window's picture."""

    is_watched: bool


class Knocked(Struct, frozen=True, tag="knocked"):
    """A player's page has come with a key that does not work."""


FromServer = Connected | Reported | Touched | Asked | Watched | Knocked


# From the table to the server.


class Welcome(Struct, frozen=True, tag="welcome"):
    """The first message to a server."""

    names: tuple[str, ...]
    """Names of this machine that it could not know by itself."""
    art_folders: dict[str, str]
    """By the name of each game."""
    pictures_folder: str = ""


class Access(Struct, frozen=True, tag="access"):
    """Every key that works. Connections with any other are closed."""

    audiences: dict[str, Audience]


class Show(Struct, frozen=True, tag="show"):
    """An audience's new page."""

    audience: Audience
    page: Page


class Tell(Struct, frozen=True, tag="tell"):
    """An event, for the feed."""

    event: Raw


class Reply(Struct, frozen=True, tag="reply", omit_defaults=True, kw_only=True):
    """For one connection, or else for a whole audience."""

    connection: int | None = None
    audience: Audience | None = None
    answers: int = 0
    """The number of a touch. With no remark, it has been carried out."""
    remark: Words = ""
    key: str = ""
    """One for that page to use from now on."""
    download: str = ""
    """The path of a file for the host. A page gets the address to fetch it from instead."""


class Mirror(Struct, frozen=True, tag="mirror"):
    """A snapshot for the watch page's painters."""

    snapshot: Raw


class TypedCode(Struct, frozen=True, tag="code"):
    """Whoever types these digits is sent to this path, which has a key."""

    digits: str
    path: str


class Sheets(Struct, frozen=True, tag="sheets"):
    """What the host can print: a slip for each table of a tournament, and its standings."""

    tables: tuple[StandingsPanel, ...]
    standings: StandingsPanel
    key: str


FromTable = Sheets | Welcome | Access | TypedCode | Show | Tell | Reply | Mirror
_FROM_TABLE = json.Decoder(FromTable)


class _UnreadShow(Struct, tag="show"):
    audience: Audience


def read_from_table(line: bytes) -> FromTable:
    """Decodes a message. A game's own panels may hold anything, and then only that page fails."""
    try:
        message: FromTable = _FROM_TABLE.decode(line)
    except ValidationError as error:
        message = Show(json.decode(line, type=_UnreadShow).audience, failed_page(error))
    return message
