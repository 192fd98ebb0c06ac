"""The game clock, which stands still in a pause and during the count that ends one."""

from msgspec import Struct

from companion.inputs.presses import Press
from firmware_bridge.stamps import ms, seconds

COUNT_FROM = 3
COUNT_NS = seconds(COUNT_FROM)
_MS_NS = ms(1)


class ClockReading(Struct, frozen=True):
    """Reads the game time from the host's clock, so that a window needs no stream of ticks."""

    game_ms: int = 0
    running_from_ns: int | None = None
    """The host time at which the game time was or will be `game_ms`. None while paused."""
    speed: float = 1
    """Other than 1 only in a replay."""

    def read_ms(self, host_ns: int) -> int:
        if self.running_from_ns is None:
            return self.game_ms
        return self.game_ms + int(max(0, host_ns - self.running_from_ns) * self.speed) // _MS_NS

    def host_ns(self, game_ms: int) -> int | None:
        if self.running_from_ns is None:
            return None
        return self.running_from_ns + ms((game_ms - self.game_ms) / self.speed)


class GameClock:
    """A match's clock. It remembers when it ran, as a late press is judged by its stamp."""

    def __init__(self, game_ms: int) -> None:
        self.reading = ClockReading(game_ms)
        self._past: list[tuple[ClockReading, int]] = []

    def start(self, host_ns: int) -> None:
        """It runs from that moment, which may be at the end of a count."""
        self.reading = ClockReading(self.reading.game_ms, host_ns)

    def stop(self, host_ns: int, not_before_ms: int) -> None:
        self._past.append((self.reading, host_ns))
        self.reading = ClockReading(max(self.reading.read_ms(host_ns), not_before_ms))

    def running_ms(self, host_ns: int) -> int | None:
        """The game time at that moment, or None if the clock was not running then."""
        game_ns = self.running_ns(host_ns)
        return None if game_ns is None else game_ns // ms(1)

    def running_ns(self, host_ns: int) -> int | None:
        """The same, in nanoseconds."""
        for reading, stopped_ns in ((self.reading, host_ns + 1), *reversed(self._past)):
            if reading.running_from_ns is not None and reading.running_from_ns <= host_ns:
                game_ns = ms(reading.game_ms) + host_ns - reading.running_from_ns
                return game_ns if host_ns < stopped_ns else None
        return None

    def claimed_ms(self, press: Press) -> int | None:
        """The game time of a claim, if any of its window lies in running time."""
        reach_ns = press.stamp.own.width // 2
        moments = (self.running_ms(press.host_ns + shift) for shift in (0, reach_ns, -reach_ns))
        return next((game_ms for game_ms in moments if game_ms is not None), None)


def minutes_text(game_ms: int) -> str:
    minutes, rest = divmod(game_ms // 1000, 60)
    return f"{minutes}:{rest:02}"
