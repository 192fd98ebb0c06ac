"""Draws House Flippers on screen, in whichever phase it is."""

from companion.games.house_flippers.draw.banner import draw_host_sign, pause_words
from companion.games.house_flippers.draw.ending import draw_good_life
from companion.games.house_flippers.draw.screen import HINTS
from companion.games.house_flippers.host import Phase
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.cards import Cubes
from companion.games.house_flippers_screen.draw import panel, spaces
from companion.games.house_flippers_screen.draw.layout import BANNER, FLAT_BANNER, lay_out
from companion.games.house_flippers_screen.view import BoardView
from companion.inputs.presses import Button
from companion.match.clock import minutes_text
from companion.match.players import names_of
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.text import BODY, Text
from companion.screen.pages.sheets import paint_photo, paint_question
from companion.screen.widgets import sky
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.count import draw_count
from companion.screen.widgets.hints import draw_hint_rows, draw_hints, hold, tap, with_seat_menu
from companion.screen.widgets.seats import draw_seat_menus
from companion.screen.widgets.tokens import cube
from companion.screen.widgets.verdicts import draw_race_banner

A, B = Button.A, Button.B

_PLAYING = (
    tap("along", Button.GRAY),
    tap("up", Button.BROWN),
    tap("buy", Button.CLAIM),
    tap("rent", Button.YELLOW),
    tap("bank", Button.RED),
    tap("pause", A),
    tap("who was first?", B),
)
_HINTS = HINTS | {
    Phase.COUNTING: _PLAYING,
    Phase.RUNNING: _PLAYING,
    Phase.PAUSED: (tap("resume", A), tap("who was first?", B), hold("leave", A, B)),
}


def paint(frame: Frame, view: BoardView) -> None:
    players = view.roster.players
    if view.photo:
        paint_photo(frame, view.photo, players)
    elif view.phase is Phase.LEAVING:
        paint_question(frame, "Leave this game?", "Its record is kept.")
    elif view.summary and len(winners := view.summary.winners) == 1:
        frame.scenery(draw_good_life, winners[0], players[winners[0]], view.summary)
        draw_confetti(frame, frame.age(view.phase_since_ns))
    elif view.summary and winners:
        paint_question(
            frame, "A shared win!", f"Time is up: {names_of(winners, players)} are level."
        )
    elif view.summary:
        paint_question(frame, "A draw", "No retirement card is left, and nobody has a winning set.")
    else:
        return _paint_board(frame, view)
    draw_seat_menus(frame, view.menus)
    return draw_hints(frame, *with_seat_menu(frame, _HINTS[view.phase]))


def _paint_board(frame: Frame, view: BoardView) -> None:
    roster = view.roster
    seats = tuple((seat, name, seat not in roster.bots) for seat, name in roster.players.items())
    frame.scenery(_draw_scenery, frame.is_flat, seats, view.sight.edition.prices)
    frame.is_moving |= view.phase.is_live
    layout = lay_out(tuple(roster.players), frame.is_flat)
    frame.part(spaces.draw_spaces, layout, view)
    spaces.draw_stars(frame, layout, view)
    for seat, own in layout.panels.items():
        panel.draw_panel(frame, own, seat, view)
    spaces.draw_flights(frame, layout)
    hints = with_seat_menu(frame, _HINTS[view.phase])
    if frame.is_flat:
        foot = FLAT_BANNER.canvas(frame.canvas)
        _draw_banner(frame, foot.at(-285, 0), 380, FLAT_BANNER.height, view)
        if frame.has_hints:
            draw_hint_rows(
                frame, foot.at(195, 0), 560, 1, hints[:6] if view.phase.is_live else hints
            )
    else:
        _draw_banner(frame, BANNER.canvas(frame.canvas), BANNER.width, BANNER.height, view)
        draw_hints(frame, *hints)
    draw_count(frame, frame.canvas.at(WIDTH / 2, 350, zoom=0.8), view.clock)


def _draw_scenery(
    canvas: Canvas,
    is_flat: bool,
    seats: tuple[tuple[int, str, bool], ...],
    prices: tuple[Cubes, ...],
) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    layout = lay_out(tuple(seat for seat, _, _ in seats), is_flat)
    spaces.draw_ground(canvas, layout, prices)
    for seat, name, is_person in seats:
        panel.draw_ground(canvas, layout.panels[seat], seat, name, is_person)


def _draw_banner(
    frame: Frame, canvas: Canvas, width: float, height: float, view: BoardView
) -> None:
    players = view.roster.players
    words = pause_words(view.cut_off, players) if view.phase is Phase.PAUSED else None
    if draw_host_sign(frame, canvas, width, height, view.host_hold, words, view.phase_since_ns):
        return
    if view.banner and draw_race_banner(frame, canvas, width, height, view.banner, players):
        return
    game_ms = view.clock.read_ms(frame.now_ns)
    clock = minutes_text(max(0, view.limit_ms - game_ms + 999) if view.limit_ms else game_ms)
    canvas.put(Text(clock, height * 0.7, theme.PAPER), 8 - width / 2, 0, LEFT)
    zoom = min(1, (width - 80) / 380)
    canvas.at(width / 2 - 190 * zoom, 0, zoom=zoom).put(
        group(380, 44, _draw_supply, view.sight.supply)
    )


def _draw_supply(canvas: Canvas, supply: Cubes) -> None:
    canvas.put(Text("Supply", 24, theme.MIST, BODY), -186, 0, LEFT)
    for number, (colour, count) in enumerate(zip(the.COLOURS, supply, strict=True)):
        canvas.put(cube(colour, 28), 74 * number - 90)
        canvas.put(
            Text(str(count), 27, theme.PAPER if count else theme.WARNING), 74 * number - 72, 0, LEFT
        )
