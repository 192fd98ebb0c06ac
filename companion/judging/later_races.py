"""Finds the races among a contest's repeats, which its verdict does not rank.

Ana claims one card at 0 s. Ben reaches for another at 0.80 s, and Ana at 0.85 s. The verdict is
Ana's by 800 ms, but what the table will argue about is the later race, which Ben won by 50 ms.

A later race is the headline if its margin is under half the verdict's, or if it began over a second
after the verdict's winner. Otherwise it is named beneath. The photo finish has a page for each.
"""

from collections.abc import Callable
from itertools import pairwise

from companion.judging.lanes import Lanes
from companion.judging.ranking import Claim, Ranking, placing_of
from firmware_bridge.stamps import ms

NEW_GRAB_NS = ms(500)
"""A seat that presses again sooner than this is mashing, and has not reached for anything new."""


class LaterRaces:
    """Splits one contest's grabs into groups with no seat twice, and ranks each as a race.

    A grab is a seat's first claim, or one that comes at least `NEW_GRAB_NS` after its last.
    """

    def __init__(
        self,
        lanes: Lanes,
        rank: Callable[[list[Claim]], Ranking],
        count: Callable[[Ranking, int], None],
    ) -> None:
        """`count` is called with 1 for each race found, and with -1 to take one back."""
        self.latest: Ranking | None = None
        """The last group's race, if that is one."""
        self._lanes = lanes
        self._rank = rank
        self._count = count
        self._group: list[Claim] = []
        self._finished: list[Ranking] = []

    def take(self, claim: Claim) -> bool:
        """Note a claim that has just been added to the lanes. Returns whether it is a new grab."""
        lane = self._lanes.by_seat[claim.seat]
        is_grab = len(lane) == 1 or _apart_ns(lane[-2], claim) >= NEW_GRAB_NS
        is_late = is_grab and self._group and _moment(claim) < _moment(self._group[-1])
        if lane[-1] is not claim or is_late:
            self.regroup()
        elif is_grab:
            self._append(claim)
        return is_grab

    def regroup(self) -> None:
        """Take every race back, and find them again from the lanes."""
        self._set_group([])
        while self._finished:
            self._count(self._finished.pop(), -1)
        grabs = self._lanes.firsts
        for lane in self._lanes.by_seat.values():
            grabs += [b for a, b in pairwise(lane) if _apart_ns(a, b) >= NEW_GRAB_NS]
        for grab in sorted(grabs, key=_moment):
            self._append(grab)

    def _append(self, grab: Claim) -> None:
        group = [*self._group, grab]
        own = next(n for n, each in enumerate(group) if each.seat == grab.seat)
        gaps_ns = {n: _apart_ns(group[n - 1], group[n]) for n in range(1, len(group))}
        cut = 0
        if own < len(self._group):
            # Its seat is there already, so the group parts at its widest gap since then.
            cut = max(range(own + 1, len(group)), key=gaps_ns.__getitem__)
        elif self._group and gaps_ns[own] >= self._lanes.window_ns:
            cut = own
        if cut:
            self._set_group(group[:cut])
            if self.latest:
                self._finished.append(self.latest)
            self._group, self.latest = [], None
        self._set_group(group[cut:])

    def _set_group(self, group: list[Claim]) -> None:
        if group == self._group:
            return
        if self.latest:
            self._count(self.latest, -1)
        self._group, self.latest = group, None
        if len(group) > 1 and not set(group) <= set(self._lanes.firsts):
            self.latest = self._rank(group)
            self._count(self.latest, 1)


def _moment(claim: Claim) -> int:
    return claim.stamp.host.middle


def _apart_ns(earlier: Claim, later: Claim) -> int:
    return placing_of(later, earlier).behind_ns
