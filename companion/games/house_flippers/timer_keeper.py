"""Keeps the sand timers running, both for the game with real cards and for the one on screen."""

from collections import Counter
from collections.abc import Callable
from random import Random
from typing import Any

from companion.api import Match, Order
from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.timers import Colour, RentTimer

_SHOWN_MS = 3000


class TimerKeeper:
    """Rings each timer as it runs out, collects rent, and picks the length of each new run."""

    def __init__(self, match: Match[Any], timer_state: Callable[[], rules.State]) -> None:
        self.seed = f"{match.seed} {match.game_ms}"
        self._match = match
        self._timer_state = timer_state
        self._runs = Counter[tuple[int, Colour]]()
        self._rung_ends_ms: dict[int, int] = {}
        self._queue: list[RentTimer] = []
        self._queued_from: tuple[RentTimer, ...] = ()
        self._taken: dict[int, tuple[Counter[Colour], int]] = {}
        """Each seat's latest rent, and the game time at which it was collected."""

    def ring(self) -> None:
        """Announces each timer that has run out since the last call."""
        game_ms = self._match.game_ms
        while (unrung := self._unrung()) and unrung[0].is_empty(game_ms):
            timer = unrung.pop(0)
            self._rung_ends_ms[timer.number] = timer.ends_ms
            self._match.announce(do.Ripe(timer.seat, timer.colour))

    def deadlines(self) -> list[int | None]:
        """The host time at which the next timer will run out."""
        return [self._match.clock.reading.host_ns(timer.ends_ms) for timer in self._unrung()[:1]]

    def collect(self, seat: int, colour: Colour, *, is_owed: bool = False, at: int = 0) -> None:
        """Collects the seat's rent of this colour, if any is due."""
        if ripe := self._timer_state().ripe(seat, colour, self._match.game_ms):
            run_ms = tuple(self.next_run_ms(seat, colour) for _ in ripe)
            if self._match.act(do.Collect(0, seat, colour, run_ms, is_owed, at)) and not is_owed:
                cubes = Counter({colour: sum(timer.pays for timer in ripe)})
                self._taken[seat] = self.to_take(seat) + cubes, self._match.game_ms

    def tapped_ms(self, order: Order) -> int:
        """The `at` of the rent that this order collects, so that a slow link costs no sand."""
        tapped_ms = self._match.clock.running_ms(order.host_ns) if order.is_remote else None
        return min(tapped_ms or 0, self._match.game_ms)

    def to_take(self, seat: int) -> Counter[Colour]:
        """The cubes of a seat's latest rent. Rents that follow each other closely add up."""
        cubes, since_ms = self._taken.get(seat, (None, 0))
        return cubes if cubes and self._match.game_ms - since_ms < _SHOWN_MS else Counter()

    def next_run_ms(self, seat: int, colour: Colour) -> int:
        """Picks a random length for the seat's next run of this colour.

        Each seat and colour has its own sequence, so what others do never changes the result.
        """
        self._runs[seat, colour] += 1
        chance = Random(f"{self.seed} {seat} {colour} {self._runs[seat, colour]}")
        return self._timer_state().durations.run_ms(colour, chance.uniform(-1, 1))

    def _unrung(self) -> list[RentTimer]:
        """The timers that have yet to ring, the next first."""
        if (timers := self._timer_state().timers) is not self._queued_from:
            unrung = (e for e in timers if self._rung_ends_ms.get(e.number) != e.ends_ms)
            self._queue, self._queued_from = sorted(unrung, key=lambda e: e.ends_ms), timers
        return self._queue
