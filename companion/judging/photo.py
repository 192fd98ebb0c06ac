"""The photo finish: ten seconds of claims, one lane a seat, and the close call among them."""

from bisect import bisect
from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.judging.film import Film, Race, Shot
from companion.judging.later_races import NEW_GRAB_NS
from companion.judging.ranking import Placing, Ranking
from firmware_bridge.stamps import ms, seconds

SPAN_MS = 10_000
MASHING_NS = seconds(1)


@dataclass(frozen=True, slots=True)
class Run:
    """One seat's claims that came less than half a second apart."""

    shots: tuple[Shot, ...]

    @property
    def seat(self) -> int:
        return self.shots[0].claim.seat

    @property
    def is_mashing(self) -> bool:
        """For the table to rule on. It never reorders a verdict."""
        return _apart_ns(self.shots[0], self.shots[-1]) > MASHING_NS


@dataclass(frozen=True, slots=True)
class Photo:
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
    """See `Film.earlier_than`."""


def photo_of(film: Film, page: int) -> Photo:
    """Of one of the film's races, counted from 0, with the five seconds on either side."""
    races = film.races()
    until_ms = film.game_ms_of(races[page]) + SPAN_MS // 2
    photo = _print(film, races[page], until_ms, _runs(film.shots.values()))
    return replace(photo, page=page, pages=len(races), is_live=False)


def develop(film: Film, now_ms: int, page: int, disputants: frozenset[int]) -> Photo:
    """The close call `page` steps back, among the disputants if there are two or more."""
    runs = _runs(film.shots.values())
    calls = _disputes(film, runs, disputants) if len(disputants) > 1 else _headlines_first(film)
    calls.sort(key=lambda race: -race.contest)
    pages: list[Race | None] = [*calls]
    if not calls or film.game_ms_of(calls[0]) < now_ms - SPAN_MS:
        pages.insert(0, None)
    page %= len(pages)
    photo = _print(film, pages[page], now_ms, runs)
    return replace(photo, disputants=disputants, page=page, pages=len(pages))


def _headlines_first(film: Film) -> list[Race]:
    """Within a contest: the race that the banner showed, and then the others, latest first."""
    latest_first = film.races()[::-1]
    return sorted(latest_first, key=lambda race: race != film.headlines(race.contest)[0])


def _print(film: Film, race: Race | None, now_ms: int, runs: list[Run]) -> Photo:
    call_ms = film.game_ms_of(race) if race else now_ms
    until_ms = now_ms if call_ms >= now_ms - SPAN_MS else call_ms + SPAN_MS // 2
    in_view = tuple(
        run
        for run in runs
        if run.shots[-1].game_ms >= until_ms - SPAN_MS and run.shots[0].game_ms <= until_ms
    )
    if race is None:
        return Photo(until_ms, in_view, None, call_ms, ())
    unheard, earlier = film.unheard.get(race.contest, ()), film.earlier_than(race)
    return Photo(until_ms, in_view, race.ranking, call_ms, unheard, earlier=earlier)


def _disputes(film: Film, runs: list[Run], seats: frozenset[int]) -> list[Race]:
    """The disputants' own races, which may cross contests that a third player opened."""
    races, known = [], []
    for contest, ranking, is_later in _headlines_first(film):
        own = [each.claim for each in ranking.order if each.seat in seats]
        if len(own) > 1:
            known.append(frozenset(film.shots[claim] for claim in own))
            races.append(Race(contest, film.rank(contest, own), is_later))
    counted = {placing.claim for ranking in film.rankings() for placing in ranking.order}
    for target in {run.shots[0].claim.target for run in runs}:
        starts = [run.shots[0] for run in runs if run.shots[0].claim.target == target]
        lanes = {seat: [shot for shot in starts if shot.claim.seat == seat] for seat in seats}
        for shots in _neighbours({seat: lane for seat, lane in lanes.items() if lane}, known):
            contest, own = max(shot.contest for shot in shots), [shot.claim for shot in shots]
            races.append(Race(contest, film.rank(contest, own), not counted.issuperset(own)))
    return races


def _neighbours(
    lanes: dict[int, list[Shot]], known: list[frozenset[Shot]]
) -> list[frozenset[Shot]]:
    """Further races, of claims that are each other's nearest."""
    races: list[frozenset[Shot]] = []
    for seat, lane in sorted(lanes.items()):
        for shot in lane:
            rivals = (_nearest(other, shot) for other in lanes.values())
            race = frozenset(
                rival
                for rival in rivals
                if _nearest(lanes[seat], rival) is shot
                and _apart_ns(shot, rival) < ms(SPAN_MS) // 2
            )
            if len(race) > 1 and not any(race <= other for other in (*known, *races)):
                races = [other for other in races if not other <= race] + [race]
    return races


def _runs(shots: Iterable[Shot]) -> list[Run]:
    runs: list[list[Shot]] = []
    latest: dict[int, list[Shot]] = {}
    for shot in sorted(shots, key=lambda shot: shot.moment):
        run = latest.get(shot.claim.seat)
        if (
            run is None
            or run[-1].claim.target != shot.claim.target
            or _apart_ns(run[-1], shot) >= NEW_GRAB_NS
        ):
            run = latest[shot.claim.seat] = []
            runs.append(run)
        run.append(shot)
    return [Run(tuple(run)) for run in runs]


def _nearest(lane: list[Shot], shot: Shot) -> Shot:
    """Of a lane in time order, the shot nearest to this one."""
    index = bisect(lane, shot.moment, key=lambda other: other.moment)
    return min(lane[max(0, index - 1) : index + 1], key=lambda other: _apart_ns(other, shot))


def _apart_ns(one: Shot, other: Shot) -> int:
    if one.era != other.era:
        return ms(SPAN_MS)
    mine, theirs = one.claim.stamp.beside(other.claim.stamp)
    return abs(theirs.middle - mine.middle)
