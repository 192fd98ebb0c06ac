"""Draws the cards on the table. Those of a legal move are lit, and can be touched."""

from collections import Counter

from companion.api import COLOUR_BUTTONS, Words, say
from companion.api.draw import (
    Box,
    Canvas,
    Frame,
    Svg,
    Text,
    cap,
    group,
    key_cap,
    outline,
    polygon,
    slab,
    star_points,
    stroke,
    theme,
)
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import BOTTOM_ROW, SLOTS
from companion.games.flip_six.draw.adding_up import cards_added
from companion.games.flip_six.draw.faces import band_height, face
from companion.games.flip_six.draw.flights import draw_flight, flights_under_way
from companion.games.flip_six.draw.layout import Layout
from companion.games.flip_six.picker import DECK_SPOT, DISCARD_SPOT, slots_of, spot_of
from companion.games.flip_six.rules import Step
from companion.games.flip_six.view import TableView

_LIT = "#ffb81f"
_TAGS = {
    do.Draw: say("take"),
    do.Replace: say("replace"),
    do.Eliminate: say("eliminate"),
    do.Discard: say("discard"),
    do.Reveal: say("turn up"),
}


def draw_cards(frame: Frame, layout: Layout, view: TableView) -> None:
    """Draws the piles, the hands, the cards in flight, and the marks of the moves offered."""
    sight, with_dots = view.sight, view.kid_mode
    flights = flights_under_way(frame, layout, sight) if sight.hands else []
    awaited = Counter(flight.end for flight, _ in flights)

    def lay(place: Box, number: int | None, lift: float = 0, alpha: float = 1) -> None:
        sprite = face(number, place.width, place.height, with_dots)
        place.canvas(frame.canvas).put(sprite, -lift / 2, -lift, alpha=alpha)

    for layer in range(min(3, sight.deck_size)):
        lay(layout.deck, None, 3 * layer)
    if landed := sight.discards[: len(sight.discards) - awaited[layout.discards]]:
        lay(layout.discards, landed[-1])
    if sight.drawn is not None and not awaited[layout.hand]:
        lay(layout.hand, sight.drawn)
    for seat, hand in sight.hands.items():
        count = cards_added(frame, view, seat) or len(hand)
        for order, (slot, shown) in enumerate(hand.items()):
            if not awaited[place := layout.mats[seat].slot(slot)]:
                lay(place, shown, alpha=1 if order < count else 0.35)
    for flight, share in flights:
        draw_flight(frame, flight, share, with_dots)
    if view.offered and not any(flight.after is None for flight, _ in flights):
        _draw_choices(frame, layout, view)


def _draw_choices(frame: Frame, layout: Layout, view: TableView) -> None:
    mat, chosen = layout.mats[view.sight.seat], view.chosen
    places = {slot: mat.slot(slot) for slot in SLOTS}
    places |= {DECK_SPOT: layout.deck, DISCARD_SPOT: layout.discards}
    lit = {spot_of(choice) for choice in view.offered}
    for spot, place in places.items():
        canvas = place.canvas(frame.canvas)
        frame.spot(canvas, *place.size, "touch", argument=spot)
        if spot in lit:
            canvas.put(outline(place.width - 1, place.height + 1, _LIT, 12, 7))
    if chosen and (at := spot_of(chosen)):
        tag = _TAGS[type(chosen)]
        for spot in slots_of(chosen) or [at]:
            place = places[spot]
            mark = group(place.width + 24, place.height + 24, _draw_mark, *place.size, tag)
            place.canvas(frame.canvas).put(mark, 0, frame.wave(0.8))
    if best := view.starred:
        place = places[best]
        star = Svg(44, 44, polygon(star_points(16), stroke(theme.INK, 3, inside=theme.WHITE)))
        place.canvas(frame.canvas).put(star, place.width / 2 - 14, 14 - place.height / 2)
    if view.has_colours and view.sight.step in (Step.REVEAL, Step.PLACE):
        for slot, button in zip(BOTTOM_ROW, COLOUR_BUTTONS, strict=False):
            place, key = mat.slot(slot), frame.key(mat.seat, button)
            canvas = place.canvas(frame.canvas).at(0, place.height / 2 + 10)
            canvas.put(key_cap(key, 26) if key else cap(button, 27))


def _draw_mark(canvas: Canvas, width: float, height: float, tag: Words) -> None:
    """Frames the chosen card. The tag lies on the card's own foot, where it hides no number."""
    canvas.put(outline(width - 2, height - 2, theme.NIGHT, 13, 12))
    canvas.put(outline(width - 2, height - 2, theme.MINT, 13, 8))
    band = max(28, band_height(width, height))
    foot = canvas.at(0, (height - band) / 2)
    foot.put(slab(width, band, theme.MINT, 10))
    foot.put(Text(tag, band * 0.74, theme.NIGHT, width=width - 6), 0, -2)
