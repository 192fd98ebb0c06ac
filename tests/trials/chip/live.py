"""An emulated Pico on a pty, for real programs. libfaketime slows their clocks to its speed."""

import os
import select
import subprocess
import threading
import time
import tty

from firmware_bridge.stamps import ms, seconds
from tests.waiting import program
from tests.whole.running import DIBS

_STEP_NS = ms(0.5)
LEAST_SLOWDOWN = 12


class LivePico:
    """Bytes never arrive before their time. If the emulator falls behind, the link seems slow."""

    def __init__(self, pico):
        self.pico = pico
        self._slowdown = max(LEAST_SLOWDOWN, round(2 * pico.slowdown))
        self.lock = threading.Lock()
        """Hold it to touch the Pico."""
        self._usb, self._host_end = os.openpty()
        tty.setraw(self._host_end)
        os.set_blocking(self._usb, False)
        self.port = os.ttyname(self._host_end)
        self._zero_ns = time.monotonic_ns() - pico.now_ns * self._slowdown
        self._is_running = True
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()

    @property
    def dibs(self):
        """The command. It does without faketime's own wrapper, which a kill would not get past."""
        asking = program("faketime"), "-m", "-f", "+0", "printenv", "LD_PRELOAD"
        library = subprocess.check_output(asking, text=True).strip()
        return "env", f"LD_PRELOAD={library}", f"FAKETIME=+0 x{1 / self._slowdown}", *DIBS

    def run(self, *arguments):
        command = *self.dibs, *arguments, "--port", self.port
        return subprocess.run(command, capture_output=True, text=True)

    def close(self):
        self._is_running = False
        self._thread.join()
        os.close(self._usb)
        os.close(self._host_end)

    def _due_ns(self):
        return (time.monotonic_ns() - self._zero_ns) // self._slowdown

    def _serve(self):
        while self._is_running:
            has_bytes = select.select([self._usb], [], [], _STEP_NS * self._slowdown / seconds(1))[
                0
            ]
            data = os.read(self._usb, 4096) if has_bytes else b""
            with self.lock:
                self.pico.run(max(1, self._due_ns() - self.pico.now_ns))
                self.pico.write(data)
                if (answer := self.pico.read()) and select.select([], [self._usb], [], 0)[1]:
                    os.write(self._usb, answer)
