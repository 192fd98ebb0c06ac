"""In the practice, a card on each house says what its player is to try next."""

from companion.api.draw import Canvas, Text, button_icon, card, group, slab, theme
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import Exercise


def draw_exercise(canvas: Canvas, plot: Plot, exercise: Exercise) -> None:
    """Draws the card over the red and the yellow window, which the practice does not need."""
    area = plot.window(Colour.RED).union(plot.window(Colour.YELLOW)).inflate(10, -8).move(0, -8)
    canvas.put(group(area.width + 24, area.height + 24, _draw, *area.size, exercise), *area.center)


def _draw(canvas: Canvas, width: float, height: float, exercise: Exercise) -> None:
    words, buttons = exercise.words, exercise.buttons
    ground, ink = (theme.INK, theme.WHITE) if buttons else (theme.MINT, theme.INK)
    canvas.put(card(width, height, ground, 18))
    icon, lines = min(56, height * 0.27), 3 if height > 200 else 2
    for number, button in enumerate(buttons):
        x = icon * 1.2 * (number - (len(buttons) - 1) / 2)
        canvas.put(button_icon(button, icon), x, icon * 0.72 - height / 2)
    size = min(36, height * 0.2) if buttons else min(44, height * 0.26)
    canvas.put(
        Text(words, size, ink, width=width - 20, lines=lines), 0, icon * 0.3 if buttons else -8
    )
    for number in range(exercise.count):
        lit = theme.MINT if buttons else theme.INK
        pip = slab(24, 10, lit if number < exercise.done else theme.FADED_INK)
        canvas.put(pip, 30 * (number - (exercise.count - 1) / 2), height / 2 - 13)
