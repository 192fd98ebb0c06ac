"""The server's process: sends each connection its page, and passes touches on to the table."""

import asyncio
import itertools
import logging
import os
import secrets
import signal
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import ClassVar
from urllib.parse import parse_qs

import msgspec
from websockets import CloseCode, ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from companion.errors import DEBUG
from companion.text.languages import code_among, language_of
from companion.text.messages import say
from companion.web import limits
from companion.web import messages as link
from companion.web.gate import Gate, answer
from companion.web.mirror import Mirrors, Watcher
from companion.web.page import Page
from companion.web.phone_clock import PhoneClock
from companion.web.wording import page_words, phone_language, worded
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds

_PING_SECONDS, _PINGS_BETWEEN_SLOW_ONES = 0.1, 10
_KEY_IS_GONE, _REPLACED = 4001, 4002
"""Reasons for closing, which the pages know."""
_MOST_LINE_BYTES = 64 << 20
_NICENESS = 5
_LOOK = msgspec.json.encode(link.Look()).decode()
_FROM_PHONE = msgspec.json.Decoder(link.FromPhone)
_FROM_TABLE = msgspec.json.Decoder(link.FromTable)


class _Connection(ServerConnection):
    """A socket, and once its request has passed, who is at its other end."""

    sockets: ClassVar[set["_Connection"]] = set()
    _numbers = itertools.count(1)
    key = path = upload_name = language = ""
    chosen_language = ""
    """The one that its address names, if any."""
    heard_ns = 0
    watcher: Watcher | None = None
    clock: PhoneClock

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.number = next(self._numbers)
        self.sockets.add(self)
        if len(self.sockets) > limits.MOST_SOCKETS:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self.sockets.discard(self)
        super().connection_lost(exc)

    def post(self, message: bytes | str) -> None:
        """Sends without waiting. One that has stopped reading is dropped."""
        most = limits.MOST_UNSENT_PICTURE_BYTES if self.watcher else limits.MOST_UNSENT_BYTES
        if self.transport.get_write_buffer_size() > most:
            self.transport.abort()
        else:
            broadcast([self], message)

    def end(self, code: int) -> None:
        self.key = ""
        if self.watcher:
            self.watcher.undrawn = sys.maxsize  # It gets no further frame.
        self._closing = asyncio.create_task(self.close(code))


