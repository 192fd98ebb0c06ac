"""Puts claims in order. If their stamps cannot tell who was first, a toss decides the dead heat."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec import Struct

from firmware_bridge.stamps import Stamp


@dataclass(frozen=True, slots=True)
class Claim:
    """A press of a seat's claim button. `target` numbers what it is for, if there are several."""

    seat: int
    stamp: Stamp
    target: int | None = None


class Placing(Struct, frozen=True):
    """A claim in a ranking, and how far it was behind the winner's."""

    claim: Claim
    behind_ns: int
    """From the middle of the winner's window to the middle of this one, and at least 0."""
    blur_ns: int
    """How far the true margin may be from `behind_ns`."""

    @property
    def seat(self) -> int:
        return self.claim.seat


@dataclass(frozen=True, slots=True)
class Ranking:
    """Claims in order, with the winner's first."""

    order: tuple[Placing, ...]
    dead_heat: tuple[int, ...]
    """The seats that were tossed for, or none if the first is first outright."""

    @property
    def winner(self) -> int:
        return self.order[0].seat

    @property
    def front(self) -> tuple[int, ...]:
        """The seats that may have been first."""
        return self.dead_heat or (self.winner,)

    @property
    def target(self) -> int | None:
        return self.order[0].claim.target

    def followed_by(self, later: "Ranking") -> "Ranking":
        """This ranking, with the seats that only a later one has added at its end."""
        seats = {placing.seat for placing in self.order}
        more = (
            placing_of(p.claim, self.order[0].claim) for p in later.order if p.seat not in seats
        )
        return Ranking((*self.order, *more), self.dead_heat)


Toss = Callable[[int], bytes]
"""Gives each seat its lot. The lowest wins."""


def toss_for(seed: int, contest: int) -> Toss:
    """A contest's toss. It depends only on the seed and the number, so a replay repeats it."""
    return lambda seat: hashlib.sha256(f"{seed} {contest} {seat}".encode()).digest()


def rank(claims: Iterable[Claim], toss: Toss, tie_ns: int = 0) -> Ranking:
    """Rank claims, one for each seat. The order in which they are given makes no difference.

    Claims that may be less than `tie_ns` apart are a dead heat.
    """
    left = list(claims)
    heat = _front(left, tie_ns)
    order = []
    while left:
        order.append(min(_front(left, tie_ns), key=lambda claim: toss(claim.seat)))
        left.remove(order[-1])
    seats = sorted(claim.seat for claim in heat)
    return Ranking(
        tuple(placing_of(claim, order[0]) for claim in order),
        tuple(seats) if len(seats) > 1 else (),
    )


def rank_claims(claims: Iterable[Claim], seed: int, number: int) -> Ranking:
    """Ranks one claim a seat, outside any contest. The seed and the number decide a toss."""
    return rank(claims, toss_for(seed, number))


def _front(claims: list[Claim], tie_ns: int) -> list[Claim]:
    """The claims that may have been first."""
    front = [
        claim
        for claim in claims
        if not any(o.stamp.is_before(claim.stamp, tie_ns) for o in claims if o is not claim)
    ]
    # Only a clock that broke its own bounds can put each claim after another. Then none is known.
    return front or claims


def placing_of(claim: Claim, winner: Claim) -> Placing:
    """How far a claim was behind the winner's, on the best clock that the two share."""
    first, this = winner.stamp.beside(claim.stamp)
    return Placing(claim, max(0, this.middle - first.middle), (first.width + this.width) // 2)
