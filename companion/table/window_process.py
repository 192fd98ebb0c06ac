"""The window, seen from the table: a child process that may be slow, or die, at no cost to play."""

import subprocess
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import IO

import msgspec

from companion.errors import DibsError
from companion.match.wire import encode_snapshot
from companion.scenes.events import Event
from companion.scenes.players import Players
from companion.scenes.snapshot import Closed, KeyPoll, Snapshot
from companion.table import window_child
from companion.table.table import RunningTable
from companion.table.window_inputs import WindowInputs
from firmware_bridge.clock import host_clock
from firmware_bridge.stamps import seconds

_FROM_WINDOW = msgspec.json.Decoder(KeyPoll | Closed)
_MOST_FAILED_STARTS = 3
_STARTED_AFTER_NS = seconds(1)
_CLOSING_SECONDS = 2
_HUNG_AFTER_NS = seconds(15)
_OPENS_WITHIN_NS = seconds(90)  # A Pi Zero, from a slow card, just after boot.


class WindowProcess:
    """The client that runs the window in a child process, and opens another if it dies.

    Two threads talk to it over its standard streams, and only the newest snapshot is sent.
    """

    def __init__(
        self, polled: WindowInputs, wake: Callable[[], None], command: Sequence[str]
    ) -> None:
        self.closed: Closed | None = None
        self.is_mute = False
        self._polled = polled
        self._wake = wake
        self._command = command
        self._snapshot: Snapshot | None = None
        self._changed = threading.Condition()
        self._child: subprocess.Popen[bytes] | None = None
        self._is_closing = False
        self._hung_at_ns = host_clock() + _OPENS_WITHIN_NS
        self._thread = threading.Thread(target=self._keep_open, name="window", daemon=True)
        self._thread.start()

    def tell(self, event: Event, players: Players) -> None:
        """The window finds events in its snapshots."""

    def update(self, table: RunningTable) -> None:
        """Queues a changed snapshot for sending. Raises `DibsError` if no window can be opened."""
        if self.closed and self.closed.failure:
            raise DibsError(self.closed.failure)
        if self.closed:
            table.quit()
            return
        table.is_mute = self.is_mute
        if (snapshot := table.snapshot()) != self._snapshot:
            with self._changed:
                self._snapshot = snapshot
                self._changed.notify_all()
        self.end_if_hung(table.now_ns)

    def end_if_hung(self, now_ns: int) -> None:
        """Kills a window that has stopped reporting its keys. A new one takes its place."""
        if self._child and now_ns > self._hung_at_ns:
            self._child.kill()

    def close(self) -> None:
        with self._changed:
            self._is_closing = True
            self._changed.notify_all()
        self._thread.join(_CLOSING_SECONDS)
        if self._child and self._thread.is_alive():
            self._child.kill()
            self._thread.join(_CLOSING_SECONDS)

    def _keep_open(self) -> None:
        failed_starts = 0
        while not self._is_closing and self.closed is None:
            failed_starts = 0 if self._run_one() else failed_starts + 1
            self._polled.start_afresh(host_clock())
            if failed_starts == _MOST_FAILED_STARTS and self.closed is None:
                self.closed = Closed(
                    "The window keeps closing as it opens. Run again with --debug to see why, "
                    "or with --headless to play without it."
                )
        self._wake()

    def _run_one(self) -> bool:
        """Returns whether the window worked for a while before it ended."""
        self._hung_at_ns = host_clock() + _OPENS_WITHIN_NS
        child = self._child = window_child.start(self._command)
        assert child.stdin is not None
        assert child.stdout is not None
        threading.Thread(target=self._send, args=(child, child.stdin), daemon=True).start()
        polls_ns: list[int] = []
        with suppress(msgspec.DecodeError), child.stdout:
            while isinstance(message := _FROM_WINDOW.decode(child.stdout.readline()), KeyPoll):
                if message.reads != "gamepads":
                    polls_ns = [*polls_ns[:1], message.host_ns]
                    self._hung_at_ns = message.host_ns + _HUNG_AFTER_NS
                    self.is_mute = message.is_mute
                self._polled.take(message)
                self._wake()
            self.closed = message
        child.wait()
        with self._changed:
            self._changed.notify_all()
        return bool(polls_ns) and polls_ns[-1] - polls_ns[0] > _STARTED_AFTER_NS

    def _send(self, child: "subprocess.Popen[bytes]", pipe: IO[bytes]) -> None:
        sent = None
        # The end of its input is what tells the window to go, also if this process is killed.
        with suppress(OSError), pipe:
            while True:
                with self._changed:
                    while self._snapshot is sent and not self._has_ended(child):
                        self._changed.wait()
                    if self._has_ended(child):
                        return
                    sent = self._snapshot
                assert sent is not None
                pipe.write(encode_snapshot(sent) + b"\n")
                pipe.flush()

    def _has_ended(self, child: "subprocess.Popen[bytes]") -> bool:
        return self._is_closing or child.returncode is not None
