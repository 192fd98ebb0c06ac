"""Paints a list: its rows about the cursor, each with its picture, its words and its value."""

from companion.panels.inputs import ListPanel, Row
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box, in_sight
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import arrow, card, outline, ring, slab
from companion.screen.drawing.sprites import named_art
from companion.screen.drawing.text import Text
from companion.text.messages import Words

_NOTE, _STEPPER = 40, 380


def _has_values(panel: ListPanel) -> bool:
    return any(each.choices or each.value for each in panel.rows)


def _pitch(panel: ListPanel, width: float) -> float:
    """The least height of a row, with its gap."""
    has_about = any(each.about for each in panel.rows)
    if _has_values(panel) and width < WIDE:
        return 168 if has_about else 126
    if any(each.art for each in panel.rows):
        return 102 if width < 500 or panel.count == 6 else 120
    return 92 if has_about else 72 if width > WIDE else 110


def heights(panel: ListPanel, width: float) -> tuple[float, float]:
    pitch = _pitch(panel, width)
    return min(5, panel.count) * pitch, panel.count * pitch * 1.15 + _NOTE


def draw_list(frame: Frame, canvas: Canvas, box: Box, panel: ListPanel) -> None:
    if panel.note or (_has_values(panel) and not panel.rows[0].about):
        lines = 2 if frame.is_portrait else 1
        box, note = box.rows(None, _NOTE * lines)
        note.canvas(canvas).put(Text(panel.note, 27, theme.LAMPLIGHT, BODY, note.width, lines))
    least = _pitch(panel, box.width)
    shown = in_sight(panel.count, panel.cursor, max(1, int(box.height // least)))
    pitch = min(least * 1.15, box.height / len(shown)) // 1
    rows, bar = box.columns(None, 8, gap=8)
    cells = rows.rows(*[pitch] * len(shown))
    for number, cell in zip(shown, cells, strict=True):
        row, is_chosen = panel.rows[number - panel.first], number == panel.cursor
        place = cell.canvas(canvas)
        size = cell.width, pitch - max(8, pitch * 0.09) // 1
        place.put(group(size[0] + 24, size[1] + 24, _draw_row, *size, row, is_chosen))
        frame.spot(place, *cell.size, "row", argument=number)
        _mark_values(frame, place, _parts(Box(0, 0, *size), row)[1], number, row)
        for hold in frame.holds() if is_chosen else ():
            if (share := hold.progress(frame.now_ns)) > 0.15:
                place.put(ring(pitch * 0.26, share, theme.MINT, 9), pitch * 0.46 - cell.width / 2)
    frame.scrolls(canvas, pitch)
    if len(shown) < panel.count:
        track = pitch * len(shown) - 12
        thumb = max(24, track * len(shown) / panel.count)
        share = shown.start / (panel.count - len(shown))
        bar.canvas(canvas).put(slab(8, track, theme.NIGHT))
        bar.canvas(canvas).put(slab(8, thumb, theme.MIST), 0, (track - thumb) * (share - 0.5))


def _is_level(row: Row) -> bool:
    """Whether its choices count up, as those of the volume do."""
    return len(row.choices) > 4 and row.choices[-1] == str(len(row.choices) - 1)


def _parts(box: Box, row: Row) -> list[Box]:
    """Where a row's words lie, and its value: beside them, or beneath in a narrow row."""
    box = box.inset(26, 4)
    if not (row.choices or row.value):
        return box.columns(None, 0)
    if box.width < WIDE:
        words, below = box.rows(None, 58)
        return [words, below.columns(None, _STEPPER)[1] if row.value else below]
    has_many = len(row.choices) > 3 and not _is_level(row)
    return box.columns(None, min(720, 144 * len(row.choices)) if has_many else _STEPPER, gap=16)


def _value_cells(box: Box, row: Row) -> list[Box]:
    """A cell for each choice. A level's lowest lies left of its bars, and its name right."""
    if _is_level(row):
        box = box.part(-38 - box.width / len(row.choices) / 2, 0, box.width - 50, box.height)
    return box.grid(len(row.choices), len(row.choices))


def _mark_values(frame: Frame, canvas: Canvas, box: Box, number: int, row: Row) -> None:
    for choice, cell in enumerate(_value_cells(box, row)):
        frame.spot(cell.canvas(canvas), cell.width, 80, "set", argument=(number, choice))
    for way in (-1, 1) if row.value else ():
        arrow_place = box.canvas(canvas).at(way * (box.width / 2 - 36), 0)
        frame.spot(arrow_place, 96, 74, "step", argument=(number, way))


def _draw_row(canvas: Canvas, width: float, height: float, row: Row, is_chosen: bool) -> None:
    radius = min(28, height * 0.26)
    if is_chosen:
        canvas.put(card(width, height, theme.PAPER, radius))
    else:
        canvas.put(slab(width, height, theme.NIGHT, radius, 0.8))
        canvas.put(outline(width - 2, height - 2, "#35606f", radius, 2))
    ink, faded = (theme.INK, theme.FADED_INK) if is_chosen else (theme.PAPER, theme.MIST)
    words, value = _parts(Box(0, 0, width, height), row)
    if row.art:
        side, x = height * 0.76, (height - width) / 2
        canvas.put(slab(side, side, theme.LAMPLIGHT if is_chosen else theme.MIST, side / 4.6), x)
        canvas.put(named_art(row.art, side * 0.85, row.package), x)
        words = words.columns(height - 22, None)[1]
    if row.group and width > WIDE:
        heading, words = words.columns(180, None, gap=20)
        canvas.put(Text(row.group, 26, faded, BODY, 180), heading.x + 90, 0, RIGHT)
    elif row.group:
        canvas.put(Text(row.group, 26, faded, BODY, 220), 26 - width / 2, value.y, LEFT)
    place, left = words.canvas(canvas), -words.width / 2
    size = min(44, words.height * (0.41 if row.about else 0.68))
    title_y = -words.height * 0.17 if row.about else 0
    place.put(Text(row.title, size, ink, width=words.width), left, title_y, LEFT)
    about = Text(
        row.about, max(20, min(24, size * 0.7)), faded, BODY, words.width, is_centred=False
    )
    place.put(about, left + 1, words.height * 0.25, LEFT)
    track = theme.PAPER_SHADE if is_chosen else theme.DUSK
    if row.value:
        _draw_stepper(value.canvas(canvas), row.value, ink, theme.LAMPLIGHT if is_chosen else track)
    elif _is_level(row):
        _draw_level(canvas, value, row, ink, track)
    elif row.choices:
        _draw_pills(canvas, value, row, faded, track)


def _draw_stepper(canvas: Canvas, value: Words, ink: str, ground: str) -> None:
    canvas.put(slab(_STEPPER, 50, ground))
    canvas.put(Text(value, 32, ink, width=_STEPPER - 120))
    for turns in 0, 2:
        canvas.at(0, 0, turns=turns).put(arrow(20, ink), _STEPPER / 2 - 32, 0)


def _draw_level(canvas: Canvas, box: Box, row: Row, ink: str, track: str) -> None:
    bars = _value_cells(box, row)[1:]
    for step, cell in enumerate(bars):
        height = 16 + 34 * step / len(bars)
        bar = slab(cell.width - 8, height, theme.MINT if step < row.chosen else track, 6)
        cell.canvas(canvas).put(bar, 0, 24 - height / 2)
    box.canvas(canvas).put(
        Text(row.choices[row.chosen], 34, ink, width=70), box.width / 2, 0, RIGHT
    )


def _draw_pills(canvas: Canvas, box: Box, row: Row, faded: str, track: str) -> None:
    box.canvas(canvas).put(slab(box.width, 54, track))
    for number, cell in enumerate(_value_cells(box, row)):
        if number == row.chosen:
            cell.canvas(canvas).put(slab(cell.width - 8, 46, theme.MINT))
        ink = theme.NIGHT if number == row.chosen else faded
        cell.canvas(canvas).put(Text(row.choices[number], 27, ink, width=cell.width - 18))
