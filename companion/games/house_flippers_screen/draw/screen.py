"""The painter of House Flippers on screen."""

from companion.api import say
from companion.api.draw import BODY, LEFT, Canvas, Frame, Text, theme
from companion.api.provisional import names_of
from companion.api.provisional.draw import (
    cube,
    draw_hint_rows,
    draw_race_banner,
    group,
    minutes_text,
    paint_question,
    sky,
)
from companion.games.house_flippers.draw.banner import draw_host_sign
from companion.games.house_flippers.draw.ending import paint_winner
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.cards import Cubes
from companion.games.house_flippers_screen.draw import panel, spaces
from companion.games.house_flippers_screen.draw.layout import (
    BANNER,
    FLAT_BANNER,
    PORTRAIT_BANNER,
    lay_out,
)
from companion.games.house_flippers_screen.view import BoardView

HAS_PORTRAIT = True


def paint(frame: Frame, view: BoardView) -> None:
    """Draws the board, or the result once the game is over."""
    players, summary = frame.match.players, frame.match.summary
    if summary is None:
        _paint_board(frame, view)
    elif len(winners := summary.winners) == 1:
        paint_winner(frame, winners[0], players[winners[0]], summary)
    elif winners:
        about = say("Time is up: {names} are level.", names=names_of(winners, players))
        paint_question(frame, say("A shared win!"), about)
    else:
        paint_question(
            frame, say("A draw"), say("No retirement card is left, and nobody has a winning set.")
        )


def _paint_board(frame: Frame, view: BoardView) -> None:
    roster = frame.match.roster
    seats = tuple((seat, name, seat not in roster.bots) for seat, name in roster.players.items())
    frame.scenery(_draw_scenery, frame.is_flat, seats, view.sight.edition.prices)
    frame.is_moving |= frame.match.phase.is_live
    layout = lay_out(tuple(roster.players), frame.is_flat, frame.is_portrait)
    frame.part(spaces.draw_spaces, layout, view)
    spaces.draw_stars(frame, layout, view)
    for seat, own in layout.panels.items():
        panel.draw_panel(frame, own, seat, view)
    spaces.draw_flights(frame, layout)
    if frame.is_flat:
        foot = FLAT_BANNER.canvas(frame.canvas)
        _draw_banner(frame, foot.at(-285, 0), 380, FLAT_BANNER.height, view)
        draw_hint_rows(frame, foot.at(195, 0), 560, 1)
    else:
        place = PORTRAIT_BANNER if frame.is_portrait else BANNER
        _draw_banner(frame, place.canvas(frame.canvas), place.width, place.height, view)


def _draw_scenery(
    canvas: Canvas,
    is_flat: bool,
    seats: tuple[tuple[int, str, bool], ...],
    prices: tuple[Cubes, ...],
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    layout = lay_out(tuple(seat for seat, _, _ in seats), is_flat, canvas.stage.is_portrait)
    spaces.draw_ground(canvas, layout, prices)
    for seat, name, is_person in seats:
        panel.draw_ground(canvas, layout.panels[seat], seat, name, is_person)


def _draw_banner(
    frame: Frame, canvas: Canvas, width: float, height: float, view: BoardView
) -> None:
    if draw_host_sign(frame, canvas, width, height) or draw_race_banner(
        frame, canvas, width, height
    ):
        return
    game_ms = frame.match.clock.read_ms(frame.now_ns)
    clock = minutes_text(max(0, view.limit_ms - game_ms + 999) if view.limit_ms else game_ms)
    canvas.put(Text(clock, height * 0.7, theme.PAPER), 8 - width / 2, 0, LEFT)
    zoom = min(1, (width - 80) / 380)
    canvas.at(width / 2 - 190 * zoom, 0, zoom=zoom).put(
        group(380, 44, _draw_supply, view.sight.supply)
    )


def _draw_supply(canvas: Canvas, supply: Cubes) -> None:
    canvas.put(Text(say("Supply"), 24, theme.MIST, BODY), -186, 0, LEFT)
    for number, (colour, count) in enumerate(zip(the.COLOURS, supply, strict=True)):
        canvas.put(cube(colour, 28), 74 * number - 90)
        canvas.put(
            Text(str(count), 27, theme.PAPER if count else theme.WARNING), 74 * number - 72, 0, LEFT
        )
