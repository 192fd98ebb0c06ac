"""Sets text for a terminal: columns, and lists of names."""

import unicodedata
from collections.abc import Iterable, Sequence

from companion.scenes.players import Players
from companion.text.names import printable


def columns(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """Lines of a table. `sides` has < for each column that is set left, and > for the others."""
    padded = []
    for cells, side in zip(zip(*rows, strict=True), sides, strict=True):
        texts = {cell: printable(cell) for cell in set(cells)}
        widest = max(map(_width, texts.values()))
        for cell, text in texts.items():
            gap = " " * (widest - _width(text))
            texts[cell] = text + gap if side == "<" else gap + text
        padded.append([texts[cell] for cell in cells])
    return ["  ".join(row).rstrip() for row in zip(*padded, strict=True)]


def _width(text: str) -> int:
    """The cells that a text takes in a terminal: two for a wide letter, and none for an accent."""
    if text.isascii():
        return len(text)
    seen = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in seen)


def names_in_full(seats: Iterable[int], players: Players) -> str:
    """Such as "Ana, Ben and Cy". Unlike on a screen, there is room for every name in full."""
    names = [printable(players.get(seat, f"seat {seat}")) for seat in sorted(set(seats))]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
