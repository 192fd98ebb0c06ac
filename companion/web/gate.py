"""Checks where a request comes from, and answers those for files."""

import base64
import hashlib
import ipaddress
import re
import socket
from collections.abc import Iterable, Mapping
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import font_fredoka_one
import font_source_sans_pro
from aiohttp import web

from companion.web.addresses import own_addresses

_PAGES = Path(__file__).with_name("pages")
_SHARED_ART = Path(__file__).parents[1] / "screen" / "assets"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".events": "text/event-stream",
}


def _hash_of_the_inline_script() -> str:
    """That script loads the page again if a file has failed, so it can't be a file itself."""
    page = (_PAGES / "index.html").read_bytes().replace(b"\r\n", b"\n")
    script = re.findall(rb"<script>(.*?)</script>", page, re.S)[0]
    return base64.b64encode(hashlib.sha256(script).digest()).decode()


_POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{_hash_of_the_inline_script()}'; "
    "style-src 'self'; img-src 'self'; font-src 'self'; media-src 'self'; "
    "connect-src 'self'{socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class Gate:
    """Refuses other sites, and serves a fixed list of files, so no path leads anywhere else."""

    def __init__(self, names: Iterable[str] = (), art_folders: Mapping[str, str] = {}) -> None:
        own = socket.gethostname().lower()
        self._names = {"localhost", own, f"{own.partition('.')[0]}.local", *map(str.lower, names)}
        self._files = {
            **dict.fromkeys(("/", "/host", "/watch", "/overlay", "/enter"), _PAGES / "index.html"),
            **{f"/{path.name}": path for path in _PAGES.iterdir() if path.suffix in _TYPES},
            **{f"/art/{path.name}": path for path in _SHARED_ART.glob("*.svg")},
            **{
                f"/art/{game}/{path.name}": path
                for game, folder in art_folders.items()
                for path in Path(folder).glob("*.svg")
            },
            "/display.ttf": Path(font_fredoka_one.FredokaOne),
            "/body.ttf": Path(font_source_sans_pro.font_files_ttf["SourceSansProSemibold"]),
        }

    def refusal(self, request: web.BaseRequest) -> web.Response | None:
        """Another site's page, or its name pointed at this machine, gets nothing."""
        hosts, origins = request.headers.getall("Host", []), request.headers.getall("Origin", [])
        if len(hosts) != 1 or not self._is_ours(hosts[0]):
            return answer(HTTPStatus.FORBIDDEN, b"That is not this machine's name.\n")
        if any(origin.lower() != f"http://{hosts[0].lower()}" for origin in origins):
            return answer(HTTPStatus.FORBIDDEN, b"Other sites may not use this table.\n")
        return None

    def file(self, request: web.BaseRequest) -> web.StreamResponse:
        """The file for a request that has passed `refusal`."""
        path = request.path
        if path.startswith("/art/") and path not in self._files:
            path = "/art/duel.svg"  # As on the screen, for a game that lacks a drawing.
        if (file := self._files.get(path)) is None:
            return answer(HTTPStatus.NOT_FOUND, b"There is no such page.\n")
        if file.suffix in (".mp4", ".webm"):  # Safari asks for parts of these.
            return web.FileResponse(file, headers=headers_for(file.suffix))
        return answer(HTTPStatus.OK, file.read_bytes(), file.suffix, request.headers["Host"])

    def _is_ours(self, host: str) -> bool:
        with suppress(ValueError):
            parts = urlsplit(f"//{host}")
            name = parts.hostname or ""
            if host.lower().removesuffix(f":{parts.port}") not in (name, f"[{name}]"):
                return False
            return (
                name in self._names
                or ipaddress.ip_address(name).is_loopback
                or name in own_addresses()
            )
        return False


def answer(status: HTTPStatus, body: bytes = b"", suffix: str = "", host: str = "") -> web.Response:
    return web.Response(status=status, body=body, headers=headers_for(suffix, host))


def headers_for(suffix: str, host: str = "") -> dict[str, str]:
    return {
        "Server": "Dibs",
        "Content-Type": _TYPES.get(suffix, "text/plain; charset=utf-8"),
        "Cache-Control": "max-age=86400" if suffix in (".ttf", ".svg") else "no-store",
        # Older Safaris do not count a WebSocket as 'self'.
        "Content-Security-Policy": _POLICY.format(socket=f" ws://{host}" if host else ""),
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
    }
