"""Draws the names that are being entered: for each, its text, the known names and the grid."""

from companion.inputs.presses import COLOUR_BUTTONS
from companion.scenes.spelling import ACCENT, DELETE, DONE, GRID, SPACE, Key, SpellingView
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.fonts import DISPLAY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import arrow, card, outline, ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.widgets.overlay import begin_overlay
from companion.screen.widgets.seats import side_of
from companion.screen.widgets.tokens import animal, cap, portrait
from companion.text.messages import Words, say

_WIDTH, _HEIGHT = 720, 560
_PITCH, _LIST_WIDTH = 74, 216
_LIST_X = 20 + (_LIST_WIDTH - _WIDTH) / 2
_TOP = -132
_FOOT = 240
_CROSS_X = 318
"""Where the colours' arrows fill the foot, a finger cancels by a cross."""
_LABELS: dict[Key, Words] = {SPACE: say("space"), ACCENT: "é", DELETE: "←", DONE: say("OK")}


def draw_name_entries(frame: Frame) -> None:
    """Covers the screen with the entries, side by side, each as large as there is room for."""
    entries = frame.snapshot.names
    if not entries:
        return
    room, count = begin_overlay(frame), len(entries)
    width, height = _WIDTH + 16, _HEIGHT + 16
    columns = room.best_columns(count, width / height)
    largest = room.grid(count, columns)[0]
    zoom = min(largest.width / width, largest.height / height)
    cells = room.grid(count, columns, most=(zoom * width, zoom * height))
    for (seat, view), cell in zip(entries.items(), cells, strict=True):
        is_far = frame.is_flat and side_of(seat, range(1, 5)) == 2 and bool(view.marked)
        canvas = frame.canvas.at(cell.x, cell.y, turns=2 if is_far else 0, zoom=zoom)
        _draw_entry(frame, canvas, seat, view)


def _draw_entry(frame: Frame, canvas: Canvas, seat: int, view: SpellingView) -> None:
    can_type = view.takes_typing and frame.snapshot.hands in ("keys", "both")
    has_colours = bool(view.marked) and not view.scans and frame.snapshot.hands != "keys"
    canvas.put(group(_WIDTH + 24, _HEIGHT + 24, _draw_paper, seat, view, can_type, has_colours))
    for key, _, x, y, width in _keys(view):
        frame.spot(canvas.at(x, y), width, _PITCH, "name_key", seat, key)
    for command, _, x, width in _foot_buttons(view, has_colours):
        frame.spot(canvas.at(x, _FOOT), width, 64, command, seat)
    if has_colours:
        frame.spot(canvas.at(_CROSS_X, _FOOT), 64, 64, "name_cancel", seat)
    for hold in frame.holds(seat):
        if (share := hold.progress(frame.now_ns)) > 0.15:
            canvas.put(ring(40, share, theme.MINT, 9), 62 - _WIDTH / 2, -224)


def _keys(view: SpellingView) -> list[tuple[Key, Words, float, float, float]]:
    """Each key that can be touched, with its label, its middle and its width."""
    left = _WIDTH / 2 - 20 - _PITCH * 5.5
    keys: list[tuple[Key, Words, float, float, float]] = [
        (key, _LABELS.get(key, key), left + _PITCH * column, _TOP + _PITCH * row, _PITCH)
        for row, line in enumerate(GRID)
        for column, key in enumerate(line)
    ]
    for row, (key, name) in enumerate(view.known):
        keys.append((key, name, _LIST_X, _TOP + _PITCH * row, _LIST_WIDTH))
    return keys


def _foot_buttons(view: SpellingView, has_colours: bool) -> list[tuple[str, Words, float, float]]:
    """Each one's command, label, middle and width."""
    buttons: list[tuple[str, Words, float, float]] = []
    if view.has_more:
        buttons.append(("name_page", say("More names"), _LIST_X, _LIST_WIDTH))
    if view.can_leave and not has_colours:
        buttons.append(("name_leave", say("Leave the seat"), 7, 222))
    return buttons if has_colours else [*buttons, ("name_cancel", say("Cancel"), 229, 222)]


def _draw_paper(
    canvas: Canvas, seat: int, view: SpellingView, can_type: bool, has_colours: bool
) -> None:
    hue = theme.darker(theme.seat_colour(seat), 0.16)
    canvas.put(card(_WIDTH, _HEIGHT, theme.PAPER, 32))
    canvas.put(slab(_WIDTH - 28, 88, hue, 44), 0, -224)
    canvas.put(portrait(seat, 76), 62 - _WIDTH / 2, -224)
    if view.text:
        wide = canvas.put(Text(view.text, 58, theme.WHITE, width=560), -244, -226, LEFT)
        canvas.put(slab(5, 56, theme.LAMPLIGHT), wide - 238, -224)
    else:
        prompt = say("Type your name") if can_type else say("Spell your name")
        canvas.put(
            Text(view.prompt or prompt, 44, theme.lighter(hue, 0.65), width=560), -244, -226, LEFT
        )
    for key, label, x, y, width in _keys(view):
        is_marked = key in view.marked
        ground = theme.LAMPLIGHT if is_marked else theme.MINT if key == DONE else theme.PAPER_SHADE
        canvas.put(slab(width - 6, _PITCH - 6, ground, 14), x, y)
        if is_marked:
            canvas.put(outline(width - 6, _PITCH - 6, hue, 14, 5), x, y)
        size, face = (22, BODY) if key == SPACE else (40, BODY if key == DELETE else DISPLAY)
        canvas.put(Text(label, size, theme.INK, face, width - 18), x, y)
    if not view.known:
        canvas.put(animal(seat, 190), _LIST_X, _TOP + 2 * _PITCH)
    for _, label, x, width in _foot_buttons(view, has_colours):
        canvas.put(outline(width - 10, 50, theme.FADED_INK, 25, 2), x, _FOOT)
        canvas.put(Text(label, 25, theme.FADED_INK, BODY, width - 30), x, _FOOT)
    if has_colours:
        _draw_colour_arrows(canvas.at(0, _FOOT))


def _draw_colour_arrows(canvas: Canvas) -> None:
    for place, button in enumerate(COLOUR_BUTTONS):
        canvas.put(cap(button, 40), 92 * place - 76, 0)
        canvas.at(92 * place - 39, 0, turns=(3, 1, 2, 0)[place]).put(arrow(24, theme.INK))
    canvas.put(outline(50, 50, theme.FADED_INK, 25, 2), _CROSS_X, 0)
    canvas.put(Text("×", 40, theme.FADED_INK, BODY), _CROSS_X, -2)
