"""Puts simulated switches, a board and its cable together."""

from random import Random

from firmware_bridge.stamps import Clock, ms, soonest
from firmware_bridge.virtual.board import Board
from firmware_bridge.virtual.cable import Cable
from firmware_bridge.virtual.pace import PICO, Pace
from firmware_bridge.virtual.quirks import Quirks
from firmware_bridge.virtual.switch import bounces


class Rig:
    """A whole simulated pad, which serves as a `Port` on a real or a fake clock."""

    def __init__(self, quirks: Quirks, clock: Clock, seed: int) -> None:
        self._quirks = quirks
        self._clock = clock
        self._chance = Random(seed)
        pace = PICO if quirks.pico_speed else Pace()
        self.board = Board(self._chance.getrandbits(64), quirks.drift_ppm, pace, clock())
        self.to_host = Cable(quirks, quirks.extra_delay_ms, self._chance)
        self._to_board = Cable(quirks, 0, self._chance)

    def move(self, line: int, down: bool, at_ns: int, bounce_ns: int | None = None) -> None:
        """Close or open a switch, which then bounces."""
        if bounce_ns is None:
            bounce_ns = ms(self._quirks.bounce_ms)
        for edge_ns, is_down in bounces(at_ns, down, bounce_ns, self._chance):
            self.board.set_contact(line, is_down, edge_ns)

    def read(self) -> bytes:
        now_ns = self._clock()
        sent = self.board.run(now_ns)
        if data := self._to_board.receive(now_ns):
            self.board.hear(data, now_ns)
            sent += self.board.run(now_ns)
        for left_ns, line in sent:
            self.to_host.send(line, left_ns)
        return self.to_host.receive(now_ns)

    def write(self, data: bytes) -> int:
        for line in data.splitlines(keepends=True):
            self._to_board.send(line, self._clock())
        return len(data)

    def next_deadline(self) -> int | None:
        """When `read` next has work to do."""
        arrivals = self.to_host.next_arrival(), self._to_board.next_arrival()
        return soonest(self.board.next_deadline(), *arrivals)

    def fileno(self) -> None:
        return None

    def close(self) -> None:
        """Closing the host's end leaves the board running, as with a real one."""
