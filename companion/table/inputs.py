"""The devices on the table, their one timeline, and their state of health."""

import heapq
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from companion.inputs.debounce import Fault
from companion.inputs.presses import (
    TOUCH,
    Bindings,
    Control,
    Input,
    Press,
    Release,
    Step,
    Submission,
)
from companion.inputs.timeline import Timeline
from companion.inputs.tolerances import Tolerances
from companion.scenes.events import DeviceChanged, Event, Ready
from companion.scenes.hints import Hands
from companion.scenes.seating import Seating
from companion.settings.buttons import GPIO, KEYS
from companion.table.window_inputs import Submitted, WindowInputs
from companion.text.messages import Words, say, say_count
from companion.text.names import list_of
from firmware_bridge.layout import pad_name
from firmware_bridge.reports import Appeared, Device, Line, Lost, Sample, Synced, Trouble
from firmware_bridge.stamps import Window, seconds, soonest

_TELLS_OF_STALL_NS = seconds(10)
_FAULTS = {
    Fault.STUCK: say("The {button} button is stuck. Check it and its wire."),
    Fault.NOISY: say("The {button} button is noisy. Check it and its wire."),
}


class DeviceNews(NamedTuple):
    """A device is ready, lost or back."""

    event: Event | None
    """None when the keyboard is lost or back, which programs are not told of."""
    host_ns: int
    """For a lost pad, its last report: a host that was held up finds that out long after."""


