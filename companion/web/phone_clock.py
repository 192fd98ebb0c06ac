"""Turns a time on a phone's clock into a window of the host's, trusting the phone no further."""

from collections import deque
from typing import NamedTuple

from companion.web.messages import Touch, Touched
from firmware_bridge.stamps import Window, ms, seconds

PING_NS = ms(100)
PLAUSIBLE_NS = ms(100)
"""However slow its pings have been, a touch that is later than this may have been dated back."""
_PINGS_KEPT, _SLOWEST_IGNORED = 30, 0.2
"""A cheat who holds back a few answers does not make their link look slow."""
_SUSPECT_NS = ms(45)
"""A browser takes a frame or two to pass a touch on. This is more than that."""
STALE_NS = seconds(2)
"""One that arrives later than this is dropped."""
_DRIFT = 0.0005
_STEP_NS = ms(2)
"""Browsers round their clocks, in Safari to 1 ms, and a window rests on two readings."""
_MOST_UNANSWERED = 64


class _Sync(NamedTuple):
    """When the phone's clock showed a time, as closely as all the pings so far can tell."""

    phone_ns: int
    host: Window

    def at(self, phone_ns: int) -> Window:
        """When it showed, or will show, another time."""
        since_ns = phone_ns - self.phone_ns
        slack_ns = round(abs(since_ns) * _DRIFT)
        return Window(
            self.host.earliest + since_ns - slack_ns, self.host.latest + since_ns + slack_ns
        )


class PhoneClock:
    """A phone's clock, as its pings show it. One that has slept or reloaded gets a new one."""

    def __init__(self, connected_ns: int) -> None:
        self._pings: dict[int, int] = {}
        self._sync: _Sync | None = None
        self._reported = Window(connected_ns, connected_ns)
        self._count, self._answered_ns = 0, connected_ns
        self._delays_ns: deque[int] = deque(maxlen=_PINGS_KEPT)
        """How much later than its link's best each of the last answers came."""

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
        phone_ns, answered = _in_ns(at_ms), Window(sent_ns - _STEP_NS, now_ns + _STEP_NS)
        known = self._sync.at(phone_ns) if self._sync else answered
        both = Window(max(known.earliest, answered.earliest), min(known.latest, answered.latest))
        # If the two disagree, its clock has stopped, leapt or lied.
        self._sync = _Sync(phone_ns, answered if both.width < 0 else both)
        self._answered_ns = now_ns
        self._delays_ns.append(max(0, now_ns - self._sync.host.latest))
        self._reported = self._since_the_report(self._sync.host, now_ns)
        return self._reported

    def stated(self, at_ms: float, now_ns: int) -> Window | None:
        """When the phone says that a touch was made. None if it has arrived too late to count."""
        if self._sync is None:
            is_fresh = now_ns - self._reported.earliest <= STALE_NS
            return Window(self._reported.earliest, now_ns) if is_fresh else None
        window = self._sync.at(_in_ns(at_ms))
        return None if now_ns - window.latest > STALE_NS else self._since_the_report(window, now_ns)

    def stamp(self, at_ms: float, now_ns: int) -> Window | None:
        """The same for a race. A touch may be as late as its link's pings have been, and no later.

        One that is later may have been dated back, so its window reaches up to then.
        """
        if (window := self.stated(at_ms, now_ns)) is None or not self._delays_ns:
            return window
        delays_ns = sorted(self._delays_ns, reverse=True)
        allowed_ns = min(PLAUSIBLE_NS, delays_ns[int(len(delays_ns) * _SLOWEST_IGNORED)])
        return Window(window.earliest, max(window.latest, now_ns - allowed_ns))

    def touched(self, key: str, touch: Touch, now_ns: int) -> Touched | None:
        """What the table is told of a touch that has arrived now."""
        stated, racing = self.stated(touch.at, now_ns), self.stamp(touch.at, now_ns)
        if not (stated and racing):
            return None
        late_ns = now_ns - self._sync.at(_in_ns(touch.at)).latest if self._sync else 0
        stalled_ns = now_ns - self._answered_ns - PING_NS  # A stall holds the pings back too.
        is_late = late_ns > max(0, stalled_ns, *self._delays_ns) + _SUSPECT_NS
        return Touched(key, touch, stated, racing, is_later_than_its_pings=is_late)

    def _since_the_report(self, window: Window, now_ns: int) -> Window:
        """Nothing is dated before the last report, nor after its own arrival."""
        latest = min(now_ns, max(window.latest, self._reported.latest))
        earliest = max(window.earliest, self._reported.earliest, now_ns - 2 * STALE_NS)
        return Window(min(earliest, latest), latest)


def _in_ns(at_ms: float) -> int:
    """A browser's clock has been seen to give anything."""
    return ms(max(-1e12, min(1e13, at_ms)))
