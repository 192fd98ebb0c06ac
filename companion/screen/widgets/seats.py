"""A seat's own card, and the menu of a seat that lacks buttons."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.match.events import Refused
from companion.match.seat_menu import SeatMenuView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, WIDTH, Canvas, Group, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.tokens import cap, portrait

CARD_WIDTH, CARD_HEIGHT = 296, 88


def side_of(seat: int, seats: Sequence[int]) -> int:
    """Seats go clockwise from the foot of the screen. Two players face each other."""
    return 2 * seats.index(seat) if len(seats) == 2 else (seat - 1) % 4


class SeatCard(NamedTuple):
    seat: int
    name: str | None
    """None for a seat that is free."""
    line: str
    key: str | None = None
    score: int | None = None
    is_warning: bool = False

    def sprite(self) -> Group:
        return group(CARD_WIDTH + 24, CARD_HEIGHT + 24, _draw_card, self)


def _draw_card(canvas: Canvas, seat_card: SeatCard) -> None:
    seat, name, line, key, score, is_warning = seat_card
    hue, ink = theme.seat_colour(seat), theme.INK if is_warning else theme.WHITE
    if name:
        ground = theme.WARNING if is_warning else theme.darker(hue, 0.16)
        canvas.put(card(CARD_WIDTH, CARD_HEIGHT, ground, 44))
    else:
        canvas.put(slab(CARD_WIDTH, CARD_HEIGHT, theme.NIGHT, opacity=0.8))
        canvas.put(outline(CARD_WIDTH - 3, CARD_HEIGHT - 3, hue, 44, 3))
    canvas.put(portrait(seat, 74), -104, 0, alpha=1 if name else 0.45)
    room = 190.0
    if key and not is_warning:
        canvas.put(key_cap(key, 26), -78, 26)
    if score is not None:
        room -= canvas.put(Text(str(score).replace("-", "−"), 46, ink, width=64), 130, 0, RIGHT) + 4
    rows = line.replace(": ", "\n").split("\n")[:2]
    title = Text(
        name or f"Seat {seat}", 38 - 6 * len(rows), ink if name else theme.MIST, width=room
    )
    canvas.put(title, -58, -6 - 10 * len(rows), LEFT)
    for number, row in enumerate(rows):
        y = 20 if len(rows) == 1 else 4 + 22 * number
        canvas.put(Text(row, 24 - len(rows), ink, BODY, room), -58, y, LEFT)


def draw_seat_menu(
    frame: Frame, canvas: Canvas, seat: int, menu: SeatMenuView, width: float = 292
) -> None:
    """It shows one item at a time, and a dot for each."""
    shown = seat, menu.labels[menu.cursor], menu.cursor, len(menu.labels), width, menu.has_colours
    canvas.put(group(width + 24, 112, _draw_menu, *shown))
    frame.is_moving = True
    if menu.hold and (share := menu.hold.progress(frame.now_ns)) > 0.15:
        canvas.put(ring(25, share, theme.LAMPLIGHT, 6), 36 - width / 2, -8)


def draw_seat_menus(frame: Frame, menus: Mapping[int, SeatMenuView], y: float = 610) -> None:
    """Side by side, for a screen with no panels."""
    for number, (seat, menu) in enumerate(sorted(menus.items())):
        x = WIDTH / 2 + min(400, 1240 / len(menus)) * (number - (len(menus) - 1) / 2)
        draw_seat_menu(frame, frame.canvas.at(x, y, zoom=min(1.25, 4 / len(menus))), seat, menu)


def _draw_menu(
    canvas: Canvas, seat: int, label: str, cursor: int, count: int, width: float, has_colours: bool
) -> None:
    canvas.put(card(width, 88, theme.INK, 22))
    canvas.put(outline(width - 3, 85, theme.lighter(theme.seat_colour(seat)), 21, 3))
    canvas.put(portrait(seat, 46), 36 - width / 2, -8)
    canvas.put(Text(label, 31, theme.WHITE, width=width - 82), 28, -17)
    if has_colours:
        for x, colour in zip((-64, -42, 32, 86), ("gray", "brown", "yellow", "red"), strict=True):
            canvas.put(cap(colour, 19), x, 13)
        for x, word in (-29, "move"), (45, "OK"), (99, "back"):
            canvas.put(Text(word, 19, theme.MIST, BODY), x, 12, LEFT)
    else:
        canvas.put(Text("tap: next · hold: choose", 19, theme.MIST, BODY), 28, 11)
    pitch = min(15, 200 / count)
    for number in range(count):
        dot = slab(
            pitch * 0.66, pitch * 0.66, theme.LAMPLIGHT if number == cursor else theme.FADED_INK
        )
        canvas.put(dot, 28 + pitch * (number - (count - 1) / 2), 33)


def draw_refusal(frame: Frame, canvas: Canvas, seat: int, width: float) -> None:
    """Why this seat was refused a moment ago, if it was."""
    own = [(age, refused) for age, refused in frame.recent(Refused, 2) if refused.seat == seat]
    for age, refused in own[-1:]:
        canvas.put(
            group(width + 24, 100, _draw_refusal, refused.reason, width), zoom=frame.pop(age)
        )


def _draw_refusal(canvas: Canvas, reason: str, width: float) -> None:
    canvas.put(card(width, 72, theme.WARNING))
    canvas.put(Text(reason, 26, theme.INK, width=width - 24, lines=2))
