"""The match: one game being played. It joins the game's controls to the clock and the referee."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import Any, Generic

import msgspec

from companion.inputs.presses import Button, Control, Horizon, Press
from companion.judging.photo import SPAN_MS, Photo, photo_finish
from companion.judging.ranking import Claim, Ranking
from companion.match.controls import CLAIM, GameControls
from companion.match.due_moves import DueMoves
from companion.match.events import Paused
from companion.match.game import Game
from companion.match.host_commands import COMPARE, STEP_COMMANDS, host_commands
from companion.match.host_slips import HostSlips
from companion.match.logging_plays import LOG_PLAY, show_play_code
from companion.match.panels import direction_shown
from companion.match.picture import picture
from companion.match.press_order import in_fair_order
from companion.match.recorder import Recorder
from companion.match.referee import Referee
from companion.match.rematch import RematchWait, next_recorder, next_roster
from companion.match.replay import LoadedGame, Playback
from companion.match.rules import Pace, State
from companion.match.ties import with_tie_commands
from companion.match.timekeeper import Timekeeper
from companion.match.views import MatchView, Phase
from companion.people.plays import play_of
from companion.records.history import HistoryEntry
from companion.records.lines import Action
from companion.scenes.commands import Command, Order
from companion.scenes.events import Cue, Event, Refusal
from companion.scenes.names import NameEntries
from companion.scenes.players import Players, Roster
from companion.scenes.scene import Opening, Scene
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.text.messages import Words, say
from companion.text.names import short_name
from firmware_bridge.stamps import Stamp, ms


class Start(Enum):
    """How a match came to begin."""

    NEW = auto()
    REMATCH = auto()
    RESUMED = auto()
    SIMULATED = auto()
    """Among bots, with no count."""


class Match(Scene, Generic[State]):
    """Runs any game. It holds the game's controls, which reach it as `self.match`."""

    def __init__(
        self,
        table: Table,
        game: Game,
        recorder: Recorder[State],
        start: Start,
        *,
        now_ns: int | None = None,
        is_hosted: bool = True,
        loaded: LoadedGame | None = None,
        way_out: Opening | None = None,
    ) -> None:
        """A match that is not hosted has no host commands or seat menus, and never pauses.

        Leaving goes to `way_out`, or else to the menu.
        """
        super().__init__(table, now_ns)
        self.game = game
        self.start = start
        self.progress = recorder.progress
        self.phase = Phase.PAUSED
        self.has_seat_menus = self.takes_phones = self._is_hosted = is_hosted
        self._time = Timekeeper(recorder, table.announce, self._enter)
        self.clock = self._time.clock
        self.roster = Roster.of(self.progress.header)
        self._recorder = recorder
        self._loaded = loaded
        self._way_out = way_out
        self._pace = game.rules.pace
        self._kind = game.kind_of(self.progress.header)
        self._phase_since_ns = self.now_ns
        self._slips = HostSlips(now_ns)
        self._photo: Photo | None = None
        self._is_amid_presses = False
        self._absent = self.progress.absent
        self._referee = Referee(
            table, recorder, lambda claim: self.controls.rivals_of(claim), self.may_be_for_a_menu
        )
        self._due = DueMoves(table, recorder, self._referee, self.clock, lambda: self.players)
        self.controls: GameControls[State] = game.controls(self)
        self.keys, self.takes_text = self.controls.keys, self.controls.takes_text
        self.learns_buttons = self.controls.learns_buttons
        if (self._pace is Pace.OPEN or self.controls.takes_names) and is_hosted:
            self._names = NameEntries(table, lambda: self.players, self.controls.rename)
        self.judges_claims = game.rules.has_claims
        if game.rules.lowest_wins is None:
            recorder.direction_shown = lambda: direction_shown(lambda: self.controls.view("table"))
            recorder.note_the_direction()
        self._open()

    # For the game's controls.

    @property
    def state(self) -> State:
        return self.progress.state

    @property
    def game_ms(self) -> int:
        """The game time now. It stands still unless the game is running."""
        return self._recorder.now_ms

    @property
    def seed(self) -> int:
        """The number that all of this game's chance should come from."""
        return self.progress.header.seed

    @property
    def options(self) -> Any:
        return self.progress.options

    @property
    def named_seats(self) -> tuple[int, ...]:
        """The seats that were taken at the start. Where players join later, there may be none."""
        return tuple(self.progress.header.seating)

    @property
    def tie_ns(self) -> int:
        """Claims closer than this are a dead heat."""
        return ms(self.progress.judging.tie_ms)

    @property
    def has_unranked_claims(self) -> bool:
        """Whether a claim may be missing from `ranking_of`. If so, `step` is soon called again."""
        return self._is_amid_presses or self._referee.has_news

    def act(self, move: Action) -> bool:
        """Makes a move now, whatever its `t`. If the rules refuse it, its seat is told why."""
        if not isinstance(move, self.game.rules.moves):  # Its record could not be read again.
            raise TypeError(f"{type(move).__name__} must be listed in the rules' `moves`")
        self._due.give_verdicts_before(move, self.now_ns)
        try:
            self._recorder.act(move)
        except Refusal as refusal:
            self.refuse(getattr(move, "seat", 0), refusal.reason)
            return False
        self._follow_the_rules()
        return True

    def name_for(self, seat: int) -> str:
        """The name for a seat that joins now: the one that it last had, or else its animal's."""
        return self.table.known.name_at(seat, self.roster.players, has_teams=self._kind.has_teams)

    def announce(self, what: Event | Cue) -> None:
        """Tells of something that is no move, and so is not in the record."""
        self.table.announce(what)

    def enter(self, claim: Claim, game_ms: int) -> int:
        """Has a claim judged. Returns the number of its contest."""
        return self._referee.enter(claim, game_ms)

    def close_claims_at(self, stamp: Stamp, target: int | None = None) -> None:
        """Later claims, for that target or for any, are for the next thing.

        Without a target, every contest gets its verdict at once.
        """
        if target is None:
            self._referee.announce(self.now_ns, closing_by_ns=None)
        self._referee.close_claims_at(stamp, target)

    def ranking_of(self, contest: int) -> Ranking | None:
        """A contest's order so far. It is kept for the last 150 contests at least."""
        return self.progress.claim_log.ranking_of(contest)

    def leaders(self) -> list[Claim]:
        """The claim that leads each open contest."""
        return self._referee.leaders()

    def must_wait(self, move: Action, claimed_ns: int, due_ns: int) -> bool:
        """Whether this move would end the game while a player's device is silent.

        That device may hold a press from before `claimed_ns`. The wait ends 2 s after `due_ns`.
        """
        return self._referee.must_wait(move, claimed_ns, due_ns, self.now_ns)

    def waits_for(self, seats: Iterable[int], due_ns: int) -> bool:
        """Whether a deadline must wait, as a command that met it may still be on its way.

        Only these seats could have met it. The wait ends 2 s after `due_ns`.
        """
        return self._due.waits_for(seats, due_ns, self.now_ns)

    def past_moves(self) -> Iterator[tuple[State, Action]]:
        """In a resumed game, each action of its record, with the state that it was made in."""
        playback = Playback(self.game.rules, self.progress.header)
        for action in self._loaded.actions if self._loaded else ():
            yield playback.progress.state, action
            playback.take(action)

    # The commands of every match.

    def on_pause(self, order: Order) -> None:
        self._stop(order.host_ns, _exact_stamp(order), pauses=True)

    def on_resume(self, order: Order) -> None:
        self._time.run(order.host_ns, self.now_ns)

    def on_photo(self, order: Order) -> None:
        if self._photo:
            self._show_photo(self._photo.page + 1, self._photo.disputants)
        else:
            self._open_page(Phase.PHOTO, order)
            self._show_photo(0, frozenset())

    def on_compare(self, order: Order) -> None:
        if self._photo:
            self._show_photo(0, self._photo.disputants ^ {order.seat})
            self.announce(Cue(f"seat {order.seat}", order.seat))

    def on_ask_to_leave(self, order: Order) -> None:
        self._open_page(Phase.LEAVING, order)

    def on_back(self, order: Order) -> None:
        if self._time.is_paused:
            self._enter(Phase.PAUSED)
        else:
            self.on_resume(order)

    def on_leave(self, order: Order) -> None:
        if self._way_out:
            self.table.go(self._way_out(self.table))
        else:
            self.table.leave()

    def on_rematch(self, order: Order) -> None:
        game, roster = self.game, next_roster(self.game, self.progress)
        if (lesson := game.rematch_lesson) is None:
            self.table.go(self._rematch(self.now_ns))
        else:
            self.table.go(RematchWait(self.table, game.title, lesson, roster, self._rematch))

    def on_settle_tie(self, order: Order) -> None:
        self._recorder.settle_tie(order.argument)

    def on_log_play(self, order: Order) -> None:
        entry = HistoryEntry(0, "", self.progress.header, self._recorder.summary)
        show_play_code(self.table, play_of(entry, self._kind, self.table.known.identities))

    def on_claim(self, order: Order) -> None:
        """Only a claim that was made before the clock ran gets here, and it does not count."""
        self.refuse(order.seat, say("Too early"))

    # As a scene.

    @property
    def players(self) -> Players:
        present = (seat for seat in self.roster.people if seat not in self._absent)
        return {seat: self.roster.players[seat] for seat in present}

    @property
    def open_seats(self) -> Collection[int]:
        return super().open_seats if self.phase is Phase.OVER else self.controls.seats

    def seat_commands(self, seat: int) -> Sequence[Command]:
        if seat not in self.controls.seats:
            return ()
        if self.phase.is_live:
            own = self.controls.seat_commands(seat)
            lacks_claim = self.game.rules.has_claims and not any(c.uses(Button.CLAIM) for c in own)
            return (CLAIM, *own) if lacks_claim else own
        own = self.controls.stopped_commands(seat)
        return (COMPARE, *own) if self._photo and seat in self.roster.players else own

    def table_commands(self) -> Sequence[Command]:
        if not self._is_hosted:
            return ()
        controls = self.controls
        own = controls.table_commands() if self.phase.is_live else controls.stopped_commands(0)
        if self.phase is Phase.OVER:
            own = with_tie_commands(own, self.progress)
        if self.phase is Phase.OVER and self.players and not self._way_out:
            own = *own, LOG_PLAY
        has_claims, words = self.game.rules.has_claims, controls.leave_words
        usual = host_commands(self.phase, self._pace, has_claims, words, tuple(own))
        return *usual, *self.code_commands()

    @property
    def shows_precision(self) -> bool:
        return self.judges_claims and self.phase is not Phase.OVER

    def refuse(self, seat: int, reason: Words) -> None:
        super().refuse(seat, reason)
        self.controls.note_refusal(seat)

    def obey(self, order: Order) -> None:
        if order.seat and self._due.is_past_the_end(order.earliest_ns):
            self.refuse(order.seat, say("Too late"))
        elif not self._slips.repeats_the_start(order) or not (
            order.id == "pause" or self.controls.is_one_step(order)
        ):
            self.controls.obey(order)

    def is_one_step(self, order: Order) -> bool:
        if self.controls.is_the_matchs(order) and order.id in STEP_COMMANDS:
            return True
        return self.controls.is_one_step(order)

    def take_back_press(self, press: Press) -> None:
        self._referee.withdraw(press.control.seat or 0, press.stamp, self.now_ns)
        self.controls.take_back_press(press)

    def late_commands(self, seat: int, host_ns: int) -> Sequence[Command]:
        is_stopped = not self.phase.is_live and self.phase is not Phase.OVER
        was_running = self.clock.running_ms(host_ns) is not None
        return self.controls.late_commands(seat) if is_stopped and was_running else ()

    def why_not(self, seat: int) -> Words:
        if seat in self._absent:
            return say("{name} has left the game", name=short_name(self.roster.players[seat]))
        if seat and seat not in self.controls.seats:
            return say("Seat {seat} is not in this game", seat=seat)
        if self.phase is Phase.OVER:
            return say("The game is over")
        return say("That does nothing now") if self.phase.is_live else say("The game is paused")

    def type_text(self, text: str) -> None:
        may_type = self.phase is Phase.PAUSED and self.controls.types_when_paused
        if self.phase is Phase.RUNNING or may_type:
            self.controls.type_text(text)

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # A contest closes only if none of these presses could still belong to it.
        earliest_ns = min(press.stamp.host.earliest for press in presses)
        self.advance(horizon.until(earliest_ns))
        self._is_amid_presses = True
        self.controls.expect(presses)
        for press in in_fair_order(presses, self.game.rules):
            self.advance(horizon.until(press.host_ns))
            self._make_way_for(press)
            if self.is_closed:
                return  # That press left the game, so those that fell with it are for nobody.
            if press.control.button is not Button.CLAIM and self._referee.has_news:
                self._referee.announce(self.now_ns, closing_by_ns=0)
            self._route(press)
        self._is_amid_presses = False
        if not self.is_closed:
            self._judge(earliest_ns)
        if self._photo:
            self._show_photo(self._photo.page, self._photo.disputants)

    def deadlines(self) -> list[int | None]:
        own = *self._time.deadlines(), *self._referee.deadlines(), self._due.waits_until_ns
        return [*own, *self.controls.deadlines()]

    def step(self) -> None:
        self._time.step(self.now_ns)
        while True:
            if not self._is_amid_presses:
                self._judge(self._horizon.host_ns)
            self.controls.step()
            self.keys, self.takes_text = self.controls.keys, self.controls.takes_text
            if self._is_amid_presses or not self._referee.has_news:
                return

    def welcome(self, seat: int, name: str) -> None:
        if self.phase is not Phase.OVER:
            self.controls.welcome(seat, name)

    def lose(self, seats: frozenset[int]) -> None:
        if self._is_hosted and self._pace is not Pace.OPEN and seats & self.players.keys():
            self._stop(self.now_ns, None, pauses=True)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        return {} if self.phase is Phase.OVER else self.controls.lamps(now_ns)

    def view(self, viewer: Viewer) -> MatchView:
        referee, is_leaving = self._referee, self.phase is Phase.LEAVING
        return msgspec.structs.replace(
            picture(self.game, self.progress, self.controls.view(viewer), self.clock.reading),
            title=self._kind.title,
            phase=self.phase,
            phase_since_ns=self._phase_since_ns,
            ranking=self.progress.claim_log.headline(referee.latest) if referee.latest else None,
            banner=referee.banner,
            leaders=tuple(claim.seat for claim in referee.leaders()),
            photo=self._photo,
            question=self.controls.leave_words[1:3] if is_leaving else None,
            cut_off=self.table.cut_off & frozenset(self.players),
            summary=self._recorder.summary,
        )

    def close(self) -> None:
        if self.is_closed:
            return
        super().close()
        try:
            self._judge(None)
            self.controls.close()
            if self._is_hosted:
                self.table.known.note(self.players, has_teams=self._kind.has_teams)
            self._time.record_a_stop(self.phase)
        finally:
            self._recorder.close()

    def _open(self) -> None:
        self._due.make(self.now_ns)  # The power may have gone between a verdict and what follows.
        self._follow_the_rules()
        if self.phase is Phase.OVER:
            return
        if self.start is Start.RESUMED and self._pace is not Pace.OPEN:
            self._time.is_paused = True
            self.announce(Paused())
        elif self.start is Start.SIMULATED:
            self._time.run_at_once(self.now_ns)
        else:
            self._time.is_paused = self._pace is not Pace.OPEN
            self._time.run(self.now_ns, self.now_ns)
        self.controls.begin()

    def _rematch(self, now_ns: int) -> Scene:
        recorder = next_recorder(self.table, self.game, self.progress)
        return Match(self.table, self.game, recorder, Start.REMATCH, now_ns=now_ns)

    def _route(self, press: Press) -> None:
        seat, button, target = press.control
        if (
            seat is None
            and not self.phase.is_live
            and press.stamp.host.latest < self._phase_since_ns
        ):
            return  # It was made before this page was up. It may have been meant to pause.
        over_since_ns = self._phase_since_ns if self.phase is Phase.OVER else None
        if seat is None and self._slips.repeats_the_last_press(press, over_since_ns):
            return
        is_seated = seat in self.controls.seats
        if is_seated and self._is_for_a_menu(press):
            return
        is_outsider = seat and not is_seated and self.phase is not Phase.PAUSED
        commands = () if is_outsider else self._commands_for(press.control)
        if seat and is_seated and button is Button.CLAIM and self.game.rules.has_claims:
            has_other_use = not target and any(
                c.uses(button) and c.id != CLAIM.id for c in commands
            )
            game_ms = self._time.claimed_ms(press)
            if game_ms is not None and not (has_other_use and self.phase is Phase.RUNNING):
                if self._due.is_past_the_end(press.stamp.host.earliest):
                    self.refuse(seat, say("Too late"))
                else:
                    self.controls.claim(Claim(seat, press.stamp, target), game_ms)
                return
        if press.is_remote:  # Its label said that it claims, so it does nothing else.
            commands = [each for each in commands if each.id == CLAIM.id]
        self._read_gesture(press, commands)

    def _judge(self, closing_by_ns: int | None) -> None:
        is_over = self.phase is Phase.OVER
        self._referee.announce(self.now_ns, closing_by_ns=None if is_over else closing_by_ns)
        self._due.make(self.now_ns)
        self._follow_the_rules()

    def _follow_the_rules(self) -> None:
        """The rules say who plays, and when the game is over. They may take that back."""
        self._absent = self.progress.absent
        if (players := self.progress.players) != self.roster.players:
            self.roster = Roster(players, self.roster.bots)
        if self.progress.winners is not None and self.phase is not Phase.OVER:
            self._time.end(self.now_ns, self.phase)
        elif self.progress.winners is None and self.phase is Phase.OVER:
            if self._pace is Pace.REAL_TIME:
                self._time.pause()
            else:
                self._time.run(self.now_ns, self.now_ns)

    def _enter(self, phase: Phase) -> None:
        self._menus.close_all()
        self._overlay.close()
        if self._names:
            self._names.close_all(keeps=phase is not Phase.OVER)
        before, self.phase, self._phase_since_ns, self._photo = self.phase, phase, self.now_ns, None
        self.controls.change_phase(before)

    def _stop(self, host_ns: int, stamp: Stamp | None, *, pauses: bool) -> None:
        if self.phase.is_live:
            self._time.stop(host_ns, stamp, self.phase)
            if pauses:
                self._time.pause()

    def _open_page(self, phase: Phase, order: Order) -> None:
        """Against the clock a page is a pause. In other games, play goes on when it closes."""
        pauses = self._pace is Pace.REAL_TIME
        self._stop(order.host_ns, _exact_stamp(order), pauses=pauses)
        self._enter(phase)
        if not pauses:
            self.announce(Cue("pause"))

    def _show_photo(self, page: int, disputants: frozenset[int]) -> None:
        claim_log, until_ms = self.progress.claim_log, self.game_ms
        if self._pace is not Pace.REAL_TIME and claim_log.claims:
            # A ruling may take minutes, and the dispute is still about the last claim.
            last = next(reversed(claim_log.claims.values()))
            until_ms = min(until_ms, last.game_ms + SPAN_MS // 2)
        self._photo = photo_finish(claim_log, until_ms, page, disputants)


def _exact_stamp(order: Order) -> Stamp | None:
    """The stamp of its press, unless it was a tap or a hold, which take effect later."""
    return order.stamp if order.host_ns == order.since_ns else None
