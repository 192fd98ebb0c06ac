"""How near a seat is to winning: the cards that it lacks, and a row of slots for each goal."""

from companion.api import say_count
from companion.api.draw import LEFT, RIGHT, Canvas, Text, slab, theme
from companion.games.house_flippers_screen.cards import KINDS
from companion.games.house_flippers_screen.draw.faces import art_of
from companion.games.house_flippers_screen.victory import (
    Goal,
    Goals,
    distance,
    short_title_of,
    title_of,
)

_KIND_HUES = "#ffc9bd", "#c5ecb4", "#ffe58f", "#b8e0ff"
_SLOT = theme.darker(theme.PAPER_SHADE, 0.1)
_NEAREST = theme.mix(theme.MINT, theme.PAPER, 0.62)
_URGENT = "#b3261e"
_URGENT_WITHIN = 2
_LEAST_ROW, _LEAST_TITLED_ROW = 22, 54
_BETWEEN_SETS = 0.28
"""The gap between two sets, as a share of a slot."""


def draw_goals(
    canvas: Canvas, width: float, height: float, counts: tuple[int, ...], goals: Goals
) -> None:
    """Draws a heading and every goal, the nearest marked. With little room, it has only that."""
    nearest = min(goals, key=lambda goal: distance(counts, goal))
    lacking, head = distance(counts, nearest), min(38, max(23, height * 0.22))
    if (height - head) / len(goals) < _LEAST_ROW:
        goals, head = (nearest,), height * 0.44
    words = say_count("{count} more card to win", "{count} more cards to win", lacking)
    is_urgent = any(counts) and lacking <= _URGENT_WITHIN
    top = canvas.at(0, (head - height) / 2)
    if is_urgent:
        top.put(slab(width, head - 1, _URGENT, 9))
    top.put(Text(words, head * 0.82, theme.WHITE if is_urgent else theme.INK, width=width - 12))
    pitch = (height - head) / len(goals)
    longest = max(sum(goal) + _BETWEEN_SETS * (len(goal) - 1) for goal in goals)
    for number, goal in enumerate(goals):
        row = canvas.at(0, head - height / 2 + pitch * (number + 0.5))
        is_marked = goal == nearest and any(counts)
        if is_marked:
            row.put(slab(width, pitch - 1, _NEAREST, 9))
        ink = theme.INK if is_marked else theme.FADED_INK
        if pitch >= _LEAST_TITLED_ROW:
            title = Text(title_of(goal), 19, ink, width=width - 12)
            row.put(title, 6 - width / 2, 13 - pitch / 2, LEFT)
            slots, room, tall = row.at(5 - width / 2, 10), width - 10, pitch - 29
        else:
            label = width * 0.25
            title = Text(short_title_of(goal), min(21, pitch * 0.74), ink, width=label - 10)
            row.put(title, label - 6 - width / 2, 0, RIGHT)
            slots, room, tall = row.at(label - width / 2, 0), width - label - 3, pitch - 5
        step = min(room / longest, tall * 1.15)
        _draw_slots(slots, step, min(tall, step * 1.25), counts, goal)


def _draw_slots(
    canvas: Canvas, step: float, tall: float, counts: tuple[int, ...], goal: Goal
) -> None:
    """Draws a goal's slots, filled by the largest sets. What a set still needs is faint."""
    x, size = step / 2, min(step - 2, tall)
    held = sorted(enumerate(counts), key=lambda each: -each[1])
    for need, (kind, has) in zip(goal, held, strict=False):
        for place in range(need):
            if place < has:
                canvas.put(slab(step - 1, tall, theme.INK, 5), x)
                canvas.put(slab(step - 4, tall - 3, _KIND_HUES[kind], 4), x)
            else:
                canvas.put(slab(step - 2, tall - 1, _SLOT, 5), x)
            if has:
                canvas.put(art_of(KINDS[kind], size - 1), x, alpha=1 if place < has else 0.25)
            x += step
        x += step * _BETWEEN_SETS
