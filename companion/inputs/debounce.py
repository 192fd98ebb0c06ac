"""Turns the bouncing contacts of one switch into presses, each dated by its first contact.

The usual debounce dates a press by its last bounce, so the worse switch loses a close race. Here a
burst of contacts must last long enough to be a press, and then gets the time at which it began.
Times are on the device's own clock.

A burst that begins in a gap of the reports, or within the burst gap after it, may have lost its
first contact, so its window reaches back over the gap. A line that is touched before a gap and
down after it counts as down within it. A line that is down when its device appears was not pressed.
Five dropped bursts in 2 s make a line noisy. A stuck line is no part of any chord.
"""

from collections import deque
from enum import Enum
from typing import NamedTuple

from msgspec import Struct

from companion.inputs.tolerances import Tolerances
from firmware_bridge.stamps import Stamp, ms, seconds, us

_NOISY_AFTER_BURSTS = 5
_NOISY_WITHIN_NS = seconds(2)


class Fault(Enum):
    """What can be wrong with a button: it stays down, or it keeps closing without a press."""

    STUCK = "stuck"
    NOISY = "noisy"


class Health(Struct):
    """The state of one input line, and the figures that the button test shows for it."""

    is_down: bool = False
    presses: int = 0
    bounce_ns: int = 0
    """From the first contact of the last press to the one that stayed."""
    noise: int = 0
    """Contacts that were part of no press."""


class Change(NamedTuple):
    """A press or a release that the debouncer has confirmed."""

    down: bool
    stamp: Stamp
    """A press has its first contact's. A release has that of the sample that confirmed it."""
    opened: Stamp | None = None
    """Of a release: when the line really came up."""


class _Burst(Struct):
    first: Stamp
    touched_ns: int
    """When the line was last known to be down."""
    is_real: bool
    """Its first contact has outlasted noise, or may have been lost in a gap."""


class _Doubt(NamedTuple):
    """Reports were lost, so a burst that begins before `until_ns` may really be older."""

    since: Stamp
    until_ns: int


