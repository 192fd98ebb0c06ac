"""The parts of a seat's panel that stand still. It is a house, with its timers in the window."""

from functools import lru_cache

from companion.api.draw import (
    Canvas,
    Svg,
    Text,
    card,
    fill,
    gradient,
    path,
    polygon,
    portrait,
    rect,
    slab,
    stroke,
    theme,
)
from companion.games.house_flippers.draw.house import draw_row
from companion.games.house_flippers_screen.draw.layout import SeatPanel

WINDOW_RADIUS = 14


def draw_house(stage: Canvas, panel: SeatPanel, seat: int, name: str) -> None:
    """Draws the walls, the dark window, and the roof with the seat's portrait and name."""
    place, roof, window = panel.place, panel.roof, panel.window
    walls = card(place.width - 12, place.height - roof.height + 6, theme.PAPER, 10)
    place.canvas(stage).put(walls, 0, roof.height / 2 - 5)
    roof.canvas(stage).put(_roof(roof.width, roof.height, theme.seat_colour(seat)))
    window.canvas(stage).put(slab(window.width, window.height, theme.SLATE, WINDOW_RADIUS))
    size = min(54, panel.name.height)
    title = Text(name, min(38, size * 0.78), theme.WHITE, width=panel.name.width - size - 8)
    draw_row(panel.name.canvas(stage), [portrait(seat, size), title], 6)


@lru_cache(maxsize=16)
def light(width: float, height: float, radius: float) -> Svg:
    """Lamplight, which marks what can be had now: rent that is due, or a card within reach."""
    shades = gradient("light", -height / 2, height / 2, "#ffe9a6", "#ffd06e", "#ffab4a")
    return Svg(width, height, shades + rect(0, 0, width, height, radius, fill("url(#light)")))


def _roof(width: float, height: float, hue: str) -> Svg:
    half, ridge, eaves, inset = width / 2 - 6, 4 - height / 2, height / 2 - 6, height * 0.36
    tile, dark = theme.darker(hue, 0.14), theme.darker(hue, 0.4)
    corners = (-half, eaves), (inset - half, ridge), (half - inset, ridge), (half, eaves)
    parts = [polygon(corners, stroke(tile, 8, inside=tile))]
    for row, y in enumerate(range(round(ridge) + 3, round(eaves) - 7, 14)):
        reach = half - inset * (eaves - y) / (eaves - ridge) - 2
        tiles = int(reach // 11) - (int(reach // 11) + row) % 2
        scallops = f"M{-11 * tiles} {y}" + " q11 13 22 0" * tiles
        parts.append(path(scallops, stroke(dark, 2, 0.3)))
    return Svg(width, height + 2, "".join(parts) + rect(0, eaves + 3, width, 6, 3, fill(dark)))
