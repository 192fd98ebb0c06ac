"""A fast model of a round, which plays thousands of guesses at the hidden cards side by side.

Each guess is a lane: the last axis of every array. All of it is integer arithmetic, so a seed
gives the same result on any machine. Seats count from 0, which is the one whose turn it is.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from companion.games.flip_six.bots.simple import DECLARES_ON_TURN, HIDDEN_TENTHS, MOST_FROM_DISCARDS
from companion.games.flip_six.cards import SLOTS
from companion.games.flip_six.sight import Sight

Numbers = NDArray[np.int16]
Flags = NDArray[np.bool_]

NOBODY = -1
_GONE = -400
"""The worth of an eliminated slot, too low for any move to choose it."""
_ROWS = np.arange(6, dtype=np.int16)[:, None]
_PARTNERS = [3, 4, 5, 0, 1, 2]
_LOWEST_FIRST = 7 - _ROWS
"""Added to eight times a gain, it breaks ties, and tells afterwards which slot it was."""
_FIRST_TURNED_UP = [0, 4]


@dataclass(frozen=True)
class Caution:
    """How the bot's own play differs from `average` in a playout.

    A lead is how far its sum is below the best rival's, in tenths of a point.
    """

    lead_to_go_out: int
    lead_to_declare: int
    most_from_discards: int


class Playouts:
    """Many copies of one round, each with its own guess at the hidden cards."""

    def __init__(self, sight: Sight, guesses: Numbers, copies: int = 1) -> None:
        """A column of `guesses` has the face-down cards in seat order, then the cards to draw.

        The nth turn from now draws the nth of these, whether or not earlier turns drew theirs.
        That is as likely as any other order, and keeps the copies of one guess alike.
        """
        seats = list(sight.hands)
        seats = seats[seats.index(sight.seat) :] + seats[: seats.index(sight.seat)]
        guesses = np.tile(guesses, copies)
        lanes, used = guesses.shape[1], 0
        self.cards = np.zeros((len(seats), 6, lanes), np.int16)
        self.worths = np.full((len(seats), 6, lanes), _GONE, np.int16)
        for place, seat in enumerate(seats):
            for slot in SLOTS:
                if (card := sight.hands[seat].get(slot)) is not None:
                    self.cards[place, slot - 1], self.worths[place, slot - 1] = card, 10 * card
                elif slot in sight.hands[seat]:
                    self.cards[place, slot - 1] = guesses[used]
                    self.worths[place, slot - 1], used = HIDDEN_TENTHS, used + 1
        self.top = np.full(lanes, sight.discards[-1] if sight.discards else 0, np.int16)
        self.ender = np.full(lanes, seats.index(sight.ender) if sight.ender else NOBODY, np.int16)
        self.was_declared = np.full(lanes, sight.was_declared)
        self._sight = sight
        self._draws = guesses[used:]
        self._lanes = np.arange(lanes)
        """Which of the lanes are still playing."""
        self._turn = 0

    def next_card(self) -> Numbers:
        """The card that this turn would draw from the deck, in each lane."""
        card: Numbers = self._draws[self._turn % len(self._draws)][self._lanes]
        return card

    def best_move(self, card: Numbers, spared: Flags | None) -> tuple[Numbers, Numbers, Flags]:
        """The move that `average` likes best: its gain, its slot from 0, and if it eliminates.

        The slots that are marked in `spared` are not to be replaced.
        """
        worths = self.worths[self._seat]
        free = worths if spared is None else worths + spared * np.int16(_GONE)
        replacing = (free * 8 + _LOWEST_FIRST).max(axis=0) - 80 * card
        columns = (worths + worths[_PARTNERS]) * 8 + _LOWEST_FIRST - 8 * _GONE
        eliminating = (columns * (worths == 10 * card)).max(axis=0) + 8 * _GONE
        eliminates = eliminating >> 3 > replacing >> 3
        best = np.where(eliminates, eliminating, replacing)
        return best >> 3, 7 - (best & 7), eliminates

    def play(self, card: Numbers, slot: Numbers, eliminates: Flags) -> None:
        """Plays a card into a slot, counted from 0, in each lane. Slot -1 discards it."""
        cards, worths = self.cards[self._seat], self.worths[self._seat]
        chosen = slot == _ROWS
        uncovered = (chosen & ~eliminates) | (chosen[_PARTNERS] & eliminates)
        self.top = (cards * uncovered).sum(axis=0, dtype=np.int16) + card * (slot < 0)
        changed = chosen | uncovered
        cards += (card * ~eliminates - cards) * changed
        worths += (np.where(eliminates, np.int16(_GONE), 10 * card) - worths) * changed

    def plan(self, card: Numbers, caution: Caution | None) -> tuple[Numbers, Numbers, Flags]:
        """Decides what to do with a drawn card. Returns the arguments for `play`."""
        gain, slot, eliminates = self.best_move(card, self._spared(caution))
        return card, np.where(gain > 0, slot, np.int16(-1)), eliminates & (gain > 0)

    def take_turn(self, caution: Caution | None) -> None:
        """Draws and plays a card for the seat whose turn it is."""
        if self._sight.turns_taken + self._turn < len(self.cards) and self._turn:
            self.worths[self._seat, _FIRST_TURNED_UP] = (
                10 * self.cards[self._seat, _FIRST_TURNED_UP]
            )
        gain, _, eliminates = self.best_move(self.top, self._spared(caution))
        most = MOST_FROM_DISCARDS if caution is None or self._seat else caution.most_from_discards
        takes = (gain > 0) & (eliminates | (self.top <= most))
        self.play(*self.plan(np.where(takes, self.top, self.next_card()), caution))

    def _spared(self, caution: Caution | None) -> Flags | None:
        """The last face-down card, where turning it would end the round without a safe lead."""
        if caution is None or self._seat:
            return None
        hidden = self.worths[0] == HIDDEN_TENTHS
        is_last = (hidden.sum(axis=0, dtype=np.int16) == 1) & (self.ender == NOBODY)
        spared: Flags = hidden & (is_last & (self._leads() < caution.lead_to_go_out))
        return spared

    def _leads(self) -> Numbers:
        sums = (self.worths * (self.worths != _GONE)).sum(axis=1, dtype=np.int16)
        leads: Numbers = sums[1:].min(axis=0) - sums[0]
        return leads

    def end_turn(self, declares: Flags) -> None:
        """Passes the turn on. The seat ends the round where it declares or has no hidden card."""
        is_out = ~(self.worths[self._seat] == HIDDEN_TENTHS).any(axis=0)
        ends = (self.ender == NOBODY) & (declares | is_out)
        self.ender[ends] = self._seat
        self.was_declared |= ends & declares
        self._turn += 1

    def would_declare(self, caution: Caution | None) -> Flags:
        if (self._sight.turns_taken + self._turn) // len(self.cards) + 1 >= DECLARES_ON_TURN:
            return np.ones(len(self._lanes), np.bool_)
        if caution is None or self._seat:
            return np.zeros(len(self._lanes), np.bool_)
        return self._leads() >= caution.lead_to_declare

    def play_out(self, caution: Caution | None) -> tuple[Numbers, Flags]:
        """Plays every lane from the end of a turn to the end of the round.

        Returns each seat's score, and whether the ender's was doubled.
        """
        sums = np.zeros((len(self.cards), len(self._lanes)), np.int16)
        enders, declared = self.ender.copy(), self.was_declared.copy()
        while True:
            if (is_over := self.ender == self._seat).any():
                over, playing = np.flatnonzero(is_over), np.flatnonzero(~is_over)
                lanes = self._lanes[over]
                sums[:, lanes] = self.cards.take(over, axis=2).sum(axis=1)
                enders[lanes], declared[lanes] = self._seat, self.was_declared[over]
                if not len(playing):
                    return self._scores(sums, enders, declared)
                self._keep(playing)
            self.take_turn(caution)
            self.end_turn(self.would_declare(caution))

    @property
    def _seat(self) -> int:
        return self._turn % len(self.cards)

    def _keep(self, lanes: NDArray[np.intp]) -> None:
        self.cards, self.worths = self.cards.take(lanes, axis=2), self.worths.take(lanes, axis=2)
        self.top, self.ender = self.top[lanes], self.ender[lanes]
        self.was_declared, self._lanes = self.was_declared[lanes], self._lanes[lanes]

    def _scores(self, sums: Numbers, enders: Numbers, declared: Flags) -> tuple[Numbers, Flags]:
        rules = self._sight.rules
        doubled = (enders == np.arange(len(sums))[:, None]) & (sums > sums.min(axis=0))
        if rules.double_declarer_only:
            doubled &= declared
        if rules.penalty_never_helps:
            doubled &= sums >= 0
        return sums + sums * doubled, doubled.any(axis=0)
