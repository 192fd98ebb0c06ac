"""Each seat's figures over the races of a game."""

from typing import NamedTuple

from companion.judging.ranking import Ranking


class RaceCount(NamedTuple):
    races: int = 0
    firsts: int = 0


class Tally:
    def __init__(self) -> None:
        self.race_counts: dict[int, RaceCount] = {}

    def count(self, ranking: Ranking, times: int) -> None:
        """-1 takes back a ranking that has been replaced. A lone claim is no race."""
        for placing in ranking.order if len(ranking.order) > 1 else ():
            races, firsts = self.race_counts.get(placing.seat, RaceCount())
            if placing.seat == ranking.winner:
                firsts += times
            self.race_counts[placing.seat] = RaceCount(races + times, firsts)
