"""The cards' faces, and the prices of their spaces."""

from companion.api import say
from companion.api.draw import Art, Canvas, Text, card, slab, theme
from companion.api.provisional.draw import Group, cube, group, hourglass
from companion.games.house_flippers.draw.objectives import ART
from companion.games.house_flippers.draw.windows import rosette
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.card_names import card_label
from companion.games.house_flippers_screen.cards import Cubes

WIDTH, HEIGHT = 124, 140
_SKIES = "#bfe9f2", "#cfd4f2", "#d3edbd"
_BUILDINGS = ("tower", "townhouse"), ("cottage", "barn")


def art_of(kind: str, size: float) -> Art:
    """The picture of a kind of card, such as "beach chair"."""
    return Art(kind.replace(" ", "-"), size, ART)


def face(name: str, deck: int) -> Group:
    """The face of a card. The row of its deck decides the background."""
    return group(WIDTH + 24, HEIGHT + 24, _draw_face, name, (deck - 1) // 3)


def _draw_face(canvas: Canvas, name: str, row: int) -> None:
    is_special = name == the.DECORATOR or name in the.RENT_CARDS
    canvas.put(card(WIDTH, HEIGHT, theme.PAPER, 14))
    canvas.put(slab(WIDTH - 12, 94, theme.LAMPLIGHT if is_special else _SKIES[row], 10), 0, -17)
    cubes = the.colours_of(the.printed(name))
    if name in the.RENT_CARDS:
        hourglass.draw_still(canvas.at(0, -17, zoom=0.86), the.RENT_CARDS[name], 0.6)
    elif name == the.DECORATOR:
        canvas.put(art_of("roller", 84), -6, -17)
        canvas.at(34, 8, zoom=1.15).put(rosette())
    else:
        picture = _BUILDINGS[row - 1][sum(map(ord, name)) % 2] if cubes else name
        canvas.put(art_of(picture, 88), 0, -16)
    if not cubes:
        canvas.put(Text(card_label(name), 21, theme.INK, width=WIDTH - 12), 0, 49)
    pitch = min(34, (WIDTH - 10) / max(1, len(cubes)))
    for number, colour in enumerate(cubes):
        canvas.put(cube(colour, pitch - 2), pitch * (number - (len(cubes) - 1) / 2), 49)


def price_tag(price: Cubes, width: float) -> Group:
    """A price as a row of cubes, fitted into this width."""
    return group(width, 40, _draw_price, price, width)


def _draw_price(canvas: Canvas, price: Cubes, width: float) -> None:
    colours = the.colours_of(price)
    pitch = min(31, (width - 14) / len(colours))
    # "pay" is added where it fits, so that a price is not mistaken for the cubes on its card.
    word_width = 46 if pitch * len(colours) + 60 <= width else 0
    canvas.put(slab(pitch * len(colours) + 14 + word_width, 38, theme.NIGHT, 12))
    if word_width:
        canvas.put(Text(say("pay"), 21, theme.LAMPLIGHT), -pitch * len(colours) / 2, -2)
    for number, colour in enumerate(colours):
        canvas.put(
            cube(colour, pitch - 2), word_width / 2 + pitch * (number - (len(colours) - 1) / 2)
        )
