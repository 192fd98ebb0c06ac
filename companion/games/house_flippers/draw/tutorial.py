"""Draws one page of the lesson: a title, a picture and a sentence or two."""

from companion.api.draw import BODY, Canvas, Frame, Text, card, paint_sheet, slab, theme
from companion.games.house_flippers.draw.tutorial_pictures import PICTURES
from companion.games.house_flippers.view import TutorialView

HAS_PORTRAIT = True


def paint(frame: Frame, view: TutorialView) -> None:
    paint_sheet(frame, view.headline.words, _draw_page, view)
    middle = frame.canvas.at(frame.stage.width / 2, frame.stage.street / 2)
    frame.spot(middle, frame.stage.width, frame.stage.street - 60, "turn", argument=1)


def _draw_page(canvas: Canvas, view: TutorialView) -> None:
    is_tall, headline = canvas.stage.is_portrait, view.headline
    width, height = (692, 1130) if is_tall else (1228, 624)
    page = canvas.at(canvas.stage.width / 2, 22)
    page.put(card(width, height, theme.PAPER, 36), 0, height / 2)
    room, size = width - 80, 76 if is_tall else 64
    title = Text(headline.words, size, theme.INK, width=room, lines=2 if is_tall else 1)
    page.put(title, 0, 130 if is_tall else 62)
    middle = 470 if is_tall else 280
    page.put(slab(width - 40, 420 if is_tall else 336, theme.PAPER_SHADE, 24, 0.55), 0, middle)
    PICTURES[view.picture](page.at(0, middle, zoom=0.66 if is_tall else 1))
    words = Text(headline.about, 46 if is_tall else 39, theme.INK, BODY, room, 6 if is_tall else 2)
    page.put(words, 0, 880 if is_tall else 518)
    for number in range(1, view.count + 1):
        dot = slab(14, 14, theme.DUSK if number == view.number else theme.PAPER_SHADE)
        page.put(dot, 24 * (number - (view.count + 1) / 2), height - 28)
