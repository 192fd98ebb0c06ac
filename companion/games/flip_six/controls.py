"""The scene of Flip Six on screen: people pick their moves, and bots take their time."""

from collections.abc import Mapping
from concurrent.futures import Future

from msgspec.structs import replace

from companion.games.flip_six import actions as do
from companion.games.flip_six.coach import Coach
from companion.games.flip_six.picker import Picker, spot_of
from companion.games.flip_six.play import Play, new_recorder
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.sitting import Sitting
from companion.games.flip_six.view import TableView
from companion.inputs.presses import COLOUR_BUTTONS, Button, Control, Horizon, Press
from companion.match.events import Cue, Refused
from companion.match.players import Roster, short_name
from companion.match.recorder import Recorder
from companion.match.replay import LoadedGame, Playback
from companion.match.scene import Stage
from companion.match.seat_menu import Item
from firmware_bridge.stamps import ms, seconds

_COLUMNS = COLOUR_BUTTONS[:3]
_LOOKS_FOR_ANSWERS_NS = ms(20)
_BOT_STEP_NS, _KID_BOT_STEP_NS = ms(850), ms(1500)
_DEALING_NS = ms(900)
_SCORES_STAY_NS = ms(700)
"""So that the press that ends a round does not also sweep its cards away."""
_BOTS_READ_SCORES_NS = seconds(4)


def start(stage: Stage, roster: Roster, host_ns: int) -> "Match":
    return Match(stage, new_recorder(stage, roster))


def resume(stage: Stage, played: LoadedGame) -> "Match":
    return Match(stage, Recorder.resume(stage, played), played)


