"""The scene of a game with real cards: each seat's gestures, corrections, and the victory call."""

from collections.abc import Mapping

from companion.games.house_flippers import actions as do
from companion.games.house_flippers.corrections import Sheet
from companion.games.house_flippers.hand import Hand
from companion.games.house_flippers.host import Phase, Wish
from companion.games.house_flippers.phased import RENT_LAMP, Phased
from companion.games.house_flippers.play import Play, new_recorder
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.view import MatchView
from companion.inputs.presses import Button, Control, Horizon, Press, Release
from companion.judging.ranking import Claim
from companion.match.events import Cue
from companion.match.recorder import Recorder
from companion.match.referee import Referee
from companion.match.scene import Stage
from companion.match.seat_menu import Item


class Match(Phased):
    def __init__(self, stage: Stage, recorder: Recorder[State], starts_ns: int | None) -> None:
        players = recorder.progress.players
        self._play = Play(stage, recorder)
        super().__init__(stage, self._play, Referee(stage, recorder), starts_ns or stage.now_ns)
        self._hands = {
            seat: Hand(seat, self._play, stage.seating, self._call_victory) for seat in players
        }
        self._sheet = Sheet(self._play)
        self._open(starts_ns)

    def release(self, release: Release, horizon: Horizon) -> None:
        super().release(release, horizon)
        if (seat := release.control.seat) in self._hands:
            self._hands[seat].release(release.control.button)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._phase is Phase.OVER:
            return {}
        game_ms = self._play.clock.reading.read_ms(now_ns)
        ripe = (timer for timer in self._play.state.timers if timer.is_ripe(game_ms))
        rent = {Control(timer.seat, Button(timer.colour)): RENT_LAMP for timer in ripe}
        return rent | self._referee.lamps()

    def view(self) -> MatchView:
        hands = self._hands.items()
        return MatchView(
            state=self._play.state,
            clock=self._play.clock.reading,
            phase=self._phase,
            phase_since_ns=self._phase_since_ns,
            holds={seat: hand.grip.hold for seat, hand in hands if hand.grip.hold},
            menus=self._menus.view(),
            self_flipping=frozenset(seat for seat, hand in hands if hand.lacks()),
            host_hold=self._host.grip.hold,
            decorating_until_ns={seat: hand.decorating_until_ns for seat, hand in hands},
            leaders=self._referee.leaders(),
            banner=self._referee.banner,
            photo=self._photo,
            cursor=self._sheet.cursor if self._phase is Phase.CORRECTING else None,
            cut_off=self._stage.cut_off & frozenset(self.players),
            summary=self._play.recorder.summary,
        )

    def _deadlines(self) -> list[int | None]:
        return [*super()._deadlines(), *(h.grip.next_deadline() for h in self._hands.values())]

    def _step_seats(self, horizon: Horizon) -> None:
        for hand in self._hands.values():
            hand.advance(horizon)

    def _seat_press(self, press: Press, running_ms: int | None) -> None:
        seat, button, _ = press.control
        if seat in self._hands and button is Button.CLAIM and running_ms is not None:
            self._referee.enter(Claim(seat, press.stamp, press.control.target), running_ms)
        elif self._phase is Phase.CORRECTING:
            if self._sheet.press(button):
                self._stage.announce(Cue("move"))
        elif seat in self._hands and button is not Button.CLAIM:
            self._hands[seat].press(press)

    def _menu_items(self, seat: int) -> list[Item]:
        return [*self._hands[seat].missing_gestures(self._phase), *super()._menu_items(seat)]

    def _rematch(self, host_ns: int) -> "Match":
        return Match(self._stage, new_recorder(self._stage, self.players), host_ns)

    def _grant(self, wish: Wish | None, host_ns: int) -> None:
        super()._grant(wish, host_ns)
        if wish is Wish.CORRECT:
            self._enter(Phase.CORRECTING)
        elif wish is Wish.CONFIRM:
            self._referee.announce(self._now_ns, closing_by_ns=None)
            self._play.act(do.Confirm(self._play.now_ms))
            self._enter(Phase.OVER)

    def _resume(self, host_ns: int) -> None:
        if self._play.state.caller is not None:
            self._play.act(do.Dismiss(self._play.now_ms))
        super()._resume(host_ns)

    def _call_victory(self, seat: int, host_ns: int) -> None:
        if self._play.state.caller != seat and self._play.act(do.Call(self._play.now_ms, seat)):
            self._pause(host_ns)
            self._host.forget()
            self._enter(Phase.CALLED)
