"""What a frame of each mode's busiest screen costs, at 1080p and flat, beside a full blit."""

import os
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple

import pygame

from benchmarks.harness import Row, p99
from benchmarks.hosts import FRAME_NS
from benchmarks.scenes import FLAT, PLAYERS, KeyTable, busy_street
from companion.booth.booth import Booth
from companion.games.shelf.file import ShelfFile, TimerKind
from companion.games.shelf.game import game_for
from companion.garbage import shorten_pauses
from companion.match.catalogue import game_named
from companion.match.lobby import Entrants, open_game
from companion.match.starting import begin_match
from companion.match.wire import decode_snapshot, encode_snapshot
from companion.scenes.players import Roster
from companion.scenes.scene import Opening, Scene
from companion.scenes.services import Table
from companion.scenes.snapshot import Snapshot
from companion.screen.painting import draw_frame
from companion.text.names import animal_of

SIZE = 1920, 1080
_CLAIMS, _COLOURS = "qpam", "12347890zxcvhjkl"


class Mode(NamedTuple):
    opening: Opening
    keys: str
    presses_a_second: float
    lead_in_s: int = 4


def _seated(name: str, people: int, bot: str = "") -> Opening:
    roster = Roster(dict(list(PLAYERS.items())[:people])).joined_by([bot] * 4, PLAYERS)
    return lambda table: begin_match(table, game_named(name), roster)


def _with_24_glasses(table: Table) -> Scene:
    timer = TimerKind(seconds=20, count=3, owner="seat", starts="with_game", variation=0.4)
    game = game_for(ShelfFile("Glasses", players=(8, 8), timers=(timer,)))
    return begin_match(table, game, Roster({seat: animal_of(seat) for seat in game.seats}))


_TWELVE, _TWENTY_FOUR = "House Flippers", "a shelf game with 24 glasses"
MODES = {
    _TWELVE: Mode(busy_street, _CLAIMS + _COLOURS, 5),
    _TWENTY_FOUR: Mode(_with_24_glasses, _CLAIMS + "etug", 5),
    "House Flippers on screen": Mode(
        _seated("house-flippers-screen", 2, "hard"), "qp12447800", 4, 240
    ),
    "Flip Six": Mode(_seated("flip-six", 3, "average"), "qpa" * 3 + "12378zx", 8, 20),
    "Flip Six scores": Mode(_seated("flip-six-scores", 4), _CLAIMS + "wtyozvhl", 4),
    "Judge": Mode(partial(open_game, game_named("judge"), Entrants()), _CLAIMS + "etug", 2),
    "Booth": Mode(Booth, "", 0, 240),
}


def snapshots(mode: Mode, frames: int) -> Iterator[tuple[Snapshot, int]]:
    """Of random play, at 60 Hz in virtual time. As for a window, a changed one is a copy."""
    chance, down = Random(1), list[str]()
    with tempfile.TemporaryDirectory() as home:
        table = KeyTable(Path(home), mode.opening, FLAT)
        sent = copy = table.table.snapshot()
        for frame in range(-60 * mode.lead_in_s, frames):
            is_pressed = chance.random() < mode.presses_a_second / 60 and not down
            keys, down = (
                [(key, False) for key in down],
                chance.choices(mode.keys or " ", k=is_pressed),
            )
            table.step(FRAME_NS, keys + [(key, True) for key in down])
            if frame >= 0:
                if (snapshot := table.table.snapshot()) != sent:
                    sent, copy = snapshot, decode_snapshot(encode_snapshot(snapshot))
                yield copy, table.now_ns
        table.table.close()


def open_offscreen() -> pygame.Surface:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    return pygame.display.set_mode(SIZE)


def measure(frames: int) -> Iterator[Row]:
    """Only frames that a window would draw count, less the first 60, which make its pictures."""
    surface = open_offscreen()
    shorten_pauses()  # As the window does.
    source, other = surface.copy(), surface.copy()
    medians_ms = {}
    for name, mode in MODES.items():
        draws, blits, frame = [], [], None
        for snapshot, now_ns in snapshots(mode, 60 + frames):
            if frame and frame.snapshot is snapshot and not frame.is_moving:
                continue
            began = time.perf_counter()
            frame = draw_frame(surface, snapshot, now_ns, frame)
            draws.append(1000 * (time.perf_counter() - began))
        for _ in range(200):
            began = time.perf_counter()
            other.blit(source)
            blits.append(1000 * (time.perf_counter() - began))
        blit_ms, medians_ms[name] = median(blits), median(draws[60:])
        for what, most, took_ms in (
            ("median", 4, median(draws[60:])),
            ("99th percentile", 12, p99(draws[60:])),
        ):
            detail = f"{took_ms:.2f} ms against {blit_ms:.2f} ms"
            yield Row(f"Frame of {name}, {what}: in full blits", took_ms / blit_ms, most, detail)
    twelve_ms, more_ms = medians_ms[_TWELVE], medians_ms[_TWENTY_FOUR]
    detail = f"{more_ms:.2f} ms against {twelve_ms:.2f} ms"
    yield Row(
        "Frame of 24 glasses, median: against House Flippers' 12", more_ms / twelve_ms, 2, detail
    )
