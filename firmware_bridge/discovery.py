"""Finds pads among the USB serial ports. A pad that is plugged in again gets its old seats."""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from serial.tools import list_ports

from firmware_bridge.layout import pad_name
from firmware_bridge.ports import Port
from firmware_bridge.reports import Line, Report, Trouble
from firmware_bridge.serial_pad import SerialPad
from firmware_bridge.stamps import Clock, ms, seconds, soonest

MICROPYTHON_PICO = (0x2E8A, 0x0005)
SEARCH_EVERY_NS = ms(250)
GIVE_UP_AFTER_NS = seconds(15)  # ModemManager may hold a new port for 10 s.
_LISTING_TRIES = 3


def pico_ports() -> frozenset[str]:
    """The ports of Picos that run MicroPython. The search writes to no other device."""
    for _ in range(_LISTING_TRIES):
        # A device may go while pyserial reads its description, as a Pico does when it resets.
        with suppress(OSError, TypeError, ValueError):
            ports = list_ports.comports()
            return frozenset(p.device for p in ports if (p.vid, p.pid) == MICROPYTHON_PICO)
    return frozenset()


class PortWatch:
    """Lists the Picos on a thread, as walking sysfs takes too long for the table's loop."""

    def __init__(self) -> None:
        self._paths: frozenset[str] = frozenset()
        self._stopping = threading.Event()
        threading.Thread(target=self._watch, name="port watch", daemon=True).start()

    def paths(self) -> frozenset[str]:
        return self._paths

    def close(self) -> None:
        self._stopping.set()

    def _watch(self) -> None:
        while not self._stopping.is_set():
            self._paths = pico_ports()
            self._stopping.wait(2 * SEARCH_EVERY_NS / seconds(1))


class FoundPads:
    """One `Device` for all the pads that are found without --port.

    They are named "pad1", "pad2" and so on: `known_boards` first, and then as they answer.
    """

    def __init__(
        self,
        paths: Callable[[], frozenset[str]],
        open_port: Callable[[str], Port],
        clock: Clock,
        known_boards: Iterable[str] = (),
    ) -> None:
        self._paths = paths
        self._open_port = open_port
        self._clock = clock
        self._boards = [f"{int(board, 16):x}" for board in known_boards]
        self._pads: dict[str, SerialPad] = {}
        self._mute_since_ns: dict[str, int] = {}
        self._strangers: frozenset[str] = frozenset()

    def poll(self) -> list[Report]:
        paths = self._paths()
        self._strangers &= paths
        for path in sorted(paths - self._strangers - self._pads.keys()):
            self._pads[path] = SerialPad(path, self._open_port, self._name_board, self._clock)
        reports: list[Report] = []
        for path, pad in list(self._pads.items()):
            reports += pad.poll()
            if self._is_stranger(pad):
                self._strangers |= {path}
            if path in self._strangers or (path not in paths and pad.conversation is None):
                self._pads.pop(path).close()
                self._mute_since_ns.pop(path, None)
                reports.append(Trouble(path, None))
        return reports

    def next_deadline(self) -> int | None:
        deadlines = (pad.next_deadline() for pad in self._pads.values())
        return soonest(self._clock() + SEARCH_EVERY_NS, *deadlines)

    def filenos(self) -> list[int]:
        return [fileno for pad in self._pads.values() for fileno in pad.filenos()]

    def light(self, lamps: Mapping[tuple[str, Line], int]) -> None:
        for pad in self._pads.values():
            pad.light(lamps)

    def keep_close_time(self, closely: bool) -> None:
        for pad in self._pads.values():
            pad.keep_close_time(closely)

    def close(self) -> None:
        for pad in self._pads.values():
            pad.close()

    def _name_board(self, board: str) -> str:
        if board not in self._boards:
            self._boards.append(board)
        return pad_name(self._boards.index(board) + 1)

    def _is_stranger(self, pad: SerialPad) -> bool:
        """Whether a Pico runs something else. If so, it is ignored until it is replugged."""
        talk = pad.conversation
        if talk is None or talk.run or talk.is_unusable:
            self._mute_since_ns.pop(pad.path, None)
            return False
        now_ns = self._clock()
        return now_ns - self._mute_since_ns.setdefault(pad.path, now_ns) > GIVE_UP_AFTER_NS
