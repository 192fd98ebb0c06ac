"""One direction of a bad cable: it delays, damages and drops lines, but keeps their order."""

from collections import deque
from random import Random

from firmware_bridge.stamps import ms
from firmware_bridge.virtual.quirks import Quirks


class Cable:
    """Carries lines one way, with the faults that its `Quirks` ask for."""

    def __init__(self, quirks: Quirks, extra_delay_ms: float, chance: Random) -> None:
        self.held_until_ns = 0
        """Nothing arrives before this. It all comes afterwards."""
        self.cut_until_ns = 0
        """What is sent before this is lost."""
        self._quirks = quirks
        self._extra_ns = ms(extra_delay_ms)
        self._chance = chance
        self._under_way: deque[tuple[int, bytes]] = deque()

    def send(self, line: bytes, now_ns: int) -> None:
        if now_ns < self.cut_until_ns or self._chance.random() < self._quirks.drop:
            return
        if self._chance.random() < self._quirks.damage:
            damaged = bytearray(line)
            damaged[self._chance.randrange(len(line))] ^= 1 << self._chance.randrange(8)
            line = bytes(damaged)
        delay_ns = self._extra_ns + ms(self._quirks.delay_ms * self._chance.random())
        self._under_way.append((now_ns + delay_ns, line))

    def next_arrival(self) -> int | None:
        return max(self._under_way[0][0], self.held_until_ns) if self._under_way else None

    def receive(self, now_ns: int) -> bytes:
        """The lines that have arrived by now."""
        lines = []
        while (arrival_ns := self.next_arrival()) is not None and arrival_ns <= now_ns:
            lines.append(self._under_way.popleft()[1])
        return b"".join(lines)
