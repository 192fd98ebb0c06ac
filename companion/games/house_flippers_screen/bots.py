"""The bots: one good player at three speeds of hand, and `random`, the yardstick."""

from random import Random
from typing import NamedTuple

from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Bank, Deck, Decoration, Plan, best_plan


class Pace(NamedTuple):
    """In seconds, from seeing a thing to having done it."""

    collecting: float
    buying: float


_NORMAL = Pace(1.0, 2.6)
PACES = {"normal": _NORMAL, "easy": Pace(2.4, 5.5), "hard": Pace(0.5, 1.2), "random": _NORMAL}
REACTION_MS = 250
"""A hand can't be stopped within this of its press."""

_UNEVENNESS = 0.3
_URGENT_GAIN = 8


class Rent(NamedTuple):
    pass


class Bot:
    """It looks, takes its time over one thing, does it, and looks again."""

    def __init__(self, seat: int, level: str, seed: str) -> None:
        self.seat = seat
        self.plan: Plan | Rent | None = None
        self.due_ms = 0
        """When it carries out its plan. Without one, it waits for the board to change."""
        self._level = level
        self._pace = PACES.get(level, _NORMAL)
        self._chance = Random(f"{seed} {seat}")

    def look(self, sight: Sight, game_ms: int) -> None:
        plan, gain = self._choose(sight) or (None, 0)
        if sight.is_due(self.seat, game_ms) and gain < _URGENT_GAIN:
            self.plan, seconds = Rent(), self._pace.collecting
        else:
            self.plan, seconds = plan, self._pace.buying
        if self.plan is not None:
            uneven = self._chance.uniform(1 - _UNEVENNESS, 1 + _UNEVENNESS)
            self.due_ms = game_ms + round(1000 * seconds * uneven)

    def _choose(self, sight: Sight) -> tuple[Plan, float] | None:
        if self._level != "random":
            return best_plan(sight, self.seat)
        plans: list[Plan] = [
            *map(Decoration, sight.bare(self.seat) * sight.purses[self.seat].decorators)
        ]
        plans = plans or [*map(Deck, sight.affordable(self.seat))]
        plans = plans or [Bank(*swap) for swap in sight.swaps(self.seat)]
        return (self._chance.choice(plans), 0) if plans else None
