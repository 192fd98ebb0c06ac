"""Files to and from the host's page. They pass through the disk, as they may be large."""

import re
import secrets
import shutil
from http import HTTPStatus
from pathlib import Path, PureWindowsPath
from tempfile import mkdtemp
from urllib.parse import quote

from aiohttp import web

from companion.web.gate import answer, headers_for

_PIECE_BYTES, _MOST_LETTERS = 1 << 16, 60


class Downloads:
    """Offers the newest file for the host, at an address that can't be guessed."""

    def __init__(self) -> None:
        self._secret, self._path = "", Path()

    def offer(self, path: str) -> str:
        """Returns its address."""
        self._secret, self._path = secrets.token_urlsafe(), Path(path)
        return f"/download?file={self._secret}"

    def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        given = request.query.get("file", "").encode(errors="replace")
        if not (self._secret and secrets.compare_digest(given, self._secret.encode())):
            return answer(HTTPStatus.FORBIDDEN, b"That link has ended.\n")
        headers = headers_for("") | {
            "Content-Type": "application/octet-stream",
            "Content-Disposition": f"attachment; filename*=UTF-8''{quote(self._path.name)}",
        }
        return web.FileResponse(self._path, headers=headers)


async def receive(request: web.BaseRequest) -> Path:
    """Saves the request's body in a temporary folder of its own. Raises `OSError`."""
    name = re.sub(r"[^\w ().-]", "", PureWindowsPath(request.query.get("name", "")).name)
    given = Path(name.strip(". ") or "file")
    path = Path(mkdtemp(prefix="dibs-"), given.stem[:_MOST_LETTERS] + given.suffix[:10])
    try:
        with path.open("wb") as file:
            async for piece in request.content.iter_chunked(_PIECE_BYTES):
                file.write(piece)
    except BaseException:
        shutil.rmtree(path.parent, ignore_errors=True)
        raise
    return path
