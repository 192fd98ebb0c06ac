"""How long the timers run: `[house_flippers]` in the settings."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.api import varied_ms
from companion.games.house_flippers.timers import Colour

LEAST_SECONDS, MOST_SECONDS = 0.5, 600
_Seconds = Annotated[float, Meta(ge=LEAST_SECONDS, le=MOST_SECONDS)]
Variation = Annotated[float, Meta(ge=0, le=0.5)]


class TimerSeconds(Struct, frozen=True):
    """How long each colour runs. The defaults are our own, as the rulebook gives none."""

    gray: _Seconds = 10
    brown: _Seconds = 15
    red: _Seconds = 20
    yellow: _Seconds = 20


class Durations(Struct, frozen=True):
    """How long the timers run, and by what share each run may be longer or shorter."""

    timer_seconds: TimerSeconds = TimerSeconds()
    timer_variation: Variation = 0.05

    def run_ms(self, colour: Colour, spread: float) -> int:
        """The length of one run. `spread` goes from -1 for the shortest to 1 for the longest."""
        return varied_ms(getattr(self.timer_seconds, colour), self.timer_variation, spread)

    def allows(self, colour: Colour, run_ms: int) -> bool:
        """Whether a timer of this colour can run for that long."""
        return self.run_ms(colour, -1) <= run_ms <= self.run_ms(colour, 1)


class HouseSettings(Durations, frozen=True):
    """The whole section."""

    real_timers: bool = False
    """With real cards, the table keeps its own timers, and Dibs runs none."""
