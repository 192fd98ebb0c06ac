"""A sound, as data. The window makes it."""

from typing import Literal, NamedTuple


class Tune(NamedTuple):
    """A few notes in one voice. For example: `Tune("bell", (72, 76, 79))`."""

    voice: Literal["wood", "bell", "reed"]
    notes: tuple[int, ...]
    """MIDI numbers. Ours keep to C, D, E, G and A, so that sounds at once still agree."""
    beat_seconds: float = 0.07
    loudness: float = 1
