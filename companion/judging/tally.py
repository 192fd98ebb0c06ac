"""Counts how many races each seat was in, and how many it won."""

from typing import NamedTuple

from companion.judging.ranking import Ranking


class RaceCount(NamedTuple):
    """The number of races that a seat was in, and the number in which it was first."""

    races: int = 0
    firsts: int = 0


class Tally:
    """The `RaceCount` of each seat, over one game."""

    def __init__(self) -> None:
        self.race_counts: dict[int, RaceCount] = {}

    def count(self, ranking: Ranking, times: int) -> None:
        """Count a race if `times` is 1, or take it back if it is -1. A lone claim is no race."""
        if len(ranking.order) < 2:
            return
        for placing in ranking.order:
            races, firsts = self.race_counts.get(placing.seat, RaceCount())
            if placing.seat == ranking.winner:
                firsts += times
            self.race_counts[placing.seat] = RaceCount(races + times, firsts)
