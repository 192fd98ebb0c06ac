"""What a phone shows of Flip Six: a player's own cards to tap, and the advisor in private."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.api import Panel, Request, TextPanel, Tile, TilesPanel, Viewer, Words, say, signed
from companion.games.flip_six.cards import SLOTS, column_of
from companion.games.flip_six.picker import DECK_SPOT, DISCARD_SPOT, slots_of, spot_of
from companion.games.flip_six.prompts import chosen_move, instruction
from companion.games.flip_six.words import card_name, in_words

if TYPE_CHECKING:
    from companion.games.flip_six.view import TableView


def table_panels(view: "TableView", viewer: Viewer) -> Iterator[Panel]:
    sight = view.sight
    if not sight.hands:
        return
    is_to_move = viewer == sight.seat and bool(view.offered)
    if is_to_move:
        chosen = say("Chosen: {move}", move=chosen_move(view)) if view.chosen else ""
        yield TextPanel(instruction(view), chosen)
    if is_to_move and view.wants_advice:
        yield _advice(view)
    if not view.is_scored:
        yield TilesPanel(tuple(_piles(view, is_to_move=is_to_move)))
    for seat in [viewer] if isinstance(viewer, int) and viewer in sight.hands else sight.hands:
        title: Words = say("Your cards") if seat == viewer else view.players[seat]
        tiles = (_slot(view, seat, slot, is_to_move=is_to_move) for slot in SLOTS)
        yield TilesPanel(tuple(tiles), title)
    spot = spot_of(view.chosen) if view.chosen and is_to_move else None
    if spot in SLOTS and [*map(spot_of, view.offered)].count(spot) > 1:
        other = Request("column", sight.seat, column_of(spot or 0))
        yield TilesPanel((Tile(say("Another move in this column"), request=other),), columns=1)


def _advice(view: "TableView") -> TextPanel:
    if (advice := view.advice) is None:
        return TextPanel(say("Counting the cards…"), is_marked=True)
    about = advice.reason
    if advice.forecast:
        risk = say("If you declare: {risk}% risk of doubling", risk=advice.forecast.doubling)
        about = say("{reason} {risk}", reason=about, risk=risk)
    return TextPanel(
        say("Best: {move}", move=in_words(view.sight, advice.best)), about, is_marked=True
    )


def _piles(view: "TableView", *, is_to_move: bool) -> Iterator[Tile]:
    sight = view.sight
    top = signed(sight.discards[-1]) if sight.discards else ""
    for spot, words, about in (DECK_SPOT, "?", say("Deck")), (DISCARD_SPOT, top, say("Discards")):
        is_chosen = is_to_move and view.chosen is not None and spot_of(view.chosen) == spot
        yield Tile(
            words,
            about,
            _touch(view, spot) if is_to_move else None,
            is_lit=is_chosen,
            is_face_down=spot == DECK_SPOT,
        )
    if sight.drawn is not None:
        yield Tile(signed(sight.drawn), say("Drawn"))


def _slot(view: "TableView", seat: int, slot: int, *, is_to_move: bool) -> Tile:
    hand = view.sight.hands[seat]
    if slot not in hand:
        return Tile("", label=say("Gone"), is_dim=True)
    card = hand[slot]
    return Tile(
        "?" if card is None else signed(card),
        request=_touch(view, slot) if is_to_move else None,
        label=say("Card {slot}: {card}", slot=slot, card=card_name(card)),
        is_lit=is_to_move and slot in slots_of(view.chosen),
        is_face_down=card is None,
    )


def _touch(view: "TableView", spot: int) -> Request | None:
    return Request("touch", view.sight.seat, spot) if spot in map(spot_of, view.offered) else None
