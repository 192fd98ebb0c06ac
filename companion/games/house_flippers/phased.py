"""What the scenes of both modes share: the count, pauses, the photo finish and the way out."""

from abc import abstractmethod
from functools import partial
from typing import Any

from companion.games.house_flippers.host import Host, Phase, Wish, missing_wishes
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.inputs.presses import Button, Horizon, Press, Release
from companion.judging.photo import Photo, photo_finish
from companion.match.clock import COUNT_FROM
from companion.match.events import Cue, Paused, Started
from companion.match.players import Players
from companion.match.referee import Referee
from companion.match.scene import Scene, Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus
from companion.records.lines import PauseLine, ResumeLine
from firmware_bridge.stamps import seconds

# A lamp can't show gray or brown. The caps carry the colour, and light only means "due".
RENT_LAMP = 0xFFB040

_HOST_BUTTONS = Button.A, Button.B, Button.ESCAPE


class Phased(TimedScene):
    """A subclass calls `_open` once it is set up."""

    def __init__(
        self, stage: Stage, sand: TimerKeeper[Any], referee: Referee, host_ns: int
    ) -> None:
        super().__init__(host_ns)
        self._stage = stage
        self._sand = sand
        self._referee = referee
        self._host = Host()
        self._photo: Photo | None = None
        self._menus = SeatMenus(stage, self._menu_items)
        self._phase_since_ns = host_ns
        self._phase = Phase.PAUSED
        self._counts_ns: list[int] = []
        self._paused_by: list[Press] = []

    @abstractmethod
    def _seat_press(self, press: Press, running_ms: int | None) -> None:
        """With the game time of the press, if the clock may have been running then."""

    @abstractmethod
    def _step_seats(self, horizon: Horizon) -> None: ...

    @abstractmethod
    def _rematch(self, host_ns: int) -> Scene: ...

    @property
    def players(self) -> Players:
        roster = self._sand.recorder.roster
        return {seat: roster.players[seat] for seat in roster.people}

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # A contest closes only if none of these presses could still belong to it.
        earliest_ns = min(press.stamp.host.earliest for press in presses)
        self.advance(horizon.until(earliest_ns))
        self._expect(presses)
        # A pause comes last, as whatever fell together with it may have been in time.
        hosts = [press for press in presses if press.control.button in _HOST_BUTTONS]
        for press in sorted(
            presses, key=lambda p: (p in hosts or _follows(p, hosts), p not in hosts)
        ):
            self._run_until(horizon.until(press.host_ns))
            if not self._route(press):
                return
        self._expect(())
        self._referee.announce(self._now_ns, closing_by_ns=earliest_ns)
        if self._photo:
            self._show_photo(self._photo.page, self._photo.disputants)

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)
        if release.control.seat is None:
            self._grant(self._host.release(release), release.host_ns)

    def advance(self, horizon: Horizon) -> None:
        self._run_until(horizon)
        self._referee.announce(self._now_ns, closing_by_ns=horizon.host_ns)

    def lose(self, seats: frozenset[int]) -> None:
        if seats & set(self.players):
            self._pause(self._now_ns)

    def close(self) -> None:
        if self._phase is not Phase.OVER:
            self._referee.announce(self._now_ns, closing_by_ns=None)
            if self._phase is Phase.RUNNING:
                self._sand.recorder.write(PauseLine(self._sand.now_ms))
                self._phase = Phase.PAUSED
            self._sand.recorder.close()

    def _open(self, starts_ns: int | None) -> None:
        """Without a time to start the count, it waits for the host."""
        if starts_ns:
            self._resume(starts_ns)
        else:
            self._grant(Wish.BACK, self._now_ns)
            self._stage.announce(Paused())

    def _expect(self, presses: tuple[Press, ...]) -> None:
        """These are about to be routed. None are, once all have been."""

    def _deadlines(self) -> list[int | None]:
        if self._phase is Phase.OVER:
            return self._menus.deadlines()
        return [
            *self._menus.deadlines(),
            *self._counts_ns,
            *self._sand.deadlines(),
            self._host.grip.next_deadline(),
            self._referee.next_deadline(),
        ]

    def _step(self, horizon: Horizon) -> None:
        if self._phase is not Phase.OVER:
            while self._counts_ns and self._counts_ns[0] <= self._now_ns:
                del self._counts_ns[0]
                self._count()
            self._sand.pass_time(self._now_ns)
            self._step_seats(horizon)
            self._grant(self._host.advance(horizon), horizon.host_ns)
        self._menus.advance(horizon)

    def _route(self, press: Press) -> bool:
        """Returns False if the press ended this scene."""
        seat, button, _ = press.control
        if button in _HOST_BUTTONS:
            if not self._phase.is_live and press.stamp.host.latest < self._phase_since_ns:
                return True  # It was meant to pause, and must not resume.
            wish = self._host.press(press, self._phase)
            if self._phase.is_live:
                self._paused_by = [press]
            self._pause(press.host_ns)
            self._grant(wish, press.host_ns)
            return wish not in (Wish.LEAVE, Wish.REMATCH)
        is_player = seat in self.players
        if (is_player and self._menus.press(press)) or self._phase is Phase.OVER:
            return True
        is_late = _follows(press, self._paused_by)
        running_ms = None if is_late else self._sand.clock.claimed_ms(press)
        if seat and is_player and self._photo and button is Button.CLAIM and running_ms is None:
            self._show_photo(0, self._photo.disputants ^ {seat})
            self._stage.announce(Cue(f"seat {seat}", seat))
        else:
            self._seat_press(press, running_ms)
        return True

    def _menu_items(self, seat: int) -> list[Item]:
        wishes = missing_wishes(self._phase, partial(self._stage.seating.has, seat))
        return [Item(label, partial(self._grant, wish)) for label, wish in wishes]

    def _grant(self, wish: Wish | None, host_ns: int) -> None:
        if wish:
            self._pause(host_ns)
        match wish:
            case Wish.RESUME:
                self._resume(host_ns)
            case Wish.PHOTO if self._photo:
                self._show_photo(self._photo.page + 1, self._photo.disputants)
            case Wish.PHOTO:
                self._enter(Phase.PHOTO)
                self._show_photo(0, frozenset())
            case Wish.ASK_TO_LEAVE:
                self._enter(Phase.LEAVING)
            case Wish.BACK:
                self._enter(Phase.PAUSED if self._sand.street.caller is None else Phase.CALLED)
            case Wish.LEAVE:
                self._stage.leave()
            case Wish.REMATCH:
                self._stage.go(self._rematch(host_ns))

    def _enter(self, phase: Phase) -> None:
        self._menus.close_all()
        self._phase, self._phase_since_ns, self._photo = phase, self._now_ns, None

    def _resume(self, host_ns: int) -> None:
        host_ns = max(host_ns, self._now_ns)  # However late the press, all get the whole count.
        self._enter(Phase.COUNTING)
        self._paused_by = []
        self._sand.clock.count_in(host_ns)
        self._counts_ns = [host_ns + seconds(count) for count in range(COUNT_FROM + 1)]

    def _count(self) -> None:
        if self._counts_ns:
            self._stage.announce(Cue("count"))
            return
        self._enter(Phase.RUNNING)
        self._sand.recorder.write(ResumeLine(self._sand.now_ms))
        self._stage.announce(Started())

    def _pause(self, host_ns: int) -> None:
        if not self._phase.is_live:
            return
        self._sand.clock.stop(host_ns, not_before_ms=self._sand.recorder.progress.game_ms)
        self._sand.pass_time(host_ns)
        if self._phase is Phase.RUNNING:
            self._sand.recorder.write(PauseLine(self._sand.now_ms))
        self._counts_ns = []
        self._enter(Phase.PAUSED)
        self._stage.announce(Paused())

    def _show_photo(self, page: int, disputants: frozenset[int]) -> None:
        self._photo = photo_finish(self._referee.claim_log, self._sand.now_ms, page, disputants)


def _follows(press: Press, others: list[Press]) -> bool:
    return any(other.stamp.is_before(press.stamp) for other in others)
