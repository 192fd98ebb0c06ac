"""What a crowd of phones costs a wired player, how soon a page has a verdict, and the memory."""

import asyncio
import json
import os
import statistics
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random
from typing import Any

from websockets import ConnectionClosed

from benchmarks import crowd
from benchmarks.harness import Row, output_of, p99, running
from benchmarks.lamps import WatchedPad
from firmware_bridge import layout
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms, seconds

_WINDOW_MS = 30


@contextmanager
def judging(
    port: str, *, has_crowd: bool
) -> Iterator[tuple["subprocess.Popen[str]", dict[str, str]]]:
    """`dibs judge` on that pad, and its `serving` event. Seats 1 to 4 claim on the pad."""
    arguments = "judge", "--headless", "--json", "--port", port, "--window-ms", str(_WINDOW_MS)
    serve = ("--serve", "127.0.0.1:0") if has_crowd else ()
    with running("-m", "companion", *arguments, *serve) as dibs, ExitStack() as others:
        while not any("ready" in line for line in output_of(dibs)):
            time.sleep(0.1)
        serving = json.loads(output_of(dibs)[0])
        if has_crowd:
            urls = serving["join_url"], serving["watch_url"]
            guests = others.enter_context(running("-m", "benchmarks.crowd", *urls))
            os.setpriority(
                os.PRIO_PROCESS, guests.pid, 19
            )  # Real phones have their own processors.
            while not output_of(guests):
                time.sleep(0.1)
        time.sleep(1)
        yield dibs, serving


def server_megabytes(dibs: "subprocess.Popen[str]") -> float:
    tasks = Path(f"/proc/{dibs.pid}/task").glob("*/children")
    (server,) = (pid for each in tasks for pid in each.read_text().split())
    status = Path(f"/proc/{server}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1000


def _press(pad: WatchedPad, lasting_s: float) -> list[tuple[int, int]]:
    """Each press comes after the verdict on the one before."""
    chance, presses = Random(1), list[tuple[int, int]]()
    at_ns = host_clock() + ms(300)
    end_ns = at_ns + seconds(lasting_s)
    while (at_ns := at_ns + ms(chance.uniform(300, 340))) < end_ns:
        seat = len(presses) % 4 + 1
        presses.append((layout.input_number(seat, "claim"), at_ns))
        pad.press(seat, "claim", at_ns=at_ns, hold_ms=30)
    time.sleep(lasting_s + 0.8)
    return presses


def _watch(url: str, shown_ns: list[int]) -> None:
    """Notes when a page arrives that names another seat as first."""
    latest = None

    def take(page: dict[str, Any]) -> None:
        nonlocal latest
        seat = page["headline"]["seat"]
        if seat != latest:
            latest = seat
            shown_ns.append(host_clock())

    with suppress(ConnectionClosed):
        asyncio.run(crowd.stay(crowd.socket_url(url), take))


def measure(lasting_s: float) -> Iterator[Row]:
    """Alone and with the crowd take turns, so that a change in the machine falls on both."""
    alone, crowded, to_page, megabytes = list[float](), list[float](), list[float](), 0.0
    for has_crowd in (False, True) * 3:
        with WatchedPad() as pad, judging(pad.port, has_crowd=has_crowd) as (dibs, serving):
            shown_ns: list[int] = []
            if has_crowd:
                threading.Thread(
                    target=_watch, args=(serving["watch_url"], shown_ns), daemon=True
                ).start()
            presses = _press(pad, lasting_s / 3)
            (crowded if has_crowd else alone).extend(pad.lit.delays_ms(presses))
            if has_crowd:
                to_page += [
                    (shown - at) / ms(1) for (_, at), shown in zip(presses, shown_ns, strict=True)
                ]
                megabytes = max(megabytes, server_megabytes(dibs))
    for name, figure in ("median", statistics.median), ("99th percentile", p99):
        detail = f"{figure(crowded):.1f} ms against {figure(alone):.1f} ms, of {len(crowded)}"
        measure = f"Press to lamp with 8 phones and 50 watchers, {name}: of alone"
        yield Row(measure, figure(crowded) / figure(alone), 1.1, detail)
    detail = f"median {statistics.median(to_page):.0f} ms; without the browser's drawing"
    yield Row(
        "Press to its ranking at a page's socket, 99th percentile, ms", p99(to_page), 50, detail
    )
    yield Row("The server's memory, MB", megabytes, 60, "")
