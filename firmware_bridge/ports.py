"""Serial ports through pyserial, made non-blocking and given one way to fail."""

import errno
import select
import socket
import sys
import threading
from contextlib import suppress
from typing import Protocol

import serial

from firmware_bridge.sockets import send_at_once, socket_pair

if sys.platform == "win32":
    _FAILURES: tuple[type[Exception], ...] = (OSError, ValueError)
else:
    import termios

    # pyserial lets `termios.error` through after an unplug, and it is no `OSError`.
    _FAILURES = (OSError, ValueError, termios.error)

VIRTUAL, LOOPBACK = "virtual:", "127.0.0.1"
"""A virtual pad on Windows has the port "virtual:N", and listens on that port of the loopback."""

_MOST_READ_BYTES = 65_536
_FULL_PIECE_BYTES = 1024
_RELAY_WAITS_SECONDS = 0.25
_CONNECTS_WITHIN_SECONDS = 0.02
_NOT_THERE = "it is not there. Plug the pad in, or check the path"
_WINDOWS_CAUSES = {"FileNotFoundError(": errno.ENOENT, "PermissionError(": errno.EBUSY}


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

    def __init__(self, path: str, baud: int, *, read_seconds: float = 0) -> None:
        try:
            self._serial = serial.Serial(
                path, baud, timeout=read_seconds, write_timeout=0, exclusive=True
            )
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
            return (self._serial.write(data) or 0) if self._has_room() else 0
        except serial.SerialTimeoutException:
            return 0
        except _FAILURES as error:
            raise PortError(_explain(error)) from error

    def fileno(self) -> int | None:
        return self._serial.fileno()

    def close(self) -> None:
        # Closing a tty waits up to 30 s for unsent bytes, which a hung pad never takes.
        with suppress(*_FAILURES):
            if self._serial.out_waiting:
                self._serial.reset_output_buffer()
        with suppress(*_FAILURES):
            self._serial.close()

    def _has_room(self) -> bool:
        """With no room at all, pyserial's non-blocking write spins until there is some."""
        return bool(select.select([], [self._serial.fileno()], [], 0)[1])


class SocketPort:
    """One end of a socket, as a port."""

    def __init__(self, end: socket.socket) -> None:
        self._end = end
        end.setblocking(False)

    def read(self) -> bytes:
        try:
            if data := self._end.recv(_MOST_READ_BYTES):
                return data
        except BlockingIOError:
            return b""
        except OSError as error:
            raise PortError(_NOT_THERE) from error
        raise PortError(_NOT_THERE)

    def write(self, data: bytes) -> int:
        try:
            return self._end.send(data)
        except BlockingIOError:
            return 0
        except OSError as error:
            raise PortError(_NOT_THERE) from error

    def fileno(self) -> int | None:
        return self._end.fileno()

    def close(self) -> None:
        self._end.close()


class RelayedPort(SerialPort):
    """A serial port that a thread reads into a socket, as Windows can't select on one."""

    def __init__(self, path: str, baud: int) -> None:
        super().__init__(path, baud, read_seconds=_RELAY_WAITS_SECONDS)
        ours, theirs = socket_pair()
        self._heard = SocketPort(ours)
        self._is_open = True
        self._thread = threading.Thread(target=self._relay, args=[theirs], name=path, daemon=True)
        self._thread.start()

    def read(self) -> bytes:
        return self._heard.read()

    def fileno(self) -> int | None:
        return self._heard.fileno()

    def close(self) -> None:
        self._is_open = False
        self._heard.close()
        with suppress(*_FAILURES):
            self._serial.cancel_read()
        self._thread.join(2 * _RELAY_WAITS_SECONDS)
        super().close()

    def _has_room(self) -> bool:
        return True  # Windows takes the bytes, and sends them when it can.

    def _relay(self, end: socket.socket) -> None:
        """After an unplug it closes the socket, and so `read` fails."""
        with end, suppress(*_FAILURES):
            while self._is_open:
                first = self._serial.read(1)
                end.sendall(first + self._serial.read(self._serial.in_waiting))


def port_at(path: str, baud: int) -> Port:
    """Open a serial port, or a virtual pad's socket. Raises `PortError`."""
    if not path.startswith(VIRTUAL):
        return (RelayedPort if sys.platform == "win32" else SerialPort)(path, baud)
    try:
        address = LOOPBACK, int(path.removeprefix(VIRTUAL))
        end = socket.create_connection(address, _CONNECTS_WITHIN_SECONDS)
    except (OSError, ValueError, OverflowError) as error:
        raise PortError(_NOT_THERE) from error
    send_at_once(end)
    return SocketPort(end)


def _explain(error: Exception) -> str:
    # On Windows, pyserial gives the cause only in its text. Access is denied to a port in use.
    named = (number for name, number in _WINDOWS_CAUSES.items() if name in str(error))
    match getattr(error, "errno", None) or next(named, None):
        case errno.ENOENT:
            return _NOT_THERE
        case errno.EACCES if sys.platform == "linux":
            return "permission is denied. Join the dialout group, and log in again"
        case errno.EACCES:
            return "permission is denied. Check that this user may open it"
        case errno.EBUSY | errno.EAGAIN:
            return "another program has it open. Close that program"
        case _:
            return f"it does not work as a serial port ({error}). Check the path and the cable"
