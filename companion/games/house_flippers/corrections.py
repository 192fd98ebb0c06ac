"""The cursor with which the host corrects anyone's timers and decorators."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.api import Words, colour_name, say, short_name
from companion.games.house_flippers.actions import Change
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timers import Colour

CELLS_A_SEAT = 2 * len(Colour)


class Cell(NamedTuple):
    """A place for the cursor: one seat's timers of one colour, or the decorators under them."""

    seat: int
    colour: Colour
    is_decorators: bool

    def words(self, state: State) -> Words:
        """What is counted here, and how many there are."""
        timers = state.timers_of(self.seat, self.colour)
        words, count = say("{name}’s {colour} timers: {count}"), len(timers)
        if self.is_decorators:
            words = say("{name}’s {colour} decorators: {count}")
            count = sum(timer.is_decorated for timer in timers)
        name = short_name(state.players[self.seat])
        return words.filled(name=name, colour=colour_name(self.colour), count=count)

    def change(self, step: int) -> Change:
        """The correction that adds one here if `step` is positive, and otherwise removes one."""
        if self.is_decorators:
            return "add_decorator" if step > 0 else "remove_decorator"
        return "add_timer" if step > 0 else "remove_timer"


def cells_of(seats: Iterable[int]) -> list[Cell]:
    """Every cell of these seats, in the order in which the cursor visits them."""
    return [
        Cell(seat, colour, each) for seat in seats for colour in Colour for each in (False, True)
    ]
