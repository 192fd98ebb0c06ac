"""A paper note with a title and a few lines, such as whose turn it is and what to do."""

from typing import NamedTuple

from companion.inputs.presses import Button
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas, Group, group
from companion.screen.drawing.shapes import card, slab
from companion.screen.drawing.text import BODY, DISPLAY, Text
from companion.screen.widgets.hints import button_icon, key_cap
from companion.text.messages import Words


class Line(NamedTuple):
    """A line of a note, which may wrap over `lines` rows. A `button` is shown before it."""

    words: Words
    colour: str = theme.INK
    lines: int = 1
    button: Button | None = None


class Note(NamedTuple):
    """What a note says: a title, and the lines beneath it."""

    title: Words
    lines: tuple[Line, ...]

    def sprite(
        self, width: float, height: float, hue: str = theme.DUSK, key: str | None = None
    ) -> Group:
        """The note on its paper. `key` is a key to show in place of a line's button."""
        return group(width + 24, height + 24, _draw, self, width, height, hue, key)


def _draw(
    canvas: Canvas, note: Note, width: float, height: float, hue: str, key: str | None
) -> None:
    canvas.put(card(width, height))
    rows = sum(line.lines for line in note.lines)
    title_height = height * (0.3 if rows < 5 else 0.22)
    pitch = min(44, (height - title_height - 12) / max(1, rows))
    left, top = 18 - width / 2, 4 - height / 2
    title = Text(note.title, min(40, title_height * 0.72), theme.darker(hue, 0.2), width=width - 36)
    canvas.put(title, left, top + title_height / 2, LEFT)
    top += title_height
    size = min(27 if len(note.lines) < 3 else 23, pitch * 0.8)
    for words, colour, lines, button in note.lines:
        x, y = left, top + pitch * lines / 2
        if button:
            canvas.put(slab(width - 20, pitch, theme.lighter(theme.MINT, 0.65), 14), 0, y)
            icon = key_cap(key, pitch * 0.7) if key else button_icon(button, pitch * 0.8)
            x += canvas.put(icon, x - 2, y, LEFT) + 6
        typeface = DISPLAY if button else BODY
        text = Text(words, size, colour, typeface, width / 2 - 16 - x, lines, is_centred=False)
        canvas.put(text, x, y, LEFT)
        top += pitch * lines
