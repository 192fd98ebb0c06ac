"""For a game that draws a screen of its own. Import it in a painter's module only.

These names are a promise, as those of `companion.api` are.
"""

from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, LEFT, RIGHT, WIDTH, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.sprites import Art
from companion.screen.drawing.text import Text
from companion.screen.widgets.hourglass import draw_hourglass
from companion.screen.widgets.sky import draw_town
from companion.screen.widgets.tokens import portrait

__all__ = [
    "BODY",
    "HEIGHT",
    "LEFT",
    "RIGHT",
    "WIDTH",
    "Art",
    "Canvas",
    "Frame",
    "Text",
    "card",
    "draw_hourglass",
    "draw_town",
    "portrait",
    "slab",
    "theme",
]
