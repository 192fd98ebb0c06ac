"""What a seat is told, in a bubble on its house."""

from collections import Counter
from typing import NamedTuple

from companion.api import Command, Words, say
from companion.api.draw import BODY, LEFT, Canvas, Frame, Text, card, theme
from companion.api.provisional import Message, Refused, Undone, colour_name
from companion.api.provisional.draw import DISPLAY, cube, group
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.gestures import NO_SUCH_TIMER, STILL_RUNNING
from companion.games.house_flippers.timers import Colour, cubes_in_words
from companion.games.house_flippers.view import StreetView

_STAYS_SECONDS = 3
_ONE_LINE_LETTERS = 19
_ONLY_AN_IDLE_TAP = NO_SUCH_TIMER.text, STILL_RUNNING.text


class _Bubble(NamedTuple):
    text: Words
    age: float = 1
    cube: Colour | None = None
    is_warning: bool = False


def draw_bubble(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    """Draws what this seat most needs to be told, if there is anything."""
    # Rent that was collected automatically shows for longer, as its player is not looking yet.
    stays = _STAYS_SECONDS + 2 if plot.seat in view.self_flipping else _STAYS_SECONDS
    bubble = _status_bubble(frame, plot.seat, view) or _event_bubble(frame, plot.seat, stays)
    if bubble:
        room = plot.bubble
        sprite = group(room.width + 24, room.height + 24, _draw, *room.size, bubble._replace(age=0))
        canvas.put(sprite, *room.center, zoom=frame.pop(bubble.age))


def _status_bubble(frame: Frame, seat: int, view: StreetView) -> _Bubble | None:
    """A bubble for something that is going on now, such as a hold."""
    if seat in frame.match.cut_off:
        return _Bubble(say("Cut off"), is_warning=True)
    for hold in frame.holds(seat):
        if hold.progress(frame.now_ns) > 0.3:
            return _Bubble(_hold_prompt(hold.command))
    if frame.now_ns < view.decorating_until_ns.get(seat, 0):
        frame.is_moving = True
        return _Bubble(say("Tap the colour to decorate"))
    return None


def _hold_prompt(held: Command) -> Message:
    if held.id == "add_timer":
        return say("Hold for a {colour} timer", colour=colour_name(str(held.argument)))
    purposes = {"take_decorator": say("Hold for a decorator"), "undo": say("Hold to undo")}
    return purposes.get(held.id) or say("Hold to call victory")


def _event_bubble(frame: Frame, seat: int, stays: float) -> _Bubble | None:
    """A bubble for the seat's latest event. Recent rent adds up, so that no cube is overlooked."""
    bubble, rent = None, Counter[Colour]()
    kinds = do.Rent, do.TimerAdded, do.Decorated, do.Removed, Undone, Refused
    for age, event in frame.recent(kinds, stays):
        if getattr(event, "seat", None) != seat:
            continue
        match event:
            case Refused(_, Message(text)) if rent and text in _ONLY_AN_IDLE_TAP:
                pass  # It must not hide the cubes that are still to be taken.
            case do.Rent(_, colour, cubes):
                rent[colour] += cubes
                owed = cubes_in_words(rent)
                bubble = _Bubble(
                    say("Take {cubes}", cubes=owed), age, colour if len(rent) == 1 else None
                )
            case do.TimerAdded(_, colour):
                bubble = _Bubble(say("New {colour} timer", colour=colour_name(colour)), age)
            case do.Decorated(_, colour):
                bubble = _Bubble(
                    say("A {colour} timer now pays 2", colour=colour_name(colour)), age
                )
            case do.Removed(_, colour, "timer"):
                bubble = _Bubble(say("One {colour} timer less", colour=colour_name(colour)), age)
            case do.Removed(_, colour):
                bubble = _Bubble(
                    say("One {colour} decorator less", colour=colour_name(colour)), age
                )
            case Undone():
                bubble = _Bubble(say("Undone"), age)
            case Refused(_, reason):
                bubble = _Bubble(reason, age, is_warning=True)
    return bubble


def _draw(canvas: Canvas, width: float, height: float, bubble: _Bubble) -> None:
    ground, ink = (theme.WARNING, theme.INK) if bubble.is_warning else (theme.INK, theme.WHITE)
    room = width - (76 if bubble.cube else 22)
    if len(str(bubble.text)) <= _ONE_LINE_LETTERS * width / 290:
        text = Text(bubble.text, 38, ink, width=room)
    else:
        text = Text(
            bubble.text, height * 0.39, ink, BODY if bubble.is_warning else DISPLAY, room, 2
        )
    filled = canvas.size_of(text)[0] + (52 if bubble.cube else 0)
    canvas.put(card(min(width, max(290, filled + 44)), height, ground, 18))
    if bubble.cube:
        left = -filled / 2
        canvas.put(cube(bubble.cube, 42), left, 0, LEFT)
        canvas.put(text, left + 52, 0, LEFT)
    else:
        canvas.put(text)
