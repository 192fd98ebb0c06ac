"""Draws the list of all commands, and the button with three dots that opens it."""

import math

from companion.scenes.command_list import HIDE_COMMANDS, SHOW_COMMANDS, ListedCommand
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card, outline, slab
from companion.screen.drawing.text import Text
from companion.screen.widgets.overlay import begin_overlay
from companion.screen.widgets.tokens import cap, portrait
from companion.text.messages import Words, say

_TAB_HEIGHT = 76


def draw_list_button(frame: Frame, canvas: Canvas, seat: int = 0) -> None:
    """A touch on it lists the commands of that seat, or of the table."""
    canvas.put(group(60, 44, _draw_dots))
    frame.spot(canvas, 84, 72, SHOW_COMMANDS.id, seat)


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
