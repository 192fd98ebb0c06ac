"""What covers a screen for a moment, and takes all its touches."""

from companion.screen import theme
from companion.screen.drawing.canvas import Canvas
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab


def begin_overlay(frame: Frame) -> tuple[Canvas, float, float]:
    """Dims all that is drawn. Returns a canvas about the middle of the room, and its size."""
    frame.spots.clear()
    frame.shown.clear()  # So that the hints and any refusal are drawn again, on top.
    frame.veil(theme.NIGHT, 0.86)
    width, height, street = frame.stage
    frame.canvas.put(slab(width, height - street, theme.NIGHT, 0), width / 2, (street + height) / 2)
    return frame.canvas.at(width / 2, street / 2), width - 16, street - 16
