"""Where on the screen each seat's area goes, and the coloured felt that marks it."""

from collections.abc import Iterator

from pygame import FRect

from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import HEIGHT, LEFT, PORTRAIT, RIGHT, WIDTH, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.shapes import card, outline
from companion.screen.drawing.text import Text
from companion.screen.widgets.seats import side_of
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words, say

_GAP = 12


def around(seat: int, seats: tuple[int, ...], width: float, height: float) -> Box:
    """A seat's place at its own side of a screen that lies flat on the table."""
    edge, side = height / 2 + 6, side_of(seat, seats)
    xs = WIDTH / 2, edge, WIDTH / 2, WIDTH - edge
    ys = HEIGHT - edge, HEIGHT / 2, edge, HEIGHT / 2
    return Box(xs[side], ys[side], width, height, side)


def tiled(seat: int, seats: tuple[int, ...], height: float, gap: float = 8) -> Box:
    """A seat's place in two rows at the foot of a portrait screen. One alone fills its row."""
    half = len(seats) // 2
    row, rows_below = (seats[:half], 1) if seat in seats[:half] else (seats[half:], 0)
    pitch = (PORTRAIT.width - _GAP) / len(row)
    x = _GAP / 2 + pitch * (row.index(seat) + 0.5)
    y = PORTRAIT.street - gap - height / 2 - rows_below * (height + gap)
    return Box(x, y, pitch - _GAP, height)


def under_street(screen: Canvas, share: float = 1) -> FRect:
    """The pixels where the hints lie, across this share of the stage's width."""
    width, _, street = screen.stage
    return screen.pixels_of(width / 2, street + 90, width * share, 200)


def other_sides(screen: Canvas, words: Words) -> Iterator[tuple[Canvas, Text]]:
    """A place toward each far side of a screen that lies flat, with these words made to fit."""
    for turns, x, y in (1, 48, HEIGHT / 2), (2, WIDTH / 2, 44), (3, WIDTH - 48, HEIGHT / 2):
        text = Text(words, 46, theme.PAPER, width=1000 if turns == 2 else 580)
        yield screen.at(x, y, turns=turns), text


def tell_other_sides(screen: Canvas, words: Words) -> None:
    """Write these words on signs toward the three far sides of a screen that lies flat."""
    for canvas, text in other_sides(screen, words):
        canvas.put(card(screen.size_of(text)[0] + 48, 64, theme.NIGHT, 32))
        canvas.put(text)


def draw_felt(screen: Canvas, place: Box, seat: int) -> None:
    """Fill a place with a mat in the seat's colour."""
    canvas, hue = place.canvas(screen), theme.seat_colour(seat)
    canvas.put(card(place.width, place.height, theme.darker(hue, 0.5), 22))
    canvas.put(outline(place.width - 3, place.height - 3, theme.darker(hue, 0.2), 21, 2))


def light_felt(screen: Canvas, place: Box) -> None:
    """Light the edge of a place, to show that its seat is to act."""
    place.canvas(screen).put_rim(
        outline(place.width - 4, place.height - 4, theme.LAMPLIGHT, 21, 7), 18
    )


def draw_name_and_total(stage: Canvas, place: Box, seat: int, name: str, total: Words) -> None:
    """Draws a player's portrait, name and total in one row."""
    size = place.width, place.height
    place.canvas(stage).put(group(size[0] + 4, size[1] + 8, _draw_header, *size, seat, name, total))


def _draw_header(
    canvas: Canvas, width: float, height: float, seat: int, name: str, total: Words
) -> None:
    canvas.put(portrait(seat, height), -width / 2, 0, LEFT)
    points = Text(total, height * 0.62, theme.LAMPLIGHT)
    taken = max(44, canvas.put(points, width / 2 - 4, -height * 0.14, RIGHT))
    canvas.put(Text(say("total"), 18, theme.PAPER, BODY), width / 2 - 4, height * 0.32, RIGHT)
    title = Text(name, height * 0.6, theme.WHITE, width=width - height - taken - 20)
    canvas.put(title, height + 8 - width / 2, 0, LEFT)
