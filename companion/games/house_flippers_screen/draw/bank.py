"""A seat's bank menu, with its swaps and decorations."""

from companion.api import Button, Words, colour_name, say
from companion.api.draw import (
    BODY,
    LEFT,
    RIGHT,
    Canvas,
    Frame,
    Text,
    arrow,
    button_icon,
    card,
    cube,
    group,
    hourglass,
    outline,
    slab,
    theme,
)
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.draw.layout import SeatPanel
from companion.games.house_flippers_screen.finger import BankMenu
from companion.games.house_flippers_screen.strategy import BankSwap, Decoration

_OFFERS_SHOWN = 3


def draw_bank_menu(frame: Frame, panel: SeatPanel, seat: int, bank_menu: BankMenu) -> None:
    """Draws the page of offers that the cursor is on. Each can be touched."""
    first = bank_menu.cursor - bank_menu.cursor % _OFFERS_SHOWN
    offers = bank_menu.offers[first : first + _OFFERS_SHOWN]
    page = say("{number} of {total}", number=bank_menu.cursor + 1, total=len(bank_menu.offers))
    place = panel.place
    zoom = min(1, place.height / 226, place.width / 330)
    if place.width > place.height * 2:
        zoomed = place.canvas(frame.canvas).at(panel.goals.width * 0.6, 0, zoom=zoom)
    else:  # It covers the goals, and leaves the cubes in sight if there is room.
        y = min(panel.goals.y - place.y, place.height / 2 - 112 * zoom)
        zoomed = place.canvas(frame.canvas).at(0, y, zoom=zoom)
    zoomed.put(group(340, 240, _draw_offers, offers, bank_menu.cursor - first, page))
    heading_does = "open_bank" if len(bank_menu.offers) <= _OFFERS_SHOWN else "move_along"
    frame.spot(zoomed.at(0, -86), 310, 44, heading_does, seat)
    for row in range(len(offers)):
        frame.spot(zoomed.at(0, 54 * row - 34), 310, 54, "choose", seat, first + row + 1)


def _draw_offers(
    canvas: Canvas, offers: tuple[BankSwap | Decoration, ...], cursor: int, page: Words
) -> None:
    canvas.put(card(314, 216, theme.INK))
    canvas.put(slab(308, 210, theme.WHITE, 17))
    canvas.put(Text(say("Bank"), 30, theme.INK, width=80), -144, -84, LEFT)
    x = canvas.put(Text(page, 22, theme.INK, BODY), -32, -84, LEFT) - 32
    canvas.put(button_icon(Button.GRAY, 24), -48, -84)
    canvas.put(button_icon(Button.RED, 24), max(x + 22, 76), -84)
    canvas.put(Text(say("close"), 22, theme.INK, BODY, 52), 144, -84, RIGHT)
    for row, offer in enumerate(offers):
        line = canvas.at(0, 54 * row - 34)
        line.put(slab(296, 48, theme.PAPER_SHADE, 12))
        if row == cursor:
            line.put(outline(294, 47, theme.MINT, 12, 5))
            line.put(button_icon(Button.CLAIM, 28), 124, 0)
        if isinstance(offer, Decoration):
            hourglass.draw_still(line.at(-124, 0, zoom=0.4), offer.colour, 0.5)
            label = say("Double {colour}", colour=colour_name(offer.colour))
            line.put(Text(label, 26, theme.INK, width=204), -100, 0, LEFT)
            continue
        for number in range(the.BANK_RATE):
            line.put(cube(offer.give, 30), 32 * number - 122)
        line.put(arrow(32, theme.FADED_INK), 20)
        line.put(cube(offer.take, 36), 68)
