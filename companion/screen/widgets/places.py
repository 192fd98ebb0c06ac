"""Where on the screen each seat's area goes, and the coloured felt that marks it."""

from typing import NamedTuple

from pygame import FRect, Vector2

from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, PORTRAIT, WIDTH, Canvas
from companion.screen.drawing.shapes import card, outline
from companion.screen.drawing.text import Text
from companion.screen.widgets.seats import side_of
from companion.screen.widgets.sky import STREET
from companion.text.messages import Words

_GAP = 12


class Place(NamedTuple):
    """A rectangle on the screen: its middle, its size, and its quarter turns clockwise."""

    x: float
    y: float
    width: float
    height: float
    turns: int = 0

    def canvas(self, screen: Canvas) -> Canvas:
        """A canvas with its origin in the middle of this place, and turned as it is."""
        return screen.at(self.x, self.y, turns=self.turns)

    def part(self, x: float, y: float, width: float, height: float) -> "Place":
        """A place within this one, with (x, y) measured from this one's middle."""
        offset = Vector2(x, y).rotate(90 * self.turns)
        return Place(self.x + offset.x, self.y + offset.y, width, height, self.turns)


def around(seat: int, seats: tuple[int, ...], width: float, height: float) -> Place:
    """A seat's place at its own side of a screen that lies flat on the table."""
    edge, side = height / 2 + 6, side_of(seat, seats)
    xs = WIDTH / 2, edge, WIDTH / 2, WIDTH - edge
    ys = HEIGHT - edge, HEIGHT / 2, edge, HEIGHT / 2
    return Place(xs[side], ys[side], width, height, side)


def abreast(seat: int, seats: tuple[int, ...], height: float) -> Place:
    """A seat's place in a row along the foot of a screen that stands upright."""
    pitch = (WIDTH - _GAP) / len(seats)
    x = _GAP / 2 + pitch * (seats.index(seat) + 0.5)
    return Place(x, STREET - 6 - height / 2, pitch - _GAP, height)


def tiled(seat: int, seats: tuple[int, ...], height: float, gap: float = 8) -> Place:
    """A seat's place in two rows at the foot of a portrait screen. One alone fills its row."""
    half = len(seats) // 2
    row, rows_below = (seats[:half], 1) if seat in seats[:half] else (seats[half:], 0)
    pitch = (PORTRAIT.width - _GAP) / len(row)
    x = _GAP / 2 + pitch * (row.index(seat) + 0.5)
    y = PORTRAIT.street - gap - height / 2 - rows_below * (height + gap)
    return Place(x, y, pitch - _GAP, height)


def under_street(screen: Canvas, share: float = 1) -> FRect:
    """The pixels where the hints lie, across this share of the stage's width."""
    width, _, street = screen.stage
    return screen.pixels_of(width / 2, street + 90, width * share, 200)


def tell_other_sides(screen: Canvas, words: Words) -> None:
    """Write these words on signs toward the three far sides of a screen that lies flat."""
    for turns, x, y in (1, 48, HEIGHT / 2), (2, WIDTH / 2, 44), (3, WIDTH - 48, HEIGHT / 2):
        canvas = screen.at(x, y, turns=turns)
        text = Text(words, 46, theme.PAPER, width=1000 if turns == 2 else 580)
        canvas.put(card(screen.size_of(text)[0] + 48, 64, theme.NIGHT, 32))
        canvas.put(text)


def draw_felt(screen: Canvas, place: Place, seat: int) -> None:
    """Fill a place with a mat in the seat's colour."""
    canvas, hue = place.canvas(screen), theme.seat_colour(seat)
    canvas.put(card(place.width, place.height, theme.darker(hue, 0.5), 22))
    canvas.put(outline(place.width - 3, place.height - 3, theme.darker(hue, 0.2), 21, 2))


def light_felt(screen: Canvas, place: Place) -> None:
    """Light the edge of a place, to show that its seat is to act."""
    place.canvas(screen).put_rim(
        outline(place.width - 4, place.height - 4, theme.LAMPLIGHT, 21, 7), 18
    )
