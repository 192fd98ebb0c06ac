"""Where the seats' panels go, and what is left for the table's own timers."""

import math
from functools import lru_cache
from typing import NamedTuple

from companion.api.draw import STREET, WIDTH, Box, Stage, side_of

_GAP, _HEADER = 12, 76


class Layout(NamedTuple):
    """A place for each seat, one for the table, and one for each heading."""

    seats: tuple[tuple[int, Box], ...]
    table: Box
    headers: tuple[Box, ...]


@lru_cache(maxsize=16)
def lay_out(
    stage: Stage, is_flat: bool, seats: tuple[int, ...], share: float, is_wide: bool
) -> Layout:
    """`share` is how much of the room the seats should get, from 0 to 1. Digits want it wide."""
    return _flat(seats, share) if is_flat else _standing(stage, seats, share, is_wide)


def _standing(stage: Stage, seats: tuple[int, ...], share: float, is_wide: bool) -> Layout:
    room, width = stage.street - _HEADER - _GAP, stage.width - _GAP
    most = (2 if len(seats) > 2 or share < 0.5 else 1) if stage.is_portrait else 4
    rows = math.ceil(len(seats) / (2 if is_wide and len(seats) == 4 else most))
    height = min(room, max(room * share, 76 * rows))
    columns, places = math.ceil(len(seats) / max(1, rows)), []
    for number, seat in enumerate(seats):
        row, column = divmod(number, columns)
        across, down = width / columns, height / rows
        x = stage.width / 2 + across * (column - (min(columns, len(seats) - row * columns) - 1) / 2)
        y = stage.street - height + down * (row + 0.5) - _GAP / 2
        places.append((seat, Box(x, y, across - _GAP, down - _GAP)))
    rest = room - (height if seats else 0)
    table = Box(stage.width / 2, _HEADER + rest / 2, width - _GAP, rest - _GAP)
    return Layout(tuple(places), table, (Box(stage.width / 2, _HEADER / 2, width - 24, 58),))


def _flat(seats: tuple[int, ...], share: float) -> Layout:
    """Two players face each other. Up to four have a side each, and more go two a side."""
    depth = max(76, min(share, 0.9) * (STREET - 100) / 2 + 20) // 1 if seats else 0
    is_pair, middle = len(seats) <= 2, STREET / 2
    edge, places = depth / 2 + 6, []
    between = WIDTH - _GAP - (0 if is_pair else 2 * (depth + _GAP))
    for seat in seats:
        is_shared = not is_pair and seats[-1] > 4
        side = (seat - 1) // 2 if is_shared else 0 if len(seats) == 1 else side_of(seat, seats)
        x, y = (
            (WIDTH / 2, STREET - edge),
            (edge, middle),
            (WIDTH / 2, edge),
            (WIDTH - edge, middle),
        )[side]
        place = Box(x, y, STREET - _GAP if side % 2 else between, depth, side)
        if is_shared:
            place = place.part(place.width / (4 if seat % 2 else -4), 0, place.width / 2 - 6, depth)
        places.append((seat, place))
    free = STREET - 2 * depth - 2 * _GAP
    if share == 1:
        headers = (Box(WIDTH / 2, middle, between / 2 - 32, 48, turns) for turns in (0, 2))
        halves = tuple(each.part(between / 4, 0, each.width, each.height) for each in headers)
        return Layout(tuple(places), Box(WIDTH / 2, middle, between, 0), halves)
    table = Box(WIDTH / 2, middle, between, free - 104)
    whole = (Box(WIDTH / 2, middle, between - 16, 48, turns) for turns in (0, 2))
    return Layout(
        tuple(places), table, tuple(each.part(0, free / 2 - 24, each.width, 48) for each in whole)
    )
