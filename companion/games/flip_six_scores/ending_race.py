"""Decides who ended the round when several players say so at once."""

from companion.api import Claim, Match, Order, Stamp, ms, rank_claims, say, seconds, short_name
from companion.games.flip_six_scores import rules as do
from companion.games.flip_six_scores.rules import ScorePad

_UNAWARE_NS = seconds(1)
_LONGEST_HOLD_NS = seconds(2)
_PHONE_BLUR_NS = ms(25)


class EndingRace:
    """Gives the ending to the earliest stamp, once no earlier one can still come."""

    def __init__(self, match: Match[ScorePad]) -> None:
        self._match = match
        self._orders: dict[int, Order] = {}
        self._shown_ns = 0

    def enter(self, order: Order) -> None:
        if self._match.state.draft.ender is None:
            self._orders.setdefault(order.seat, order)
        else:
            self._match.act(do.End(0, order.seat))  # The rules say why not.

    def was_meant_for_it(self, order: Order) -> bool:
        """Whether this press was made before the ending was shown, when its button still ended."""
        return order.press is not None and order.stamp.host.latest <= self._shown_ns

    @property
    def may_be_late(self) -> bool:
        """Whether a press now may be from someone who has not yet looked up."""
        return self._match.now_ns - self._shown_ns < _UNAWARE_NS

    def step(self) -> None:
        match = self._match
        if not self._orders or match.has_unranked_claims:
            return
        first_ns = min(order.since_ns for order in self._orders.values())
        others = [seat for seat in match.players if seat not in self._orders]
        # Some seats' claims act only when they are let go.
        is_held = any(match.held_claim(seat, first_ns + ms(1)) for seat in others)
        may_be_let_go = is_held and match.now_ns < first_ns + _LONGEST_HOLD_NS
        if not (may_be_let_go or match.waits_for(others, first_ns)):
            self.decide()

    def decide(self) -> None:
        """Ends the round now, if anyone has asked to."""
        match, orders = self._match, self._orders
        if not orders:
            return
        self._orders = {}
        self._shown_ns = match.real_ns
        claims = [Claim(seat, _stamp_of(order)) for seat, order in orders.items()]
        ranking = rank_claims(claims, match.seed, match.state.round)
        ender, *others = (placing.seat for placing in ranking.order)
        match.act(do.End(0, ender, declared=orders[ender].id == "declare"))
        for seat in others:
            if seat in ranking.dead_heat:
                name = short_name(match.state.players[ender])
                match.refuse(seat, say("Dead heat: {name} won the toss", name=name))
            else:
                match.act(do.End(0, seat))


def _stamp_of(order: Order) -> Stamp:
    """The stamp to rank by. For a touch, the best guess is fairer than a slow link's window."""
    if order.touched_on:
        return Stamp.on_host(order.host_ns - _PHONE_BLUR_NS, order.host_ns + _PHONE_BLUR_NS)
    return order.stamp
