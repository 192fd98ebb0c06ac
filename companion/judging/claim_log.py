"""Every claim of a game, and the races that they made."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from companion.judging.contests import ClosedContest
from companion.judging.lanes import Lanes
from companion.judging.ranking import Claim, Placing, Ranking, placing_of, rank, toss_for
from companion.judging.tally import Tally


@dataclass(frozen=True, slots=True)
class LoggedClaim:
    """A claim as the photo finish keeps it."""

    claim: Claim
    game_ms: int
    contest: int
    restarts: int
    """Stamps from before and after a restart cannot be compared."""

    @property
    def moment(self) -> tuple[int, int]:
        return self.restarts, self.claim.stamp.host.middle


class Race(NamedTuple):
    contest: int
    ranking: Ranking
    is_later: bool = False
    """Whether it has a seat's repeat, and so is not what the verdict ranks."""


class ClaimLog:
    def __init__(self, seed: int, tie_ns: int, window_ns: int) -> None:
        self.tally = Tally()
        self.restarts = 0
        self.claims: dict[Claim, LoggedClaim] = {}
        self.unheard: dict[int, tuple[int, ...]] = {}
        """For each contest that has a verdict."""
        self.overturned: set[int] = set()
        self._seed = seed
        self._tie_ns = tie_ns
        self._window_ns = window_ns
        self._lanes: dict[tuple[int, int | None], Lanes] = {}
        """By the number of restarts before it, and by target."""
        self._rankings: dict[int, Ranking] = {}
        self._later: dict[int, dict[Ranking, None]] = {}

    def add(self, claim: Claim, game_ms: int, contest: int) -> None:
        self.claims[claim] = LoggedClaim(claim, game_ms, contest, self.restarts)
        self._lanes.setdefault((self.restarts, claim.target), Lanes(self._window_ns)).add(claim)

    def note(self, contest: int, ranking: Ranking) -> None:
        if contest in self._rankings:
            self.tally.count(self._rankings[contest], -1)
        self.tally.count(ranking, 1)
        self._rankings[contest] = ranking

    def note_verdict(self, verdict: ClosedContest) -> None:
        number = verdict.contest
        # A further place at the end corrects nothing that the table was told.
        if verdict.corrected and self._rankings[number].front != verdict.ranking.front:
            self.overturned.add(number)
        self.unheard[number] = verdict.unheard
        self.note(number, verdict.ranking)

    def count_race(self, contest: int, later: Ranking, times: int) -> None:
        """-1 takes it back."""
        self.tally.count(later, times)
        if times > 0:
            self._later.setdefault(contest, {})[later] = None
        else:
            del self._later[contest][later]

    def ranking_of(self, contest: int) -> Ranking | None:
        return self._rankings.get(contest)

    def rankings(self) -> Collection[Ranking]:
        return self._rankings.values()

    def rank(self, contest: int, claims: Collection[Claim]) -> Ranking:
        """By the contest's own toss, so that every picture agrees with the verdict."""
        return rank(claims, toss_for(self._seed, contest), self._tie_ns)

    def headlines(self, contest: int) -> list[Race]:
        """A ranked contest's verdict and its last later race. The likelier dispute comes first."""
        verdict = Race(contest, self._rankings[contest])
        last = next(reversed(self._later.get(contest, {})), None)
        if last is None:
            return [verdict]
        later, (first, *rest) = Race(contest, last, is_later=True), verdict.ranking.order
        is_apart = first.claim.stamp.is_before(last.order[0].claim.stamp, self._window_ns)
        is_closer = not rest or 2 * last.order[1].behind_ns < rest[0].behind_ns
        return [later, verdict] if is_apart or is_closer else [verdict, later]

    def headline(self, contest: int) -> Ranking:
        """The order that a ranked contest is best known by."""
        return self.headlines(contest)[0].ranking

    def races(self) -> list[Race]:
        """Those of two or more seats, contest by contest, each verdict before its later races."""
        races = []
        for contest in sorted(self._rankings):
            later = (Race(contest, each, is_later=True) for each in self._later.get(contest, ()))
            races += [Race(contest, self._rankings[contest]), *later]
        return [race for race in races if len(race.ranking.order) > 1]

    def game_ms_of(self, race: Race) -> int:
        return self.claims[race.ranking.order[0].claim].game_ms

    def earlier_than(self, race: Race) -> tuple[Placing, ...] | None:
        """What a later race must not hide: each seat's earliest claim in the window before it.

        Each is placed by how far it was ahead. None for a verdict, whose winner has no such rival.
        """
        if not race.is_later:
            return None
        first, order = race.ranking.order[0].claim, race.ranking.order
        lanes = self._lanes[self.claims[first].restarts, first.target]
        front = (each.claim for each in order if each.seat in race.ranking.front)
        claims = {claim for each in front for claim in lanes.before(each)}
        earlier: dict[int, Placing] = {}
        for claim in sorted(claims - {p.claim for p in order}, key=lambda c: self.claims[c].moment):
            behind = placing_of(first, claim)
            earlier.setdefault(claim.seat, Placing(claim, behind.behind_ns, behind.blur_ns))
        return tuple(earlier.values())
