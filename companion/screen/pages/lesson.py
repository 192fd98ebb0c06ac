"""What the lobby shows of a game that brings no lesson: its picture, its name and its gist."""

from companion.match.views import PlainLesson
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import named_art
from companion.screen.drawing.text import Text

HAS_PORTRAIT = True


def draw_lesson(canvas: Canvas, view: PlainLesson) -> None:
    if canvas.stage.is_portrait:
        canvas.put(card(700, 900, theme.PAPER, 48))
        canvas.put(slab(340, 340, theme.LAMPLIGHT), 0, -230)
        canvas.put(named_art(view.art, 260), 0, -230)
        canvas.put(Text(view.title, 110, theme.INK, width=630), 0, 40)
        canvas.put(Text(view.about, 52, theme.INK, BODY, 620, 5), 0, 260)
        return
    canvas = canvas.at(0, -10)
    canvas.put(card(1220, 380, theme.PAPER, 48))
    canvas.put(slab(260, 260, theme.LAMPLIGHT), -420, 0)
    canvas.put(named_art(view.art, 200), -420, 0)
    canvas.put(Text(view.title, 100, theme.INK, width=800), -240, -70, LEFT)
    canvas.put(Text(view.about, 44, theme.INK, BODY, 800, 3, is_centred=False), -236, 66, LEFT)
