"""What flies across the board: bought cards, and rent."""

import math

from companion.api.draw import Frame, cube, ease
from companion.games.house_flippers.actions import Rent
from companion.games.house_flippers_screen.actions import Bought
from companion.games.house_flippers_screen.cards import KINDS, printed
from companion.games.house_flippers_screen.draw.faces import face
from companion.games.house_flippers_screen.draw.layout import Layout
from companion.games.house_flippers_screen.draw.purse import colour_places

_SECONDS = 0.5


def draw_flights(frame: Frame, layout: Layout) -> None:
    """Draws bought cards sliding to where they count, and rent flying to its colour's count."""
    for age, bought in frame.recent(Bought, _SECONDS):
        space, panel = layout.spaces[bought.deck], layout.panels[bought.seat]
        start, end = space.card, panel.cubes if any(printed(bought.card)) else panel.window
        if bought.card in KINDS:
            end = panel.goals
        if (way := ease(frame.progress(age, _SECONDS))) < 1:
            x, y = start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way
            canvas = frame.canvas.at(x, y, zoom=space.zoom)
            canvas.put(face(bought.card, bought.deck), alpha=4 * (1 - way))
    for age, rent in frame.recent(Rent, 2 * _SECONDS):
        panel = layout.panels[rent.seat]
        start, end = panel.window, colour_places(panel.cubes)[rent.colour]
        for number in range(min(4, rent.cubes)):
            if 0 < (way := ease(frame.progress(age - 0.1 * number, _SECONDS))) < 1:
                x, y = start.x + (end.x - start.x) * way, start.y + (end.y - start.y) * way
                frame.canvas.put(cube(rent.colour, 36), x, y - 24 * math.sin(math.pi * way))
