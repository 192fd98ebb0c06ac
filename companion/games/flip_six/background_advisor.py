"""Runs the advisor beside a game: its advice on request, and its review of every decision."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from companion.api.provisional import Table
from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import Advice, Regret, advise, regret_of
from companion.games.flip_six.rules import State
from companion.games.flip_six.sight import Sight

_REGRETS_EACH = 3


class BackgroundAdvisor:
    """All its thinking is done on another thread."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._asked: tuple[Sight, Future[Advice]] | None = None
        self._unreviewed: deque[Callable[[], Regret | None]] = deque()
        self._reviewing: Future[Regret | None] | None = None
        self._regrets: list[Regret] = []

    def ask(self, sight: Sight, seed: int) -> None:
        if self._asked is None or self._asked[0] is not sight:
            self._asked = sight, self.table.in_background(partial(advise, sight, seed))

    def advice_on(self, sight: Sight) -> Advice | None:
        if self._asked and self._asked[0] is sight and self._asked[1].done():
            return self._asked[1].result()
        return None

    def queue_review(self, state: State, choice: do.Choice) -> None:
        sight, number = Sight.of(state), len(state.results) + 1
        self._unreviewed.append(partial(regret_of, sight, choice, number, state.turns_taken))

    def review(self) -> None:
        """One decision at a time, so that a bot or the disk never waits behind many."""
        if self._reviewing and self._reviewing.done():
            self._regrets += filter(None, [self._reviewing.result()])
            self._reviewing = None
        if self._unreviewed and self._reviewing is None:
            self._reviewing = self.table.in_background(self._unreviewed.popleft())

    @property
    def is_busy(self) -> bool:
        is_advising = self._asked is not None and not self._asked[1].done()
        return is_advising or bool(self._reviewing or self._unreviewed)

    def worst_of(self, seat: int) -> tuple[Regret, ...] | None:
        """None until all have been weighed."""
        own = (regret for regret in self._regrets if regret.seat == seat)
        worst_first = sorted(own, key=lambda regret: (regret.cost, regret.round), reverse=True)
        return None if self.is_busy else tuple(worst_first[:_REGRETS_EACH])
