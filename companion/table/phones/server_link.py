"""The server, seen from the table: a child process that may be slow, or die, at no cost to play."""

import socket
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple, Protocol

import msgspec

from companion.errors import DibsError
from companion.web.handover import start_with
from companion.web.messages import FromServer, FromTable
from firmware_bridge.sockets import socket_pair

_COMMAND = sys.executable, "-P", "-m", "companion.web"
_FROM_SERVER = msgspec.json.Decoder(FromServer)
_READ_BYTES, _MOST_UNSENT_BYTES = 1 << 16, 32 << 20


class Address(NamedTuple):
    """Where to listen. With no host, that is on every network."""

    host: str
    port: int


class Link(Protocol):
    """The table's end of its link to a server. No method waits."""

    port: int

    def launch(self) -> None:
        """Starts a server, in place of any that has failed."""

    def send(self, message: FromTable) -> None: ...

    def flush(self) -> None: ...

    def receive(self) -> list[FromServer] | None:
        """None if the server has died or hung."""

    def filenos(self) -> list[int]: ...

    def close(self) -> None: ...


class ServerLink:
    """The real `Link`. It owns the listening socket, so a new server has the same port."""

    def __init__(self, address: Address) -> None:
        """Raises `DibsError`."""
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        try:
            self._listener = socket.create_server(address, family=family)
        except (OSError, UnicodeError) as error:
            where = f"port {address.port}" + (f" of {address.host}" if address.host else "")
            cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
            raise DibsError(
                f"Cannot listen for phones on {where}: {cause}. Choose another with --serve, or "
                "under [phones] in the settings."
            ) from error
        self.port: int = self._listener.getsockname()[1]
        self._child: subprocess.Popen[bytes] | None = None
        self._socket: socket.socket | None = None
        self._unsent, self._unread = bytearray(), bytearray()

    def launch(self) -> None:
        self._end_the_server()
        self._socket, theirs = socket_pair()
        self._socket.setblocking(False)
        with theirs, suppress(OSError):  # The link then reads as closed, as after any failure.
            self._child = start_with(_COMMAND, self._listener, theirs)

    def send(self, message: FromTable) -> None:
        self._unsent += msgspec.json.encode(message) + b"\n"

    def flush(self) -> None:
        if self._unsent and self._socket:
            with suppress(OSError):
                del self._unsent[: self._socket.send(self._unsent)]

    def receive(self) -> list[FromServer] | None:
        self.flush()
        if self._socket is None or len(self._unsent) > _MOST_UNSENT_BYTES:
            return None
        try:
            data = self._socket.recv(_READ_BYTES)
        except BlockingIOError:
            return []
        except OSError:
            return None
        if not data:
            return None
        self._unread += data
        if b"\n" not in data:
            return []
        *lines, self._unread = self._unread.split(b"\n")
        return [_FROM_SERVER.decode(line) for line in lines]

    def filenos(self) -> list[int]:
        return [self._socket.fileno()] if self._socket else []

    def close(self) -> None:
        """A server that works gets a moment to pass on what it has been sent."""
        self.flush()
        if self._socket and self._child:
            with suppress(OSError, subprocess.TimeoutExpired):
                self._socket.shutdown(socket.SHUT_WR)
                self._child.wait(0.3)
        self._end_the_server()
        self._listener.close()

    def _end_the_server(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()
        if self._socket:
            self._socket.close()
        self._child = self._socket = None
        self._unsent, self._unread = bytearray(), bytearray()
