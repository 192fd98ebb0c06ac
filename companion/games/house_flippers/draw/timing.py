"""Draws the screen that times real sand timers."""

from companion.api import Button, say
from companion.api.draw import BODY, WIDTH, Canvas, Frame, Text, card, draw_hourglass, slab, theme
from companion.api.provisional.draw import cap, draw_seat_menu, key_cap, sky
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.timing import TimingView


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
    for column, seat in enumerate(sorted(frame.snapshot.menus)):
        draw_seat_menu(frame, frame.canvas.at(184 + 304 * column, 96), seat)


def _place(canvas: Canvas, colour: Colour) -> Canvas:
    return canvas.at(WIDTH / 2 + 304 * (list(Colour).index(colour) - 1.5), 410)


def _draw_scenery(canvas: Canvas) -> None:
    sky.draw_town(canvas)
    canvas.put(Text(say("Time my sand timers"), 58, theme.PAPER), WIDTH / 2, 58)
    how = say("Flip a timer from your box, and tap its colour. Tap again when the sand is out.")
    canvas.put(Text(how, 29, theme.LAMPLIGHT, BODY), WIDTH / 2, 124)
    for colour in Colour:
        place = _place(canvas, colour)
        place.put(card(282, 464))
        place.put(slab(246, 272, theme.SLATE, 16), 0, -78)
        place.put(cap(colour, 54), 0, 64)
