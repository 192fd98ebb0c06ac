"""Who ends the round when several press at once. The losers' presses must not lock their sums."""

from companion.api import Claim
from companion.api.provisional import Press, Ranking, rank_claims, seconds

_RACE_NS = seconds(1)


class EndingRace:
    """A bid is a press that was made before its player could see that the round had ended."""

    def __init__(self) -> None:
        self.ranking: Ranking | None = None
        """Of the bids that last ended a round."""
        self._presses: dict[int, Press] = {}
        self._shown_ns = 0

    def record(self, seat: int, press: Press, *, is_round_open: bool) -> None:
        self._presses.pop(seat, None)
        if is_round_open or press.stamp.host.latest <= self._shown_ns:
            self._presses[seat] = press

    def includes(self, seat: int) -> bool:
        return seat in self._presses

    def may_be_late(self, now_ns: int) -> bool:
        """Whether a press at this time may be from someone who had not yet looked up."""
        return now_ns - self._shown_ns < _RACE_NS

    def drop(self, seat: int) -> None:
        self._presses.pop(seat, None)

    def decide(self, seat: int, seed: int, round_number: int, now_ns: int) -> Press:
        """The first of the bids about that seat's. Some seats' presses act only on letting go."""
        own = self._presses[seat].stamp
        rivals = [(s, p) for s, p in self._presses.items() if not p.stamp.is_before(own, _RACE_NS)]
        claims = [Claim(s, p.stamp) for s, p in rivals]
        self.ranking, self._shown_ns = rank_claims(claims, seed, round_number), now_ns
        return self._presses[self.ranking.winner]
