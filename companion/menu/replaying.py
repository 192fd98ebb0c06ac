"""Plays a record on screen, with pause, speed, and a jump to each close call."""

from dataclasses import dataclass
from functools import partial

from companion.inputs.presses import Button, Horizon, Press, Release
from companion.judging.photo import Photo, photo_of
from companion.match.clock import ClockReading
from companion.match.events import Cue, Judged
from companion.match.game import Game
from companion.match.players import Players
from companion.match.referee import RaceBanner
from companion.match.replay import LoadedGame, Playback, paced
from companion.match.scene import Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus, SeatMenuView
from companion.match.snapshot import View

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
_RUN_UP_MS = 2000
_IN_A_SEAT_MENU = {
    Button.A: "Play or pause",
    Button.BROWN: "Next close call",
    Button.GRAY: "The call before",
    Button.YELLOW: "Faster",
    Button.RED: "Slower",
    Button.B: "Leave",
}


@dataclass(frozen=True)
class ReplayView(View):
    painter = "companion.menu.draw.replay"

    game: View | Photo
    players: Players
    clock: ClockReading
    length_ms: int
    calls_ms: tuple[int, ...]
    menus: dict[int, SeatMenuView]


class Replaying(TimedScene):
    def __init__(self, stage: Stage, played: LoadedGame, game: Game) -> None:
        super().__init__(stage.now_ns)
        self.notices = tuple(filter(None, [played.reading.warning, played.reading.damage]))
        self._stage = stage
        self._played = played = paced(played)
        self._game = game
        claim_log = played.progress.claim_log
        self._calls_ms = tuple(map(claim_log.game_ms_of, claim_log.races()))
        self._call: int | None = None
        """The place, among the close calls, of the one whose photo finish is up."""
        self._photo: Photo | None = None
        self._menus = SeatMenus(stage, self._menu_items)
        self._clock = ClockReading(0, stage.now_ns)
        self._strip: RaceBanner | None = None
        self._playback = Playback(game.rulebook, played.reading.header)
        self._taken = 0

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        self._run_until(horizon.until(presses[0].host_ns))
        if not self._menus.press(presses[0]):
            self._obey(presses[0].control.button, self._now_ns)

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)

    def view(self) -> ReplayView:
        whole = self._played.progress
        shown = self._photo or self._game.picture(self._playback.progress, self._clock, self._strip)
        return ReplayView(
            shown,
            whole.players,
            self._clock,
            whole.game_ms,
            self._calls_ms,
            dict(self._menus.view()),
        )

    def _obey(self, button: Button, host_ns: int) -> None:
        clock, game_ms = self._clock, self._clock.read_ms(self._now_ns)
        if button in (Button.B, Button.ESCAPE):
            self._stage.leave()
        elif button is Button.A:
            is_at_end = self._taken == len(self._played.actions) and clock.running_from_ns is None
            self._seek(0 if is_at_end else game_ms, is_playing=clock.running_from_ns is None)
        elif button in (Button.RED, Button.YELLOW):
            place = SPEEDS.index(clock.speed) + (1 if button is Button.YELLOW else -1)
            speed = SPEEDS[min(len(SPEEDS) - 1, max(0, place))]
            self._clock = ClockReading(game_ms, clock.running_from_ns and self._now_ns, speed)
        elif button in (Button.GRAY, Button.BROWN):
            self._jump(game_ms, 1 if button is Button.BROWN else -1)

    def _jump(self, game_ms: int, step: int) -> None:
        if not self._calls_ms:
            self._stage.announce(Cue("refuse", text="This game had no close call"))
            return
        passed = sum(call_ms < game_ms for call_ms in self._calls_ms)
        place = passed - (step < 0) if self._call is None else self._call + step
        place %= len(self._calls_ms)
        self._seek(max(0, self._calls_ms[place] - _RUN_UP_MS), is_playing=False)
        self._call, self._photo = place, photo_of(self._played.progress.claim_log, place)
        self._stage.announce(Cue("move"))

    def _seek(self, game_ms: int, *, is_playing: bool) -> None:
        if game_ms < self._playback.progress.game_ms or (
            game_ms == 0 and self._playback.progress.winners is not None
        ):
            self._playback = Playback(self._game.rulebook, self._played.reading.header)
            self._taken = 0
        self._take_until(game_ms, is_shown=False)
        self._clock = ClockReading(game_ms, self._now_ns if is_playing else None, self._clock.speed)
        self._call = self._photo = self._strip = None

    def _take_until(self, game_ms: int, *, is_shown: bool) -> None:
        actions = self._played.actions
        while self._taken < len(actions) and actions[self._taken].t <= game_ms:
            self._taken += 1
            for event in self._playback.take(actions[self._taken - 1]) * is_shown:
                self._stage.show(event)
                if isinstance(event, Judged):
                    self._strip = RaceBanner.of(
                        self._playback.progress.claim_log, event.contest, self._now_ns
                    )

    def _deadlines(self) -> list[int | None]:
        coming = self._played.actions[self._taken : self._taken + 1]
        return [*self._menus.deadlines(), *(self._clock.host_ns(action.t) for action in coming)]

    def _step(self, horizon: Horizon) -> None:
        self._menus.advance(horizon)
        if self._clock.running_from_ns is not None:
            self._take_until(self._clock.read_ms(self._now_ns), is_shown=True)
            if self._taken == len(self._played.actions):
                self._clock = ClockReading(self._played.progress.game_ms, None, self._clock.speed)

    def _menu_items(self, seat: int) -> list[Item]:
        lacking = (b for b in _IN_A_SEAT_MENU if not self._stage.seating.has(seat, b))
        return [Item(_IN_A_SEAT_MENU[button], partial(self._obey, button)) for button in lacking]
