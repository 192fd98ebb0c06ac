"""Turns claims into sales: of those who want a card, the first who can pay has it."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.games.house_flippers_screen import rules
from companion.games.house_flippers_screen.cards import DECKS, less
from companion.judging.margins import margin_in_words
from companion.judging.ranking import Claim
from companion.match.events import Refusal, Refused
from companion.match.players import short_name
from companion.match.recorder import Recorder
from companion.match.referee import Field, Referee
from companion.match.scene import Desk
from firmware_bridge.stamps import Stamp, ms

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
    def __init__(
        self, desk: Desk, recorder: Recorder[rules.Board], buy: Callable[[int, int], None]
    ) -> None:
        """`buy` takes a seat and a deck."""
        self.referee = Referee(desk, recorder, self._field_of)
        self._desk = desk
        self._recorder = recorder
        self._buy = buy
        self._people = frozenset(recorder.roster.people)
        self._tie_ns = ms(recorder.progress.options.tie_ms)
        self._unsold: dict[int, _Lot] = {}
        self._gone: dict[int, tuple[Stamp, _Lot | None]] = {}
        """Until when claims are for each deck's last card, and the lot in which that was sold."""
        self._losers: list[tuple[int, _Lot]] = []

    def claim(self, claim: Claim, game_ms: int) -> None:
        """A claim that can't be paid is void, and enters no contest."""
        seat, stamp, deck = claim.seat, claim.stamp, claim.target or 0
        fence, sold = self._gone.get(deck, (None, None))
        try:
            if fence and not fence.is_before(stamp):
                self._claim_too_late(claim, game_ms, sold)
                return
            rules.check_claim(self._board, seat, deck)
        except Refusal as refusal:
            self._desk.announce(Refused(seat, str(refusal)))
            return
        contest = self.referee.enter(claim, game_ms)
        if deck not in self._unsold:
            # A pad that is silent may yet bring an earlier claim, and a sale can't be taken back.
            unheard = self._desk.unheard(stamp.host, self._people - self._desk.cut_off)
            wait_ns = max(self._tie_ns, ms(WINDOW_MS) * bool(unheard))
            self._unsold[deck] = _Lot(contest, stamp, stamp.host.latest + wait_ns)

    def settle(self, now_ns: int, *, is_final: bool = False) -> None:
        """Make the sales that are due, or all of them. Every claim up to now must be in."""
        if not self._unsold and not self._losers:
            return
        self.referee.announce(now_ns, closing_by_ns=0)
        for deck, lot in sorted(self._unsold.items(), key=lambda each: each[1].first.host.middle):
            if self._unsold.get(deck) is lot and (is_final or lot.due_ns <= now_ns):
                self._sell(deck, self._unsold.pop(deck), now_ns)
        for seat, lot in self._losers:
            self._tell_loser(seat, lot)
        self._losers.clear()

    def deadlines(self) -> list[int | None]:
        return [lot.due_ns for lot in self._unsold.values()]

    @property
    def _board(self) -> rules.Board:
        return self._recorder.progress.state

    def _field_of(self, claim: Claim) -> Field:
        """A claim that can't be paid is void, so it is not missed."""
        price, purses = self._board.price(claim.target or 0), self._board.purses
        return Field([seat for seat in self._people if not any(less(price, purses[seat].wealth))])

    def _claim_too_late(self, claim: Claim, game_ms: int, sold: _Lot | None) -> None:
        if sold is None or sold.first.is_before(claim.stamp, ms(WINDOW_MS)):
            raise Refusal("That card has just gone")
        if claim.seat != sold.buyer:
            rules.check_means(self._board, claim.seat, self._board.price(claim.target or 0))
            self.referee.enter(claim, game_ms)
            self._losers.append((claim.seat, sold))

    def _sell(self, deck: int, lot: _Lot, now_ns: int) -> None:
        before, ranking = self._board, self.referee.claim_log.ranking_of(lot.contest)
        assert ranking is not None
        if before.winners is not None:
            return
        for seat in (placing.seat for placing in ranking.order):
            if lot.buyer:
                self._losers.append((seat, lot))
                continue
            try:
                rules.check_claim(before, seat, deck)  # It may have spent its cubes meanwhile.
            except Refusal as refusal:
                self._desk.announce(Refused(seat, str(refusal)))
            else:
                lot.buyer = seat
        if lot.buyer:
            self._buy(lot.buyer, deck)
        fence = Stamp.on_host(now_ns + ms(SEEN_MS), now_ns + ms(SEEN_MS))
        for each in DECKS if self._board.winners is None else ():
            # A deck that has lent its top half has changed too.
            if each == deck or before.decks[each - 1] != self._board.decks[each - 1]:
                self._gone[each] = fence, lot if each == deck and lot.buyer else None
                self._unsold.pop(each, None)
                self.referee.close_target_at(fence, each)

    def _tell_loser(self, seat: int, lot: _Lot) -> None:
        ranking = self.referee.claim_log.ranking_of(lot.contest)
        assert ranking is not None
        assert lot.buyer is not None
        name = short_name(self._recorder.progress.players[lot.buyer], 12)
        own = next((placing for placing in ranking.order if placing.seat == seat), None)
        if own is None or ranking.winner != lot.buyer:
            words = f"{name} has that card"
        elif seat in ranking.dead_heat:
            words = f"Dead heat: {name} won the toss"
        else:
            words = f"{name} was first, by {margin_in_words(own)}"
        self._desk.announce(Refused(seat, words))
