"""Gathers claims into contests, and gives each a verdict.

Claims are grouped so that one thing always holds: in the window before a verdict's winning claim,
no rival claimed the same thing.
"""

from collections import deque
from collections.abc import Callable
from functools import partial

from msgspec import Struct

from companion.inputs.tolerances import Tolerances
from companion.judging.contest import Contest
from companion.judging.lanes import Lanes
from companion.judging.later_races import LaterRaces
from companion.judging.ranking import Claim, Ranking, rank, toss_for
from firmware_bridge.stamps import Stamp, Window, ms, soonest

RULE = 2
"""How claims are gathered today. Under rule 1, which old records keep, a repeat was dropped."""

# A pad is given up long before this many contests have passed without it.
_CORRECTABLE_CONTESTS = 64


class Standing(Struct, frozen=True):
    """News that an open contest's ranking has changed, perhaps with a new leader."""

    contest: int
    ranking: Ranking
    has_new_leader: bool


class Repeat(Struct, frozen=True):
    """News that a seat has grabbed again, with the later race that this made, if any."""

    contest: int
    race: Ranking | None


class ClosedContest(Struct, frozen=True):
    """A contest's verdict.

    `unheard` lists the seats whose claims may have been lost. `corrected` is true if this replaces
    an earlier verdict, because a claim arrived late.
    """

    contest: int
    ranking: Ranking
    unheard: tuple[int, ...]
    corrected: bool


Unheard = Callable[[Window, Ranking], frozenset[int]]
"""The seats that may have claimed unheard in that span, and so have beaten that ranking."""


