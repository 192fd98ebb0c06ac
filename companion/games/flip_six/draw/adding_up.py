"""Kid mode's sums: after a round each grows card by card, and nothing gives it away before."""

from itertools import accumulate

from companion.api import signed
from companion.api.draw import Frame
from companion.games.flip_six.view import TableView

_STEP_SECONDS = 2.2


def cards_added(frame: Frame, view: TableView, seat: int) -> int | None:
    """How many of a seat's cards have been added up, or None when its sum is not being counted."""
    if not view.kid_mode or not view.is_scored:
        return None
    count = int(frame.age(view.since_ns) / _STEP_SECONDS) + 2
    if count > len(view.sight.hands[seat]):
        return None
    frame.is_moving = True
    return count


def is_adding_up(frame: Frame, view: TableView) -> bool:
    """Whether any seat's sum is still being counted."""
    return any(cards_added(frame, view, seat) for seat in view.sight.hands)


def step_of_sum(frame: Frame, view: TableView, seat: int) -> str | None:
    """The addition that is being done now, such as "14 + 3 = 17"."""
    if (count := cards_added(frame, view, seat)) is None:
        return None
    cards = [number or 0 for number in view.sight.hands[seat].values()][:count]
    *_, before, after = accumulate(cards)
    return f"{signed(before)} {'−' if cards[-1] < 0 else '+'} {abs(cards[-1])} = {signed(after)}"
