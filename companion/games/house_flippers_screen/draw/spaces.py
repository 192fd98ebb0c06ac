"""The nine spaces: each top card and its price, who can afford it, and whose finger is on it."""

import math

from companion.api import Button, say
from companion.api.draw import BODY, Canvas, Frame, Text, portrait, slab, theme
from companion.api.provisional.draw import (
    Svg,
    cube,
    ease,
    group,
    key_cap,
    outline,
    polygon,
    star_points,
    stroke,
)
from companion.games.house_flippers.actions import Rent
from companion.games.house_flippers_screen.actions import Bought
from companion.games.house_flippers_screen.cards import COLOURS, Cubes
from companion.games.house_flippers_screen.draw.faces import face, price_tag
from companion.games.house_flippers_screen.draw.layout import Layout, Space
from companion.games.house_flippers_screen.view import BoardView

_ROW_HUES = "#2c7f96", "#464f94", "#3c7a55"
_FLIGHT_SECONDS = 0.5
_STAR = Svg(52, 52, polygon(star_points(22), stroke(theme.INK, 3, inside=theme.WHITE)))


def draw_ground(stage: Canvas, layout: Layout, prices: tuple[Cubes, ...]) -> None:
    """Draws the parts of the spaces that never change: their backgrounds and prices."""
    for (deck, space), price in zip(layout.spaces.items(), prices, strict=True):
        place, hue = space.place, _ROW_HUES[(deck - 1) // 3]
        place.canvas(stage).put(slab(place.width, place.height, hue, 16))
        hollow = slab(space.card.width, space.card.height, theme.NIGHT, 12, 0.3)
        space.card.canvas(stage).put(hollow)
        space.price.canvas(stage).put(price_tag(price, space.price.width))


def draw_spaces(frame: Frame, layout: Layout, view: BoardView) -> None:
    """Draws each deck's top card, who can afford it, and the fingers on it."""
    sight, people = view.sight, frame.match.roster.people
    can_buy = {seat: sight.affordable(seat) for seat in layout.panels}
    for deck, space in layout.spaces.items():
        canvas = space.card.canvas(frame.canvas).at(0, 0, zoom=space.zoom)
        if name := sight.tops[deck - 1]:
            is_dim = bool(people) and not any(deck in can_buy[seat] for seat in people)
            own_keys = tuple(frame.key(seat, Button.CLAIM, deck) for seat in people[:2])
            shown = name, deck, min(3, sight.heights[deck - 1]), is_dim, own_keys
            canvas.put(group(160, 176, _draw_deck, *shown))
        else:
            canvas.put(Text(say("Sold out"), 24, theme.MIST, BODY))
        for seat, mark in zip(layout.panels, space.marks, strict=False):
            if deck in can_buy[seat]:
                mark.canvas(frame.canvas).put(portrait(seat, mark.width))
        for seat in people[:1]:
            area = space.place
            frame.spot(area.canvas(frame.canvas), area.width, area.height, "claim", seat, deck)
        _draw_fingers(frame, space, [seat for seat, on in view.fingers.items() if on == deck])


def draw_stars(frame: Frame, layout: Layout, view: BoardView) -> None:
    """Draws a star on each card that a prompt points to."""
    for space in (layout.spaces[deck] for deck in {tip.deck for tip in view.tips.values()} if deck):
        space.card.canvas(frame.canvas).at(0, 0, zoom=space.zoom).put(
            _STAR, 46, 2 * frame.wave(1) - 52
        )


def _draw_deck(
    canvas: Canvas, name: str, deck: int, layers: int, is_dim: bool, keys: tuple[str | None, ...]
) -> None:
    for layer in range(layers - 1, 0, -1):
        canvas.put(slab(124, 140, theme.darker(theme.PAPER, 0.2 * layer), 14), 3 * layer, 2 * layer)
    canvas.put(face(name, deck))
    if is_dim:
        canvas.put(slab(125, 143, theme.NIGHT, 14, 0.3), 0, 1)
    for number, key in enumerate(keys):
        if key:
            canvas.put(key_cap(key, 25), 92 * number - 46, 14)


def _draw_fingers(frame: Frame, space: Space, seats: list[int]) -> None:
    place = space.place
    canvas = place.canvas(frame.canvas)
    for number, seat in enumerate(seats):
        inset, hue = 10 * number, theme.lighter(theme.seat_colour(seat), 0.35)
        canvas.put(outline(place.width - inset, place.height - inset, hue, 16 - 3 * number, 6))
    for number, seat in enumerate(seats):
        x, y = 14 - place.width / 2, 20 - place.height / 2 + min(36, place.height / 4.4) * number
        canvas.put(group(76, 44, _draw_pointer, seat), x, y)


def _draw_pointer(canvas: Canvas, seat: int) -> None:
    hue = theme.lighter(theme.seat_colour(seat), 0.35)
    canvas.put(Svg(76, 44, polygon(((4, -16), (32, 0), (4, 16)), stroke(theme.INK, 2, inside=hue))))
    canvas.put(portrait(seat, 40), -4)


def draw_flights(frame: Frame, layout: Layout) -> None:
    """Draws bought cards sliding to their buyers, and rent flying to its purse."""
    for age, bought in frame.recent(Bought, _FLIGHT_SECONDS):
        start, end = layout.spaces[bought.deck].card, layout.panels[bought.seat].cards
        if (way := ease(frame.progress(age, _FLIGHT_SECONDS))) < 1:
            x, y = start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way
            canvas = frame.canvas.at(x, y, zoom=layout.spaces[bought.deck].zoom)
            canvas.put(face(bought.card, bought.deck), alpha=4 * (1 - way))
    for age, rent in frame.recent(Rent, 2 * _FLIGHT_SECONDS):
        start, end = layout.panels[rent.seat].timers, layout.panels[rent.seat].cubes
        end = end.part(end.width / 4 * (COLOURS.index(rent.colour) - 1.7), 0, 0, 0)
        for number in range(min(4, rent.cubes)):
            if 0 < (way := ease(frame.progress(age - 0.1 * number, _FLIGHT_SECONDS))) < 1:
                x, y = start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way
                frame.canvas.put(cube(rent.colour, 36), x, y - 24 * math.sin(math.pi * way))
