"""The running sand, which both modes share: the clock, each timer's chance, and rent."""

from abc import ABC, abstractmethod
from collections import Counter
from random import Random
from typing import Generic

from companion.games.house_flippers import actions as do
from companion.games.house_flippers import rules
from companion.games.house_flippers.timers import Colour, SandTimer
from companion.match.clock import GameClock
from companion.match.events import Refusal, Refused
from companion.match.progress import State
from companion.match.recorder import Recorder
from companion.match.scene import Desk
from companion.records.lines import Action


class TimerKeeper(ABC, Generic[State]):
    def __init__(self, desk: Desk, recorder: Recorder[State]) -> None:
        self.recorder = recorder
        self.clock = GameClock(recorder.now_ms)
        self._desk = desk
        self._seed = f"{recorder.progress.header.seed} {recorder.now_ms}"
        self._runs = Counter[tuple[int, Colour]]()
        self._rung_ends_ms: dict[int, int] = {}

    @property
    @abstractmethod
    def street(self) -> rules.State:
        """The players and their timers."""

    @property
    def state(self) -> State:
        return self.recorder.progress.state

    @property
    def now_ms(self) -> int:
        return self.recorder.now_ms

    def pass_time(self, host_ns: int) -> None:
        self.recorder.pass_time(self.clock.reading.read_ms(host_ns))
        for timer in self._unrung():
            if timer.is_ripe(self.now_ms):
                self._rung_ends_ms[timer.number] = timer.ends_ms
                self._desk.announce(do.Ripe(timer.seat, timer.colour))

    def deadlines(self) -> list[int | None]:
        game_times = [self.recorder.next_mark_ms, *(timer.ends_ms for timer in self._unrung())]
        return [self.clock.reading.host_ns(game_ms) for game_ms in game_times]

    def act(self, move: Action) -> bool:
        """Returns whether the rules allowed it. If not, the player is told why."""
        try:
            self.recorder.act(move)
        except Refusal as refusal:
            if (seat := getattr(move, "seat", None)) is None:
                raise  # No player's doing: the controls offer it only where it is allowed.
            self.refuse(seat, str(refusal))
            return False
        return True

    def refuse(self, seat: int, reason: str) -> None:
        self._desk.announce(Refused(seat, reason))

    def collect(self, seat: int, colour: Colour) -> None:
        """Collect whatever is due, which may be nothing."""
        ripe = self.street.ripe(seat, colour, self.now_ms)
        if ripe:
            run_ms = tuple(self.draw(seat, colour) for _ in ripe)
            self.act(do.Collect(self.now_ms, seat, colour, run_ms))

    def draw(self, seat: int, colour: Colour) -> int:
        """A seat's nth run of a colour is the same whatever the other seats have done."""
        self._runs[seat, colour] += 1
        chance = Random(f"{self._seed} {seat} {colour} {self._runs[seat, colour]}")
        return self.street.durations.run_ms(colour, chance.uniform(-1, 1))

    def _unrung(self) -> list[SandTimer]:
        return [t for t in self.street.timers if self._rung_ends_ms.get(t.number) != t.ends_ms]
