"""Answers each HTTP request: a file, a page's link, the feed, an upload or a typed code."""

import asyncio
import base64
import secrets
from http import HTTPStatus

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from companion.text.languages import Language, code_among
from companion.web import limits
from companion.web import messages as link
from companion.web.connection import Connection
from companion.web.gate import answer, headers_for
from companion.web.pictures import picture_for
from companion.web.printing import sheets_page
from companion.web.server import Server
from companion.web.transfers import receive
from companion.web.wording import page_words, phone_language
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import seconds

_MOST_IN_A_POST = 32


class Routes:
    """Answers by path. Where a WebSocket hangs, a page reads `/stream` and posts to `/say`."""

    def __init__(self, server: Server) -> None:
        self._server, self._knocked_ns = server, 0

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        server = self._server
        if refusal := server.gate.refusal(request):
            return refusal
        match request.method, request.path:
            case "GET", "/page" | "/stream" | "/events" | "/check":
                return await self._link(request)
            case "POST", "/say" | "/upload":
                return await self._take(request)
            case "GET", "/print":
                given = request.query.get("key", "").encode(errors="replace")
                if server.sheets and secrets.compare_digest(given, server.sheets.key.encode()):
                    page = sheets_page(server.sheets, _language_of(request))
                    return answer(HTTPStatus.OK, page, ".html")
            case "GET", "/download":
                return server.downloads.answer(request)
            case "GET", "/picture":
                return picture_for(request, server)
            case "POST", "/code":
                typed = (await _body(request, 100) or b"").decode(errors="replace")
                path = server.codes.path_for(typed, host_clock())
                return answer(
                    HTTPStatus.OK if path else HTTPStatus.FORBIDDEN, (path or "").encode()
                )
            case "GET", "/words.json":
                language = _language_of(request)
                words = {"language": language.code, "words": page_words(language)}
                return answer(HTTPStatus.OK, msgspec.json.encode(words), ".json")
            case "GET" | "HEAD", path if path != "/upload":
                return server.gate.file(request)
        return answer(HTTPStatus.FORBIDDEN, b"That does not work here.\n")

    async def _link(self, request: web.BaseRequest) -> web.StreamResponse:
        server, path = self._server, request.path
        key = server.key_among(request.query.getall("key", []))
        if not key or (path == "/events" and server.audiences[key] != "watch"):
            if "knock" in request.query and host_clock() > self._knocked_ns + seconds(1):
                self._knocked_ns = host_clock()
                server.send(link.Knocked())
            return answer(HTTPStatus.FORBIDDEN, b"That key does not work here.\n")
        if not server.has_room_for(key):
            return answer(HTTPStatus.TOO_MANY_REQUESTS, b"The table has too many connections.\n")
        if path == "/check" or request.transport is None:
            return answer(HTTPStatus.OK)  # A page cannot see why it was refused, so it asks here.
        connection = Connection(request.transport, key, is_a_page=path != "/events")
        connection.language = _language_of(request).code
        connection.chosen_language = code_among([request.query.get("lang", "")]) or ""
        server.add(connection)
        try:
            attend = self._stream if path == "/stream" else self._socket
            return await attend(request, connection)
        finally:
            server.remove(connection)

    async def _socket(self, request: web.BaseRequest, connection: Connection) -> web.StreamResponse:
        socket = web.WebSocketResponse(
            compress=False,
            max_msg_size=limits.MOST_MESSAGE_BYTES,
            timeout=1,
            heartbeat=None if connection.is_a_page else limits.SILENT_SECONDS,
        )
        await socket.prepare(request)

        async def send(message: bytes | str) -> None:
            if isinstance(message, str):
                await socket.send_str(message)
            else:
                await socket.send_bytes(message)

        sending = asyncio.create_task(connection.keep_sending(send))
        try:
            async for each in socket:
                is_data = each.type in (WSMsgType.TEXT, WSMsgType.BINARY)
                if is_data and not self._server.hear(connection, each.data):
                    connection.key = ""
                    await socket.close(code=WSCloseCode.POLICY_VIOLATION)
        finally:
            sending.cancel()
        return socket

    async def _stream(self, request: web.BaseRequest, connection: Connection) -> web.StreamResponse:
        """Server-sent events. A sprite goes as an event of its own kind, in base 64."""
        stream = web.StreamResponse(headers=headers_for(".events"))
        await stream.prepare(request)

        async def send(message: bytes | str) -> None:
            if isinstance(message, bytes):
                await stream.write(b"event: sprite\ndata: %b\n\n" % base64.b64encode(message))
            else:
                await stream.write(b"data: %b\n\n" % message.encode())

        await connection.keep_sending(send)
        return stream

    async def _take(self, request: web.BaseRequest) -> web.StreamResponse:
        server = self._server
        connection = server.open.get(request.query.get("token", ""))
        is_a_file = request.path == "/upload"
        if not connection or (is_a_file and server.audiences.get(connection.key) != "host"):
            return answer(HTTPStatus.FORBIDDEN, b"That link has ended.\n")
        if connection.key and connection.posts_on is not request.transport:
            server.strangers.add(connection.posts_on)
            server.strangers.forget(request.transport)
            connection.posts_on = request.transport
        if is_a_file:
            return await self._take_a_file(request, connection)
        if (body := await _body(request, limits.MOST_MESSAGE_BYTES * _MOST_IN_A_POST)) is None:
            return answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, b"That is too large.\n")
        for line in body.split(b"\n"):
            is_too_long = len(line) > limits.MOST_MESSAGE_BYTES
            if is_too_long or not server.hear(connection, line.decode(errors="replace")):
                connection.abort()
                break
        return answer(HTTPStatus.OK)

    async def _take_a_file(self, request: web.BaseRequest, connection: Connection) -> web.Response:
        if request.content_length is None or request.content_length > limits.MOST_UPLOAD_BYTES:
            return answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, b"That is too large.\n")
        key = connection.key  # Its page may be hidden, and its link lost, before the last byte.
        try:
            upload = link.Upload(str(await receive(request)))
        except OSError:
            return answer(HTTPStatus.INSUFFICIENT_STORAGE, b"The table could not keep that.\n")
        self._server.send(link.Asked(key, connection.number, upload))
        return answer(HTTPStatus.OK)


async def _body(request: web.BaseRequest, most_bytes: int) -> bytes | None:
    """None if it is longer than that, or does not say how long it is."""
    if request.content_length is None or request.content_length > most_bytes:
        return None
    return await request.content.read()


def _language_of(request: web.BaseRequest) -> Language:
    chosen = code_among([request.query.get("lang", "")])
    return phone_language(chosen or ",".join(request.headers.getall("Accept-Language", [])))
