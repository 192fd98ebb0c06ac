"""Remembers when each round was open to claims, and which claims it got.

Every limit is compared with when a press happened, and not with when it arrived.
"""

from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import reduce

from msgspec import Struct

from companion.api import Ranking, Stamp, seconds
from companion.games.judge.questions.question import Question

_REMEMBERED = 128
_LETTERS_READ_A_SECOND = 15


def reading_ns(question: Question) -> int:
    return seconds(question.letters / _LETTERS_READ_A_SECOND)


@dataclass
class Opening:
    """A stretch of time in which claims count."""

    since: Stamp
    until: Stamp | None
    is_first: bool
    """Reactions are timed from a round's first opening alone."""

    @classmethod
    def lasting(cls, since: Stamp, limit_ns: int, *, is_first: bool) -> "Opening":
        """One that ends after so long. With 0, it has no limit."""
        return cls(since, since.later(limit_ns) if limit_ns else None, is_first)

    def holds(self, stamp: Stamp) -> bool:
        """Whether a press falls within this opening. If it is too close to tell, it does."""
        return not stamp.is_before(self.since) and not (self.until and self.until.is_before(stamp))

    def has_begun(self, host_ns: int) -> bool:
        """Whether its signal is given. The lamps and the screen both ask, so that they agree."""
        return host_ns >= self.since.host.middle


class Round(Struct):
    """One question or duel. It may open again after a wrong answer."""

    number: int
    openings: list[Opening] = []
    contests: list[int] = []
    claimed: set[int] = set()
    """The seats that have claimed. Only a seat's first claim is timed as a reaction."""
    resumed: list[int] = []
    """Its contests from before a restart. Their stamps can't be set beside new ones."""

    def ranking(
        self, ranking_of: Callable[[int], Ranking | None], barred: Collection[int]
    ) -> Ranking | None:
        """The rankings of all its contests, joined into one.

        The earliest contest comes first, even if its presses arrived last. Those from before a
        restart stand alone, until none of their seats is left to be ruled on.
        """
        old = [each for each in map(ranking_of, self.resumed) if each]
        new = [each for each in map(ranking_of, self.contests) if each]
        new.sort(key=lambda each: each.order[0].claim.stamp.host.middle)
        is_in_line = any(placing.seat not in barred for each in old for placing in each.order)
        rankings = old if is_in_line else new or old
        return reduce(Ranking.followed_by, rankings) if rankings else None

    def shut(self, stamp: Stamp) -> None:
        """Closes the round to claims that are made after this moment."""
        for opening in self.openings:
            if opening.holds(stamp) or stamp.is_before(opening.since):
                opening.until = stamp


class Rounds:
    """The recent rounds, kept so that a press that arrives late still finds its own."""

    def __init__(self) -> None:
        self._rounds: deque[Round] = deque(maxlen=_REMEMBERED)

    def get(self, number: int) -> Round:
        """The round with this number, which is added if it is new."""
        known = next((each for each in reversed(self._rounds) if each.number == number), None)
        if known is None:
            self._rounds.append(known := Round(number))
        return known

    @property
    def latest(self) -> Round | None:
        return self._rounds[-1] if self._rounds else None

    def opening_for(self, stamp: Stamp) -> tuple[Round, Opening] | None:
        """The latest round that was open at this moment, and the opening."""
        found = ((r, o) for r in reversed(self._rounds) for o in r.openings if o.holds(stamp))
        return next(found, None)

    def with_contest(self, contest: int) -> Round | None:
        return next((each for each in reversed(self._rounds) if contest in each.contests), None)
