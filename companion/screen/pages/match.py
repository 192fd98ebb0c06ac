"""Draws any match: the game's own view, or the page that covers it."""

from companion.match.views import MatchView
from companion.scenes.gestures import Holding
from companion.screen import theme
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import ring
from companion.screen.pages.photo_finish import draw_photo
from companion.screen.pages.sheets import paint_sheet
from companion.screen.widgets.count import draw_count

HAS_PORTRAIT = True


def paint(frame: Frame, view: MatchView) -> None:
    frame.match, (width, height, _) = view, frame.stage
    if view.photo:
        seated = tuple(view.players.items())
        paint_sheet(frame, view.sentence, draw_photo, view.photo, seated, view.target_name)
    elif view.cover:
        frame.paint(view.cover)
    else:
        frame.paint(view.board)
        if draw_count not in frame.shown:
            draw_count(frame, frame.canvas.at(width / 2, height / 2 - 10, zoom=0.8))
    if (Holding, 0) not in frame.shown:
        for hold in frame.holds(0):
            if (share := hold.progress(frame.now_ns)) > 0.3:
                frame.canvas.put(ring(70, share, theme.LAMPLIGHT, 16), width / 2, height / 2)
