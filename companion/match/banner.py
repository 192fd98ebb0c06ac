"""The banner that tells of the latest race."""

from dataclasses import dataclass

from companion.judging.claim_log import ClaimLog
from companion.judging.ranking import Placing, Ranking
from firmware_bridge.stamps import seconds

STAYS_SECONDS = 3.5
"""For so long after its verdict, a race is news."""


@dataclass(frozen=True, slots=True)
class RaceBanner:
    """The latest race, as the passing banner shows it."""

    contest: int
    ranking: Ranking
    raised_ns: int
    closed_ns: int | None = None
    unheard: tuple[int, ...] = ()
    corrected: bool = False
    earlier: tuple[Placing, ...] | None = None
    """See `ClaimLog.earlier_than`."""
    then: Ranking | None = None
    """A later race, where the verdict stays the headline."""

    def is_up(self, now_ns: int) -> bool:
        return self.closed_ns is None or now_ns < self.closed_ns + seconds(STAYS_SECONDS)

    @classmethod
    def of(cls, claim_log: ClaimLog, contest: int, now_ns: int) -> "RaceBanner":
        headline, *others = claim_log.headlines(contest)
        then = others[0].ranking if others and not headline.is_later else None
        return cls(
            contest,
            headline.ranking,
            raised_ns=now_ns,
            closed_ns=now_ns if contest in claim_log.unheard else None,
            unheard=claim_log.unheard.get(contest, ()),
            corrected=contest in claim_log.overturned,
            earlier=claim_log.earlier_than(headline),
            then=then,
        )
