"""The keyboard and the gamepads, as one device. The window reads them, and sends its polls here."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from companion.inputs.presses import Request, Typed
from companion.scenes.snapshot import KeyPoll
from companion.settings.buttons import KEYS
from companion.table.gamepads import Gamepads
from companion.text.messages import Words
from firmware_bridge.reports import Appeared, Edge, Lost, Report, Sample
from firmware_bridge.stamps import Stamp


class Submitted(NamedTuple):
    """A touch or some text, in its place among the window's reports."""

    what: Request | Typed
    stamp: Stamp
    seen_ns: int


class WindowInputs:
    """Turns the window's polls into device reports. `take` gets them, and `poll` gives them."""

    def __init__(self, report_interval_ns: int, now_ns: int, gamepads: Sequence[str] = ()) -> None:
        self.layout: Mapping[str, str] = {}
        self.has_focus = True
        self.is_touched = False
        """Whether a finger has touched the screen since the players last used keys."""
        self.dropped: deque[str] = deque()
        self._gamepads = Gamepads(gamepads)
        self._are_gamepads_apart = False
        self._interval_ns = report_interval_ns
        self._reports: deque[Report | Submitted] = deque()
        self.start_afresh(now_ns)

    def start_afresh(self, now_ns: int) -> None:
        """A new window will not report the release of keys that were down in the old one."""
        self.has_focus = True
        stamp = Stamp.on_host(now_ns - self._interval_ns - 1, now_ns)
        self._reports += [
            Appeared(KEYS, stamp, is_debounced=True),
            *self._gamepads.unplug_all(stamp),
        ]

    def take(self, poll: KeyPoll) -> None:
        """Safe to call from another thread."""
        # Events carry no time, so all that is known is that they fell between two polls.
        stamp = Stamp.on_host(poll.previous_ns - self._interval_ns, poll.host_ns)
        if poll.reads == "gamepads":
            self._reports += self._gamepads.take(poll, stamp)
            return
        self.is_touched |= poll.has_finger
        self.layout = self.layout if poll.layout is None else poll.layout
        self.dropped += poll.dropped
        reports = self._keys(poll, stamp)
        if poll.reads == "both":
            reports += self._gamepads.unplug_all(stamp) if self._are_gamepads_apart else ()
            reports += self._gamepads.take(poll, stamp)
        self._are_gamepads_apart = poll.reads == "keys"
        self._reports += reports  # All at once, so that the table never sees half a poll.

    def notices(self) -> tuple[Words, ...]:
        return self._gamepads.notices

    def poll(self) -> list[Report | Submitted]:
        return [self._reports.popleft() for _ in range(len(self._reports))]

    def _keys(self, poll: KeyPoll, stamp: Stamp) -> list[Report | Submitted]:
        """While another window has the keyboard, it is lost, as a pad with no cable is."""
        had_focus = self.has_focus
        is_used = bool(poll.submitted) or any(is_down for _, is_down in poll.keys)
        self.has_focus = (had_focus or is_used) if poll.has_focus is None else poll.has_focus
        if not (had_focus or self.has_focus):
            return []
        reports: list[Report | Submitted] = []
        if not had_focus:
            reports.append(Appeared(KEYS, stamp, is_debounced=True))
        edges, taken = tuple(Edge(*key) for key in poll.keys), 0
        for each in poll.submitted:
            after = each.after if isinstance(each, Typed) and each.after is not None else len(edges)
            reports += [
                Sample(KEYS, stamp, edges[taken:after]),
                Submitted(each, stamp, poll.seen_ns),
            ]
            taken = after
        reports.append(Sample(KEYS, stamp, edges[taken:]))
        return reports if self.has_focus else [*reports, Lost(KEYS, KEYS)]
