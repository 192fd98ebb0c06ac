"""What a phone shows of Flip Six: a player's own cards to tap, and the advisor in private."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from companion.api import (
    Panel,
    Request,
    TextPanel,
    Tile,
    TilesPanel,
    Viewer,
    Words,
    say,
    short_name,
    signed,
)
from companion.games.flip_six.cards import SLOTS, column_of
from companion.games.flip_six.guide import guide
from companion.games.flip_six.picker import DECK_SPOT, DISCARD_SPOT, slots_of, spot_of
from companion.games.flip_six.prompts import (
    GOING_OUT,
    activity,
    chosen_move,
    instruction,
    latest_turn,
    round_title,
)
from companion.games.flip_six.rules import Step
from companion.games.flip_six.words import card_name, in_words

if TYPE_CHECKING:
    from companion.games.flip_six.view import TableView


def table_panels(view: "TableView", viewer: Viewer) -> Iterator[Panel]:
    """A phone's panels. The host can move for anyone.

    Each panel is there at every step, so that no card moves on the page.
    """
    sight = view.sight
    if not sight.hands:
        return
    is_to_move = viewer in (sight.seat, "host") and bool(view.offered)
    yield _prompt(view) if is_to_move else _news(view)
    yield TilesPanel(tuple(_piles(view, is_to_move=is_to_move)))
    own = viewer if isinstance(viewer, int) and viewer in sight.hands else sight.seat
    title: Words = say("Your cards") if own == viewer else view.players[own]
    yield TilesPanel(tuple(_slot(view, own, slot, is_to_move=is_to_move) for slot in SLOTS), title)
    for seat in sorted(sight.hands.keys() - {own}, key=lambda each: (each < own, each)):
        tiles = (_slot(view, seat, slot, is_to_move=False) for slot in SLOTS)
        yield TilesPanel(tuple(tiles), view.players[seat], is_small=True)
    yield guide(sight.rules)


def _prompt(view: "TableView") -> TextPanel:
    """What to do, or the advice, and what a tap on Confirm would do."""
    sight = view.sight
    is_a_move = view.chosen and sight.step is not Step.REVEAL
    about = say("Chosen: {move}", move=chosen_move(view)) if is_a_move else ""
    if view.chosen and sight.goes_out(view.chosen):
        return TextPanel(GOING_OUT, about, is_marked=True)
    if not view.wants_advice:
        return TextPanel(instruction(view), about or latest_turn(view, sight.rivals[-1]))
    if (advice := view.advice) is None:
        return TextPanel(say("Counting the cards…"), about, is_marked=True)
    reason = advice.reason
    if advice.forecast:
        reason = say("If you declare: {risk}% risk of doubling", risk=advice.forecast.doubling)
    best = say("Best: {move}", move=in_words(sight, advice.best))
    is_another = view.chosen not in (None, advice.best) and not advice.forecast
    return TextPanel(best, about if is_another else reason, is_marked=True)


def _news(view: "TableView") -> TextPanel:
    sight = view.sight
    if view.is_scored:
        return TextPanel(round_title(view), say("The lowest total wins."))
    doing = activity(sight, short_name(view.players[sight.seat]))
    return TextPanel(doing, latest_turn(view, sight.rivals[-1]))


def _star(view: "TableView", spot: int, *, is_to_move: bool) -> str:
    return "★" if is_to_move and spot == view.starred else ""


def _piles(view: "TableView", *, is_to_move: bool) -> Iterator[Tile]:
    sight = view.sight
    top = signed(sight.discards[-1]) if sight.discards else ""
    for spot, words, about in (DECK_SPOT, "?", say("Deck")), (DISCARD_SPOT, top, say("Discards")):
        is_chosen = is_to_move and view.chosen is not None and spot_of(view.chosen) == spot
        yield Tile(
            words,
            about,
            _touch(view, spot) if is_to_move else None,
            badge=_star(view, spot, is_to_move=is_to_move),
            is_lit=is_chosen,
            is_face_down=spot == DECK_SPOT,
        )
    slot = spot_of(view.chosen) if view.chosen and is_to_move else None
    has_another = slot in SLOTS and [*map(spot_of, view.offered)].count(slot) > 1
    yield Tile(
        "" if sight.drawn is None else signed(sight.drawn),
        say("Another move") if has_another else say("Drawn"),
        Request("column", sight.seat, column_of(slot or 0)) if has_another else None,
        is_dim=sight.drawn is None,
    )


def _slot(view: "TableView", seat: int, slot: int, *, is_to_move: bool) -> Tile:
    hand = view.sight.hands[seat]
    if slot not in hand:
        return Tile("", label=say("Gone"), is_dim=True)
    card = hand[slot]
    return Tile(
        "?" if card is None else signed(card),
        request=_touch(view, slot) if is_to_move else None,
        label=say("Card {slot}: {card}", slot=slot, card=card_name(card)),
        badge=_star(view, slot, is_to_move=is_to_move),
        is_lit=is_to_move and slot in slots_of(view.chosen),
        is_face_down=card is None,
    )


def _touch(view: "TableView", spot: int) -> Request | None:
    return Request("touch", view.sight.seat, spot) if spot in map(spot_of, view.offered) else None
