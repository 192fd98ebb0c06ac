"""Sand timers: their colours, and how many the box has."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce

from companion.api import SandTimer, Words, colour_name, say


class Colour(StrEnum):
    """The colour of a timer, and of the cubes that it pays."""

    GRAY = "gray"
    BROWN = "brown"
    RED = "red"
    YELLOW = "yellow"


TIMERS_IN_BOX = {Colour.GRAY: 4, Colour.BROWN: 4, Colour.RED: 2, Colour.YELLOW: 2}
DECORATORS_IN_BOX = 8


@dataclass(frozen=True)
class RentTimer(SandTimer):
    """A timer that a seat owns. While it is empty, its rent is due."""

    number: int
    """Identifies the timer for as long as it is out of the box."""
    seat: int
    colour: Colour
    is_decorated: bool = False

    @property
    def pays(self) -> int:
        """How many cubes it pays each time."""
        return 2 if self.is_decorated else 1


def cubes_in_words(cubes: Mapping[Colour, int]) -> Words:
    """Counts of cubes as a list in words, such as "1 brown, 2 red"."""
    parts = [say("{count} {colour}", count=n, colour=colour_name(c)) for c, n in cubes.items()]
    return reduce(lambda others, last: say("{others}, {last}", others=others, last=last), parts)
