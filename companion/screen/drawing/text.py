"""Text, made to fit its place: it shrinks, then wraps, and is cut only as a last resort."""

import re
from bisect import bisect
from typing import NamedTuple

import pygame
from pygame import Surface

from companion.screen.drawing.fonts import BODY, DISPLAY, Type
from companion.text.messages import Words
from companion.text.names import printable

__all__ = ["BODY", "DISPLAY", "LEADING", "Text"]

LEADING = 1.16
"""From one line to the next, in sizes of the type."""
_LEAST_SHRINK = 0.6
_LEAST_SIZE = 13
_MOST_LETTERS = 600


class Text(NamedTuple):
    """Words in one colour, as a sprite. A message is put into the user's language here."""

    words: Words
    size: float
    colour: str
    face: str = DISPLAY
    width: float | None = None
    """It shrinks to fit this, and then takes more lines within the same height."""
    lines: int = 1
    is_centred: bool = True
    keeps_lines: bool = False
    """Whether a line ends at each line break in the words."""

    def render(self, scale: float) -> Surface:
        type_, lines = self.fitted(scale)
        rows = [type_.render(line, self.colour) for line in lines]
        if len(rows) == 1:
            return rows[0]
        width, pitch = max(row.width for row in rows), round(type_.size * LEADING)
        surface = Surface((width, rows[0].height + pitch * (len(rows) - 1)), pygame.SRCALPHA)
        for number, row in enumerate(rows):
            surface.blit(row, ((width - row.width) // 2 * self.is_centred, pitch * number))
        return surface

    def fitted(self, scale: float) -> tuple[Type, list[str]]:
        """The largest type in which it fits, and its lines as they will be drawn."""
        words = str(self.words)[:_MOST_LETTERS]
        paragraphs = [*map(printable, words.split("\n") if self.keeps_lines else [words])]
        words = " ".join(paragraphs)
        size = pixels = max(4, round(self.size * scale))
        if self.width is None:
            return Type(self.face, pixels), [words]
        most, least = round(self.width * scale), max(4, round(_LEAST_SIZE * scale))
        least = min(least, max(4, int(pixels * _LEAST_SHRINK)))
        while True:
            type_ = Type(self.face, size)
            room = self.lines
            if size < pixels * _LEAST_SHRINK:
                room = max(room, int(room * pixels * LEADING / size))
            wrapped = (line for each in paragraphs for line in _wrap(each, type_, most))
            lines = [*wrapped] if room > 1 else [words]
            if len(lines) <= room and max(map(type_.width, lines)) <= most:
                return type_, lines
            if size <= least:
                kept = [*lines[: room - 1], " ".join(lines[room - 1 :])]
                return type_, [_cut(line, type_, most) for line in kept if line]
            size = max(least, size - 1 - size // 24)


def _wrap(words: str, type_: Type, most: int) -> list[str]:
    first, *rest = re.split("(?<=-)(?=[^ ])|(?= )", words)
    lines = [first]
    for word in rest:
        if type_.width(lines[-1] + word) <= most:
            lines[-1] += word
        else:
            lines.append(word.lstrip())
    return lines


def _cut(line: str, type_: Type, most: int) -> str:
    if type_.width(line) <= most:
        return line
    too_many = bisect(range(len(line)), most, key=lambda count: type_.width(f"{line[:count]}…"))
    return f"{line[: max(0, too_many - 1)].rstrip()}…"
