"""A drawing process's link to the table: snapshots on standard input, and answers on output."""

import os
import threading
from contextlib import suppress

import msgspec

from companion.match.wire import decode_snapshot
from companion.scenes.snapshot import Closed, KeyPoll, Snapshot


class Link:
    """Keeps the newest snapshot, which a thread of its own reads."""

    def __init__(self) -> None:
        self.snapshot: Snapshot | None = None
        self.is_there = True
        self.has_spoken = threading.Event()
        self.to_table = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # A library's stray print must not reach the table.
        self._from_table = os.dup(0)
        # On Windows, a library that looks at standard input as it loads would wait for our read.
        with open(os.devnull, "rb") as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), 0)
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: KeyPoll | Closed) -> None:
        self.write(msgspec.json.encode(message) + b"\n")

    def write(self, data: bytes) -> None:
        try:
            self.to_table.write(data)
            self.to_table.flush()
        except OSError:
            self.is_there = False

    def _listen(self) -> None:
        try:
            with suppress(msgspec.DecodeError), os.fdopen(self._from_table, "rb") as pipe:
                for line in pipe:
                    self.snapshot = decode_snapshot(line)
                    self.has_spoken.set()
        finally:
            self.is_there = False
            self.has_spoken.set()
