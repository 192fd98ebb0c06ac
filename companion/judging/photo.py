"""Works out what a photo finish shows: ten seconds of claims, and one close call among them."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, replace

from msgspec import Struct

from companion.judging.claim_log import ClaimLog, LoggedClaim, Race
from companion.judging.later_races import NEW_GRAB_NS
from companion.judging.ranking import Placing, Ranking
from firmware_bridge.stamps import ms, seconds

SPAN_MS = 10_000
MASHING_NS = seconds(1)


class Run(Struct, frozen=True):
    """One seat's claims that came less than half a second apart."""

    claims: tuple[LoggedClaim, ...]

    @property
    def seat(self) -> int:
        return self.claims[0].claim.seat

    @property
    def is_mashing(self) -> bool:
        """Whether it lasted over a second. This is only shown, and changes no verdict."""
        return _apart_ns(self.claims[0], self.claims[-1]) > MASHING_NS


@dataclass(frozen=True, slots=True)
class Photo:
    """One page of the photo finish. `call` is the close call that it enlarges, if any."""

    until_ms: int
    """The game time at which the ten seconds end."""
    runs: tuple[Run, ...]
    call: Ranking | None
    call_ms: int
    unheard: tuple[int, ...]
    disputants: frozenset[int] = frozenset()
    page: int = 0
    pages: int = 1
    is_live: bool = True
    """Whether disputants can still press claim."""
    earlier: tuple[Placing, ...] | None = None
    """See `ClaimLog.earlier_than`."""


def photo_of(claim_log: ClaimLog, page: int) -> Photo:
    """The photo finish of one of a game's races, counted from 0, with 5 s on either side."""
    races = claim_log.races()
    until_ms = claim_log.game_ms_of(races[page]) + SPAN_MS // 2
    photo = _photo_around(claim_log, races[page], until_ms, _runs(claim_log.claims.values()))
    return replace(photo, page=page, pages=len(races), is_live=False)


def photo_finish(claim_log: ClaimLog, now_ms: int, page: int, disputants: frozenset[int]) -> Photo:
    """The photo finish during a game. Page 0 is the latest, and further pages go back.

    With two or more `disputants`, it compares only their claims.
    """
    runs = _runs(claim_log.claims.values())
    calls = (
        _disputes(claim_log, runs, disputants)
        if len(disputants) > 1
        else _headlines_first(claim_log)
    )
    calls.sort(key=lambda race: -race.contest)
    pages: list[Race | None] = [*calls]
    if not calls or claim_log.game_ms_of(calls[0]) < now_ms - SPAN_MS:
        pages.insert(0, None)
    page %= len(pages)
    photo = _photo_around(claim_log, pages[page], now_ms, runs)
    return replace(photo, disputants=disputants, page=page, pages=len(pages))


def _headlines_first(claim_log: ClaimLog) -> list[Race]:
    """Within a contest: the race that the banner showed, and then the others, latest first."""
    latest_first = claim_log.races()[::-1]
    return sorted(latest_first, key=lambda race: race != claim_log.headlines(race.contest)[0])


def _photo_around(claim_log: ClaimLog, race: Race | None, now_ms: int, runs: list[Run]) -> Photo:
    call_ms = claim_log.game_ms_of(race) if race else now_ms
    until_ms = now_ms if call_ms >= now_ms - SPAN_MS else call_ms + SPAN_MS // 2
    in_view = tuple(
        run
        for run in runs
        if run.claims[-1].game_ms >= until_ms - SPAN_MS and run.claims[0].game_ms <= until_ms
    )
    if race is None:
        return Photo(until_ms, in_view, None, call_ms, ())
    unheard, earlier = claim_log.unheard.get(race.contest, ()), claim_log.earlier_than(race)
    return Photo(until_ms, in_view, race.ranking, call_ms, unheard, earlier=earlier)


def _disputes(claim_log: ClaimLog, runs: list[Run], seats: frozenset[int]) -> list[Race]:
    """The disputants' own races, which may cross contests that a third player opened."""
    races, known = [], []
    for contest, ranking, is_later in _headlines_first(claim_log):
        own = [each.claim for each in ranking.order if each.seat in seats]
        if len(own) > 1:
            known.append(frozenset(claim_log.claims[claim] for claim in own))
            races.append(Race(contest, claim_log.rank(contest, own), is_later))
    counted = {placing.claim for ranking in claim_log.rankings() for placing in ranking.order}
    for target in {run.claims[0].claim.target for run in runs}:
        starts = [run.claims[0] for run in runs if run.claims[0].claim.target == target]
        lanes = {seat: [logged for logged in starts if logged.claim.seat == seat] for seat in seats}
        for claims in _neighbours({seat: lane for seat, lane in lanes.items() if lane}, known):
            contest = max(logged.contest for logged in claims)
            own = [logged.claim for logged in claims]
            races.append(Race(contest, claim_log.rank(contest, own), not counted.issuperset(own)))
    return races


def _neighbours(
    lanes: dict[int, list[LoggedClaim]], known: list[frozenset[LoggedClaim]]
) -> list[frozenset[LoggedClaim]]:
    """Further races, of claims that are each other's nearest."""
    races: list[frozenset[LoggedClaim]] = []
    for seat, lane in sorted(lanes.items()):
        for logged in lane:
            rivals = (_nearest(other, logged) for other in lanes.values())
            race = frozenset(
                rival
                for rival in rivals
                if _nearest(lanes[seat], rival) is logged
                and _apart_ns(logged, rival) < ms(SPAN_MS) // 2
            )
            if len(race) > 1 and not any(race <= other for other in (*known, *races)):
                races = [other for other in races if not other <= race] + [race]
    return races


def _runs(claims: Iterable[LoggedClaim]) -> list[Run]:
    runs: list[list[LoggedClaim]] = []
    latest: dict[int, list[LoggedClaim]] = {}
    for logged in sorted(claims, key=lambda logged: logged.moment):
        run = latest.get(logged.claim.seat)
        if (
            run is None
            or run[-1].claim.target != logged.claim.target
            or _apart_ns(run[-1], logged) >= NEW_GRAB_NS
        ):
            run = latest[logged.claim.seat] = []
            runs.append(run)
        run.append(logged)
    return [Run(tuple(run)) for run in runs]


def _nearest(lane: list[LoggedClaim], logged: LoggedClaim) -> LoggedClaim:
    """The claim in a lane that is nearest in time to this one."""
    index = bisect(lane, logged.moment, key=lambda other: other.moment)
    return min(lane[max(0, index - 1) : index + 1], key=lambda other: _apart_ns(other, logged))


def _apart_ns(one: LoggedClaim, other: LoggedClaim) -> int:
    if one.restarts != other.restarts:
        return ms(SPAN_MS)
    mine, theirs = one.claim.stamp.beside(other.claim.stamp)
    return abs(theirs.middle - mine.middle)
