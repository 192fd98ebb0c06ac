"""What is drawn for one seat: its name card, its menu, and why its press was refused."""

import math
from collections.abc import Sequence

from companion.inputs.presses import COLOUR_BUTTONS, Argument
from companion.panels.players import PlayerLine
from companion.scenes.events import Refused
from companion.scenes.seat_menu import SeatMenuView
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, Group, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say

CARD_WIDTH, CARD_HEIGHT = 296, 88
SEATS_A_ROW = 4


def side_of(seat: int, seats: Sequence[int]) -> int:
    """The side of a flat screen at which a seat is: 0 is the foot, and then clockwise to 3.

    Two players face each other, whichever seats they have.
    """
    return 2 * seats.index(seat) if len(seats) == 2 else (seat - 1) % 4


def seat_card(line: PlayerLine, key: str | None = None, warning: Words = "") -> Group:
    """A seat's animal, its player's name, a note or else a warning, and perhaps a score."""
    return group(CARD_WIDTH + 24, CARD_HEIGHT + 24, _draw_card, line, key, warning)


def _draw_card(canvas: Canvas, line: PlayerLine, key: str | None, warning: Words) -> None:
    """Draws a seat's card. Its note breaks into two rows at a newline, or in place of ": "."""
    hue, ink = theme.seat_colour(line.seat), theme.INK if warning else theme.WHITE
    if line.is_free:
        canvas.put(slab(CARD_WIDTH, CARD_HEIGHT, theme.NIGHT, opacity=0.8))
        canvas.put(outline(CARD_WIDTH - 3, CARD_HEIGHT - 3, hue, 44, 3))
    else:
        ground = theme.WARNING if warning else theme.darker(hue, 0.16)
        canvas.put(card(CARD_WIDTH, CARD_HEIGHT, ground, 44))
    canvas.put(portrait(line.seat, 74), -104, 0, alpha=0.45 if line.is_free else 1)
    room = 190.0
    if key and not warning:
        canvas.put(key_cap(key, 26), -78, 26)
    if line.score:
        room -= canvas.put(Text(line.score, 46, ink, width=64), 130, 0, RIGHT) + 4
    rows = str(warning or line.note).replace(": ", "\n").split("\n")[:2]
    title = Text(line.name, 38 - 6 * len(rows), theme.MIST if line.is_free else ink, width=room)
    canvas.put(title, -58, -6 - 10 * len(rows), LEFT)
    for number, row in enumerate(rows):
        y = 20 if len(rows) == 1 else 4 + 22 * number
        canvas.put(Text(row, 24 - len(rows), ink, BODY, room), -58, y, LEFT)


def draw_seat_menu(frame: Frame, canvas: Canvas, seat: int, width: float = 292) -> None:
    """A seat's menu, if it is open. It shows one item at a time, and a dot for each."""
    if (menu := frame.snapshot.menus.get(seat)) is None:
        return
    frame.shown.add((SeatMenuView, seat))
    shown = seat, menu.labels[menu.cursor], menu.cursor
    if menu.arguments:
        canvas.put(group(width + 24, 112, _draw_dial, *shown, menu.arguments, width))
    else:
        canvas.put(group(width + 24, 112, _draw_menu, *shown, len(menu.labels), width))
    frame.is_moving = True
    if menu.hold and (share := menu.hold.progress(frame.now_ns)) > 0.15:
        canvas.put(ring(25, share, theme.LAMPLIGHT, 6), 36 - width / 2, -8)


def draw_seat_menus(frame: Frame) -> None:
    """Draws the open seat menus that the game has not drawn itself, along the foot."""
    seats = [s for s in sorted(frame.snapshot.menus) if (SeatMenuView, s) not in frame.shown]
    columns, (width, _, street) = 2 if frame.is_portrait else len(seats) or 1, frame.stage
    height = 108 * math.ceil(len(seats) / columns)
    foot = Box(width / 2, street - 4 - height / 2, width - 40, height)
    for seat, cell in zip(seats, foot.grid(len(seats), columns, most=(400, 108)), strict=True):
        draw_seat_menu(frame, cell.canvas(frame.canvas).at(0, 0, zoom=cell.width / 316), seat)


def _draw_menu(
    canvas: Canvas, seat: int, label: Words, cursor: int, count: int, width: float
) -> None:
    canvas.put(card(width, 88, theme.INK, 22))
    canvas.put(outline(width - 3, 85, theme.lighter(theme.seat_colour(seat)), 21, 3))
    canvas.put(portrait(seat, 46), 36 - width / 2, -8)
    canvas.put(Text(label, 31, theme.WHITE, width=width - 82), 28, -17)
    canvas.put(Text(say("tap: next · hold: choose"), 19, theme.MIST, BODY, width - 82), 28, 11)
    pitch = min(15, 200 / count)
    for number in range(count):
        dot = slab(
            pitch * 0.66, pitch * 0.66, theme.LAMPLIGHT if number == cursor else theme.FADED_INK
        )
        canvas.put(dot, 28 + pitch * (number - (count - 1) / 2), 33)


def _draw_dial(
    canvas: Canvas,
    seat: int,
    label: Words,
    cursor: int,
    arguments: tuple[Argument, ...],
    width: float,
) -> None:
    """Draws a menu that turns while held. Its marks show what is coming, to let go in time."""
    canvas.put(card(width, 88, theme.INK, 22))
    canvas.put(outline(width - 3, 85, theme.lighter(theme.seat_colour(seat)), 21, 3))
    canvas.put(Text(label, 34, theme.WHITE, width=width - 24), 0, -18)
    cells = Box(0, 22, width - 24, 30).grid(len(arguments), len(arguments), most=(36, 30))
    for number, (argument, cell) in enumerate(zip(arguments, cells, strict=True)):
        place = cell.canvas(canvas)
        if number == cursor:
            place.put(slab(cell.width + 4, 32, theme.WHITE, 10))
        is_a_colour = argument in COLOUR_BUTTONS
        place.put(cap(str(argument), 22) if is_a_colour else slab(12, 12, theme.FADED_INK))


def draw_refusal(frame: Frame, canvas: Canvas, seat: int, width: float) -> None:
    """Draw why this seat's press was refused, if one was in the last two seconds."""
    for age, refused in [*frame.lately(Refused, 2, seat=seat)][-1:]:
        canvas.put(
            group(width + 24, 100, _draw_refusal, refused.reason, width), zoom=frame.pop(age)
        )


def _draw_refusal(canvas: Canvas, reason: Words, width: float) -> None:
    canvas.put(card(width, 72, theme.WARNING))
    canvas.put(Text(reason, 26, theme.INK, width=width - 24, lines=2))
