"""Where the seats' panels go, and what is left for the table's own timers."""

import math
from functools import lru_cache
from typing import NamedTuple

from companion.api.draw import STREET, WIDTH, Box, Stage, side_of

_GAP, _HEADER = 12, 76


class Layout(NamedTuple):
    """A place for each seat, one for the table, and one for each heading."""

    seats: tuple[Box, ...]
    table: Box
    headers: tuple[Box, ...]


@lru_cache(maxsize=16)
def lay_out(
    stage: Stage, is_flat: bool, seats: tuple[int, ...], share: float, is_wide: bool
) -> Layout:
    """Gives the seats a `share` of the room, from 0 to 1. Digits want their places wide."""
    return _flat(seats, share) if is_flat else _standing(stage, seats, share, is_wide)


def _standing(stage: Stage, seats: tuple[int, ...], share: float, is_wide: bool) -> Layout:
    page = Box(stage.width / 2, stage.street / 2, stage.width - 2 * _GAP, stage.street)
    most = (2 if len(seats) > 2 or share < 0.5 else 1) if stage.is_portrait else 4
    rows = math.ceil(len(seats) / (2 if is_wide and len(seats) == 4 else most))
    room = stage.street - _HEADER - _GAP
    height = min(room, max(room * share, 76 * rows)) if seats else 0
    header, table, _, foot, _ = page.rows(_HEADER, None, _GAP, height - _GAP, _GAP)
    places = foot.grid(len(seats), math.ceil(len(seats) / max(1, rows)), _GAP)
    return Layout(tuple(places), table.inset(0, _GAP / 2), (header.inset(6, 9),))


def _flat(seats: tuple[int, ...], share: float) -> Layout:
    """On a flat screen: two face each other, up to four have a side each, and more two a side."""
    depth = max(76, min(share, 0.9) * (STREET - 100) / 2 + 20) // 1 if seats else 0
    is_pair = len(seats) <= 2
    is_shared = not is_pair and seats[-1] > 4
    between = WIDTH - _GAP - (0 if is_pair else 2 * (depth + _GAP))
    middles = [Box(WIDTH / 2, STREET / 2, between, 0, side) for side in range(4)]
    places = []
    for seat in seats:
        if is_shared:
            side = (seat - 1) // 2
        elif len(seats) == 1:
            side = 0
        else:
            side = side_of(seat, seats)
        length, reach = (STREET - _GAP, WIDTH / 2) if side % 2 else (between, STREET / 2)
        place = middles[side].part(0, reach - depth / 2 - 6, length, depth)
        places.append(place.columns(None, None)[seat % 2].inset(3, 0) if is_shared else place)
    if share == 1:
        headers = (each.part(between / 4, 0, between / 2 - 32, 48) for each in middles[::2])
        return Layout(tuple(places), middles[0], tuple(headers))
    free = STREET - 2 * depth - 2 * _GAP
    headers = (each.part(0, free / 2 - 24, between - 16, 48) for each in middles[::2])
    return Layout(tuple(places), middles[0].part(0, 0, between, free - 104), tuple(headers))
