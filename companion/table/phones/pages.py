"""Makes each audience's page, from the same views and commands as the window gets."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from companion.inputs.presses import Button, Control, Request
from companion.match.views import LobbyView, MatchView
from companion.panels.headline import Headline
from companion.panels.inputs import EntryPanel, ListPanel, SheetPanel
from companion.panels.players import ScoresPanel, StandingsPanel
from companion.panels.things import TextPanel, TilesPanel, TimersPanel
from companion.panels.views import Panel, Panels, View, each_panel
from companion.scenes.commands import Command
from companion.table.phones.buttons import buttons_for, commands_of, fields_for
from companion.table.phones.guests import Guests
from companion.table.phones.host_page import for_the_host
from companion.table.phones.seat_lists import at_the_door
from companion.text.messages import say
from companion.text.names import dotted
from companion.web.messages import BENCH, Audience
from companion.web.page import ClaimButton, Page
from firmware_bridge.stamps import ms

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_FOR_THE_TABLE = ListPanel, TilesPanel, TimersPanel, SheetPanel, EntryPanel
"""The panels that take input. Where phones can't act, a player's has none of them."""
_NOTHING = Command("", "")
"""On the large button while that has no use, so that a tap on it is told why."""


def page_for(audience: Audience, table: "RunningTable", guests: Guests, public: View) -> Page:
    """An audience's page. `public` is the table's view for anyone, whose headline it has."""
    if audience == "host":
        return for_the_host(_page_of(table.scene.view("host"), table, public), table, guests)
    if audience == "watch":
        return _watch_page(table, public)
    if isinstance(audience, str) or audience in BENCH:
        guest = guests.placed.get(audience) if isinstance(audience, int) else None
        return at_the_door(_bare_page(table, public), guest, table, guests)
    if table.scene.takes_phones:
        page = _players_page(audience, table, public)
    else:
        page = _onlookers_page(table, public)
    return _with_its_buttons(page, audience, table, guests)


def _watch_page(table: "RunningTable", public: View) -> Page:
    panels = each_panel(public.panels)
    standings = [each for each in panels if isinstance(each, ScoresPanel | StandingsPanel)]
    page = _bare_page(table, public)
    return replace(page, panels=tuple(standings[:1]), shows_picture=True, language=table.language)


def _onlookers_page(table: "RunningTable", public: View) -> Page:
    """For a phone at a seat, in a scene in which phones can't act."""
    panels = tuple(p for p in _panels(public, public) if not isinstance(p, _FOR_THE_TABLE))
    is_painted = not (isinstance(public, Panels | MatchView) or panels)
    return replace(_bare_page(table, public), panels=panels, shows_picture=is_painted)


def _players_page(seat: int, table: "RunningTable", public: View) -> Page:
    is_in_the_game = seat in table.scene.open_seats
    # A phone that is not in the game must not see the hand of a bot at its seat.
    view = table.scene.view(seat) if is_in_the_game else public
    page = _page_of(view, table, public)
    if isinstance(view, MatchView | LobbyView) and not is_in_the_game:
        left_out = say("Seat {seat} is not in this game", seat=seat)
        note = TextPanel(left_out, say("The host can move your phone to another seat"))
        page = replace(page, panels=(note, *page.panels))
    return replace(page, shows_picture=isinstance(view, MatchView) and view.is_only_painted)


def _page_of(view: View, table: "RunningTable", public: View) -> Page:
    """One viewer's panels, under the public headline."""
    told = view if table.scene.is_private else public  # Only the host gets here in a private scene.
    return replace(_bare_page(table, view), headline=_headline(told), panels=_panels(view, told))


def _headline(view: View) -> Headline:
    headline = view.headline or Headline("Dibs")
    return replace(headline, words=headline.sentence, name="")


def _bare_page(table: "RunningTable", view: View) -> Page:
    """A page with only a view's headline, its title and its clock."""
    page = Page(headline=_headline(view), scene=str(table.scene_since_ns))
    match = getattr(view, "match", view)
    if isinstance(view, LobbyView):
        return replace(page, title=view.title)
    if not isinstance(match, MatchView):
        return page
    board, from_ns = match.board, match.clock.running_from_ns
    own = dotted(board.title, board.about) if isinstance(board, Panels) else ""
    runs_from_ms = None if from_ns is None else from_ns / ms(1)
    return replace(
        page,
        title=own or match.title,
        is_playing=match.result is None,
        game_ms=match.clock.game_ms,
        runs_from_ms=runs_from_ms,
    )


def _panels(view: View, public: View) -> tuple[Panel, ...]:
    """A view's panels but for the headline, which is on every page already."""
    return tuple(each for each in each_panel(view.panels) if each != public.headline)


def _with_its_buttons(page: Page, seat: int, table: "RunningTable", guests: Guests) -> Page:
    """Adds a seat's commands. One who has wired buttons gets no claim that could race."""
    scene, claims_here = table.scene, table.seating.is_on_a_phone(seat)
    commands = list(scene.phone_commands(seat))
    given = commands_of(page.panels)
    by_claim = [each for each in commands if each.uses(Button.CLAIM) and each.id not in given]
    has_targets = Button.CLAIM in given or any(
        c.uses(Button.CLAIM) and c.choices and c.id in given for c in commands
    )
    is_racing = scene.judges_claims and scene.takes_phones
    claim = None
    if claims_here and not has_targets and (by_claim or is_racing) and not scene.is_gathering:
        shown = next((each for each in by_claim if each.label), next(iter(by_claim), _NOTHING))
        is_lit = table.inputs.is_lit(Control(seat, Button.CLAIM))
        claim = ClaimButton(shown.label, Request(shown.id, seat, shown.argument), is_lit)
        commands = [each for each in commands if each is not shown]
    commands = [each for each in commands if each.id != Button.CLAIM]
    return replace(
        page,
        panels=(*page.panels, *fields_for(seat, commands)),
        buttons=buttons_for(seat, commands, page.panels),
        claim=claim,
        claims_here=claims_here,
        seat=seat,
        name=guests.placed[seat].name,
        has_teams=scene.has_teams,
    )
