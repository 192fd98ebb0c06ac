"""One frame: a snapshot and a moment, handed to the painter that the snapshot's view names."""

import importlib
import math
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from typing import Any, Concatenate, NamedTuple, TypeVar, cast

import msgspec
from msgspec import Struct
from pygame import FRect, Surface

from companion.inputs.presses import Argument, Button, Control, Request
from companion.match.views import MatchView
from companion.panels.views import AnyView
from companion.scenes.gestures import Holding
from companion.scenes.snapshot import Snapshot
from companion.screen.drawing.canvas import SPRITES, Arguments, Canvas, Stage
from companion.screen.drawing.layers import Layer
from companion.screen.drawing.motion import clamp, land
from companion.screen.drawing.sprites import opaque
from firmware_bridge.stamps import ms, seconds

TICK_NS = ms(50)
"""What moves slowly, as sand does, moves once a tick: in every third frame."""
_SECOND_NS = seconds(1)

Value = TypeVar("Value")
What = TypeVar("What", bound=Struct)


class Spot(NamedTuple):
    """Pixels that can be touched, and what that asks for."""

    area: FRect
    request: Request
    hold_ms: int = 0
    """For how long the finger must stay there."""


class _Part(NamedTuple):
    """What `Frame.part` keeps of something that stood still."""

    layers: list[Layer]
    spots: list[Spot]
    shown: set[object]
    row_pitch: tuple[float, float] | None
    changes_ns: int | None
    is_overlay: bool
    """Whether its spots took the place of those before it."""


class _Events(NamedTuple):
    """A snapshot's events of some kinds, decoded once for all of its frames."""

    tags: frozenset[object]
    found: list[tuple[int, Any]]


