"""Turns a time on a phone's clock into a window of the host's, trusting the phone no further."""

from collections import deque
from typing import NamedTuple

from companion.web.messages import Touch, Touched
from firmware_bridge.stamps import Window, ms, seconds

PLAUSIBLE_NS = ms(100)
"""A touch that arrives later than this, beyond its link's best, may have been dated back."""
STALE_NS = seconds(2)
"""One that arrives later than this is dropped."""
_DRIFT = 0.0005
_STEP_NS = ms(2)
"""Browsers round their clocks, in Safari to 1 ms, and a window rests on two readings."""
_SAMPLES, _MOST_UNANSWERED = 40, 64


class _Sample(NamedTuple):
    """The phone read its clock between the sending of a ping and the return of its answer."""

    phone_ns: int
    host: Window


class PhoneClock:
    """One for each connection, so a phone that has slept or reloaded is synced afresh."""

    def __init__(self, connected_ns: int) -> None:
        self._pings: dict[int, int] = {}
        self._samples: deque[_Sample] = deque(maxlen=_SAMPLES)
        self._reported = Window(connected_ns, connected_ns)
        self._count = 0

    def ping(self, now_ns: int) -> int:
        """Returns the number to send."""
        self._count += 1
        self._pings[self._count] = now_ns
        self._pings.pop(self._count - _MOST_UNANSWERED, None)
        return self._count

    def pong(self, number: int, at_ms: float, now_ns: int) -> Window | None:
        """Returns when the phone answered. None for an answer to no ping."""
        if (sent_ns := self._pings.pop(number, None)) is None:
            return None
        sample = _Sample(ms(at_ms), Window(sent_ns, now_ns))
        self._samples.append(sample)
        if self._bounds(sample.phone_ns).width < 0:  # Its clock has stopped, leapt or lied.
            self._samples = deque([sample], maxlen=_SAMPLES)
        self._reported = self._since_the_report(self._bounds(sample.phone_ns), now_ns)
        return self._reported

    def stated(self, at_ms: float, now_ns: int) -> Window | None:
        """When the phone says that a touch was made. None if it has arrived too late to count."""
        if not self._samples:
            is_fresh = now_ns - self._reported.earliest <= STALE_NS
            return Window(self._reported.earliest, now_ns) if is_fresh else None
        window = self._bounds(ms(at_ms))
        return None if now_ns - window.latest > STALE_NS else self._since_the_report(window, now_ns)

    def stamp(self, at_ms: float, now_ns: int) -> Window | None:
        """The same for a race, where a touch that is slow to come may have been made just now."""
        window = self.stated(at_ms, now_ns)
        if window and self._samples and now_ns - self._bounds(ms(at_ms)).latest > PLAUSIBLE_NS:
            return Window(window.earliest, now_ns)
        return window

    def touched(self, key: str, touch: Touch, now_ns: int) -> Touched | None:
        """What the table is told of a touch that has arrived now."""
        stated, racing = self.stated(touch.at, now_ns), self.stamp(touch.at, now_ns)
        return Touched(key, touch, stated, racing) if stated and racing else None

    def _since_the_report(self, window: Window, now_ns: int) -> Window:
        """Nothing is dated before the last report, nor after its own arrival."""
        latest = min(now_ns, max(window.latest, self._reported.latest))
        earliest = max(window.earliest, self._reported.earliest, now_ns - 2 * STALE_NS)
        return Window(min(earliest, latest), latest)

    def _bounds(self, phone_ns: int) -> Window:
        windows = [
            (host.earliest + since - slack, host.latest + since + slack)
            for at_ns, host in self._samples
            for since in [phone_ns - at_ns]
            for slack in [round(abs(since) * _DRIFT) + _STEP_NS]
        ]
        return Window(max(w[0] for w in windows), min(w[1] for w in windows))
