"""Draws a game, in whichever phase it is."""

from companion.games.house_flippers.draw import ending
from companion.games.house_flippers.draw.banner import draw_banner
from companion.games.house_flippers.draw.bubble import draw_bubble
from companion.games.house_flippers.draw.house import House, draw_house
from companion.games.house_flippers.draw.street import BANNER_Y, FLAT_CENTRE, Plot, plots
from companion.games.house_flippers.draw.windows import draw_flying_cubes, draw_windows
from companion.games.house_flippers.host import Phase
from companion.games.house_flippers.view import MatchView
from companion.inputs.presses import Button, Control
from companion.match.players import short_name
from companion.screen import theme
from companion.screen.drawing.canvas import WIDTH, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import glow, polygon, ring, star_points, stroke
from companion.screen.drawing.sprites import Svg
from companion.screen.drawing.text import Text
from companion.screen.pages.sheets import paint_photo, paint_question, paint_sheet, sheet_canvas
from companion.screen.widgets import sky
from companion.screen.widgets.confetti import draw_confetti
from companion.screen.widgets.count import draw_count
from companion.screen.widgets.hints import (
    Hint,
    draw_hint_rows,
    draw_hints,
    hold,
    tap,
    with_seat_menu,
)
from companion.screen.widgets.seats import draw_seat_menu, draw_seat_menus

A, B, CLAIM = Button.A, Button.B, Button.CLAIM
GRAY, BROWN, RED, YELLOW = Button.GRAY, Button.BROWN, Button.RED, Button.YELLOW

_PLAYING = (
    tap("Tap a lit colour: rent"),
    hold("timer", BROWN, RED, YELLOW),
    hold("decorator", GRAY),
    hold("undo", GRAY, YELLOW),
    hold("3 colours: victory"),
    tap("pause", A),
    tap("who was first?", B),
)
HINTS: dict[Phase, tuple[Hint, ...]] = {
    Phase.COUNTING: _PLAYING,
    Phase.RUNNING: _PLAYING,
    Phase.PAUSED: (
        tap("resume", A),
        tap("who was first?", B),
        hold("correct", B),
        hold("leave", A, B),
    ),
    Phase.CORRECTING: (
        tap("move", GRAY, BROWN),
        tap("next player", CLAIM),
        tap("one less", RED),
        tap("one more", YELLOW),
        tap("resume", A),
        tap("back", B),
    ),
    Phase.PHOTO: (
        tap("compare your lane", CLAIM),
        tap("the close call before", B),
        tap("resume", A),
    ),
    Phase.CALLED: (hold("it’s true: confirm the win", A), tap("not yet: play on", B)),
    Phase.LEAVING: (tap("leave", A), tap("stay", B)),
    Phase.OVER: (tap("rematch", A), tap("menu", B)),
}


def paint(frame: Frame, view: MatchView) -> None:
    players, state = view.state.players, view.state
    if view.photo:
        paint_photo(frame, view.photo, players)
    elif view.phase is Phase.CALLED and state.caller:
        name = short_name(players[state.caller])
        paint_sheet(frame, f"{name} calls victory!", ending.draw_call, state.caller, name)
        if view.host_hold:
            frame.is_moving = True
            share = view.host_hold.progress(frame.now_ns)
            sheet_canvas(frame.canvas, frame.is_flat).put(
                ring(60, share, theme.LAMPLIGHT, 10), WIDTH / 2, 68
            )
    elif view.phase is Phase.LEAVING:
        paint_question(frame, "Leave this game?", "Its record is kept.")
    elif state.winner and view.summary:
        frame.scenery(ending.draw_good_life, state.winner, players[state.winner], view.summary)
        draw_confetti(frame, frame.age(view.phase_since_ns))
    else:
        return _paint_street(frame, view)
    draw_seat_menus(frame, view.menus)
    return draw_hints(frame, *with_seat_menu(frame, HINTS[view.phase]))


def _paint_street(frame: Frame, view: MatchView) -> None:
    street = plots(tuple(view.state.players), frame.is_flat)
    frame.part(_draw_houses, view, street)
    frame.is_moving |= view.phase.is_live
    for plot in street:
        canvas = plot.canvas(frame.canvas)
        draw_windows(frame, canvas, plot, view)
        frame.part(draw_flying_cubes, canvas, plot)
        draw_bubble(frame, canvas, plot, view)
        if menu := view.menus.get(plot.seat):
            x, y = plot.bubble.center
            draw_seat_menu(frame, canvas.at(x, y + (-76 if plot.is_tall else 80)), plot.seat, menu)
        if plot.seat in view.leaders:
            canvas.put(group(130, 130, _draw_medal), *plot.medal)
    hints, with_arrows = with_seat_menu(frame, HINTS[view.phase]), view.phase is Phase.CORRECTING
    if not frame.is_flat:
        draw_hints(frame, *hints, with_arrows=with_arrows)
        draw_banner(frame, frame.canvas.at(WIDTH / 2, BANNER_Y), WIDTH - 40, 92, view)
        draw_count(frame, frame.canvas.at(WIDTH / 2, 380), view.clock)
        return
    centre = frame.canvas.at(*FLAT_CENTRE.center)
    width = FLAT_CENTRE.width if len(street) > 2 else street[0].width
    for turns in 0, 2:
        draw_banner(frame, centre.at(0, 0, turns=turns).at(0, 66), width - 12, 56, view)
    draw_hint_rows(frame, centre, width, 2, hints, with_arrows=with_arrows)
    for plot in street:
        draw_count(frame, plot.canvas(frame.canvas).at(0, 14, zoom=0.62), view.clock)


def _draw_houses(frame: Frame, view: MatchView, street: tuple[Plot, ...]) -> None:
    frame.scenery(_draw_street, frame.is_flat, tuple(_house(frame, view, plot) for plot in street))


def _house(frame: Frame, view: MatchView, plot: Plot) -> House:
    seat, keys = plot.seat, frame.snapshot.keys
    return House(
        plot,
        view.state.players[seat],
        frozenset(timer.colour for timer in view.state.timers if timer.seat == seat),
        tuple((button, key) for button in Button if (key := keys.get(Control(seat, button)))),
    )


def _draw_street(canvas: Canvas, is_flat: bool, houses: tuple[House, ...]) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    for house in houses:
        draw_house(canvas, house)


def _draw_medal(canvas: Canvas) -> None:
    canvas.put(glow(60, theme.WHITE), alpha=0.7)
    canvas.put(
        Svg(74, 74, polygon(star_points(34, 16, 0.88), stroke(theme.INK, 3, inside=theme.WHITE)))
    )
    canvas.put(Text("Dibs!", 21, theme.INK))
