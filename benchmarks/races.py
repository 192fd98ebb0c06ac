"""Wrong winners, in real time through ptys: Dibs, and four usual ways on the same presses."""

import json
import time
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from random import Random
from typing import NamedTuple

from benchmarks.harness import PromptPad, load, output_of, running
from benchmarks.hosts import FRAME_NS
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks
from firmware_bridge.virtual.switch import bounces

GAPS_NS = us(2), us(10), us(50), us(200), ms(1), ms(5), ms(20), ms(50)
DIBS, DEAD_HEATS = "Dibs", "Dibs: dead heats"
_BOUNCE_NS, _SETTLED_NS = ms(5), ms(5)
_HOLD_NS, _WINDOW_MS = ms(35), 55


class Race(NamedTuple):
    first: int
    second: int
    at_ns: int
    gap_ns: int


class Heard(NamedTuple):
    received_ns: int
    seat: int
    down: bool
    stamp_ns: int


def _frame_poll(edges: Sequence[Heard]) -> int:
    """Each frame sees the levels as they stand, and looks at the seats in order."""
    for frame in sorted({-(-edge.received_ns // FRAME_NS) for edge in edges}):
        levels = {e.seat: e.down for e in edges if e.received_ns <= frame * FRAME_NS}
        if any(levels.values()):
            return min(seat for seat, down in levels.items() if down)
    return 0


def _arrival(edges: Sequence[Heard]) -> int:
    return next(edge.seat for edge in edges if edge.down)


def _receipt(edges: Sequence[Heard]) -> int:
    """What came in one read has one time, and then the lower seat has it."""
    return min((edge.received_ns, edge.seat) for edge in edges if edge.down)[1]


def _last_bounce(edges: Sequence[Heard]) -> int:
    """By the pad's own stamps, synced: the first to stay down for 5 ms."""
    settled = []
    for seat in {edge.seat for edge in edges}:
        own = [edge for edge in edges if edge.seat == seat]
        ends = [edge.stamp_ns for edge in own[1:]] + [own[-1].stamp_ns + _SETTLED_NS]
        pairs = zip(own, ends, strict=True)
        settled += [
            (e.stamp_ns, seat) for e, end in pairs if e.down and end - e.stamp_ns >= _SETTLED_NS
        ]
    return min(settled)[1]


BASELINES: dict[str, Callable[[Sequence[Heard]], int]] = {
    "60 Hz poll": _frame_poll,
    "Order of arrival": _arrival,
    "Time of receipt": _receipt,
    "Last bounce": _last_bounce,
}

Counts = dict[str, Counter[int]]
"""For each way, its wrong winners by gap."""


def _press(sets: Sequence[list[PromptPad]], seat: int, at_ns: int, chance: Random) -> None:
    """Every set of pads gets the very same contacts."""
    moments = [moment for moment, _ in bounces(at_ns, True, chance.randrange(_BOUNCE_NS), chance)]
    for down_ns, up_ns in zip(moments[::2], [*moments[1::2], at_ns + _HOLD_NS], strict=True):
        for pads in sets:
            hold_ms = (up_ns - down_ns) / ms(1)
            pads[(seat - 1) // 4].press((seat - 1) % 4 + 1, "claim", at_ns=down_ns, hold_ms=hold_ms)


def measure(pad_count: int, is_loaded: bool, each_gap: int) -> Counts:
    chance = Random(pad_count)
    quirks = [Quirks(drift_ppm=ppm, delay_ms=1, pico_speed=True) for ppm in (100, -100)[:pad_count]]
    with ExitStack() as stack:
        ours, theirs = (
            [stack.enter_context(PromptPad(q, seed=n)) for n, q in enumerate(quirks)] for _ in "ab"
        )
        ports = [f"--port={pad.port}" for pad in ours]
        judge = "-m", "companion", "judge", "--headless", "--json", f"--window-ms={_WINDOW_MS}"
        dibs = stack.enter_context(running(*judge, *ports))
        listener = stack.enter_context(
            running("-m", "benchmarks.hosts", "listener", *(p.port for p in theirs))
        )
        while not output_of(dibs):
            time.sleep(0.05)
        stack.enter_context(load(is_loaded))
        races, at_ns = [], host_clock() + seconds(1)
        for gap_ns in chance.sample(GAPS_NS * each_gap, len(GAPS_NS) * each_gap):
            seats = chance.sample(range(1, 5), 2)
            seats[chance.randrange(2)] += 4 * (pad_count - 1)
            races.append(Race(seats[0], seats[1], at_ns, gap_ns))
            time.sleep(max(0, at_ns - ms(500) - host_clock()) / seconds(1))
            _press((ours, theirs), seats[0], at_ns, chance)
            _press((ours, theirs), seats[1], at_ns + gap_ns, chance)
            at_ns += gap_ns + ms(_WINDOW_MS + 8) + chance.randrange(FRAME_NS)
        time.sleep(0.9)
        events = [json.loads(line) for line in output_of(dibs)]
        heard = [Heard(*json.loads(line)) for line in output_of(listener)]
    verdicts = {event["contest"]: event for event in events if event["event"] == "verdict"}
    if len(verdicts) != len(races):
        raise RuntimeError(f"Dibs gave {len(verdicts)} verdicts on {len(races)} races")
    edges: list[list[Heard]] = [[] for _ in races]
    for edge in heard:
        edges[bisect(races, edge.stamp_ns + ms(5), key=lambda race: race.at_ns) - 1].append(edge)
    counts: Counts = {name: Counter() for name in (DIBS, DEAD_HEATS, *BASELINES)}
    for race, (_, verdict), own in zip(races, sorted(verdicts.items()), edges, strict=True):
        counts[DEAD_HEATS][race.gap_ns] += bool(verdict["dead_heat"])
        counts[DIBS][race.gap_ns] += race.first not in (verdict["dead_heat"] or [verdict["winner"]])
        for name, winner_of in BASELINES.items():
            counts[name][race.gap_ns] += winner_of(own) != race.first
    return counts
