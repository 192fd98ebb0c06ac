"""What every lobby shows about its lesson: the title, a place for each seat, and the hints."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from companion.inputs.presses import Button, Control
from companion.match.events import Cue
from companion.match.lobby import SEATS, LobbyView
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, LEFT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import draw_remark
from companion.screen.widgets import sky
from companion.screen.widgets.hints import draw_hints, no_other_buttons, tap, with_seat_menu
from companion.screen.widgets.seats import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SeatCard,
    draw_seat_menu,
    side_of,
)

PAGE_WIDTH, PAGE_HEIGHT = 402, 372
_SIDES = (WIDTH / 2, 614), (60, HEIGHT / 2), (WIDTH / 2, 56), (WIDTH - 60, HEIGHT / 2)


def paint_lobby(
    frame: Frame, view: LobbyView[Any], title: str, draw_lesson: Callable[..., None], starts: str
) -> None:
    """`draw_lesson` gets a canvas of 1250 by 470 units about its origin, and the view's lesson."""
    frame.scenery(_draw_scenery, frame.is_flat, title, draw_lesson, view.lesson)
    seats = tuple(view.players if view.is_fixed else SEATS)
    cues = list(frame.recent(Cue, 3))
    for number, seat in enumerate(seats):
        if frame.is_flat:
            side = side_of(seat, seats)
            place = frame.canvas.at(*_SIDES[side], turns=side)
        else:
            place = frame.canvas.at(WIDTH / 2 + 313 * (number - (len(seats) - 1) / 2), 610)
        age = min((age for age, cue in cues if cue.seat == seat), default=1)
        place.put(_card_of(frame, view, seat).sprite(), zoom=frame.pop(age))
        frame.spot(place, CARD_WIDTH, CARD_HEIGHT, Control(seat, Button.CLAIM))
        if seat in view.menus:
            draw_seat_menu(frame, place, seat, view.menus[seat])
    draw_remark(frame)
    hints = [
        tap("try your button" if view.is_fixed else "join or leave", Button.CLAIM),
        tap("your name", Button.BROWN),
        *[tap(view.choice or "", Button.GRAY)] * bool(view.choice),
        *[tap("add a bot", Button.YELLOW), tap("its level", Button.RED)] * view.takes_bots,
        tap(starts, Button.A),
        tap("menu", Button.B),
    ]
    draw_hints(frame, *with_seat_menu(frame, hints), *no_other_buttons(frame))


def _card_of(frame: Frame, view: LobbyView[Any], seat: int) -> SeatCard:
    keys, name = frame.snapshot.keys, view.players.get(seat)
    key, naming = keys.get(Control(seat, Button.CLAIM)), keys.get(Control(seat, Button.BROWN))
    if seat in view.roster.bots:
        return SeatCard(seat, name, "is a bot")
    if name is None:
        return SeatCard(seat, name, f"{key.title() if key else 'Claim'} to join", key)
    return SeatCard(seat, name, f"is in: {naming.title()} for a name" if naming else "is in", key)


def _draw_scenery(
    canvas: Canvas, is_flat: bool, title: str, draw_lesson: Callable[..., None], lesson: Hashable
) -> None:
    sky.draw_town(canvas)
    canvas.put(Text(title, 48, theme.PAPER, width=450 if is_flat else None), 24, 44, LEFT)
    draw_lesson(
        canvas.at(WIDTH / 2, 336, zoom=0.83) if is_flat else canvas.at(WIDTH / 2, 320), lesson
    )


def draw_pages(canvas: Canvas, titles: Sequence[str]) -> list[Canvas]:
    """A lesson's three numbered pages. Returns a canvas for each."""
    pages = [canvas.at((PAGE_WIDTH + 16) * column, -46) for column in (-1, 0, 1)]
    for number, (page, title) in enumerate(zip(pages, titles, strict=True), start=1):
        page.put(card(PAGE_WIDTH, PAGE_HEIGHT))
        page.put(slab(38, 38, theme.DUSK), -164, -152)
        page.put(Text(str(number), 26, theme.WHITE), -164, -152)
        page.put(Text(title, 32, theme.INK, width=322), -136, -152, LEFT)
    return pages


def draw_note(page: Canvas, words: str, y: float, lines: int) -> None:
    page.put(Text(words, 22, theme.INK, BODY, PAGE_WIDTH - 32, lines), 0, y)


def draw_motto(canvas: Canvas, icon: Sprite, motto: str, rest: str) -> None:
    """Beneath a lesson's pages."""
    canvas = canvas.at(0, 192)
    canvas.put(card(3 * PAGE_WIDTH + 32, 68, theme.INK))
    canvas.put(icon, -578, 0)
    left = canvas.put(Text(motto, 30, theme.LAMPLIGHT), -542, 0, LEFT) - 524
    canvas.put(Text(rest, 27, theme.PAPER, BODY, 600 - left), left, 0, LEFT)
