"""The watch page in Chromium: its frames, its bytes, its delay, and the memory at both ends."""

import json
import shutil
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import PromptPad, Row, output_of, p99, running
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import ms

_NAMES = "Ana", "Ben", "Cy", "Di"
_COUNTERS = """
    window.seen = { bytes: 0, frames: 0, pixels: 0, words: [] };
    const Socket = WebSocket, decode = createImageBitmap, close = ImageBitmap.prototype.close;
    window.WebSocket = class extends Socket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => {
                seen.bytes += data.byteLength ?? data.length;
                seen.frames += typeof data === "string" && data.includes('"type":"frame"');
            });
        }
    };
    window.createImageBitmap = async (blob) => {
        const sprite = await decode(blob);
        seen.pixels += sprite.width * sprite.height;
        return sprite;
    };
    ImageBitmap.prototype.close = function () {
        seen.pixels -= this.width * this.height;
        close.call(this);
    };
    addEventListener("load", () => {
        const words = document.querySelector("#picture-words");
        const note = () => seen.words.push([Date.now(), words.textContent]);
        new MutationObserver(note).observe(words, { childList: true });
    });
"""


@contextmanager
def _watched(*arguments: str) -> Iterator[tuple[PromptPad, Page, int]]:
    """A table with no window, its watch page, and its process's id."""
    serving = "--headless", "--json", "--serve", "127.0.0.1:0", "--players", ",".join(_NAMES)
    with (
        PromptPad() as pad,
        running("-m", "companion", *arguments, *serving, "--port", pad.port) as dibs,
        sync_playwright() as playwright,
    ):
        while not any("ready" in line for line in output_of(dibs)):
            time.sleep(0.1)
        page = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell")
        ).new_page()
        page.add_init_script(_COUNTERS)
        page.goto(json.loads(output_of(dibs)[0])["watch_url"])
        page.wait_for_selector("canvas")
        yield pad, page, dibs.pid


def _megabytes_beneath(pid: int) -> float:
    """Of the server and its painter."""
    total = 0.0
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in children.read_text().split():
            status = Path(f"/proc/{child}/status").read_text()
            total += int(status.partition("VmRSS:")[2].split()[0]) / 1000
            total += _megabytes_beneath(int(child))
    return total


def _verdicts(count: int) -> Row:
    chance, delays = Random(1), list[float]()
    with _watched("judge", "--window-ms", "30") as (pad, page, _):
        pressed = []
        for number in range(count):
            pad.press(number % 4 + 1, "claim", at_ns=host_clock() + ms(20), hold_ms=30)
            pressed.append(1000 * time.time() + 20)
            time.sleep(chance.uniform(0.3, 0.4))
        shown = page.evaluate("seen.words")
    for number, at_ms in enumerate(pressed):
        verdict = f"{_NAMES[number % 4]} | was first"
        delays.append(next(t - at_ms for t, words in shown if t > at_ms and verdict in words))
    detail = f"median {statistics.median(delays):.0f} ms, of {count}"
    return Row("Press to its verdict on the canvas, 99th percentile, ms", p99(delays), 100, detail)


def _play(pad: PromptPad, chance: Random, lasting_s: float) -> None:
    """Rent is collected at all four houses, and every few seconds two players race."""
    end_s = time.monotonic() + lasting_s
    while time.monotonic() < end_s:
        pad.press(chance.randint(1, 4), chance.choice(["gray", "brown", "red"]), hold_ms=40)
        for seat in chance.sample([1, 2, 3, 4], 2) if chance.random() < 0.1 else ():
            pad.press(seat, "claim", at_ns=host_clock() + ms(chance.uniform(5, 200)), hold_ms=40)
        time.sleep(0.5)


def measure(lasting_s: float) -> Iterator[Row]:
    yield _verdicts(100)
    chance, samples = Random(1), []
    with _watched("play", "house-flippers") as (pad, page, pid):
        pad.press(None, "a")
        time.sleep(3.5)
        for colour in "brown", "red":
            for seat in range(1, 5):
                pad.press(seat, colour, hold_ms=700)
            time.sleep(1)
        for _ in range(3):
            samples.append(page.evaluate("seen") | {"megabytes": _megabytes_beneath(pid)})
            _play(pad, chance, lasting_s / 2 if len(samples) < 3 else 0)
    first, middle, last = samples
    frames = (last["frames"] - first["frames"]) / lasting_s
    yield Row(
        "Watching House Flippers: ms between frames", 1000 / frames, 35, f"{frames:.1f} a second"
    )
    detail = f"{2 * (last['bytes'] - middle['bytes']) / lasting_s / 1000:.0f} in the second half"
    yield Row("Its kB a second", (last["bytes"] - first["bytes"]) / lasting_s / 1000, 100, detail)
    detail = (
        f"{last['megabytes']:.0f} MB; the page holds {4 * last['pixels'] / 1e6:.0f} MB of sprites"
    )
    growth = last["megabytes"] / middle["megabytes"]
    yield Row("Memory of its server and painter: at the end, of halfway", growth, 1.05, detail)
