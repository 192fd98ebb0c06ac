"""Where each seat's house stands, and where the parts of a house are."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from companion.api.draw import HEIGHT, STREET, WIDTH, Box, Canvas, around, tiled
from companion.games.house_flippers.timers import Colour

BANNER_Y = 60
FLAT_CENTRE = FRect(266, 262, WIDTH - 2 * 266, HEIGHT - 2 * 262)
"""What the houses leave free of a screen that lies flat."""

_TALL_HEIGHT, _LOW_HEIGHT = 546, 246
_GAP = 14
_STEP, _SIDE = 68, 120
"""The room for a touch screen's buttons: at the foot of a tall house, and beside a low one."""


class Plot(NamedTuple):
    """Where one seat's house stands, and how large it is.

    The places of its parts are measured from its own middle, upright as its player sees it.
    """

    seat: int
    x: float
    y: float
    width: float
    height: float
    turns: int
    has_buttons: bool
    """Whether it has room for the buttons of a touch screen."""

    def canvas(self, stage: Canvas) -> Canvas:
        """A canvas that is centred on the house, and turned toward its player."""
        return stage.at(self.x, self.y, turns=self.turns)

    @property
    def is_tall(self) -> bool:
        """Houses are tall on an upright screen, and low on one that lies flat."""
        return self.height == _TALL_HEIGHT

    @property
    def top(self) -> float:
        return -self.height / 2

    @property
    def eaves(self) -> float:
        """The y at which the roof meets the wall."""
        return self.top + (100 if self.is_tall else 66)

    @property
    def portrait(self) -> tuple[float, float, float]:
        """The x, y and size of the player's portrait."""
        if self.is_tall:
            return 0, self.eaves - 36, 84
        return 74 - self.width / 2, self.top + 34, 72

    @property
    def medal(self) -> tuple[float, float]:
        """Where the leader of a contest is marked."""
        x, y, _ = self.portrait
        return (x - 72, y - 14) if self.is_tall else (self.width / 2 - 48, y)

    @property
    def bubble(self) -> FRect:
        """Where this seat is told things. No timer lies there, nor on the roof."""
        if self.is_tall:
            return FRect(4 - self.width / 2, self.eaves - 12, self.width - 8, 66)
        return FRect(-210, self.top + 4, 480, 56)

    @lru_cache(maxsize=64)  # noqa: B019
    def window(self, colour: Colour) -> FRect:
        """The window that holds the timers of this colour."""
        columns = 2 if self.is_tall and self.width < 500 else 4
        top = self.eaves + (58 if self.is_tall else 8)
        foot = self.height / 2 - ((_STEP if self.has_buttons else 30) if self.is_tall else 2)
        aside = _SIDE if self.has_buttons and not self.is_tall else 0
        across, down = (self.width - 32 - aside) / columns, (foot - top) * columns / 4
        row, column = divmod(list(Colour).index(colour), columns)
        window = FRect(
            21 - self.width / 2 + column * across, top + row * down, across - 10, down - 33
        )
        return window.inflate(0, min(0, 2 * window.width - window.height))

    def buttons(self, count: int) -> list[Box]:
        """A box for each touch button: along a tall house's foot, or down a low one's side."""
        if self.is_tall:
            step = Box(0, (self.height - _STEP) / 2 - 2, self.width - 24, _STEP - 8)
            return step.grid(count, count, 6)
        wall = self.height / 2 - self.eaves
        side = Box((self.width - _SIDE) / 2 - 12, self.eaves + wall / 2, _SIDE - 4, wall - 12)
        return side.grid(count, 1, 5)

    @lru_cache(maxsize=64)  # noqa: B019
    def cap(self, colour: Colour) -> tuple[float, float]:
        """The middle of this colour's button, below its window."""
        window = self.window(colour)
        return window.centerx, window.bottom + 10


@lru_cache(maxsize=8)
def plots(
    seats: tuple[int, ...], is_flat: bool, is_portrait: bool = False, has_buttons: bool = False
) -> tuple[Plot, ...]:
    """A plot for each seat: in rows on an upright screen, or around the edges of a flat one."""
    if is_portrait:
        places = [tiled(seat, seats, _TALL_HEIGHT, gap=0) for seat in seats]
    elif is_flat:
        width = 1000 if len(seats) == 2 else 700
        places = [around(seat, seats, width, _LOW_HEIGHT + 4).inset(0, 2) for seat in seats]
    else:
        row = Box(WIDTH / 2, STREET - _TALL_HEIGHT / 2, WIDTH - 2 * _GAP, _TALL_HEIGHT)
        places = row.grid(len(seats), len(seats), _GAP)
    return tuple(Plot(seat, *place, has_buttons) for seat, place in zip(seats, places, strict=True))
