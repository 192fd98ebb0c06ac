"""The nine spaces: each top card and its price, who can afford it, and whose finger is on it."""

from companion.api import Button, say
from companion.api.draw import (
    BODY,
    Canvas,
    Frame,
    Svg,
    Text,
    group,
    key_cap,
    outline,
    polygon,
    portrait,
    slab,
    star_points,
    stroke,
    theme,
)
from companion.games.house_flippers_screen.cards import Cubes, row_of
from companion.games.house_flippers_screen.draw import faces
from companion.games.house_flippers_screen.draw.house import light
from companion.games.house_flippers_screen.draw.layout import Layout, Space
from companion.games.house_flippers_screen.view import BoardView

_ROW_HUES = "#1f6277", "#383f7c", "#2c5f45"
_STAR = Svg(52, 52, polygon(star_points(22), stroke(theme.INK, 3, inside=theme.WHITE)))


def draw_ground(stage: Canvas, layout: Layout, prices: tuple[Cubes, ...]) -> None:
    """Draws the parts of the spaces that never change: their backgrounds, numbers and prices."""
    for (deck, space), price in zip(layout.spaces.items(), prices, strict=True):
        place, hue = space.place, _ROW_HUES[row_of(deck)]
        place.canvas(stage).put(slab(place.width, place.height, hue, 16))
        hollow = slab(space.card.width, space.card.height, theme.NIGHT, 12, 0.3)
        space.card.canvas(stage).put(hollow)
        _draw_labels(stage, space, deck, price, theme.PAPER)


def _draw_labels(stage: Canvas, space: Space, deck: int, price: Cubes, ink: str) -> None:
    space.number.canvas(stage).put(Text(str(deck), space.number.height, ink))
    space.price.canvas(stage).put(faces.price_tag(price, space.price.width, space.price.height))


def _draw_lit(canvas: Canvas, space: Space, deck: int, price: Cubes) -> None:
    place = space.place
    canvas.put(light(place.width, place.height, 16))
    _draw_labels(canvas.at(-place.x, -place.y), space, deck, price, theme.INK)


def draw_spaces(frame: Frame, layout: Layout, view: BoardView) -> None:
    """Draws each deck's top card, and the fingers on it. It is lit if a person can afford it.

    If there are several people, portraits tell which of them can. With none, they are the bots'.
    """
    sight, people = view.sight, frame.match.roster.people
    can_buy = {seat: sight.affordable(seat) for seat in people or layout.panels}
    for (deck, space), price in zip(layout.spaces.items(), sight.edition.prices, strict=True):
        area, buyers = space.place, [seat for seat, decks in can_buy.items() if deck in decks]
        if buyers:
            lit = group(area.width + 2, area.height + 2, _draw_lit, space, deck, price)
            area.canvas(frame.canvas).put(lit)
        canvas = space.card.canvas(frame.canvas).at(0, 0, zoom=space.zoom)
        if name := sight.tops[deck - 1]:
            own_keys = tuple(frame.key(seat, Button.CLAIM, deck) for seat in people[:2])
            shown = name, deck, min(3, sight.heights[deck - 1]), own_keys
            canvas.put(group(faces.WIDTH + 24, faces.HEIGHT + 24, _draw_deck, *shown))
        else:
            canvas.put(Text(say("Sold out"), 24, theme.MIST, BODY, faces.WIDTH - 8))
        for seat, mark in zip(can_buy, space.marks, strict=False):
            if seat in buyers and len(can_buy) > 1:
                mark.canvas(frame.canvas).put(portrait(seat, mark.width - 1))
        for seat in people[:1]:
            frame.spot(area.canvas(frame.canvas), area.width, area.height, "claim", seat, deck)
    for deck, space in layout.spaces.items():
        _draw_fingers(frame, space, [seat for seat, on in view.fingers.items() if on == deck])


def draw_stars(frame: Frame, layout: Layout, view: BoardView) -> None:
    """Draws a star on each card that a prompt points to."""
    for space in (layout.spaces[deck] for deck in {tip.deck for tip in view.tips.values()} if deck):
        canvas = space.card.canvas(frame.canvas).at(0, 0, zoom=space.zoom)
        canvas.put(_STAR, 42, 2 * frame.wave(1) - 10)


def _draw_deck(
    canvas: Canvas, name: str, deck: int, layers: int, keys: tuple[str | None, ...]
) -> None:
    for layer in range(layers - 1, 0, -1):
        beneath = slab(faces.WIDTH, faces.HEIGHT, theme.darker(theme.PAPER, 0.2 * layer), 14)
        canvas.put(beneath, 2 * layer, layer)
    canvas.put(faces.face(name, deck))
    for number, key in enumerate(keys):
        if key:
            canvas.put(key_cap(key, 25), 84 * number - 42, 49)


def _draw_fingers(frame: Frame, space: Space, seats: list[int]) -> None:
    place = space.place
    canvas = place.canvas(frame.canvas)
    for number, seat in enumerate(seats):
        width, height = place.width + 2 - 8 * number, place.height + 2 - 8 * number
        rim = group(width + 12, height + 12, _draw_rim, width, height, seat, number == 0)
        canvas.put_rim(rim, 18)
    pitch = min(38, (place.height - 70) / max(1, len(seats) - 1))
    for number, seat in enumerate(seats):
        x, y = 14 - place.width / 2, 58 - place.height / 2 + pitch * number
        canvas.put(group(76, 48, _draw_pointer, seat), x, y)


def _draw_rim(canvas: Canvas, width: float, height: float, seat: int, is_outer: bool) -> None:
    """Draws a finger's rim. The outermost is edged in white, to tell it from a lit space."""
    if is_outer:
        canvas.put(outline(width, height, theme.WHITE, 17, 10))
    canvas.put(outline(width, height, theme.darker(theme.seat_colour(seat), 0.1), 17, 6))


def _draw_pointer(canvas: Canvas, seat: int) -> None:
    hue = theme.seat_colour(seat)
    tip = polygon(((6, -17), (34, 0), (6, 17)), stroke(theme.WHITE, 3, inside=hue))
    canvas.put(Svg(76, 44, tip))
    canvas.put(slab(44, 44, theme.WHITE), -2)
    canvas.put(portrait(seat, 40), -2)
