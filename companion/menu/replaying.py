"""Plays a record on screen, with pause, speed, and a jump to each close call."""

import msgspec

from companion.inputs.presses import Button
from companion.judging.photo import Photo, photo_of
from companion.match.banner import RaceBanner
from companion.match.clock import ClockReading
from companion.match.events import Judged
from companion.match.match_view import bare_view, completed
from companion.match.replay import LoadedGame, Playback, paced
from companion.match.views import Phase
from companion.menu.views import ReplayView
from companion.panels.views import Viewer
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.events import Cue
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import say, say_in

SPEEDS = 0.25, 0.5, 1, 2, 4, 8, 16
_RUN_UP_MS = 2000


class Replaying(Scene):
    """The scene that replays a record. The host can pause it, change its speed, and jump."""

    def __init__(self, table: Table, loaded: LoadedGame) -> None:
        super().__init__(table)
        self.notices = tuple(filter(None, [loaded.record.warning, loaded.record.damage]))
        self._loaded = loaded = paced(loaded)
        claim_log = loaded.progress.claim_log
        self._calls_ms = tuple(map(claim_log.game_ms_of, claim_log.races()))
        self._call: int | None = None
        """The place, among the close calls, of the one whose photo finish is up."""
        self._photo: Photo | None = None
        self._clock = ClockReading(0, table.now_ns)
        self._banner: RaceBanner | None = None
        self._playback = Playback(loaded.game.rules, loaded.record.header)
        self._taken = 0

    def table_commands(self) -> list[Command]:
        calls, speed = say("Close calls"), say("Speed")
        return [
            Command(
                "play",
                say("Pause") if self._is_playing else say_in("replay", "Play"),
                pressing(Button.A),
            ),
            Command("jump", say("The call before"), pressing(Button.GRAY), -1, calls),
            Command("jump", say("Next close call"), pressing(Button.BROWN), 1, calls),
            Command("speed", say("Slower"), pressing(Button.RED), -1, speed),
            Command("speed", say("Faster"), pressing(Button.YELLOW), 1, speed),
            Command("leave", say("Leave"), pressing(Button.B, Button.ESCAPE)),
        ]

    def view(self, viewer: Viewer) -> ReplayView:
        game, whole = self._loaded.game, self._loaded.progress
        progress = whole if self._photo else self._playback.progress
        banner = self._banner
        is_over = progress.winners is not None and not self._photo
        match = msgspec.structs.replace(
            bare_view(game, progress, game.view_of(progress.state, viewer), self._clock),
            phase=Phase.OVER if is_over else Phase.RUNNING if self._is_playing else Phase.PAUSED,
            ranking=banner.ranking if banner else None,
            banner=banner,
            photo=self._photo,
            result=progress.result if is_over else None,
        )
        summary = progress.summary(progress.game_ms) if is_over else None
        fresh = banner.ranking if banner and banner.is_up(self.now_ns) else None
        match = completed(match, summary, fresh, is_replay=True)
        return ReplayView(
            match, whole.game_ms, self._calls_ms, headline=match.headline, panels=match.panels
        )

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def on_play(self, order: Order) -> None:
        is_at_end = self._taken == len(self._loaded.actions) and not self._is_playing
        game_ms = 0 if is_at_end else self._clock.read_ms(self.now_ns)
        self._seek(game_ms, is_playing=not self._is_playing)

    def on_speed(self, order: Order) -> None:
        clock = self._clock
        speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(clock.speed) + order.argument))]
        self._clock = ClockReading(
            clock.read_ms(self.now_ns), clock.running_from_ns and self.now_ns, speed
        )

    def on_jump(self, order: Order) -> None:
        """Pause at the next or the previous close call, and show its photo finish."""
        if not self._calls_ms:
            self.refuse(order.seat, say("This game had no close call"))
            return
        step, game_ms = order.argument, self._clock.read_ms(self.now_ns)
        passed = sum(call_ms < game_ms for call_ms in self._calls_ms)
        place = passed - (step < 0) if self._call is None else self._call + step
        place %= len(self._calls_ms)
        self._seek(max(0, self._calls_ms[place] - _RUN_UP_MS), is_playing=False)
        self._call, self._photo = place, photo_of(self._loaded.progress.claim_log, place)
        self.table.announce(Cue("move"))

    def deadlines(self) -> list[int | None]:
        coming = self._loaded.actions[self._taken : self._taken + 1]
        return [self._clock.host_ns(action.t) for action in coming]

    def step(self) -> None:
        if self._is_playing:
            self._take_until(self._clock.read_ms(self.now_ns), is_shown=True)
            if self._taken == len(self._loaded.actions):
                self._clock = ClockReading(self._loaded.progress.game_ms, None, self._clock.speed)

    @property
    def _is_playing(self) -> bool:
        return self._clock.running_from_ns is not None

    def _seek(self, game_ms: int, *, is_playing: bool) -> None:
        progress = self._playback.progress
        if game_ms < progress.game_ms or (game_ms == 0 and progress.winners is not None):
            self._playback, self._taken = Playback(progress.rules, progress.header), 0
        self._take_until(game_ms, is_shown=False)
        self._clock = ClockReading(game_ms, self.now_ns if is_playing else None, self._clock.speed)
        self._call = self._photo = self._banner = None

    def _take_until(self, game_ms: int, *, is_shown: bool) -> None:
        actions, claim_log = self._loaded.actions, self._playback.progress.claim_log
        while self._taken < len(actions) and actions[self._taken].t <= game_ms:
            self._taken += 1
            events = self._playback.take(actions[self._taken - 1])
            if not is_shown:
                continue
            for event in events:
                self.table.show(event)
                if isinstance(event, Judged):
                    self._banner = RaceBanner.of(claim_log, event.contest, self.now_ns)
