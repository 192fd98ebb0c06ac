"""Gives a phone a game's picture, but only while that phone's own page shows it."""

from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from companion.panels.choices import PicturePanel
from companion.records.pictures import kept_picture
from companion.web.gate import answer, headers_for
from companion.web.server import Server


def picture_for(request: web.BaseRequest, server: Server) -> web.StreamResponse:
    """Answers a request that names a link by its token, which only a page with a key has."""
    connection, name = server.open.get(request.query.get("token", "")), request.query.get("name")
    page = server.page_of(connection) if connection else None
    shown = (each.name for each in (page.panels if page else ()) if isinstance(each, PicturePanel))
    if not name or name not in shown:
        return answer(HTTPStatus.FORBIDDEN, b"That picture is not up.\n")
    if (path := kept_picture(Path(server.pictures_folder), name)) is None:
        return answer(HTTPStatus.NOT_FOUND, b"That picture is no longer here.\n")
    return web.FileResponse(path, headers=headers_for("") | {"Content-Type": "image/jpeg"})
