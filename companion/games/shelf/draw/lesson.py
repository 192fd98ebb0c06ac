"""What a shelf game's lobby shows: a card for each of its timers and other parts."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from companion.api import Button, Words, say
from companion.api.draw import BODY, LEFT, Art, Canvas, Text, button_icon, card, hourglass, theme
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
    columns = (
        (1 + (len(parts) > 5))
        if is_tall
        else len(parts)
        if len(parts) < 3
        else 2 + (len(parts) > 4)
    )
    rows, (wide, high) = math.ceil(len(parts) / columns), (700, 830) if is_tall else (1240, 400)
    across, down = min(900, wide / columns), min(400, high / rows)
    for number, part in enumerate(parts):
        row, column = divmod(number, columns)
        x = across * (column - (min(columns, len(parts) - row * columns) - 1) / 2)
        _draw_part(canvas.at(x, down * (row - (rows - 1) / 2) - 34), across - 14, down - 14, part)
    about = Text(
        words.own_words(lesson.file.name, lesson.file.about),
        34,
        theme.PAPER,
        BODY,
        wide,
        2 if is_tall else 1,
    )
    canvas.put(about, 0, down * rows / 2 + (14 if is_tall else -4))


def _parts(file: ShelfFile) -> Iterator[_Part]:
    for timer in file.timers:
        length = words.length_in_words(timer.seconds)
        title = say(
            "{timer}: {length}", timer=words.own_words(file.name, timer.name), length=length
        )
        facts = list(words.timer_facts(timer))
        if timer.owner == "seat":
            facts.insert(0, say("{count} for each player", count=timer.count))
        elif timer.count > 1:
            facts.insert(0, say("{count} for the table", count=timer.count))
        if timer.seat:
            facts.append(say("Seat {seat} flips it", seat=timer.seat))
        if timer.ours:
            facts.insert(0, say("Our own duration"))
        yield _Part("", title, tuple(facts), button_of(timer), colour_of(timer, None))
    if turns := file.turns:
        yield _Part(
            "clock", say("Turn clock"), tuple(words.turn_facts(turns)), Button(turns.button)
        )
    if facts := list(words.round_facts(file)):
        yield _Part("rounds", say("Rounds"), tuple(facts))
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
    room, pitch = (
        width / 2 - 16 - left,
        min(54, (height - 14) / (len(part.facts) + 1.4), width / 11),
    )
    top = -pitch * (len(part.facts) + 1.4) / 2
    canvas.put(Text(part.title, pitch * 1.1, theme.INK, width=room), left, top + pitch * 0.7, LEFT)
    for number, fact in enumerate(part.facts):
        canvas.put(
            Text(fact, pitch * 0.76, theme.FADED_INK, BODY, room),
            left,
            top + pitch * (number + 1.9),
            LEFT,
        )
