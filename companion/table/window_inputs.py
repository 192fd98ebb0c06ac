"""The keyboard and the gamepads, as one device. The window reads them, and sends its polls here."""

from collections import deque
from collections.abc import Mapping, Sequence

from companion.inputs.presses import Request, Typed
from companion.scenes.snapshot import KeyPoll
from companion.settings.buttons import KEYS
from companion.table.gamepads import Gamepads
from firmware_bridge.reports import Appeared, Edge, Line, Report, Sample
from firmware_bridge.stamps import Stamp


class WindowInputs:
    def __init__(self, report_interval_ns: int, now_ns: int, gamepads: Sequence[str] = ()) -> None:
        self._gamepads = Gamepads(gamepads)
        self._interval_ns = report_interval_ns
        self._reports: deque[Report] = deque()
        self._submitted: deque[tuple[Request | Typed, Stamp]] = deque()
        self.start_afresh(now_ns)

    def start_afresh(self, now_ns: int) -> None:
        """A new window will not report the release of keys that were down in the old one."""
        stamp = Stamp.on_host(now_ns - self._interval_ns - 1, now_ns)
        self._reports += [
            Appeared(KEYS, stamp, is_debounced=True),
            *self._gamepads.unplug_all(stamp),
        ]

    def take(self, poll: KeyPoll) -> None:
        """Safe to call from another thread."""
        # Events carry no time, so all that is known is that they fell between two polls.
        stamp = Stamp.on_host(poll.previous_ns - self._interval_ns, poll.host_ns)
        keys = Sample(KEYS, stamp, tuple(Edge(*key) for key in poll.keys))
        # These go first, or the keys' report could move the horizon past them.
        self._submitted += [(each, stamp) for each in poll.submitted]
        # All at once, so that the table never sees half a poll.
        self._reports += [keys, *self._gamepads.take(poll, stamp)]

    def poll(self) -> list[Report]:
        return [self._reports.popleft() for _ in range(len(self._reports))]

    def submissions(self) -> list[tuple[Request | Typed, Stamp]]:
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
