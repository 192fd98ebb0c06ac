"""One contest: the claims that players made for one thing, at about the same time."""

from msgspec import Struct

from companion.judging.lanes import Lanes
from companion.judging.ranking import Claim
from firmware_bridge.stamps import Stamp, Window


class Contest(Struct, eq=False):
    """The claims for one thing. Only each seat's first is ranked, and the rest are repeats."""

    number: int
    target: int | None
    lanes: Lanes
    floor: Stamp | None = None
    """The last ruling before it. A claim from before that was for the thing before."""
    fence: Stamp | None = None
    """It was ruled on then, so a later claim is for the next thing."""
    leader: int | None = None
    has_news: bool = False
    has_verdict: bool = False

    @property
    def firsts(self) -> list[Claim]:
        return self.lanes.firsts

    @property
    def span(self) -> Window:
        """The host time from its first claim until it closes. Repeats do not extend it."""
        windows = [claim.stamp.host for claim in self.firsts]
        return Window(
            min(window.earliest for window in windows),
            max(window.latest for window in windows) + self.lanes.window_ns,
        )

    def admits(self, claim: Claim) -> bool:
        """Whether a claim is for the same thing: the same target, with no ruling in between."""
        if claim.target != self.target or (self.fence and self.fence.is_before(claim.stamp)):
            return False
        return self.floor is None or self.floor.is_before(claim.stamp)

    def is_near(self, claim: Claim) -> bool:
        """Whether a claim may be within the window of any seat's first claim."""
        return any(self.lanes.are_near(first, claim) for first in self.firsts)

    def is_repeated_by(self, claim: Claim) -> bool:
        """Whether the claim's seat has an earlier claim in this contest."""
        lane = self.lanes.by_seat.get(claim.seat)
        return lane is not None and lane[0].stamp.is_before(claim.stamp)

    def add(self, claim: Claim) -> bool:
        """Add a claim. Returns whether it is its seat's first."""
        is_first = self.lanes.add(claim)
        self.has_news |= is_first
        return is_first
