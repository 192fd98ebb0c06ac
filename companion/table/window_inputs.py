"""The keyboard and the gamepads, as one device. The window reads them, and sends its polls here."""

from collections import deque
from collections.abc import Mapping, Sequence

from companion.inputs.presses import Request, Typed
from companion.scenes.snapshot import KeyPoll
from companion.settings.buttons import KEYS
from companion.table.gamepads import Gamepads
from companion.text.messages import Words
from firmware_bridge.reports import Appeared, Edge, Line, Lost, Report, Sample
from firmware_bridge.stamps import Stamp


class WindowInputs:
    def __init__(self, report_interval_ns: int, now_ns: int, gamepads: Sequence[str] = ()) -> None:
        self.layout: Mapping[str, str] = {}
        self.has_focus = True
        self.is_touched = False
        """Whether a finger has touched the screen since any key was last pressed."""
        self._gamepads = Gamepads(gamepads)
        self._interval_ns = report_interval_ns
        self._reports: deque[Report] = deque()
        self._submitted: deque[tuple[Request | Typed, Stamp, int]] = deque()
        self.start_afresh(now_ns)

    def start_afresh(self, now_ns: int) -> None:
        """A new window will not report the release of keys that were down in the old one."""
        stamp, self.has_focus = Stamp.on_host(now_ns - self._interval_ns - 1, now_ns), True
        self._reports += [
            Appeared(KEYS, stamp, is_debounced=True),
            *self._gamepads.unplug_all(stamp),
        ]

    def take(self, poll: KeyPoll) -> None:
        """Safe to call from another thread."""
        # Events carry no time, so all that is known is that they fell between two polls.
        stamp = Stamp.on_host(poll.previous_ns - self._interval_ns, poll.host_ns)
        is_pressed = any(down for _, down in poll.keys)
        self.is_touched = poll.has_finger or (self.is_touched and not is_pressed)
        self.layout = self.layout if poll.layout is None else poll.layout
        # These go first, or the keys' report could move the horizon past them.
        self._submitted += [(each, stamp, poll.seen_ns) for each in poll.submitted]
        # All at once, so that the table never sees half a poll.
        self._reports += [*self._keys(poll, stamp), *self._gamepads.take(poll, stamp)]

    def notices(self) -> tuple[Words, ...]:
        return self._gamepads.notices

    def poll(self) -> list[Report]:
        return [self._reports.popleft() for _ in range(len(self._reports))]

    def submissions(self) -> list[tuple[Request | Typed, Stamp, int]]:
        """The touches and the typed text since the last call."""
        return [self._submitted.popleft() for _ in range(len(self._submitted))]

    def next_deadline(self) -> None:
        return None

    def filenos(self) -> list[int]:
        return []

    def light(self, lamps: Mapping[tuple[str, Line], int]) -> None:
        """Keys have no lamps."""

    def keep_close_time(self, closely: bool) -> None:
        """Keys are on the host's clock already."""

    def close(self) -> None:
        """The window owns them."""

    def _keys(self, poll: KeyPoll, stamp: Stamp) -> list[Report]:
        """While another window has the keyboard, it is lost, as a pad with no cable is."""
        had_focus, is_used = self.has_focus, bool(poll.submitted) or any(d for _, d in poll.keys)
        self.has_focus = (had_focus or is_used) if poll.has_focus is None else poll.has_focus
        sample = Sample(KEYS, stamp, tuple(Edge(*key) for key in poll.keys))
        if self.has_focus:
            return [sample] if had_focus else [Appeared(KEYS, stamp, is_debounced=True), sample]
        return [sample, Lost(KEYS, KEYS)] if had_focus else []
