"""Draws some hourglasses, as large as their room allows, each with its name and its button."""

import math
from collections.abc import Sequence
from functools import lru_cache

from companion.api import Button, Phase, Words, countdown_text, say
from companion.api.draw import (
    Box,
    Canvas,
    Frame,
    Sprite,
    Text,
    button_icon,
    glow,
    group,
    hourglass,
    key_cap,
    portrait,
    slab,
    theme,
)
from companion.games.shelf.actions import Reminder
from companion.games.shelf.file import TimerKind
from companion.games.shelf.state import Position
from companion.games.shelf.timer_controls import button_of
from companion.games.shelf.words import own_words

_SLENDER = hourglass.HEIGHT / hourglass.WIDTH


def colour_of(timer: TimerKind, owner: int | None) -> str:
    """The colour of a timer's sand: its own, or else its button's, or else its owner's."""
    if timer.colour or timer.button in theme.CUBES:
        return timer.colour or timer.button
    return theme.lighter(theme.seat_colour(owner), 0.5) if owner else "yellow"


def draw_glasses(frame: Frame, room: Box, now: Position, numbers: Sequence[int]) -> None:
    """Draws the position's glasses that have these numbers."""
    places, size, label = _lay_out(room, len(numbers))
    for number, place in zip(numbers, places, strict=True):
        frame.part(_draw_glass, place, size, now, number)
        frame.part(_draw_sign, place, size, label, now, number)


def _draw_glass(frame: Frame, place: Box, size: float, now: Position, number: int) -> None:
    glass, cell = now.glasses[number], place.canvas(frame.canvas)
    game_ms, is_running = frame.slow_ms, frame.match.phase is Phase.RUNNING
    timer, is_out = now.timer_of(glass), glass.has_run and glass.is_empty(game_ms)
    cued = ((each.timer, each.seat) for _, each in frame.lately(Reminder, 2))
    if is_out or (glass.is_running and (timer.name, glass.owner) in cued):
        light = glow(round(size * 0.62), "#ffb640" if is_out else theme.WHITE)
        cell.put(light, alpha=0.75 + 0.25 * frame.wave(0.8))
    is_turning = is_running and glass.has_run
    hourglass.draw_hourglass(
        frame,
        cell.at(0, 0, zoom=size / hourglass.HEIGHT),
        colour_of(timer, glass.owner),
        glass.share_left(game_ms),
        is_running=is_running,
        flipped_ago=frame.game_age(glass.flipped_ms) if is_turning else math.inf,
    )
    if glass.has_run and (timer.digits or frame.snapshot.screen.timer_digits):
        _draw_digits(cell, size, place.width, glass.left_ms(game_ms))


def _draw_sign(
    frame: Frame, place: Box, size: float, label: float, now: Position, number: int
) -> None:
    glass, cell, pitch = now.glasses[number], place.canvas(frame.canvas), place.width
    timer = now.timer_of(glass)
    button, name = button_of(timer), own_words(now.file.name, timer.name)
    key = button and frame.key(glass.owner or timer.seat or next(iter(now.players), 1), button)
    sign = group(pitch, label + 6, _draw_label, pitch, label, name, button, key, timer.seat)
    cell.put(sign, 0, (size + label) / 2 + 2)
    if button:
        frame.spot(cell, pitch, size + 2 * label, "flip_glass", argument=number)


@lru_cache(maxsize=32)
def _lay_out(room: Box, count: int) -> tuple[list[Box], float, float]:
    """Each one's place, their height, and the height of their labels."""
    width, height = room.size

    def label_in(rows: int) -> float:
        return min(48, max(22, min(height / rows * 0.13, width * rows / count * 0.2))) // 1

    def size_in(rows: int) -> float:
        return min(
            height / rows - label_in(rows) - 10, 0.92 * _SLENDER * width / math.ceil(count / rows)
        )

    rows = max(range(1, count + 1), key=size_in)
    size, label, columns = max(20, size_in(rows) // 1), label_in(rows), math.ceil(count / rows)
    pitch = width // 1 if count == 1 else min(width // columns, size * 1.3)
    above_labels = room.part(0, -label / 2, width, height)
    return above_labels.grid(count, columns, most=(pitch, size + label + 10)), size, label


def _draw_label(
    canvas: Canvas,
    width: float,
    size: float,
    name: Words,
    button: Button | None,
    key: str | None,
    seat: int | None,
) -> None:
    """Draws the button and the name. Where there is little room, the button matters more."""
    sprites: list[Sprite] = [portrait(seat, size)] if seat else []
    sprites += [button_icon(button, size * 0.9)] if button else []
    sprites += [key_cap(key, size * 0.8)] if key else []
    room = width - sum(canvas.size_of(each)[0] + 4 for each in sprites) - 18
    if room > min(4 * size, 0.7 * canvas.size_of(Text(name, size * 0.85, theme.PAPER))[0]):
        sprites.append(Text(name, size * 0.85, theme.PAPER, width=room))
    x = 2 - sum(canvas.size_of(each)[0] + 4 for each in sprites) / 2
    for sprite in sprites:
        x += canvas.put(sprite, x, 0, 0) + 4


def _draw_digits(canvas: Canvas, size: float, pitch: float, left_ms: int) -> None:
    """Draws the time left: beside a glass that has the room, and else across its neck."""
    text = countdown_text(left_ms)
    if pitch > size * 2:
        words = text if left_ms else say("Time!")
        canvas.put(
            Text(words, size * 0.27, theme.PAPER, width=(pitch - size * 0.8) / 2), size * 0.4, 0, 0
        )
        return
    tall = max(24, min(64, size * 0.18))
    canvas.put(slab(tall * (0.6 + 0.42 * len(text)), tall, theme.NIGHT, opacity=0.85))
    canvas.put(Text(text, tall * 0.85, theme.WHITE))
