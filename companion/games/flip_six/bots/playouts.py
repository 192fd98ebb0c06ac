"""A fast model of a round, which plays many guesses at the unseen cards to its end."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.games.flip_six.bots.habits import CAREFUL, Chooser, Habits, sums_of
from companion.games.flip_six.bots.lanes import (
    GONE,
    PARTNERS,
    ROWS,
    Flags,
    Numbers,
    Placing,
    either,
)
from companion.games.flip_six.bots.simple import DECLARES_ON_TURN, HIDDEN_TENTHS, OPENING
from companion.games.flip_six.cards import SLOTS
from companion.games.flip_six.sight import Sight

_NOBODY = -1
_STRAGGLERS = 0.03
"""This share of the lanes is scored as it lies, or a few long rounds would hold all up."""
_MOST_TO_MAKE_UP = 100
"""In points. No lead in one round is as great, and a greater number could overflow."""
_OPENING_ROWS = [slot - 1 for slot in OPENING]


class Endings(NamedTuple):
    """How the round ended in each lane. `sums` and `doubled` have a row for each seat."""

    sums: Numbers
    doubled: Flags
    ender: Numbers

    @property
    def scores(self) -> Numbers:
        return self.sums + self.sums * self.doubled


class Playouts:
    """Many copies of one round. The seat to move plays by `habits`, and its rivals as `careful`."""

    def __init__(self, sight: Sight, guesses: Numbers, habits: Habits) -> None:
        """A lane of `guesses` has the face-down cards in order of play, then the cards to draw.

        The nth turn from now draws the nth of these, whether or not earlier turns drew theirs.
        That is as likely as any other order, and keeps the copies of one guess alike.
        """
        seats = [sight.seat, *sight.rivals]
        lanes, used = guesses.shape[1], 0
        self._cards = np.zeros((len(seats), 6, lanes), np.int16)
        self._worths = np.full((len(seats), 6, lanes), GONE, np.int16)
        for place, seat in enumerate(seats):
            for slot in SLOTS:
                if (card := sight.hands[seat].get(slot)) is not None:
                    self._cards[place, slot - 1] = card
                    self._worths[place, slot - 1] = 10 * card
                elif slot in sight.hands[seat]:
                    self._cards[place, slot - 1] = guesses[used]
                    self._worths[place, slot - 1] = HIDDEN_TENTHS
                    used += 1
        self._top = np.full(lanes, sight.discards[-1] if sight.discards else 0, np.int16)
        self._ender = np.full(lanes, seats.index(sight.ender) if sight.ender else _NOBODY, np.int16)
        self._was_declared = np.full(lanes, sight.was_declared)
        self._sight, self._own_habits = sight, habits
        self._draws = guesses[used:]
        self._lanes = np.arange(lanes)
        """Which of the lanes are still playing."""
        self._turn = 0
        behind = [sight.totals[sight.seat] - sight.totals[seat] for seat in sight.rivals]
        most = 0 if sight.rounds_to_come else _MOST_TO_MAKE_UP
        self._deficits = 10 * np.clip(behind, 0, most).astype(np.int16)[:, None]
        """What the seat to move must make up on each rival before it ends the last round."""

    def draw_from_deck(self) -> Placing:
        """The card that this turn would draw in each lane, and what the seat would do with it."""
        return self._chooser().place(self._next_card())

    def play(self, placing: Placing) -> None:
        """Plays a card for the seat whose turn it is."""
        card, slot, eliminates = placing
        cards, worths = self._cards[self._seat], self._worths[self._seat]
        chosen = slot == ROWS
        uncovered = (chosen & ~eliminates) | (chosen[PARTNERS] & eliminates)
        self._top = (cards * uncovered).sum(axis=0, dtype=np.int16) + card * (slot < 0)
        changed = chosen | uncovered
        cards += (card * ~eliminates - cards) * changed
        worths += (either(eliminates, GONE, 10 * card) - worths) * changed

    def would_declare(self) -> Flags:
        """Where the seat whose turn it is has the lead to declare, or has run out of turns."""
        own_turn = (self._sight.turns_taken + self._turn) // len(self._cards) + 1
        lead = self._sum_to_beat() - sums_of(self._worths[self._seat])
        return (lead >= self._habits.lead_to_declare) | (own_turn >= DECLARES_ON_TURN)

    def play_out(self, declares: Flags) -> Endings:
        """Ends this turn, declaring in the given lanes, and plays on to the round's end."""
        sums = np.zeros((len(self._cards), len(self._lanes)), np.int16)
        enders, declared = self._ender.copy(), self._was_declared.copy()
        while True:
            self._end_turn(declares)
            if (is_over := self._ender == self._seat).any():
                is_done = np.count_nonzero(~is_over) <= _STRAGGLERS * len(enders)
                over = np.flatnonzero(is_over | is_done)
                lanes = self._lanes[over]
                sums[:, lanes] = self._cards.take(over, axis=2).sum(axis=1, dtype=np.int16)
                enders[lanes], declared[lanes] = self._ender[over], self._was_declared[over]
                if is_done:
                    return self._endings(sums, enders, declared)
                self._keep(np.flatnonzero(~is_over))
            if self._sight.turns_taken + self._turn < len(self._cards):
                opened = self._seat, _OPENING_ROWS
                self._worths[opened] = 10 * self._cards[opened]
            self.play(self._chooser().play(self._top, self._next_card()))
            declares = self.would_declare()

    @property
    def _seat(self) -> int:
        return self._turn % len(self._cards)

    @property
    def _habits(self) -> Habits:
        return CAREFUL if self._seat else self._own_habits

    def _chooser(self) -> Chooser:
        hand, next_hand = (self._worths[(self._seat + n) % len(self._cards)] for n in (0, 1))
        return Chooser(self._habits, hand, next_hand, self._sum_to_beat(), self._ender == _NOBODY)

    def _sum_to_beat(self) -> Numbers:
        rivals = [seat for seat in range(len(self._cards)) if seat != self._seat]
        sums = sums_of(self._worths[rivals])
        least: Numbers = (sums if self._seat else sums - self._deficits).min(axis=0)
        return least

    def _next_card(self) -> Numbers:
        card: Numbers = self._draws[self._turn % len(self._draws)].take(self._lanes)
        return card

    def _end_turn(self, declares: Flags) -> None:
        is_out = ~(self._worths[self._seat] == HIDDEN_TENTHS).any(axis=0)
        ends = (self._ender == _NOBODY) & (declares | is_out)
        self._ender[ends] = self._seat
        self._was_declared |= ends & declares
        self._turn += 1

    def _keep(self, lanes: NDArray[np.intp]) -> None:
        self._cards = self._cards.take(lanes, axis=2)
        self._worths = self._worths.take(lanes, axis=2)
        self._top, self._ender = self._top[lanes], self._ender[lanes]
        self._was_declared, self._lanes = self._was_declared[lanes], self._lanes[lanes]

    def _endings(self, sums: Numbers, enders: Numbers, declared: Flags) -> Endings:
        rules = self._sight.rules
        doubled = (enders == np.arange(len(sums))[:, None]) & (sums > sums.min(axis=0))
        if rules.double_declarer_only:
            doubled &= declared
        if rules.penalty_never_helps:
            doubled &= sums >= 0
        return Endings(sums, doubled, enders)
