"""A seat's panel: puts its window, purse and goals in their places, and a person's next step."""

from collections.abc import Callable, Hashable

from companion.api import CLAIM, Button, Phase, say
from companion.api.draw import (
    LEFT,
    RIGHT,
    Box,
    Canvas,
    Frame,
    Text,
    button_icon,
    cube,
    draw_refusal,
    draw_seat_menu,
    group,
    key_cap,
    slab,
    theme,
)
from companion.games.house_flippers.draw.house import draw_row
from companion.games.house_flippers.draw.windows import rosette
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.controls import CUBE_COMMANDS, MOVE_COMMANDS
from companion.games.house_flippers_screen.draw.bank import draw_bank_menu
from companion.games.house_flippers_screen.draw.goals import draw_goals
from companion.games.house_flippers_screen.draw.layout import SeatPanel
from companion.games.house_flippers_screen.draw.purse import draw_properties, draw_wealth
from companion.games.house_flippers_screen.draw.window import draw_window
from companion.games.house_flippers_screen.finger import Tip
from companion.games.house_flippers_screen.view import BoardView

_COMMANDS = {
    each.gesture.buttons[0]: each.id
    for each in (*MOVE_COMMANDS, CLAIM, *CUBE_COMMANDS)
    if each.gesture
}


def draw_panel(frame: Frame, panel: SeatPanel, seat: int, view: BoardView) -> None:
    """Draws all of a seat's panel that can change."""
    draw_window(frame, panel.window, seat, view)
    frame.part(_draw_holdings, panel, seat, view)
    if panel.step:
        frame.part(_draw_controls, panel, panel.step, seat, view)


def _draw_holdings(frame: Frame, panel: SeatPanel, seat: int, view: BoardView) -> None:
    purse, window = view.sight.purses[seat], panel.window
    _put_cached(frame, panel.cubes, draw_wealth, purse.wealth)
    _put_cached(frame, panel.goals, draw_goals, purse.retirement, view.sight.edition.victory)
    if panel.cards:
        _put_cached(frame, panel.cards, draw_properties, purse.properties)
    for number in range(purse.decorators):
        x, y = 12 * number + 12 - window.width / 2, 12 - window.height / 2
        window.canvas(frame.canvas).put(rosette(), x, y)


def _draw_controls(frame: Frame, panel: SeatPanel, step: Box, seat: int, view: BoardView) -> None:
    for place, command in (panel.window, "collect"), (panel.cubes, "open_bank"):
        frame.spot(place.canvas(frame.canvas), place.width, place.height, command, seat)
    if panel.keys:
        _put_cached(frame, panel.keys, _draw_keys, tuple(frame.key(seat, b) for b in _COMMANDS))
    canvas, deck = step.canvas(frame.canvas), view.fingers.get(seat)
    tip = view.tips.get(seat)
    is_shopping = frame.match.phase is Phase.RUNNING and seat not in view.bank_menus
    if tip is None and is_shopping and deck in view.sight.affordable(seat):
        tip = Tip(say("Buy from deck {deck}", deck=deck), Button.CLAIM)
    if tip:
        _put_cached(frame, step, _draw_tip, tip, tip.button and frame.key(seat, tip.button))
        if tip.button:
            frame.spot(canvas, step.width, step.height, tip.command or _COMMANDS[tip.button], seat)
    elif deck and is_shopping and view.sight.tops[deck - 1]:
        price = view.sight.edition.prices[deck - 1]
        if any(lacking := the.less(price, view.sight.purses[seat].wealth)):
            _put_cached(frame, step, _draw_lack, lacking)
    if bank_menu := view.bank_menus.get(seat):
        draw_bank_menu(frame, panel, seat, bank_menu)
    draw_refusal(
        frame, canvas.at(0, -10 if step.width < panel.place.height else 0), seat, step.width
    )
    draw_seat_menu(frame, panel.place.canvas(frame.canvas), seat)


def _put_cached(frame: Frame, place: Box, draw: Callable[..., None], *values: Hashable) -> None:
    sprite = group(place.width + 4, place.height + 4, draw, *place.size, *values)
    place.canvas(frame.canvas).put(sprite)


def _draw_tip(canvas: Canvas, width: float, height: float, tip: Tip, key: str | None) -> None:
    canvas.put(slab(width, height, theme.INK if tip.button else theme.PAPER_SHADE, 14))
    x, size = 8 - width / 2, min(40, height * 0.78)
    if tip.button:
        x += canvas.put(button_icon(tip.button, size), x, 0, LEFT) + 2
    if key:
        x += canvas.put(key_cap(key, min(26, size)), x, 0, LEFT) + 2
    ink = theme.WHITE if tip.button else theme.INK
    lines = 2 if height > 54 else 1
    text = Text(tip.words, min(24, height * 0.66), ink, width=width / 2 - 12 - x, lines=lines)
    canvas.put(text, (x + width / 2) / 2, 0)


def _draw_lack(canvas: Canvas, width: float, height: float, lacking: the.Cubes) -> None:
    """Draws the cubes that are missing for the card under the finger."""
    canvas.put(slab(width, height, theme.PAPER_SHADE, 14))
    colours = the.colours_of(lacking)
    pitch = min(30, height * 0.8, width * 0.6 / len(colours))
    room = width - 24 - (pitch + 3) * len(colours)
    words = Text(say("You lack:"), 23, theme.INK, width=room)
    draw_row(canvas, [words, *(cube(colour, pitch - 3) for colour in colours)], 3)


def _draw_keys(canvas: Canvas, width: float, height: float, keys: tuple[str | None, ...]) -> None:
    for number, (button, key) in enumerate(zip(_COMMANDS, keys, strict=True)):
        x = min(62, width / 5) * (number - 2)
        if key:
            canvas.put(button_icon(button, height - 4), x - 1, 0, RIGHT)
            canvas.put(key_cap(key, height - 2), x, 0, LEFT)
