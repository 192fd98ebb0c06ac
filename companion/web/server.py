"""Sends each connection its page, and passes touches on to the table."""

import asyncio
import itertools
import secrets
from collections.abc import Callable

import msgspec

from companion.text.languages import language_of
from companion.text.messages import say
from companion.web import limits
from companion.web import messages as link
from companion.web.connection import Connection
from companion.web.gate import Gate
from companion.web.mirror import Mirrors, Watcher
from companion.web.page import Page
from companion.web.phone_clock import PING_NS, PhoneClock
from companion.web.strangers import Strangers
from companion.web.transfers import Downloads
from companion.web.typed_codes import TypedCodes
from companion.web.wording import worded
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds

_PINGS_BETWEEN_SLOW_ONES = 10
_LOOK = msgspec.json.encode(link.Look()).decode()
_FROM_PHONE = msgspec.json.Decoder(link.FromPhone)
_TOO_LATE = say("That came too late to count")


class Server:
    """Serves the pages and passes touches to the table. It can be restarted at any time."""

    def __init__(self, send: Callable[[link.FromServer], None]) -> None:
        self.send = send
        self.gate, self.strangers, self.codes = Gate(), Strangers(), TypedCodes()
        self.downloads = Downloads()
        self.sheets: link.Sheets | None = None
        self.pictures_folder = ""
        self.audiences: dict[str, link.Audience] = {}
        self.open: dict[str, Connection] = {}
        """By their tokens."""
        self._pages: dict[link.Audience, Page] = {}
        self._connected = frozenset[str]()
        self._mirrors = Mirrors(lambda is_watched: send(link.Watched(is_watched)))

    def take(self, message: link.FromTable) -> None:
        if isinstance(message, link.Reply) and message.download:
            address = self.downloads.offer(message.download)
            message = msgspec.structs.replace(message, download=address)
        match message:
            case link.Welcome():
                self.gate = Gate(message.names, message.art_folders)
                self.pictures_folder = message.pictures_folder
            case link.Access():
                self._take_keys(message.audiences)
            case link.TypedCode():
                self.codes.add(message.digits, message.path, host_clock())
            case link.Show():
                self._show(message.audience, message.page)
            case link.Sheets():
                self.sheets = message
            case link.Mirror():
                self._mirrors.take(bytes(message.snapshot))
            case link.Tell():
                for each in (c for c in self.open.values() if not c.is_a_page):
                    each.post(bytes(message.event).decode())
            case link.Reply(connection=None):
                self._post(message, self._of(message.audience))
            case link.Reply():
                for each in [c for c in self.open.values() if c.number == message.connection]:
                    self._post(message, [each])
                    if message.key:
                        self._use(each, message.key)

    def key_among(self, given: list[str]) -> str:
        """The first of these that works, or ""."""
        for tried in given[:2]:
            for key in self.audiences:
                if secrets.compare_digest(key.encode(), tried.encode(errors="replace")):
                    return key
        return ""

    def page_of(self, connection: Connection) -> Page | None:
        audience = self.audiences.get(connection.key)
        return self._pages.get(audience) if audience else None

    def has_room_for(self, key: str) -> bool:
        most = limits.MOST_CONNECTIONS.get(str(self.audiences[key]), 4)
        return sum(each.key == key for each in self.open.values()) < most

    def add(self, connection: Connection) -> None:
        self.open[connection.token] = connection
        if connection.key not in self.audiences:  # It was renewed during the handshake.
            self._end(connection, "key")
        elif connection.is_a_page:
            self._use(connection, connection.key)
        else:
            self.strangers.forget(connection.transport)

    def remove(self, connection: Connection) -> None:
        del self.open[connection.token]
        self.strangers.add(connection.posts_on)
        self._stop_watching(connection)
        self._tell_who_is_connected()

    def hear(self, connection: Connection, text: str | bytes) -> bool:
        """Acts on a phone's message. Returns whether this connection may send such a thing."""
        connection.heard_ns = host_clock()
        if self._has_drawn(connection, text):
            return True
        if not connection.rate.allows(connection.heard_ns):
            return False
        if not connection.is_a_page:
            return True  # The feed takes no commands, and ignores them.
        try:
            return self._act(connection, _FROM_PHONE.decode(text))
        except (msgspec.DecodeError, RecursionError):
            return False

    async def keep_pinging(self) -> None:
        """A phone that can act is pinged often. Its answers sync its clock, and end waits."""
        for count in itertools.count():
            await asyncio.sleep(PING_NS / seconds(1))
            if count % _PINGS_BETWEEN_SLOW_ONES == 0:
                self.strangers.close_the_idle()
            for each in [c for c in self.open.values() if c.is_a_page]:
                is_due = (
                    self._can_act(each) or (count + each.number) % _PINGS_BETWEEN_SLOW_ONES == 0
                )
                patience = limits.AWAY_SECONDS if each.is_away else limits.SILENT_SECONDS
                if host_clock() - each.heard_ns > seconds(patience) or each.transport.is_closing():
                    each.abort()
                elif is_due and each.key and not each.is_away:
                    self._ping(each)

    def _show(self, audience: link.Audience, page: Page) -> None:
        self._pages[audience] = page
        connections = self._of(audience)
        if not page.shows_picture:
            for each in connections:
                self._stop_watching(each)
        self._post(page, [each for each in connections if not each.is_away])

    def _take_keys(self, audiences: dict[str, link.Audience]) -> None:
        before, self.audiences = self.audiences, audiences
        # A seat's page must never reach whoever has that seat next.
        for key, audience in before.items():
            if audiences.get(key) != audience:
                self._pages.pop(audience, None)
        for each in [c for c in self.open.values() if c.key and c.key not in audiences]:
            self._end(each, "key")

    def _act(self, connection: Connection, message: link.FromPhone) -> bool:
        key, now_ns = connection.key, connection.heard_ns
        if isinstance(message, link.Use):
            key = self.key_among([message.key])
            if key and (key == connection.key or self.has_room_for(key)):
                self._use(connection, key)
            else:
                connection.key = message.key
                self._end(connection, "key")
        elif isinstance(message, link.Pong):
            window = connection.clock.pong(message.number, message.at, now_ns)
            if window and self._can_act(connection):
                self.send(link.Reported(key, window))
        elif isinstance(message, link.Look):
            self._start_watching(connection)
        elif key not in self.audiences:
            return True  # It has yet to hear that its key has ended.
        elif self.audiences[key] == "watch":
            return isinstance(message, link.Away)
        elif not isinstance(message, link.Touch) or self.audiences[key] in link.ENTRANTS:
            self.send(link.Asked(key, connection.number, message))
            connection.is_away |= isinstance(message, link.Away)
            self._tell_who_is_connected()
        elif touched := connection.clock.touched(key, message, now_ns):
            self.send(msgspec.structs.replace(touched, connection=connection.number))
        else:
            self._post(link.Reply(answers=message.number, remark=_TOO_LATE), [connection])
        return True

    def _use(self, connection: Connection, key: str) -> None:
        """Begins afresh on the same socket, as after a sleep or with another key."""
        audience = self.audiences.get(key)
        if isinstance(audience, int):
            for other in [c for c in self.open.values() if c.key == key and c is not connection]:
                self._end(other, "replaced")
        self._stop_watching(connection)
        self.strangers.forget(connection.transport)
        connection.key, connection.is_away = key, False
        connection.clock = PhoneClock(host_clock())
        self._ping(connection, key=key)
        if audience and (page := self._pages.get(audience)):
            self._post(page, [connection])
        self._tell_who_is_connected()

    def _end(self, connection: Connection, why: str) -> None:
        """Ends a connection's key. A page keeps its socket for a moment, to show another."""
        if connection.is_a_page:
            connection.tell("ended", why=why, key=connection.key)
            self.strangers.add(connection.transport)
        else:
            connection.abort()
        connection.key, connection.is_away = "", False
        self._stop_watching(connection)
        self._tell_who_is_connected()

    def _start_watching(self, connection: Connection) -> None:
        page = self._pages.get(self.audiences.get(connection.key, "join"))
        if page and page.shows_picture and not connection.watcher:
            connection.watcher = Watcher(connection.post, connection.chosen_language)
            if not self._mirrors.add(connection.watcher):
                connection.watcher = None

    def _has_drawn(self, connection: Connection, message: str | bytes) -> bool:
        """Whether this answers a frame. Those do not count toward a connection's rate."""
        watcher = connection.watcher
        if not (watcher and watcher.undrawn and message == _LOOK):
            return False
        watcher.undrawn -= 1
        self._mirrors.show(watcher)
        return True

    def _stop_watching(self, connection: Connection) -> None:
        watcher, connection.watcher = connection.watcher, None
        if watcher:
            self._mirrors.remove(watcher)

    def _ping(self, connection: Connection, *, key: str = "") -> None:
        """The first tells a page which of its keys has worked, and its token."""
        now_ns = host_clock()
        first = {"key": key, "token": connection.token} if key else {}
        connection.tell("ping", number=connection.clock.ping(now_ns), now=now_ns / ms(1), **first)

    def _can_act(self, connection: Connection) -> bool:
        audience = self.audiences.get(connection.key)
        return audience == "host" or (isinstance(audience, int) and audience < link.BENCH.start)

    def _of(self, audience: link.Audience | None) -> list[Connection]:
        pages = (each for each in self.open.values() if each.is_a_page and each.key)
        return [each for each in pages if self.audiences.get(each.key) == audience]

    def _post(self, message: Page | link.Reply, connections: list[Connection]) -> None:
        texts: dict[str, str] = {}
        tables = message.language if isinstance(message, Page) else ""
        for each in connections:
            code = each.chosen_language or tables or each.language
            if code not in texts:
                texts[code] = msgspec.json.encode(worded(message, language_of(code))).decode()
            each.post(texts[code])

    def _tell_who_is_connected(self) -> None:
        pages = (each for each in self.open.values() if each.is_a_page and not each.is_away)
        if (keys := frozenset(each.key for each in pages if each.key)) != self._connected:
            self._connected = keys
            self.send(link.Connected(keys))
