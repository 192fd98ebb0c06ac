"""Draws the lobby of a game with real cards."""

from companion.games.house_flippers.draw.lesson import draw_lesson
from companion.games.house_flippers.view import HouseLobby
from companion.screen.drawing.frame import Frame
from companion.screen.pages.lobby import paint_lobby


def paint(frame: Frame, view: HouseLobby) -> None:
    paint_lobby(frame, view, "House Flippers", draw_lesson, "start: 3, 2, 1, FLIP!")
