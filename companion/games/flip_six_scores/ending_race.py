"""Decides who ended the round when several players press at once.

Once a round has ended, the same button locks a sum. The losers' presses must not do that.
"""

from companion.api import Claim
from companion.api.provisional import Press, Ranking, rank_claims, seconds

_RACE_NS = seconds(1)


class EndingRace:
    """The presses that were made before their players could see that the round had ended."""

    def __init__(self) -> None:
        self.ranking: Ranking | None = None
        """The order of the presses in the last race."""
        self._presses: dict[int, Press] = {}
        self._shown_ns = 0

    def record(self, seat: int, press: Press, *, is_round_open: bool) -> None:
        """Enters a press in the race, unless it was made after the ending was shown."""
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
        """Returns the winning press, leaving out any that came long before this seat's.

        It may be another seat's, as some seats' presses are acted on only when they let go.
        """
        own = self._presses[seat].stamp
        rivals = [(s, p) for s, p in self._presses.items() if not p.stamp.is_before(own, _RACE_NS)]
        claims = [Claim(s, p.stamp) for s, p in rivals]
        self.ranking, self._shown_ns = rank_claims(claims, seed, round_number), now_ns
        return self._presses[self.ranking.winner]
