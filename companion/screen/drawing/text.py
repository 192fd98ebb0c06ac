"""Text, shrunk and cut to fit its place."""

from bisect import bisect
from typing import NamedTuple

import pygame
from pygame import Surface

from companion.screen.drawing.fonts import BODY, DISPLAY, Type
from companion.text.messages import Words
from companion.text.names import printable

__all__ = ["BODY", "DISPLAY", "Text"]

_LEAST_SHRINK = 0.6
_MOST_LETTERS = 400


class Text(NamedTuple):
    """Words in one colour, as a sprite. A message is put into the user's language here."""

    words: Words
    size: float
    colour: str
    face: str = DISPLAY
    width: float | None = None
    """It shrinks to fit this, and is cut short if that is not enough."""
    lines: int = 1
    is_centred: bool = True

    def render(self, scale: float) -> Surface:
        words = printable(str(self.words)[:_MOST_LETTERS])
        pixels = max(4, round(self.size * scale))
        most = None if self.width is None else round(self.width * scale)
        for size in range(pixels, max(3, int(pixels * _LEAST_SHRINK)) - 1, -1 - pixels // 40):
            type_ = Type(self.face, size)
            lines = _wrap(words, type_, most) if most and self.lines > 1 else [words]
            if len(lines) <= self.lines and not (most and max(map(type_.width, lines)) > most):
                break
        if len(lines) > self.lines:
            lines[self.lines - 1 :] = [" ".join(lines[self.lines - 1 :])]
        rows = [type_.render(_cut(line, type_, most), self.colour) for line in lines]
        width, pitch = max(row.width for row in rows), round(size * 1.16)
        surface = Surface((width, rows[0].height + pitch * (len(rows) - 1)), pygame.SRCALPHA)
        for number, row in enumerate(rows):
            left = (width - row.width) // 2 if self.is_centred else 0
            surface.blit(row, (left, pitch * number))
        return surface


def _wrap(words: str, type_: Type, most: int) -> list[str]:
    first, *rest = words.split(" ")
    lines = [first]
    for word in rest:
        if type_.width(f"{lines[-1]} {word}") <= most:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _cut(line: str, type_: Type, most: int | None) -> str:
    if most is None or type_.width(line) <= most:
        return line
    too_many = bisect(range(len(line)), most, key=lambda count: type_.width(f"{line[:count]}…"))
    return f"{line[: max(0, too_many - 1)].rstrip()}…"
