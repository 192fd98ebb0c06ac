"""Draws the list of all commands, and the button with three dots that opens it."""

import math

from companion.scenes.command_list import ALL_HINTS, HIDE_COMMANDS, SHOW_COMMANDS, ListedCommand
from companion.scenes.hints import Hint
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.hints import draw_hints
from companion.screen.widgets.overlay import begin_overlay
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say

_TAB_HEIGHT, _HINT_HEIGHT, _WAY_WIDTH = 76, 58, 80


def list_button_width(frame: Frame) -> float:
    """The width of the three dots, with what to press in their place. 0 if there are none."""
    snapshot = frame.snapshot
    is_covered = snapshot.names or snapshot.command_list or snapshot.codes
    if is_covered or not (snapshot.has_command_list or snapshot.way_to_all_hints):
        return 0
    return 70 if snapshot.way_to_all_hints is None else 70 + _WAY_WIDTH


def draw_list_button(frame: Frame, canvas: Canvas, seat: int = 0) -> None:
    """Draws the three dots. A touch on them lists the commands of that seat, or of the table."""
    canvas.put(group(60, 44, _draw_dots))
    listing = SHOW_COMMANDS if frame.snapshot.has_command_list else ALL_HINTS
    frame.spot(canvas, 84, 72, listing.id, seat)
    if (way := frame.snapshot.way_to_all_hints) and not (frame.is_flat and Hint in frame.shown):
        draw_hints(frame, canvas.at(-70 if way.is_hold else -52, 0, zoom=0.8), (way,), 110)


def _draw_dots(canvas: Canvas) -> None:
    canvas.put(slab(56, 38, theme.DUSK))
    for x in -14, 0, 14:
        canvas.put(slab(8, 8, theme.PAPER), x)


def draw_command_list(frame: Frame) -> None:
    listed = frame.snapshot.command_list
    if listed is None:
        return
    canvas, room = frame.canvas, begin_overlay(frame)
    frame.ask(room.canvas(canvas), 3 * room.width, 3 * room.height, HIDE_COMMANDS)
    tabs = [*listed.tabs, (-1, say("Close"))]
    in_row = int(room.width // 200)
    top, room = room.rows(_TAB_HEIGHT * math.ceil(len(tabs) / in_row), None)
    cells = top.grid(len(tabs), in_row, most=(300, _TAB_HEIGHT))
    for (seat, name), cell in zip(tabs, cells, strict=True):
        place = cell.canvas(canvas)
        place.put(group(*cell.size, _draw_tab, cell.width - 8, seat, name, seat == listed.seat))
        if seat >= 0:
            frame.spot(place, *cell.size, SHOW_COMMANDS.id, seat)
    count = len(listed.commands)
    if hints := frame.snapshot.all_hints:
        room = _draw_all_hints(frame, room, hints, has_it_alone=not count)
    if not count:
        return
    columns = min(int(room.width // 340), 1 + count // 4)
    rows = math.ceil(count / columns)
    cells = room.inset(0, 6).grid(rows * columns, columns, most=(560, 112))
    downward = sorted(cells, key=lambda cell: cell.x)
    for number, (command, cell) in enumerate(zip(listed.commands, downward, strict=False)):
        place, (across, down) = cell.canvas(canvas), cell.size
        place.put(group(across + 12, down + 12, _draw_command, across - 12, down - 12, command))
        if number == listed.cursor:
            place.put(outline(across - 8, down - 6, theme.MINT, 24, 9), 0, 1)
        frame.ask(place, across, down, command.request)


def _draw_all_hints(frame: Frame, room: Box, hints: tuple[Hint, ...], *, has_it_alone: bool) -> Box:
    """Draws every hint in a grid, and returns the room that is left above them."""
    columns = (1 if has_it_alone else 2) + (not frame.is_portrait)
    rows, zoom = math.ceil(len(hints) / columns), 1.4 if has_it_alone else 1
    height = min(room.height / (1 if has_it_alone else 2), rows * _HINT_HEIGHT * zoom)
    above, below = (room, *room.rows(height)) if has_it_alone else room.rows(None, height)
    below.canvas(frame.canvas).put(slab(below.width, below.height, theme.NIGHT, 24))
    for hint, cell in zip(hints, below.grid(len(hints), columns), strict=True):
        place = cell.canvas(frame.canvas).at(0, 0, zoom=zoom)
        draw_hints(frame, place, (hint,), cell.width / zoom - 16)
    return above


def _draw_tab(canvas: Canvas, width: float, seat: int, name: Words, is_chosen: bool) -> None:
    canvas.put(slab(width, _TAB_HEIGHT - 8, theme.LAMPLIGHT if is_chosen else theme.DUSK, 20))
    ink = theme.INK if is_chosen else theme.PAPER
    if seat > 0:
        canvas.put(portrait(seat, 56), 8 - width / 2, 0, LEFT)
    canvas.put(Text(name, 32, ink, width=width - 90), 28 if seat > 0 else 0)


def _draw_command(canvas: Canvas, width: float, height: float, command: ListedCommand) -> None:
    canvas.put(card(width, height, theme.PAPER, 22))
    if command.colour:
        canvas.put(cap(command.colour, 40), 36 - width / 2)
    size, room = min(40, height * 0.55), width - (130 if command.colour else 32)
    canvas.put(Text(command.label, size, theme.INK, width=room))
