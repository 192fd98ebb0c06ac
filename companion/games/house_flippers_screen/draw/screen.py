"""The painter of House Flippers on screen."""

from companion.api import Button, minutes_text, say
from companion.api.draw import (
    LEFT,
    RIGHT,
    Canvas,
    Frame,
    Text,
    cube,
    draw_hint_rows,
    draw_race_banner,
    group,
    sky,
    theme,
)
from companion.games.house_flippers.draw.banner import draw_host_sign
from companion.games.house_flippers.draw.ending import paint_winner
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.cards import Cubes
from companion.games.house_flippers_screen.draw import spaces
from companion.games.house_flippers_screen.draw.flights import draw_flights
from companion.games.house_flippers_screen.draw.house import draw_house
from companion.games.house_flippers_screen.draw.layout import Seating, lay_out
from companion.games.house_flippers_screen.draw.panel import draw_panel
from companion.games.house_flippers_screen.view import AIM, BoardView

HAS_PORTRAIT = True
_SCARCE = 3
"""The supply of a colour is shown once it is down to so many cubes."""


def paint(frame: Frame, view: BoardView) -> None:
    """Draws the board, or the result once the game is over."""
    result, chart = frame.match.result, frame.match.chart
    if result and chart:
        paint_winner(frame, result.winners[0], chart)
        return
    roster = frame.match.roster
    has_keys = any(frame.key(seat, Button.CLAIM) for seat in roster.people)
    seating = Seating(tuple(roster.players), tuple(roster.people), has_keys)
    names = tuple(roster.players.values())
    frame.scenery(_draw_scenery, frame.is_flat, seating, names, view.sight.edition.prices)
    layout = lay_out(seating, frame.is_flat, frame.is_portrait)
    frame.part(spaces.draw_spaces, layout, view)
    spaces.draw_stars(frame, layout, view)
    for seat, panel in layout.panels.items():
        draw_panel(frame, panel, seat, view)
    draw_flights(frame, layout)
    canvas, (width, height) = layout.banner.canvas(frame.canvas), layout.banner.size
    if frame.is_flat:
        _draw_banner(frame, canvas.at(-width * 0.3, 0), width * 0.4, height, view)
        draw_hint_rows(frame, canvas.at(width * 0.205, 0), width * 0.59, 1)
    else:
        _draw_banner(frame, canvas, width, height, view)


def _draw_scenery(
    canvas: Canvas,
    is_flat: bool,
    seating: Seating,
    names: tuple[str, ...],
    prices: tuple[Cubes, ...],
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    layout = lay_out(seating, is_flat, canvas.stage.is_portrait)
    spaces.draw_ground(canvas, layout, prices)
    for seat, name in zip(seating.seats, names, strict=True):
        draw_house(canvas, layout.panels[seat], seat, name)


def _draw_banner(
    frame: Frame, canvas: Canvas, width: float, height: float, view: BoardView
) -> None:
    if draw_host_sign(frame, canvas, width, height):
        return
    if draw_race_banner(frame, canvas, width, height):
        return
    game_ms = frame.game_ms
    clock = minutes_text(max(0, view.limit_ms - game_ms + 999) if view.limit_ms else game_ms)
    canvas.put(Text(clock, height * 0.7, theme.PAPER), 8 - width / 2, 0, LEFT)
    room, size = width - height * 2.2, height * 0.54
    scarce = tuple(
        (colour, count)
        for colour, count in zip(the.COLOURS, view.sight.supply, strict=True)
        if count <= _SCARCE
    )
    if scarce:
        canvas.put(group(room, height, _draw_supply, room, size, scarce), width / 2, 0, RIGHT)
    else:
        aim = Text(AIM, size, theme.LAMPLIGHT, width=room - 8)
        canvas.put(aim, width / 2 - 8, 0, RIGHT)


def _draw_supply(
    canvas: Canvas, width: float, size: float, scarce: tuple[tuple[Colour, int], ...]
) -> None:
    """Draws what is left of the colours that are running out."""
    left = width / 2 - 4 - size * 2 * len(scarce)
    words = Text(say("Left in the supply:"), size, theme.WARNING, width=left + width / 2 - 8)
    canvas.put(words, left - 6, 0, RIGHT)
    for number, (colour, count) in enumerate(scarce):
        x = left + size * 2 * number
        canvas.put(cube(colour, size), x, 0, LEFT)
        canvas.put(Text(str(count), size, theme.PAPER), x + size * 1.15, 0, LEFT)
