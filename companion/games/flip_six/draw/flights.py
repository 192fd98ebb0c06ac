"""Animates the cards as they are dealt, turned over, and slid between piles and mats."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from companion.api import Event
from companion.api.draw import Box, Frame, ease
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import SLOTS, partner_of
from companion.games.flip_six.draw.faces import face
from companion.games.flip_six.draw.layout import Layout
from companion.games.flip_six.scoring import Scored
from companion.games.flip_six.sight import Sight

_SECONDS = 0.36
_ALL_LANDED_SECONDS = 1.5
_MOVES = do.Dealt, do.Revealed, do.Drew, do.Replaced, do.Eliminated, do.Discarded, Scored


class Flight(NamedTuple):
    """One card's animation. It shows `before` and then `after`, where None is its back."""

    start: Box
    end: Box
    before: int | None
    after: int | None
    delay: float = 0


def flights_under_way(frame: Frame, layout: Layout, sight: Sight) -> list[tuple[Flight, float]]:
    """The latest move's unfinished flights, each with its progress from 0 to 1."""
    moves: list[tuple[float, Event]] = list(frame.recent(_MOVES, _ALL_LANDED_SECONDS))
    shares = (
        (flight, frame.progress(age - flight.delay, _SECONDS))
        for age, event in moves[-1:]
        for flight in _flights(event, layout, sight)
    )
    return [(flight, share) for flight, share in shares if share < 1]


def draw_flight(frame: Frame, flight: Flight, share: float, with_dots: bool) -> None:
    """Draws a card that has come `share` of its way. It turns over halfway."""
    start, end, before, after, _ = flight
    way = ease(share)
    x, y = start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way
    number, near = (before, start) if share < 0.5 else (after, end)
    frame.canvas.at(x, y, turns=near.turns).put(
        face(number, near.width, near.height, with_dots),
        squeeze=1 if before == after else abs(math.cos(math.pi * share)),
    )


def _flights(event: Event, layout: Layout, sight: Sight) -> Iterator[Flight]:
    mats, deck, hand, discards = layout
    match event:
        case do.Dealt():
            places = [mat.slot(slot) for slot in SLOTS for mat in mats.values()]
            for number, place in enumerate(places):
                yield Flight(deck, place, None, None, 0.8 * number / len(places))
            yield Flight(deck, discards, None, sight.discards[0], 0.8)
        case do.Revealed(seat, slots, cards):
            for slot, number in zip(slots, cards, strict=True):
                yield Flight(mats[seat].slot(slot), mats[seat].slot(slot), None, number)
        case do.Drew(_, "deck", number):
            yield Flight(deck, hand, None, number)
        case do.Drew(_, _, number):
            yield Flight(discards, hand, number, number)
        case do.Replaced(seat, slot, number, old, was_hidden):
            yield Flight(mats[seat].slot(slot), discards, None if was_hidden else old, old, 0.15)
            yield Flight(hand, mats[seat].slot(slot), number, number)
        case do.Eliminated(seat, slot, number, other):
            yield Flight(hand, discards, number, number)
            yield Flight(mats[seat].slot(slot), discards, number, number, 0.12)
            yield Flight(mats[seat].slot(partner_of(slot)), discards, other, other, 0.24)
        case do.Discarded(_, number):
            yield Flight(hand, discards, number, number)
        case Scored():
            for seat, cards_left in sight.hands.items():
                for slot, shown in cards_left.items():
                    yield Flight(mats[seat].slot(slot), mats[seat].slot(slot), None, shown)
