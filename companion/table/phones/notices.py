"""What the table is told about its phones, and the offer of a code to one that has none."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.table.phones.door import ASKS
from companion.text.messages import Words, say
from companion.text.names import short_name
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.phones.phones import Phones
    from companion.table.table import RunningTable

_MOST_LATE_TAPS = 4
_KNOCK_LASTS_NS, _BETWEEN_KNOCKS_NS = seconds(20), seconds(60)
_KNOCK = say(
    "A phone has come with an old code. The three dots, or Invite phones, show the new one."
)
_NO_NETWORK = say("Dibs is on no network, so phones cannot reach it.")
_LATE = say(
    "{name}’s taps always come later than that phone’s pings. Its close races go to a toss."
)
_FAILED = say("The phones’ server keeps failing, so phones are off. Run with --debug to see why.")


class PhoneNotices:
    """Lists the notices. A knock is a phone that has come with an old code."""

    def __init__(self, table: "RunningTable", phones: "Phones") -> None:
        self._table, self._phones = table, phones
        self._knocked_ns: int | None = None

    def current(self) -> Iterator[Words]:
        table, phones = self._table, self._phones
        if phones.server.has_failed:
            yield _FAILED
            return
        if phones.is_on and phones.invitation.address is None:
            yield _NO_NETWORK
        for guest in phones.guests.seated.values():
            if guest.late_taps >= _MOST_LATE_TAPS:
                yield _LATE.filled(name=short_name(guest.name))
        if (asking := phones.door.asking) and asking.question:
            yield ASKS.filled(name=short_name(asking.question.name))
        has_knocked = self._knocked_ns and table.now_ns < self._knocked_ns + _KNOCK_LASTS_NS
        if has_knocked and not table.scene.is_gathering:
            yield _KNOCK

    def take_a_knock(self) -> None:
        """Offers the code. Anyone on the network can knock, so it covers no game, and is rare."""
        table, scene = self._table, self._table.scene
        if self._knocked_ns is None or table.now_ns > self._knocked_ns + _BETWEEN_KNOCKS_NS:
            self._knocked_ns = table.now_ns
            table.has_news = True
            if scene.is_leisurely and not (scene.takes_phones or scene.is_naming):
                table.show_codes(*self._phones.codes("join"))
