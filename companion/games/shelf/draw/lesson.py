"""What a shelf game's lobby shows: a card for each of its timers and other parts."""

from collections.abc import Iterator
from typing import NamedTuple

from companion.api import Button, Words, say
from companion.api.draw import (
    BODY,
    LEFT,
    Art,
    Box,
    Canvas,
    Text,
    button_icon,
    card,
    hourglass,
    theme,
)
from companion.games.shelf import words
from companion.games.shelf.draw.glasses import colour_of
from companion.games.shelf.file import ShelfFile
from companion.games.shelf.timer_controls import button_of
from companion.games.shelf.view import ShelfLesson

HAS_PORTRAIT = True

_ART = "companion.games.shelf"
_MOST_CARDS = 9


class _Part(NamedTuple):
    picture: str
    title: Words
    facts: tuple[Words, ...]
    button: Button | None = None
    sand: str | None = None


def draw_lesson(canvas: Canvas, lesson: ShelfLesson) -> None:
    parts, is_tall = list(_parts(lesson.file)), canvas.stage.is_portrait
    if len(parts) > _MOST_CARDS:
        more = say("{count} more", count=len(parts) - _MOST_CARDS + 1)
        parts = [*parts[: _MOST_CARDS - 1], _Part("timers", more, ())]
    if is_tall:
        room, columns = Box(0, -34, 686, 816), 1 if len(parts) <= 5 else 2
    else:
        room, columns = Box(0, -34, 1226, 386), 2 if len(parts) <= 4 else 3
    places = room.grid(len(parts), columns, 14, most=(886, 386))
    for part, place in zip(parts, places, strict=True):
        _draw_part(place.canvas(canvas), *place.size, part)
    about = words.own_words(lesson.file.name, lesson.file.about)
    text = Text(about, 34, theme.PAPER, BODY, room.width + 14, 2 if is_tall else 1)
    canvas.put(text, 0, places[-1].y + places[-1].height / 2 + (55 if is_tall else 37))


def _parts(file: ShelfFile) -> Iterator[_Part]:
    for timer in file.timers:
        length = words.length_in_words(timer.seconds)
        name = words.own_words(file.name, timer.name)
        title = say("{timer}: {length}", timer=name, length=length)
        facts = tuple(words.timer_facts(timer))
        yield _Part("", title, facts, button_of(timer), colour_of(timer, None))
    if turns := file.turns:
        facts = tuple(words.turn_facts(turns))
        yield _Part("clock", say("Turn clock"), facts, Button(turns.button))
    if facts := tuple(words.round_facts(file)):
        yield _Part("rounds", say("Rounds"), facts)
    if file.first is not None:
        yield _Part("first", say("Who was first?"), (say("Dibs judges every slap"),), Button.CLAIM)
    if file.scores:
        yield _Part("sheet", say("Score sheet"), tuple(words.score_facts(file)))
    elif not file.is_live:
        yield _Part("sheet", say("Who won?"), (say("Dibs keeps the result"),))


def _draw_part(canvas: Canvas, width: float, height: float, part: _Part) -> None:
    canvas.put(card(width, height, theme.PAPER, 26))
    size = min(height * 0.76, width * 0.36)
    picture = canvas.at(18 + size * (0.36 if part.sand else 0.45) - width / 2, 0)
    if part.sand:
        hourglass.draw_still(picture.at(0, 0, zoom=size / hourglass.HEIGHT), part.sand, 0.6)
    else:
        picture.put(Art(part.picture, size * 0.85, _ART))
    if part.button:
        picture.put(button_icon(part.button, max(30, size * 0.26)), size * 0.28, size * 0.36)
    left = 30 + size * (0.78 if part.sand else 0.92) - width / 2
    room = width / 2 - 16 - left
    pitch = min(54, (height - 14) / (len(part.facts) + 1.4), width / 11)
    top = -pitch * (len(part.facts) + 1.4) / 2
    canvas.put(Text(part.title, pitch * 1.1, theme.INK, width=room), left, top + pitch * 0.7, LEFT)
    for number, fact in enumerate(part.facts):
        text = Text(fact, pitch * 0.76, theme.FADED_INK, BODY, room)
        canvas.put(text, left, top + pitch * (number + 1.9), LEFT)
