"""Snapshots as JSON, which is how every client gets them."""

import importlib
from functools import cache
from typing import Any

import msgspec

from companion.match.catalogue import game_named
from companion.panels.views import Panels, View, notice_view
from companion.scenes.snapshot import Snapshot
from companion.text.messages import say
from companion.text.names import printable

_OUR_VIEWS = {
    "dibs": "companion.panels.views",
    "match": "companion.match.views",
    "menu": "companion.menu.views",
    "booth": "companion.booth.view",
}


def encode_snapshot(snapshot: Snapshot) -> bytes:
    """A snapshot as JSON. A view that cannot be encoded is replaced by one that says so."""
    try:
        return msgspec.json.encode(snapshot)
    except (TypeError, ValueError) as error:
        return msgspec.json.encode(failed(snapshot, error))


def failed(snapshot: Snapshot, error: Exception) -> Snapshot:
    """The same snapshot with a view that tells of the error. The game and its hints go on."""
    return msgspec.structs.replace(snapshot, view=_failure(error))


def decode_snapshot(data: bytes) -> Snapshot:
    return _DECODER.decode(data)


def prepare_for_the_menu() -> None:
    """Load what showing the first menu needs, such as while the table is still starting."""
    importlib.import_module(Panels.painter)


def _decode_view(_: type, fields: dict[str, Any]) -> View:
    try:
        kind = _view_type(fields["view"])
        return msgspec.convert(fields, kind, str_keys=True, dec_hook=_decode_view)
    except Exception as error:
        return _failure(error)


def _failure(error: Exception) -> Panels:
    return notice_view(say("This screen has failed"), printable(repr(error)[:160]))


@cache
def _view_type(tag: str) -> type[View]:
    """Loading a view's owner defines its class."""
    owner = tag.partition("/")[0]
    if owner in _OUR_VIEWS:
        importlib.import_module(_OUR_VIEWS[owner])
    else:
        game_named(owner)
    kinds = [View]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return next(kind for kind in reversed(kinds) if kind.__struct_config__.tag == tag)


_DECODER = msgspec.json.Decoder(Snapshot, dec_hook=_decode_view)
