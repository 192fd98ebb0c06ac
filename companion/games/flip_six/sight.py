"""What everyone at the table can see. Bots, the advisor and the screen get this, not the state."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import BOTTOM_ROW, DECK, TOP_ROW, left_of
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

    @classmethod
    def of(cls, state: State) -> "Sight":
        """What can be seen of a state. Once a round is scored, every hand is shown."""
        is_scored = state.step in (Step.DEAL, Step.OVER)
        hands = {
            seat: {slot: c.number if c.is_up or is_scored else None for slot, c in hand.items()}
            for seat, hand in state.hands.items()
        }
        return cls(
            state.rules,
            state.step,
            state.seat,
            state.turns_taken,
            hands,
            len(state.deck),
            state.discards,
            state.drawn,
            state.pile,
            state.ender,
            state.was_declared,
        )

    @property
    def hand(self) -> SeenHand:
        """The hand of the seat whose turn it is."""
        return self.hands[self.seat]

    @property
    def next_seat(self) -> int:
        return left_of(self.seat, list(self.hands))

    @property
    def own_turn(self) -> int:
        """Which of this seat's turns of the round it is, from 1."""
        return self.turns_taken // len(self.hands) + 1

    def unseen(self) -> list[int]:
        """The cards that are in the deck or face down, lowest first."""
        seen = [*self.discards, self.drawn, *(c for h in self.hands.values() for c in h.values())]
        return sorted((Counter(DECK) - Counter(c for c in seen if c is not None)).elements())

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
