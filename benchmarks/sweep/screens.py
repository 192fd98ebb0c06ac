"""Times each screen through each interface, in processor time, against House Flippers."""

import gc
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch

import msgspec

from benchmarks.frames import open_offscreen
from benchmarks.harness import Row, p99
from benchmarks.sweep.cases import Case, cases
from companion.garbage import shorten_pauses
from companion.match.wire import decode_snapshot, encode_snapshot
from companion.scenes.events import Event
from companion.screen.painting import draw_frame
from companion.table.phones.guests import Guests
from companion.table.phones.receipts import Receipts
from companion.table.phones.sending import PageSender

_ACTS, _WARMING, _MOST = 100, 10, 3
_PARTS = "step", "window's snapshot", "player's page", "host's page", "watch page", "frame"
_Times = dict[str, list[float]]


def measure(seed: int, only: str = "") -> list[Row]:
    """The worst first. What the table does is held against its slowest part in House Flippers."""
    rows, bases = [], dict[str, float]()
    for number, case in enumerate(cases()):
        if number and only.lower() not in case.name.lower():
            continue
        usual, large = (_times(case, size, seed) for size in (1, 10))
        if not bases:
            frame = p99(usual["frame"])
            bases = dict.fromkeys(_PARTS, max(p99(usual[e]) for e in _PARTS[:-1])) | {
                "frame": frame
            }
        for part in _PARTS:
            worst = max(p99(usual[part]), p99(large[part]))
            medians = median(usual[part]), median(large[part])
            detail = "{:.2f} ms, and {:.2f} at ten times; p99 {:.1f}".format(*medians, worst)
            rows.append(Row(f"{case.name}: {part}", worst / bases[part], _MOST, detail))
    return sorted(rows, key=lambda each: -each.value)


def _encode(message: object) -> None:
    msgspec.json.encode(message)


def _times(case: Case, size: int, seed: int) -> _Times:
    chance, times, surface, frame = (
        Random(seed),
        defaultdict[str, list[float]](list),
        open_offscreen(),
        None,
    )

    @contextmanager
    def timing(part: str) -> Iterator[None]:
        began = time.thread_time()
        yield
        times[part].append(1000 * (time.thread_time() - began))

    with tempfile.TemporaryDirectory() as home, case.lay(Path(home), size, chance) as fake:
        table, guests = fake.table, Guests()
        step: Callable[[], list[Event]] = table.step

        def timed_step() -> list[Event]:
            with timing("each step"):
                return step()

        guests.seat(1, "Ana")
        pages = PageSender(table, guests, Receipts(), _encode)
        shorten_pauses()  # As the table and the window do.
        for _ in range(_WARMING + _ACTS):
            with patch.object(table, "step", timed_step):
                case.act(fake, chance)
            times["step"].append(max(times.pop("each step")))
            with timing("window's snapshot"):
                sent = encode_snapshot(table.snapshot())
            with timing("watch page"):
                encode_snapshot(table.watchers_snapshot(public := table.public_view()))
            with timing("player's page"):
                pages.show(1, public)
            with timing("host's page"):
                pages.show("host", public)
            with timing("frame"):
                frame = draw_frame(surface, decode_snapshot(sent), fake.clock(), frame)
    gc.unfreeze()
    return {part: each[_WARMING:] for part, each in times.items()}
