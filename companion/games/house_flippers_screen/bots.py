"""The bots. Easy, normal and hard share one strategy, and differ only in how fast they act.

The `random` bot makes any legal move, as a baseline to measure the others against.
"""

from random import Random
from typing import NamedTuple

from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import (
    BankSwap,
    Deck,
    Decoration,
    Plan,
    best_plan,
)


class BotPace(NamedTuple):
    """How many seconds a bot takes from seeing a chance to having acted on it."""

    collecting: float
    buying: float


_NORMAL = BotPace(1.0, 2.6)
PACES = {"normal": _NORMAL, "easy": BotPace(2.4, 5.5), "hard": BotPace(0.5, 1.2), "random": _NORMAL}
REACTION_MS = 250
"""A bot that is this close to pressing can no longer stop, even if its card has gone."""

_UNEVENNESS = 0.3
_URGENT_GAIN = 8


class CollectRent(NamedTuple):
    """A bot's plan to collect all the rent that is due."""


class Bot:
    """A computer player. It makes one plan, takes a while to carry it out, and then looks again."""

    def __init__(self, seat: int, level: str, seed: str) -> None:
        self.seat = seat
        self.plan: Plan | CollectRent | None = None
        self.due_ms = 0
        """When it carries out its plan. Without one, it waits for the board to change."""
        self._level = level
        self._pace = PACES.get(level, _NORMAL)
        self._chance = Random(f"{seed} {seat}")

    def look(self, sight: Sight, game_ms: int) -> None:
        """Chooses the next plan, and when it is due. Rent comes first, unless a move is urgent."""
        plan, gain = self._choose(sight) or (None, 0)
        if sight.is_due(self.seat, game_ms) and gain < _URGENT_GAIN:
            self.plan, seconds = CollectRent(), self._pace.collecting
        else:
            self.plan, seconds = plan, self._pace.buying
        if self.plan is not None:
            uneven = self._chance.uniform(1 - _UNEVENNESS, 1 + _UNEVENNESS)
            self.due_ms = game_ms + round(1000 * seconds * uneven)

    def _choose(self, sight: Sight) -> tuple[Plan, float] | None:
        if self._level != "random":
            return best_plan(sight, self.seat)
        decorators = sight.purses[self.seat].decorators
        plans: list[Plan] = [*map(Decoration, sight.bare(self.seat) * decorators)]
        plans = plans or [*map(Deck, sight.affordable(self.seat))]
        plans = plans or [BankSwap(*swap) for swap in sight.swaps(self.seat)]
        return (self._chance.choice(plans), 0) if plans else None
