"""Talks to the pad on one port for a moment, and says what it found."""

import select
import statistics
import time
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from firmware_bridge.clock import host_clock
from firmware_bridge.conversation import Conversation
from firmware_bridge.ports import PortError, port_at
from firmware_bridge.reports import Appeared, Line, Sample, Synced, Trouble
from firmware_bridge.run import PadInfo
from firmware_bridge.serial_pad import NO_ANSWER, SerialPad
from firmware_bridge.stamps import ms, seconds

_LISTENS_NS = seconds(1)


@dataclass(frozen=True)
class Survey:
    """What was learned of a pad and its link, for `dibs doctor` and `dibs flash`."""

    info: PadInfo
    round_trip_ns: int
    """The median."""
    sync_error_ns: int
    """The width of a stamp's window on the host's clock."""
    bad_lines: int
    held: frozenset[Line]


def survey(path: str, baud: int, patience_ns: int) -> Survey:
    """Listen to a pad for a second. Raises `PortError` if none answers within `patience_ns`."""
    pad = SerialPad(path, partial(port_at, baud=baud), str, host_clock)
    pad.keep_close_time(True)
    until_ns, is_synced = host_clock() + patience_ns, False
    trouble, width_ns, held = NO_ANSWER, 0, frozenset[Line]()
    with closing(pad):
        while host_clock() < until_ns:
            for report in pad.poll():
                match report:
                    case Trouble(_, str(text), hopeless):
                        trouble = text.removeprefix(f"Waiting for {path}: ")
                        if hopeless:
                            until_ns = 0
                    case Synced() if not is_synced:
                        until_ns, is_synced = host_clock() + _LISTENS_NS, True
                    case Appeared():
                        held = report.down
                    case Sample(after_gap=False):
                        width_ns = report.stamp.host.width
            _wait(pad)
        talk: Conversation | None = pad.conversation
        if not (is_synced and talk and talk.run):
            raise PortError(trouble)
        round_trip_ns = round(statistics.median(talk.round_trips_ns))
        return Survey(talk.run.info, round_trip_ns, width_ns, talk.gaps, held)


def _wait(pad: SerialPad) -> None:
    wait_s = max(0, min(ms(10), pad.next_deadline() - host_clock())) / seconds(1)
    if pad.filenos():
        select.select(pad.filenos(), [], [], wait_s)
    else:
        time.sleep(min(wait_s, 0.001))
