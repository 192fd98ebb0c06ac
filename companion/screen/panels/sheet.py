"""Paints a score sheet, with its cursors and its keypad."""

from companion.inputs.presses import COLOUR_BUTTONS
from companion.panels.inputs import KEYPAD, Cell, SheetPanel
from companion.parts.score_sheet import AMOUNTS, plus_text
from companion.screen import theme
from companion.screen.drawing.box import Box, in_sight
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.sprites import Sprite
from companion.screen.drawing.text import Text
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say
from companion.text.names import signed

_HEAD, _TOTAL, _LEGEND, _KEY = 112, 78, 38, 96
_KEY_LABELS: dict[str, Words] = {
    "-": "±",
    "delete": "←",
    "next": say("Next"),
    "close": say("Close"),
}
_WIDE_KEYPAD = (*"1234567890", "-", "+", "delete", "next", "close")
_HOLDS = say("clear"), say("row above"), "+100", say("change sign")
_HOW = {
    "keys": say("Type a score or a sum, and Enter goes on. The arrow keys move to any cell."),
    "touch": say("Touch any cell to change it."),
}


def draw_sheet(frame: Frame, canvas: Canvas, box: Box, panel: SheetPanel) -> None:
    if panel.free_seat and frame.has_hints:
        is_touched = frame.snapshot.hands == "touch"
        words = say("Touch here to join") if is_touched else say("Late? Claim to join")
        corner = box.canvas(canvas).at(box.width / 2 - 120, -box.height / 2 - 36)
        corner.put(Text(words, 24, theme.MIST, BODY, 230), 115, 0, RIGHT)
        frame.spot(corner, 250, 70, "join", panel.free_seat)
    if panel.has_keypad:
        split = box.rows if frame.is_portrait else box.columns
        box, keypad = split(None, 3 * _KEY, gap=12)
        _draw_keypad(frame, canvas, keypad)
    box.canvas(canvas).put(card(*box.size, theme.PAPER, 26))
    head, body, total, legend = box.inset(8, 0).rows(_HEAD, None, _TOTAL, _LEGEND)
    shown = in_sight(len(panel.rows), panel.in_sight - 1, int(body.height // 45))
    pitch = min(110, body.height / len(shown))
    first = (170 if frame.is_portrait else 240) if panel.categories else 90

    def cells_of(line: Box) -> list[Box]:
        return line.columns(first, *[None] * len(panel.columns))

    _draw_head(canvas, cells_of(head), panel)
    for row, line in zip(shown, body.rows(*[pitch] * len(shown), None), strict=False):
        shade = slab(line.width, pitch - 4, theme.PAPER_SHADE, 12, 0.65 - 0.3 * (row % 2))
        line.canvas(canvas).put(shade)
        label, *cells = cells_of(line)
        title = panel.categories[row] if panel.categories else str(row + 1)
        _put_label(canvas, label, Text(title, min(36, pitch * 0.62), theme.FADED_INK))
        for column, score, cell in zip(panel.columns, panel.rows[row], cells, strict=True):
            _draw_cell(cell.canvas(canvas), cell, panel, (row + 1, column.seat), score)
            frame.spot(cell.canvas(canvas), *cell.size, "cell", argument=(row + 1, column.seat))
    frame.scrolls(canvas, pitch)
    for has_more, side in (shown.start > 0, -1), (shown.stop < len(panel.rows), 1):
        dots = Text("···" if has_more else "", 30, theme.FADED_INK)
        body.canvas(canvas).put(dots, first - 24 - body.width / 2, side * body.height / 2 - 4)
    _draw_totals(canvas, total, cells_of(total), panel)
    if frame.has_hints:
        _draw_legend(legend.canvas(canvas).at(0, -3), legend.width - 8, frame.snapshot.hands)


def _put_label(canvas: Canvas, box: Box, text: Text) -> None:
    box.canvas(canvas).put(text._replace(width=box.width - 18), 10 - box.width / 2, 0, LEFT)


def _draw_head(canvas: Canvas, cells: list[Box], panel: SheetPanel) -> None:
    if not panel.categories:
        corner = cells[0].rows(None, 44)[1]
        _put_label(canvas, corner, Text(say("Round"), 24, theme.FADED_INK, BODY))
    for column, cell in zip(panel.columns, cells[1:], strict=True):
        place, hue = cell.canvas(canvas), theme.darker(theme.seat_colour(column.seat), 0.35)
        if column.note:
            place.put(Text(column.note, 22, theme.INK, BODY, cell.width - 6), 0, -40)
        size, y = (42, -6) if column.note else (62, -16)
        place.put(portrait(column.seat, min(size, cell.width - 4)), 0, y)
        place.put(Text(column.name, 32, hue, width=cell.width - 6), 0, 34)


def _draw_cell(canvas: Canvas, box: Box, panel: SheetPanel, cell: Cell, score: int | None) -> None:
    width, height = min(220, box.width - 6), box.height - 6
    text = "" if score is None else signed(score)
    if panel.typing == cell:
        text = panel.typed.replace("-", "−") or text
        canvas.put(slab(width, height, theme.WARNING if panel.is_slip else theme.WHITE, 12))
        canvas.put(outline(width - 2, height - 2, theme.INK, 12, 4))
    elif cell in panel.cursors:
        canvas.put(outline(width - 2, height - 2, theme.seat_colour(cell[1]), 12, 3))
    if text:
        canvas.put(Text(text, min(64, box.height * 0.74), theme.INK, width=width - 10))


def _draw_totals(canvas: Canvas, line: Box, cells: list[Box], panel: SheetPanel) -> None:
    line.canvas(canvas).put(slab(line.width, _TOTAL - 8, theme.INK, 16))
    _put_label(canvas, cells[0], Text(say("Total"), 30, theme.PAPER))
    for column, cell in zip(panel.columns, cells[1:], strict=True):
        if column.is_lit:
            cell.canvas(canvas).put(
                slab(min(220, cell.width - 6), _TOTAL - 18, theme.LAMPLIGHT, 14)
            )
        ink = theme.INK if column.is_lit else theme.PAPER
        cell.canvas(canvas).put(Text(column.score, 54, ink, width=cell.width - 14))


def _draw_keypad(frame: Frame, canvas: Canvas, box: Box) -> None:
    keys, columns = (_WIDE_KEYPAD, 5) if frame.is_portrait else (KEYPAD, 3)
    for key, cell in zip(keys, box.grid(len(keys), columns), strict=True):
        place, label = cell.canvas(canvas), _KEY_LABELS.get(key, key)
        ground = theme.MINT if key == "next" else theme.PAPER
        place.put(card(cell.width - 8, cell.height - 14, ground, 18))
        place.put(Text(label, 46 if len(str(label)) == 1 else 28, theme.INK, width=cell.width - 18))
        frame.spot(place, *cell.size, "keypad", argument=key)


def _draw_legend(canvas: Canvas, width: float, hands: str) -> None:
    """How to enter a score, on the devices at hand."""
    if words := _HOW.get(hands):
        canvas.put(Text(words, 26, theme.FADED_INK, BODY, width))
        return
    sprites: list[Sprite] = []
    for title, uses in (say("Tap:"), map(plus_text, AMOUNTS.values())), (say("Hold:"), _HOLDS):
        sprites.append(Text(title, 26, theme.INK, BODY))
        for button, use in zip(COLOUR_BUTTONS, uses, strict=True):
            sprites += [cap(button, 24), Text(f"{use}  ", 26, theme.FADED_INK, BODY)]
    across = sum(canvas.size_of(each)[0] + 5 for each in sprites)
    canvas, x = canvas.at(0, 0, zoom=min(1, 0.96 * width / across)), -across / 2
    for sprite in sprites:
        x += canvas.put(sprite, x, 0, LEFT) + 5
