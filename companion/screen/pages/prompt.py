"""Draws a scene that has only something to say."""

from companion.match.snapshot import PromptView
from companion.screen.drawing.frame import Frame
from companion.screen.pages.sheets import paint_question
from companion.screen.widgets.hints import draw_hints, tap


def paint(frame: Frame, view: PromptView) -> None:
    paint_question(frame, view.words, view.about)
    draw_hints(frame, *(tap(does, button) for button, does in view.hints))
