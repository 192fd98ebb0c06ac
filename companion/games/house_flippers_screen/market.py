"""Turns claims into sales. Of those who want a card, the first who can pay has it."""

from dataclasses import dataclass

import msgspec

from companion.api import Claim, Match, Refusal, say
from companion.api.provisional import Rivals, Stamp, margin_in_words, moment, ms, short_name
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import rules
from companion.games.house_flippers_screen.cards import DECKS, RENT_CARDS, less
from companion.games.house_flippers_screen.paying import cards_to_pay
from companion.games.house_flippers_screen.rules import Board

SEEN_MS = 600
"""A claim this soon after a deck's top card has changed was for the card before."""
WINDOW_MS = 1000


@dataclass
class _Lot:
    """The claims for one card."""

    contest: int
    first: Stamp
    due_ns: int
    buyer: int | None = None


class Market:
    """It sells as soon as no earlier claim can still come, and does not wait for the verdict."""

    def __init__(self, match: Match[Board], timers: TimerKeeper) -> None:
        self._match = match
        self._timers = timers
        self._people = frozenset(match.roster.people)
        self._unsold: dict[int, _Lot] = {}
        self._gone: dict[int, tuple[Stamp, _Lot | None]] = {}
        """Until when claims are for each deck's last card, and the lot in which that was sold."""
        self._losers: list[tuple[int, _Lot]] = []

    def claim(self, claim: Claim, game_ms: int) -> None:
        """A claim that can't be paid is void, and enters no contest."""
        match, stamp, deck = self._match, claim.stamp, claim.target or 0
        fence, sold = self._gone.get(deck, (None, None))
        try:
            if fence and not fence.is_before(stamp):
                self._claim_too_late(claim, game_ms, sold)
                return
            rules.check_claim(match.state, claim.seat, deck)
        except Refusal as refusal:
            match.refuse(claim.seat, refusal.reason)
            return
        contest = match.enter(claim, game_ms)
        if deck not in self._unsold:
            # A pad that is silent may yet bring an earlier claim, and a sale can't be taken back.
            unheard = match.table.unheard(stamp.host, self._people - match.table.cut_off)
            wait_ns = max(match.tie_ns, ms(WINDOW_MS) if unheard else 0)
            self._unsold[deck] = _Lot(contest, stamp, stamp.host.latest + wait_ns)

    def rivals_of(self, claim: Claim) -> Rivals:
        """A claim that can't be paid is void, so it is not missed."""
        price, purses = self._match.state.price(claim.target or 0), self._match.state.purses
        return Rivals([seat for seat in self._people if not any(less(price, purses[seat].wealth))])

    def settle(self, *, is_final: bool = False) -> None:
        """Makes the sales that are due, or all of them. Every claim up to now must be ranked."""
        for deck, lot in sorted(self._unsold.items(), key=lambda each: each[1].first.host.middle):
            is_due = is_final or lot.due_ns <= self._match.now_ns
            if self._unsold.get(deck) is lot and is_due and self._match.state.winners is None:
                self._sell(deck, lot, may_wait=not is_final)
        for seat, lot in self._losers:
            self._tell_loser(seat, lot)
        self._losers.clear()

    def deadlines(self) -> list[int | None]:
        return [lot.due_ns for lot in self._unsold.values()]

    def _claim_too_late(self, claim: Claim, game_ms: int, sold: _Lot | None) -> None:
        board = self._match.state
        if sold is None or sold.first.is_before(claim.stamp, ms(WINDOW_MS)):
            raise Refusal(say("That card has just gone"))
        if claim.seat != sold.buyer:
            rules.check_means(board, claim.seat, board.price(claim.target or 0))
            self._match.enter(claim, game_ms)
            self._losers.append((claim.seat, sold))

    def _sell(self, deck: int, lot: _Lot, *, may_wait: bool) -> None:
        match, before, ranking = self._match, self._match.state, self._match.ranking_of(lot.contest)
        assert ranking is not None
        order, claimed_ns = [placing.seat for placing in ranking.order], lot.first.host.latest
        buyer, reasons = rules.buyer_of(before, deck, order)
        if (
            buyer
            and may_wait
            and match.must_wait(self._purchase(buyer, deck), claimed_ns, claimed_ns)
        ):
            return
        del self._unsold[deck]
        for seat, reason in reasons.items():
            match.refuse(seat, reason)
        if buyer:
            lot.buyer, move = buyer, self._purchase(buyer, deck)
            self._losers += [(seat, lot) for seat in order[len(reasons) + 1 :]]
            if colour := RENT_CARDS.get(move.card):
                move = msgspec.structs.replace(move, run_ms=self._timers.draw(buyer, colour))
            match.act(move)
        fence = moment(match.now_ns + ms(SEEN_MS))
        for each in DECKS if match.state.winners is None else ():
            # A deck that has lent its top half has changed too.
            if each == deck or before.decks[each - 1] != match.state.decks[each - 1]:
                self._gone[each] = fence, lot if each == deck and buyer else None
                self._unsold.pop(each, None)
                match.close_claims_at(fence, each)

    def _purchase(self, seat: int, deck: int) -> do.Buy:
        board = self._match.state
        cards = cards_to_pay(board.purses[seat], board.price(deck), board.supply)
        return do.Buy(0, seat, deck, board.top(deck) or "", cards)

    def _tell_loser(self, seat: int, lot: _Lot) -> None:
        ranking = self._match.ranking_of(lot.contest)
        assert ranking is not None
        assert lot.buyer is not None
        name = short_name(self._match.roster.players[lot.buyer], 12)
        own = next((placing for placing in ranking.order if placing.seat == seat), None)
        if own is None or ranking.winner != lot.buyer:
            reason = say("{name} has that card", name=name)
        elif seat in ranking.dead_heat:
            reason = say("Dead heat: {name} won the toss", name=name)
        else:
            reason = say("{name} was first, by {margin}", name=name, margin=margin_in_words(own))
        self._match.refuse(seat, reason)
