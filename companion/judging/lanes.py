"""Keeps the claims for one thing in time order, seat by seat."""

from bisect import bisect_left
from collections.abc import Iterator

from companion.judging.ranking import Claim
from firmware_bridge.stamps import HOST


class Lanes:
    """A list of claims for each seat, called its lane. Iterating gives every claim."""

    def __init__(self, window_ns: int) -> None:
        self.window_ns = window_ns
        self.by_seat: dict[int, list[Claim]] = {}
        """Each in the order in which its claims happened."""
        self._ends_ns: dict[str, int] = {}
        """On each clock, a time that no claim's stamp goes beyond."""

    def __iter__(self) -> Iterator[Claim]:
        return (claim for lane in self.by_seat.values() for claim in lane)

    @property
    def firsts(self) -> list[Claim]:
        """Each seat's first claim."""
        return [lane[0] for lane in self.by_seat.values()]

    def add(self, claim: Claim) -> bool:
        """Put a claim in its place in its seat's lane. Returns whether it is the first there."""
        lane = self.by_seat.setdefault(claim.seat, [])
        place = len(lane)
        while place and _ends_sooner(claim, lane[place - 1]):
            place -= 1
        lane.insert(place, claim)
        stamp = claim.stamp
        for clock, window in (stamp.clock, stamp.own), (HOST, stamp.host):
            self._ends_ns[clock] = max(window.latest, self._ends_ns.get(clock, window.latest))
        return place == 0

    def remove(self, claim: Claim) -> None:
        self.by_seat[claim.seat].remove(claim)
        if not self.by_seat[claim.seat]:
            del self.by_seat[claim.seat]

    def are_near(self, one: Claim, other: Claim) -> bool:
        """Whether they may be less than the window apart."""
        return not (
            one.stamp.is_before(other.stamp, self.window_ns)
            or other.stamp.is_before(one.stamp, self.window_ns)
        )

    def are_long_before(self, claim: Claim) -> bool:
        """A quick way to tell that no claim here is near that one, by any clock."""
        stamp, ends_ns = claim.stamp, self._ends_ns
        if HOST not in ends_ns or ends_ns[HOST] + self.window_ns > stamp.host.earliest:
            return False
        own_ns = ends_ns.get(stamp.clock)
        return own_ns is None or own_ns + self.window_ns <= stamp.own.earliest

    def before(self, claim: Claim) -> list[Claim]:
        """Each seat's earliest other claim that may lie in the window before that one."""
        found, since_ns = [], claim.stamp.host.earliest - self.window_ns
        for lane in self.by_seat.values():
            start = bisect_left(lane, since_ns, key=lambda each: each.stamp.host.latest)
            for other in map(lane.__getitem__, range(start, len(lane))):
                if other == claim or claim.stamp.is_before(other.stamp):
                    break
                if self.are_near(other, claim):
                    found.append(other)
                    break
        return found

    def take_repeats_from(self, start: Claim) -> list[Claim]:
        """Remove and return the repeats that are not before `start`."""
        taken = []
        for lane in self.by_seat.values():
            while len(lane) > 1 and not lane[-1].stamp.is_before(start.stamp):
                taken.append(lane.pop())
        return taken[::-1]


def _ends_sooner(one: Claim, other: Claim) -> bool:
    mine, theirs = one.stamp.beside(other.stamp)
    return mine.latest < theirs.latest
