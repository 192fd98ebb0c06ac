"""Keeps a shelf game's deadlines, and the presses that race them, in the order that they had."""

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from companion.api import Match, Order, Phase, say
from companion.games.shelf import actions as do
from companion.games.shelf.state import State

ENDINGS = "stop", "finish"
NOT_YET = say("Wait until the clock runs")


class Deadline(NamedTuple):
    """A move that is made at a host time, unless one of these seats gets in first."""

    due_ns: int
    seats: Collection[int]
    move: do.Empty | do.Flag | do.EndRound


class RaceWithTime:
    """A queue of orders and deadlines.

    A deadline waits for the devices that could have met it, and later presses wait with it.
    """

    def __init__(
        self,
        match: Match[State],
        deadlines: Callable[[], Iterable[Deadline]],
        obey: Callable[[Order], None],
    ) -> None:
        self._match, self._deadlines, self._obey = match, deadlines, obey
        self._orders: list[Order] = []

    def take(self, order: Order) -> None:
        """Queues an order. Usually it is carried out at once."""
        if order.id in ENDINGS and any(each.id in ENDINGS for each in self._orders):
            return  # An impatient host would answer a question that has not been shown yet.
        self._orders.append(order)
        self._orders.sort(key=lambda each: each.host_ns)
        self.settle()

    def settle(self) -> None:
        """Does whatever need wait no longer."""
        match = self._match
        while True:
            order, deadline = next(iter(self._orders), None), self._first_overdue()
            if order and (deadline is None or order.earliest_ns < deadline.due_ns):
                if self._may_have_got_the_turn(order) or self._may_end_it_too_soon(order):
                    return
                self._obey(self._orders.pop(0))
            elif deadline is None or self._must_wait(deadline) or not match.act(deadline.move):
                return

    def _must_wait(self, deadline: Deadline) -> bool:
        """Whether a press may be on its way, or may yet open a menu and so be taken back."""
        match, due_ns = self._match, deadline.due_ns
        is_held = any(match.may_be_for_a_menu(seat, due_ns) for seat in match.players)
        return is_held or match.waits_for(deadline.seats, due_ns)

    def _first_overdue(self) -> Deadline | None:
        match = self._match
        is_running = match.phase is Phase.RUNNING and match.state.now.is_in_play
        overdue = (d for d in self._deadlines() if d.due_ns <= match.now_ns) if is_running else ()
        return min(overdue, key=lambda each: each.due_ns, default=None)

    def _may_end_it_too_soon(self, order: Order) -> bool:
        """Whether it would end the game, while an earlier point or score is still on its way."""
        now = self._match.state.now
        target = now.file.target
        total = now.sheet.totals().get(order.seat, 0) if now.sheet else 0
        wins = order.id == "point" and target is not None and total + order.argument >= target
        others = now.players.keys() - {order.seat}
        return (wins or order.id in ENDINGS) and self._match.waits_for(others, order.host_ns)

    def _may_have_got_the_turn(self, order: Order) -> bool:
        """Whether it ends a turn that a pass, still on its way, may have given to its seat."""
        clock = self._match.state.now.clock
        if not (order.id in ("pass", "pass_out") and clock and clock.active):
            return False
        return clock.active != order.seat and self._match.waits_for([clock.active], order.host_ns)
