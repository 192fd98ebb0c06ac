"""Starts and stops a match's time: the count, the pauses, and their lines in the record."""

from collections.abc import Callable
from typing import Any

from companion.inputs.presses import Press
from companion.match.clock import COUNT_FROM, COUNT_NS, GameClock
from companion.match.events import Paused, Started
from companion.match.recorder import Recorder
from companion.match.rules import Pace
from companion.match.views import Phase
from companion.records.lines import PauseLine, ResumeLine
from companion.scenes.events import Cue, Event
from firmware_bridge.stamps import Stamp, seconds


class Timekeeper:
    """Runs a match's game clock, and has the match `enter` each phase that follows from it."""

    def __init__(
        self,
        recorder: Recorder[Any],
        announce: Callable[[Event | Cue], None],
        enter: Callable[[Phase], None],
    ) -> None:
        self.clock = GameClock(recorder.now_ms)
        self.is_paused = False
        """Whether it waits for the host to resume, under whichever page is up."""
        self._recorder = recorder
        self._announce = announce
        self._enter = enter
        self._is_real_time = recorder.progress.rules.pace is Pace.REAL_TIME
        self._counts_ns: list[int] = []
        self._stopped_by: Stamp | None = None

    def run(self, host_ns: int, now_ns: int) -> None:
        """Starts the clock from that moment. A game against the clock first counts 3, 2, 1."""
        self._stopped_by = None
        if not self._is_real_time:
            self.run_at_once(host_ns)
            return
        host_ns = max(host_ns, now_ns)  # However late the press, all get the whole count.
        self.clock.start(host_ns + COUNT_NS)
        self._counts_ns = [host_ns + seconds(count) for count in range(COUNT_FROM + 1)]
        self._enter(Phase.COUNTING)

    def run_at_once(self, host_ns: int) -> None:
        self.clock.start(host_ns)
        self._go()

    def stop(self, host_ns: int, stamp: Stamp | None, phase: Phase) -> None:
        """Stops the clock of a match that is in this live phase. Claims after `stamp` are late."""
        self.clock.stop(host_ns, not_before_ms=self._recorder.progress.game_ms)
        self._recorder.pass_time(self.clock.reading.game_ms)
        self.record_a_stop(phase)
        self._counts_ns, self._stopped_by = [], stamp

    def record_a_stop(self, phase: Phase) -> None:
        if phase is Phase.RUNNING and self._is_real_time:
            self._recorder.write(PauseLine(self._recorder.now_ms))

    def pause(self) -> None:
        """The clock, which is stopped, now waits for the host."""
        self.is_paused = True
        self._enter(Phase.PAUSED)
        self._announce(Paused())

    def end(self, now_ns: int, phase: Phase) -> None:
        if phase.is_live:
            self.clock.stop(now_ns, not_before_ms=self._recorder.now_ms)
        self._counts_ns, self.is_paused = [], False
        self._enter(Phase.OVER)

    def step(self, now_ns: int) -> None:
        while self._counts_ns and self._counts_ns[0] <= now_ns:
            del self._counts_ns[0]
            if self._counts_ns:
                self._announce(Cue("count"))
            else:
                self._go()
        self._recorder.pass_time(self.clock.reading.read_ms(now_ns))

    def deadlines(self) -> list[int | None]:
        """The count, the next move that is due, and the record's next mark of the time."""
        reading, due = self.clock.reading, self._recorder.progress.due
        return [
            *self._counts_ns,
            reading.host_ns(due.t) if due else None,
            reading.host_ns(self._recorder.next_mark_ms) if self._is_real_time else None,
        ]

    def claimed_ms(self, press: Press) -> int | None:
        """The game time of a claim, if it was made in time, however late it has arrived."""
        if self._stopped_by and self._stopped_by.is_before(press.stamp):
            return None
        return self.clock.claimed_ms(press)

    def _go(self) -> None:
        self._enter(Phase.RUNNING)
        if self._is_real_time:
            self._recorder.write(ResumeLine(self._recorder.now_ms))
        if self.is_paused:
            self.is_paused = False
            self._announce(Started())
