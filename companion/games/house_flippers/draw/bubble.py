"""What a seat is told, in a bubble on its house."""

from collections import Counter
from typing import NamedTuple

from companion.games.house_flippers import actions as do
from companion.games.house_flippers.draw.street import Plot
from companion.games.house_flippers.hand import Intent
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import MatchView
from companion.match.events import Event, Refused, Undone
from companion.screen import theme
from companion.screen.drawing.canvas import LEFT, Canvas, group
from companion.screen.drawing.frame import Frame
from companion.screen.drawing.shapes import card
from companion.screen.drawing.text import BODY, DISPLAY, Text
from companion.screen.widgets.tokens import cube

_STAYS_SECONDS = 3
_ONE_LINE_LETTERS = 19


class _Word(NamedTuple):
    text: str
    age: float = 1
    cube: Colour | None = None
    is_warning: bool = False


def draw_bubble(frame: Frame, canvas: Canvas, plot: Plot, view: MatchView) -> None:
    # Nobody pressed for rent that flips itself, so nobody is looking yet.
    stays = _STAYS_SECONDS + 2 * (plot.seat in view.self_flipping)
    word = _state_of(frame, plot.seat, view) or _news_of(frame, plot.seat, stays)
    if word:
        room = plot.bubble
        sprite = group(room.width + 24, room.height + 24, _draw, *room.size, word._replace(age=0))
        canvas.put(sprite, *room.center, zoom=frame.pop(word.age))


def _state_of(frame: Frame, seat: int, view: MatchView) -> _Word | None:
    if seat in view.cut_off:
        return _Word("Cut off", is_warning=True)
    hold = view.holds.get(seat)
    if hold and hold.progress(frame.now_ns) > 0.3:
        if hold.meaning is Intent.TIMER:
            return _Word(f"Hold for a {hold.press.control.button} timer")
        return _Word(f"Hold {hold.meaning.value}")
    if frame.now_ns < (view.decorating_until_ns.get(seat) or 0):
        frame.is_moving = True
        return _Word("Tap the colour to decorate")
    return None


def _news_of(frame: Frame, seat: int, stays: float) -> _Word | None:
    """The latest, but rent adds up for as long as it is shown, so that no cube is overlooked."""
    word, rent = None, Counter[Colour]()
    for age, event in frame.recent(Event, stays):
        if getattr(event, "seat", None) != seat:
            continue
        match event:
            case do.Rent(_, colour, cubes):
                rent[colour] += cubes
                owed = ", ".join(f"{count} {name}" for name, count in rent.items())
                word = _Word(f"Take {owed}", age, colour if len(rent) == 1 else None)
            case do.TimerAdded(_, colour):
                word = _Word(f"New {colour} timer", age)
            case do.Decorated(_, colour):
                word = _Word(f"A {colour} timer now pays 2", age)
            case do.Removed(_, colour, what):
                word = _Word(f"One {colour} {what} less", age)
            case Undone():
                word = _Word("Undone", age)
            case Refused(_, reason):
                word = _Word(reason, age, is_warning=True)
    return word


def _draw(canvas: Canvas, width: float, height: float, word: _Word) -> None:
    ground, ink = (theme.WARNING, theme.INK) if word.is_warning else (theme.INK, theme.WHITE)
    room = width - (76 if word.cube else 22)
    if len(word.text) <= _ONE_LINE_LETTERS * width / 290:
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
