"""A virtual pad in real time."""

import select
import threading
from typing import Self

from firmware_bridge import layout
from firmware_bridge.clock import host_clock, sharpen_waits
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual.plugs import Plug
from firmware_bridge.virtual.quirks import Quirks
from firmware_bridge.virtual.rig import Rig

_LONGEST_NAP_NS = ms(4)


class VirtualPad:
    """A simulated pad, which Dibs opens as it would a real one.

    Give its `port` to `dibs --port`, and then call, for example, `pad.press(1, "claim")`.
    """

    def __init__(self, quirks: Quirks | None = None, *, seed: int = 0) -> None:
        sharpen_waits()
        self._rig = Rig(quirks or Quirks(), host_clock, seed)
        self._lock = threading.Lock()
        self._is_plugged_in = True
        self._plug = Plug()
        self.port = self._plug.port
        self._thread = threading.Thread(target=self._serve, name="virtual pad", daemon=True)
        self._thread.start()

    def press(
        self, seat: int | None, button: str, *, at_ns: int | None = None, hold_ms: float = 60
    ) -> None:
        """Press a button, now or at a coming time of `host_clock`, and return at once.

        Seats 1 to 4 have claim, gray, brown, red and yellow. Seat None has the host's a and b.
        """
        line = layout.input_number(seat, button)
        with self._lock:
            at_ns = max(at_ns or 0, host_clock())
            self._rig.move(line, True, at_ns)
            self._rig.move(line, False, at_ns + ms(hold_ms))

    @property
    def lamps(self) -> tuple[int, ...]:
        """Each lamp's colour as 0xRRGGBB, in input order."""
        return tuple(self._rig.board.lamps)

    @property
    def lamps_changed_ns(self) -> int:
        """The time of `host_clock` at which a host last changed the lamps."""
        return self._rig.board.lamps_changed_ns

    def stall(self, for_ms: float) -> None:
        """Hold all reports back for a while, then deliver them."""
        self._rig.to_host.held_until_ns = host_clock() + ms(for_ms)

    def lose(self, for_ms: float) -> None:
        """Lose all reports for a while."""
        self._rig.to_host.cut_until_ns = host_clock() + ms(for_ms)

    def reboot(self) -> None:
        """Restart the pad, as if its power had dipped."""
        with self._lock:
            self._rig.board.reboot(host_clock())

    def close(self) -> None:
        """Unplug the pad."""
        if self._is_plugged_in:
            self._is_plugged_in = False
            self._thread.join()
            self._plug.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _serve(self) -> None:
        while self._is_plugged_in:
            with self._lock:
                if heard := self._plug.read():
                    self._rig.write(heard)
                if lines := self._rig.read():
                    self._plug.write(lines)
                due_ns = self._rig.next_deadline()
            nap_ns = _LONGEST_NAP_NS if due_ns is None else due_ns - host_clock()
            nap_s = max(0, min(nap_ns, _LONGEST_NAP_NS)) / seconds(1)
            select.select([self._plug], [], [], nap_s)