class Server:
    """Serves the pages and passes touches to the table. It can be restarted at any time."""

    def __init__(self, to_table: asyncio.StreamWriter) -> None:
        self._to_table = to_table
        self._gate = Gate()
        self._audiences: dict[str, link.Audience] = {}
        self._pages: dict[link.Audience, Page] = {}
        self._open: set[_Connection] = set()
        self._knocked_ns = 0
        self._mirrors = Mirrors(lambda is_watched: self._send(link.Watched(is_watched)))

    def take(self, message: link.FromTable) -> None:
        match message:
            case link.Welcome():
                self._gate = Gate(message.names, message.art_folders)
            case link.Access():
                before, self._audiences = self._audiences, message.audiences
                # A seat's page must never reach whoever has that seat next.
                for key, audience in before.items():
                    if self._audiences.get(key) != audience:
                        self._pages.pop(audience, None)
                for each in (c for c in self._open if c.key and c.key not in self._audiences):
                    each.end(_KEY_IS_GONE)
            case link.Show():
                self._pages[message.audience] = message.page
                for each in () if message.page.shows_picture else self._of(message.audience):
                    self._stop_watching(each)
                self._post(message.page, self._of(message.audience))
            case link.Mirror():
                self._mirrors.take(bytes(message.snapshot))
            case link.Tell():
                for each in (c for c in self._open if c.key and c.path == "/events"):
                    each.post(bytes(message.event).decode())
            case link.Reply(connection=None):
                self._post(message, self._of(message.audience))
            case link.Reply():
                self._post(message, [c for c in self._open if c.number == message.connection])

    def admit(self, connection: ServerConnection, request: Request) -> Response | None:
        """Answers a request, or with None lets it become a WebSocket."""
        assert isinstance(connection, _Connection)
        if refusal := self._gate.refusal(request):
            return refusal
        path, _, query = request.path.partition("?")
        values = {name: each[0] for name, each in parse_qs(query).items()}
        chosen = code_among([values.get("lang", "")]) or ""
        language = phone_language(chosen or ",".join(request.headers.get_all("Accept-Language")))
        if path == "/words.json":
            words = {"language": language.code, "words": page_words(language)}
            return answer(HTTPStatus.OK, msgspec.json.encode(words), ".json")
        if path not in ("/page", "/events", "/upload", "/check"):
            return self._gate.file(request, path)
        given = values.get("key", "").encode(errors="replace")
        key = next((k for k in self._audiences if secrets.compare_digest(k.encode(), given)), "")
        audience = self._audiences.get(key)
        if audience is None or audience != {"/events": "watch", "/upload": "host"}.get(
            path, audience
        ):
            if values.get("knock") and host_clock() > self._knocked_ns + seconds(1):
                self._knocked_ns = host_clock()
                self._send(link.Knocked())
            return answer(HTTPStatus.FORBIDDEN, b"That key does not work here.\n")
        most = limits.MOST_CONNECTIONS.get(str(audience), 4)
        if sum(c.key == key for c in _Connection.sockets) >= most:
            return answer(HTTPStatus.TOO_MANY_REQUESTS, b"The table has too many connections.\n")
        if path == "/check":  # A page cannot see why its WebSocket was refused, so it asks here.
            return answer(HTTPStatus.OK)
        if path == "/upload":
            connection.protocol.max_message_size = limits.MOST_UPLOAD_BYTES
        connection.key, connection.path, connection.language = key, path, language.code
        connection.chosen_language = chosen
        connection.upload_name = values.get("name", "")[:200]
        return None

    async def attend(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Connection)
        rate = limits.RateLimit(host_clock())
        self._greet(connection)
        try:
            with suppress(ConnectionClosed):
                async for message in connection:
                    connection.heard_ns = host_clock()
                    if self._has_drawn(connection, message):
                        continue
                    if not (rate.allows(connection.heard_ns) and self._hear(connection, message)):
                        connection.key = ""
                        await connection.close(CloseCode.POLICY_VIOLATION)
                        break
        finally:
            self._open.discard(connection)
            self._stop_watching(connection)
            self._tell_who_is_connected()

    async def keep_pinging(self) -> None:
        """A phone that can act is pinged often. Its answers sync its clock, and end waits."""
        for count in itertools.count():
            await asyncio.sleep(_PING_SECONDS)
            for each in [c for c in self._open if c.path == "/page"]:
                if host_clock() - each.heard_ns > seconds(limits.SILENT_SECONDS):
                    each.transport.abort()
                elif self._can_act(each) or (count + each.number) % _PINGS_BETWEEN_SLOW_ONES == 0:
                    self._ping(each)

    def _greet(self, connection: _Connection) -> None:
        connection.heard_ns, connection.clock = host_clock(), PhoneClock(host_clock())
        if connection.key not in self._audiences:  # It was renewed during the handshake.
            connection.end(_KEY_IS_GONE)
            return
        if connection.path == "/page":
            if isinstance(self._audiences[connection.key], int):
                for other in (each for each in self._open if each.key == connection.key):
                    other.end(_REPLACED)
                self._tell_who_is_connected()
            self._ping(connection)
            if page := self._pages.get(self._audiences[connection.key]):
                self._post(page, [connection])
        self._open.add(connection)
        self._tell_who_is_connected()

    def _hear(self, connection: _Connection, text: str | bytes) -> bool:
        """Returns whether that was something which this connection may send."""
        key, now_ns = connection.key, connection.heard_ns
        if connection.path == "/upload" and isinstance(text, bytes) and connection.upload_name:
            upload, connection.upload_name = link.Upload(connection.upload_name, text), ""
            self._send(link.Asked(key, connection.number, upload))
            return True
        if connection.path != "/page":
            return connection.path == "/events"  # The feed takes no commands, and ignores them.
        try:
            message = _FROM_PHONE.decode(text)
        except (msgspec.DecodeError, RecursionError):
            return False
        if isinstance(message, link.Pong):
            window = connection.clock.pong(message.number, message.at, now_ns)
            if window and self._can_act(connection):
                self._send(link.Reported(key, window))
        elif isinstance(message, link.Look):
            self._start_watching(connection)
        elif self._audiences.get(key, "watch") == "watch":
            return isinstance(message, link.Away)
        elif not isinstance(message, link.Touch):
            self._send(link.Asked(key, connection.number, message))
        elif touched := connection.clock.touched(key, message, now_ns):
            self._send(msgspec.structs.replace(touched, connection=connection.number))
        else:
            self._post(link.Reply(remark=say("That came too late to count")), [connection])
        return True

    def _start_watching(self, connection: _Connection) -> None:
        page = self._pages.get(self._audiences.get(connection.key, "join"))
        if page and page.shows_picture and not connection.watcher:
            connection.watcher = Watcher(connection.post, connection.chosen_language)
            if not self._mirrors.add(connection.watcher):
                connection.watcher = None

    def _has_drawn(self, connection: _Connection, message: str | bytes) -> bool:
        """Whether this answers a frame. Those do not count toward a connection's rate."""
        watcher = connection.watcher
        if not (watcher and watcher.undrawn and message == _LOOK and connection.key):
            return False
        watcher.undrawn -= 1
        self._mirrors.show(watcher)
        return True

    def _stop_watching(self, connection: _Connection) -> None:
        watcher, connection.watcher = connection.watcher, None
        if watcher:
            self._mirrors.remove(watcher)

    def _ping(self, connection: _Connection) -> None:
        now_ns = host_clock()
        ping = {"type": "ping", "number": connection.clock.ping(now_ns), "now": now_ns / ms(1)}
        connection.post(msgspec.json.encode(ping).decode())

    def _can_act(self, connection: _Connection) -> bool:
        audience = self._audiences.get(connection.key)
        return audience == "host" or (isinstance(audience, int) and audience not in link.BENCH)

    def _of(self, audience: link.Audience | None) -> list[_Connection]:
        pages = (each for each in self._open if each.path == "/page" and each.key)
        return [each for each in pages if self._audiences.get(each.key) == audience]

    def _post(self, message: Page | link.Reply, connections: list[_Connection]) -> None:
        texts: dict[str, str] = {}
        tables = message.language if isinstance(message, Page) else ""
        for each in connections:
            code = each.chosen_language or tables or each.language
            if code not in texts:
                texts[code] = msgspec.json.encode(worded(message, language_of(code))).decode()
            each.post(texts[code])

    def _tell_who_is_connected(self) -> None:
        self._send(
            link.Connected(frozenset(c.key for c in self._open if c.key and c.path == "/page"))
        )

    def _send(self, message: link.FromServer) -> None:
        self._to_table.write(msgspec.json.encode(message) + b"\n")


