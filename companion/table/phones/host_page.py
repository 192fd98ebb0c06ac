"""What the host's page has besides the view: notices, codes, names and the players' commands."""

from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.inputs.presses import Button, Request
from companion.panels.inputs import Entry, EntryPanel
from companion.scenes.codes import Code
from companion.scenes.commands import in_public
from companion.scenes.names import NAME_SEAT
from companion.scenes.scene import ALL_SEATS
from companion.table.phones.buttons import buttons_for, entry_panel, fields_for
from companion.table.phones.door import ASKS
from companion.table.phones.guests import Guests
from companion.table.phones.invitation import PATHS
from companion.table.phones.seat_lists import bench_of, seats_of
from companion.text.messages import Message, Words, say
from companion.web.page import Page, PageCode, PlayerTools

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_MOST_NAMES = 200


def for_the_host(page: Page, table: "RunningTable", guests: Guests) -> Page:
    scene = table.scene
    commands = scene.phone_commands(0)
    nameable = [each.argument for each in commands if each.id == NAME_SEAT]
    asked = tuple(
        Entry(
            each.prompt or say("Seat {seat}", seat=seat),
            Request("name_typed", 0, seat),
            is_text=True,
        )
        for seat, each in scene.names().items()
    )
    seats = (s for s in ALL_SEATS if s in nameable or (scene.takes_phones and s in scene.players))
    known = table.room.regulars.latest_first()[:_MOST_NAMES] if asked or nameable else ()
    return replace(
        page,
        panels=(*entry_panel(asked), *page.panels, *fields_for(0, commands)),
        buttons=buttons_for(0, commands, page.panels),
        players=tuple(_tools(table, seat, is_nameable=seat in nameable) for seat in seats),
        names=tuple(sorted(each.name for each in known)),
        notices=tuple(each for each in table.notices() if not _is_the_question(each)),
        codes=tuple(map(_drawn, table.codes)),
        seats=(*seats_of(table, guests), *bench_of(guests)),
        watch_path=f"{PATHS['watch']}#{guests.keys['watch']}",
        print_path=f"/print?key={table.phones.entrants.print_key}" if table.tournament.now else "",
    )


def _is_the_question(notice: Words) -> bool:
    """Whether it points to the window's answers to a phone. This page has those as buttons."""
    return isinstance(notice, Message) and notice.text == ASKS.text


def _tools(table: "RunningTable", seat: int, *, is_nameable: bool) -> PlayerTools:
    name = table.scene.players.get(seat, "")
    own = in_public(table.scene.phone_commands(seat)) if name else ()
    commands = [each for each in own if each.id != Button.CLAIM]
    naming = Entry(say("Seat {seat}", seat=seat), Request(NAME_SEAT, 0, seat), name, is_text=True)
    typed = [e for p in fields_for(seat, commands) if isinstance(p, EntryPanel) for e in p.entries]
    buttons = tuple(replace(each, is_main=False) for each in buttons_for(seat, commands, ()))
    entries = (naming, *typed) if is_nameable else tuple(typed)
    return PlayerTools(seat, name, entries, buttons)


@lru_cache(maxsize=4)
def _drawn(code: Code) -> PageCode:
    import segno  # Few runs need it in the table's own process.

    matrix = segno.make_qr(code.text, encoding="utf-8").matrix
    return PageCode(code, tuple("".join(map(str, row)) for row in matrix))
