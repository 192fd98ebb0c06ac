"""The scene of House Flippers on screen: what each person's buttons do on the board."""

from collections.abc import Mapping
from enum import Enum, auto

from companion.games.house_flippers.host import Phase, Wish
from companion.games.house_flippers.phased import RENT_LAMP, Phased
from companion.games.house_flippers_screen.cards import DECKS
from companion.games.house_flippers_screen.finger import Finger
from companion.games.house_flippers_screen.play import Play, new_recorder
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import OnScreen
from companion.games.house_flippers_screen.view import BoardView
from companion.inputs.presses import COLOUR_BUTTONS, Button, Control, Horizon, Press
from companion.judging.ranking import Claim
from companion.match.events import Cue
from companion.match.players import Roster
from companion.match.recorder import Recorder
from companion.match.referee import GO_LAMP
from companion.match.scene import Stage
from companion.match.seat_menu import Item

_KEY_BLOCKS = "wersdfxcv", "uiojklm,."


class Help(Enum):
    NONE = auto()
    PROMPTS = auto()
    """For each person, until they have a retirement card."""
    GUIDED = auto()
    """For strangers: prompts throughout, a finger that finds its own way, and no menus."""


def start(stage: Stage, roster: Roster, host_ns: int) -> "Match":
    help_ = Help.PROMPTS if stage.settings[OnScreen].prompts else Help.NONE
    return Match(stage, new_recorder(stage, roster), host_ns, help_)


class Match(Phased):
    def __init__(
        self,
        stage: Stage,
        recorder: Recorder[Board],
        starts_ns: int | None,
        help_: Help = Help.NONE,
    ) -> None:
        self.play = play = Play(stage, recorder)
        super().__init__(stage, play, play.market.referee, starts_ns or stage.now_ns)
        self._roster = recorder.roster
        self._help = help_
        self._fingers = {seat: Finger(seat, play) for seat in self._roster.people}
        self._is_amid_presses = False
        # The blocks lie where seats 3 and 4 have their keys.
        if set(self._fingers) <= {1, 2}:
            self.keys = {
                key: Control(seat, Button.CLAIM, deck)
                for seat in self._fingers
                for deck, key in zip(DECKS, _KEY_BLOCKS[seat - 1], strict=True)
            }
        self._open(starts_ns)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        lamps: dict[Control, int] = {}
        sight, game_ms = self.play.sight, self.play.clock.reading.read_ms(now_ns)
        for seat, finger in self._fingers.items() if self._phase is Phase.RUNNING else ():
            if sight.is_due(seat, game_ms):
                lamps[Control(seat, Button.YELLOW)] = RENT_LAMP
            for deck in sight.affordable(seat):
                lamps[Control(seat, Button.CLAIM, deck)] = GO_LAMP
                if deck == finger.deck:
                    lamps[Control(seat, Button.CLAIM)] = GO_LAMP
        return lamps

    def view(self) -> BoardView:
        play, fingers, hold = self.play, self._fingers.items(), self._host.grip.hold
        return BoardView(
            roster=self._roster,
            sight=play.sight,
            clock=play.clock.reading,
            phase=self._phase,
            limit_ms=play.state.limit_ms,
            banner=self._referee.banner,
            summary=play.recorder.summary,
            phase_since_ns=self._phase_since_ns,
            fingers={seat: finger.deck for seat, finger in fingers},
            counters={seat: finger.counter for seat, finger in fingers if finger.counter},
            tips={seat: finger.tip() for seat, finger in fingers if self._is_taught(seat)},
            menus=self._menus.view(),
            host_hold=hold if hold and hold.meaning is Wish.ASK_TO_LEAVE else None,
            photo=self._photo,
            cut_off=self._stage.cut_off & frozenset(self.players),
        )

    def close(self) -> None:
        if self._phase is not Phase.OVER:
            self.play.market.settle(self._now_ns, is_final=True)
            self._notice_the_end()
        super().close()

    def _is_taught(self, seat: int) -> bool:
        is_new = self._help is Help.PROMPTS and not any(self.play.state.purses[seat].retirement)
        return self._phase.is_live and (is_new or self._help is Help.GUIDED)

    def _expect(self, presses: tuple[Press, ...]) -> None:
        """No card goes to a bot while a claim that may be as early is yet to be entered."""
        self._is_amid_presses = bool(presses)

    def _step_seats(self, horizon: Horizon) -> None:
        play, may_sell = self.play, not self._is_amid_presses
        if self._phase is Phase.RUNNING:
            for seat, finger in self._fingers.items():
                lacks_colours = not all(self._stage.seating.has(seat, b) for b in COLOUR_BUTTONS)
                if not self._stage.seating.has(seat, Button.YELLOW):
                    play.collect_all(seat)
                if lacks_colours or self._help is Help.GUIDED:
                    finger.help()
            play.step(self._now_ns, may_sell=may_sell)
        elif may_sell:
            play.market.settle(self._now_ns)
        self._notice_the_end()

    def _notice_the_end(self) -> None:
        if self.play.is_over:
            self.play.clock.stop(self._now_ns, not_before_ms=self.play.now_ms)
            self._host.forget()
            self._enter(Phase.OVER)

    def _seat_press(self, press: Press, running_ms: int | None) -> None:
        seat, button, target = press.control
        if seat is None or (finger := self._fingers.get(seat)) is None:
            return
        if button in (Button.GRAY, Button.BROWN):
            finger.move(button)
            self._stage.announce(Cue("move"))
        elif running_ms is None:
            return
        elif button is Button.YELLOW or (button is Button.RED and self._help is Help.GUIDED):
            self.play.collect_all(seat)
        elif button is Button.RED:
            finger.toggle_counter()
        elif finger.counter and (button is Button.SPOT or (button is Button.CLAIM and not target)):
            finger.choose(target)
        elif button is Button.CLAIM:
            claim = Claim(seat, press.stamp, target or finger.aim(running_ms))
            self.play.market.claim(claim, running_ms)

    def _menu_items(self, seat: int) -> list[Item]:
        items = [] if self._help is Help.GUIDED else super()._menu_items(seat)
        return [item for item in items if item.label != "Corrections"]

    def _grant(self, wish: Wish | None, host_ns: int) -> None:
        """The rules keep count here, so there is nothing to correct."""
        super()._grant(Wish.PHOTO if wish is Wish.CORRECT else wish, host_ns)

    def _rematch(self, host_ns: int) -> "Match":
        recorder = new_recorder(self._stage, self._roster, self.play.state.edition)
        return Match(self._stage, recorder, host_ns)
