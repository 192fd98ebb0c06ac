"""A tournament's points and places, and who makes the final."""

import hashlib
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from companion.people.tournament.lines import Finish
from companion.people.tournament.state import Tournament
from companion.records.result import places_of
from companion.text.names import folded

BYE = 3
_POINTS = {4: (5, 3, 2, 1), 3: (5, 3, 1), 2: (5, 1), 1: (5,)}
"""By how many have played. Fewer than three can be left by those who did not come."""
_POINTS_OF_TWO = 3, 1


class Rank(NamedTuple):
    """A line of the standings."""

    entrant: int
    name: str
    place: int
    points: int | float
    wins: int


class _Merit(NamedTuple):
    points: Fraction
    wins: int
    shares: Fraction


@lru_cache(maxsize=2)
def standings(tournament: Tournament) -> Sequence[Rank]:
    """The best first. A final gives the top places, and no points."""
    merits, final = _merits(tournament), tournament.final
    played = final.results[1].finishes if final and final.results else ()
    places = {each.entrant: each.place for each in played if each.place}
    seated_in_the_final = final.tables[1] if final and not played else ()

    def key(entrant: int) -> tuple[object, ...]:
        if entrant in places:
            return 0, places[entrant]
        group = 1 if entrant in seated_in_the_final else 2
        return group, *(-each for each in merits[entrant])

    order = sorted(merits, key=lambda each: (key(each), folded(tournament.names[each])))
    return [
        Rank(each, tournament.names[each], place, as_number(merits[each].points), merits[each].wins)
        for each, place in zip(order, places_of([*map(key, order)]), strict=True)
    ]


def finalists(tournament: Tournament) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Those who make the cut, the best first, and any whom only a toss could part at it.

    Equals are parted by how they did against each other, and then by the toss.
    """
    merits, playing, size = _merits(tournament), tournament.playing, tournament.terms.final
    lead = dict.fromkeys(playing, 0)
    for result in tournament.results():
        placed = [(e.entrant, e.place) for e in result.finishes if e.place and e.entrant in lead]
        for entrant, place in placed:
            equals = [theirs for other, theirs in placed if merits[other] == merits[entrant]]
            beaten = sum(place < theirs for theirs in equals)
            lost_to = sum(place > theirs for theirs in equals)
            lead[entrant] += beaten - lost_to
    keys = {each: (merits[each], lead[each]) for each in playing}
    order = sorted(playing, key=lambda each: (keys[each], _lot(tournament, each)), reverse=True)
    is_tossed = len(order) > size and keys[order[size - 1]] == keys[order[size]]
    tossed = (each for each in order if is_tossed and keys[each] == keys[order[size]])
    return tuple(order[:size]), tuple(tossed)


def points_at(tournament: Tournament, finishes: Sequence[Finish]) -> dict[int, Fraction]:
    """Each entrant's points from one table. Equals share those of the places they take up."""
    places = sorted(each.place for each in finishes if each.place)
    scale = _POINTS_OF_TWO if tournament.sizes == (2,) else _POINTS.get(len(places), ())
    shared = {
        place: Fraction(sum(p for p, at in zip(scale, places, strict=False) if at == place), count)
        for place in places
        if (count := places.count(place))
    }
    return {each.entrant: shared.get(each.place or 0, Fraction()) for each in finishes}


def as_number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else round(float(points), 3)


def _merits(tournament: Tournament) -> dict[int, _Merit]:
    entrants, results = range(len(tournament.names)), [*tournament.results()]
    points = dict.fromkeys(entrants, Fraction())
    shares = dict.fromkeys(entrants, Fraction())
    wins = dict.fromkeys(entrants, 0)
    is_negative = any((each.score or 0) < 0 for result in results for each in result.finishes)
    seats = 2 if tournament.sizes == (2,) else 4
    for round_ in tournament.heats:
        for entrant in round_.seating.byes:
            points[entrant] += BYE
    for result in results:
        for entrant, earned in points_at(tournament, result.finishes).items():
            points[entrant] += earned
        played = [each for each in result.finishes if each.place]
        total = sum(each.score or 0 for each in played)
        for each in played:
            wins[each.entrant] += each.place == 1
            if not (tournament.start.lowest_wins or is_negative):
                # An empty seat counts as a player on the mean.
                own = Fraction((each.score or 0) * len(played), total) if total else 1
                shares[each.entrant] += Fraction(own, seats)
    return {each: _Merit(points[each], wins[each], shares[each]) for each in entrants}


def _lot(tournament: Tournament, entrant: int) -> bytes:
    """An entrant's lot in a toss. The seed draws it, so a correction tosses no coin again."""
    return hashlib.sha256(f"{tournament.start.seed} {entrant}".encode()).digest()
