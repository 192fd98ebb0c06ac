"""What a page promises: the words on each thing that can be tapped."""

from collections.abc import Iterator

from companion.inputs.presses import Request
from companion.panels.choices import ChoicesPanel
from companion.panels.inputs import EntryPanel, ListPanel, SheetPanel
from companion.panels.things import TilesPanel, TimersPanel
from companion.panels.views import Panel
from companion.text.messages import Words
from companion.web.page import Page

Label = tuple[Words, ...]


def labels_on(page: Page) -> Iterator[tuple[Request, Label]]:
    """Each request that the page can send, with what it shows there."""
    players = page.players
    for button in *page.buttons, *(each for player in players for each in player.buttons):
        yield button.request, (button.label,)
    if page.claim:
        yield page.claim.request, (page.claim.label,)
    for panel in *page.panels, *(EntryPanel(player.entries) for player in players):
        yield from _labels_in(panel)


def label_of(page: Page, wanted: Request) -> Label | None:
    """What the page shows on a request. On a player's own page, that may leave the seat out."""
    seats = (wanted.seat, 0) if page.seat else (wanted.seat,)
    for request, label in labels_on(page):
        if (request.id, request.argument) == (wanted.id, wanted.argument) and request.seat in seats:
            return label
    return None


def _labels_in(panel: Panel) -> Iterator[tuple[Request, Label]]:
    match panel:
        case TilesPanel():
            yield from ((e.request, (e.label or e.words,)) for e in panel.tiles if e.request)
        case ChoicesPanel():
            yield from ((each.request, (each.words,)) for each in panel.choices if each.request)
        case TimersPanel():
            yield from ((each.request, (each.colour,)) for each in panel.timers if each.request)
        case EntryPanel():
            yield from ((each.request, (each.label,)) for each in panel.entries if each.request)
        case SheetPanel():
            rows = range(1, len(panel.rows) + 1)
            yield from (
                (Request("type_score", 0, (r, s)), ()) for r in rows for s in panel.writable
            )
        case ListPanel():
            for number, row in enumerate(panel.rows, start=panel.first):
                title = row.title, row.group
                if row.value:
                    yield from ((Request("step", 0, (number, way)), title) for way in (-1, 1))
                    yield Request("type_row" if row.takes_typing else "row", 0, number), title
                elif not row.choices:
                    yield Request("row", 0, number), (*title, row.about)
                for place, choice in enumerate(() if row.value else row.choices):
                    yield Request("set", 0, (number, place)), (*title, choice)
