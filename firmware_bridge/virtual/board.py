"""A model of the firmware, with time passed in: contacts in, protocol lines out."""

import heapq
import itertools
from collections import deque
from random import Random
from typing import NamedTuple

from firmware_bridge import layout, protocol
from firmware_bridge.stamps import soonest
from firmware_bridge.virtual.pace import Pace

HZ = 1_000_000
BITS = 29
_BEAT_TICKS = 1024
_IDLE_BEATS = 4
_PROOF_TICKS = 1000

Sent = tuple[int, bytes]
"""A line, and the time at which it leaves."""


class _Received(NamedTuple):
    began_ns: int
    read_ns: int
    message: protocol.Message


class Board:
    """A simulated Pico with the firmware on it. It reads no clock, so tests can run it quickly."""

    def __init__(self, board_id: int, drift_ppm: float, pace: Pace, now_ns: int) -> None:
        self.lamps_changed_ns = now_ns
        self.flags: tuple[int, ...] = (protocol.TAKES_CHANGES,)
        """The end of its hello. Without any, it is a pad with the first firmware."""
        self._id = board_id
        self._nanohertz = round(HZ * (1e6 + drift_ppm) * 1e3)
        self._pace = pace
        self._chance = Random(board_id)
        self._contacts: list[tuple[int, int, int, bool]] = []
        self._order = itertools.count()
        self._mask = 0
        self._due: tuple[int | None, int | None] | None = None
        """The next sample's tick and the next deadline, unless they must be worked out again."""
        self.reboot(now_ns)

    def reboot(self, now_ns: int) -> None:
        self._booted_ns = self._heard_ns = now_ns
        self._due = None
        self._reader = protocol.LineReader()
        self._inbox: deque[_Received] = deque()
        self._frames: deque[tuple[int, list[int]]] = deque()
        """Colours on their way to the lamps, and when they show."""
        self._is_reporting = self._stamps_early = False
        self._seq = self._sampled_tick = self._beat_tick = 0
        self._proof_tick: int | None = None
        """When the switch that closed last will have been closed for a millisecond."""
        self.lamps = [0] * layout.LAMPS

    def set_contact(self, line: int, down: bool, at_ns: int) -> None:
        """Schedule an input to close or open."""
        heapq.heappush(self._contacts, (at_ns, next(self._order), line, down))
        self._due = None

    def hear(self, data: bytes, now_ns: int) -> None:
        """Take bytes from the host, once `run` has reached `now_ns`."""
        pace = self._pace
        self._due = None
        for line in data.splitlines(keepends=True):
            for message in self._reader.feed(line):
                began_ns = now_ns + pace.receive_ns + self._loop_wait_ns()
                if self._inbox:
                    began_ns = max(began_ns, self._inbox[-1].read_ns + pace.reply_ns)
                read_ns = began_ns + pace.byte_ns * len(line) + pace.line_ns
                self._inbox.append(_Received(began_ns, read_ns, message))

    def run(self, until_ns: int) -> list[Sent]:
        """The reports and replies of all that happens up to `until_ns`."""
        lines = []
        while (at_ns := self.next_deadline()) is not None and at_ns <= until_ns:
            tick, _ = self._what_is_due()
            self._due = None
            if tick is not None and self._time(tick) == at_ns:
                lines += self._report(tick)
            elif self._frames and self._frames[0][0] == at_ns:
                self.show(self._frames.popleft()[1], at_ns)
            else:
                lines += self._obey(self._inbox.popleft())
        return lines

    def show(self, lamps: list[int], now_ns: int) -> None:
        """Give the lamps these colours."""
        if lamps != self.lamps:
            self.lamps, self.lamps_changed_ns = lamps, now_ns

    def next_deadline(self) -> int | None:
        return self._what_is_due()[1]

    def next_news(self) -> int | None:
        """As `next_deadline`, but for heartbeats that only say that nothing has changed."""
        if self._proof_tick or self._inbox or self._frames:
            return self.next_deadline()
        return self._contacts[0][0] + 1_000_000_000 // HZ if self._contacts else None

    def _what_is_due(self) -> tuple[int | None, int | None]:
        if self._due is None:
            tick = self._next_tick()
            at_ns = soonest(
                None if tick is None else self._time(tick),
                self._frames[0][0] if self._frames else None,
                self._inbox[0].read_ns if self._inbox else None,
            )
            self._due = tick, at_ns
        return self._due

    def _obey(self, received: _Received) -> list[Sent]:
        began_ns, now_ns, (letter, numbers, _) = received
        self._heard_ns, leaves_ns = now_ns, now_ns + self._pace.reply_ns
        match letter, numbers:
            case "H", (nonce, *_):
                self._is_reporting, self._seq = True, 0
                self._beat_tick = self._tick(now_ns) + 1
                about = protocol.VERSION, self._id, HZ, BITS, layout.INPUTS, layout.LAMPS
                return [(leaves_ns, protocol.encode("H", nonce, *about, *self.flags))]
            case "P", (token, *_) if self._is_reporting:
                self._stamps_early = not self._stamps_early
                tick = self._tick(began_ns if self._stamps_early else now_ns)
                return [(leaves_ns, protocol.encode("P", token, _wrapped(tick)))]
            case "L", colours if self._is_reporting:
                self._send_frame(dict.fromkeys(range(layout.LAMPS), 0) | dict(enumerate(colours)))
            case "C", pairs if self._is_reporting and self.flags:
                self._send_frame(dict(zip(pairs[::2], pairs[1::2], strict=False)))
        return []

    def _send_frame(self, changes: dict[int, int]) -> None:
        before = self._frames[-1][1] if self._frames else self.lamps
        lamps = [changes.get(lamp, colour) for lamp, colour in enumerate(before)]
        self._frames.append((self._heard_ns + self._pace.lamps_ns, lamps))

    def _report(self, tick: int) -> list[Sent]:
        at_ns, pace = self._time(tick), self._pace
        if at_ns - self._heard_ns > protocol.FORGETS_HOST_NS:
            self._is_reporting, self.lamps = False, [0] * layout.LAMPS
        if not self._sample(tick) or not self._is_reporting:
            return []
        line = protocol.encode("S", self._seq, _wrapped(tick), self._mask)
        self._seq = (self._seq + 1) % protocol.SEQ_WRAP
        if self._inbox and self._inbox[0].began_ns <= at_ns:
            at_ns = min(self._inbox[0].read_ns, at_ns + pace.longest_read_ns)
        return [(at_ns + self._loop_wait_ns() + pace.report_ns, line)]

    def _loop_wait_ns(self) -> int:
        return round(self._pace.loop_ns * self._chance.random())

    def _next_tick(self) -> int | None:
        beat_tick = self._beat_tick if self._is_reporting else None
        if not self._contacts:
            return beat_tick
        # A contact is seen by the first sample at or after it.
        seen_tick = max(self._tick(self._contacts[0][0] - 1) + 1, self._sampled_tick + 1)
        return soonest(beat_tick, seen_tick)

    def _sample(self, tick: int) -> bool:
        """Read the contacts. Returns whether that is worth a report."""
        before, self._sampled_tick = self._mask, tick
        while self._contacts and self._contacts[0][0] <= self._time(tick):
            _, _, line, down = heapq.heappop(self._contacts)
            self._mask = self._mask & ~(1 << line) | down << line
        if self._mask == before and tick < self._beat_tick:
            return False
        if self._mask & ~before:
            self._proof_tick = tick + _PROOF_TICKS
        elif self._proof_tick and tick >= self._proof_tick:
            self._proof_tick = None
        beat_tick = (tick // _BEAT_TICKS + (1 if self._proof_tick else _IDLE_BEATS)) * _BEAT_TICKS
        self._beat_tick = min(beat_tick, self._proof_tick or beat_tick)
        return True

    def _tick(self, host_ns: int) -> int:
        return (host_ns - self._booted_ns) * self._nanohertz // 10**18

    def _time(self, tick: int) -> int:
        return self._booted_ns - (-tick * 10**18 // self._nanohertz)


def _wrapped(tick: int) -> int:
    # Like the firmware's, the counter wraps soon after boot.
    return (tick - 5 * HZ) % (1 << BITS)
