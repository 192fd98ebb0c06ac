"""One frame: a snapshot and a moment, handed to the painter that the snapshot's view names."""

import importlib
import math
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Concatenate, NamedTuple, TypeVar

from pygame import FRect, Surface

from companion.inputs.presses import Control
from companion.match.snapshot import Snapshot, View
from companion.screen import theme
from companion.screen.drawing.canvas import HEIGHT, SPRITES, WIDTH, Arguments, Canvas
from companion.screen.drawing.layers import Layer, repaint
from companion.screen.drawing.motion import clamp, land
from companion.screen.drawing.shapes import slab
from companion.screen.drawing.text import BODY, Text
from firmware_bridge.stamps import seconds

_NOTICE_HEIGHT = 34
_FOOTER_HEIGHT = 22
_MOST_NOTICES = 3
_ONE_LINE_LETTERS = 130

_MOMENT = attrgetter("host_ns")

What = TypeVar("What")


class _Part(NamedTuple):
    layers: list[Layer]
    spots: list[tuple[FRect, Control]]


class Frame:
    def __init__(
        self, canvas: Canvas, snapshot: Snapshot, now_ns: int, before: "Frame | None"
    ) -> None:
        self.canvas = canvas
        self.snapshot = snapshot
        self.now_ns = now_ns
        self.is_flat = snapshot.screen.arrangement == "flat"
        self.is_calm = snapshot.screen.motion == "reduced"
        self.has_hints = True
        """False where a game is shown inside another screen, and its buttons are not its own."""
        self.is_replay = False
        self.is_moving = False
        """Whether the next frame may differ, with no new snapshot."""
        self.layers: list[Layer] = []
        canvas.layers = self.layers
        self.spots: list[tuple[FRect, Control]] = []
        self._parts: dict[Hashable, _Part | None] = {}
        self._kept = before._parts if before and before.snapshot is snapshot else {}

    def paint(self, view: View) -> None:
        importlib.import_module(view.painter).paint(self, view)

    def spot(self, canvas: Canvas, width: float, height: float, control: Control) -> None:
        """A click or a touch about this canvas's origin presses that control."""
        self.spots.append((canvas.pixels_of(0, 0, width, height), control))

    def control_at(self, pixel: tuple[int, int]) -> Control | None:
        return next((c for area, c in reversed(self.spots) if area.collidepoint(pixel)), None)

    def scenery(
        self,
        draw: Callable[Concatenate[Canvas, Arguments], object],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Fill the screen with what stands still. `draw` may use its arguments alone."""
        scenery = _Scenery(self.canvas.surface.size, self.canvas.origin, draw, arguments)
        self.layers.append((SPRITES.get(scenery, self.canvas.scale), (0, 0), 255))

    def part(
        self,
        draw: Callable[Concatenate["Frame", Arguments], object],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Draws it, unless it stood still in the frame before, for this same snapshot."""
        key, was_moving = (draw, len(self._parts)), self.is_moving
        if kept := self._kept.get(key):
            self.layers += kept.layers
            self.spots += kept.spots
        else:
            layers, spots, self.is_moving = len(self.layers), len(self.spots), False
            draw(self, *arguments)  # type: ignore[call-arg]
            kept = None if self.is_moving else _Part(self.layers[layers:], self.spots[spots:])
            self.is_moving |= was_moving
        self._parts[key] = kept

    def age(self, host_ns: int) -> float:
        """In seconds."""
        return max(0, self.now_ns - host_ns) / seconds(1)

    def recent(self, kind: type[What], lasting: float) -> Iterator[tuple[float, What]]:
        """What happened in this scene in the last so many seconds, with its age, oldest first."""
        happenings = self.snapshot.happenings
        since_ns = max(self.snapshot.since_ns, self.now_ns - seconds(lasting) + 1)
        for each in happenings[bisect_left(happenings, since_ns, key=_MOMENT) :]:
            if isinstance(each.what, kind):
                self.is_moving = True
                yield self.age(each.host_ns), each.what

    def progress(self, age: float, lasting: float) -> float:
        """From 0 to 1. With reduced motion, everything has arrived at once."""
        share = 1 if self.is_calm else clamp(age / lasting)
        self.is_moving |= share < 1
        return share

    def pop(self, age: float) -> float:
        """The zoom of something that appeared this long ago."""
        share = self.progress(age, 0.22)
        return 1 if share == 1 else 0.7 + 0.3 * land(share)

    def wave(self, hertz: float, phase: float = 0) -> float:
        """From -1 to 1, or 0 with reduced motion. Nothing may flash faster than 3 Hz.

        It goes in steps, so that what it moves need not be painted in every frame.
        """
        self.is_moving |= not self.is_calm
        turns = self.now_ns / seconds(1) * hertz + phase
        return 0 if self.is_calm else round(4 * math.sin(math.tau * turns)) / 4


@dataclass(frozen=True, slots=True)
class _Scenery:
    size: tuple[int, int]
    origin: tuple[float, float]
    draw: Callable[..., object]
    arguments: tuple[Hashable, ...]

    def render(self, scale: float) -> Surface:
        surface = Surface(self.size).convert()
        self.draw(Canvas(surface, scale, self.origin), *self.arguments)
        return surface


def draw_frame(
    surface: Surface, snapshot: Snapshot, now_ns: int, before: Frame | None = None
) -> Frame:
    """`before` is the frame that the surface still shows, if it does."""
    width, height = surface.size
    SPRITES.most_bytes = (12 << 20) + 5 * 4 * width * height
    notices = _fewer(snapshot.notices)
    # The stage makes room for notices, so that they never cover a timer.
    top = sum(map(_lines, notices)) * _NOTICE_HEIGHT
    scale = min(width / WIDTH, height / (HEIGHT + top + _FOOTER_HEIGHT))
    origin = (width - WIDTH * scale) / 2, (height + (top - HEIGHT - _FOOTER_HEIGHT) * scale) / 2
    frame = Frame(Canvas(surface, scale, origin), snapshot, now_ns, before)
    frame.paint(snapshot.view)
    _draw_notices(Canvas(surface, scale, (width / 2, 0), layers=frame.layers), notices)
    precision = Text(snapshot.precision, 19, theme.MIST, BODY, WIDTH - 40)
    frame.canvas.put(precision, WIDTH / 2, HEIGHT + _FOOTER_HEIGHT / 2 - 4, alpha=0.85)
    repaint(surface, frame.layers, before.layers if before else ())
    return frame


def _fewer(notices: tuple[str, ...]) -> tuple[str, ...]:
    more = len(notices) - _MOST_NOTICES
    if more <= 0:
        return notices
    return (*notices[: _MOST_NOTICES - 1], f"{notices[_MOST_NOTICES - 1]} (And {more} more.)")


def _lines(notice: str) -> int:
    return 1 if len(notice) <= _ONE_LINE_LETTERS else 2


def _draw_notices(canvas: Canvas, notices: tuple[str, ...]) -> None:
    top, width = 0, canvas.surface.width / canvas.scale + 2
    for notice in notices:
        height = _lines(notice) * _NOTICE_HEIGHT
        canvas.put(slab(width, height + 2, theme.WARNING, 0), 0, top + height / 2)
        text = Text(notice, 22, theme.INK, BODY, WIDTH - 30, _lines(notice))
        canvas.put(text, 0, top + height / 2)
        top += height