class Frame:
    """One picture being drawn. A painter puts sprites on `canvas`, by the time in `now_ns`."""

    match: MatchView
    """The match whose game is being drawn."""

    def __init__(
        self, canvas: Canvas, snapshot: Snapshot, now_ns: int, before: "Frame | None"
    ) -> None:
        self.canvas, self.size = canvas, canvas.surface.size
        self.snapshot = snapshot
        self.now_ns = now_ns
        self.is_flat = snapshot.screen.arrangement == "flat"
        self.stage = canvas.stage
        self.is_portrait = canvas.stage.is_portrait
        """Never with `is_flat`, and only for a painter whose module sets `HAS_PORTRAIT`."""
        self.is_calm = snapshot.screen.motion == "reduced"
        self.has_hints = not snapshot.is_for_watchers
        """False for the watch page, and where a game is shown inside another screen."""
        self.is_replay = False
        self.is_moving = False
        """Whether the next frame may differ, with no new snapshot."""
        self.changes_ns: int | None = None
        """If not, when a later one next may."""
        news_ns = snapshot.happenings[-1].host_ns if snapshot.happenings else 0
        self._tick_ns = min(now_ns, max(now_ns - now_ns % TICK_NS, news_ns))
        self.layers: list[Layer] = []
        canvas.layers = self.layers
        self.spots: list[Spot] = []
        self.row_pitch: tuple[float, float] | None = None
        """In a list that scrolls, the pixels from one row to the next, across and down."""
        self.shown: set[object] = set()
        """What the painters have taken on, of the things that Dibs would otherwise draw."""
        self._within: Hashable = None
        self._part_count = 0
        same = before if before and before.snapshot is snapshot else None
        self._parts: dict[Hashable, _Part | None] = same._parts if same else {}
        self._events: dict[Hashable, _Events] = same._events if same else {}
        self._worked_out: dict[object, object] = same._worked_out if same else {}

    @property
    def game_ms(self) -> int:
        """The match's game time. While that runs, a frame that asks for it is drawn again."""
        self.is_moving |= self.match.phase.is_live
        return self.match.clock.read_ms(self.now_ns)

    @property
    def slow_ms(self) -> int:
        """The game time, in ticks."""
        return self.match.clock.read_ms(self.tick_ns if self.match.phase.is_live else self.now_ns)

    @property
    def tick_ns(self) -> int:
        """The time, in ticks. Anything that happens begins a new one."""
        self._changes_at(self.now_ns - self.now_ns % TICK_NS + TICK_NS)
        return self._tick_ns

    def paint(self, view: AnyView) -> None:
        importlib.import_module(view.painter).paint(self, view)

    def key(self, seat: int | None, button: Button, target: int | None = None) -> str | None:
        """The key to show beside a button, if the table is played on keys."""
        keys = self.snapshot.keys
        return keys.get(_control_name(seat, button, target)) if keys else None

    def spot(
        self,
        canvas: Canvas,
        width: float,
        height: float,
        command: str,
        seat: int = 0,
        argument: Argument = None,
        hold_ms: int = 0,
    ) -> None:
        """A click or a touch about this canvas's origin gives that command, if it is on offer."""
        area = canvas.pixels_of(0, 0, width, height)
        self.spots.append(Spot(area, Request(command, seat, argument), hold_ms))

    def ask(self, canvas: Canvas, width: float, height: float, request: Request | None) -> None:
        """Makes a `spot` for a panel's request, if it has one."""
        if request:
            self.spots.append(Spot(canvas.pixels_of(0, 0, width, height), request))

    def once(self, work: Callable[..., Value], *arguments: object) -> Value:
        """What `work` gives. It is called once for all the frames of a snapshot."""
        if work not in self._worked_out:
            self._worked_out[work] = work(*arguments)
        return cast(Value, self._worked_out[work])

    def scrolls(self, canvas: Canvas, pitch: float) -> None:
        """Marks this screen as a list, whose rows lie so far apart on that canvas."""
        (left, top), (x, y) = canvas.origin, canvas.at(0, pitch).origin
        self.row_pitch = x - left, y - top

    def spot_at(self, pixel: tuple[float, float]) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.area.collidepoint(pixel)), None)

    def veil(self, colour: str, opacity: float) -> None:
        """Dims all that has been drawn so far."""
        pixels = SPRITES.get(_Veil(self.canvas.surface.size, colour), self.canvas.scale)
        self.layers.append((pixels, (0, 0), round(255 * opacity)))

    def holds(self, seat: int | None = None) -> list[Holding]:
        """The holds under way at a seat, at the host's as 0, or at all. The painter shows them."""
        self.shown.add((Holding, seat))
        holds = [hold for hold in self.snapshot.holds if seat in (None, hold.seat)]
        self.is_moving |= bool(holds)
        return holds

    def scenery(
        self,
        draw: Callable[Concatenate[Canvas, Arguments], object],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Fill the screen with what stands still. `draw` may use its arguments alone."""
        canvas = self.canvas
        scenery = _Scenery(*canvas.upright(), canvas.stage, draw, arguments)
        self.layers.append((SPRITES.get(scenery, canvas.scale, canvas.turns), (0, 0), 255))

    def part(
        self,
        draw: Callable[Concatenate["Frame", Arguments], object],
        *arguments: Arguments.args,
        **_: Arguments.kwargs,
    ) -> None:
        """Calls `draw`, or reuses its layers if they stood still for this same snapshot."""
        self._part_count += 1
        key = self._within, draw, self._part_count
        kept = self._parts.get(key)
        if kept and (kept.changes_ns is None or self.now_ns < kept.changes_ns):
            self.layers += kept.layers
            if kept.is_overlay:
                self.spots.clear()
            self.spots += kept.spots
            self.shown |= kept.shown
            self.row_pitch = kept.row_pitch
            self._changes_at(kept.changes_ns)
        else:
            self._parts[key] = self._draw_part(key, draw, arguments)

    def _draw_part(
        self, key: Hashable, draw: Callable[..., object], arguments: tuple[object, ...]
    ) -> _Part | None:
        outer = self._within, self._part_count, self.is_moving, self.changes_ns
        self._within, self._part_count, self.is_moving, self.changes_ns = key, 0, False, None
        first_layer, first_spot, spots_before = len(self.layers), len(self.spots), self.spots
        draw(self, *arguments)
        drawn = None
        if not self.is_moving:
            is_overlay = self.spots is not spots_before
            layers, spots = self.layers[first_layer:], self.spots[0 if is_overlay else first_spot :]
            shown = set(self.shown)
            drawn = _Part(layers, spots, shown, self.row_pitch, self.changes_ns, is_overlay)
        self._within, self._part_count, was_moving, changes_ns = outer
        self.is_moving |= was_moving
        self._changes_at(changes_ns)
        return drawn

    def _changes_at(self, host_ns: int | None) -> None:
        if host_ns is not None and (self.changes_ns is None or host_ns < self.changes_ns):
            self.changes_ns = host_ns

    def age(self, host_ns: int) -> float:
        """The seconds since then."""
        return max(0, self.now_ns - host_ns) / _SECOND_NS

    def game_age(self, game_ms: int) -> float:
        """The seconds of game time since then."""
        return (self.match.clock.read_ms(self.now_ns) - game_ms) / 1000

    def lasts(self, since_ns: int, lasting: float) -> bool:
        """Whether something that stands still for so many seconds is still there."""
        ends_ns = since_ns + seconds(lasting)
        self._changes_at(ends_ns if self.now_ns < ends_ns else None)
        return self.now_ns < ends_ns

    def recent(
        self, kind: type[What] | tuple[type[What], ...], lasting: float, *, seat: int | None = None
    ) -> Iterator[tuple[float, What]]:
        """The events of these kinds in the last so many seconds, with their ages, oldest first.

        With a `seat`, only those of that seat.
        """
        for each in self.lately(kind, lasting, seat=seat):
            self.is_moving = True
            yield each

    def lately(
        self, kind: type[What] | tuple[type[What], ...], lasting: float, *, seat: int | None = None
    ) -> Iterator[tuple[float, What]]:
        """As `recent`, for what stands still once it has popped up."""
        since_ns = self.now_ns - seconds(lasting)
        for host_ns, event in self._events_of(kind):
            if host_ns > since_ns and (seat is None or seat == getattr(event, "seat", None)):
                self._changes_at(host_ns + seconds(lasting))
                yield self.age(host_ns), event

    def _events_of(self, kind: type[What] | tuple[type[What], ...]) -> list[tuple[int, Any]]:
        events = self._events.get(kind) or self._events.setdefault(kind, self._find_events(kind))
        self.shown.update(events.tags)
        return events.found

    def _find_events(self, kind: type[What] | tuple[type[What], ...]) -> _Events:
        kinds = {
            each.__struct_config__.tag: each
            for each in (kind if isinstance(kind, tuple) else (kind,))
        }
        found = [
            (each.host_ns, msgspec.convert(each.fields, own, str_keys=True))
            for each in self.snapshot.happenings
            if (own := kinds.get(each.fields["event"])) and each.host_ns >= self.snapshot.since_ns
        ]
        return _Events(frozenset(kinds), found)

    def progress(self, age: float, lasting: float) -> float:
        """How far an animation has come, from 0 to 1. With reduced motion, it is always 1."""
        share = 1 if self.is_calm else clamp(age / lasting)
        self.is_moving |= share < 1
        return share

    def pop(self, age: float) -> float:
        """The zoom of something that appeared this long ago."""
        share = self.progress(age, 0.22)
        return 1 if share == 1 else 0.7 + 0.3 * land(share)

    def wave(self, hertz: float, phase: float = 0) -> float:
        """A sine wave from -1 to 1, or 0 with reduced motion. Nothing may flash faster than 3 Hz.

        It goes in steps, so that what it moves need not be painted in every frame.
        """
        if self.is_calm:
            return 0
        turns = self.tick_ns / _SECOND_NS * hertz + phase
        return round(4 * math.sin(math.tau * turns)) / 4


@cache
def _control_name(seat: int | None, button: Button, target: int | None) -> str:
    return str(Control(seat, button, target))


class _Veil(Struct, frozen=True):
    size: tuple[int, int]
    colour: str

    def render(self, scale: float) -> Surface:
        surface = opaque(self.size)
        surface.fill(self.colour)
        return surface


class _Scenery(Struct, frozen=True):
    size: tuple[int, int]
    origin: tuple[float, float]
    stage: Stage
    draw: Callable[..., object]
    arguments: tuple[Hashable, ...]

    def render(self, scale: float) -> Surface:
        surface = opaque(self.size)
        with SPRITES.in_passing():
            self.draw(Canvas(surface, scale, self.origin, stage=self.stage), *self.arguments)
        return surface
