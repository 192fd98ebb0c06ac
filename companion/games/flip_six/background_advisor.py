"""Runs the advisor beside a game, so that the game never waits for it."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from companion.api import Match
from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import Advice, Regret, advise, regret_of
from companion.games.flip_six.rules import State
from companion.games.flip_six.sight import Sight

_REGRETS_EACH = 3


class BackgroundAdvisor:
    """Gives advice on request, and reviews every decision, all on another thread."""

    def __init__(self, match: Match[State]) -> None:
        self._in_background = match.in_background
        self._advise = partial(advise, has_easy_rival="easy" in match.roster.bots.values())
        self._asked: tuple[Sight, Future[Advice]] | None = None
        self._unreviewed: deque[Callable[[], Regret | None]] = deque()
        self._reviewing: Future[Regret | None] | None = None
        self._regrets: list[Regret] = []

    def ask(self, sight: Sight, seed: int) -> None:
        """Starts to work out advice for this position, unless it has started already."""
        if self._asked is None or self._asked[0] is not sight:
            self._asked = sight, self._in_background(partial(self._advise, sight, seed))

    def advice_on(self, sight: Sight) -> Advice | None:
        """The advice for this position, or None if it is not ready."""
        if self._asked and self._asked[0] is sight and self._asked[1].done():
            return self._asked[1].result()
        return None

    def queue_review(self, state: State, choice: do.Choice, seed: int) -> None:
        """Remembers a move, to be reviewed later. `state` is from before the move.

        With the seed of the advice, a move that was advised is never found fault with.
        """
        self._unreviewed.append(partial(regret_of, Sight.of(state), choice, seed))

    def review(self) -> None:
        """Collects a finished review, and starts the next.

        Only one runs at a time, so that a bot or the disk never waits behind many.
        """
        if self._reviewing and self._reviewing.done():
            if regret := self._reviewing.result():
                self._regrets.append(regret)
            self._reviewing = None
        if self._unreviewed and self._reviewing is None:
            self._reviewing = self._in_background(self._unreviewed.popleft())

    @property
    def is_busy(self) -> bool:
        is_advising = self._asked is not None and not self._asked[1].done()
        return is_advising or bool(self._reviewing or self._unreviewed)

    def worst_of(self, seat: int) -> tuple[Regret, ...] | None:
        """A seat's costliest moves, the worst first. None until every move is reviewed."""
        own = (regret for regret in self._regrets if regret.seat == seat)
        worst_first = sorted(own, key=lambda regret: (regret.cost, regret.round), reverse=True)
        return None if self.is_busy else tuple(worst_first[:_REGRETS_EACH])
