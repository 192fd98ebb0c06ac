"""What every lobby shows about its lesson: the title, a place for each seat, and the hints."""

import importlib
from collections.abc import Sequence

from msgspec.structs import replace

from companion.match.views import LobbyView
from companion.panels.players import PlayerLine, SeatsPanel
from companion.panels.views import AnyView
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, Canvas, Stage
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import BODY, Text
from companion.screen.panels import players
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
    codes, is_crowded = len(frame.snapshot.invitation), len(view.seats.lines) > SEATS_A_ROW
    foot = _foot(frame.stage, view.seats)
    frame.scenery(
        _draw_scenery, frame.is_flat, is_crowded, foot, view.title, view.lesson, codes > 0
    )
    if frame.is_portrait:
        draw_invitation(frame, frame.canvas.at(360, 204), 210, is_abreast=True)
    elif frame.is_flat:
        draw_invitation(
            frame, frame.canvas.at(1052, 336), 200 if codes < 2 else 170, is_abreast=False
        )
    else:
        y = 250 if is_crowded else 310
        draw_invitation(
            frame, frame.canvas.at(1146, y), 236 if codes < 2 else 170, is_abreast=False
        )
    seats = view.seats
    if frame.snapshot.hands == "touch":
        seats = SeatsPanel(tuple(_asking_for_a_name(each) for each in seats.lines))
    if frame.is_flat:
        players.draw_seats_around(frame, seats)
    else:
        frame.part(players.draw_seats, frame.canvas, _foot(frame.stage, seats), seats)


def _asking_for_a_name(line: PlayerLine) -> PlayerLine:
    is_nameless = line.name == animal_of(line.seat) and line.note == say("is in")
    return replace(line, note=say("Touch for a name")) if is_nameless else line


def _foot(stage: Stage, seats: SeatsPanel) -> Box:
    width = stage.width - 40
    height, _ = players.seats_heights(seats, width)
    return Box(stage.width / 2, stage.street - 6 - height / 2, width, height)


def _draw_scenery(
    canvas: Canvas,
    is_flat: bool,
    is_crowded: bool,
    foot: Box,
    title: Words,
    lesson: AnyView,
    has_codes: bool,
) -> None:
    sky.draw_town(canvas)
    width = canvas.stage.width
    if not (is_flat and is_crowded):
        canvas.put(Text(title, 48, theme.PAPER, width=450 if is_flat else width - 50), 24, 44, LEFT)
    y, zoom = (336.0, 0.83) if is_flat else (276, 0.8) if is_crowded else (320, 1)
    x = width / 2
    if canvas.stage.is_portrait:
        top = _LESSON_TOP + (250 if has_codes else 0)
        room = foot.y - foot.height / 2 - top - 6
        y, zoom = top + room / 2, min(0.98, room / _LESSON_HEIGHT)
    elif has_codes:
        x, zoom = (530, 0.66) if is_flat else (514, 0.8)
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
    """Beneath a lesson's pages."""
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