class Inputs:
    """Polls the devices into one timeline, lights their lamps, and notes what is wrong."""

    def __init__(
        self,
        devices: Sequence[Device],
        named_ports: Sequence[str],
        tolerances: Tolerances,
        bindings: Bindings,
        now_ns: int,
        window: WindowInputs | None = None,
    ) -> None:
        self.timeline = Timeline(tolerances, bindings, now_ns)
        self.troubles: dict[str, Trouble] = {}
        self._window = window
        self._devices = devices
        self.seating = Seating(bindings)
        self._awaited_ports: set[str] | None = set(named_ports)
        """None once `Ready` has been told."""
        self._named_pads = {pad_name(place) for place, _ in enumerate(named_ports, start=1)}
        self._ports: dict[str, str] = {}
        """The port of each source that is synced."""
        self._lost: set[str] = set()
        self._now_ns = self._tells_of_stall_until_ns = now_ns
        self._lamps: Mapping[Control, int] | None = None
        self._keys = _first_keys(bindings)
        self._keys_were_used = self._buttons_were_used = self._is_keyboard_lost = False

    def listen(self, bindings: Bindings, *, hears_all: bool) -> None:
        if bindings != self.seating.bindings:
            self.seating.rebind(bindings)
            self._keys, self._lamps = _first_keys(bindings), None
        self.timeline.listen(bindings, hears_all=hears_all)

    def poll(self, now_ns: int) -> list[Step | DeviceNews]:
        """What has happened, in order. For silence to be judged fairly, read `now_ns` first."""
        self._now_ns = now_ns
        news: list[DeviceNews] = []
        reports = self._window.poll() if self._window else []
        for report in reports + [each for device in self._devices for each in device.poll()]:
            match report:
                case Sample():
                    self.timeline.take(report, now_ns)
                case Submitted():
                    self.timeline.submit(*report, now_ns)
                case Trouble(topic, None):
                    self.troubles.pop(topic, None)
                case Trouble(topic):
                    self.troubles[topic] = report
                case Synced():
                    news += [DeviceNews(event, now_ns) for event in self._note_synced(report)]
                case Lost() if report.source == KEYS:
                    self.timeline.take(report, now_ns)
                    self._is_keyboard_lost = True
                    news.append(DeviceNews(None, now_ns))
                case Appeared() if report.source == KEYS and self._is_keyboard_lost:
                    self.timeline.take(report, now_ns)
                    self._is_keyboard_lost = False
                    news.append(DeviceNews(None, now_ns))
                case Lost():
                    self.timeline.take(report, now_ns)
                    heard_ns = self.timeline.reported_until_ns(report.source) or now_ns
                    news += [DeviceNews(event, heard_ns) for event in self._note_lost(report)]
                case _:
                    self.timeline.take(report, now_ns)

        if self._awaited_ports is not None and self._awaited_ports <= set(self._ports.values()):
            self._awaited_ports = None
            news.append(DeviceNews(Ready(), now_ns))
        steps = self.timeline.advance(now_ns)
        return list(heapq.merge(steps, news, key=_moment)) if news else [*steps]

    def was_unheard(self, seat: int, span: Window) -> bool:
        """Whether a press of that seat in that span may never have been reported."""
        absent = self._named_pads - self.seating.devices.keys()
        if not self.seating.has_claimed(seat) and any(seat in self._seats(pad) for pad in absent):
            return True
        return self.timeline.was_unheard(self.seating.source_of(seat), span)

    def is_behind(self, seat: int, host_ns: int) -> bool:
        return self.timeline.is_behind(self.seating.source_of(seat), host_ns)

    def note_use(self, press: Press, is_player: bool) -> None:
        if not press.is_remote:
            is_key = press.where.source == KEYS and press.where != TOUCH
            self._keys_were_used = is_key or (self._keys_were_used and self._uses_keys())
            self._buttons_were_used |= press.where.source != KEYS
        self.timeline.note_taken(press)
        if is_player:
            self.timeline.use(press)
        self._tune_sync()

    def note_hands(self, press: Press) -> None:
        """A key ends play by touch. The host's keys in a game don't, or its buttons would move."""
        if self._window and press.where.source == KEYS and press.where != TOUCH:
            self._window.is_touched = False

    def new_game(self) -> None:
        self.timeline.forget_use()
        self._tune_sync()

    def light(self, lamps: Mapping[Control, int]) -> bool:
        """Returns whether any lamp has changed."""
        if lamps == self._lamps:
            return False
        self._lamps = lamps
        wired: dict[tuple[str, Line], int] = {
            where: colour
            for control, colour in lamps.items()
            for where in self.seating.bound_to(control)
        }
        for device in self._devices:
            device.light(wired)
        return True

    def is_lit(self, control: Control) -> bool:
        return control in (self._lamps or ())

    @property
    def cut_off(self) -> frozenset[int]:
        return frozenset(seat for source in self._lost for seat in self.timeline.seats_of(source))

    def dropped_files(self) -> list[str]:
        """The paths of those that were dropped on the window since the last call."""
        dropped = self._window.dropped if self._window else deque()
        return [dropped.popleft() for _ in range(len(dropped))]

    @property
    def layout(self) -> Mapping[str, str]:
        return self._window.layout if self._window else {}

    def without_a_keyboard(self, seats: Iterable[int]) -> frozenset[int]:
        """Those of these seats that play on keys, while another window has them."""
        on_keys = (seat for seat in seats if self.seating.source_of(seat) == KEYS)
        return frozenset(on_keys if self._is_keyboard_lost else ())

    def hands(self) -> Hands:
        """What the table is worked with. With buttons, no keys are shown until one is used."""
        is_wired = any(name.startswith(("pad", GPIO)) for name in self._ports)
        if is_wired or (self._buttons_were_used and not self._lost):
            return "both" if self._keys_were_used else "buttons"
        return "touch" if self._window and self._window.is_touched else "keys"

    def keys_to_show(self, but: Collection[Input] = ()) -> dict[str, str]:
        if self.hands() not in ("keys", "both"):
            return {}
        left = ((where, c) for where, c in self.seating.bindings.items() if where not in but)
        return _first_keys(dict(left)) if but else self._keys

    def notices(self) -> list[Words]:
        notices: list[Words] = []
        if self._now_ns < self._tells_of_stall_until_ns:
            notices.append(say("The computer stalled, and missed whatever was pressed meanwhile."))
        notices += [
            say_count(
                "The pad for seat {seats} is lost. Check its cable.",
                "The pad for seats {seats} is lost. Check its cable.",
                len(seats),
                seats=list_of([*map(str, seats)]),
            )
            for source in sorted(self._lost)
            if (seats := self._seats(source))
        ]
        notices += self._window.notices() if self._window else ()
        notices += [trouble.text for trouble in self.troubles.values() if trouble.text]
        for control, fault in self.timeline.faults().items():
            notices.append(_FAULTS[fault].filled(button=str(control)))
        return notices

    def next_deadline(self) -> int | None:
        deadlines = (device.next_deadline() for device in self._devices)
        return soonest(self.timeline.next_deadline(), *deadlines)

    def filenos(self) -> list[int]:
        return [fileno for device in self._devices for fileno in device.filenos()]

    def close(self) -> None:
        for device in self._devices:
            device.close()

    def _note_synced(self, report: Synced) -> list[Event]:
        self._ports[report.source] = report.port
        self.seating.add_device(report.source, report.inputs, report.identity)
        self._lamps = None  # It has come up dark.
        self._tune_sync()
        if report.source not in self._lost:
            return []
        self._lost.remove(report.source)
        return [DeviceChanged("back", report.port, self._seats(report.source))]

    def _note_lost(self, report: Lost) -> list[Event]:
        if self._ports.pop(report.source, None) is None:
            return []
        self._lost.add(report.source)
        if report.was_host_stalled:
            self._tells_of_stall_until_ns = self._now_ns + _TELLS_OF_STALL_NS
        return [DeviceChanged("lost", report.port, self._seats(report.source))]

    def _seats(self, source: str) -> tuple[int, ...]:
        return tuple(sorted(self.timeline.seats_of(source)))

    def _uses_keys(self) -> bool:
        return KEYS in self.timeline.sources_in_use()

    def _tune_sync(self) -> None:
        for device in self._devices:
            device.keep_close_time(len(self.timeline.sources_in_use()) > 1)


def _moment(step: Step | DeviceNews) -> int:
    return step.host_ns if isinstance(step, Release | Submission | DeviceNews) else step[0].host_ns


def _first_keys(bindings: Bindings) -> dict[str, str]:
    keys = reversed([(where, c) for where, c in bindings.items() if where.source == KEYS])
    return {str(control): str(where.line) for where, control in keys}
