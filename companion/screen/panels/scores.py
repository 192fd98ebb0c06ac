"""The players' scores: as a tile each, or as standings."""

from companion.inputs.presses import Button
from companion.match.panels import ScoresPanel, StandingsPanel
from companion.scenes.blocks import Score
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import Text
from companion.screen.panels.verdict import NARROW, WIDE
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.seats import SEATS_A_ROW, draw_refusal
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words
from companion.text.names import signed

_MOST_PIPS = 15


def draw_scores(frame: Frame, canvas: Canvas, height: float, panel: ScoresPanel) -> None:
    seats, lit = list(frame.match.players), (*panel.to_move, *frame.match.leaders)
    rows = 2 if len(seats) > SEATS_A_ROW and height >= 280 else 1
    if frame.is_portrait:
        rows = max(1, min(-(-len(seats) // 2), int(height // 140)))
    columns, wide = -(-len(seats) // rows), NARROW if frame.is_portrait else WIDE
    width, tall = min(400, (wide + 12) / columns) - 12, (height + 12) / rows - 12
    for number, seat in enumerate(seats):
        row, column = divmod(number, columns)
        in_row = min(columns, len(seats) - row * columns)
        x, y = (width + 12) * (column - (in_row - 1) / 2), (tall + 12) * (row - (rows - 1) / 2)
        place = canvas.at(x, y)
        name, score = frame.match.players[seat], frame.match.scores.get(seat, 0)
        note, key = panel.notes.get(seat, ""), frame.key(seat, Button.CLAIM)
        shown = seat, name, score, panel.goal, note, key, seat in lit
        place.put(group(width + 24, tall + 24, _draw_tile, width, tall, *shown))
        frame.spot(place, width, tall, "claim", seat)
        draw_refusal(frame, place.at(0, 30 - tall / 2), seat, width)


def _draw_tile(
    canvas: Canvas,
    width: float,
    height: float,
    seat: int,
    name: str,
    score: int,
    goal: int | None,
    note: Words,
    key: str | None,
    is_lit: bool,
) -> None:
    hue = theme.seat_colour(seat)
    canvas.put(card(width, height, theme.darker(hue, 0.35), 24))
    if is_lit:
        canvas.put(outline(width - 4, height - 4, theme.LAMPLIGHT, 22, 7))
    head = min(64, height * 0.3, width * 0.3)
    left, top, foot = 12 - width / 2, 10 - height / 2, height / 2 - 12
    canvas.put(portrait(seat, head), left, top + head / 2, LEFT)
    title = Text(name, head * 0.62, theme.WHITE, width=width - head - 32)
    canvas.put(title, left + head + 8, top + head / 2, LEFT)
    if goal:
        _draw_way(canvas.at(0, foot - 9), width - 32, score, goal, theme.lighter(hue, 0.5))
        foot -= 24
    if note:
        canvas.put(Text(note, 26, theme.PAPER, BODY, width - 24), 0, foot - 14)
        foot -= 30
    room, middle = foot - top - head, (foot + top + head) / 2
    digits, across = signed(score), width - (80 if key else 24)
    size = min(170, room * 1.05, 1.6 * across / len(digits))
    canvas.put(Text(digits, size, theme.LAMPLIGHT, width=across), 0, middle)
    if key:
        canvas.put(key_cap(key, 26), left + 4, middle, LEFT)


def _draw_way(canvas: Canvas, width: float, score: int, goal: int, colour: str) -> None:
    """A pip for each point up to the goal, or one bar where there are too many."""
    if goal > _MOST_PIPS:
        canvas.put(slab(width, 14, theme.NIGHT))
        canvas.put(slab(max(14, width * clamp(score / goal)), 14, colour), -width / 2, 0, LEFT)
        return
    pitch = width / goal
    for number in range(goal):
        pip = slab(pitch * 0.8, 16, colour if number < score else theme.NIGHT, 5)
        canvas.put(pip, pitch * (number + 0.5) - width / 2)


def draw_standings(frame: Frame, canvas: Canvas, height: float, panel: StandingsPanel) -> None:
    wide = NARROW if frame.is_portrait else WIDE
    canvas.put(group(wide + 24, height + 24, _draw_standings, wide, height, frame.match.score_rows))


def _draw_standings(canvas: Canvas, wide: float, height: float, rows: tuple[Score, ...]) -> None:
    canvas.put(card(wide, height, theme.PAPER, 32))
    columns = 2 if len(rows) > SEATS_A_ROW and wide == WIDE else 1
    per_column = -(-len(rows) // columns)
    width, pitch = (wide - 32) / columns, min(96, (height - 24) / per_column)
    for number, each in enumerate(rows):
        seat, name, place = each.seat, each.name, each.place
        column, row = divmod(number, per_column)
        line = canvas.at(width * (column - (columns - 1) / 2), pitch * (row - (per_column - 1) / 2))
        left, size = 28 - width / 2, pitch * 0.6
        line.put(
            slab(width - 12, pitch - 6, theme.LAMPLIGHT if place == 1 else theme.PAPER_SHADE, 16)
        )
        line.put(Text(str(place or ""), size, theme.FADED_INK), left, 0, LEFT)
        line.put(portrait(seat, pitch - 12), left + pitch * 0.7, 0, LEFT)
        line.put(
            Text(name, size, theme.INK, width=width - 4.2 * pitch), left + pitch * 1.8, 0, LEFT
        )
        line.put(Text(each.score, size * 1.2, theme.INK, width=2 * pitch), -left, 0, RIGHT)
