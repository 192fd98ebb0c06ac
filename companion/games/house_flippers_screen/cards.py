"""Cubes and cards, and arithmetic on cubes.

A card is a string, such as "decorator", "red timer" or "yacht". A property is the letters of the
cubes that are printed on it: "BBR" is two brown and one red.
"""

from collections.abc import Iterable
from functools import lru_cache

from companion.api import Words
from companion.games.house_flippers.timers import Colour, cubes_in_words

Cubes = tuple[int, int, int, int]
"""How many are gray, brown, red and yellow."""

COLOURS = tuple(Colour)
LETTERS = "GBRY"
NO_CUBES: Cubes = 0, 0, 0, 0
CUBES_IN_BOX: Cubes = 35, 35, 20, 20
BANK_RATE = 4
"""The bank takes this many cubes of one colour for one of another."""

KINDS = "beach chair", "hammock", "float", "yacht"
"""The kinds of retirement card."""
DECORATOR = "decorator"
RENT_CARDS = {f"{colour} timer": colour for colour in Colour}
"""The cards that bring a timer, and its colour."""
DECKS = range(1, 10)
"""The decks' numbers, three to a row. From the top: retirement, city and countryside."""


def row_of(deck: int) -> int:
    """A deck's row: 0, 1 or 2, from the top."""
    return (deck - 1) // 3


@lru_cache(maxsize=1024)
def printed(card: str) -> Cubes:
    """The cubes that a property or a price shows. Other cards have no capitals, and so no cubes."""
    return card.count("G"), card.count("B"), card.count("R"), card.count("Y")


def letters_of(cubes: Cubes) -> str:
    """Cubes as letters, such as "BBR"."""
    return "".join(letter * count for letter, count in zip(LETTERS, cubes, strict=True))


def colours_of(cubes: Cubes) -> list[Colour]:
    """The colour of each single cube."""
    return [COLOURS[LETTERS.index(letter)] for letter in letters_of(cubes)]


def so_many(count: int, colour: Colour) -> Cubes:
    """That many cubes of one colour, and none of the others."""
    return printed(LETTERS[COLOURS.index(colour)] * count)


def plus(a: Cubes, b: Cubes) -> Cubes:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]


def less(a: Cubes, b: Cubes) -> Cubes:
    """What `a` has beyond `b`, in each colour."""
    return max(0, a[0] - b[0]), max(0, a[1] - b[1]), max(0, a[2] - b[2]), max(0, a[3] - b[3])


def covers(a: Cubes, b: Cubes) -> bool:
    """Whether `a` has at least as many as `b` in every colour."""
    return a[0] >= b[0] and a[1] >= b[1] and a[2] >= b[2] and a[3] >= b[3]


def total(cards: Iterable[str]) -> Cubes:
    """The cubes that are printed on all these cards together."""
    letters = "".join(cards)
    return letters.count("G"), letters.count("B"), letters.count("R"), letters.count("Y")


def in_words(cubes: Cubes) -> Words:
    """Cubes as a list in words, such as "1 brown, 2 red"."""
    return cubes_in_words({colour: n for n, colour in zip(cubes, COLOURS, strict=True) if n})
