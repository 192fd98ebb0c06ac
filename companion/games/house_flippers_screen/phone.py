"""What a phone shows of the board: the nine decks to tap, and that seat's own things."""

from collections.abc import Iterator

from companion.api import (
    NotesPanel,
    Panel,
    Request,
    Tile,
    TilesPanel,
    Viewer,
    Words,
    colour_name,
    list_of,
    say,
)
from companion.games.house_flippers.phone import timer_panels
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.card_names import card_label, picture_of
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.finger import BankMenu
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Decoration
from companion.games.house_flippers_screen.victory import title_of


def board_panels(sight: Sight, viewer: Viewer, bank_menu: BankMenu | None) -> Iterator[Panel]:
    seat = viewer if isinstance(viewer, int) and viewer in sight.purses else None
    if seat and bank_menu:
        yield TilesPanel(_padded(_offers(seat, bank_menu)))
    elif viewer != "host":
        yield TilesPanel(tuple(_deck(sight, deck, seat) for deck in the.DECKS))
    if seat:
        yield TilesPanel(tuple(_belongings(sight, seat)), columns=9)
        yield guide(sight.edition)
    yield from timer_panels(sight.timer_state, viewer, lambda seat, _: Request("collect", seat))


def guide(edition: Edition) -> NotesPanel:
    goals = [title_of(each) for each in edition.victory]
    sentences = (
        say("When a timer is empty, tap it for its cubes."),
        say("Tap a lit card to buy it. The cubes on your cards buy the next ones."),
        say("The bank swaps 4 alike for any 1, and places your decorators."),
        say(
            "The top row has retirement cards. Each of these sets wins: {sets}.",
            sets=list_of(goals),
        ),
    )
    return NotesPanel(say("How to play"), ((0, sentences),))


def _belongings(sight: Sight, seat: int) -> Iterator[Tile]:
    """Its cubes, its decorators that wait to be placed, and its retirement cards."""
    purse = sight.purses[seat]
    yield from map(_held, the.COLOURS, purse.wealth)
    for card, count in zip(
        (the.DECORATOR, *the.KINDS), (purse.decorators, *purse.retirement), strict=True
    ):
        label = say("{name}: {points}", name=card_label(card), points=count)
        yield Tile(str(count), art=_art(card), label=label, is_dim=not count)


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
        badge=str(deck),
        is_lit=can_pay,
        is_dim=seat is not None and not can_pay,
    )


def _art(card: str, deck: int = 1) -> str:
    if card in the.RENT_CARDS:
        return "timer"
    return f"house-flippers/{picture_of(card, the.row_of(deck))}"


def _padded(offers: Iterator[Tile]) -> tuple[Tile, ...]:
    """The bank takes the place of the decks, so it is as tall as they are."""
    tiles = tuple(offers)
    return *tiles, *[Tile("", is_dim=True)] * (len(the.DECKS) - len(tiles))


def _offers(seat: int, bank_menu: BankMenu) -> Iterator[Tile]:
    for number, offer in enumerate(bank_menu.offers, start=1):
        request = Request("choose", seat, number)
        if isinstance(offer, Decoration):
            yield Tile(
                say("Double {colour}", colour=colour_name(offer.colour)),
                request=request,
                art=_art(the.DECORATOR),
            )
        else:
            take, give = offer.take.value, offer.give.value
            words = say("1 {take} for 4 {give}", take=colour_name(take), give=colour_name(give))
            yield Tile(words, request=request, cubes=(take,), price=(give,) * the.BANK_RATE)
