"""One run of a pad: from its answer to a hello until the next, on one unbroken clock."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from firmware_bridge import protocol
from firmware_bridge.reports import Appeared, Edge, Report, Sample
from firmware_bridge.stamps import Stamp, Window, ms, seconds
from firmware_bridge.sync import ClockSync, Counter

_MOST_UNSTAMPED = 4096
_MOST_AHEAD_NS = ms(100)


@dataclass(frozen=True, slots=True)
class PadInfo:
    """What a pad says of itself in its hello."""

    board: str
    hz: int
    bits: int
    inputs: int
    lamps: int
    takes_changes: bool
    """Whether it takes `C` lines."""

    @classmethod
    def from_fields(cls, fields: tuple[int, ...]) -> "PadInfo | None":
        """Read the fields of a hello that follow its version. None if they make no sense."""
        if len(fields) < 5:
            return None
        board, hz, bits, inputs, lamps, flags = (*fields, 0)[:6]
        if not (0 < hz <= seconds(1) and 1 < bits <= 128 and inputs <= protocol.MAX_INPUTS):
            return None
        lamps = min(lamps, protocol.MAX_INPUTS)
        takes_changes = bool(flags & protocol.TAKES_CHANGES)
        return cls(f"{board:x}", hz, bits, inputs, lamps, takes_changes)


class _Reading(NamedTuple):
    pad_tick: int
    mask: int
    after_gap: bool


class Run:
    """Turns the `S` lines of one run into stamped samples."""

    def __init__(self, source: str, nonce: int, info: PadInfo, drift_ppm: int) -> None:
        self.source = source
        self.nonce = nonce
        self.info = info
        self.counter = Counter(info.hz, info.bits)
        self.sync = ClockSync(self.counter.tick_ns, drift_ppm)
        self._clock = f"{source}/{nonce:x}"
        self.gaps = 0
        self._next_seq = 0
        self._in_gap = False
        self._newest_tick: int | None = None
        # Readings wait here for the first ping's reply, which gives them a host time.
        self._unstamped: deque[_Reading] = deque()
        self._stamped: _Reading | None = None

    def restart_numbering(self) -> None:
        """Expect line 0 after a gap, as the pad has answered the same hello again."""
        self._next_seq = 0
        self._in_gap = True

    def take_line(self, seq: int, fields: tuple[int, ...], received_ns: int) -> bool:
        """Queue a line's samples. Returns whether the pad's time moved on."""
        self._in_gap |= seq != self._next_seq
        self._next_seq = (seq + 1) % protocol.SEQ_WRAP
        before = self._newest_tick
        for tick, mask in zip(fields[::2], fields[1::2], strict=True):
            pad_tick = self.counter.unwrap(tick)
            runs_backwards = self._newest_tick is not None and pad_tick < self._newest_tick
            if (
                runs_backwards
                or self._is_impossible(pad_tick, received_ns)
                or len(self._unstamped) >= _MOST_UNSTAMPED
            ):
                self._in_gap = True
                continue
            mask &= (1 << self.info.inputs) - 1
            self._unstamped.append(_Reading(pad_tick, mask, self._in_gap))
            self.gaps += self._in_gap
            self._newest_tick, self._in_gap = pad_tick, False
        return self._newest_tick != before

    def reports(self) -> list[Report]:
        """Stamp the queued samples and return them. There are none until a ping is answered."""
        reports: list[Report] = []
        while self._unstamped and self.sync.pings:
            reading = self._unstamped.popleft()
            reports.append(self._report(reading))
            self._stamped = reading
        return reports

    def _is_impossible(self, pad_tick: int, received_ns: int) -> bool:
        """Whether a tick is in the future. Such a stamp would hold a contest open until then."""
        pad_ns = self.counter.pad_ns(pad_tick)
        earliest_ns = self.sync.on_host(Window(pad_ns, pad_ns)).earliest
        return self.sync.pings > 0 and earliest_ns > received_ns + _MOST_AHEAD_NS

    def _report(self, reading: _Reading) -> Report:
        previous = self._stamped
        since_tick = reading.pad_tick - 1
        if previous is not None and reading.after_gap:
            since_tick = min(since_tick, previous.pad_tick)
        own = Window(self.counter.pad_ns(since_tick), self.counter.pad_ns(reading.pad_tick))
        stamp = Stamp(self._clock, own, self.sync.on_host(own))
        if previous is None:
            return Appeared(self.source, stamp, frozenset(_set_bits(reading.mask)))
        if reading.mask == previous.mask:
            return Sample(self.source, stamp, (), reading.after_gap)
        changed = _set_bits(reading.mask ^ previous.mask)
        edges = tuple(Edge(line, bool(reading.mask >> line & 1)) for line in changed)
        return Sample(self.source, stamp, edges, reading.after_gap)


def _set_bits(mask: int) -> list[int]:
    return [bit for bit in range(mask.bit_length()) if mask >> bit & 1]
