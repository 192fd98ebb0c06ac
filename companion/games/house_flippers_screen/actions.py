"""The moves and events of House Flippers on screen.

Collecting and decorating are shared with the game with real cards. Whatever was random, such as the
order of the decks, is written into the move, so that a record replays exactly.
"""

from companion.api import Action, Event
from companion.games.house_flippers.actions import Collect, Decorate
from companion.games.house_flippers.timers import Colour


class Deal(Action, frozen=True, tag="deal"):
    """The game begins, with the decks shuffled and the starting timers running."""

    decks: tuple[tuple[str, ...], ...]
    """The nine decks, each with its top card first."""
    run_ms: tuple[int, ...]
    """The first run of each starting timer, seat by seat."""


class Buy(Action, frozen=True, tag="buy", omit_defaults=True):
    """A seat buys the top card of a deck."""

    seat: int
    deck: int
    card: str
    cards: tuple[str, ...] = ()
    """The properties that pay. Wooden cubes pay the rest."""
    run_ms: int = 0
    """The first run of the new timer, if the card brings one."""


class Swap(Action, frozen=True, tag="swap", omit_defaults=True):
    """A seat gives the bank four cubes of one colour for one of another."""

    seat: int
    give: Colour
    take: Colour
    cards: tuple[str, ...] = ()
    """The properties that pay. Wooden cubes pay the rest."""


class Stop(Action, frozen=True, tag="stop"):
    """The time limit has come."""


Move = Deal | Collect | Decorate | Buy | Swap | Stop


class Bought(Event, frozen=True, tag="bought"):
    """A seat has bought a card."""

    seat: int
    deck: int
    card: str

    @property
    def sound(self) -> str:
        return "card"


class Swapped(Event, frozen=True, tag="swapped"):
    """A seat has swapped cubes at the bank."""

    seat: int
    give: Colour
    take: Colour

    @property
    def sound(self) -> str:
        return f"tap {self.take}"
