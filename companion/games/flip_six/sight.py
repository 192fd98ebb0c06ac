"""What everyone at the table can see. Bots, the advisor and the screen get this, not the state."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import BOTTOM_ROW, DECK, TOP_ROW, left_of, partner_of
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.scoring import HouseRules

SeenHand = Mapping[int, int | None]
"""A player's cards by slot. None is a card that lies face down."""


@dataclass(frozen=True, slots=True)
class Sight:
    """A `State` without its secrets: no face-down card, and not the order of the deck."""

    rules: HouseRules
    step: Step
    seat: int
    turns_taken: int
    hands: Mapping[int, SeenHand]
    deck_size: int
    discards: tuple[int, ...]
    drawn: int | None
    pile: do.Pile | None
    ender: int | None
    was_declared: bool
    totals: Mapping[int, int]
    rounds_scored: int
    latest_turns: Mapping[int, do.PlayedTurn]
    """What each seat did on its latest turn of this round."""
    counted_deck: tuple[int, ...]
    """The deck's cards, lowest first, once it is made of discards that all saw. Else empty."""

    @classmethod
    def of(cls, state: State) -> "Sight":
        """What can be seen of a state. Once a round is scored, every hand is shown."""
        is_scored = state.step.is_between_rounds
        hands = {
            seat: {slot: c.number if c.is_up or is_scored else None for slot, c in hand.items()}
            for seat, hand in state.hands.items()
        }
        return cls(
            rules=state.rules,
            step=state.step,
            seat=state.seat,
            turns_taken=state.turns_taken,
            hands=hands,
            deck_size=len(state.deck),
            discards=state.discards,
            drawn=state.drawn,
            pile=state.pile,
            ender=state.ender,
            was_declared=state.was_declared,
            totals=state.sheet.totals(),
            rounds_scored=len(state.results),
            latest_turns=state.latest_turns,
            counted_deck=tuple(sorted(state.deck)) if state.was_reshuffled else (),
        )

    @property
    def hand(self) -> SeenHand:
        """The hand of the seat whose turn it is."""
        return self.hands[self.seat]

    @property
    def next_seat(self) -> int:
        return left_of(self.seat, list(self.hands))

    @property
    def rivals(self) -> list[int]:
        """The other seats, in the order in which they will play."""
        return sorted(self.hands.keys() - {self.seat}, key=lambda seat: (seat < self.seat, seat))

    @property
    def rounds_to_come(self) -> int:
        """How many rounds follow the one that is being played."""
        return self.rules.rounds - self.rounds_scored - 1

    @property
    def points_behind(self) -> int:
        """How far this seat's total is above the best rival's. The leader's is below zero."""
        return self.totals[self.seat] - min(self.totals[seat] for seat in self.rivals)

    @property
    def own_turn(self) -> int:
        """Which of this seat's turns of the round it is, from 1."""
        return self.turns_taken // len(self.hands) + 1

    def unseen(self) -> list[int]:
        """The cards that a face-down card may be, lowest first.

        Until a reshuffle, the deck's cards are among them.
        """
        held = (card for hand in self.hands.values() for card in hand.values())
        seen = [*self.discards, *self.counted_deck, self.drawn, *held]
        return sorted((Counter(DECK) - Counter(c for c in seen if c is not None)).elements())

    def hand_after(self, choice: do.Choice, card: int) -> SeenHand:
        """This seat's hand, once it has made a move with this card."""
        match choice:
            case do.Replace():
                return {**self.hand, choice.slot: card}
            case do.Eliminate():
                gone = choice.slot, partner_of(choice.slot)
                return {slot: each for slot, each in self.hand.items() if slot not in gone}
        return self.hand

    def goes_out(self, choice: do.Choice) -> bool:
        """Whether this way to place the drawn card ends the round, with no card left face down."""
        if self.drawn is None or self.ender is not None:
            return False
        return None not in self.hand_after(choice, self.drawn).values()

    def next_can_match(self, card: int | None) -> bool:
        """Whether the next seat has a turn to come, and shows a card like this one."""
        shows_it = card is not None and card in self.hands[self.next_seat].values()
        return shows_it and self.next_seat != self.ender

    def choices(self) -> list[do.Choice]:
        """Every legal move of the seat whose turn it is, each with a time of 0."""
        seat = self.seat
        match self.step:
            case Step.REVEAL:
                return [do.Reveal(0, seat, (top, low)) for top in TOP_ROW for low in BOTTOM_ROW]
            case Step.DRAW:
                if self.pile:  # After a reshuffle, the card must come from the deck.
                    return [do.Draw(0, seat, "deck")]
                return [do.Draw(0, seat, "deck"), do.Draw(0, seat, "discard")]
            case Step.PLACE:
                moves: list[do.Choice] = [
                    *(do.Replace(0, seat, slot) for slot in self.hand),
                    *(do.Eliminate(0, seat, s) for s, c in self.hand.items() if c == self.drawn),
                ]
                if self.pile == "deck":
                    moves.append(do.Discard(0, seat))
                return moves
            case Step.FINISH:
                if self.ender is None:
                    return [do.Pass(0, seat), do.Declare(0, seat)]
                return [do.Pass(0, seat)]
        return []
