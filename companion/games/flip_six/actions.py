"""What can be done in Flip Six, and what comes of it. Chance arrives as a shuffled `deck`."""

from typing import Literal

from msgspec import field

from companion.api import Action, Event

Pile = Literal["deck", "discard"]


class Deal(Action, frozen=True, tag="deal"):
    dealer: int
    deck: tuple[int, ...]
    """All 55, top first."""


class Reshuffle(Action, frozen=True, tag="reshuffle"):
    deck: tuple[int, ...]


class Reveal(Action, frozen=True, tag="reveal"):
    seat: int
    slots: tuple[int, int]


class Draw(Action, frozen=True, tag="draw"):
    seat: int
    pile: Pile = field(name="from")


class Replace(Action, frozen=True, tag="replace"):
    seat: int
    slot: int


class Eliminate(Action, frozen=True, tag="eliminate"):
    seat: int
    slot: int
    """That of the matching card."""


class Discard(Action, frozen=True, tag="discard"):
    seat: int


class Pass(Action, frozen=True, tag="pass"):
    seat: int


class Declare(Action, frozen=True, tag="declare"):
    seat: int


Choice = Reveal | Draw | Replace | Eliminate | Discard | Pass | Declare
Move = Deal | Reshuffle | Choice


class CardEvent(Event, frozen=True):
    @property
    def sound(self) -> str:
        return "card"


class Dealt(Event, frozen=True, tag="dealt"):
    round: int
    dealer: int

    @property
    def sound(self) -> str:
        return "flip-six/shuffle"


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    @property
    def sound(self) -> str:
        return "flip-six/shuffle"


class Revealed(CardEvent, frozen=True, tag="revealed"):
    seat: int
    slots: tuple[int, int]
    cards: tuple[int, int]


class Drew(CardEvent, frozen=True, tag="drew"):
    seat: int
    pile: Pile
    card: int


class Replaced(CardEvent, frozen=True, tag="replaced"):
    seat: int
    slot: int
    card: int
    old: int
    was_hidden: bool


class Eliminated(Event, frozen=True, tag="eliminated"):
    seat: int
    slot: int
    card: int
    other: int

    @property
    def sound(self) -> str:
        return "sparkle"


class Discarded(CardEvent, frozen=True, tag="discarded"):
    seat: int
    card: int


class Turn(Event, frozen=True, tag="turn"):
    seat: int
    last: bool

    @property
    def sound(self) -> str:
        return f"seat {self.seat}"
