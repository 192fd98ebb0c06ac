"""Draws the table's buttons, for learning or testing them: a row for each seat, and the host's."""

from companion.inputs.presses import FIVE_BUTTONS, Button, Control
from companion.menu.views import ButtonsView
from companion.panels.things import Tile
from companion.panels.views import Panels
from companion.screen import theme
from companion.screen.drawing.box import Box
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import ring, slab
from companion.screen.drawing.text import BODY, Text
from companion.screen.panels.cards import draw_headline, draw_top_line
from companion.screen.widgets import sky
from companion.screen.widgets.hints import button_icon, touch_button
from companion.screen.widgets.tokens import portrait
from companion.text.messages import say

HAS_PORTRAIT = True


def paint(frame: Frame, view: ButtonsView) -> None:
    frame.scenery(sky.draw_town)
    canvas, (width, height, street) = frame.canvas, frame.stage
    room = Box(width / 2, street / 2, width, street).inset(24, 8)
    if view.headline and not view.lamp:
        top, board = room.rows(490 if frame.is_portrait else 210, None, gap=20)
        draw_headline(frame, canvas, top, view.headline)
    else:
        top, board = room.rows(110 if frame.is_portrait else 70, None, gap=8)
        draw_top_line(frame, canvas, top, Panels((), headline=view.headline))
    frame.part(_draw_board, board, view)
    foot = Box(width / 2, (street + height) / 2 + 1, width - 24, height - street)
    frame.part(_draw_foot, foot, view)
    if view.hold:
        frame.is_moving = True
        if (share := view.hold.progress(frame.now_ns)) > 0.15:
            canvas.put(ring(15, share, theme.MINT, 6), width - 40, height - 25)


def _draw_board(frame: Frame, board: Box, view: ButtonsView) -> None:
    """In portrait, a seat takes two rows."""
    canvas, tiles = frame.canvas, dict(view.tiles)
    seats = dict.fromkeys(control.seat for control in tiles)
    pitch = min(216 if frame.is_portrait else 108, board.height // max(1, len(seats)))
    rows = board.rows(*[pitch] * len(seats), None)
    for seat, row in zip(seats, rows, strict=False):
        face, *cells = row.columns(84, *[None] * 5, gap=8)
        if frame.is_portrait:
            hue = theme.seat_colour(seat) if seat else theme.DUSK
            row.canvas(canvas).put(slab(row.width + 12, pitch - 3, hue, 16, 0.45))
            face, *cells = row.inset(0, 2).grid(6, 3)
            cells = [cell.inset(4, 0) for cell in cells]
        host = Text(say("Host"), 30, theme.PAPER, width=74)
        face.canvas(canvas).put(portrait(seat, min(74, face.height - 6)) if seat else host)
        buttons = FIVE_BUTTONS if seat else (Button.A, Button.B)
        for button, cell in zip(buttons, cells, strict=False):
            if tile := tiles.get(Control(seat, button)):
                sprite = group(*cell.size, _draw_tile, cell.width, cell.height - 8, button, tile)
                cell.canvas(canvas).put(sprite)
            if button is view.lamp and row is rows[0]:  # Small, as it moves five times a second.
                cell.canvas(canvas).put(slab(40, 6, theme.LAMPLIGHT), 0, -cell.height / 2)


def _draw_tile(canvas: Canvas, width: float, height: float, button: Button, tile: Tile) -> None:
    ground = theme.MINT if tile.is_lit else theme.WARNING if tile.colour else theme.NIGHT
    ink = theme.PAPER if ground == theme.NIGHT else theme.INK
    canvas.put(slab(width, height, ground, 14, 0.92))
    name, figures = Box(0, 0, width - 18, height - 6).rows(None, 0.45 * height * bool(tile.about))
    size = min(42 if tile.about else 56, name.height)
    icon, words = name.columns(size, None, gap=6)
    icon.canvas(canvas).put(button_icon(button, size, ink), alpha=0.25 if tile.is_dim else 1)
    text = Text(tile.words, min(26, size * 0.85), ink, width=words.width)
    words.canvas(canvas).put(text, -words.width / 2, 0, LEFT)
    about = Text(tile.about, 21, ink, BODY, figures.width)
    figures.canvas(canvas).put(about, -figures.width / 2, 0, LEFT)


def _draw_foot(frame: Frame, foot: Box, view: ButtonsView) -> None:
    """Every press is an answer, so the commands are buttons on the screen."""
    note, buttons = foot.rows(None, None) if frame.is_portrait else (foot.inset(250, 0), foot)
    words = Text(view.note, 22, theme.PAPER, BODY, note.width)
    note.canvas(frame.canvas).put(words, 0 if frame.is_portrait else -80)
    leaving, _, *others = buttons.columns(166, None, 166, 166)
    for command, cell in zip(view.commands, [leaving, *others], strict=False):
        place = cell.canvas(frame.canvas)
        place.put(touch_button(command.label, 150))
        frame.spot(place, 158, 64, command.id)
