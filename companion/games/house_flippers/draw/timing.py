"""Draws the screen that times real sand timers."""

from companion.api import Button, say
from companion.api.draw import (
    BODY,
    WIDTH,
    Canvas,
    Frame,
    Text,
    cap,
    card,
    draw_hourglass,
    draw_seat_menu,
    key_cap,
    sky,
    slab,
    theme,
)
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.timing import TimingView

HAS_PORTRAIT = True


def paint(frame: Frame, view: TimingView) -> None:
    frame.scenery(_draw_scenery)
    for colour in Colour:
        place = _place(frame.canvas, colour)
        length = view.measured.get(colour) or getattr(view.durations.timer_seconds, colour)
        if colour in view.flipped_ns:
            age = frame.age(view.flipped_ns[colour])
            # Nobody knows yet how long it runs, so this sand never quite runs out.
            share_left, figure, words = 0.5 ** (2 * age / length), age, say("Tap when it is out")
        else:
            age, share_left, figure = 9, 0, length
            words = say("Measured") if colour in view.measured else say("Now in use")
        is_running = colour in view.flipped_ns
        frame.spot(place, 282, 464, "tap", argument=colour.value)
        if key := frame.key(1, Button(colour)):
            place.put(key_cap(key, 34), 56, 64)
        frame.is_moving |= is_running
        draw_hourglass(
            frame,
            place.at(0, -84, zoom=2.3),
            colour,
            share_left,
            is_running=is_running,
            flipped_ago=age,
        )
        ink = theme.INK if is_running or colour in view.measured else theme.FADED_INK
        place.put(Text(say("{seconds:.1f} s", seconds=figure), 58, ink, width=250), 0, 138)
        place.put(Text(words, 26, ink, BODY), 0, 192)
    for number, seat in enumerate(sorted(frame.snapshot.menus)):
        row, column = divmod(number, 2 if frame.is_portrait else 4)
        draw_seat_menu(frame, frame.canvas.at(184 + 304 * column, 96 + 96 * row), seat)


def _place(canvas: Canvas, colour: Colour) -> Canvas:
    number = list(Colour).index(colour)
    if canvas.stage.is_portrait:
        return canvas.at(204 + 312 * (number % 2), 446 + 488 * (number // 2))
    return canvas.at(WIDTH / 2 + 304 * (number - 1.5), 410)


def _draw_scenery(canvas: Canvas) -> None:
    sky.draw_town(canvas)
    width = canvas.stage.width
    canvas.put(Text(say("Time my sand timers"), 58, theme.PAPER, width=width - 40), width / 2, 58)
    how = say("Flip a timer from your box, and tap its colour. Tap again when the sand is out.")
    lines, y = (2, 146) if canvas.stage.is_portrait else (1, 124)
    canvas.put(Text(how, 29, theme.LAMPLIGHT, BODY, width - 40, lines), width / 2, y)
    for colour in Colour:
        place = _place(canvas, colour)
        place.put(card(282, 464))
        place.put(slab(246, 272, theme.SLATE, 16), 0, -78)
        place.put(cap(colour, 54), 0, 64)
