"""What a finger can touch on a house: its roof, its windows, and on a touch screen its buttons."""

from companion.api import Request, Words, say
from companion.api.draw import BODY, Canvas, Frame, Text, group, outline, slab, theme
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import StreetView

_VICTORY_HOLD_MS = 600
_PLUS = 38
_STEPS = (say("One less"), -1), (say("One more"), 1)


def draw_touches(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    """The roof claims. A window with timers collects, and one with none gets a timer."""
    roof = plot.eaves - plot.top
    frame.spot(canvas.at(0, plot.top + roof / 2), plot.width, roof, "claim", plot.seat)
    for colour in Colour:
        _draw_window(frame, canvas, plot, view, colour)
    if plot.has_buttons and not view.cursor:
        _draw_buttons(frame, canvas, plot, view)
    elif plot.has_buttons and view.cursor and view.cursor.seat == plot.seat:
        for (words, step), cell in zip(_STEPS, plot.buttons(2), strict=True):
            cell.canvas(canvas).put(group(*cell.size, _draw_button, *cell.size, words))
            frame.spot(cell.canvas(canvas), *cell.size, "change_count", argument=step)


def _draw_window(
    frame: Frame, canvas: Canvas, plot: Plot, view: StreetView, colour: Colour
) -> None:
    seat, window, state = plot.seat, plot.window(colour), view.state
    area = canvas.at(window.centerx, window.centery + 14), window.width, window.height + 28
    is_empty = not state.timers_of(seat, colour) and colour is not Colour.GRAY
    if view.cursor:
        frame.spot(*area, "point_cursor", argument=(seat, colour.value))
        return
    frame.spot(*area, "fill_window" if is_empty else "tap_colour", seat, colour.value)
    if seat in view.decorating:
        if colour in state.bare_colours(seat):
            canvas.put(outline(*window.inflate(10, 10).size, theme.MINT, 16, 7), *window.center)
    elif plot.has_buttons and colour is not Colour.GRAY and state.timers_in_box(colour):
        x, y = window.center if is_empty else (window.right - _PLUS / 2, window.bottom + 10)
        canvas.at(x, y, zoom=1.6 if is_empty else 1).put(group(_PLUS + 2, _PLUS + 2, _draw_plus))
        if not is_empty:
            frame.spot(canvas.at(x, y + 2), _PLUS + 6, _PLUS + 2, "add_timer", seat, colour.value)


def _draw_plus(canvas: Canvas) -> None:
    canvas.put(slab(_PLUS, _PLUS, theme.DUSK))
    for size in (20, 5), (5, 20):
        canvas.put(slab(*size, theme.PAPER))


def _draw_buttons(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    seat = plot.seat
    buttons = (
        (say("Decorator"), Request("take_decorator", seat, Colour.GRAY.value), True, 0),
        (say("Undo"), Request("undo", seat), seat in view.can_undo, 0),
        (say("Hold to win"), Request("call", seat), True, _VICTORY_HOLD_MS),
    )
    for (words, asked, is_lit, hold_ms), cell in zip(buttons, plot.buttons(3), strict=True):
        place = cell.canvas(canvas)
        place.put(group(*cell.size, _draw_button, *cell.size, words), alpha=1 if is_lit else 0.35)
        frame.spot(place, *cell.size, asked.id, seat, asked.argument, hold_ms=hold_ms)


def _draw_button(canvas: Canvas, width: float, height: float, words: Words) -> None:
    canvas.put(slab(width, height, theme.DUSK, 14))
    canvas.put(Text(words, 24, theme.PAPER, BODY, width - 8, 2))