async def _run(listener: socket.socket, table: socket.socket) -> None:
    """It ends when the table closes the link, also if the table is killed."""
    reader, writer = await asyncio.open_connection(sock=table, limit=_MOST_LINE_BYTES)
    server = Server(writer)
    for _ in "welcome", "access":
        server.take(_FROM_TABLE.decode(await reader.readuntil()))
    await serve(
        server.attend,
        sock=listener,
        backlog=limits.MOST_SOCKETS,
        process_request=server.admit,
        create_connection=_Connection,
        compression=None,
        server_header=None,
        open_timeout=limits.OPENING_SECONDS,
        ping_interval=limits.SILENT_SECONDS,
        ping_timeout=limits.SILENT_SECONDS,
        close_timeout=1,
        max_size=limits.MOST_MESSAGE_BYTES,
    )
    pinging = asyncio.create_task(server.keep_pinging())
    while not pinging.done():
        server.take(_FROM_TABLE.decode(await reader.readuntil()))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the table's to act on.
    os.nice(max(0, _NICENESS - os.nice(0)))
    if not os.environ.get(DEBUG):
        logging.disable()  # Anyone on the network could otherwise fill the terminal.
    listener, table = (socket.socket(fileno=int(number)) for number in sys.argv[1:])
    with suppress(asyncio.IncompleteReadError, ConnectionError):
        asyncio.run(_run(listener, table))
    os._exit(0)  # Or connections that are still open would complain as Python tidies up.
