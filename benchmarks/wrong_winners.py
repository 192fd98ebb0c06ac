"""Counts wrong winners on virtual pads, in virtual time, through the product's own judge."""

import argparse
import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random

from companion.inputs.presses import Release, Submission
from companion.inputs.tolerances import Tolerances
from companion.judging.contests import ClosedContest, Contests
from companion.judging.ranking import Claim
from companion.settings.buttons import Buttons
from companion.table.inputs import DeviceNews, Inputs
from firmware_bridge import layout
from firmware_bridge.serial_pad import SerialPad
from firmware_bridge.stamps import ms, seconds, soonest, us
from firmware_bridge.virtual import Quirks
from firmware_bridge.virtual.rig import Rig

Gaps = Callable[[Random], int]

_TOLERANCES = Tolerances(window_ms=60)
_HOLD_NS = ms(20)


def any_gap(chance: Random) -> int:
    """From 2 µs to 50 ms, each power of ten alike."""
    return round(math.exp(chance.uniform(math.log(us(2)), math.log(ms(50)))))


def a_millisecond_or_more(chance: Random) -> int:
    """Half of them exactly 1 ms, which is the hardest."""
    return ms(1) if chance.random() < 0.5 else round(ms(50 ** chance.random()))


def _pads(delay_ms: float = 2, extra_delay_ms: float = 0, fault: float = 0) -> list[Quirks]:
    """Two, as slow as the emulated chip, whose crystals differ by as much as they may."""
    first = Quirks(
        bounce_ms=6, drift_ppm=100, delay_ms=delay_ms, damage=fault, drop=fault, pico_speed=True
    )
    return [replace(first, extra_delay_ms=extra_delay_ms), replace(first, drift_ppm=-100)]


TRIALS: dict[str, tuple[list[Quirks], Gaps]] = {
    "one pad": (_pads()[:1], any_gap),
    "two pads, no jitter": (_pads(delay_ms=0), any_gap),
    "two pads, no jitter, gaps from 1 ms": (_pads(delay_ms=0), a_millisecond_or_more),
    "two pads": (_pads(), any_gap),
    "two pads, one 5 ms slower to the host": (_pads(extra_delay_ms=5), any_gap),
    "one pad, 1 % damaged and 1 % dropped": (_pads(fault=0.01)[:1], any_gap),
    "two pads, 1 % damaged and 1 % dropped": (_pads(fault=0.01), any_gap),
}


class _Table:
    def __init__(self, quirks: Sequence[Quirks], seed: int, clock_step_ns: int) -> None:
        self.now_ns = seconds(1)
        self._step_ns = clock_step_ns
        self.rigs = [Rig(each, self._clock, seed + place) for place, each in enumerate(quirks)]
        pads = [self._pad(place, rig) for place, rig in enumerate(self.rigs, start=1)]
        self._inputs = Inputs(pads, [], _TOLERANCES, Buttons().bindings(), self.now_ns)
        self._contests = Contests(_TOLERANCES, seed)

    def run(self, until_ns: int) -> Iterator[ClosedContest]:
        while self.now_ns < until_ns:
            for step in self._inputs.poll(self._host_clock()):
                for press in () if isinstance(step, Release | Submission | DeviceNews) else step:
                    self._contests.enter(Claim(press.control.seat or 0, press.stamp))
            news = self._contests.news(self._inputs.timeline.horizon.host_ns)
            yield from (each for each in news if isinstance(each, ClosedContest))
            # The host sees a deadline come only at its clock's next step.
            host_ns = (
                -(-(self._inputs.next_deadline() or until_ns) // self._step_ns) * self._step_ns
            )
            due = host_ns, *(rig.next_deadline() for rig in self.rigs)
            self.now_ns = max(self.now_ns + 1, soonest(*due) or until_ns)

    def _clock(self) -> int:
        return self.now_ns

    def _host_clock(self) -> int:
        return self.now_ns - self.now_ns % self._step_ns

    def _pad(self, place: int, rig: Rig) -> SerialPad:
        name = layout.pad_name(place)
        return SerialPad(name, lambda _: rig, lambda _: name, self._host_clock, self._step_ns)


def outcomes(name: str, contests: int, seed: int = 0, clock_step_ns: int = 1) -> Counter[str]:
    """How many were "right", "wrong" or a "dead heat"."""
    (quirks, gaps), chance, counts = TRIALS[name], Random(seed), Counter[str]()
    table = _Table(quirks, seed, clock_step_ns)
    list(table.run(table.now_ns + seconds(2)))
    for _ in range(contests):
        seats = chance.sample(range(1, 5), 2)
        seats[chance.randrange(2)] += layout.SEATS_PER_PAD * (len(quirks) - 1)
        first_ns = table.now_ns + us(100) + chance.randrange(ms(4))
        last_ns = first_ns + gaps(chance)
        for seat, at_ns in zip(seats, (first_ns, last_ns), strict=True):
            pad, place = divmod(seat - 1, layout.SEATS_PER_PAD)
            line = layout.input_number(place + 1, "claim")
            table.rigs[pad].move(line, True, at_ns)
            table.rigs[pad].move(line, False, at_ns + _HOLD_NS, bounce_ns=0)
        verdicts = list(table.run(last_ns + ms(110) + 3 * clock_step_ns))
        if verdicts and verdicts[0].ranking.dead_heat:
            counts["dead heat"] += 1
        else:
            counts["right" if verdicts and verdicts[0].ranking.winner == seats[0] else "wrong"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--contests", type=int, default=10_000, help="for each trial")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    print(f"{'':40}{'right':>8}{'dead heat':>11}{'wrong':>7}")
    for name in TRIALS:
        counts = outcomes(name, arguments.contests, arguments.seed)
        print(
            f"{name:40}{counts['right']:8}{counts['dead heat']:11}{counts['wrong']:7}", flush=True
        )


if __name__ == "__main__":
    main()
