"""Paints standings: a line for each player, in order, with any columns of figures."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from companion.inputs.presses import COLOUR_BUTTONS, Button
from companion.panels.players import Badge, PlayerLine, StandingsPanel
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import LEFT, RIGHT, Canvas, group
from companion.screen.drawing.fonts import BODY
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.hints import key_cap
from companion.screen.widgets.seats import draw_refusal
from companion.screen.widgets.tokens import portrait, tick
from companion.text.messages import say
from companion.text.names import NO_SCORE

_MOST_IN_A_COLUMN, _MOST_LINES = 10, 24
_TITLE, _HEADINGS, _NOTE = 92, 34, 28
_FILLED, _DONE = "#cf3f55", "#a5e6d6"


def _is_narrow(panel: StandingsPanel, width: float) -> bool:
    """Whether each line's figures need a row of their own, beneath its name."""
    return width < 700 and len(panel.columns) > 4


def heights(panel: StandingsPanel, width: float) -> tuple[float, float]:
    count = min(_MOST_IN_A_COLUMN, len(panel.lines or ()))
    extra = (
        24 + _TITLE * bool(panel.title) + _HEADINGS * bool(panel.columns) + _NOTE * bool(panel.note)
    )
    is_a_long_sheet = len(panel.columns) > 4 and width > WIDE
    least, most = (88, 116) if _is_narrow(panel, width) else (46, 62 if is_a_long_sheet else 104)
    return max(140, extra + least * count), 660 if panel.title else extra + most * count


def draw_standings(frame: Frame, canvas: Canvas, box: Box, panel: StandingsPanel) -> None:
    lines = (panel.lines or ())[:_MOST_LINES]
    if not (lines or panel.title):
        return
    if all(each.place == 1 for each in lines):
        lines = tuple(replace(each, place=None) for each in lines)
    box.canvas(canvas).put(card(*box.size, theme.PAPER, 26))
    frame.ask(box.canvas(canvas), *box.size, panel.request)
    title, headings, body, note = box.inset(12, 12).rows(
        _TITLE * bool(panel.title),
        _HEADINGS * bool(panel.columns and lines),
        None,
        _NOTE * bool(panel.note and lines),
    )
    top, left = title.canvas(canvas), 20 - title.width / 2
    top.put(Text(panel.title, 56, theme.INK, width=title.width * 0.48), left, -4, LEFT)
    top.put(Text(panel.about, 28, theme.FADED_INK, BODY, title.width * 0.44), -left, 4, RIGHT)
    if not lines:
        body.canvas(canvas).put(Text(panel.note, 34, theme.FADED_INK, BODY, body.width - 80, 2))
        return
    note.canvas(canvas).put(Text(panel.note, 19, theme.FADED_INK, BODY, note.width), 0, 2)
    is_narrow = _is_narrow(panel, box.width)
    is_crowded = len(lines) > _MOST_IN_A_COLUMN or (
        body.height < 44 * len(lines) and box.width > WIDE
    )
    sides = body.columns(None, None, gap=8) if is_crowded and not panel.columns else [body]
    in_column = math.ceil(len(lines) / len(sides))
    pitch = min(116 if is_narrow else 104, body.height / in_column)
    cells = [cell for side in sides for cell in side.rows(*[pitch] * in_column, None)[:-1]]
    parts = _parts(Box(0, 0, cells[0].width, pitch), panel, is_narrow)
    if panel.columns:
        _draw_headings(headings.canvas(canvas), parts, panel)
    for line, cell in zip(lines, cells, strict=False):
        place = cell.canvas(canvas)
        key = frame.key(line.seat, Button.CLAIM) if line.request else None
        badge = next((each for each in panel.badges if each.seat == line.seat), None)
        if badge and badge.has_keys:
            keys = [*filter(None, (frame.key(line.seat, each) for each in COLOUR_BUTTONS))]
            key, badge = (None, replace(badge, words=" ".join(keys))) if keys else (key, None)
        shown = *cell.size, parts, line, None if badge else key, badge
        place.put(group(cell.width + 2, pitch, _draw_line, *shown))
        for figure, part in zip(line.figures, parts.figures, strict=False):
            frame.ask(part.canvas(place), *part.size, figure.request)
        if line.request:
            frame.ask(place, *cell.size, line.request)
            draw_refusal(frame, place, line.seat, cell.width)


