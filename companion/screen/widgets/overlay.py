"""What covers a screen for a moment, and takes all its touches."""

from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import slab


def begin_overlay(frame: Frame) -> Box:
    """Dims all that is drawn. Returns the room above the hints."""
    # What the host may hold stays within reach, such as the booth's way out.
    frame.spots = [spot for spot in frame.spots if spot.hold_ms and not spot.request.seat]
    frame.shown.clear()  # So that the hints and any refusal are drawn again, on top.
    frame.veil(theme.NIGHT, 0.86)
    width, height, street = frame.stage
    frame.canvas.put(slab(width, height - street, theme.NIGHT, 0), width / 2, (street + height) / 2)
    return Box(width / 2, street / 2, width, street).inset(8, 8)
