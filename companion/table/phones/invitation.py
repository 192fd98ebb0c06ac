"""The addresses that phones open, and their QR codes."""

import re
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from urllib.parse import urlsplit

from msgspec.structs import replace

from companion.scenes.codes import Code, Role
from companion.settings.sections import PhoneSettings
from companion.table.phones.guests import Guests
from companion.table.phones.server_link import Address
from companion.text.messages import Words, say
from companion.web.limits import CODE_DIGITS
from companion.web.messages import TypedCode
from firmware_bridge.stamps import seconds

PATHS: dict[Role, str] = {"join": "/", "host": "/host", "watch": "/watch", "enter": "/enter"}
_ANY = "", "0.0.0.0", "::"
_ADDRESS_LASTS_NS = seconds(5)


class Invitation:
    """Makes the addresses, from one of this machine's own and the keys."""

    def __init__(
        self,
        guests: Guests,
        settings: Callable[[], PhoneSettings],
        clock: Callable[[], int],
        in_background: Callable[[Callable[[], list[str]]], Future[list[str]]],
    ) -> None:
        self.listening = Address("", 0)
        self._guests, self._settings, self._clock = guests, settings, clock
        self._in_background = in_background
        self._looking: Future[list[str]] | None = None
        self._found: list[str] = []
        self._found_for: Address | None = None
        self._looks_again_ns = 0

    @property
    def addresses(self) -> list[str]:
        """This machine's, which are looked up now and then, as a network may come late."""
        from companion.web.addresses import own_addresses  # Most runs invite no phone.

        listens_on = "" if self.listening.host in _ANY else self.listening.host
        if name := self._settings().address or listens_on:
            return [f"[{name}]" if ":" in name else name]
        now_ns = self._clock()
        if self._found_for != self.listening:
            self._found, self._found_for = own_addresses(), self.listening
            self._looks_again_ns = now_ns + _ADDRESS_LASTS_NS
        elif now_ns >= self._looks_again_ns and not self._looking:
            self._looking = self._in_background(own_addresses)  # It could hold up a lamp.
            self._looks_again_ns = now_ns + _ADDRESS_LASTS_NS
        if self._looking and self._looking.done():
            self._found, self._looking = self._looking.result(), None
        return self._found

    @property
    def address(self) -> str | None:
        """The host's choice, or else the likeliest. None if this machine is on no network."""
        chosen, addresses = self._guests.address, self.addresses
        return chosen if chosen in addresses else next(iter(addresses), None)

    def path(self, role: Role) -> str:
        return f"{PATHS[role]}#{self._guests.keys[role]}"

    def url(self, role: Role) -> str:
        return f"http://{self.address or '127.0.0.1'}:{self.listening.port}{self.path(role)}"

    def urls(self) -> tuple[str, str, str]:
        """Those that programs are told of."""
        return self.url("join"), self.url("host"), self.url("watch")

    def codes(self, role: Role) -> tuple[Code, ...]:
        return _codes_for(role, self.url(role), self._settings())

    def with_a_typed_code(self, role: Role) -> tuple[tuple[Code, ...], TypedCode]:
        digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        *first, page = self.codes(role)
        words = say("No camera? Open {address} and type {code}")
        typed = words.filled(
            address=urlsplit(page.text).netloc, code=f"{digits[:3]}\xa0{digits[3:]}"
        )
        return (*first, replace(page, typed=typed)), TypedCode(digits, self.path(role))


def _codes_for(role: Role, url: str, settings: PhoneSettings) -> tuple[Code, ...]:
    words: dict[Role, tuple[Words, Words]] = {
        "join": (say("Scan to join"), say("Your phone must be on the same Wi-Fi as Dibs")),
        "host": (say("For the host alone"), say("Whoever scans this runs the table")),
        "watch": (say("The watch page"), say("For a projector or a stream")),
        "enter": (
            say("Scan for the tournament"),
            say("Sign up, and find your table and your place"),
        ),
    }
    page = Code(url, *words[role])
    if not settings.wifi_name:
        return (page,)
    name, password = (
        re.sub(r'([\\;,:"])', r"\\\1", text)
        for text in (settings.wifi_name, settings.wifi_password)
    )
    wifi = f"WIFI:T:WPA;S:{name};P:{password};;" if password else f"WIFI:T:nopass;S:{name};;"
    return Code(wifi, say("First, the Wi-Fi"), settings.wifi_name), page
