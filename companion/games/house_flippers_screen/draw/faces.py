"""The cards' faces, and the prices of their spaces."""

from companion.api import say
from companion.api.draw import (
    LEFT,
    Art,
    Canvas,
    Group,
    Text,
    card,
    cube,
    group,
    hourglass,
    slab,
    theme,
)
from companion.games.house_flippers.draw.objectives import ART
from companion.games.house_flippers.draw.windows import rosette
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.card_names import card_label, picture_of
from companion.games.house_flippers_screen.cards import Cubes

WIDTH, HEIGHT = 124, 140
_SKIES = "#bfe9f2", "#cfd4f2", "#d3edbd"
_MOST_SINGLES = 5
"""More cubes than this can't be counted at a glance."""
_WORD_WIDTH = 42


def art_of(kind: str, size: float) -> Art:
    """The picture of a kind of card, such as "beach chair"."""
    return Art(kind.replace(" ", "-"), size, ART)


def face(name: str, deck: int) -> Group:
    """The face of a card. The row of its deck decides the background."""
    return group(WIDTH + 24, HEIGHT + 24, _draw_face, name, the.row_of(deck))


def _draw_face(canvas: Canvas, name: str, row: int) -> None:
    """Draws its cubes or name at its head, where the picture parts them from the price beneath."""
    is_special = name == the.DECORATOR or name in the.RENT_CARDS
    canvas.put(card(WIDTH, HEIGHT, theme.PAPER, 14))
    picture, head = canvas.at(0, 17), canvas.at(0, -49)
    picture.put(slab(WIDTH - 12, 94, theme.LAMPLIGHT if is_special else _SKIES[row], 10))
    cubes = the.colours_of(the.printed(name))
    if name in the.RENT_CARDS:
        hourglass.draw_still(picture.at(0, 0, zoom=0.86), the.RENT_CARDS[name], 0.6)
    elif name == the.DECORATOR:
        picture.put(art_of("roller", 84), -6)
        picture.at(34, 25, zoom=1.15).put(rosette())
    else:
        picture.put(art_of(picture_of(name, row), 88), 0, 1)
    if not cubes:
        head.put(Text(card_label(name), 21, theme.INK, width=WIDTH - 12))
    pitch = min(33, (WIDTH - 10) / max(1, len(cubes)))
    for number, colour in enumerate(cubes):
        head.put(cube(colour, pitch - 2), pitch * (number - (len(cubes) - 1) / 2))


def price_tag(price: Cubes, width: float, height: float = 38) -> Group:
    """A price on a dark plate of this size. Beyond five cubes, each colour has a count."""
    return group(width + 2, height + 2, _draw_price, price, width, height)


def _draw_price(canvas: Canvas, price: Cubes, width: float, height: float) -> None:
    canvas.put(slab(width, height, theme.NIGHT, 12))
    items = [(colour, "") for colour in the.colours_of(price)]
    if len(items) > _MOST_SINGLES:
        items = [(colour, str(n)) for colour, n in zip(the.COLOURS, price, strict=True) if n]
    spans = len(items) * (1.85 if items[0][1] else 1)
    # The word is left out where it would make the cubes too small.
    word = _WORD_WIDTH if (width - 12 - _WORD_WIDTH) / spans >= 24 else 0
    pitch = min(height - 7, (width - 12 - word) / spans)
    x = -(pitch * spans + word) / 2
    if word:
        canvas.put(Text(say("Pay"), 20, theme.LAMPLIGHT, width=word - 5), x, -1, LEFT)
    for number, (colour, count) in enumerate(items):
        left = x + word + pitch * (spans / len(items) * number + (0.15 if count else 0))
        canvas.put(cube(colour, pitch - 2), left + pitch / 2)
        if count:
            canvas.put(Text(count, pitch * 0.92, theme.WHITE), left + pitch - 1, 0, LEFT)
