"""What covers a screen for a moment, and takes all its touches."""

from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, WIDTH, Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab
from companion.screen.widgets.sky import STREET


def begin_overlay(frame: Frame) -> tuple[Canvas, float, float]:
    """Dims all that is drawn. Returns a canvas about the middle of the room, and its size."""
    frame.spots.clear()
    frame.shown.clear()  # So that the hints and any refusal are drawn again, on top.
    frame.veil(theme.NIGHT, 0.86)
    frame.canvas.put(slab(WIDTH, HEIGHT - STREET, theme.NIGHT, 0), WIDTH / 2, (STREET + HEIGHT) / 2)
    return frame.canvas.at(WIDTH / 2, STREET / 2), WIDTH - 16, STREET - 16
