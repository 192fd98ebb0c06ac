"""What every lobby shows about its lesson: the title, a place for each seat, and the hints."""

import importlib
from collections.abc import Sequence

from msgspec.structs import replace

from companion.match.views import LobbyView
from companion.panels.players import PlayerLine, SeatsPanel
from companion.panels.views import AnyView, Panels
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import BODY, Text
from companion.screen.panels import players
from companion.screen.panels.stack import draw_panels
from companion.screen.widgets import sky
from companion.screen.widgets.codes import draw_invitation
from companion.screen.widgets.seats import SEATS_A_ROW
from companion.text.messages import Words, say
from companion.text.names import animal_of

HAS_PORTRAIT = True

PAGE_WIDTH, PAGE_HEIGHT = 402, 372
_STRIP_WIDTH, _STRIP_HEIGHT = 700, 262
"""A page on a portrait screen, with its picture on the left and its note on the right."""
_LESSON_TOP, _LESSON_HEIGHT = 84, 936


def paint(frame: Frame, view: LobbyView) -> None:
    seats, (width, _, street) = view.seats, frame.stage
    if frame.snapshot.hands == "touch":
        seats = SeatsPanel(tuple(_asking_for_a_name(each) for each in seats.lines))
    height, _ = players.seats_heights(seats, width - 40)
    foot = Box(width / 2, street - 6 - height / 2, width - 40, height)
    is_crowded = len(seats.lines) > SEATS_A_ROW
    title = "" if frame.is_flat and is_crowded else view.title
    place = _lesson_place(frame, foot, is_crowded)
    panels = (view.choice,) if view.choice else getattr(view.lesson, "panels", ())
    if view.choice or isinstance(view.lesson, Panels):
        frame.scenery(_draw_scenery, frame.is_flat, title, None, place)
        x, y, zoom = place
        room = (
            Box(0, 0, 700, 900)
            if frame.is_portrait
            else Box(0, -10, 1220, 440 if view.choice else 380)
        )
        draw_panels(frame, frame.canvas.at(x, y, zoom=zoom), room, panels)
    else:
        frame.scenery(_draw_scenery, frame.is_flat, title, view.lesson, place)
    x, y, size = 1146, 250 if is_crowded else 310, 236
    if frame.is_portrait:
        x, y, size = 360, 204, 210
    elif frame.is_flat:
        x, y, size = 1052, 336, 200
    if len(frame.snapshot.invitation) > 1 and not frame.is_portrait:
        size = 170
    draw_invitation(frame, frame.canvas.at(x, y), size, is_abreast=frame.is_portrait)
    if frame.is_flat:
        players.draw_seats_around(frame, seats)
    else:
        frame.part(players.draw_seats, frame.canvas, foot, seats)


def _asking_for_a_name(line: PlayerLine) -> PlayerLine:
    is_nameless = line.name == animal_of(line.seat) and line.note == say("is in")
    return replace(line, note=say("Touch for a name")) if is_nameless else line


def _lesson_place(frame: Frame, foot: Box, is_crowded: bool) -> tuple[float, float, float]:
    """The lesson's middle and its zoom. It makes room for the seats and for any codes."""
    x, has_codes = frame.stage.width / 2, bool(frame.snapshot.invitation)
    if frame.is_portrait:
        top = _LESSON_TOP + (250 if has_codes else 0)
        room = foot.y - foot.height / 2 - top - 6
        return x, top + room / 2, min(0.98, room / _LESSON_HEIGHT)
    if frame.is_flat:
        return (530, 336, 0.66) if has_codes else (x, 336, 0.83)
    y, zoom = (276, 0.8) if is_crowded else (320, 1)
    return (514, y, 0.8) if has_codes else (x, y, zoom)


def _draw_scenery(
    canvas: Canvas, is_flat: bool, title: Words, lesson: AnyView | None, place: tuple[float, ...]
) -> None:
    sky.draw_town(canvas)
    room = 450 if is_flat else canvas.stage.width - 50
    canvas.put(Text(title, 48, theme.PAPER, width=room), 24, 44, LEFT)
    if lesson:
        x, y, zoom = place
        importlib.import_module(lesson.painter).draw_lesson(canvas.at(x, y, zoom=zoom), lesson)


def draw_pages(canvas: Canvas, titles: Sequence[Words]) -> list[Canvas]:
    """A lesson's three numbered pages. Returns a canvas for each.

    On a portrait screen they are stacked, and a page's picture must lie between y = -120 and 80.
    """
    width, height = PAGE_WIDTH, PAGE_HEIGHT
    pages = [canvas.at((width + 16) * column, -46) for column in (-1, 0, 1)]
    if canvas.stage.is_portrait:
        width, height = _STRIP_WIDTH, _STRIP_HEIGHT
        pages = [canvas.at(0, (height + 14) * row - 61) for row in (-1, 0, 1)]
    for number, (page, title) in enumerate(zip(pages, titles, strict=True), start=1):
        page.put(card(width, height))
        left, y = -width / 2, 34 - height / 2
        page.put(slab(38, 38, theme.DUSK), left + 37, y)
        page.put(Text(str(number), 26, theme.WHITE), left + 37, y)
        page.put(Text(title, 32, theme.INK, width=width - 80), left + 65, y, LEFT)
    if canvas.stage.is_portrait:
        return [page.at(-162, 44, zoom=0.92) for page in pages]
    return pages


def draw_note(page: Canvas, words: Words, y: float, lines: int) -> None:
    """A page's words: so many lines at `y`, or beside the picture on a portrait screen."""
    if page.stage.is_portrait:
        page.put(Text(words, 31, theme.INK, BODY, 336, 6, is_centred=False), 204, -24, LEFT)
    else:
        page.put(Text(words, 22, theme.INK, BODY, PAGE_WIDTH - 32, lines), 0, y)


def draw_motto(canvas: Canvas, icon: Sprite, motto: Words, rest: Words) -> None:
    """Draws the strip beneath a lesson's pages: an icon, a motto, and some smaller words."""
    if canvas.stage.is_portrait:
        canvas.put(card(_STRIP_WIDTH, 108, theme.INK), 0, 414)
        canvas.put(icon, -306, 414)
        canvas.put(Text(motto, 32, theme.LAMPLIGHT, width=600), -266, 382, LEFT)
        canvas.put(Text(rest, 26, theme.PAPER, BODY, 600, 2, is_centred=False), -266, 431, LEFT)
        return
    canvas = canvas.at(0, 192)
    canvas.put(card(3 * PAGE_WIDTH + 32, 68, theme.INK))
    canvas.put(icon, -578, 0)
    left = canvas.put(Text(motto, 30, theme.LAMPLIGHT), -542, 0, LEFT) - 524
    canvas.put(Text(rest, 27, theme.PAPER, BODY, 600 - left), left, 0, LEFT)
