"""The painter of House Flippers with real cards."""

from itertools import product

from msgspec.structs import replace

from companion.api import Button, Panels, Phase, ScoresPanel, say
from companion.api.draw import (
    Canvas,
    Frame,
    Svg,
    Text,
    draw_count,
    draw_hint_rows,
    draw_remark,
    draw_seat_menu,
    glow,
    group,
    paint_sheet,
    polygon,
    ring,
    sheet_canvas,
    sky,
    slab,
    star_points,
    stroke,
    theme,
)
from companion.games.house_flippers.draw import ending
from companion.games.house_flippers.draw.banner import draw_banner
from companion.games.house_flippers.draw.bubble import draw_bubbles
from companion.games.house_flippers.draw.exercise import draw_exercise
from companion.games.house_flippers.draw.house import House, close_window, draw_house
from companion.games.house_flippers.draw.street import BANNER_Y, FLAT_CENTRE, Plot, plots
from companion.games.house_flippers.draw.touches import draw_touches
from companion.games.house_flippers.draw.windows import draw_flying_cubes, draw_windows
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import StreetView

HAS_PORTRAIT = True


def paint(frame: Frame, view: StreetView) -> None:
    """Draws the winner, a victory call, or else the street of houses."""
    match, state = frame.match, view.state
    if state.winner and match.chart:
        ending.paint_winner(frame, state.winner, ending.with_cards(match.chart, state))
    elif state.caller and not view.cursor and not frame.is_replay:
        paint_sheet(frame, match.sentence, ending.draw_victory_call, state.caller, match.sentence)
        for hold in frame.holds(0):
            filling = ring(60, hold.progress(frame.now_ns), theme.LAMPLIGHT, 10)
            sheet_canvas(frame.canvas, frame.is_flat).put(filling, frame.stage.width / 2, 68)
    elif state.has_real_timers and not view.practice:
        _paint_claims(frame)
    else:
        _paint_street(frame, view)


def _paint_claims(frame: Frame) -> None:
    """With real timers, the screen is left to the latest race."""
    match = frame.match
    if match.phase is Phase.PAUSED and match.headline and not frame.is_replay:
        frame.paint(Panels((match.headline,), faces_host=True, has_top_line=False))
        return
    panels = (
        _with_keys(frame, each) if isinstance(each, ScoresPanel) else each for each in match.panels
    )
    frame.paint(Panels(tuple(panels)))


def _with_keys(frame: Frame, scores: ScoresPanel) -> ScoresPanel:
    words, lines = say("races won. Victory: hold {key}"), []
    for line in scores.lines:
        key = frame.key(line.seat, Button.EXTRA)
        lines.append(replace(line, note=words.filled(key=key.upper())) if key else line)
    return replace(scores, lines=tuple(lines))


def _paint_street(frame: Frame, view: StreetView) -> None:
    has_buttons = frame.snapshot.hands == "touch" and frame.has_hints
    street = plots(tuple(view.state.players), frame.is_flat, frame.is_portrait, has_buttons)
    frame.part(_draw_houses, view, street)
    for plot in street:
        canvas = plot.canvas(frame.canvas)
        frame.part(draw_windows, canvas, plot, view)
        frame.part(draw_flying_cubes, canvas, plot)
        if exercise := view.practice.get(plot.seat):
            draw_exercise(canvas, plot, exercise)
        frame.part(draw_touches, canvas, plot, view)
        frame.part(_draw_roof, canvas, plot, view)
    frame.part(_draw_middle if frame.is_flat else _draw_top, view, street)


def _draw_roof(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    is_covered = draw_bubbles(frame, canvas, plot, view)
    if plot.seat in frame.snapshot.menus:
        x, y = plot.bubble.center
        place = canvas.at(x, y - 80) if plot.is_tall else canvas.at(x + 110, y, zoom=0.78)
        draw_seat_menu(frame, place, plot.seat)
    if plot.seat in frame.match.leaders and not is_covered:
        canvas.put(group(130, 130, _draw_medal), *plot.medal)


def _draw_top(frame: Frame, view: StreetView, street: tuple[Plot, ...]) -> None:
    across = frame.stage.width
    y, height, count_y = (46, 68, 640) if frame.is_portrait else (BANNER_Y, 92, 380)
    draw_banner(frame, frame.canvas.at(across / 2, y), across - 40, height, view)
    draw_count(frame, frame.canvas.at(across / 2, count_y))


def _draw_middle(frame: Frame, view: StreetView, street: tuple[Plot, ...]) -> None:
    centre = frame.canvas.at(*FLAT_CENTRE.center)
    width = FLAT_CENTRE.width if len(street) > 2 else street[0].width
    for turns in 0, 2:
        draw_banner(frame, centre.at(0, 0, turns=turns).at(0, 66), width - 12, 56, view)
    draw_hint_rows(frame, centre, width, 2)
    draw_remark(frame, centre, width)
    for plot in street:
        draw_count(frame, plot.canvas(frame.canvas).at(0, 14, zoom=0.62))


def _draw_houses(frame: Frame, view: StreetView, street: tuple[Plot, ...]) -> None:
    houses = tuple(
        House(
            plot,
            view.state.players[plot.seat],
            tuple((button, key) for button in Button if (key := frame.key(plot.seat, button))),
        )
        for plot in street
    )
    frame.scenery(_draw_street, frame.is_flat, houses)
    in_use = {(timer.seat, timer.colour) for timer in view.state.timers}
    for plot, colour in product(street, Colour):
        if (plot.seat, colour) not in in_use:
            close_window(plot.canvas(frame.canvas), plot, colour)


def _draw_street(canvas: Canvas, is_flat: bool, houses: tuple[House, ...]) -> None:
    (sky.draw_night if is_flat else sky.draw_town)(canvas)
    if canvas.stage.is_portrait:
        upper, bounds = houses[0].plot, canvas.bounds()
        terrace = slab(bounds.width + 4, 16, theme.NIGHT, 0)
        canvas.put(terrace, bounds.centerx, upper.y + upper.height / 2 + 7)
    for house in houses:
        draw_house(canvas, house)


def _draw_medal(canvas: Canvas) -> None:
    canvas.put(glow(60, theme.WHITE), alpha=0.7)
    canvas.put(
        Svg(74, 74, polygon(star_points(34, 16, 0.88), stroke(theme.INK, 3, inside=theme.WHITE)))
    )
    canvas.put(Text(say("Dibs!"), 21, theme.INK, width=54))
