"""Runs a table in real time, until the game, the window or a signal ends it."""

import select
import signal
import sys
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.inputs.tolerances import Tolerances
from companion.match.catalogue import catalogue
from companion.match.events import Over
from companion.scenes.events import Event
from companion.scenes.scene import Opening
from companion.settings import sections
from companion.settings.buttons import Buttons
from companion.settings.home import records_folder
from companion.table import appliance, devices, window_child, window_process
from companion.table.clients import Client, Clients
from companion.table.inputs import Inputs
from companion.table.narrator import Narrator
from companion.table.phones.server_link import Address
from companion.table.priority import raise_priority
from companion.table.snapshot_pace import SnapshotPace
from companion.table.store import Store
from companion.table.table import RunningTable
from companion.table.terminal import Style, Terminal
from companion.table.window_inputs import WindowInputs
from companion.text.messages import Words, say
from companion.voice.voice import SystemPlayer, Voice
from firmware_bridge.clock import host_clock
from firmware_bridge.gpio_backend import GpioError
from firmware_bridge.sockets import socket_pair
from firmware_bridge.stamps import ms, seconds, soonest

_LONGEST_WAIT_NS = ms(100)
_NAP_NS = ms(30)
_FORGETFUL = say(
    "The card is read-only, so new games go with the power. Give Dibs a stick to save to."
)


@dataclass(frozen=True, kw_only=True)
class Setup:
    """How a table is to run, by the command line and the settings."""

    settings: sections.Settings
    settings_path: Path
    ports: Sequence[str] = ()
    gpio: bool = False
    serve: Address | None = None
    seed: int | None = None
    headless: bool = False
    json: bool = False
    tells_events: bool = True
    is_an_evening: bool = False
    """Whether it opens with the menu, and not with a game that the command names."""
    warnings: Sequence[str] = ()
    window_command: Sequence[str] = tuple(window_child.COMMAND)

    @property
    def style(self) -> Style:
        if not self.tells_events:
            return "quiet"
        return "json" if self.json else "words" if self.headless else "quiet"


class _Alarm:
    """Lets a thread or a signal cut the loop's wait short."""

    def __init__(self) -> None:
        self._bell, self._rope = socket_pair()
        self._rope.setblocking(False)

    def ring(self) -> None:
        with suppress(OSError):
            self._rope.send(b"!")

    def wait(self, filenos: list[int], until_ns: int | None) -> None:
        wait_ns = _LONGEST_WAIT_NS if until_ns is None else until_ns - host_clock()
        wait_s = max(0, min(wait_ns, _LONGEST_WAIT_NS)) / seconds(1)
        # Plain select, as poll and epoll round the wait up to whole milliseconds.
        if self._bell.fileno() in select.select([self._bell.fileno(), *filenos], [], [], wait_s)[0]:
            self._bell.recv(4096)

    def close(self) -> None:
        self._bell.close()
        self._rope.close()


def run_table(setup: Setup, opening: Opening, menu: Opening | None) -> None:
    """Runs a table until it ends.

    Raises `DibsError` if it cannot go on, or if it ends with a record or its output unsaved.
    """
    store = Store(setup.settings_path, records_folder(), host_clock)
    terminal = Terminal(setup.style)
    try:
        with closing(terminal):
            powers_off = _run(setup, opening, menu, store, terminal)
    except DibsError as error:
        if losses := store.losses():
            raise DibsError(" ".join([str(error), *losses])) from error
        raise
    losses = [*store.losses(), *terminal.losses()]
    if powers_off:
        try:
            appliance.power_off()
        except DibsError as error:
            if not losses:
                raise
            losses.append(f"The shut-down failed too: {error.__cause__}.")
    if losses:
        raise DibsError(" ".join(losses))


