"""What a phone shows of the board: the nine decks to tap, and that seat's own things."""

from collections.abc import Iterator

from companion.api import Panel, Request, Tile, TilesPanel, Viewer, Words, colour_name, say
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import timer_panels
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.card_names import card_label
from companion.games.house_flippers_screen.finger import BankMenu
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Decoration


def board_panels(sight: Sight, viewer: Viewer, bank_menu: BankMenu | None) -> Iterator[Panel]:
    seat = viewer if isinstance(viewer, int) and viewer in sight.purses else None
    if seat and bank_menu:
        yield TilesPanel(tuple(_offers(seat, bank_menu)), say("Bank"), 2)
    elif viewer != "host":
        yield TilesPanel(tuple(_deck(sight, deck, seat) for deck in the.DECKS))
    if seat:
        yield TilesPanel(tuple(map(_held, the.COLOURS, sight.purses[seat].wealth)), columns=4)
    yield from timer_panels(sight.timer_state, viewer, lambda timer: Request("collect", timer.seat))
    if seat and any(kept := sight.purses[seat].retirement):
        kinds = (
            Tile(f"{n} ×", card_label(kind), art=_art(kind))
            for kind, n in zip(the.KINDS, kept, strict=True)
            if n
        )
        yield TilesPanel(tuple(kinds), say("Retirement cards"), 4)


def _held(colour: Colour, count: int) -> Tile:
    none = say("No {colour}", colour=colour_name(colour))
    label = the.in_words(the.so_many(count, colour)) if count else none
    return Tile(str(count), cubes=(colour.value,), label=label)


def _deck(sight: Sight, deck: int, seat: int | None) -> Tile:
    card, price = sight.tops[deck - 1], sight.edition.prices[deck - 1]
    if card is None:
        return Tile(say("Sold out"), is_dim=True)
    name: Words = card_label(card) or the.in_words(the.printed(card))
    can_pay = seat is not None and deck in sight.affordable(seat)
    return Tile(
        card_label(card),
        request=Request("claim", seat, deck) if seat else None,
        art=_art(card, deck),
        cubes=tuple(colour.value for colour in the.colours_of(the.printed(card))),
        price=tuple(colour.value for colour in the.colours_of(price)),
        label=say(
            "Deck {deck}: {card}, for {price}", deck=deck, card=name, price=the.in_words(price)
        ),
        is_lit=can_pay,
        is_dim=seat is not None and not can_pay,
    )


def _art(card: str, deck: int = 1) -> str:
    if card in the.RENT_CARDS:
        return "timer"
    name = "roller" if card == the.DECORATOR else card.replace(" ", "-")
    if any(the.printed(card)):
        name = "townhouse" if deck <= 6 else "cottage"
    return f"house-flippers/{name}"


def _offers(seat: int, bank_menu: BankMenu) -> Iterator[Tile]:
    for number, offer in enumerate(bank_menu.offers, start=1):
        request = Request("choose", seat, number)
        if isinstance(offer, Decoration):
            yield Tile(say("Double {colour}", colour=colour_name(offer.colour)), request=request)
        else:
            take, give = offer.take.value, offer.give.value
            words = say("1 {take} for 4 {give}", take=colour_name(take), give=colour_name(give))
            yield Tile(words, request=request, cubes=(take,), price=(give,) * the.BANK_RATE)
