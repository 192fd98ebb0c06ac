"""Paints a mat for each player's entry: their name, the number so far, and their buttons."""

import math
from functools import cache

from companion.inputs.presses import Button
from companion.panels.inputs import Entry, EntryPanel, Key
from companion.panels.players import PlayerLine
from companion.screen import theme
from companion.screen.drawing.box import WIDE, Box
from companion.screen.drawing.canvas import Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, ring, slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.hints import button_icon, claim_button, key_cap
from companion.screen.widgets.places import around, draw_felt, draw_name_and_total, light_felt
from companion.screen.widgets.seats import draw_refusal, draw_seat_menu
from companion.text.messages import say

_MAT = 244


def heights(panel: EntryPanel, width: float) -> tuple[float, float]:
    height = _MAT if width > WIDE else 2 * _MAT + 8
    return height, height


def draw_entries(frame: Frame, canvas: Canvas, box: Box, panel: EntryPanel) -> None:
    count = len(panel.entries)
    columns = count if box.width > WIDE else math.ceil(count / 2)
    for entry, mat in zip(panel.entries, box.inset(-12, 0).grid(count, columns, 10), strict=True):
        inner = mat.inset(10, 8)
        header, display, keys = inner.rows(56, 68, None, gap=8)
        narrow = max(0, inner.width - 680 if frame.is_portrait else inner.width - 400) / 2
        _draw_mat(
            frame, canvas, entry, mat, header, display.inset(narrow, 0), keys.inset(narrow, 0)
        )


def draw_entries_around(frame: Frame, panel: EntryPanel) -> None:
    """Draws each mat at its player's own side of a flat screen."""
    seats = tuple(each.player.seat for each in panel.entries if each.player)
    for entry, seat in zip(panel.entries, seats, strict=False):
        frame.part(_draw_mat, frame.canvas, entry, *_mat_at_a_side(seat, seats))


@cache
def _mat_at_a_side(seat: int, seats: tuple[int, ...]) -> tuple[Box, Box, Box, Box]:
    mat = around(seat, seats, 700, 140)
    left, keys = mat.inset(12, 10).columns(300, None, gap=24)
    header, display = left.rows(52, None, gap=8)
    return mat, header, display, keys.inset(0, 12)


def _draw_mat(
    frame: Frame, canvas: Canvas, entry: Entry, mat: Box, header: Box, display: Box, keys: Box
) -> None:
    player = entry.player or PlayerLine(1, str(entry.label))
    seat, place = player.seat, display.canvas(canvas)
    draw_felt(canvas, mat, seat)
    if player.is_lit:
        light_felt(canvas, mat)
    draw_name_and_total(canvas, header, seat, str(player.name), player.score)
    if entry.request:
        is_typing = entry.is_typing and bool(frame.snapshot.keys)
        shown = entry.value or "0", entry.is_locked, is_typing, frame.key(seat, Button.CLAIM)
        width, height = display.size
        place.put(group(width + 24, height + 24, _draw_display, width, height, *shown))
        frame.ask(place, *display.size, player.request)
    else:
        place.put(Text(player.note, 34, theme.LAMPLIGHT, width=display.width))
    for key, cell in zip(entry.keys, keys.grid(len(entry.keys), len(entry.keys), 6), strict=True):
        spot, (width, height) = cell.canvas(canvas), cell.size
        spot.stack(group(width, height, _draw_key, width, height, key, frame.key(seat, key.button)))
        frame.ask(spot, width, height, key.request)
    for hold in frame.holds(seat):
        if (share := hold.progress(frame.now_ns)) > 0.3:
            place.put(ring(20, share, theme.WARNING, 7), 32 - display.width / 2, 0)
    draw_refusal(frame, mat.canvas(canvas), seat, min(420, mat.width - 12))
    draw_seat_menu(frame, mat.canvas(canvas), seat)


def _draw_display(
    canvas: Canvas,
    width: float,
    height: float,
    value: str,
    is_locked: bool,
    is_typing: bool,
    key: str | None,
) -> None:
    canvas.put(card(width, height, theme.MINT if is_locked else theme.PAPER, 16))
    if is_typing:
        wide = min(width - 140, max(92, 36 * len(value)))
        canvas.put(outline(wide, height - 12, theme.DUSK, 10, 3), -16, 0)
    canvas.put(Text(value.replace("-", "−"), height * 0.82, theme.INK, width=width - 150), -16, 0)
    x = width / 2 - 50
    canvas.put(
        Text(say("locked") if is_locked else say("lock"), 21, theme.INK, width=72), x, height * 0.26
    )
    canvas.put(key_cap(key, 24) if key else claim_button(28), x, -height * 0.18)


def _draw_key(canvas: Canvas, width: float, height: float, key: Key, key_name: str | None) -> None:
    canvas.put(slab(width, height, theme.NIGHT, 14, 0.45))
    canvas.put(key_cap(key_name, 28) if key_name else button_icon(key.button, 34), 0, -20)
    canvas.put(Text(key.words, 28, theme.WHITE, width=width - 8), 0, 21)
