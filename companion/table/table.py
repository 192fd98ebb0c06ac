"""The table: gives each press to the scene, and what comes of it to the lamps and the outputs."""

import itertools
import secrets
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future

from companion.inputs.debounce import Health
from companion.inputs.presses import Input, Release, Step
from companion.match.events import Cue, DeviceChanged, Event
from companion.match.scene import Opening, Record, Result, Scene
from companion.match.snapshot import Happening, Snapshot
from companion.records.lines import Header
from companion.records.reading import LoadedRecord
from companion.settings.buttons import Buttons
from companion.settings.sections import Screen, Settings, Sound
from companion.table import appliance
from companion.table.inputs import DeviceNews, Inputs
from companion.table.precision import inequality, precision_text
from companion.table.store import Store
from firmware_bridge.stamps import Clock, Window, seconds, soonest

_HAPPENINGS_LAST_NS = seconds(5)
_MOST_HAPPENINGS = 96
_NO_SOUND = "No sound. Switch the television on, plug in a speaker, or set the volume to 0."


class Table:
    """The `Stage` of every scene. Call `step` when a file is readable or a deadline has come."""

    def __init__(
        self,
        inputs: Inputs,
        store: Store,
        settings: Settings,
        clock: Clock,
        *,
        opening: Opening,
        menu: Opening | None,
        seed: int | None = None,
    ) -> None:
        """Without a `menu`, leaving a game ends the run."""
        self.inputs = inputs
        self.seating = inputs.seating
        self.settings = settings
        self.cut_off: frozenset[int] = frozenset()
        self.is_done = self.powers_off = self.is_mute = False
        self.has_news = True
        """Whether anything has been pressed or has happened since the last snapshot."""
        self.warnings: list[str] = []
        self.records_folder = store.records_folder
        self._store = store
        self._clock = clock
        self._menu = menu
        self._seeds = itertools.count(secrets.randbits(32) if seed is None else seed)
        self._numbers = itertools.count(1)
        self._happenings: deque[Happening] = deque(maxlen=_MOST_HAPPENINGS)
        self._events: list[Event] = []
        self.now_ns = self._scene_since_ns = clock()
        self.scene = opening(self)
        self._listen()

    def step(self) -> list[Event]:
        self.now_ns = self._clock()
        for step in self.inputs.poll(self.now_ns):
            if isinstance(step, DeviceNews):
                self._tell(step)
            else:
                self._hand_on(step)
        self.scene.advance(self.inputs.timeline.horizon)
        self.inputs.light(self.scene.lamps(self.now_ns))
        return self._take_events()

    def next_deadline(self) -> int | None:
        return soonest(self.scene.next_deadline(self.now_ns), self.inputs.next_deadline())

    def notices(self) -> tuple[str, ...]:
        unequal = inequality(self.inputs.timeline, self.seating, self.scene.players)
        notices = (
            *self.inputs.notices(),
            *self._store.notices(),
            *self.warnings,
            *self.scene.notices,
            unequal,
        )
        return tuple(notice for notice in notices if notice)

    def snapshot(self) -> Snapshot:
        self.has_news = False
        while self._happenings and self.now_ns - self._happenings[0].host_ns > _HAPPENINGS_LAST_NS:
            self._happenings.popleft()
        return Snapshot(
            view=self.scene.view(),
            since_ns=self._scene_since_ns,
            happenings=tuple(self._happenings),
            notices=self.notices() + ((_NO_SOUND,) if self._misses_sound() else ()),
            keys=self.inputs.keys_to_show(),
            precision=precision_text(self.inputs.timeline, self.seating, self.scene.players),
            lacking=self.seating.lacking(self.scene.players or self.seating.wired_seats() or [1]),
            may_lack=any(map(self.seating.may_have_claims_alone, self.seating.devices)),
            screen=self.settings[Screen],
            volume=0 if self.scene.is_silent else self.settings[Sound].volume,
            is_leisurely=self.scene.is_leisurely,
        )

    def close(self) -> list[Event]:
        self.scene.close()
        self.inputs.close()
        self._store.close()
        return self._take_events()

    def announce(self, what: Event | Cue) -> None:
        self.show(what)
        if isinstance(what, Event):
            self._events.append(what)

    def show(self, event: Event | Cue) -> None:
        self.has_news = True
        self._happenings.append(Happening(next(self._numbers), self.now_ns, event))

    def go(self, scene: Scene) -> None:
        self.scene.close()
        if not scene.players:
            self.inputs.new_game()
        self.scene, self._scene_since_ns = scene, self.now_ns
        self._listen()

    def leave(self) -> None:
        if self._menu is None:
            self.quit()
        else:
            self.scene.close()  # Before the menu looks for a game to resume.
            self.go(self._menu(self))

    def quit(self, *, powers_off: bool = False) -> None:
        self.is_done = True
        self.powers_off |= powers_off

    def new_seed(self) -> int:
        return next(self._seeds)

    def open_record(self, start: Header | LoadedRecord) -> Record:
        return self._store.open_record(start)

    def in_background(self, work: Callable[[], Result]) -> Future[Result]:
        return self._store.in_background(work)

    def unheard(self, span: Window, seats: Iterable[int]) -> frozenset[int]:
        return frozenset(seat for seat in seats if self.inputs.was_unheard(seat, span))

    def health(self, where: Input) -> Health:
        return self.inputs.timeline.health(where)

    def change_settings(self, changes: Mapping[tuple[str, ...], object]) -> None:
        self.settings = self.settings.changed(changes)
        self._store.save_settings(changes, self.settings.kinds())

    def _misses_sound(self) -> bool:
        """A desktop says so in its menus. The appliance may never show one."""
        is_the_place = self.scene.is_leisurely or appliance.is_service()
        return self.is_mute and is_the_place and self.settings[Sound].volume > 0

    def _listen(self) -> None:
        bindings = self.settings[Buttons].bindings(self.scene.keys)
        self.inputs.listen(bindings, hears_all=self.scene.hears_all)

    def _tell(self, news: DeviceNews) -> None:
        self.scene.advance(self.inputs.timeline.horizon.until(news.host_ns))
        self.announce(news.event)
        self.cut_off = self.inputs.cut_off
        if isinstance(news.event, DeviceChanged) and news.event.state == "lost":
            self.scene.lose(frozenset(news.event.seats))

    def _hand_on(self, step: Step) -> None:
        horizon, self.has_news = self.inputs.timeline.horizon, True
        if isinstance(step, Release):
            self.scene.release(step, horizon)
            return
        for press in step:
            self.seating.note(press)
        self.scene.press(step, horizon)
        for press in step:
            self.inputs.note_use(press, is_player=press.control.seat in self.scene.players)

    def _take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events
