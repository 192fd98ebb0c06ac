"""Serial ports through pyserial, made non-blocking and given one way to fail."""

import errno
import select
import sys
from contextlib import suppress
from typing import Protocol

import serial

if sys.platform == "win32":
    _FAILURES: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    # pyserial lets `termios.error` through after an unplug, and it is no `OSError`.
    _FAILURES = (OSError, ValueError, termios.error)

_MOST_READ_BYTES = 65_536
_FULL_PIECE_BYTES = 1024


class PortError(Exception):
    """The port cannot be opened or has gone. The text gives the cause and the remedy."""


class Port(Protocol):
    """A link to a pad that never blocks: a serial port, or a simulated one."""

    def read(self) -> bytes:
        """The bytes that are waiting, if any."""

    def write(self, data: bytes) -> int:
        """Send what fits at once, and return how much that was."""

    def fileno(self) -> int | None: ...

    def close(self) -> None: ...


class SerialPort:
    """A real serial port. Opening, reading and writing raise `PortError` if they fail."""

    def __init__(self, path: str, baud: int) -> None:
        try:
            self._serial = serial.Serial(path, baud, timeout=0, write_timeout=0, exclusive=True)
        except _FAILURES as error:
            raise PortError(_explain(error)) from error

    def read(self) -> bytes:
        try:
            data = more = self._serial.read(_MOST_READ_BYTES)
            # A terminal hands a backlog over in pieces of some 4 kB.
            while len(more) >= _FULL_PIECE_BYTES and len(data) < _MOST_READ_BYTES:
                data += (more := self._serial.read(_MOST_READ_BYTES))
        except _FAILURES as error:
            raise PortError(_explain(error)) from error
        return data

    def write(self, data: bytes) -> int:
        try:
            # With no room at all, pyserial's non-blocking write spins until there is some.
            fileno = self.fileno()
            if fileno is not None and not select.select([], [fileno], [], 0)[1]:
                return 0
            return self._serial.write(data) or 0
        except serial.SerialTimeoutException:
            return 0
        except _FAILURES as error:
            raise PortError(_explain(error)) from error

    def fileno(self) -> int | None:
        return None if sys.platform == "win32" else self._serial.fileno()

    def close(self) -> None:
        # Closing a tty waits up to 30 s for unsent bytes, which a hung pad never takes.
        with suppress(*_FAILURES):
            if self._serial.out_waiting:
                self._serial.reset_output_buffer()
        with suppress(*_FAILURES):
            self._serial.close()


def _explain(error: Exception) -> str:
    match getattr(error, "errno", None):
        case errno.ENOENT:
            return "it is not there. Plug the pad in, or check the path"
        case errno.EACCES:
            return "permission is denied. Join the dialout group, and log in again"
        case errno.EBUSY | errno.EAGAIN:
            return "another program has it open. Close that program"
        case _:
            return f"it does not work as a serial port ({error}). Check the path and the cable"
