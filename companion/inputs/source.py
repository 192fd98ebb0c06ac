"""What the timeline keeps about each input device."""

from collections import defaultdict, deque

from companion.inputs.debounce import Change, Debouncer, Fault, Health
from companion.inputs.presses import PHONE
from companion.inputs.tolerances import Tolerances
from firmware_bridge.reports import Appeared, Line, Sample
from firmware_bridge.stamps import Stamp, Window, ms, seconds

# A finger stays down for longer, so a shorter gap in the reports hides no press whole.
_SHORTEST_TAP_NS = ms(10)
_MOST_OUTAGES = 1024
_WIDTHS_LAST_NS = seconds(1)
_PHONE_SILENT_MS = 500


class Source:
    """One input device: its debouncers, how far it has reported, and the gaps in its reports."""

    def __init__(self, tolerances: Tolerances, first: Appeared, now_ns: int) -> None:
        self._is_a_phone = first.source.startswith(PHONE)
        self._silent_after_ns = ms(_PHONE_SILENT_MS if self._is_a_phone else tolerances.silent_ms)
        self.health = defaultdict[Line, Health](Health)
        self._tolerances = tolerances
        self._lines: frozenset[Line] = frozenset()
        self._hears_all = True
        self._widths_ns = deque([(first.stamp.own.width, first.stamp.host.width)], maxlen=3)
        """The widest windows, on its own clock and the host's, in each of the last few seconds."""
        self._period_ends_ns = now_ns + _WIDTHS_LAST_NS
        self._outages: deque[Window] = deque(maxlen=_MOST_OUTAGES)
        self.is_silent = False
        self._first_ns = first.stamp.host.earliest
        self.is_debounced = first.is_debounced
        self.is_in_use = not first.is_debounced
        """Keys count only once a player has used them. Pads and GPIO always do."""
        self._awake: dict[Line, Debouncer] = {}
        self._start(first, now_ns)

    def listen(self, lines: frozenset[Line], *, hears_all: bool) -> None:
        """Set the lines to follow. With `hears_all`, every line is followed."""
        self._lines, self._hears_all = lines, hears_all
        self._awake = {line: each for line, each in self._awake.items() if self._hears(line)}

    def reappear(self, first: Appeared, now_ns: int) -> None:
        """Start again on a new clock, as after a reboot. The time in between is an outage."""
        self.is_silent = False
        self._outages.append(Window(self.latest.host.earliest, first.stamp.host.latest))
        self._start(first, now_ns)

    def take(self, sample: Sample, now_ns: int) -> list[tuple[Line, Change]]:
        """Debounce a sample, and return the presses and releases that it confirms."""
        self.is_silent, self._heard_ns, self.latest = False, now_ns, sample.stamp
        stamp = sample.stamp
        if not sample.after_gap:
            self._note_width(stamp, now_ns)
            if not (sample.edges or self._awake):
                return []  # Most samples only say that nothing has happened.
        levels = [edge for edge in sample.edges if self._hears(edge.line)]
        for line, down in levels:
            self.health[line].is_down = down
        if self.is_debounced:
            return [(line, Change(down, stamp)) for line, down in levels]
        changes: list[tuple[Line, Change | None]] = []
        if sample.after_gap:
            if stamp.own.width >= _SHORTEST_TAP_NS:
                self._outages.append(stamp.host)
            for line in self._lines.union(self._awake, dict(levels)):
                debouncer = self._wake(line, stamp)
                debouncer.lose_reports(stamp)
                down = dict(levels).get(line, debouncer.is_down)
                changes.append((line, debouncer.set_level(down, stamp, after_gap=True)))
                changes.append((line, debouncer.advance(stamp)))  # The next may be lost too.
        else:
            changes += [(line, each.advance(stamp)) for line, each in self._awake.items()]
            for line, down in levels:
                changes.append((line, self._wake(line, stamp).set_level(down, stamp)))
        self._awake = {line: each for line, each in self._awake.items() if not each.is_at_rest}
        return [(line, change) for line, change in changes if change]

    def fall_silent(self) -> None:
        """Stop waiting for this device, until it reports again."""
        self.is_silent = True

    @property
    def silent_at_ns(self) -> int:
        """When it will count as silent, unless it reports first."""
        return self._heard_ns + self._silent_after_ns

    @property
    def is_waited_for(self) -> bool:
        """Whether other devices' presses are held back until this one has caught up."""
        return self.is_in_use and not self.is_silent and not self._is_a_phone

    def frontiers(self) -> list[Stamp]:
        """Stamps that bound what is still to come: no new press can begin before them all."""
        if not self._awake:
            return [self.latest]
        undecided = (each.undecided_since for each in self._awake.values() if not each.fault)
        return [self.latest, *(stamp for stamp in undecided if stamp)]

    def window_ns(self, *, on_host: bool) -> int:
        """How wide its stamps' windows have lately been, leaving out a single slow frame."""
        *past, current = self._widths_ns
        periods = past if len(past) > 1 else [current]
        return min(host_ns if on_host else own_ns for own_ns, host_ns in periods)

    def down_until_ns(self, line: Line) -> int:
        """The host time until which a held line is known to have stayed down."""
        debouncer = self._awake.get(line)
        stamp = debouncer.opened if debouncer and not debouncer.is_down else self.latest
        return stamp.host.earliest

    def faults(self) -> dict[Line, Fault]:
        return {line: each.fault for line, each in self._awake.items() if each.fault}

    def was_unheard(self, span: Window) -> bool:
        """Whether reports from this span are missing. Those that only came late are not."""
        if span.latest < self._first_ns:
            return True
        if self.is_silent and self.latest.host.earliest < span.latest:
            return True
        return any(o.earliest < span.latest and span.earliest < o.latest for o in self._outages)

    def _start(self, first: Appeared, now_ns: int) -> None:
        self._heard_ns, self.latest = now_ns, first.stamp
        # Only lines on which something is going on have a debouncer, so idle samples cost little.
        self._awake = {
            line: Debouncer(self._tolerances, first.stamp, self.health[line], is_down=True)
            for line in filter(self._hears, first.down)
        }
        for line, health in self.health.items():
            health.is_down = line in first.down

    def _hears(self, line: Line) -> bool:
        return self._hears_all or line in self._lines

    def _wake(self, line: Line, stamp: Stamp) -> Debouncer:
        if line not in self._awake:
            self._awake[line] = Debouncer(self._tolerances, stamp, self.health[line])
        return self._awake[line]

    def _note_width(self, stamp: Stamp, now_ns: int) -> None:
        if now_ns >= self._period_ends_ns:
            self._period_ends_ns = now_ns + _WIDTHS_LAST_NS
            self._widths_ns.append((0, 0))
        own_ns, host_ns = self._widths_ns[-1]
        self._widths_ns[-1] = max(own_ns, stamp.own.width), max(host_ns, stamp.host.width)
