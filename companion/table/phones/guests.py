"""Who has which key, and which phone has which seat."""

import secrets
from dataclasses import dataclass
from typing import get_args

from companion.scenes.codes import Role
from companion.web.messages import Audience

_KEY_BYTES = 16


@dataclass
class Guest:
    """A phone with a seat, or at seat 0 the host's."""

    key: str
    seat: int
    name: str
    is_heard: bool = False
    """Whether it has reported since it last connected."""
    is_away: bool = False
    """It has said that its page is hidden, so no claim of its can be missing."""


class Guests:
    """Keys live only in memory, so none is ever on the disk."""

    def __init__(self) -> None:
        self.keys: dict[Role, str] = {}
        self.seated: dict[int, Guest] = {}
        self.host = Guest("", 0, "")
        self.connected = frozenset[str]()
        self.renew()

    def renew(self) -> None:
        self.keys = {role: secrets.token_urlsafe(_KEY_BYTES) for role in get_args(Role)}
        self.host.key = self.keys["host"]

    def seat(self, seat: int, name: str) -> Guest:
        guest = self.seated[seat] = Guest(secrets.token_urlsafe(_KEY_BYTES), seat, name)
        return guest

    def with_key(self, key: str) -> Guest | None:
        return next((guest for guest in self.seated.values() if guest.key == key), None)

    def audiences(self) -> dict[str, Audience]:
        roles: dict[str, Audience] = {key: role for role, key in self.keys.items()}
        return roles | {guest.key: seat for seat, guest in self.seated.items()}

    def names(self) -> dict[int, str]:
        return {seat: guest.name for seat, guest in self.seated.items()}
