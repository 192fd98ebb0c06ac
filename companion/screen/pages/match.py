"""Draws any match: the game's own view, or the page that covers it."""

from companion.match.views import GameView, MatchView, Phase
from companion.scenes.gestures import Holding
from companion.screen import theme
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import ring
from companion.screen.pages.ending import paint_ending
from companion.screen.pages.sheets import paint_photo, paint_question
from companion.screen.widgets.count import draw_count
from companion.text.messages import say

HAS_PORTRAIT = True


def paint(frame: Frame, view: MatchView) -> None:
    frame.match, board, (width, height, _) = view, view.board, frame.stage
    draws_pause = frame.is_replay or (isinstance(board, GameView) and board.draws_pause)
    if view.photo:
        paint_photo(frame, view.photo, view)
    elif view.question:
        paint_question(frame, *view.question)
    elif view.phase is Phase.PAUSED and not draws_pause:
        paint_question(frame, say("Paused"), view.cut_off_text or say("Nothing is lost."))
    elif view.summary and not (isinstance(board, GameView) and board.draws_ending):
        paint_ending(frame, view.summary)
    else:
        frame.paint(board)
        if draw_count not in frame.shown:
            draw_count(frame, frame.canvas.at(width / 2, height / 2 - 10, zoom=0.8))
    if (Holding, 0) not in frame.shown:
        for hold in frame.holds(0):
            if (share := hold.progress(frame.now_ns)) > 0.3:
                frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), width / 2, height / 2)
