"""Phones and their server on a fake clock, with links that are late and clocks that drift."""

import heapq
import itertools
from collections.abc import Callable

import msgspec

from companion.inputs.presses import Argument, Request
from companion.table.phones.pages import page_for
from companion.table.table import RunningTable
from companion.web import messages as web
from companion.web.page import Page
from companion.web.phone_clock import PhoneClock
from firmware_bridge.stamps import Clock, ms

_PING_NS = ms(100)


class FakeServer:
    """Stands in for the link to the server's process. It uses the server's own `PhoneClock`."""

    port = 8642

    def __init__(self, table: RunningTable, clock: Clock) -> None:
        self.table, self.clock = table, clock
        self.sent: list[web.FromTable] = []
        self.inbox: list[web.FromServer] = []
        self.connected: set[str] = set()
        self._due: list[tuple[int, int, Callable[[int], object]]] = []
        self._numbers = itertools.count()
        table.phones.open_link = lambda address: self
        table.phones.start()

    def at(self, host_ns: int, happen: Callable[[int], object]) -> None:
        heapq.heappush(self._due, (host_ns, next(self._numbers), happen))

    def ask(self, key: str, what: web.Away | web.Sit | web.Ask | web.Typing | web.Upload) -> None:
        self.inbox.append(web.Asked(key, 1, what))
        self.table.phones.poll()

    def join(self, seat: int, name: str) -> str:
        """Returns the key of a new phone. If the table is asked about it, it says yes."""
        phones = self.table.phones
        self.ask(phones.guests.keys["join"], web.Sit(seat, name))
        reply = next(each for each in reversed(self.sent) if isinstance(each, web.Reply))
        assert reply.key, str(reply.remark)
        self.connect(reply.key)
        if phones.questions:
            phones.answer(phones.questions[0].argument)
        return reply.key

    def connect(self, key: str, *, is_connected: bool = True) -> None:
        if is_connected:
            self.connected.add(key)
        else:
            self.connected.discard(key)
        self.inbox.append(web.Connected(frozenset(self.connected)))
        self.table.phones.poll()

    def page(self, audience: web.Audience) -> Page:
        """The page that is sent to an audience, which is connected for this if need be."""
        if isinstance(audience, str):
            self.connect(self.table.phones.guests.keys[audience])
        self.table.changed_this_step = True
        self.table.phones.update(self.table)
        shown = (each for each in reversed(self.sent) if isinstance(each, web.Show))
        return next(each.page for each in shown if each.audience == audience)

    def launch(self) -> None:
        return

    def send(self, message: web.FromTable) -> None:
        self.sent.append(msgspec.json.decode(msgspec.json.encode(message), type=web.FromTable))

    def flush(self) -> None:
        return

    def receive(self) -> list[web.FromServer]:
        while self._due and self._due[0][0] <= self.clock():
            host_ns, _, happen = heapq.heappop(self._due)
            happen(host_ns)
        messages, self.inbox = self.inbox, []
        return messages

    def filenos(self) -> list[int]:
        return []

    def close(self) -> None:
        return


class FakePhone:
    """A phone that takes a seat, or with seat 0 the host's.

    `delay_ns` gives each message's time on the way. None overtakes another.
    """

    def __init__(
        self,
        server: FakeServer,
        seat: int,
        name: str,
        delay_ns: Callable[[], int] = lambda: ms(5),
        drift: float = 0,
    ) -> None:
        self.delay_ns = delay_ns
        self._server, self._drift = server, drift
        guests = server.table.phones.guests
        if seat:
            self.key = server.join(seat, name)
        else:
            self.key = guests.keys["host"]
        self._sync = PhoneClock(server.clock())
        self._down_ns = self._up_ns = 0
        self._numbers = itertools.count(1)
        server.connect(self.key)
        self._ping(server.clock())

    def touch(
        self,
        id_: str | None = None,
        argument: Argument = None,
        *,
        number: int | str | None = None,
        at: int = 0,
        dated_back: int = 0,
        page: int = 0,
        seat: int = 0,
    ) -> None:
        """Its screen stamps a touch `at` from now. A cheat would date that back.

        With no command named, it is on the large button, whatever that then says.
        """
        server = self._server

        def make(host_ns: int) -> None:
            asked = Request(id_, argument=argument) if id_ else self._large_button()
            sent = web.Touch(
                asked.id,
                at=self._read_ms(host_ns - dated_back),
                scene=str(server.table.scene_since_ns),
                argument=asked.argument,
                typed=None if number is None else str(number),
                number=next(self._numbers),
                page=page,
                seat=seat,
            )
            touch = msgspec.json.decode(msgspec.json.encode(sent), type=web.Touch)

            def arrive(now_ns: int) -> None:
                if touched := self._sync.touched(self.key, touch, now_ns):
                    server.inbox.append(touched)

            self._send(host_ns, arrive)

        server.at(server.clock() + at, make)

    def _large_button(self) -> Request:
        table, guests = self._server.table, self._server.table.phones.guests
        seat = guests.audiences().get(self.key)
        shown = page_for(seat, table, guests, table.public_view()).claim if seat else None
        return shown.request if shown else Request("claim")

    def _read_ms(self, host_ns: int) -> int:
        """The phone's own clock, in whole milliseconds, as in Safari."""
        return int(host_ns * (1 + self._drift) / ms(1)) + 12_345

    def _send(self, host_ns: int, arrive: Callable[[int], object]) -> None:
        self._up_ns = max(self._up_ns, host_ns + self.delay_ns())
        self._server.at(self._up_ns, arrive)

    def _ping(self, host_ns: int) -> None:
        number, server = self._sync.ping(host_ns), self._server

        def answer(heard_ns: int) -> None:
            def arrive(now_ns: int) -> None:
                window = self._sync.pong(number, self._read_ms(heard_ns), now_ns)
                if window and self.key in server.connected:
                    server.inbox.append(web.Reported(self.key, window))

            self._send(heard_ns, arrive)

        self._down_ns = max(self._down_ns, host_ns + self.delay_ns())
        server.at(self._down_ns, answer)
        server.at(host_ns + _PING_NS, self._ping)
