"""What a seat is told, in a bubble on its house."""

from collections import Counter
from typing import NamedTuple

from companion.api import Command, Words, say
from companion.api.draw import BODY, LEFT, Canvas, Frame, Text, card, theme
from companion.api.provisional import Message, Refused, Undone, colour_name
from companion.api.provisional.draw import DISPLAY, cube, group
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.timers import Colour, cubes_in_words
from companion.games.house_flippers.view import StreetView

_STAYS_SECONDS = 3
_ONE_LINE_LETTERS = 19


class _Word(NamedTuple):
    text: Words
    age: float = 1
    cube: Colour | None = None
    is_warning: bool = False


def draw_bubble(frame: Frame, canvas: Canvas, plot: Plot, view: StreetView) -> None:
    # Nobody pressed for rent that flips itself, so nobody is looking yet.
    stays = _STAYS_SECONDS + 2 * (plot.seat in view.self_flipping)
    word = _state_of(frame, plot.seat, view) or _news_of(frame, plot.seat, stays)
    if word:
        room = plot.bubble
        sprite = group(room.width + 24, room.height + 24, _draw, *room.size, word._replace(age=0))
        canvas.put(sprite, *room.center, zoom=frame.pop(word.age))


def _state_of(frame: Frame, seat: int, view: StreetView) -> _Word | None:
    if seat in frame.match.cut_off:
        return _Word(say("Cut off"), is_warning=True)
    for hold in frame.holds(seat):
        if hold.progress(frame.now_ns) > 0.3:
            return _Word(_purpose(hold.command))
    if frame.now_ns < view.decorating_until_ns.get(seat, 0):
        frame.is_moving = True
        return _Word(say("Tap the colour to decorate"))
    return None


def _purpose(held: Command) -> Message:
    if held.id == "add_timer":
        return say("Hold for a {colour} timer", colour=colour_name(str(held.argument)))
    purposes = {"take_decorator": say("Hold for a decorator"), "undo": say("Hold to undo")}
    return purposes.get(held.id) or say("Hold to call victory")


def _news_of(frame: Frame, seat: int, stays: float) -> _Word | None:
    """The latest, but rent adds up for as long as it is shown, so that no cube is overlooked."""
    word, rent = None, Counter[Colour]()
    kinds = do.Rent, do.TimerAdded, do.Decorated, do.Removed, Undone, Refused
    for age, event in frame.recent(kinds, stays):
        if getattr(event, "seat", None) != seat:
            continue
        match event:
            case do.Rent(_, colour, cubes):
                rent[colour] += cubes
                owed = cubes_in_words(rent)
                word = _Word(
                    say("Take {cubes}", cubes=owed), age, colour if len(rent) == 1 else None
                )
            case do.TimerAdded(_, colour):
                word = _Word(say("New {colour} timer", colour=colour_name(colour)), age)
            case do.Decorated(_, colour):
                word = _Word(say("A {colour} timer now pays 2", colour=colour_name(colour)), age)
            case do.Removed(_, colour, "timer"):
                word = _Word(say("One {colour} timer less", colour=colour_name(colour)), age)
            case do.Removed(_, colour):
                word = _Word(say("One {colour} decorator less", colour=colour_name(colour)), age)
            case Undone():
                word = _Word(say("Undone"), age)
            case Refused(_, reason):
                word = _Word(reason, age, is_warning=True)
    return word


def _draw(canvas: Canvas, width: float, height: float, word: _Word) -> None:
    ground, ink = (theme.WARNING, theme.INK) if word.is_warning else (theme.INK, theme.WHITE)
    room = width - (76 if word.cube else 22)
    if len(str(word.text)) <= _ONE_LINE_LETTERS * width / 290:
        text = Text(word.text, 38, ink, width=room)
    else:
        text = Text(word.text, height * 0.39, ink, BODY if word.is_warning else DISPLAY, room, 2)
    filled = canvas.size_of(text)[0] + (52 if word.cube else 0)
    canvas.put(card(min(width, max(290, filled + 44)), height, ground, 18))
    if word.cube:
        left = -filled / 2
        canvas.put(cube(word.cube, 42), left, 0, LEFT)
        canvas.put(text, left + 52, 0, LEFT)
    else:
        canvas.put(text)
