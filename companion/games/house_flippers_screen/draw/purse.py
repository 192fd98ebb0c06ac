"""What a seat has to spend: the count of each colour, and the cards that are counted in it."""

from functools import lru_cache

from companion.api import say
from companion.api.draw import BODY, LEFT, RIGHT, Box, Canvas, Text, cube, slab, theme
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen import cards as the

_LEAST_ROW = 32
_WORDS_WIDTH = 76


@lru_cache(maxsize=16)
def colour_places(cubes: Box) -> dict[Colour, Box]:
    """Where each colour is counted: in a row of four, or two by two if that makes them larger."""
    is_square = cubes.height / 2 >= max(cubes.width / 8.6, _LEAST_ROW)
    return dict(zip(Colour, cubes.grid(len(Colour), 2 if is_square else 4), strict=True))


def draw_wealth(canvas: Canvas, width: float, height: float, wealth: the.Cubes) -> None:
    """Draws the count of each colour, wooden and printed cubes together, as both can pay."""
    places = colour_places(Box(0, 0, width, height))
    for (colour, place), count in zip(places.items(), wealth, strict=True):
        own, size = place.canvas(canvas), min(place.height * 0.84, place.width * 0.48)
        own.put(cube(colour, size), 2, 0, RIGHT)
        ink = theme.INK if count else theme.mix(theme.FADED_INK, theme.PAPER, 0.35)
        own.put(Text(str(count), size * 1.12, ink, width=place.width / 2 - 4), 3, 0, LEFT)


def draw_properties(canvas: Canvas, width: float, height: float, names: tuple[str, ...]) -> None:
    """Draws each property as a little card. Many overlap."""
    canvas.put(slab(width, height, theme.PAPER_SHADE, 9, 0.55))
    if not names:
        words = say("Cubes on your cards count too")
        canvas.put(Text(words, min(20, height * 0.62), theme.FADED_INK, BODY, width - 12))
        return
    label = Text(say("On cards:"), 19, theme.FADED_INK, BODY, _WORDS_WIDTH)
    left = canvas.put(label, 6 - width / 2, 0, LEFT) + 12 - width / 2
    size = min(21, height * 0.6)
    wide = size * max(map(len, names)) + 10
    pitch = min(wide + 4, (width / 2 - 2 - left - wide) / max(1, len(names) - 1))
    for number, name in enumerate(names):
        place = canvas.at(left + wide / 2 + pitch * number, 0)
        place.put(slab(wide, height - 4, theme.FADED_INK, 7))
        place.put(slab(wide - 3, height - 7, theme.WHITE, 6))
        for order, colour in enumerate(the.colours_of(the.printed(name))):
            place.put(cube(colour, size - 1), size * (order - (len(name) - 1) / 2))
