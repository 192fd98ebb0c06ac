"""Seats a round. It avoids repeated meetings first, then repeated seats, and spreads the threes.

The next rounds are planned with it, as a good round can leave no good one to follow. Each search
takes a fixed number of steps, so a seed gives the same tables on any machine.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import exp
from random import Random
from typing import NamedTuple

from companion.people.tournament.lines import Seat, Tables
from companion.people.tournament.state import Tournament

_ROUNDS_AHEAD = 6
_MEETING_STEPS, _SWAPS, _SEAT_STEPS = 330_000, 12_000, 150_000
_LEFT_ALONE_FOR, _WARMTH = (2, 6), 0.14
"""The steps for which someone who has been moved stays put, and how readily seats get worse."""

_Round = list[list[int]]


class _Swap(NamedTuple):
    """Two entrants who could change tables in a planned round. The least is the best."""

    change: int
    lot: float
    number: int
    table: list[int]
    one: int
    there: list[int]
    other: int


def table_sizes(count: int, sizes: Sequence[int]) -> list[int]:
    """As many are seated as can be, at as few small tables as possible. The rest get a bye."""
    usual, small = sizes[0], sizes[-1]
    for seated in range(count, 0, -1):
        for few in range(usual):
            if (rest := seated - few * small) >= 0 and rest % usual == 0:
                return [usual] * (rest // usual) + [small] * few
    return []


def next_seating(tournament: Tournament, number: int) -> Seat:
    """The seating for the round of this number, after those before it."""
    playing, past = tournament.playing, [each.seating for each in tournament.rounds[: number - 1]]
    random = Random(f"{tournament.start.seed} {number} {playing}")
    later = past[-1].later if past else ()
    if not (later and {*playing} == {*_seated(past[-1].tables), *past[-1].byes}):
        count = min(_ROUNDS_AHEAD, tournament.terms.rounds - number + 1)
        plan = [*_drawn(playing, past, count, table_sizes(len(playing), tournament.sizes), random)]
        meetings = _Meetings(len(tournament.names), [each.tables for each in past], plan, random)
        meetings.part_those_who_have_met()
        meetings.spread_the_threes()
        _vary_the_seats([each.tables for each in past], plan, random)
        later = tuple(tuple(map(tuple, each)) for each in plan)
    byes = sorted({*playing} - {*_seated(later[0])})
    return Seat(number, later[0], tuple(byes), later=later[1:])


def _seated(tables: Sequence[Sequence[int]]) -> list[int]:
    return [each for table in tables for each in table]


def _drawn(
    playing: Sequence[int], past: Sequence[Seat], count: int, sizes: Sequence[int], random: Random
) -> Iterator[_Round]:
    """So many rounds, seated by lot. A bye goes to one of those who have had the fewest."""
    byes = Counter(each for seating in past for each in seating.byes)
    for _ in range(count):
        order = sorted(random.sample(playing, len(playing)), key=lambda each: -byes[each])
        byes.update(order[sum(sizes) :])
        seated = iter(random.sample(order[: sum(sizes)], sum(sizes)))
        yield [[next(seated) for _ in range(size)] for size in sizes]


class _Meetings:
    """Swaps entrants between the tables of the planned rounds."""

    def __init__(self, count: int, past: list[Tables], plan: list[_Round], random: Random) -> None:
        self._past, self._plan, self._random = past, plan, random
        self._met = [[0] * count for _ in range(count)]
        for table in (table for each in (*past, *plan) for table in each):
            for one, other in combinations(table, 2):
                self._met[one][other] = self._met[other][one] = self._met[one][other] + 1

    def part_those_who_have_met(self) -> None:
        """Each step makes the best swap of one who meets someone again, also if it is no gain."""
        plan, random, met = self._plan, self._random, self._met
        cost = least = 0
        best = [[[*table] for table in each] for each in plan]
        stays_until = Counter[tuple[int, int]]()
        for step in range(_MEETING_STEPS // max(16, len(_seated(plan[0]))) // 4):
            again = [
                (number, table, entrant)
                for number, each in enumerate(plan)
                for table in each
                for pair in combinations(table, 2)
                if met[pair[0]][pair[1]] > 1
                for entrant in pair
            ]
            if not again:
                return
            swaps = [
                _Swap(
                    self._change(table, one, there, other),
                    random.random(),
                    number,
                    table,
                    one,
                    there,
                    other,
                )
                for number, table, one in random.sample(again, min(3, len(again)))
                for there in plan[number]
                if there is not table
                for other in there
            ]
            free = (
                each
                for each in swaps
                if cost + each.change < least
                or max(stays_until[each.number, each.one], stays_until[each.number, each.other])
                <= step
            )
            if swap := min(free, default=None):
                change, _, number, table, one, there, other = swap
                self._swap(table, one, there, other)
                until = step + random.randint(*_LEFT_ALONE_FOR)
                stays_until[number, one] = stays_until[number, other] = until
                if (cost := cost + change) < least:
                    least, best = cost, [[[*table] for table in each] for each in plan]
        plan[:] = best
        self._met = _Meetings(len(met), self._past, plan, random)._met

    def spread_the_threes(self) -> None:
        """Evens out who sits at tables of three, by swaps that add no repeated meeting."""
        plan, random = self._plan, self._random
        usual = len(plan[0][0])
        rounds = *self._past, *plan
        threes = Counter(
            e for each in rounds for table in each if len(table) < usual for e in table
        )
        for _ in range(_SWAPS if len(plan[0][-1]) < usual else 0):
            tables = random.choice(plan)
            table, there = random.choice(tables[-3:]), random.choice(tables)
            one, other = random.choice(table), random.choice(there)
            way = len(there) - len(table)
            is_no_worse = way * (threes[other] - threes[one]) < 0 or not way
            if there is not table and is_no_worse and self._change(table, one, there, other) <= 0:
                self._swap(table, one, there, other)
                threes[one], threes[other] = threes[one] - way, threes[other] + way

    def _change(self, table: list[int], one: int, there: list[int], other: int) -> int:
        """What the swap would add to the repeats. A third meeting counts twice."""
        ones, others = self._met[one], self._met[other]
        change = 0
        for each in table:
            if each != one:
                change += others[each] - ones[each] + 1
        for each in there:
            if each != other:
                change += ones[each] - others[each] + 1
        return change

    def _swap(self, table: list[int], one: int, there: list[int], other: int) -> None:
        for seated, goes, comes in (table, one, other), (there, other, one):
            seated.remove(goes)
            for each in seated:
                self._met[goes][each] = self._met[each][goes] = self._met[goes][each] - 1
                self._met[comes][each] = self._met[each][comes] = self._met[comes][each] + 1
            seated.append(comes)


def _vary_the_seats(past: list[Tables], plan: list[_Round], random: Random) -> None:
    """Swaps two at one table, and now and then also where that is worse."""
    had = Counter(sat for each in (*past, *plan) for table in each for sat in enumerate(table))
    tables = [table for each in plan for table in each]
    cost = least = sum(count * (count - 1) // 2 for count in had.values())
    best = [[*table] for table in tables]
    for _ in range(_SEAT_STEPS):
        table = random.choice(tables)
        left, right = int(random.random() * len(table)), int(random.random() * len(table))
        one, other = table[left], table[right]
        change = had[right, one] + had[left, other] - had[left, one] - had[right, other] + 2
        if left != right and (change <= 0 or random.random() < exp(-change / _WARMTH)):
            table[left], table[right] = other, one
            for seat, goes, comes in (left, one, other), (right, other, one):
                had[seat, goes] -= 1
                had[seat, comes] += 1
            if (cost := cost + change) < least:
                least, best = cost, [[*table] for table in tables]
        if not least:
            break
    for table, seats in zip(tables, best, strict=True):
        table[:] = seats
