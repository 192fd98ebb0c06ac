"""Who has which key, and which phone has which seat. Both are kept in `keys.json`."""

import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, get_args

import msgspec
from msgspec import Struct

from companion.errors import DibsError
from companion.inputs.presses import PHONE
from companion.records.disk import replace_file
from companion.records.lines import Person
from companion.scenes.codes import Role
from companion.scenes.scene import ALL_SEATS
from companion.text.files import read_capped
from companion.web.messages import BENCH, ENTRANTS, Audience, Sit, TypingState

_KEY_BYTES = 16
_MOST_BYTES = 1 << 20


class Question(NamedTuple):
    """A phone has said who it is, and the table has yet to answer."""

    number: int
    name: str
    sit: Sit


class Guest(Struct, eq=False):
    """A player's phone, or at seat 0 the host's. One that has no seat has a place on the bench."""

    key: str
    seat: int
    name: str = ""
    """The one that it plays under just now."""
    person: Person | None = None
    """Whom it belongs to."""
    team: str = ""
    """Its name in a game for teams."""
    home: int = 0
    """The seat that it goes back to when that is free."""
    stands_in_for: str = ""
    """The name of the player at its home, if that player is no person."""
    claims_here: bool | None = None
    """Its own choice, for the seat that it has."""
    is_removed: bool = False

    question: Question | None = None
    owner: Person | None = None
    """Whose it was, before the host lent it to a seat with no name for one game."""
    is_for_the_next_evening: bool = False
    """It came when the last evening was over, and before the next had begun."""
    is_awaited: bool = False
    """It has not connected since Dibs was started."""
    is_heard: bool = False
    """Whether it has reported since it last connected."""
    typing: TypingState = "done"
    is_away: bool = False
    """It has said that its page is hidden, so no claim of its can be missing."""
    late_taps: int = 0
    """How many of its taps in a row have come later than its pings do."""

    @property
    def audience(self) -> Audience:
        return self.seat or "host"

    @property
    def source(self) -> str:
        """Its name on the timeline."""
        return f"{PHONE}{self.seat}"


class _Kept(Struct, frozen=True, kw_only=True):
    dibs: int = 1
    evening: int
    were_invited: bool
    address: str = ""
    keys: dict[Role, str]
    tournament: str = ""
    entrants: dict[str, int] = {}
    guests: tuple[tuple[str, int, str, Person | None, str, int, str, bool | None, bool], ...]


class Guests:
    """The keys of the three roles, and each phone by its seat or its place on the bench."""

    def __init__(self) -> None:
        self.keys: dict[Role, str] = {}
        self.placed: dict[int, Guest] = {}
        self.tournament, self.entrants = "", dict[str, int]()
        """The entrant that each key stands for, in the tournament of that id."""
        self.host = Guest("", 0)
        self.connected = frozenset[str]()
        self.evening = 0
        """The turn of the evening on which the players' keys were made."""
        self.were_invited = False
        """By the menu, which a restart remembers."""
        self.address = ""
        """The one of this machine's that the host has chosen for the codes, if any."""
        self.renew(*get_args(Role))

    @property
    def seated(self) -> dict[int, Guest]:
        return {seat: guest for seat, guest in self.placed.items() if seat in ALL_SEATS}

    def renew(self, *roles: Role) -> None:
        self.keys |= {role: secrets.token_urlsafe(_KEY_BYTES) for role in roles}
        self.host.key = self.keys["host"]

    def seat(self, seat: int, name: str) -> Guest:
        guest = self.placed[seat] = Guest(secrets.token_urlsafe(_KEY_BYTES), seat, name)
        return guest

    def key_for(self, entrant: int) -> str:
        key = secrets.token_urlsafe(_KEY_BYTES)
        self.entrants[key] = entrant
        return key

    def with_key(self, key: str) -> Guest | None:
        return next((guest for guest in self.placed.values() if guest.key == key), None)

    def audiences(self) -> dict[str, Audience]:
        roles: dict[str, Audience] = {key: role for role, key in self.keys.items()}
        roles |= {key: ENTRANTS[entrant] for key, entrant in self.entrants.items()}
        return roles | {guest.key: seat for seat, guest in self.placed.items()}

    def encoded(self) -> bytes:
        guests = tuple(
            (
                g.key,
                g.seat,
                g.name,
                g.person,
                g.team,
                g.home,
                g.stands_in_for,
                g.claims_here,
                g.is_removed,
            )
            for g in self.placed.values()
        )
        kept = _Kept(
            evening=self.evening,
            were_invited=self.were_invited,
            address=self.address,
            keys=self.keys,
            tournament=self.tournament,
            entrants=self.entrants,
            guests=guests,
        )
        return msgspec.json.encode(kept)

    def load(self, records_folder: Path) -> None:
        """Reads `keys.json`. If that is missing or damaged, the keys stay new."""
        with suppress(DibsError, msgspec.MsgspecError):
            data = read_capped(_path(records_folder), _MOST_BYTES, "the most for this file.")
            kept = msgspec.json.decode(data, type=_Kept)
            self.keys |= {role: key for role, key in kept.keys.items() if len(key) >= _KEY_BYTES}
            self.host.key, self.evening = self.keys["host"], kept.evening
            self.were_invited, self.address = kept.were_invited, kept.address
            self.tournament = kept.tournament
            self.entrants = {
                key: entrant
                for key, entrant in kept.entrants.items()
                if len(key) >= _KEY_BYTES and 0 <= entrant < len(ENTRANTS)
            }
            guests = (Guest(*each, is_awaited=True) for each in kept.guests)
            self.placed = {
                each.seat: each
                for each in guests
                if 0 < each.seat < BENCH.stop and len(each.key) >= _KEY_BYTES
            }


def save_keys(records_folder: Path, encoded: bytes) -> None:
    """Writes `keys.json`. If that fails, the keys still work until Dibs stops."""
    with suppress(OSError):
        replace_file(_path(records_folder), encoded, is_secret=True)


def _path(records_folder: Path) -> Path:
    return records_folder.parent / "keys.json"
