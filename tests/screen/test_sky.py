"""The town's walls are plain fills, which must meet at any size."""

import pygame
import pytest

from companion.screen.drawing.canvas import Canvas
from companion.screen.widgets import sky


@pytest.mark.parametrize("scale", [0.36, 0.63, 0.73, 0.97, 1.45])
def test_no_sky_shows_between_the_walls_or_under_them(lay_table, scale):
    lay_table().screen_text()
    surface = pygame.Surface((round(1320 * scale), round(742 * scale))).convert()
    sky.draw_town(Canvas(surface, scale, (20 * scale, 0.4)))
    street = round(0.4 + sky.STREET * scale)
    row = {tuple(surface.get_at((x, street - 1))) for x in range(surface.width)}
    assert row == {tuple(pygame.Color("#173f50"))}
