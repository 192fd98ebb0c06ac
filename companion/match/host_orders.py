"""Carries out the commands of every match: pause, the photo finish, undo, leaving, a rematch."""

from typing import TYPE_CHECKING, Any

from companion.judging.photo import SPAN_MS, Photo, photo_finish
from companion.match.host_commands import OURS
from companion.match.logging_plays import show_play_code
from companion.match.rematch import RematchWait, next_roster
from companion.match.rules import Pace
from companion.match.undo import Undo
from companion.match.views import Phase
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.scene import Opening
from companion.text.messages import say
from firmware_bridge.stamps import Stamp

if TYPE_CHECKING:
    from companion.match.match_scene import MatchScene


class HostOrders:
    """Opens and closes the match's pages, and keeps the photo finish that is up."""

    def __init__(self, scene: "MatchScene[Any]", way_out: Opening | None) -> None:
        """Leaving goes to `way_out`, or else to the menu."""
        self.photo: Photo | None = None
        self.way_out = way_out
        self._scene, self._table = scene, scene.table
        self._is_real_time = scene.game.rules.pace is Pace.REAL_TIME

    def carry_out(self, order: Order) -> None:
        handler = getattr(self, f"on_{order.id.removeprefix(OURS)}", None)
        if handler is None:
            raise AttributeError(f'the command "{order.id}" needs a method `on_{order.id}`')
        handler(order)

    def on_pause(self, order: Order) -> None:
        self.stop(order.host_ns, _exact_stamp(order), pauses=True)

    def on_resume(self, order: Order) -> None:
        self._scene.time.run(order.host_ns, self._scene.now_ns)

    def on_photo(self, order: Order) -> None:
        if self.photo:
            self.show_photo(self.photo.page + 1, self.photo.disputants)
        else:
            self._open_page(Phase.PHOTO, order)
            self.show_photo(0, frozenset())

    def on_compare(self, order: Order) -> None:
        if self.photo:
            self.show_photo(0, self.photo.disputants ^ {order.seat})
            self._table.announce(Cue(f"seat {order.seat}", order.seat))

    def on_undo(self, order: Order) -> None:
        """A race that is still open was the last thing done, so it gets its verdict first."""
        scene = self._scene
        if scene.judges_claims:
            scene.match.close_claims_at(order.stamp)
        if scene.match.act(Undo(0)):
            scene.referee.banner = scene.referee.latest = None
            self._table.announce(Cue("back", text=say("The last move is taken back")))

    def on_ask_to_leave(self, order: Order) -> None:
        if self._scene.controls.leave_words.question:
            self._open_page(Phase.LEAVING, order)
        else:
            self._go()

    def on_back(self, order: Order) -> None:
        if self._scene.time.is_paused:
            self._scene.enter_phase(Phase.PAUSED)
        else:
            self.on_resume(order)

    def on_leave(self, order: Order) -> None:
        if self._scene.phase is Phase.OVER or self._scene.controls.before_leaving():
            self._go()

    def on_rematch(self, order: Order) -> None:
        scene, game = self._scene, self._scene.game
        if (lesson := game.rematch_lesson) is None:
            self._table.go(scene.rematch(scene.now_ns))
        else:
            roster = next_roster(
                game, scene.progress, scene.company.names_now(scene.progress.players)
            )
            self._table.go(RematchWait(self._table, game.title, lesson, roster, scene.rematch))

    def on_settle_tie(self, order: Order) -> None:
        self._scene.recorder.settle_tie(order.argument)

    def on_log_play(self, order: Order) -> None:
        show_play_code(self._table, self._scene.company.play())

    def on_claim(self, order: Order) -> None:
        """Only a claim that was made before the clock ran gets here, and it does not count."""
        self._scene.refuse(order.seat, say("Too early"))

    def on_show_code(self, order: Order) -> None:
        self._scene.on_show_code(order)

    def stop(self, host_ns: int, stamp: Stamp | None, *, pauses: bool) -> None:
        time, phase = self._scene.time, self._scene.phase
        if phase.is_live:
            time.stop(host_ns, stamp, phase)
            if pauses:
                time.pause()

    def show_photo(self, page: int, disputants: frozenset[int]) -> None:
        claim_log, until_ms = self._scene.progress.claim_log, self._scene.recorder.now_ms
        if not self._is_real_time and claim_log.claims:
            # A ruling may take minutes, and the dispute is still about the last claim.
            last = next(reversed(claim_log.claims.values()))
            until_ms = min(until_ms, last.game_ms + SPAN_MS // 2)
        self.photo = photo_finish(claim_log, until_ms, page, disputants)

    def _go(self) -> None:
        if self.way_out:
            self._table.go(self.way_out(self._table))
        else:
            self._table.leave()

    def _open_page(self, phase: Phase, order: Order) -> None:
        """Against the clock a page is a pause. In other games, play goes on when it closes."""
        self.stop(order.host_ns, _exact_stamp(order), pauses=self._is_real_time)
        self._scene.enter_phase(phase)
        if not self._is_real_time:
            self._table.announce(Cue("pause"))


def _exact_stamp(order: Order) -> Stamp | None:
    """The stamp of its press, unless it was a tap or a hold, which take effect later."""
    return order.stamp if order.host_ns == order.since_ns else None
