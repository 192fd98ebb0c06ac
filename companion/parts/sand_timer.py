"""A sand timer, as one run in game time."""

from dataclasses import dataclass, replace
from typing import Self


def varied_ms(seconds: float, variation: float, spread: float) -> int:
    """The length of one run. `spread` goes from -1 for the shortest to 1 for the longest."""
    return round(1000 * seconds * (1 + spread * variation))


@dataclass(frozen=True, kw_only=True)
class SandTimer:
    """An hourglass that was last flipped at `flipped_ms`, and is empty from `ends_ms` on."""

    flipped_ms: int
    ends_ms: int
    fallen_ms: int = 0
    """The sand that already lay below at the flip, as it was turned over in mid-run."""

    @property
    def length_ms(self) -> int:
        """How long all of its sand takes to fall."""
        return self.ends_ms - self.flipped_ms + self.fallen_ms

    def is_empty(self, game_ms: int) -> bool:
        return game_ms >= self.ends_ms

    def left_ms(self, game_ms: int) -> int:
        return max(0, self.ends_ms - max(game_ms, self.flipped_ms))

    def share_left(self, game_ms: int) -> float:
        """The share of the sand that is still above."""
        return self.left_ms(game_ms) / max(1, self.length_ms)

    def restarted(self, game_ms: int, run_ms: int) -> Self:
        """The same timer, with all of its sand above."""
        return replace(self, flipped_ms=game_ms, ends_ms=game_ms + run_ms, fallen_ms=0)

    def later(self, by_ms: int) -> Self:
        """The same run, had it begun so much later."""
        return replace(self, flipped_ms=self.flipped_ms + by_ms, ends_ms=self.ends_ms + by_ms)

    def turned_over(self, game_ms: int) -> Self:
        """The same timer, upside down: what has run becomes what is left."""
        left_ms = self.left_ms(game_ms)
        ends_ms = game_ms + self.length_ms - left_ms
        return replace(self, flipped_ms=game_ms, ends_ms=ends_ms, fallen_ms=left_ms)
