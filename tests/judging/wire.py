"""One ideal device in front of a timeline: edges in microseconds in, presses out."""

from companion.inputs.presses import Button, Control, Input, Release
from companion.inputs.timeline import Timeline
from companion.inputs.tolerances import Tolerances
from firmware_bridge.reports import Appeared, Edge, Sample
from firmware_bridge.stamps import Stamp, Window, us

BINDINGS = {
    Input(source, seat): Control(seat, Button.CLAIM) for source in "ab" for seat in range(1, 9)
}


def stamp(at_us, source="a", *, since_us=None, sync_us=0):
    own = Window(us(at_us - 1 if since_us is None else since_us), us(at_us))
    return Stamp(source, own, Window(own.earliest - us(sync_us), own.latest + us(sync_us)))


class Wire:
    def __init__(self, down=(), sources="a", **tolerances):
        self.timeline = Timeline(Tolerances(**tolerances), BINDINGS, 0)
        self.steps = []
        self._last_us = dict.fromkeys(sources, 0)
        for source in sources:
            self.timeline.take(Appeared(source, stamp(0, source), frozenset(down)), 0)

    def sample(self, at_us, *edges, source="a", after_gap=False, arrives_us=None):
        since_us = self._last_us[source] if after_gap else None
        self._last_us[source] = at_us
        edges = tuple(Edge(*edge) for edge in edges)
        now_ns = us(arrives_us or at_us)
        self.timeline.take(
            Sample(source, stamp(at_us, source, since_us=since_us), edges, after_gap), now_ns
        )
        self.steps += self.timeline.advance(now_ns)

    def toggle(self, *times_us, seat=1):
        """Down, up, down…"""
        for number, at_us in enumerate(times_us):
            self.sample(at_us, (seat, number % 2 == 0))

    def idle(self, until_us, source="a"):
        for at_us in range(self._last_us[source] + 1000, until_us + 1, 1000):
            self.sample(at_us, source=source)

    @property
    def presses(self):
        return [press for step in self.steps if not isinstance(step, Release) for press in step]

    @property
    def pressed_us(self):
        return [press.stamp.own.latest // 1000 for press in self.presses]