def _run(
    setup: Setup, opening: Opening, menu: Opening | None, store: Store, terminal: Terminal
) -> bool:
    """Returns whether the computer is to be turned off."""
    raise_priority()
    with ExitStack() as cleanup:
        alarm = _Alarm()
        cleanup.callback(alarm.close)
        interval_ns = ms(setup.settings[Tolerances].report_interval_ms)
        polled = WindowInputs(interval_ns, host_clock(), setup.settings[sections.Inputs].gamepads)
        cleanup.callback(store.close)
        # With no window, only phones can work the menu.
        has_phones = bool(setup.serve) or setup.settings[sections.PhoneSettings].serve
        has_menu = not setup.headless or (has_phones and setup.is_an_evening)
        table = _lay_table(setup, polled, store, opening, menu if has_menu else None, cleanup)
        cleanup.callback(table.phones.close)
        _invite_phones(table, setup)
        watching: list[Client] = [terminal, table.phones]
        if setup.headless:
            voice = Voice(SystemPlayer().play)
            cleanup.callback(voice.close)
            watching.append(Narrator(voice.say))
        else:
            watching.append(Narrator(partial(setattr, table, "speech")))
            window = window_process.WindowProcess(polled, alarm.ring, setup.window_command)
            cleanup.callback(window.close)
            watching.append(window)
        clients = Clients(table, watching)
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: table.quit())
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, lambda *_: table.quit())
        watchdog, pace = appliance.Watchdog(), SnapshotPace()
        try:
            while not table.is_done:
                events = table.step()
                clients.tell(events)
                if setup.headless:
                    _end_if_pointless(table, terminal, events, has_menu=has_menu)
                due_ns = table.next_deadline()
                if pace.is_time(table, due_ns):
                    clients.update()
                    due_ns = table.next_deadline()  # A client may have ended the scene.
                watchdog.feed(table.now_ns)
                _wait(table, alarm, soonest(due_ns, pace.next_ns if table.has_news else None))
            table.changed_this_step = True
            table.phones.update(table)  # So that a page is left with the result.
        finally:
            clients.tell(table.close())
            terminal.update(table)
    return table.powers_off


def _lay_table(
    setup: Setup,
    polled: WindowInputs,
    store: Store,
    opening: Opening,
    menu: Opening | None,
    cleanup: ExitStack,
) -> RunningTable:
    settings, warnings = setup.settings, list[Words]((*setup.warnings, *catalogue().failures))
    if appliance.is_service() and appliance.is_forgetful(store.records_folder):
        warnings.append(_FORGETFUL)
    opened = devices.open_pads(setup.ports, settings, host_clock, cleanup)
    if setup.gpio or settings[sections.Inputs].gpio:
        try:
            opened.append(devices.open_gpio(settings, host_clock))
        except GpioError as error:
            # Under systemd an exit would only bring the same failure, with no screen to tell it.
            if setup.gpio and not appliance.is_service():
                raise DibsError(str(error)) from error
            warnings.append(str(error))
    bindings = settings[Buttons].bindings()
    table = RunningTable(
        Inputs(opened, setup.ports, settings[Tolerances], bindings, host_clock(), polled),
        store,
        settings,
        host_clock,
        opening=opening,
        menu=menu,
        seed=setup.seed,
        asks_who_is_here=setup.is_an_evening and not setup.headless,
    )
    table.warnings = warnings
    return table


def _invite_phones(table: RunningTable, setup: Setup) -> None:
    """If only the settings ask for them, a port that is taken does not keep Dibs from starting."""
    table.phones.address = setup.serve
    try:
        is_asked = setup.serve or setup.settings[sections.PhoneSettings].serve
        if is_asked or table.phones.were_invited():
            table.phones.start(is_by_the_menu=not is_asked)
    except DibsError as error:
        if setup.serve and not appliance.is_service():
            table.close()
            raise
        table.warnings.append(str(error))


def _end_if_pointless(
    table: RunningTable, terminal: Terminal, events: list[Event], *, has_menu: bool
) -> None:
    """For a headless run, where nobody is looking at a screen that could say what is wrong."""
    for topic, trouble in table.inputs.troubles.items():
        if trouble.hopeless:
            raise DibsError(table.inputs.troubles.pop(topic).text)
    is_over = any(isinstance(event, Over) for event in events) and not table.scene.is_unattended
    has_nothing_to_do = not table.phones.is_on if has_menu else is_over
    if terminal.has_no_reader or has_nothing_to_do:
        table.quit()


def _wait(table: RunningTable, alarm: _Alarm, until_ns: int | None) -> None:
    """In a menu a pad's reports may pile up a little, unless its clock must match another's."""
    if table.scene.is_leisurely and len(table.inputs.timeline.sources_in_use()) < 2:
        alarm.wait([], soonest(until_ns, table.now_ns + _NAP_NS))
    else:
        alarm.wait([*table.inputs.filenos(), *table.phones.filenos()], until_ns)
