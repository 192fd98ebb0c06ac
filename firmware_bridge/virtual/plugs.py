"""What a virtual pad is plugged in by. Neither kind ever blocks, and hosts can come and go."""

import os
import socket
import sys
from contextlib import suppress

from firmware_bridge.ports import LOOPBACK, VIRTUAL
from firmware_bridge.sockets import send_at_once

_READ_BYTES = 4096


class SocketPlug:
    """A socket that takes one host at a time, for Windows, which has no pseudo-terminals."""

    def __init__(self) -> None:
        self._listener = socket.create_server((LOOPBACK, 0))
        self._listener.setblocking(False)
        self._host: socket.socket | None = None
        self.port = f"{VIRTUAL}{self._listener.getsockname()[1]}"

    def fileno(self) -> int:
        return (self._host or self._listener).fileno()

    def read(self) -> bytes:
        try:
            if self._host is None:
                self._host, _ = self._listener.accept()
                self._host.setblocking(False)
                send_at_once(self._host)
            if data := self._host.recv(_READ_BYTES):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        self._drop_the_host()
        return b""

    def write(self, data: bytes) -> None:
        if self._host:
            with suppress(OSError):
                self._host.send(data)

    def close(self) -> None:
        self._drop_the_host()
        self._listener.close()

    def _drop_the_host(self) -> None:
        if self._host:
            self._host.close()
        self._host = None


if sys.platform == "win32":
    Plug = SocketPlug
else:
    import tty

    class Plug:
        """A pseudo-terminal, which any program takes for a serial port."""

        def __init__(self) -> None:
            self._board_end, self._host_end = os.openpty()
            tty.setraw(self._host_end)
            os.set_blocking(self._board_end, False)
            self.port = os.ttyname(self._host_end)

        def fileno(self) -> int:
            return self._board_end

        def read(self) -> bytes:
            with suppress(BlockingIOError):
                return os.read(self._board_end, _READ_BYTES)
            return b""

        def write(self, data: bytes) -> None:
            with suppress(BlockingIOError):  # Nobody reads, so the lines are lost.
                os.write(self._board_end, data)

        def close(self) -> None:
            os.close(self._board_end)
            os.close(self._host_end)
