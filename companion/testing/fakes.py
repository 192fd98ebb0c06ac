"""Stand-ins for the clock, a pad's cable and the disk's thread."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path

from companion.scenes.jobs import Value
from companion.table.store import Store
from firmware_bridge.ports import PortError
from firmware_bridge.stamps import Clock, seconds, soonest
from firmware_bridge.virtual.rig import Rig


class FakeClock:
    """A clock that moves only when `now_ns` is set."""

    def __init__(self) -> None:
        self.now_ns = seconds(1000)

    def __call__(self) -> int:
        return self.now_ns


class PluggableRig(Rig):
    """A virtual pad whose cable can be pulled."""

    is_plugged_in = True
    is_open = False
    heartbeats_wait_ns = 0
    """How long mere heartbeats may lie unread. Reading each at once makes a test slow."""

    def open(self, path: str) -> "PluggableRig":
        self._check()
        self.is_open = True
        return self

    def close(self) -> None:
        self.is_open = False

    def read(self) -> bytes:
        self._check()
        return super().read()

    def next_deadline(self) -> int | None:
        if not self.is_open:
            return None
        if not self.heartbeats_wait_ns:
            return super().next_deadline()
        arrivals = self.to_host.next_arrival(), self._to_board.next_arrival()
        return soonest(self.board.next_news(), self._clock() + self.heartbeats_wait_ns, *arrivals)

    def _check(self) -> None:
        if not self.is_plugged_in:
            raise PortError("it is not there")


class PromptStore(Store):
    """A store whose work in the background is done before a fake clock moves on."""

    def __init__(self, settings_path: Path, records_folder: Path, clock: Clock) -> None:
        # By a fake clock, which leaps, any real disk would now and then seem slow.
        super().__init__(settings_path, records_folder, lambda: 0)

    def in_background(self, work: Callable[[], Value]) -> Future[Value]:
        future = super().in_background(work)
        wait([future])
        return future
