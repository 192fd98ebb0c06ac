"""What every lobby shows about its lesson: the title, a place for each seat, and the hints."""

import importlib
from collections.abc import Sequence

from companion.inputs.presses import Button
from companion.match.views import LobbyView
from companion.scenes.events import Cue
from companion.scenes.players import animal_of
from companion.scenes.view import AnyView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets import sky
from companion.screen.widgets.seats import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SEATS_A_ROW,
    SeatCard,
    draw_seat_menu,
    seat_place,
)
from companion.text.messages import Words, say

PAGE_WIDTH, PAGE_HEIGHT = 402, 372


def paint(frame: Frame, view: LobbyView) -> None:
    is_crowded = len(view.seats) > SEATS_A_ROW
    frame.scenery(_draw_scenery, frame.is_flat, is_crowded, view.title, view.lesson)
    cues = list(frame.recent(Cue, 3))
    for seat in view.seats:
        place = seat_place(frame, seat, view.seats)
        age = min((age for age, cue in cues if cue.seat == seat), default=1)
        place.put(_card_of(frame, view, seat).sprite(), zoom=frame.pop(age))
        is_in = seat in view.roster.people
        frame.spot(place, CARD_WIDTH, CARD_HEIGHT, "ask_name" if is_in else "sit", seat)
        draw_seat_menu(frame, place, seat)


def _card_of(frame: Frame, view: LobbyView, seat: int) -> SeatCard:
    key, hands = frame.key(seat, Button.CLAIM), frame.snapshot.hands
    if seat not in view.players:
        return SeatCard.free(seat, key, hands)
    if seat in view.roster.bots:
        return SeatCard(seat, view.players[seat], say("is a bot"))
    is_nameless = view.players[seat] == animal_of(seat)
    line = say("Touch for a name") if hands == "touch" and is_nameless else say("is in")
    return SeatCard(seat, view.players[seat], line, key)


def _draw_scenery(
    canvas: Canvas, is_flat: bool, is_crowded: bool, title: Words, lesson: AnyView
) -> None:
    sky.draw_town(canvas)
    if not (is_flat and is_crowded):
        canvas.put(Text(title, 48, theme.PAPER, width=450 if is_flat else 1230), 24, 44, LEFT)
    y, zoom = (336, 0.83) if is_flat else (276, 0.8) if is_crowded else (320, 1)
    importlib.import_module(lesson.painter).draw_lesson(canvas.at(WIDTH / 2, y, zoom=zoom), lesson)


def draw_pages(canvas: Canvas, titles: Sequence[Words]) -> list[Canvas]:
    """A lesson's three numbered pages. Returns a canvas for each."""
    pages = [canvas.at((PAGE_WIDTH + 16) * column, -46) for column in (-1, 0, 1)]
    for number, (page, title) in enumerate(zip(pages, titles, strict=True), start=1):
        page.put(card(PAGE_WIDTH, PAGE_HEIGHT))
        page.put(slab(38, 38, theme.DUSK), -164, -152)
        page.put(Text(str(number), 26, theme.WHITE), -164, -152)
        page.put(Text(title, 32, theme.INK, width=322), -136, -152, LEFT)
    return pages


def draw_note(page: Canvas, words: Words, y: float, lines: int) -> None:
    page.put(Text(words, 22, theme.INK, BODY, PAGE_WIDTH - 32, lines), 0, y)


def draw_motto(canvas: Canvas, icon: Sprite, motto: Words, rest: Words) -> None:
    """Beneath a lesson's pages."""
    canvas = canvas.at(0, 192)
    canvas.put(card(3 * PAGE_WIDTH + 32, 68, theme.INK))
    canvas.put(icon, -578, 0)
    left = canvas.put(Text(motto, 30, theme.LAMPLIGHT), -542, 0, LEFT) - 524
    canvas.put(Text(rest, 27, theme.PAPER, BODY, 600 - left), left, 0, LEFT)
