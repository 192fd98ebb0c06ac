"""Places on the screen, and the felt on which a seat's things lie."""

from typing import NamedTuple

from pygame import Vector2

from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, WIDTH, Canvas
from companion.screen.drawing.shapes import card, outline
from companion.screen.widgets.seats import side_of
from companion.screen.widgets.sky import STREET

_GAP = 12


class Place(NamedTuple):
    """A rectangle by its middle, in the screen's units, and the way that it faces."""

    x: float
    y: float
    width: float
    height: float
    turns: int = 0

    def canvas(self, screen: Canvas) -> Canvas:
        return screen.at(self.x, self.y, turns=self.turns)

    def part(self, x: float, y: float, width: float, height: float) -> "Place":
        offset = Vector2(x, y).rotate(90 * self.turns)
        return Place(self.x + offset.x, self.y + offset.y, width, height, self.turns)


def around(seat: int, seats: tuple[int, ...], width: float, height: float) -> Place:
    """At a seat's own side of a screen that lies flat."""
    edge, side = height / 2 + 6, side_of(seat, seats)
    xs = WIDTH / 2, edge, WIDTH / 2, WIDTH - edge
    ys = HEIGHT - edge, HEIGHT / 2, edge, HEIGHT / 2
    return Place(xs[side], ys[side], width, height, side)


def abreast(seat: int, seats: tuple[int, ...], height: float) -> Place:
    """Along the foot of a screen that stands."""
    pitch = (WIDTH - _GAP) / len(seats)
    x = _GAP / 2 + pitch * (seats.index(seat) + 0.5)
    return Place(x, STREET - 6 - height / 2, pitch - _GAP, height)


def draw_felt(screen: Canvas, place: Place, seat: int) -> None:
    canvas, hue = place.canvas(screen), theme.seat_colour(seat)
    canvas.put(card(place.width, place.height, theme.darker(hue, 0.5), 22))
    canvas.put(outline(place.width - 3, place.height - 3, theme.darker(hue, 0.2), 21, 2))


def light_felt(screen: Canvas, place: Place) -> None:
    """It marks a seat that is to act."""
    place.canvas(screen).put_rim(
        outline(place.width - 4, place.height - 4, theme.LAMPLIGHT, 21, 7), 18
    )
