"""Makes each audience's page, from the same views and commands as the window gets."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.inputs.presses import COLOUR_BUTTONS, HOST_BUTTONS, Button, Control, Request
from companion.match.views import LobbyView, MatchView
from companion.panels.headline import Headline
from companion.panels.inputs import Entry, EntryPanel, ListPanel, SheetPanel
from companion.panels.players import ScoresPanel, StandingsPanel
from companion.panels.things import TextPanel, TilesPanel, TimersPanel
from companion.panels.views import Panel, Panels, View, each_panel, requests_in
from companion.scenes.commands import Command
from companion.scenes.phone_orders import ONLY_AT_THE_TABLE
from companion.scenes.scene import ALL_SEATS
from companion.table.phones.guests import Guest, Guests
from companion.table.phones.invitation import PATHS
from companion.table.phones.seats import Lineup
from companion.text.messages import Words, say
from companion.text.names import animal_of, dotted, short_name
from companion.web.messages import BENCH, Audience
from companion.web.page import ClaimButton, Door, Page, PageButton, SeatInfo
from firmware_bridge.stamps import ms

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_WORKED = ListPanel, TilesPanel, TimersPanel, SheetPanel, EntryPanel
_HOSTS_CODE = Request("show_code", 0, "host")
_NOTHING = Command("", "")
"""On the large button while that has no use, so that a tap on it is told why."""


def page_for(audience: Audience, table: "RunningTable", guests: Guests, public: View) -> Page:
    """`public` is the table's view for anyone. Each page has its headline."""
    scene, page = table.scene, _bare_page(table, public)
    if audience == "join" or audience in BENCH:
        return _at_the_door(
            page, guests.placed.get(audience) if isinstance(audience, int) else None, table, guests
        )
    if audience == "watch":
        standings = (
            p for p in each_panel(public.panels) if isinstance(p, ScoresPanel | StandingsPanel)
        )
        return replace(
            page, panels=tuple(standings)[:1], shows_picture=True, language=table.language
        )
    if audience != "host" and not scene.takes_phones:
        panels = tuple(p for p in _panels(public, public) if not isinstance(p, _WORKED))
        return _for_a_seat(replace(page, panels=panels), audience, table, guests)
    # A phone that is not in the game must not see the hand of a bot at its seat.
    view = scene.view(audience) if audience == "host" or audience in scene.open_seats else public
    told = view if scene.is_private else public  # Only the host gets here in a private scene.
    headline = _bare_page(table, told).headline
    page = replace(_bare_page(table, view), headline=headline, panels=_panels(view, told))
    if audience != "host":
        if isinstance(view, MatchView | LobbyView) and audience not in scene.open_seats:
            left_out = say("Seat {seat} is not in this game", seat=audience)
            note = TextPanel(left_out, say("The host can move your phone to another seat"))
            page = replace(page, panels=(note, *page.panels))
        return _for_a_seat(
            replace(page, shows_picture=isinstance(view, MatchView) and view.is_only_painted),
            audience,
            table,
            guests,
        )
    commands = scene.phone_commands(0)
    names = tuple(
        Entry(
            each.prompt or say("Seat {seat}", seat=seat),
            Request("name_typed", 0, seat),
            is_text=True,
        )
        for seat, each in scene.names().items()
    )
    return replace(
        page,
        panels=(*_entry_panel(names), *page.panels, *_fields(0, commands)),
        buttons=_buttons(0, commands, page.panels),
        seats=(*seats_of(table, guests), *_bench_of(guests)),
        watch_path=f"{PATHS['watch']}#{guests.keys['watch']}",
    )


def seats_of(table: "RunningTable", guests: Guests) -> tuple[SeatInfo, ...]:
    scene, wired, lineup = table.scene, table.seating.wired_seats(), Lineup(table)
    seats = []
    for seat in ALL_SEATS:
        guest, is_played = guests.placed.get(seat), seat in lineup.players
        is_taken = guest is not None and (is_played or not scene.takes_phones)
        is_named = bool(guest and is_taken and (guest.person or guest.team))
        seats.append(
            SeatInfo(
                seat,
                guest.name if guest else lineup.players.get(seat) or animal_of(seat),
                has_player=not lineup.is_nameless(seat) if is_played else is_named,
                has_phone=guest is not None,
                is_taken=is_taken,
                is_connected=guest is not None and guest.key in guests.connected,
                has_buttons=seat in wired,
                is_closed=seat not in scene.open_seats,
            )
        )
    return tuple(seats)


def _bench_of(guests: Guests) -> list[SeatInfo]:
    return [
        SeatInfo(
            seat,
            each.name,
            has_phone=True,
            is_removed=each.is_removed,
            is_connected=each.key in guests.connected,
        )
        for seat, each in sorted(guests.placed.items())
        if seat in BENCH and each.name
    ]