class Contests:
    """The open contests of a game, and the recent ones that a late claim can still correct.

    Call `enter` for every claim of a step before calling `news`, so that a tie has one leader.
    """

    def __init__(self, tolerances: Tolerances, seed: int, *, has_one_prize: bool = False) -> None:
        """`has_one_prize` says that, until a ruling, a seat's further claims are repeats."""
        self.rule = RULE
        self.unheard: Unheard = lambda *_: frozenset()
        self.count_race: Callable[[int, Ranking, int], None] = lambda *_: None
        """Called with a contest's number, a later race, and 1 to count it or -1 to take it back."""
        self._window_ns = ms(tolerances.window_ms)
        self._tie_ns = ms(tolerances.tie_ms)
        self._seed = seed
        self._has_one_prize = has_one_prize
        self._count = 0
        self._open: list[Contest] = []
        self._closed: deque[Contest] = deque()
        self._reopened: list[Contest] = []
        self._later: dict[Contest, LaterRaces] = {}
        self._repeated: dict[Contest, None] = {}

    def enter(self, claim: Claim) -> list[int]:
        """Add a claim to the contest that its stamp belongs to, and return the numbers joined.

        There is usually one. A late claim that falls between two contests joins both.
        """
        recent = [each for each in (*self._closed, *self._open) if each.admits(claim)]
        in_reach = [each for each in recent if not each.lanes.are_long_before(claim)]
        near = sorted((c for c in in_reach if c.is_near(claim)), key=lambda c: c.span.earliest)
        if self.rule == 1:
            return self._enter_by_rule_1(claim, near)
        if self._has_one_prize:
            near = [each for each in recent if each.is_repeated_by(claim)][:1] or near
        homes = near or [self._home_for(claim, in_reach, recent)]
        for contest in homes:
            self._add(claim, contest)
        for contest in near:
            self._reach_back(contest, claim, in_reach)
        return [contest.number for contest in homes]

    @property
    def is_unsettled(self) -> bool:
        """Whether `news` may have any, now or later, with no further claim."""
        return bool(self._open or self._reopened or self._repeated)

    def waiting_claim(self, seat: int, stamp: Stamp) -> Claim | None:
        """That seat's claim with this stamp, if no verdict has ranked it."""
        homes = [
            (claim, contest)
            for contest in self.correctable()
            for claim in contest.lanes.by_seat.get(seat, ())
            if claim.stamp == stamp
        ]
        is_waiting = homes and not any(contest.has_verdict for _, contest in homes)
        return homes[0][0] if is_waiting else None

    def withdraw(self, claim: Claim) -> dict[int, Ranking | None]:
        """Take a waiting claim out of its contests. Returns their rankings, or None for no more."""
        rankings: dict[int, Ranking | None] = {}
        for contest in [each for each in self._open if claim in each.lanes]:
            contest.lanes.remove(claim)
            contest.has_news = True
            if contest.leader == claim.seat and claim.seat not in contest.lanes.by_seat:
                contest.leader = None
            if contest in self._later:
                self._later[contest].regroup()
            if contest.firsts:
                rankings[contest.number] = self._rank(contest.number, contest.firsts)
            else:
                rankings[contest.number] = None
                self._open.remove(contest)
                self._later.pop(contest, None)
                self._repeated.pop(contest, None)
        return rankings

    def news(self, horizon_ns: int | None) -> list[Standing | Repeat | ClosedContest]:
        """What has changed since the last call: leaders, repeats, corrections and verdicts.

        Contests that are due by `horizon_ns` are closed. With None, all of them are.
        """
        news: list[Standing | Repeat | ClosedContest] = [*map(self._verdict, self._reopened)]
        self._reopened.clear()
        for contest in list(self._open):
            if contest.has_news:
                ranking = self._rank(contest.number, contest.firsts)
                news.append(Standing(contest.number, ranking, ranking.winner != contest.leader))
                contest.leader, contest.has_news = ranking.winner, False
            if horizon_ns is None or horizon_ns >= contest.span.latest:
                self._shut(contest)
                news.append(self._verdict(contest))
        if self._repeated:
            repeated, self._repeated = self._repeated, {}
            news += [Repeat(c.number, self._later[c].latest) for c in repeated]
        return news

    def close(self, number: int) -> ClosedContest | None:
        """Give a contest its verdict now. A replay does so where its record has one."""
        contest = next((c for c in (*self._open, *self._closed) if c.number == number), None)
        if contest in self._open:
            self._shut(contest)
        if contest in self._reopened:
            self._reopened.remove(contest)
        return self._verdict(contest) if contest else None

    def close_all(self) -> list[ClosedContest]:
        return [each for each in self.news(None) if isinstance(each, ClosedContest)]

    def forget(self) -> None:
        """Drop every contest, so that no later claim joins one. The numbering goes on."""
        self._open, self._reopened, self._later, self._repeated = [], [], {}, {}
        self._closed.clear()

    def close_claims_at(self, stamp: Stamp, target: int | None = None) -> None:
        """Keep claims after this stamp out of the contests so far, or those for a target."""
        for contest in (*self._closed, *self._open):
            if target in (None, contest.target):
                contest.fence = contest.fence or stamp

    def due(self, horizon_ns: int) -> list[tuple[ClosedContest, int]]:
        """The verdicts that `news` would give by then, each with the time at which it fell due."""
        due = (contest for contest in self._open if contest.span.latest <= horizon_ns)
        return [
            (ClosedContest(c.number, self._rank(c.number, c.firsts), (), False), c.span.latest)
            for c in due
        ]

    def correctable(self) -> list[Contest]:
        """The contests that a further claim could still join."""
        return [*self._closed, *self._open]

    def leaders(self) -> list[Claim]:
        """The leading claim of each open contest."""
        return [c.lanes.by_seat[c.leader][0] for c in self._open if c.leader is not None]

    def next_deadline(self) -> int | None:
        return soonest(*(contest.span.latest for contest in self._open))

    def _home_for(self, claim: Claim, in_reach: list[Contest], recent: list[Contest]) -> Contest:
        """The contest for a claim that is near no seat's first, but may follow a repeat."""
        found = _earliest_rival(claim, in_reach)
        if found is None:
            return self._begin(claim)
        rival, home = found
        if not self._is_fresh_start(rival, home, recent):
            return home
        contest = self._begin(claim)
        self._hand_over(rival, home, contest)
        return contest

    def _reach_back(self, contest: Contest, claim: Claim, recent: list[Contest]) -> None:
        """If a late claim took the lead, bring in earlier rivals from another contest."""
        if any(first.stamp.is_before(claim.stamp) for first in contest.firsts):
            return
        found = _earliest_rival(claim, [each for each in recent if each is not contest])
        if found and found[0] not in contest.lanes:
            for first in [each for each in found[1].firsts if each not in contest.lanes]:
                self._add(first, contest)

    def _is_fresh_start(self, repeat: Claim, home: Contest, recent: list[Contest]) -> bool:
        """Whether a repeat came after all ranked claims, with no rival just before it."""
        if self._has_one_prize or _earliest_rival(repeat, recent):
            return False
        return all(first.stamp.is_before(repeat.stamp) for first in home.firsts)

    def _hand_over(self, start: Claim, home: Contest, contest: Contest) -> None:
        for claim in home.lanes.take_repeats_from(start):
            contest.add(claim)
        self._later[home].regroup()
        self._later[contest].regroup()

    def _begin(self, claim: Claim) -> Contest:
        self._count += 1
        contest = Contest(self._count, claim.target, Lanes(self._window_ns))
        self._open.append(contest)
        if self.rule == 1:
            return contest
        fences = [c.fence for c in (*self._closed, *self._open) if c.target == claim.target]
        for fence in sorted(filter(None, fences), key=lambda stamp: stamp.host.middle):
            if fence.is_before(claim.stamp):
                contest.floor = fence
            else:
                contest.fence = contest.fence or fence
        if not self._has_one_prize:
            rank_, count = partial(self._rank, self._count), partial(self.count_race, self._count)
            self._later[contest] = LaterRaces(contest.lanes, rank_, count)
        return contest

    def _add(self, claim: Claim, contest: Contest) -> bool:
        """Add a claim to a contest. Returns whether it is its seat's first there."""
        is_first = contest.add(claim)
        if is_first and contest.has_verdict and contest not in self._reopened:
            self._reopened.append(contest)
        later = self._later.get(contest)
        if later and later.take(claim) and (later.latest or not is_first):
            self._repeated[contest] = None
        return is_first

    def _enter_by_rule_1(self, claim: Claim, near: list[Contest]) -> list[int]:
        joined = []
        for contest in near or [self._begin(claim)]:
            joined.append(contest.number)
            if not self._add(claim, contest):
                break
        return joined

    def _shut(self, contest: Contest) -> None:
        self._open.remove(contest)
        self._closed.append(contest)
        if len(self._closed) > _CORRECTABLE_CONTESTS:
            oldest = self._closed.popleft()
            self._later.pop(oldest, None)
            self._repeated.pop(oldest, None)

    def _rank(self, number: int, claims: list[Claim]) -> Ranking:
        return rank(claims, toss_for(self._seed, number), self._tie_ns)

    def _verdict(self, contest: Contest) -> ClosedContest:
        ranking = self._rank(contest.number, contest.firsts)
        front = [each.claim.stamp.host for each in ranking.order if each.seat in ranking.front]
        since_ns = min(window.earliest for window in front) - self._window_ns
        if contest.floor:
            since_ns = max(since_ns, contest.floor.host.earliest)
        span = Window(since_ns, max(window.latest for window in front) + self._tie_ns)
        unheard = tuple(sorted(self.unheard(span, ranking) - set(ranking.front)))
        corrected, contest.has_verdict = contest.has_verdict, True
        return ClosedContest(contest.number, ranking, unheard, corrected)


def _earliest_rival(claim: Claim, contests: list[Contest]) -> tuple[Claim, Contest] | None:
    """The earliest claim by another seat in the window before this one, and its contest."""
    found = (
        (rival, contest)
        for contest in contests
        for rival in contest.lanes.before(claim)
        if rival.seat != claim.seat
    )
    return min(found, key=lambda each: each[0].stamp.host.earliest, default=None)
