"""What can be done on the board, beside collecting and decorating. Chance is in `deal`."""

from companion.api import Action, Event
from companion.games.house_flippers.actions import Collect, Decorate
from companion.games.house_flippers.timers import Colour


class Deal(Action, frozen=True, tag="deal"):
    decks: tuple[tuple[str, ...], ...]
    """All nine, each top first."""
    run_ms: tuple[int, ...]
    """Each starting timer, seat by seat."""


class Buy(Action, frozen=True, tag="buy", omit_defaults=True):
    seat: int
    deck: int
    card: str
    cards: tuple[str, ...] = ()
    """The properties that pay. Wooden cubes pay the rest."""
    run_ms: int = 0
    """For a rent card."""


class Swap(Action, frozen=True, tag="swap", omit_defaults=True):
    seat: int
    give: Colour
    take: Colour
    cards: tuple[str, ...] = ()


class Stop(Action, frozen=True, tag="stop"):
    """The time limit has come."""


Move = Deal | Collect | Decorate | Buy | Swap | Stop


class Bought(Event, frozen=True, tag="bought"):
    seat: int
    deck: int
    card: str

    @property
    def sound(self) -> str:
        return "card"


class Swapped(Event, frozen=True, tag="swapped"):
    seat: int
    give: Colour
    take: Colour

    @property
    def sound(self) -> str:
        return f"tap {self.take}"
