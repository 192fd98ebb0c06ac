"""The moves and events of House Flippers on screen.

Collecting and decorating are shared with the game with real cards. Whatever was random, such as the
order of the decks, is written into the move, so that a record replays exactly. The keys that
default to None are a move's receipt, which `receipts` fills in and checks.
"""

from msgspec import Struct

from companion.api import Action, Event
from companion.games.house_flippers import actions as timer_actions
from companion.games.house_flippers.timers import Colour


class Holdings(Struct, frozen=True):
    """All that a seat owns when the game ends."""

    seat: int
    cubes: str
    """Its wooden cubes, as letters such as "GGB"."""
    cards: tuple[str, ...]
    """Its properties, decorators and retirement cards, sorted."""
    timers: tuple[Colour, ...]


class Deal(Action, frozen=True, tag="deal"):
    """The game begins, with the decks shuffled and the starting timers running."""

    decks: tuple[tuple[str, ...], ...]
    """The nine decks, each with its top card first."""
    run_ms: tuple[int, ...]
    """The first run of each starting timer, seat by seat."""


class Collect(timer_actions.Collect, frozen=True, tag="collect", omit_defaults=True):
    """A seat takes the rent of its timers of one colour that have run out, and flips them."""

    cubes: int | None = None
    """How many the supply paid, which is less than the rent if it ran out."""


class Buy(Action, frozen=True, tag="buy", omit_defaults=True):
    """A seat buys the top card of a deck."""

    seat: int
    deck: int
    card: str
    cards: tuple[str, ...] = ()
    """The properties that pay. Wooden cubes pay the rest."""
    run_ms: int = 0
    """The first run of the new timer, if the card brings one."""
    paid: str | None = None
    """The wooden cubes that went to the supply, as letters."""
    change: str | None = None
    """The wooden cubes that came back, for printed ones beyond the price."""
    holdings: tuple[Holdings, ...] | None = None
    """Only in the purchase that ends the game."""


class Swap(Action, frozen=True, tag="swap", omit_defaults=True):
    """A seat gives the bank four cubes of one colour for one of another."""

    seat: int
    give: Colour
    take: Colour
    cards: tuple[str, ...] = ()
    """The properties that pay. Wooden cubes pay the rest."""
    paid: str | None = None
    change: str | None = None
    """As in `Buy`. The cube that is taken is not part of it."""


class Stop(Action, frozen=True, tag="stop", omit_defaults=True):
    """The time limit has come."""

    holdings: tuple[Holdings, ...] | None = None


Move = Deal | Collect | timer_actions.Decorate | Buy | Swap | Stop


class Bought(Event, frozen=True, tag="bought"):
    """A seat has bought a card."""

    seat: int
    deck: int
    card: str

    sound = "card"


class Swapped(Event, frozen=True, tag="swapped"):
    """A seat has swapped cubes at the bank."""

    seat: int
    give: Colour
    take: Colour

    @property
    def sound(self) -> str:
        return f"tap {self.take}"
