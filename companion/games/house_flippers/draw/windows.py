"""What moves in a house's windows: its timers, the light of rent, and cubes on their way."""

import math
from functools import cache, lru_cache

from companion.api import Phase
from companion.api.draw import (
    Box,
    Canvas,
    Frame,
    Group,
    Svg,
    Text,
    cube,
    ease,
    glow,
    group,
    hourglass,
    outline,
    polygon,
    ring,
    slab,
    star_points,
    stroke,
    theme,
)
from companion.games.house_flippers.actions import Rent
from companion.games.house_flippers.draw.house import CAP_SIZE, draw_button, lit_window
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour, RentTimer
from companion.games.house_flippers.view import StreetView

_FLIGHT_SECONDS = 0.55
_BETWEEN_CUBES_SECONDS = 0.09
_FLIGHTS_SECONDS = 1.5


def draw_windows(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    """Draws a house's timers, its lit windows, the correction cursor and any hold's ring."""
    for colour in Colour:
        frame.part(_draw_window, canvas, plot, view, colour)
    if plot.seat not in view.leaning:
        _draw_hold(frame, canvas, plot)


def _draw_window(
    frame: Frame, canvas: Canvas, plot: Plot, view: StreetView, colour: Colour
) -> None:
    timers, window = view.state.timers_of(plot.seat, colour), plot.window(colour)
    game_ms = frame.slow_ms if timers else 0
    if any(timer.is_empty(game_ms) for timer in timers):
        light = glow(min(window.size) * 0.85, "#ffb640")
        canvas.put(light, *window.center, alpha=0.75 + 0.25 * frame.wave(0.8))
        canvas.put(lit_window(*window.size), *window.center)
    for timer, (x, y, height) in zip(timers, _places(plot, colour, len(timers)), strict=True):
        place = canvas.at(x, y, zoom=height / hourglass.HEIGHT)
        draw_timer(frame, place, timer, game_ms)
        if frame.snapshot.screen.timer_digits and not timer.is_empty(game_ms):
            left = str(math.ceil(timer.left_ms(game_ms) / 1000))
            size = max(24, min(44, height * 0.26))
            canvas.put(group(size * 1.9, size, _draw_digits, left, size), x, y)
    if timers:
        draw_button(canvas, plot, colour)
    if owed := view.state.owed.get(plot.seat, {}).get(colour):
        canvas.put(group(104, 50, _draw_owed, colour, owed), *plot.cap(colour))
    if view.cursor and view.cursor[:2] == (plot.seat, colour):
        for ink, thickness in (theme.INK, 11), (theme.MINT, 6):
            cursor = outline(window.width + 8, window.height + 40, ink, 16, thickness)
            canvas.put(cursor, window.centerx, window.centery + 14)
        if view.cursor.is_decorators:
            canvas.at(*window.topright, zoom=1.5).put(rosette(), -6, 6)


def draw_flying_cubes(frame: Frame, canvas: Canvas, plot: Plot) -> None:
    """Draws the cubes of recent rent, flying from their window to the player's portrait."""
    if frame.is_calm:
        return
    to_x, to_y, _ = plot.portrait
    for age, rent in frame.recent(Rent, _FLIGHTS_SECONDS, seat=plot.seat):
        from_x, from_y = plot.window(rent.colour).center
        for number in range(rent.cubes):
            share = (age - number * _BETWEEN_CUBES_SECONDS) / _FLIGHT_SECONDS
            if 0 < share < 1:
                way, arc = ease(share), math.sin(math.pi * share)
                x = from_x + (to_x - from_x) * way + arc * (number % 3 - 1) * 26
                y = from_y + (to_y - from_y) * way - arc * 24
                canvas.put(cube(rent.colour, 44), x, y, angle=25 * arc, zoom=0.55 + 0.6 * arc)


@lru_cache(maxsize=128)
def _places(plot: Plot, colour: Colour, count: int) -> list[tuple[float, float, float]]:
    """Each timer's x, y and height, in one row or two, whichever makes them larger."""
    if not count:
        return []
    window = plot.window(colour)
    width, height, slender = window.width - 8, window.height - 22, hourglass.HEIGHT / 61

    def size_in(rows: int) -> float:
        return min(
            (height + 6 * (rows - 1)) / rows - 2 * (rows - 1),
            slender * width / math.ceil(count / rows),
        )

    rows = max((1, 2), key=size_in)
    size, columns = size_in(rows) // 1, math.ceil(count / rows)
    cells = Box(0, 0, width, rows * (size + 1)).grid(count, columns, most=(size * 0.7, size + 1))
    lowest = window.bottom - 12 - size / 2  # The first row is the lower.
    return [(window.centerx + cell.x, lowest + cells[0].y - cell.y, size) for cell in cells]


def draw_timer(frame: Frame, canvas: Canvas, timer: RentTimer, game_ms: int) -> None:
    """Draws one timer as an hourglass, with a rosette if it is decorated."""
    is_running = frame.match.phase is Phase.RUNNING
    hourglass.draw_hourglass(
        frame,
        canvas,
        timer.colour,
        timer.share_left(game_ms),
        is_running=is_running,
        flipped_ago=frame.game_age(timer.flipped_ms) if is_running else math.inf,
    )
    if timer.is_decorated:
        canvas.put(rosette(), 21, 29)


@cache
def rosette() -> Group:
    """The "×2" badge of a timer that stands on a decorator."""
    return group(38, 38, _draw_rosette)


def _draw_rosette(canvas: Canvas) -> None:
    petals = polygon(star_points(16, 12, 0.86), stroke(theme.WHITE, 2, inside="#128f7e"))
    canvas.put(Svg(38, 38, petals))
    canvas.put(Text("×2", 19, theme.WHITE))


def _draw_owed(canvas: Canvas, colour: Colour, count: int) -> None:
    """Draws the rent that is owed, in place of the button, which such a seat lacks."""
    canvas.put(slab(100, 44, theme.LAMPLIGHT))
    canvas.put(cube(colour, 34), -26)
    canvas.put(Text(str(count), 38, theme.INK, width=50), 18)


def _draw_digits(canvas: Canvas, digits: str, size: float) -> None:
    canvas.put(slab(size * (0.7 + 0.4 * len(digits)), size, theme.NIGHT, opacity=0.85))
    canvas.put(Text(digits, size * 0.85, theme.WHITE))


def _draw_hold(frame: Frame, canvas: Canvas, plot: Plot) -> None:
    for hold in frame.holds(plot.seat):
        # A tap is over before the ring shows, so collecting rent never flickers.
        if (share := hold.progress(frame.now_ns)) > 0.15:
            x, y, size = plot.portrait
            if isinstance(colour := hold.command.argument, str):
                (x, y), size = plot.cap(Colour(colour)), CAP_SIZE + 16.0
            canvas.put(ring(size / 2, share, theme.LAMPLIGHT, 7), x, y)
