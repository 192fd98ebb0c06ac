"""What teams do to a game's scores, winners and places. The rules know nothing of them."""

from collections.abc import Iterable, Mapping, Sequence

from companion.match.rules import Terms
from companion.records.lines import Team
from companion.records.result import Placed
from companion.scenes.players import Players
from companion.text.names import short_name


class Sides:
    """Who plays as one. A team's seats are one side, and any other seat is a side of its own."""

    def __init__(self, teams: Iterable[Team]) -> None:
        self._teams = {seat: team for team in teams if len(team.seats) > 1 for seat in team.seats}

    def __bool__(self) -> bool:
        return bool(self._teams)

    def mates_of(self, seat: int) -> tuple[int, ...]:
        """The seats of that seat's side, with itself."""
        return self._teams[seat].seats if seat in self._teams else (seat,)

    def one_of_each(self, seats: Iterable[int]) -> list[int]:
        """For each side among these seats, the first of its seats."""
        firsts = {self.mates_of(seat): seat for seat in reversed([*seats])}
        return [*reversed(firsts.values())]

    def names(self, seats: Iterable[int], players: Players) -> list[str]:
        """The name of each side that has one of these seats."""
        sides = self.one_of_each(sorted(seats))
        return [short_name(self._teams[s].name if s in self._teams else players[s]) for s in sides]

    def pooled(self, scores: Mapping[int, int], terms: Terms) -> Mapping[int, int]:
        """Each seat has the sum of its team, if the scores rank anyone."""
        if not (self and terms.has_ranking_scores):
            return scores
        seats = {*scores, *self._teams}
        return {seat: sum(scores.get(each, 0) for each in self.mates_of(seat)) for seat in seats}

    def winners(
        self, own: tuple[int, ...], scores: Mapping[int, int] | None, terms: Terms, sign: int
    ) -> tuple[int, ...]:
        """Where the best score has won, the best sum does. Otherwise a member wins for the team.

        `own` are the winners by the rules. `sign` is -1 where the lowest score is the best.
        """
        if not (self and own) or terms.together:
            return own
        if scores and terms.has_ranking_scores:
            out = *terms.absent, *terms.trailing
            alone = {seat: sign * score for seat, score in scores.items() if seat not in out}
            pooled = self.pooled(scores, terms)
            sums = {seat: sign * pooled[seat] for seat in alone}
            if alone and {*own} == {seat for seat in alone if alone[seat] == max(alone.values())}:
                own = tuple(seat for seat in sums if sums[seat] == max(sums.values()))
        mates = {each for seat in own for each in self.mates_of(seat)}
        return tuple(sorted(mates - set(terms.absent)))

    def placed(self, places: Sequence[Placed]) -> tuple[Placed, ...]:
        """A team takes up one place: that of its best member."""
        if not self:
            return tuple(places)
        best: dict[tuple[int, ...], int] = {}
        for each in places:
            if each.place:
                best.setdefault(self.mates_of(each.seat), each.place)

        def place_of(each: Placed) -> int | None:
            own = best.get(self.mates_of(each.seat), 0)
            return 1 + sum(other < own for other in best.values()) if each.place else None

        shared = (Placed(each.seat, place_of(each), each.score) for each in places)
        return tuple(sorted(shared, key=lambda e: (e.place or 9, self.mates_of(e.seat), e.seat)))
