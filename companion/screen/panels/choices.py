"""Paints a question's choices, and how the room split between them."""

from companion.panels.choices import Choice, ChoicesPanel
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import LEADING, Text
from companion.screen.widgets.tokens import cap, portrait, tick

_GAP, _RADIUS, _VOTERS = 14, 26, 42


def heights(panel: ChoicesPanel, width: float) -> tuple[float, float]:
    is_wordy = any(len(str(each.words)) > 40 for each in panel.choices)
    if len(panel.choices) <= 2:
        return (260, 600) if is_wordy else (170, 500)
    return (400, 900) if is_wordy else (270, 800)


def draw_choices(frame: Frame, canvas: Canvas, box: Box, panel: ChoicesPanel) -> None:
    """Draws the choices two abreast, each always in its own place, in one size of type."""
    count = len(panel.choices)
    cells = box.grid(count + count % 2, 2, _GAP)
    votes = sum(len(each.seats) for each in panel.choices)
    room = _parts(*cells[0].size, votes > 0)[1] if cells else box
    size = min((_size_for(str(each.words), room) for each in panel.choices), default=0)
    for choice, cell in zip(panel.choices, cells, strict=False):
        place, shown = cell.canvas(canvas), (*cell.size, choice, size, votes)
        place.put(group(cell.width + 24, cell.height + 24, _draw_choice, *shown))
        frame.ask(place, *cell.size, choice.request)


def _parts(width: float, height: float, has_voters: bool) -> tuple[Box, Box, Box]:
    """Where a choice has its shape, its words and those who chose it."""
    shape, rest = Box(0, 0, width, height).inset(10, 8).columns(min(96, height * 0.7), None, gap=8)
    words, voters = rest.rows(None, _VOTERS * has_voters)
    return shape, words, voters


def _size_for(words: str, room: Box) -> int:
    longest = max(map(len, words.split()), default=1)
    by_area = (room.width * room.height / (0.85 * max(1, len(words)))) ** 0.5
    return round(
        max(10, min(72, room.height / 1.25, by_area, max(30, room.width / 0.58 / longest)))
    )


def _draw_choice(
    canvas: Canvas, width: float, height: float, choice: Choice, size: int, votes: int
) -> None:
    paint, is_wrong = theme.CUBES[choice.colour], choice.is_right is False
    ground = theme.mix(paint, theme.NIGHT, 0.76) if is_wrong else paint
    ink = theme.MIST if is_wrong else theme.ink_on(ground)
    canvas.put((slab if is_wrong else card)(width, height, ground, _RADIUS))
    if choice.is_right:
        canvas.put(outline(width - 4, height - 4, theme.WHITE, _RADIUS - 2, 7))
    shape, words, voters = _parts(width, height, votes > 0)
    has_note = bool(choice.note or votes)
    disc = min(shape.width - 8, shape.height - 36 * has_note)
    middle, alpha = shape.canvas(canvas).at(0, -17 * has_note), 0.55 if is_wrong else 1
    middle.put(slab(disc, disc, theme.PAPER), alpha=alpha)
    middle.put(cap(choice.colour, disc * 0.62), alpha=alpha)
    note = f"{len(choice.seats)}/{votes}" if votes else choice.note
    middle.put(Text(note, 28 if votes else 32, ink), 0, disc / 2 + 19)
    lines = max(1, int(words.height / (size * LEADING)))
    text = Text(choice.words, size, ink, width=words.width, lines=lines, is_centred=False)
    words.canvas(canvas).put(text, -words.width / 2, 0, LEFT)
    pitch = min(_VOTERS, voters.width / max(1, len(choice.seats)))
    for place, seat in enumerate(choice.seats):
        x = pitch * place - voters.width / 2
        voters.canvas(canvas).put(portrait(seat, pitch - 2), x, -3, LEFT)
    if choice.is_right:
        canvas.put(tick(46), -width / 2 - 10, 13 - height / 2, LEFT)