class _Parts(NamedTuple):
    """Where a line's pieces lie, about its middle."""

    name: Box
    figures: tuple[Box, ...]
    score: Box


def _parts(line: Box, panel: StandingsPanel, is_narrow: bool) -> _Parts:
    count, line = len(panel.columns), line.inset(8, 0)
    has_total = count and panel.score_name is not None
    score = min(130, line.width * (0.1 if count > 4 else 0.17)) if has_total else 0
    if is_narrow:
        top, below = line.rows(None, None)
        name, total = top.columns(None, 100)
        figures = below.columns(40, None)[1]
    else:
        share = 0.56 if has_total and line.width < 700 else 0.68
        across = min(190 * count, line.width * share - score / 2)
        name, figures, total = line.columns(None, across, score)
    return _Parts(name, tuple(figures.grid(count, count)), total)


def _draw_headings(canvas: Canvas, parts: _Parts, panel: StandingsPanel) -> None:
    named = [*zip(panel.columns, parts.figures, strict=True)]
    if parts.score.y == 0:
        named.append((panel.score_name or "", parts.score))
    for words, part in named:
        canvas.put(Text(words, 23, theme.FADED_INK, BODY, max(1, part.width - 6)), part.x, -2)


def _draw_line(
    canvas: Canvas,
    width: float,
    pitch: float,
    parts: _Parts,
    line: PlayerLine,
    key: str | None,
    badge: Badge | None,
) -> None:
    ground = theme.LAMPLIGHT if line.is_lit else theme.PAPER_SHADE
    canvas.put(slab(width, pitch - 6, _DONE if badge and badge.is_done else ground, 16))
    name, ink = parts.name, theme.FADED_INK if line.score == NO_SCORE else theme.INK
    size = min(name.height * 0.6, name.width / (6.5 if parts.figures else 9))
    row, left, right = name.canvas(canvas), 6 - name.width / 2, name.width / 2 - 8
    row.put(Text(str(line.place or ""), size * 0.75, theme.FADED_INK), left + size * 0.3, 0)
    left += size * 0.8
    if line.seat:
        face = min(name.height - 10, size * 1.5)
        left += row.put(portrait(line.seat, face), left, 0, LEFT) + 10
    score = Text(
        line.score, size * 1.2, ink, width=max(1, parts.score.width - 8) if parts.figures else None
    )
    note = Text(
        say("Cut off") if line.is_cut_off else line.note, max(22, size * 0.5), theme.FADED_INK, BODY
    )
    if line.score and not parts.figures:
        right -= max(size, row.size_of(score)[0]) + 14
    if badge:
        right -= _draw_badge(row.at(right + 6, 0), badge, size)
    # Notes line up, clear of any score of a few digits.
    note_ends = min(right, name.width / 2 - 22 - size * 2.2) if line.score else right
    if has_note := bool(note.words) and width > 380:
        right = note_ends - row.size_of(note)[0] - 14
    row.put(Text(line.name, size, ink, width=right - left, is_centred=False), left, 0, LEFT)
    if has_note:
        row.put(note, note_ends, 0, RIGHT)
    if parts.figures:
        parts.score.canvas(canvas).put(score)
    else:
        row.put(score, name.width / 2 - 8, 0, RIGHT)
    for figure, part in zip(line.figures, parts.figures, strict=False):
        cell, plate = part.canvas(canvas), (min(80, part.width - 4), min(56, part.height - 12))
        if figure.mark == "fill":
            cell.put(slab(*plate, _FILLED, 10))
        elif figure.mark == "ring":
            cell.put(outline(*plate, theme.FADED_INK, 10, 2))
        colour = theme.WHITE if figure.mark == "fill" else ink
        digits = min(36, part.height * 0.62, part.width * 0.62)
        cell.put(Text(figure.words, digits, colour, width=part.width - 8))
    if key:
        row.put(key_cap(key, 26), left - 20, name.height / 2 - 18)


def _draw_badge(canvas: Canvas, badge: Badge, size: float) -> float:
    """Draws a badge that ends at the origin, and returns its width."""
    if badge.is_done:
        return canvas.put(tick(size * 1.2), 0, 0, RIGHT)
    if badge.has_keys:
        return canvas.put(key_cap(badge.words, 26), 0, 0, RIGHT)
    words = Text(badge.words, size * 0.85, theme.darker(theme.MINT, 0.5))
    return canvas.put(words, 0, 0, RIGHT) if badge.words else 0
