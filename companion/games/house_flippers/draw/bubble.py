"""What a seat is told, in a bubble on its house."""

from collections import Counter
from typing import NamedTuple

from companion.api import Command, Message, Refused, Undone, Words, colour_name, say, seconds
from companion.api.draw import BODY, DISPLAY, Canvas, Frame, Text, card, cube, group, theme
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.draw.house import draw_row
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour, cubes_in_words
from companion.games.house_flippers.view import StreetView

_STAYS_SECONDS, _STAYS_LONGER_SECONDS = 3, 5
_TAKING_SECONDS = 6
_ONE_LINE_LETTERS = 19
_PAST_HEIGHT, _LOW_PAST_WIDTH = 52, 240
_LEAST_WIDTH = 290


class _Bubble(NamedTuple):
    text: Words
    age: float = 1
    cube: Colour | None = None
    is_warning: bool = False
    is_past: bool = False
    """Whether it recalls the last rent. That stays up for long, so it keeps off the name."""


def draw_bubbles(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> bool:
    """Draws the rent that this seat is to take, and beside it anything else that it is told.

    Rent has a bubble of its own, so that nothing can hide cubes that are still to be taken.
    Returns whether they cover the roof.
    """
    seat, room = plot.seat, plot.bubble
    other = _status_bubble(frame, seat, view) or _event_bubble(frame, seat, view)
    bubbles = [*filter(None, (_rent_bubble(frame, seat, view), other))]
    bottom, is_shared = room.bottom, len(bubbles) > 1 or seat in frame.snapshot.menus
    if plot.is_tall and bubbles and bubbles[0].is_past:
        past = group(
            room.width + 24, _PAST_HEIGHT + 24, _draw, room.width, _PAST_HEIGHT, bubbles.pop(0)
        )
        canvas.put(past, 0, plot.eaves - _PAST_HEIGHT / 2)
    for number, bubble in enumerate(bubbles):
        x, width, height = room.centerx, room.width, room.height
        if plot.is_tall:
            height *= 1.3 if bubble.is_warning and width < 400 else 1
        elif is_shared:
            width = width / 2 + 20
            x += (number - 0.5) * (width + 4)
        elif bubble.is_past:
            x, width = room.right - _LOW_PAST_WIDTH / 2, _LOW_PAST_WIDTH
        sprite = group(width + 24, height + 24, _draw, width, height, bubble._replace(age=0))
        canvas.put(sprite, x, bottom - height / 2, zoom=frame.pop(bubble.age))
        bottom -= (height + 6) * plot.is_tall
    return len(bubbles) > 1 or bottom < room.top - 10


def _rent_bubble(frame: Frame, seat: int, view: StreetView) -> _Bubble | None:
    """A bubble for the rent to take. Recent rent adds up, and owed rent stays until the next."""
    state = view.state
    if cubes := state.last_taken.get(seat):
        taken_ns = view.taken_ns.get(seat)
        if taken_ns is not None and frame.lasts(taken_ns, _TAKING_SECONDS):
            words = say("Take {cubes}", cubes=cubes_in_words(cubes))
            return _Bubble(words, frame.age(taken_ns))
    recent = [
        (age, rent)
        for age, rent in frame.lately(do.Rent, _STAYS_SECONDS, seat=seat)
        if rent.colour not in state.owed.get(seat, ())
        if rent.colour not in state.last_taken.get(seat, ())
    ]
    if not recent:
        if not cubes:
            return None
        return _Bubble(say("Last: {cubes}", cubes=cubes_in_words(cubes)), is_past=True)
    taken = Counter[Colour]()
    for _, rent in recent:
        taken[rent.colour] += rent.cubes
    age, last = recent[-1]
    words = say("Take {cubes}", cubes=cubes_in_words(taken))
    return _Bubble(words, age, last.colour if len(taken) == 1 else None)


def _status_bubble(frame: Frame, seat: int, view: StreetView) -> _Bubble | None:
    """A bubble for something that is going on now, such as a hold."""
    if seat in frame.match.cut_off:
        return _Bubble(say("Cut off"), is_warning=True)
    for hold in frame.holds(seat):
        if hold.progress(frame.now_ns) > 0.3 and seat not in view.leaning:
            return _Bubble(_hold_prompt(hold.command))
    return _Bubble(say("Tap the colour to decorate")) if seat in view.decorating else None


def _hold_prompt(held: Command) -> Message:
    if held.id == "add_timer":
        return say("Hold for a {colour} timer", colour=colour_name(str(held.argument)))
    purposes = {"take_decorator": say("Hold for a decorator"), "undo": say("Hold to undo")}
    return purposes.get(held.id) or say("Hold to call victory")


def _event_bubble(frame: Frame, seat: int, view: StreetView) -> _Bubble | None:
    """A bubble for the seat's latest event. A refusal stays longer, as it has more to read."""
    kinds = do.TimerAdded, do.Decorated, do.Removed, Undone, Refused
    own = [*frame.lately(kinds, _STAYS_LONGER_SECONDS, seat=seat)]
    if not own:
        return None
    age, event = own[-1]
    if isinstance(event, Refused):
        return _Bubble(event.reason, age, is_warning=True)
    match event:
        case do.TimerAdded(_, colour):
            words: Words = say("New {colour} timer", colour=colour_name(colour))
        case do.Decorated(_, colour):
            words = say("A {colour} timer now pays 2", colour=colour_name(colour))
        case do.Removed(_, colour, "timer"):
            words = say("One {colour} timer less", colour=colour_name(colour))
        case do.Removed(_, colour):
            words = say("One {colour} decorator less", colour=colour_name(colour))
        case _:
            words = view.undone.get(seat) or say("Undone")
    return _Bubble(words, age) if frame.lasts(frame.now_ns - seconds(age), _STAYS_SECONDS) else None


def _draw(canvas: Canvas, width: float, height: float, bubble: _Bubble) -> None:
    ground, ink = (theme.WARNING, theme.INK) if bubble.is_warning else (theme.INK, theme.WHITE)
    if bubble.is_past:
        ground, ink = theme.PAPER_SHADE, theme.INK
    room = width - (76 if bubble.cube else 22)
    if len(str(bubble.text)) <= _ONE_LINE_LETTERS * width / _LEAST_WIDTH:
        text = Text(bubble.text, 38, ink, width=room)
    else:
        lines, face = 3 if height > 70 else 2, BODY if bubble.is_warning else DISPLAY
        text = Text(bubble.text, height * 0.8 / lines, ink, face, room, lines)
    filled = canvas.size_of(text)[0] + (52 if bubble.cube else 0)
    canvas.put(card(min(width, max(_LEAST_WIDTH, filled + 44)), height, ground, 18))
    draw_row(canvas, [cube(bubble.cube, 42), text] if bubble.cube else [text], 6)
