"""Where each seat's mat and each card lie on the screen."""

from functools import lru_cache
from typing import NamedTuple

from companion.api.draw import PORTRAIT, WIDTH, Box, around
from companion.games.flip_six.cards import TOP_ROW, column_of

_SHORT = 244
_MATS, _PORTRAIT_MATS = Box(WIDTH / 2, 440, 1256, 444), Box(PORTRAIT.width / 2, 792, 696, 768)
_RIGHT_SIDE, _LIST_BUTTON = 3, 52
"""On a flat screen, the button that lists the commands takes this much of that side's mat."""


class Mat(NamedTuple):
    """One seat's part of the screen: tall on a standing screen, and short on a flat one."""

    seat: int
    place: Box
    has_large_cards: bool

    @property
    def is_tall(self) -> bool:
        return self.place.height > _SHORT

    @property
    def header(self) -> Box:
        """The place for the player's name and total."""
        top = 34 - self.place.height / 2
        if self.is_tall:
            return self.place.part(0, top, self.place.width - 20, 52)
        return self.place.part(self._beside_x, top - 4, self._beside_width, 48)

    @property
    def footer(self) -> Box:
        """The place for the sum of the cards."""
        if self.is_tall:
            return self.place.part(0, self.place.height / 2 - 28, self.place.width - 20, 44)
        return self.place.part(self._beside_x, -4, self._beside_width, 60)

    @property
    def note(self) -> Box:
        """The place for the player's prompt, on a screen that lies flat."""
        return self._below_header(28, 170)

    @property
    def latest_turn(self) -> Box:
        """The place for what the player did last, on a screen that lies flat."""
        return self._below_header(66, 70)

    @lru_cache(maxsize=64)  # noqa: B019
    def slot(self, slot: int) -> Box:
        width, height = self._card_size
        middle_x = 0 if self.is_tall else self.place.width / 2 - 1.5 * width - 22
        x = middle_x + (column_of(slot) - 1) * (width + 8)
        y = (height / 2 + 6) * (-1 if slot in TOP_ROW else 1) - (2 if self.is_tall else 9)
        return self.place.part(x, y, width, height)

    def _below_header(self, y: float, height: float) -> Box:
        inset = _LIST_BUTTON if self.place.turns == _RIGHT_SIDE else 0
        return self.place.part(self._beside_x + inset / 2, y, self._beside_width - inset, height)

    @property
    def _card_size(self) -> tuple[float, float]:
        if not self.is_tall:
            return (132 if self.has_large_cards and self.place.width > 800 else 90), 98
        widest = 184 if self.has_large_cards else 116
        return min(widest, (self.place.width - 36) / 3), self.place.height / 2 - 76

    @property
    def _beside_width(self) -> float:
        return self.place.width - 3 * self._card_size[0] - 56

    @property
    def _beside_x(self) -> float:
        return (self._beside_width - self.place.width) / 2 + 12


class Layout(NamedTuple):
    """The mats by seat, and the places of the deck, the drawn card and the discard pile."""

    mats: dict[int, Mat]
    deck: Box
    hand: Box
    discards: Box

    @property
    def piles(self) -> tuple[Box, Box, Box]:
        return self.deck, self.hand, self.discards


PROMPT = Box(226, 108, 428, 192)
SIDE_NOTE = Box(WIDTH - 226, 108, 428, 192)
PORTRAIT_NOTES = Box(183, 100, 342, 188), Box(537, 100, 342, 188)
FLAT_HINTS = Box(WIDTH / 2, 432, 740, 68)


@lru_cache(maxsize=8)
def lay_out(
    seats: tuple[int, ...], is_flat: bool, has_large_cards: bool, is_portrait: bool
) -> Layout:
    if is_flat:
        width = 1000 if len(seats) == 2 else 706
        places = [around(seat, seats, width, _SHORT) for seat in seats]
        piles = [Box(WIDTH / 2 + 140 * n, 326, 104, 122) for n in (-1, 0, 1)]
    elif is_portrait:
        upper, lower = _PORTRAIT_MATS.rows(None, None, gap=8)
        above, below = len(seats) // 2, (len(seats) + 1) // 2
        places = upper.grid(above, above, 12) + lower.grid(below, below, 12)
        piles = [Box(PORTRAIT.width / 2 + 170 * n, 292, 124, 146) for n in (-1, 0, 1)]
    else:
        places = _MATS.grid(len(seats), len(seats), 12)
        piles = [Box(WIDTH / 2 + 128 * n, 94, 108, 146) for n in (-1, 0, 1)]
    mats = {s: Mat(s, place, has_large_cards) for s, place in zip(seats, places, strict=True)}
    return Layout(mats, *piles)
