"""Turns claims into sales. Of those who want a card, the first who can pay has it."""

import msgspec
from msgspec import Struct

from companion.api import (
    Claim,
    Match,
    Refusal,
    Rivals,
    Stamp,
    margin_in_words,
    moment,
    ms,
    say,
    short_name,
)
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import rules
from companion.games.house_flippers_screen.cards import DECKS, RENT_CARDS, covers
from companion.games.house_flippers_screen.paying import cards_to_pay
from companion.games.house_flippers_screen.receipts import act_with_receipt
from companion.games.house_flippers_screen.rules import Board

NOTICE_MS = 600
"""The time that a player needs to notice a change. A claim within it was for what came before."""
WINDOW_MS = 1000
"""Claims within this time of the first belong to the same race."""


class _Sale(Struct):
    """The sale of one card, from its first claim until it has a buyer."""

    contest: int
    first: Stamp
    due_ns: int
    buyer: int | None = None


class Market:
    """Collects the claims for each deck's top card, and decides who buys it.

    A card is sold as soon as no earlier claim can still arrive, which may be before the contest's
    verdict.
    """

    def __init__(self, match: Match[Board], timers: TimerKeeper) -> None:
        self._match = match
        self._timers = timers
        self._people = frozenset(match.roster.people)
        self._pending: dict[int, _Sale] = {}
        self._closed: dict[int, tuple[Stamp, _Sale | None]] = {}
        """By deck: until when a claim is still for the card that has gone, and that card's sale."""
        self._losers: list[tuple[int, _Sale]] = []

    def claim(self, claim: Claim, game_ms: int) -> None:
        """Enters a claim for a deck's top card. One that can't be paid is refused instead."""
        match, stamp, deck = self._match, claim.stamp, claim.target or 0
        closed_until, sold = self._closed.get(deck, (None, None))
        try:
            if closed_until and not closed_until.is_before(stamp):
                self._claim_too_late(claim, game_ms, sold)
                return
            rules.check_claim(match.state, claim.seat, deck)
        except Refusal as refusal:
            match.refuse(claim.seat, refusal.reason)
            return
        contest = match.enter(claim, game_ms)
        if deck not in self._pending:
            # A pad that is silent may yet bring an earlier claim, and a sale can't be taken back.
            unheard = match.unheard(stamp.host, self._people - match.cut_off)
            wait_ns = max(match.tie_ns, ms(WINDOW_MS) if unheard else 0)
            self._pending[deck] = _Sale(contest, stamp, stamp.host.latest + wait_ns)

    def rivals_of(self, claim: Claim) -> Rivals:
        """The people who could afford this card. Only their lost presses could have mattered."""
        price, purses = self._match.state.price(claim.target or 0), self._match.state.purses
        return Rivals([seat for seat in self._people if covers(purses[seat].wealth, price)])

    def settle(self, *, is_final: bool = False) -> None:
        """Makes the sales that are due, or all of them. Every claim up to now must be ranked."""
        for deck, sale in sorted(self._pending.items(), key=lambda each: each[1].first.host.middle):
            is_due = is_final or sale.due_ns <= self._match.now_ns
            if self._pending.get(deck) is sale and is_due and self._match.state.winners is None:
                self._sell(deck, sale, may_wait=not is_final)
        for seat, sale in self._losers:
            self._tell_loser(seat, sale)
        self._losers.clear()

    def deadlines(self) -> list[int | None]:
        return [sale.due_ns for sale in self._pending.values()]

    def _claim_too_late(self, claim: Claim, game_ms: int, sold: _Sale | None) -> None:
        """Handles a claim for a card that has gone. If it was close, it still joins the race."""
        board = self._match.state
        if sold is None or sold.first.is_before(claim.stamp, ms(WINDOW_MS)):
            raise Refusal(say("That card has just gone"))
        if claim.seat != sold.buyer:
            rules.check_can_pay(board, claim.seat, board.price(claim.target or 0))
            self._match.enter(claim, game_ms)
            self._losers.append((claim.seat, sold))

    def _sell(self, deck: int, sale: _Sale, *, may_wait: bool) -> None:
        match, before = self._match, self._match.state
        ranking = match.ranking_of(sale.contest)
        if ranking is None:  # Its only claim was the hold that opens a menu.
            del self._pending[deck]
            return
        order, claimed_ns = [placing.seat for placing in ranking.order], sale.first.host.latest
        buyer, reasons = rules.buyer_of(before, deck, order)
        if buyer and may_wait:
            is_held = match.may_be_for_a_menu(buyer, claimed_ns + ms(WINDOW_MS)) and match.leaders()
            if is_held or match.must_wait(self._purchase(buyer, deck), claimed_ns, claimed_ns):
                return
        del self._pending[deck]
        for seat, reason in reasons.items():
            match.refuse(seat, reason)
        if buyer:
            sale.buyer = buyer
            move = self._purchase(buyer, deck)
            self._losers += [(seat, sale) for seat in order[len(reasons) + 1 :]]
            if colour := RENT_CARDS.get(move.card):
                move = msgspec.structs.replace(move, run_ms=self._timers.next_run_ms(buyer, colour))
            act_with_receipt(match, move)
        if match.state.winners is not None:
            return
        closed_until = moment(match.now_ns + ms(NOTICE_MS))
        for each in DECKS:
            # A deck that has lent its top half has changed too.
            if each == deck or before.decks[each - 1] != match.state.decks[each - 1]:
                self._closed[each] = closed_until, sale if each == deck and buyer else None
                self._pending.pop(each, None)
                match.close_claims_at(closed_until, each)

    def _purchase(self, seat: int, deck: int) -> do.Buy:
        board = self._match.state
        cards = cards_to_pay(board.purses[seat], board.price(deck), board.supply)
        return do.Buy(0, seat, deck, board.top(deck) or "", cards)

    def _tell_loser(self, seat: int, sale: _Sale) -> None:
        ranking = self._match.ranking_of(sale.contest)
        assert ranking is not None
        assert sale.buyer is not None
        name = short_name(self._match.roster.players[sale.buyer])
        own = next((placing for placing in ranking.order if placing.seat == seat), None)
        if own is None or ranking.winner != sale.buyer:
            reason = say("{name} has that card", name=name)
        elif seat in ranking.dead_heat:
            reason = say("Dead heat: {name} won the toss", name=name)
        else:
            reason = say("{name} was first, by {margin}", name=name, margin=margin_in_words(own))
        self._match.refuse(seat, reason)
