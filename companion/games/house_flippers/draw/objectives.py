"""The three ways to win, laid out in little retirement cards."""

import math
from typing import NamedTuple

from companion.api import Words, say
from companion.api.draw import Art, Canvas, Group, Svg, group, rect, stroke, theme

ART = "companion.games.house_flippers"
KINDS = ("beach-chair", "hammock", "float", "yacht")
"""The pictures of the retirement cards, by the names of their files."""

CardSets = tuple[tuple[str, int], ...]
"""Piles of cards, each as a picture and a count."""


class Objective(NamedTuple):
    """One way to win, and the cards that illustrate it."""

    title: Words
    sets: CardSets


OBJECTIVES = (
    Objective(say("3 different trios"), tuple((kind, 3) for kind in KINDS[:3])),
    Objective(say("4 different pairs"), tuple((kind, 2) for kind in KINDS)),
    Objective(say("6 alike"), ((KINDS[3], 1),) * 6),
)


def picture_card(name: str, width: float, colour: str = "#dff3f7") -> Group:
    """A little card that shows the picture of this name."""
    return group(width + 4, width * 1.3 + 4, _draw_card, name, width, colour)


def _draw_card(canvas: Canvas, name: str, width: float, colour: str) -> None:
    edge = stroke(theme.darker(colour, 0.45), max(1.4, width / 32), inside=colour)
    canvas.put(Svg(width + 4, width * 1.3 + 4, rect(0, 0, width, width * 1.3, width / 8, edge)))
    canvas.put(Art(name, width * 0.88, ART))


def draw_sets(canvas: Canvas, sets: CardSets, width: float, per_row: int) -> None:
    """Draws each set as a pile of cards of this width, fanned so that they can be counted."""
    step, rows = width * 0.2, math.ceil(len(sets) / per_row)
    for number, (kind, count) in enumerate(sets):
        row, column = divmod(number, per_row)
        in_row = min(per_row, len(sets) - row * per_row)
        gap = step if count > 1 else 0
        x = (column - (in_row - 1) / 2) * (width * 1.14 + step * (count - 1) + gap)
        y = (row - (rows - 1) / 2) * width * 1.48
        for layer in range(count):
            shift = layer - (count - 1) / 2
            canvas.put(picture_card(kind, width), x + shift * step, y + shift * step * 0.3)
