"""Draws a `PromptView`: a screen with only a headline and a line beneath it."""

from companion.scenes.view import PromptView
from companion.screen.drawing.frame import Frame
from companion.screen.pages.sheets import paint_question

HAS_PORTRAIT = True


def paint(frame: Frame, view: PromptView) -> None:
    paint_question(frame, view.words, view.about)