def _at_the_door(page: Page, guest: Guest | None, table: "RunningTable", guests: Guests) -> Page:
    """For a phone that is choosing a seat."""
    note: Words = ""
    name = guest.name if guest else ""
    if guest and guest.question:
        name = guest.question.sit.name
        note = say(
            "The table is asked whether you are {name}. If you are another {name}, add a letter",
            name=short_name(guest.question.name),
        )
    elif guest and guest.is_removed:
        note = say("The host has removed this phone. You can ask to come back")
    elif guest and Lineup(table).seat_of(guest.person, guest.team):
        note = say("Your team plays on another phone")
    elif name:
        note = say("You have no seat just now. When you play, this phone follows you")
    names = tuple(each.name for each in table.room.here)
    return Page(
        headline=page.headline,
        name=name,
        seats=seats_of(table, guests),
        door=Door(
            note, names, has_a_key=guest is not None, is_removed=bool(guest and guest.is_removed)
        ),
        has_teams=table.scene.has_teams,
    )


def _bare_page(table: "RunningTable", view: View) -> Page:
    """Its headline, its title and its clock."""
    headline, match = view.headline or Headline("Dibs"), getattr(view, "match", view)
    page = Page(
        headline=replace(headline, words=headline.sentence, name=""),
        scene=str(table.scene_since_ns),
    )
    if isinstance(view, LobbyView):
        return replace(page, title=view.title)
    if not isinstance(match, MatchView):
        return page
    board, from_ns = match.board, match.clock.running_from_ns
    own = dotted(board.title, board.about) if isinstance(board, Panels) else ""
    runs_from_ms = None if from_ns is None else from_ns / ms(1)
    return replace(
        page, title=own or match.title, game_ms=match.clock.game_ms, runs_from_ms=runs_from_ms
    )


def _panels(view: View, public: View) -> tuple[Panel, ...]:
    """The headline is on every page already."""
    return tuple(each for each in each_panel(view.panels) if each != public.headline)


def _for_a_seat(page: Page, seat: int, table: "RunningTable", guests: Guests) -> Page:
    """One who has wired buttons gets no claim that could race, but may do all else."""
    scene, claims_here = table.scene, table.seating.is_on_a_phone(seat)
    commands = list(scene.phone_commands(seat))
    given = _commands_of(page.panels)
    by_claim = [each for each in commands if each.uses(Button.CLAIM) and each.id not in given]
    has_targets = Button.CLAIM in given
    claim, is_racing = None, scene.judges_claims and scene.takes_phones and not scene.is_gathering
    if claims_here and not has_targets and (by_claim or is_racing) and not scene.is_gathering:
        shown = next((each for each in by_claim if each.label), next(iter(by_claim), _NOTHING))
        is_lit = table.inputs.is_lit(Control(seat, Button.CLAIM))
        claim = ClaimButton(shown.label, Request(shown.id, seat, shown.argument), is_lit)
        commands = [each for each in commands if each is not shown]
    commands = [each for each in commands if each.id != Button.CLAIM]
    return replace(
        page,
        panels=(*page.panels, *_fields(seat, commands)),
        buttons=_buttons(seat, commands, page.panels),
        claim=claim,
        claims_here=claims_here,
        seat=seat,
        name=guests.placed[seat].name,
        has_teams=scene.has_teams,
    )


def _buttons(
    seat: int, commands: Sequence[Command], panels: Sequence[Panel]
) -> tuple[PageButton, ...]:
    """One for each command, unless a panel gives it."""
    buttons: dict[object, PageButton] = {}
    given = {*_commands_of(panels), *ONLY_AT_THE_TABLE}
    rows = {row.title for each in panels if isinstance(each, ListPanel) for row in each.rows}
    for command in sorted(commands, key=lambda each: not each.uses(Button.A)):
        request, gesture = Request(command.id, seat, command.argument), command.gesture
        is_typed = command.numbers or command.takes_text
        is_given = command.id in given or (command.label in rows and not gesture)
        is_for_the_table = request == _HOSTS_CODE or command.uses(Button.UNBOUND)
        if not command.label or is_typed or is_given or is_for_the_table:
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
        button = PageButton(command.label, request, colour, is_main, is_chord and bool(seat))
        buttons.setdefault(request if seat else command.label, button)
    return tuple(buttons.values())


def _fields(seat: int, commands: Sequence[Command]) -> tuple[Panel, ...]:
    typed = (each for each in commands if each.label and (each.numbers or each.takes_text))
    return _entry_panel(
        tuple(Entry(c.label, Request(c.id, seat, c.argument), is_text=c.takes_text) for c in typed)
    )


def _entry_panel(entries: tuple[Entry, ...]) -> tuple[Panel, ...]:
    return (EntryPanel(entries),) if entries else ()


def _commands_of(panels: Sequence[Panel]) -> set[str]:
    """The ids of the commands that these panels give."""
    own = (id_ for panel in panels for id_ in getattr(panel, "commands", ()))
    return {*own, *(each.id for each in requests_in(panels))}