class Match(Sitting[State]):
    def __init__(
        self, stage: Stage, recorder: Recorder[State], past: LoadedGame | None = None
    ) -> None:
        super().__init__(stage, recorder, is_resumed=past is not None)
        self._play = Play(recorder)
        self._coach = Coach(stage)
        self._picker: Picker | None = None
        self._thought: Future[do.Choice] | None = None
        self._moved_ns = stage.now_ns
        self._wants_advice = self._shows_sheet = False
        if past:
            self._watch_again(past)
        if not self._play.state.hands:
            self._play.deal()
        self._prepare()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._picker is None:
            return {}
        spots = {spot_of(choice) for choice in self._picker.offered}
        columns = [b for slot, b in enumerate(_COLUMNS, start=1) if {slot, slot + 3} & spots]
        has_other = bool(spots - set(range(1, 7)))
        buttons = [Button.CLAIM] * bool(self._picker.chosen) + [Button.YELLOW] * has_other
        return self._lit(self._play.state.seat, *columns, *buttons)

    def view(self) -> TableView:
        state, sight, picker = self._play.state, self._play.sight, self._picker
        reviewed = self._roster.people * (state.step is Step.OVER and not self._roster.kid_mode)
        return TableView(
            roster=self._roster,
            halt=self._halt,
            leaving=self._host.hold,
            menus=self._menus.view(),
            cut_off=self._stage.cut_off & frozenset(self.players),
            since_ns=self._moved_ns,
            sight=sight,
            results=state.results,
            dealer=state.dealer,
            offered=tuple(picker.offered) if picker else (),
            chosen=picker.chosen if picker else None,
            is_for_the_child=bool(picker and picker.is_for_the_child),
            is_childs_pick=bool(picker and picker.is_childs_pick),
            has_colours=not picker or self._has_colours(state.seat),
            wants_advice=self._wants_advice,
            advice=self._coach.advice_on(sight) if self._wants_advice else None,
            shows_sheet=self._shows_sheet,
            regrets={seat: self._coach.worst_of(seat) for seat in reviewed},
        )

    def _press(self, press: Press) -> None:
        seat, button, target = press.control
        if self._shows_sheet or not (picker := self._picker_for(seat)):
            return
        if button is Button.SPOT and (choice := picker.touch(target or 0)):
            self._make(choice)
            return
        if button in _COLUMNS:
            picker.column(_COLUMNS.index(button))
        elif button is Button.YELLOW:
            picker.other()
        self._stage.announce(Cue("move"))

    def _claim(self, seat: int | None, *, is_long: bool) -> None:
        if self._is_between_rounds:
            self._go_on()
        elif self._shows_sheet:
            self._shows_sheet = False
        elif picker := self._picker_for(seat):
            if seat and not is_long and not self._has_colours(seat):
                picker.next()
                self._stage.announce(Cue("move"))
            elif picker.chosen is None:
                self._stage.announce(Refused(self._play.state.seat, "Choose a card first"))
            elif choice := picker.confirm():
                self._make(choice)
            else:
                self._stage.announce(Cue("choose"))

    def _host_items(self) -> dict[Button, Item]:
        if self._play.state.step is Step.OVER and self._shows_sheet:
            return {
                Button.A: Item("Rematch", self._rematch),
                Button.B: Item("Menu", lambda _: self._stage.leave()),
            }
        first = Item("Go on", self._go_on) if self._is_between_rounds else None
        return {
            Button.A: first or Item("Advisor", self._toggle_advice),
            Button.B: Item("Score sheet", self._toggle_sheet),
        }

    def _deadlines(self) -> list[int | None]:
        is_waiting = self._coach.is_busy or (self._thought and not self._thought.done())
        look_ns = (self._now_ns // _LOOKS_FOR_ANSWERS_NS + 1) * _LOOKS_FOR_ANSWERS_NS
        return [*super()._deadlines(), look_ns if is_waiting else None, self._bot_moves_ns()]

    def _step(self, horizon: Horizon) -> None:
        super()._step(horizon)
        self._coach.review()
        if (due_ns := self._bot_moves_ns()) is None or due_ns > self._now_ns:
            return
        if self._is_between_rounds:
            self._go_on()
        elif self._thought and self._thought.done():
            self._make(self._thought.result())

    @property
    def _is_between_rounds(self) -> bool:
        return self._play.state.step in (Step.DEAL, Step.OVER)

    def _bot_moves_ns(self) -> int | None:
        state = self._play.state
        if self._halt or self._shows_sheet:
            return None
        if self._is_between_rounds:
            return None if self._roster.people else self._moved_ns + _BOTS_READ_SCORES_NS
        wait_ns = _KID_BOT_STEP_NS if self._roster.kid_mode else _BOT_STEP_NS
        is_dealing = state.step is Step.REVEAL and state.turns_taken == 0
        return self._moved_ns + wait_ns + _DEALING_NS * is_dealing if self._thought else None

    def _picker_for(self, seat: int | None) -> Picker | None:
        """Touches and the arrow keys have no seat. A child may have buttons of its own."""
        turn = self._play.state.seat
        is_childs = self._roster.kid_mode and seat not in self._roster.people
        if self._picker and seat not in (None, turn) and not is_childs:
            if seat in self._roster.people and seat is not None:
                name = short_name(self._roster.players[turn], 12)
                self._stage.announce(Refused(seat, f"It is {name}’s turn"))
            return None
        return self._picker

    def _make(self, choice: do.Choice) -> None:
        if self._picker:
            self._coach.watch(self._play.state, choice)
        self._play.make(choice)
        self._prepare()

    def _prepare(self) -> None:
        """For whoever is to move."""
        sight = self._play.sight
        self._picker = self._thought = None
        self._moved_ns = self._now_ns
        if self._is_between_rounds:
            return
        if sight.seat in self._roster.bots:
            self._thought = self._stage.in_background(self._play.thought())
        elif sight.step is Step.FINISH and (sight.ender or None not in sight.hand.values()):
            # Nothing is left to decide, so no press is asked for.
            self._thought = Future()
            self._thought.set_result(do.Pass(0, sight.seat))
        else:
            self._picker = Picker(sight, with_child=self._roster.kid_mode)
            self._ask_if_wanted()

    def _ask_if_wanted(self) -> None:
        if self._wants_advice and self._picker:
            self._coach.ask(self._play.sight, self._play.thinking_seed())

    def _go_on(self, _: int = 0) -> None:
        if self._now_ns < self._moved_ns + _SCORES_STAY_NS:
            return
        if self._play.state.step is Step.DEAL:
            self._shows_sheet = False
            self._play.deal()
            self._prepare()
        elif not self._shows_sheet:
            self._toggle_sheet()

    def _toggle_advice(self, _: int) -> None:
        self._wants_advice, self._shows_sheet = not self._wants_advice, False
        self._ask_if_wanted()
        self._stage.announce(Cue("choose"))

    def _toggle_sheet(self, _: int = 0) -> None:
        self._shows_sheet = not self._shows_sheet
        if self._play.state.step is Step.OVER:
            self._moved_ns = self._now_ns
        self._stage.announce(Cue("choose"))

    def _rematch(self, host_ns: int) -> None:
        self._stage.go(start(self._stage, self._roster, host_ns))

    def _watch_again(self, past: LoadedGame) -> None:
        """So that the review covers the whole game."""
        playback = Playback(past.progress.rulebook, past.progress.header)
        for action in past.actions:
            if isinstance(action, do.Choice) and action.seat in self._roster.people:
                self._coach.watch(playback.progress.state, replace(action, t=0))
            playback.take(action)
