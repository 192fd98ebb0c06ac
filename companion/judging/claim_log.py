"""The claims of a game, and the races that they made."""

from collections.abc import Collection, Iterable, Mapping, Set
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from companion.judging.contests import ClosedContest, Contests
from companion.judging.lanes import Lanes
from companion.judging.ranking import Claim, Placing, Ranking, placing_of, rank, toss_for
from companion.judging.tally import Tally

REMEMBERED_CONTESTS = 150
"""A game in play keeps at least so many for its photo finish. Its record keeps them all."""
_FORGOTTEN_AT_ONCE = 30


class LoggedClaim(Struct, frozen=True):
    """A claim, with its game time and the number of its contest."""

    claim: Claim
    game_ms: int
    contest: int
    restarts: int
    """How often Dibs had been restarted. Stamps from different runs cannot be compared."""

    @property
    def moment(self) -> tuple[int, int]:
        """A key that sorts claims by time, even across restarts."""
        return self.restarts, self.claim.stamp.host.middle


class Race(NamedTuple):
    """One ranking within a contest: its verdict, or a later race among second presses."""

    contest: int
    ranking: Ranking
    is_later: bool = False
    """Whether it has a seat's repeat, and so is not what the verdict ranks."""


class ClaimLog:
    """A game's claims and rankings, from which the photo finish and the tallies are made."""

    def __init__(self, seed: int, tie_ns: int, window_ns: int) -> None:
        self.tally = Tally()
        self.restarts = 0
        self.claims: dict[Claim, LoggedClaim] = {}
        self.unheard: dict[int, tuple[int, ...]] = {}
        """For each contest that has a verdict, the seats whose claims may have been lost."""
        self.overturned: set[int] = set()
        self._undone: set[int] = set()
        self._seed = seed
        self._tie_ns = tie_ns
        self._window_ns = window_ns
        self._lanes: dict[tuple[int, int | None], Lanes] = {}
        """By the number of restarts before it, and by target."""
        self._rankings: dict[int, Ranking] = {}
        self._later: dict[int, dict[Ranking, None]] = {}
        self._forgotten = 0
        self._closest_forgotten: Ranking | None = None

    @property
    def contest_count(self) -> int:
        """How many contests have been ranked, forgotten ones included."""
        return self._forgotten + len(self._rankings)

    def closest_call(self) -> Ranking | None:
        """The closest race of the whole game that was neither a dead heat nor undone."""
        return self._closest(self.races())

    def forget_old(self, contests: Contests) -> list[int]:
        """Drop the oldest contests, if there are too many, and return their numbers.

        Whatever a late claim could still change is kept.
        """
        if len(self._rankings) < REMEMBERED_CONTESTS + _FORGOTTEN_AT_ONCE:
            return []
        correctable = contests.correctable()
        first = min(
            [sorted(self._rankings)[-REMEMBERED_CONTESTS], *(c.number for c in correctable)]
        )
        old = [number for number in self._rankings if number < first]
        self._closest_forgotten = self._closest(r for r in self.races() if r.contest < first)
        self._forgotten += len(old)
        for number in old:
            del self._rankings[number]
            self._later.pop(number, None)
            self.unheard.pop(number, None)
            self.overturned.discard(number)
        # A claim is logged under the first contest that it joined, but may count in a later one.
        rankings = chain(self._rankings.values(), *self._later.values())
        needed = {placing.claim for ranking in rankings for placing in ranking.order}
        needed.update(*(contest.lanes for contest in correctable))
        self.claims = {
            claim: logged
            for claim, logged in self.claims.items()
            if logged.contest >= first or claim in needed
        }
        self._lanes = {}
        for logged in self.claims.values():
            self._add_to_lane(logged)
        return old

    def add(self, claim: Claim, game_ms: int, contest: int) -> None:
        self.claims[claim] = LoggedClaim(claim, game_ms, contest, self.restarts)
        self._add_to_lane(self.claims[claim])

    def withdraw(self, claim: Claim, rankings: Mapping[int, Ranking | None]) -> None:
        """Forget a claim. `rankings` are what is left of its contests."""
        logged = self.claims.pop(claim)
        self._lanes[logged.restarts, claim.target].remove(claim)
        for contest, ranking in rankings.items():
            if ranking:
                self.note(contest, ranking)
            else:
                self._rankings.pop(contest, None)

    def note(self, contest: int, ranking: Ranking) -> None:
        """Keep a contest's ranking, in place of any that it had."""
        if contest in self._rankings:
            self._count(contest, self._rankings[contest], -1)
        self._count(contest, ranking, 1)
        self._rankings[contest] = ranking

    def take_back(self, contests: Set[int]) -> None:
        """Count these undone contests for nobody. The photo finish keeps them."""
        for contest in (contests - self._undone) & self._rankings.keys():
            for ranking in self._rankings[contest], *self._later.get(contest, ()):
                self.tally.count(ranking, -1)
        self._undone |= contests

    def note_verdict(self, verdict: ClosedContest) -> None:
        """Keep a contest's verdict, and whether it overturned an earlier one."""
        number = verdict.contest
        # A further place at the end corrects nothing that the table was told.
        if verdict.corrected and self._rankings[number].front != verdict.ranking.front:
            self.overturned.add(number)
        self.unheard[number] = verdict.unheard
        self.note(number, verdict.ranking)

    def count_race(self, contest: int, later: Ranking, times: int) -> None:
        """Add a later race to a contest if `times` is 1, or take it back if it is -1."""
        self._count(contest, later, times)
        if times > 0:
            self._later.setdefault(contest, {})[later] = None
        else:
            del self._later[contest][later]

    def ranking_of(self, contest: int) -> Ranking | None:
        return self._rankings.get(contest)

    def rankings(self) -> Collection[Ranking]:
        return self._rankings.values()

    def rank(self, contest: int, claims: Collection[Claim]) -> Ranking:
        """Rank claims with the contest's own toss, so that the order agrees with its verdict."""
        return rank(claims, toss_for(self._seed, contest), self._tie_ns)

    def headlines(self, contest: int) -> list[Race]:
        """A contest's verdict and its last later race, with the likelier dispute first."""
        verdict = Race(contest, self._rankings[contest])
        last = next(reversed(self._later.get(contest, {})), None)
        if last is None:
            return [verdict]
        later = Race(contest, last, is_later=True)
        first, *rest = verdict.ranking.order
        is_apart = first.claim.stamp.is_before(last.order[0].claim.stamp, self._window_ns)
        is_closer = not rest or 2 * last.order[1].behind_ns < rest[0].behind_ns
        return [later, verdict] if is_apart or is_closer else [verdict, later]

    def headline(self, contest: int) -> Ranking:
        """The one ranking to show for a contest: the first of its `headlines`."""
        return self.headlines(contest)[0].ranking

    def races(self) -> list[Race]:
        """Every race of two or more seats, by contest, each verdict before its later races."""
        races = []
        for contest in sorted(self._rankings):
            later = (Race(contest, each, is_later=True) for each in self._later.get(contest, ()))
            races += [Race(contest, self._rankings[contest]), *later]
        return [race for race in races if len(race.ranking.order) > 1]

    def game_ms_of(self, race: Race) -> int:
        """The game time of a race's winning claim."""
        return self.claims[race.ranking.order[0].claim].game_ms

    def earlier_than(self, race: Race) -> tuple[Placing, ...] | None:
        """Each seat's earliest claim in the window before a later race, and its lead.

        The screen shows these, so that a later race does not hide who really pressed first. For a
        verdict it returns None, as no rival pressed before its winner.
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

    def _count(self, contest: int, ranking: Ranking, times: int) -> None:
        if contest not in self._undone:
            self.tally.count(ranking, times)

    def _add_to_lane(self, logged: LoggedClaim) -> None:
        key = logged.restarts, logged.claim.target
        self._lanes.setdefault(key, Lanes(self._window_ns)).add(logged.claim)

    def _closest(self, races: Iterable[Race]) -> Ranking | None:
        standing = (race.ranking for race in races if race.contest not in self._undone)
        rankings = self._closest_forgotten, *standing
        outright = (each for each in rankings if each and not each.dead_heat)
        return min(outright, key=lambda ranking: ranking.order[1].behind_ns, default=None)
