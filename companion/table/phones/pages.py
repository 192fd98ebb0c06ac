"""Makes each audience's page, from the same views and commands as the window gets."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.inputs.presses import COLOUR_BUTTONS, HOST_BUTTONS, Button, Control, Request
from companion.match.views import LobbyView, MatchView, Phase
from companion.people.evenings import Evening
from companion.people.identities import is_nameless
from companion.people.words import points_words
from companion.scenes.blocks import Block, Card, Field, Fields, Score, Scores, Tiles
from companion.scenes.commands import Command
from companion.scenes.scene import ALL_SEATS
from companion.scenes.view import View, Viewer
from companion.table.phones.guests import Guests
from companion.table.phones.invitation import PATHS
from companion.text.messages import Words, say
from companion.text.names import animal_of
from companion.web.messages import Audience
from companion.web.page import ClaimButton, Page, PageButton, SeatInfo
from firmware_bridge.stamps import ms

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_STATUS = {
    Phase.COUNTING: say("Get ready…"),
    Phase.PAUSED: say("Paused"),
    Phase.PHOTO: say("Photo finish"),
}
_NOTHING = Command("", "")
"""On the large button while that has no use, so that a tap on it is told why."""


def page_for(audience: Audience, table: "RunningTable", guests: Guests, evening: Evening) -> Page:
    if audience == "join":
        return Page(title="Dibs", seats=seats_of(table, guests))
    viewer: Viewer = "table" if audience == "watch" else audience
    if isinstance(viewer, int) and not table.scene.takes_phones:
        view, blocks = None, list[Block]()
    else:
        view = table.scene.view(viewer)
        blocks = [*view.phone_blocks(viewer)]
    is_playing = isinstance(view, MatchView | LobbyView)
    if is_playing and isinstance(viewer, int) and viewer not in table.scene.open_seats:
        left_out = say("Seat {seat} is not in this game", seat=viewer)
        blocks.insert(0, Card(left_out, say("The host can move your phone to another seat")))
    if not (blocks or is_playing or viewer == "host"):
        blocks.append(Card(say("The next game is coming"), say("The host is choosing one")))
    if evening.standings and (viewer == "table" or not is_playing):
        rows = (Score(s.seat, s.name, points_words(s.points), s.place) for s in evening.standings)
        blocks.append(Scores(say("Tonight"), tuple(rows)))
        if evening.left_out:
            blocks.append(Card(say("A game is left out, as its record can’t be read.")))
    page = replace(_heading(view), scene=str(table.scene_since_ns), blocks=tuple(blocks))
    if isinstance(viewer, int):
        return _for_a_seat(page, viewer, table, guests)
    if viewer == "table":
        return page
    commands = table.scene.phone_commands(0)
    return replace(
        page,
        blocks=(*blocks, *_fields(0, commands)),
        buttons=_buttons(0, commands, page.blocks),
        seats=seats_of(table, guests),
        watch_path=f"{PATHS['watch']}#{guests.keys['watch']}",
    )


def seats_of(table: "RunningTable", guests: Guests) -> tuple[SeatInfo, ...]:
    scene, wired = table.scene, table.seating.wired_seats()
    players, playable = scene.players if scene.takes_phones else {}, scene.open_seats
    seats = []
    for seat in ALL_SEATS:
        guest, name = guests.seated.get(seat), players.get(seat) or animal_of(seat)
        seats.append(
            SeatInfo(
                seat,
                guest.name if guest else name,
                has_player=not is_nameless(name),
                has_phone=guest is not None,
                is_connected=guest is not None and guest.key in guests.connected,
                has_buttons=seat in wired,
                is_closed=seat not in playable,
            )
        )
    return tuple(seats)


def _heading(view: View | None) -> Page:
    if isinstance(view, MatchView):
        from_ns = view.clock.running_from_ns
        return Page(
            title=view.title,
            status=_STATUS.get(view.phase, ""),
            game_ms=view.clock.game_ms,
            runs_from_ms=None if from_ns is None else from_ns / ms(1),
        )
    return Page(title=view.title if isinstance(view, LobbyView) else "Dibs")


def _for_a_seat(page: Page, seat: int, table: "RunningTable", guests: Guests) -> Page:
    """One who has wired buttons gets no claim that could race, but may do all else."""
    scene, claims_here = table.scene, table.seating.is_on_a_phone(seat)
    commands = [each for each in scene.phone_commands(seat) if each.on_phone]
    by_claim = [each for each in commands if each.uses(Button.CLAIM)]
    has_targets = any(request.id == Button.CLAIM for request in _requests(page.blocks))
    claim, is_racing = None, scene.judges_claims and scene.takes_phones and not scene.is_gathering
    if claims_here and not has_targets and (by_claim or is_racing) and not scene.is_gathering:
        shown = next((each for each in by_claim if each.label), next(iter(by_claim), _NOTHING))
        is_lit = table.inputs.is_lit(Control(seat, Button.CLAIM))
        claim = ClaimButton(shown.label, Request(shown.id, seat, shown.argument), is_lit)
        commands = [each for each in commands if each is not shown]
    commands = [each for each in commands if each.id != Button.CLAIM]
    return replace(
        page,
        blocks=(*page.blocks, *_fields(seat, commands)),
        buttons=_buttons(seat, commands, page.blocks),
        claim=claim,
        claims_here=claims_here,
        seat=seat,
        name=scene.players.get(seat) or guests.seated[seat].name
        if scene.takes_phones
        else guests.seated[seat].name,
    )


def _buttons(
    seat: int, commands: Sequence[Command], blocks: Sequence[Block]
) -> tuple[PageButton, ...]:
    """One for each command, unless a block has it already."""
    buttons: dict[Request, PageButton] = {}
    in_blocks = set(_requests(blocks))
    for command in commands:
        request, gesture = Request(command.id, seat, command.argument), command.gesture
        if not (command.label and command.on_phone) or command.numbers or request in in_blocks:
            continue
        used = gesture.buttons if gesture else ()
        colour = used[0].value if seat and len(used) == 1 and used[0] in COLOUR_BUTTONS else None
        is_chord = gesture is not None and gesture.together > 1
        kinds, main_buttons = (
            (("press",), {Button.CLAIM}) if seat else (("press", "tap"), {*HOST_BUTTONS})
        )
        is_main = (
            gesture is not None and gesture.kind in kinds and not main_buttons.isdisjoint(used)
        )
        buttons.setdefault(
            request, PageButton(command.label, request, colour, is_main, is_chord and bool(seat))
        )
    return tuple(buttons.values())


def _fields(seat: int, commands: Sequence[Command]) -> list[Block]:
    title: Words = ""
    fields = tuple(
        Field(c.label, Request(c.id, seat, c.argument)) for c in commands if c.numbers and c.label
    )
    return [Fields(title, fields)] if fields else []


def _requests(blocks: Sequence[Block]) -> Iterator[Request]:
    for block in blocks:
        items = block.tiles if isinstance(block, Tiles) else getattr(block, "glasses", ())
        yield from (each.request for each in items if each.request)