class Debouncer:
    """Debounces one line. For each sample, call `advance`, and then `set_level` if it moved."""

    def __init__(
        self, tolerances: Tolerances, appeared: Stamp, health: Health, *, is_down: bool = False
    ) -> None:
        self._health = health
        self._noise_ns = us(tolerances.noise_us)
        self._gap_ns = ms(tolerances.burst_gap_ms)
        self._press_ns = ms(tolerances.press_ms)
        self._release_ns = ms(tolerances.release_ms)
        self._limit_ns = ms(tolerances.burst_limit_ms)
        self._stuck_ns = seconds(tolerances.stuck_seconds)
        self._now_ns = self._up_since_ns = self._held_since_ns = appeared.own.latest
        self._contact = appeared if is_down else None
        """The stamp of the edge that closed the line, while it is closed."""
        self._closed_ns = self._now_ns
        """Since when it counts as closed, which may be before a gap."""
        self._was_found_closed = False
        """Its contact was found after a gap, and so may have begun long before its stamp."""
        self._was_touched = False
        """A burst was under way when reports were last lost."""
        self.opened = appeared
        """The stamp of the edge that last opened the line."""
        self._is_held = is_down
        self._burst: _Burst | None = None
        self._doubt: _Doubt | None = None
        self._failed_bursts_ns: deque[int] = deque(maxlen=_NOISY_AFTER_BURSTS)

    @property
    def undecided_since(self) -> Stamp | None:
        """The earliest start of a press that may yet be confirmed, if there is one."""
        if self._doubt:
            return self._doubt.since
        return self._burst.first if self._burst else None

    @property
    def fault(self) -> Fault | None:
        if self._is_held and self._now_ns - self._held_since_ns > self._stuck_ns:
            return Fault.STUCK
        return Fault.NOISY if len(self._failed_bursts_ns) == _NOISY_AFTER_BURSTS else None

    @property
    def is_at_rest(self) -> bool:
        """Whether nothing can happen on this line before its next edge."""
        busy = self._contact or self._is_held or self._burst or self._doubt
        return not busy and not self._failed_bursts_ns

    def advance(self, stamp: Stamp) -> Change | None:
        """Note that the line did not change up to this stamp. That may confirm a change."""
        self._now_ns = now_ns = max(self._now_ns, stamp.own.latest)
        while self._failed_bursts_ns and now_ns - self._failed_bursts_ns[0] > _NOISY_WITHIN_NS:
            self._failed_bursts_ns.popleft()
        if self._doubt and now_ns > self._doubt.until_ns:
            self._doubt = None
        if self._is_held:
            if self._contact is None and now_ns - self._up_since_ns >= self._release_ns:
                self._is_held = False
                return Change(False, stamp, self.opened)
            return None
        return self._advance_burst(self._burst) if self._burst else None

    def lose_reports(self, gap: Stamp) -> None:
        """Note that the reports within `gap` were lost. Call this in place of `advance`."""
        since = self.undecided_since or gap
        self._doubt = _Doubt(since, gap.own.latest + self._gap_ns)
        self._now_ns, self._was_touched = gap.own.latest, self._burst is not None
        if self._burst:
            self._burst.is_real = True
            if gap.own.latest - self._burst.touched_ns >= self._gap_ns:
                # It may have died in the gap. A burst that follows reaches back to it, and so
                # covers both cases.
                self._burst = None

    def set_level(self, down: bool, stamp: Stamp, *, after_gap: bool = False) -> Change | None:
        """Take an edge, or the level found after a gap, once the line has advanced to it."""
        if down == (self._contact is not None) and not after_gap:
            return None
        contact, self._contact = self._contact, stamp if down else None
        if down:
            self._was_found_closed = after_gap
            # A finger that is seen on both sides of a gap is taken to have been down within it.
            # Or a short tap that met a few gaps would never be known to have lasted.
            if not (after_gap and self._was_touched):
                self._closed_ns = stamp.own.latest
            elif contact is None:
                self._closed_ns = stamp.own.earliest
            return self._close(stamp, was_up=contact is None)
        is_unsure = after_gap or self._was_found_closed
        if contact and (is_unsure or stamp.own.latest - contact.own.latest >= self._noise_ns):
            self._up_since_ns, self.opened = stamp.own.latest, stamp
        if self._burst and not self._burst.is_real:
            self._health.noise += 1
            self._burst = None
        return None

    @property
    def is_down(self) -> bool:
        return self._contact is not None

    def _close(self, stamp: Stamp, *, was_up: bool) -> Change | None:
        now_ns, release = stamp.own.latest, None
        if self._is_held:
            # Only a gap can hide a release until here, as `advance` would have seen it.
            if not was_up or now_ns - self._up_since_ns < self._release_ns:
                return None
            self._is_held, release = False, Change(False, stamp, self.opened)
        if self._burst is None:
            first = stamp.reaching_back_to(self._doubt.since) if self._doubt else stamp
            self._burst = _Burst(first, now_ns, is_real=self._doubt is not None)
        return release

    def _advance_burst(self, burst: _Burst) -> Change | None:
        limit_ns = burst.first.own.latest + self._limit_ns
        if self._contact is None:
            if self._now_ns - burst.touched_ns >= self._gap_ns or self._now_ns > limit_ns:
                self._drop_burst()
            return None
        closed_ns = self._closed_ns
        burst.touched_ns = self._now_ns
        burst.is_real |= self._now_ns - closed_ns >= self._noise_ns
        if closed_ns + self._press_ns <= min(self._now_ns, limit_ns):
            self._burst, self._doubt = None, None
            self._is_held, self._held_since_ns = True, closed_ns
            self._health.bounce_ns = max(0, closed_ns - burst.first.own.latest)
            return Change(True, burst.first)
        if self._now_ns > limit_ns:
            # The contact that is under way gets its own chance.
            self._drop_burst()
            self._burst = _Burst(self._contact, self._now_ns, is_real=False)
            return self._advance_burst(self._burst)
        return None

    def _drop_burst(self) -> None:
        self._burst = None
        self._health.noise += 1
        self._failed_bursts_ns.append(self._now_ns)
