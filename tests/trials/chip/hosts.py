"""The product's own host code, on an emulated Pico's clock. It takes no time itself."""

from companion.inputs.tolerances import Tolerances
from companion.settings.buttons import Buttons
from companion.settings.reading import default_settings
from companion.table.inputs import Inputs
from companion.table.table import RunningTable
from companion.testing.fakes import PromptStore
from firmware_bridge import layout
from firmware_bridge.reports import Appeared, Sample, Synced
from firmware_bridge.serial_pad import SerialPad
from firmware_bridge.stamps import ms, seconds, soonest, us
from tests.rehearsal import SECTIONS, judge


class Host:
    """A serial pad alone, which notes when each report reached it."""

    def __init__(self, pico, *, closely=False, patience_ns=seconds(2)):
        self._pico = pico
        self.pad = SerialPad("pico", lambda _: pico, str, pico.clock)
        self.pad.keep_close_time(closely)
        self.reports = []
        """(when, report)"""
        self.await_sync(patience_ns)

    def await_sync(self, patience_ns=seconds(2)):
        self.reports.clear()
        self.run(patience_ns, until=lambda: self.count(Synced))
        assert self.count(Synced), "the pad does not answer"

    def run(self, span_ns, until=lambda: False):
        pico, end_ns = self._pico, self._pico.now_ns + span_ns
        while pico.now_ns < end_ns and not until():
            self.reports += [(pico.now_ns, report) for report in self.pad.poll()]
            due_ns = min(end_ns, self.pad.next_deadline())
            pico.run(max(1, due_ns - pico.now_ns), until_bytes=True)

    def light(self, colours):
        source = self.pad.conversation.run.source
        self.pad.light({(source, lamp): colour for lamp, colour in enumerate(colours)})

    def count(self, kind):
        return sum(isinstance(report, kind) for _, report in self.reports)

    def samples(self):
        return [(at_ns, each) for at_ns, each in self.reports if isinstance(each, Sample)]

    def gaps(self):
        return [sample.stamp.host for _, sample in self.samples() if sample.after_gap]

    def check_edges(self, truth):
        """Every (when, line, down) came, within 1 µs. Returns how long each took to come."""
        heard = [(at, edge, s.stamp) for at, s in self.samples() for edge in s.edges]
        heard.sort(key=lambda each: each[1].line)
        truth = sorted(truth, key=lambda each: (each[1], each[0]))
        assert (self.gaps(), self.count(Appeared) > 1) == ([], False)
        assert [edge for _, edge, _ in heard] == [(line, down) for _, line, down in truth]
        pairs = [(stamp, true[0]) for (*_, stamp), true in zip(heard, truth, strict=True)]
        assert all(stamp.host.earliest < at_ns <= stamp.host.latest for stamp, at_ns in pairs)
        lags_ns = [stamp.own.latest - at_ns for stamp, at_ns in pairs]
        assert max(lags_ns) - min(lags_ns) <= us(1)
        return [came[0] - true[0] for came, true in zip(heard, truth, strict=True)]


class Judge:
    """A whole table that runs the judge: debounce, timeline, contests and lamps."""

    def __init__(self, home, port, clock, wait):
        """`wait` takes the table's next deadline, and returns then or when the pad has spoken."""
        settings = default_settings(SECTIONS).changed({("judging", "window_ms"): 15})
        pad = SerialPad("pico", lambda _: port, lambda _: layout.pad_name(1), clock)
        inputs = Inputs(
            [pad], ["pico"], settings[Tolerances], settings[Buttons].bindings(), clock()
        )
        self._clock, self._wait = clock, wait
        self.table = RunningTable(
            inputs,
            PromptStore(home / "table.toml", home / "records", clock),
            settings,
            clock,
            **judge(),
            menu=None,
        )
        self.run(ms(400))

    def run(self, span_ns):
        end_ns = self._clock() + span_ns
        while self._clock() < end_ns:
            self.table.step()
            self._wait(soonest(end_ns, self.table.next_deadline()))

    def close(self):
        self.table.close()
