"""Buttons straight on a Pi's header, through gpiozero, with the kernel's stamps if it has them."""

from collections import deque
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from firmware_bridge.gpio_backend import Backend, GpioError
from firmware_bridge.reports import Appeared, Edge, Line, Report, Sample, Synced, Trouble
from firmware_bridge.stamps import Clock, Stamp, ms, seconds

SOURCE = "gpio"
POLL_EVERY_NS = ms(2)
CALLBACK_DELAY_NS = ms(2)  # lgpio holds events for 0.5 ms to sort them, then needs the GIL.
REREAD_EVERY_NS = ms(10)
_STIR_NS = ms(5)
_WATCH_NS = ms(30)
_MOST_QUEUED_EDGES = 16_384
_SPI_GPIOS = range(7, 12)


class _Change(NamedTuple):
    kernel_ns: int
    callback_ns: int
    gpio: int
    down: bool


class _Button:
    """One pin, wired to ground through a button, and what is believed of it."""

    def __init__(self, gpio: int, pin: Any, changes: deque[_Change], clock: Clock) -> None:
        self.gpio = gpio
        self.pin = pin
        self._changes = changes
        self._clock = clock
        pin.function = "input"
        pin.pull = "up"
        pin.bounce = None  # A library's debounce stamps the last bounce, not the first.
        pin.edges = "both"
        self.down = not pin.state
        self.agreed_ns = clock()
        self.disagreed_ns: int | None = None
        self.stirred_ns = self.touched_ns = self.agreed_ns - _STIR_NS
        """The first and the latest edge of any label, in the latest flurry of them."""
        self.has_odd_edge = False
        pin.when_changed = self._changed  # Held weakly, so it must be a bound method.

    def _changed(self, ticks: float, state: int) -> None:
        # This runs on lgpio's one thread, where an exception would end all callbacks.
        self._changes.append(_Change(seconds(ticks), self._clock(), self.gpio, not state))


class GpioPad:
    """The `Device` for header pins. Its lines are GPIO numbers, and it has no lamps."""

    def __init__(
        self,
        gpios: Iterable[int],
        backend: Backend,
        clock: Clock,
        *,
        kernel_margin_ns: int,
        callback_margin_ns: int,
    ) -> None:
        self._clock = clock
        self._has_kernel_stamps = backend.why_unstamped is None
        self._margin_ns = kernel_margin_ns if self._has_kernel_stamps else callback_margin_ns
        self._callback_margin_ns = callback_margin_ns
        self._changes: deque[_Change] = deque(maxlen=_MOST_QUEUED_EDGES)
        self._buttons: dict[int, _Button] = {}
        for gpio in gpios:
            try:
                self._buttons[gpio] = _Button(gpio, backend.factory.pin(gpio), self._changes, clock)
            except Exception as error:
                self.close()
                remedy = _remedy(gpio, backend)
                raise GpioError(f"Cannot use GPIO {gpio} ({error}). {remedy}.") from error
        self._polled_ns = self._reread_ns = self._through_ns = clock()
        down = frozenset[Line](gpio for gpio, button in self._buttons.items() if button.down)
        self._news: list[Report] = [
            Appeared(SOURCE, self._stamp(self._polled_ns), down),
            Synced(SOURCE, SOURCE),
        ]
        if backend.why_unstamped:
            text = (
                f"GPIO has no kernel stamps ({backend.why_unstamped}), so claims within "
                f"{callback_margin_ns / ms(1):g} ms are dead heats."
            )
            self._news.append(Trouble(SOURCE, text))

    def poll(self) -> list[Report]:
        reports, self._news = self._news, []
        self._polled_ns = self._clock()
        overflowed = len(self._changes) == _MOST_QUEUED_EDGES
        changes = [self._changes.popleft() for _ in range(len(self._changes))]
        if overflowed:
            gap = Stamp.on_host(self._through_ns - self._margin_ns, changes[0].callback_ns)
            reports.append(Sample(SOURCE, gap, after_gap=True))
        for change in changes:
            reports += self._take(change)
        if self._polled_ns - self._reread_ns >= REREAD_EVERY_NS:
            self._reread_ns = self._polled_ns
            for button in self._buttons.values():
                reports += self._reread(button)
        # A pin that has just moved, and is not as its callbacks say, has another one on the way.
        moved = (b for b in self._buttons.values() if self._polled_ns - b.touched_ns < _WATCH_NS)
        owed_ns = (b.agreed_ns for b in moved if (not b.pin.state) != b.down)
        known_ns = min([self._polled_ns - CALLBACK_DELAY_NS, *owed_ns])
        self._through_ns = max(self._through_ns, known_ns)
        return [*reports, Sample(SOURCE, self._stamp(self._through_ns))]

    def next_deadline(self) -> int:
        return self._polled_ns + POLL_EVERY_NS

    def filenos(self) -> list[int]:
        return []

    def light(self, lamps: Mapping[tuple[str, Line], int]) -> None:
        """The header drives no lamps."""

    def keep_close_time(self, closely: bool) -> None:
        """The header is on the host's clock already."""

    def close(self) -> None:
        for button in self._buttons.values():
            button.pin.when_changed = None
            button.pin.close()

    def _stamp(self, host_ns: int) -> Stamp:
        return Stamp.on_host(host_ns - self._margin_ns, host_ns)

    def _take(self, change: _Change) -> list[Report]:
        button = self._buttons[change.gpio]
        # Kernels before 5.7 stamp with the wall clock, which must never be judged by.
        if self._has_kernel_stamps and abs(change.callback_ns - change.kernel_ns) < seconds(60):
            stamp = self._stamp(change.kernel_ns)
        else:
            stamp = Stamp.on_host(change.callback_ns - self._callback_margin_ns, change.callback_ns)
        button.agreed_ns, button.disagreed_ns = stamp.host.latest, None
        if stamp.host.latest - button.touched_ns >= _STIR_NS:
            button.stirred_ns, button.has_odd_edge = stamp.host.earliest, False
        button.touched_ns = stamp.host.latest
        if change.down == button.down:
            button.has_odd_edge = True  # The kernel may repeat or mislabel one during bounce.
            return []
        button.down = change.down
        if change.down and button.has_odd_edge:
            stamp = Stamp.on_host(button.stirred_ns, stamp.host.latest)
        return [Sample(SOURCE, stamp, (Edge(change.gpio, change.down),))]

    def _reread(self, button: _Button) -> list[Report]:
        """Make up an edge that the kernel missed or labelled wrongly."""
        if (not button.pin.state) == button.down:
            button.agreed_ns, button.disagreed_ns = self._polled_ns, None
            return []
        if button.disagreed_ns is None:
            # Its callback may be on the way, with a better stamp: look once more.
            button.disagreed_ns = self._clock()
            return []
        # It may belong to a burst, whose first contact dates the press.
        in_burst = button.agreed_ns - button.touched_ns < _STIR_NS
        since_ns = button.stirred_ns if in_burst else button.agreed_ns - self._margin_ns
        stamp = Stamp.on_host(since_ns, self._polled_ns)
        button.down = not button.down
        button.agreed_ns, button.disagreed_ns = self._polled_ns, None
        return [Sample(SOURCE, stamp, (Edge(button.gpio, button.down),))]


def _remedy(gpio: int, backend: Backend) -> str:
    if backend.why_unstamped:  # gpiozero's own way to the pins fails from Linux 6.6 on.
        return f"The header needs lgpio, and {backend.why_unstamped}"
    user = "SPI or another Dibs" if gpio in _SPI_GPIOS else "another Dibs"
    return f"Stop whatever uses it, such as {user}, or bind that button to another pin"
