"""Paints a tile or a card for each player, and the strip of a series."""

import math

from msgspec.structs import replace

from companion.inputs.presses import Button
from companion.panels.players import PlayerLine, ScoresPanel, SeatsPanel, SeriesPanel
from companion.scenes.events import Cue, Refused
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.motion import clamp
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.seats import (
    CARD_HEIGHT,
    CARD_WIDTH,
    SEATS_A_ROW,
    draw_refusal,
    draw_seat_menu,
    seat_card,
    side_of,
)
from companion.screen.widgets.tokens import portrait
from companion.text.messages import Words, say

_MOST_PIPS = 15


def draw_scores(frame: Frame, canvas: Canvas, box: Box, panel: ScoresPanel) -> None:
    """Draws a tile for each score, in the order of the seats, so that none moves under a finger."""
    lines, count = sorted(panel.lines, key=lambda each: each.seat), len(panel.lines)
    rows = 2 if count > SEATS_A_ROW and box.height >= 280 else 1
    if box.width < WIDE:
        rows = max(1, min(math.ceil(count / 2), int(box.height // 140)))
    cells = box.grid(count, math.ceil(count / rows), 12, (388, 340))
    for line, cell in zip(lines, cells, strict=True):
        place, key = cell.canvas(canvas), frame.key(line.seat, Button.CLAIM)
        for hold in frame.holds(line.seat):
            if hold.progress(frame.now_ns) > 0.3:
                line = replace(line, note=hold.command.label)
        way = (frame.match.scores.get(line.seat, 0), panel.goal) if panel.goal else None
        place.put(group(cell.width + 24, cell.height + 24, _draw_tile, *cell.size, line, way, key))
        frame.spot(place, *cell.size, "claim", line.seat)
        draw_refusal(frame, place.at(0, 30 - cell.height / 2), line.seat, cell.width)


def _draw_tile(
    canvas: Canvas,
    width: float,
    height: float,
    line: PlayerLine,
    way: tuple[int, int] | None,
    key: str | None,
) -> None:
    hue = theme.seat_colour(line.seat)
    canvas.put(card(width, height, theme.darker(hue, 0.35), 24))
    if line.is_lit:
        canvas.put(outline(width - 4, height - 4, theme.LAMPLIGHT, 22, 7))
    head = min(64, height * 0.3, width * 0.3)
    top, score, note, pips = (
        Box(0, 0, width, height)
        .inset(12, 11)
        .rows(head, None, 30 * bool(line.note), 24 * bool(way))
    )
    left = -top.width / 2
    canvas.put(portrait(line.seat, head), left, top.y, LEFT)
    name = Text(line.name, head * 0.62, theme.WHITE, width=top.width - head - 8)
    canvas.put(name, left + head + 8, top.y, LEFT)
    canvas.put(Text(line.note, 26, theme.PAPER, BODY, note.width), 0, note.y)
    across = width - (80 if key else 24)
    size = min(170, score.height * 1.05, 1.6 * across / max(1, len(str(line.score))))
    canvas.put(Text(line.score, size, theme.LAMPLIGHT, width=across), 0, score.y)
    if key:
        canvas.put(key_cap(key, 26), left + 4, score.y, LEFT)
    if way:
        _draw_way(canvas.at(0, pips.y + 3), width - 32, *way, theme.lighter(hue, 0.5))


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


def _columns(panel: SeatsPanel, width: float) -> int:
    """As many as fit, with rows of equal length."""
    rows = math.ceil(len(panel.lines) / (SEATS_A_ROW if width > WIDE else 2))
    if panel.is_large and rows:
        return math.ceil(len(panel.lines) / rows)
    return max(1, int(width // 300))


def seats_heights(panel: SeatsPanel, width: float) -> tuple[float, float]:
    rows = math.ceil(len(panel.lines) / _columns(panel, width))
    height = rows * (CARD_HEIGHT + 12) * _zoom(panel, width)
    return (height, 480 * rows) if panel.is_large else (height, height)


def _zoom(panel: SeatsPanel, width: float) -> float:
    return 1.08 if 660 < width < WIDE and len(panel.lines) <= SEATS_A_ROW else 1


def draw_seats(frame: Frame, canvas: Canvas, box: Box, panel: SeatsPanel) -> None:
    zoom = _zoom(panel, box.width)
    most = (440, 460) if panel.is_large else ((CARD_WIDTH + 12) * zoom, box.height)
    cells = box.grid(len(panel.lines), _columns(panel, box.width), 18 * panel.is_large, most)
    for line, cell in zip(panel.lines, cells, strict=True):
        place = cell.canvas(canvas)
        if panel.is_large:
            shown = _as_shown(frame, line)
            place.put(group(cell.width + 24, cell.height + 24, _draw_large, *cell.size, shown))
            frame.ask(place, *cell.size, line.request)
        else:
            _draw_seat(frame, place.at(0, 0, zoom=zoom), line)


def draw_seats_around(frame: Frame, panel: SeatsPanel) -> None:
    """Draws the seats' cards around a flat screen: one a side, or two with more than four seats."""
    seats = [each.seat for each in panel.lines]
    for line in panel.lines:
        side, shift = side_of(line.seat, seats), 0
        if seats[-1] > SEATS_A_ROW:
            side, shift = (line.seat - 1) // 2, 156 if line.seat % 2 else -156
        x, y = ((WIDTH / 2, 616), (60, 338), (WIDTH / 2, 56), (WIDTH - 60, 338))[side]
        frame.part(_draw_seat, frame.canvas.at(x, y, turns=side).at(shift, 0), line)


def _as_shown(frame: Frame, line: PlayerLine) -> PlayerLine:
    """The line to draw. A free seat says how to join, with whatever the table is played on."""
    if not line.is_free:
        return line
    key = frame.key(line.seat, Button.CLAIM)
    how = say("{key} to join", key=key.title()) if key else say("Claim to join")
    name = say("{name}?", name=line.name) if line.name else say("Seat {seat}", seat=line.seat)
    note = say("Touch to join") if frame.snapshot.hands == "touch" else how
    return replace(line, name=str(name), note=note)


def _draw_seat(frame: Frame, canvas: Canvas, line: PlayerLine) -> None:
    """Draws a seat's card. A refusal takes the place of its note for a moment."""
    seat, line = line.seat, _as_shown(frame, line)
    age = min((age for age, cue in frame.recent(Cue, 1) if cue.seat == seat), default=1)
    warning: Words = say("Cut off") if line.is_cut_off else ""
    if hasattr(frame, "match") and not line.is_free:
        for refused_ago, refusal in frame.recent(Refused, 2.5):
            if refusal.seat == seat:
                warning, age = refusal.reason, refused_ago
    canvas.put(seat_card(line, frame.key(seat, Button.CLAIM), warning), zoom=frame.pop(age))
    frame.ask(canvas, CARD_WIDTH, CARD_HEIGHT, line.request)
    draw_seat_menu(frame, canvas, seat)


def _draw_large(canvas: Canvas, width: float, height: float, line: PlayerLine) -> None:
    hue, face = theme.seat_colour(line.seat), min(height * 0.5, width * 0.7)
    if line.is_free:
        canvas.put(slab(width, height, theme.NIGHT, 28, 0.8))
        canvas.put(outline(width - 3, height - 3, hue, 28, 3))
    else:
        lit = theme.lighter(line.colour, 0.45) if line.colour else theme.LAMPLIGHT
        canvas.put(card(width, height, lit if line.is_lit else theme.darker(hue, 0.35), 28))
    ink = theme.INK if line.is_lit else theme.MIST if line.is_free else theme.WHITE
    y = face / 2 + height * 0.06 - height / 2
    canvas.put(portrait(line.seat, face), 0, y, alpha=0.4 if line.is_free else 1)
    canvas.put(Text(line.name, min(72, height * 0.18), ink, width=width - 24), 0, height * 0.19)
    canvas.put(Text(line.note, min(40, height * 0.14), ink, BODY, width - 24), 0, height * 0.37)


def draw_series(frame: Frame, canvas: Canvas, box: Box, panel: SeriesPanel) -> None:
    pitch = min(250, (box.width - 150) / len(panel.lines))
    canvas, width = box.canvas(canvas), 150 + pitch * len(panel.lines)
    canvas.put(card(width, 56, theme.INK, 28))
    canvas.put(Text(panel.title, 30, theme.MIST, width=110), 24 - width / 2, 0, LEFT)
    for number, line in enumerate(panel.lines):
        x = 140 - width / 2 + pitch * number
        x += canvas.put(portrait(line.seat, 42), x, 0, LEFT) + 6
        if pitch >= 120:
            x += canvas.put(Text(line.name, 28, theme.PAPER, width=pitch - 86), x, 0, LEFT) + 8
        canvas.put(Text(line.score, 36, theme.LAMPLIGHT, width=32), x, 0, LEFT)
