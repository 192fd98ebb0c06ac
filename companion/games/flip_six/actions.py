"""The moves of Flip Six, and the events that they cause.

A shuffle is a move too. It carries the new order of the deck, so a record replays exactly.
"""

from typing import Literal

from msgspec import Struct, field

from companion.api import Action, Event

Pile = Literal["deck", "discard"]


class Deal(Action, frozen=True, tag="deal"):
    """Starts a round with a shuffled deck."""

    dealer: int
    deck: tuple[int, ...]
    """All 55 cards, top first."""


class Reshuffle(Action, frozen=True, tag="reshuffle"):
    """Makes a new deck from all the discards but the top one."""

    deck: tuple[int, ...]


class Reveal(Action, frozen=True, tag="reveal"):
    """Turns up one card of each row, at the start of a player's first turn."""

    seat: int
    slots: tuple[int, int]


class Draw(Action, frozen=True, tag="draw"):
    """Takes the top card of the deck or of the discard pile."""

    seat: int
    pile: Pile = field(name="from")


class Replace(Action, frozen=True, tag="replace"):
    """Puts the drawn card into a slot, and discards the card that lay there."""

    seat: int
    slot: int


class Eliminate(Action, frozen=True, tag="eliminate"):
    """Discards the drawn card and the column of a face-up card that matches it."""

    seat: int
    slot: int
    """The slot of the matching card."""


class Discard(Action, frozen=True, tag="discard"):
    """Throws away a card that was drawn from the deck."""

    seat: int


class Pass(Action, frozen=True, tag="pass"):
    """Ends the turn without declaring."""

    seat: int


class Declare(Action, frozen=True, tag="declare"):
    """Ends the turn and the round. Everyone else gets one last turn."""

    seat: int


Choice = Reveal | Draw | Replace | Eliminate | Discard | Pass | Declare
"""A move that a player makes. The other moves are shuffles."""
Move = Deal | Reshuffle | Choice


class CardEvent(Event, frozen=True):
    """The base of the events that play the sound of a card."""

    sound = "card"


class Dealt(Event, frozen=True, tag="dealt"):
    round: int
    dealer: int

    sound = "flip-six/shuffle"


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    sound = "flip-six/shuffle"


class Revealed(CardEvent, frozen=True, tag="revealed"):
    seat: int
    slots: tuple[int, int]
    cards: tuple[int, int]


class Drew(CardEvent, frozen=True, tag="drew"):
    seat: int
    pile: Pile
    card: int


class Replaced(CardEvent, frozen=True, tag="replaced"):
    """`card` now lies in the slot, and `old` is on the discard pile."""

    seat: int
    slot: int
    card: int
    old: int
    was_hidden: bool


class Eliminated(Event, frozen=True, tag="eliminated"):
    """A column is gone. `card` made the match, and `other` was the column's second card."""

    seat: int
    slot: int
    card: int
    other: int

    sound = "sparkle"


class Discarded(CardEvent, frozen=True, tag="discarded"):
    seat: int
    card: int


class PlayedTurn(Struct, frozen=True):
    """What a seat did on a turn: where its card came from, and what became of it."""

    pile: Pile
    placed: Replaced | Eliminated | Discarded


class Turn(Event, frozen=True, tag="turn"):
    """A seat's turn begins. It is the `last` if someone has ended the round."""

    seat: int
    last: bool

    @property
    def sound(self) -> str:
        return f"seat {self.seat}"
