"""Where the nine spaces and the seats' panels lie, and the parts of each."""

from functools import lru_cache
from typing import NamedTuple

from companion.api.draw import WIDTH
from companion.api.provisional.draw import PORTRAIT, Place, around
from companion.games.house_flippers_screen.cards import DECKS
from companion.games.house_flippers_screen.draw import faces

BANNER = Place(WIDTH / 2, 33, 584, 54)
PORTRAIT_BANNER = Place(PORTRAIT.width / 2, 33, 696, 54)
FLAT_BANNER = Place(WIDTH / 2, 544, 950, 40)


class Space(NamedTuple):
    """Where one deck lies, with its top card and its price."""

    place: Place
    card: Place
    price: Place
    marks: tuple[Place, ...]
    """One for each seat, to show who can afford it."""

    @property
    def zoom(self) -> float:
        """How much a card's face is scaled to fit here."""
        return self.card.height / faces.HEIGHT


class SeatPanel(NamedTuple):
    """Where one seat's panel lies, and each of its parts."""

    place: Place
    name: Place
    timers: Place
    cubes: Place
    cards: Place
    goals: Place
    tip: Place


class Layout(NamedTuple):
    """The spaces by deck, and the panels by seat."""

    spaces: dict[int, Space]
    panels: dict[int, SeatPanel]


@lru_cache(maxsize=8)
def lay_out(seats: tuple[int, ...], is_flat: bool, is_portrait: bool = False) -> Layout:
    """Puts the decks in the middle, and the panels beside them or, on a flat screen, all round."""
    if is_portrait:
        return _portrait_layout(seats)
    spaces = {deck: _space(*divmod(deck - 1, 3), is_flat) for deck in DECKS}
    if is_flat:
        return Layout(spaces, {seat: _wide(around(seat, seats, 706, 144)) for seat in seats})
    # The first half of the seats are on the left.
    sides = seats[: (len(seats) + 1) // 2], seats[(len(seats) + 1) // 2 :]
    panels = {
        seat: _upright(Place(x, 6 + 662 / len(side) * (row + 0.5) - 3, 330, 662 / len(side) - 8))
        for x, side in zip((173, WIDTH - 173), sides, strict=True)
        for row, seat in enumerate(side)
    }
    return Layout(spaces, panels)


def _portrait_layout(seats: tuple[int, ...]) -> Layout:
    """The panels lie at the foot, and the decks take all the room that is left above them."""
    if len(seats) == 2:
        top = PORTRAIT.street - 396
        panels = [_upright(Place(x, top + 195, 348, 390)) for x in (183, 537)]
    else:
        top = PORTRAIT.street - 149 * len(seats)
        panels = [_wide(Place(360, top + 72 + 149 * n, 706, 144)) for n in range(len(seats))]
    pitch, spaces = (top - 70) // 3, {}
    tall, mark = min(190, pitch - 60), min(42, (pitch - 52) // 4)
    for deck in DECKS:
        row, column = divmod(deck - 1, 3)
        place = Place(124 + 236 * column, 68 + pitch * (row + 0.5), 230, pitch - 6)
        card = place.part(-22, -20, tall * 124 / 140, tall)
        marks = tuple(place.part(90, mark * (n - 1.5) - 20, mark - 1, mark - 1) for n in range(4))
        spaces[deck] = Space(place, card, place.part(0, pitch / 2 - 26, 216, 40), marks)
    return Layout(spaces, dict(zip(seats, panels, strict=True)))


def _space(row: int, column: int, is_flat: bool) -> Space:
    if is_flat:
        place = Place(WIDTH / 2 + 318 * (column - 1), 218 + 121 * row, 312, 116)
        marks = tuple(place.part(-6 + 38 * n, 28, 36, 36) for n in range(4))
        return Space(place, place.part(-94, 0, 90, 102), place.part(52, -22, 190, 40), marks)
    place = Place(WIDTH / 2 + 197 * (column - 1), 166 + 200 * row, 191, 194)
    marks = tuple(place.part(68, 36 * n - 74, 35, 35) for n in range(4))
    return Space(place, place.part(-22, -20, 124, 140), place.part(0, 74, 180, 40), marks)


def _upright(place: Place) -> SeatPanel:
    heights = (42, 74, 42, 32, 72, 40) if place.height < 400 else (64, 168, 64, 96, 150, 66)
    gap, top, parts = (place.height - sum(heights)) / 7, -place.height / 2, []
    for height in heights:
        parts.append(place.part(0, top + gap + height / 2, place.width - 16, height))
        top += gap + height
    return SeatPanel(place, *parts)


def _wide(place: Place) -> SeatPanel:
    return SeatPanel(
        place,
        name=place.part(-240, -48, 210, 36),
        timers=place.part(-240, 20, 210, 92),
        cubes=place.part(-14, -44, 232, 42),
        cards=place.part(-14, 0, 232, 38),
        goals=place.part(226, -22, 240, 86),
        tip=place.part(108, 46, 474, 40),
    )
