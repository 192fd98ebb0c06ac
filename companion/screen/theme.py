"""The colours that every screen uses, as #rrggbb, and ways to mix them."""

from functools import lru_cache

NIGHT = "#0d2233"
DUSK = "#1d4f5c"
SLATE = "#16374a"
MIST = "#a9c9d1"
PAPER = "#fbf1dc"
PAPER_SHADE = "#ead9b8"
INK = "#2b2a3d"
FADED_INK = "#6b6270"
WHITE = "#ffffff"
LAMPLIGHT = "#ffd98a"
MINT = "#35c7b1"
WARNING = "#ffb45c"

CUBES = {"gray": "#b7c1cc", "brown": "#9c6235", "red": "#e8483f", "yellow": "#ffd23c"}

_SANDS = {
    **CUBES,
    "orange": "#ff8f2e",
    "green": "#4fc16a",
    "blue": "#4b9df5",
    "purple": "#a477f0",
    "pink": "#ff86bb",
    "white": "#f6f3ec",
    "black": "#77727e",  # True black could not be seen behind our dark glass.
}

# Hues that no cube has.
_SEATS = ("#3fa65b", "#3585dd", "#8a5fd6", "#e8639f", "#12aec4", "#ee7f22", "#66739b", "#c449c9")


def seat_colour(seat: int) -> str:
    return _SEATS[(seat - 1) % len(_SEATS)]


def sand_colour(colour: str) -> str:
    """The #rrggbb for a colour's name. One that is #rrggbb already stays as it is."""
    if colour not in _SANDS and not colour.startswith("#"):
        raise ValueError(f'there is no colour "{colour}". Use one of: {", ".join(_SANDS)}')
    return _SANDS.get(colour, colour)


@lru_cache(maxsize=512)
def mix(colour: str, other: str, share: float) -> str:
    """`colour`, moved this share of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def darker(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#141024", share)


def lighter(colour: str, share: float = 0.3) -> str:
    return mix(colour, WHITE, share)


def ink_on(ground: str) -> str:
    """The colour for words on this ground."""
    red, green, blue = bytes.fromhex(ground[1:])
    return INK if 3 * red + 6 * green + blue > 1500 else WHITE
