"""The scene of a match. It joins a game's controls to the buttons, the clock and the referee."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache, partial
from itertools import islice
from typing import Generic

import msgspec

from companion.inputs.presses import Button, Control, Horizon, Press
from companion.judging.ranking import Claim
from companion.match.bots import Bots
from companion.match.company import Company
from companion.match.controls import CLAIM, GameControls
from companion.match.due_moves import DueMoves
from companion.match.events import Paused
from companion.match.game import Game
from companion.match.host_commands import COMPARE, OURS, STEP_COMMANDS, UNDO, host_commands
from companion.match.host_orders import HostOrders
from companion.match.host_slips import HostSlips
from companion.match.logging_plays import LOG_PLAY
from companion.match.match import Match
from companion.match.match_view import bare_view, completed
from companion.match.press_order import in_fair_order
from companion.match.recorder import Recorder
from companion.match.referee import Referee
from companion.match.rematch import next_recorder
from companion.match.replay import LoadedGame
from companion.match.rules import Pace, State
from companion.match.ties import with_tie_commands
from companion.match.timekeeper import Timekeeper
from companion.match.views import MatchView, Phase, Start, direction_shown
from companion.panels.things import TextPanel
from companion.panels.views import Viewer
from companion.scenes.commands import Command, Order, handler_of
from companion.scenes.names import ASK_NAME, NameEntries
from companion.scenes.players import Players, Roster
from companion.scenes.scene import Opening, Scene
from companion.scenes.seat_menu import Dial
from companion.scenes.services import Table
from companion.text.messages import Words, say, say_count
from companion.text.names import names_of, short_name


class MatchScene(Scene, Generic[State]):
    """Runs any game. It holds the game's controls, which reach it through a `Match`."""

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
        self.heat = self.progress.header.heat
        self.phase = Phase.PAUSED
        self.has_seat_menus = self.takes_phones = self._is_hosted = is_hosted
        self.time = Timekeeper(recorder, table.announce, self.enter_phase)
        self.roster = Roster.of(self.progress.header)
        self.recorder = recorder
        self.past_actions = loaded.actions if loaded else ()
        self.host = HostOrders(self, way_out)
        self._pace = game.rules.pace
        self.kind = game.kind_of(self.progress.header)
        self.has_teams = self.kind.has_teams
        self.company = Company(table.room, recorder, self.kind)
        self._phase_since_ns = self.now_ns
        self._slips = HostSlips(now_ns)
        self.is_amid_presses = False
        self.absent = self.progress.absent
        self.referee = Referee(
            table, recorder, lambda claim: self.controls.rivals_of(claim), self.may_be_for_a_menu
        )
        self.due = DueMoves(table, recorder, self.referee, self.time.clock, lambda: self.players)
        self.match = Match(self)
        self.controls: GameControls[State] = game.controls(self.match)
        has_plain_bots = game.bots and not self.controls.plays_its_own_bots
        self._bots = Bots(self) if has_plain_bots else None
        self.keys, self.takes_text = self.controls.keys, self.controls.takes_text
        self.learns_buttons = self.controls.learns_buttons
        if (self._pace is Pace.OPEN or self.controls.takes_names) and is_hosted and not self.heat:
            self._names = NameEntries(
                table,
                lambda: self.players,
                self._rename,
                of_teams=self._next_team if self.has_teams else None,
            )
        self.judges_claims = game.rules.has_claims
        if game.rules.lowest_wins is None:
            recorder.direction_shown = lambda: direction_shown(lambda: self.controls.view("table"))
            recorder.note_the_direction()
        self._open()

    @property
    def players(self) -> Players:
        names, absent = self.roster.players, self.absent
        return {seat: names[seat] for seat in self.roster.people if seat not in absent}

    @property
    def seats_by_person(self) -> Mapping[str, int]:
        if not self.progress.header.has_regulars:
            return super().seats_by_person  # Entrants have only names, here as in their lobby.
        return self.company.seats_by_person(self.players)

    def has_played(self, seat: int) -> bool:
        return seat in self.progress.have_played

    @property
    def open_seats(self) -> Collection[int]:
        return super().open_seats if self.phase is Phase.OVER else self.controls.seats

    @property
    def nameable_seats(self) -> Collection[int]:
        """The players', and the first that is free."""
        free = (seat for seat in self.controls.seats if seat not in self.roster.players)
        return () if self.phase is Phase.OVER or self.heat else [*self.players, *islice(free, 1)]

    def seat_commands(self, seat: int) -> Sequence[Command]:
        if seat not in self.controls.seats:
            return ()
        is_live = self.phase.is_live
        own = self.playing_commands(seat) if is_live else self.controls.stopped_commands(seat)
        if self.heat:
            own = [each for each in own if each.id != ASK_NAME.id]
        may_compare = self.host.photo and not is_live and seat in self.roster.players
        return (COMPARE, *own) if may_compare else own

    def playing_commands(self, seat: int) -> Sequence[Command]:
        own = self.controls.seat_commands(seat)
        return _with_a_claim(tuple(own)) if self.game.rules.has_claims else own

    def table_commands(self) -> Sequence[Command]:
        if not self._is_hosted:
            return ()
        own = self._games_commands(0)
        taken = frozenset(each.id for each in own if hasattr(self.controls, f"on_{each.id}"))
        if self.progress.undo and self.phase in (Phase.RUNNING, Phase.PAUSED, Phase.OVER):
            own = *own, UNDO
        if self.phase is Phase.OVER:
            own = with_tie_commands(own, self.progress)
        if self.phase is Phase.OVER and self.players and not self.host.way_out:
            own = *own, LOG_PLAY
        has_claims, words = self.game.rules.has_claims, self.controls.leave_words
        usual = host_commands(self.phase, self._pace, has_claims, words, tuple(own), taken)
        if self.heat:  # A heat is played once.
            done = partial(msgspec.structs.replace, id="leave", label=say("Done"))
            usual = tuple(done(each) if each.id == "rematch" else each for each in usual)
        return *usual, *self.code_commands()

    @property
    def shows_precision(self) -> bool:
        return self.judges_claims and (self.phase.is_live or self.phase is Phase.PHOTO)

    @property
    def is_the_hosts_turn(self) -> bool:
        return not self.phase.is_live

    def dial_for(self, seat: int) -> Dial | None:
        dial = self.controls.dial_for(seat) if self.phase is Phase.RUNNING else None
        if dial is None or self.has(seat, Button.A):
            return dial
        pausing = (each for each in self.table_commands() if each.id == "pause" and each.label)
        return dial._replace(commands=(*dial.commands, *pausing))

    def takes_no_colours(self, press: Press) -> bool:
        seating, source = self.table.seating, press.where.source
        return self.controls.needs_colours and seating.assume_no_colours(source)

    def note_the_cover(self, order: Order) -> None:
        if self.controls.pauses_under_a_list and self.phase.is_live:
            self.match.pause(order)

    def refuse(self, seat: int, reason: Words) -> None:
        if not (self._bots and seat in self.roster.bots):  # It only tries something else.
            super().refuse(seat, reason)
        self.controls.note_refusal(seat)

    def obey(self, order: Order) -> None:
        if order.seat and self.due.is_past_the_end(order.earliest_ns):
            self.refuse(order.seat, say("Too late"))
        elif self._slips.repeats_the_start(order) and (
            order.id in ("pause", *self.controls.step_commands) or self.controls.is_one_step(order)
        ):
            return
        elif words := self._why_to_wait(order):
            self.refuse(order.seat, words)
        elif self._is_ours(order):
            self.host.carry_out(order)
        else:
            self.controls.obey(order)

    def is_one_step(self, order: Order) -> bool:
        is_a_step = order.id.removeprefix(OURS) in STEP_COMMANDS
        return (is_a_step and self._is_ours(order)) or self.controls.is_one_step(order)

    def take_back_press(self, press: Press) -> None:
        self.referee.withdraw(press.control.seat or 0, press.stamp, self.now_ns)
        self.controls.take_back_press(press)

    def late_commands(self, seat: int, host_ns: int) -> Sequence[Command]:
        is_stopped = not self.phase.is_live and self.phase is not Phase.OVER
        was_running = self.time.clock.running_ms(host_ns) is not None
        return self.controls.late_commands(seat) if is_stopped and was_running else ()

    def why_not(self, seat: int) -> Words:
        if seat in self.absent:
            return say("{name} has left the game", name=short_name(self.roster.players[seat]))
        if seat and seat not in self.controls.seats:
            return say("Seat {seat} is not in this game", seat=seat)
        if self.phase is Phase.OVER:
            return say("The game is over")
        return say("That does nothing now") if self.phase.is_live else say("The game is paused")

    def type_text(self, text: str) -> None:
        may_type = self.phase in (Phase.PAUSED, Phase.OVER) and self.controls.types_when_paused
        if self.phase is Phase.RUNNING or may_type:
            self.controls.type_text(text)

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # A contest closes only if none of these presses could still belong to it.
        earliest_ns = min(press.stamp.host.earliest for press in presses)
        self.advance(horizon.until(earliest_ns))
        self.is_amid_presses = True
        self.controls.expect(presses)
        for press in in_fair_order(presses, self.game.rules):
            self.advance(horizon.until(press.host_ns))
            is_used_up = self._close_overlays(press)
            if self.is_closed:
                return  # That press left the game, so those that fell with it are for nobody.
            if press.control.button is not Button.CLAIM and self.referee.has_news:
                self.referee.announce(self.now_ns, closing_by_ns=0)
            if not is_used_up:
                self._route(press)
        self.is_amid_presses = False
        if not self.is_closed:
            self._judge(earliest_ns)
        if self.host.photo:
            self.host.show_photo(self.host.photo.page, self.host.photo.disputants)

    def deadlines(self) -> list[int | None]:
        own = *self.time.deadlines(), *self.referee.deadlines(), self.due.waits_until_ns
        return [*own, *self.controls.deadlines(), *(self._bots.deadlines() if self._bots else ())]

    def step(self) -> None:
        self.time.step(self.now_ns)
        while True:
            if not self.is_amid_presses:
                self._judge(self._horizon.host_ns)
            self.controls.step()
            if self._bots:
                self._bots.step()
            self.keys, self.takes_text = self.controls.keys, self.controls.takes_text
            if self.is_amid_presses or not self.referee.has_news:
                return

    def welcome(self, seat: int, name: str) -> None:
        own = self.progress.header.seating.get(seat) if self.heat else name
        if self.phase is not Phase.OVER and own is not None:
            self.controls.welcome(seat, own)

    def lose(self, seats: frozenset[int]) -> None:
        if self._is_hosted and self._pace is not Pace.OPEN and seats & self.players.keys():
            self.host.stop(self.now_ns, None, pauses=True)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        return {} if self.phase is Phase.OVER else self.controls.lamps(now_ns)

    def view(self, viewer: Viewer) -> MatchView:
        return self._view(viewer, is_for_the_host=not isinstance(viewer, int))

    def public_view(self) -> MatchView:
        return self._view("table", is_for_the_host=False)

    def close(self) -> None:
        if self.is_closed:
            return
        super().close()
        try:
            self._judge(None)
            self.controls.close()
            if self._is_hosted:
                self.company.close(self.players)
                self.table.note_play()
            self.time.record_a_stop(self.phase)
        finally:
            self.recorder.close()

    def _view(self, viewer: Viewer, *, is_for_the_host: bool) -> MatchView:
        referee, words = self.referee, self.controls.leave_words
        ranking = self.progress.claim_log.headline(referee.latest) if referee.latest else None
        view = msgspec.structs.replace(
            bare_view(
                self.game, self.progress, self.controls.view(viewer), self.time.clock.reading
            ),
            title=self.kind.title,
            phase=self.phase,
            phase_since_ns=self._phase_since_ns,
            ranking=ranking,
            banner=referee.banner,
            leaders=tuple(claim.seat for claim in referee.leaders()),
            photo=self.host.photo,
            new_bests=self.company.new_bests() if self.recorder.summary else "",
            cut_off=self.table.cut_off & frozenset(self.players),
        )
        question = TextPanel(words.question, words.about) if self.phase is Phase.LEAVING else None
        fresh = referee.fresh_race(self.now_ns)
        summary = self.recorder.summary
        return completed(view, summary, fresh, question=question, is_for_the_host=is_for_the_host)

    def _games_commands(self, seat: int) -> Sequence[Command]:
        if not self.phase.is_live:
            return self.controls.stopped_commands(seat)
        return self.controls.seat_commands(seat) if seat else self.controls.table_commands()

    def _why_to_wait(self, order: Order) -> Words:
        """A host's step, such as finishing, is refused once while a phone has half a score."""
        if not (self.table.phones.is_on and self.is_one_step(order)):
            return ""
        if order.seat and any(each.id == order.id for each in self.seat_commands(order.seat)):
            return ""
        typists = self.table.phones.take_typists(also_resting=self.controls.is_final(order))
        if not (seats := self.players.keys() & typists):
            return ""
        return say_count(
            "{names} is still typing. Wait, or do that again",
            "{names} are still typing. Wait, or do that again",
            len(seats),
            names=names_of(seats, self.players),
        )

    def _is_ours(self, order: Order) -> bool:
        """Whether it is a command of the match's, though the game may have one of that name."""
        if not hasattr(self.host, f"on_{order.id.removeprefix(OURS)}"):
            return False
        offered = *self._games_commands(order.seat), *self._games_commands(0)
        return not handler_of(order, self.controls) or all(each.id != order.id for each in offered)

    def _open(self) -> None:
        self.due.make(self.now_ns)  # The power may have gone between a verdict and what follows.
        self.follow_the_rules()
        if self.phase is Phase.OVER:
            return
        if self.start is Start.RESUMED and self._pace is not Pace.OPEN:
            self.time.is_paused = True
            self.table.announce(Paused())
        elif self.start is Start.SIMULATED:
            self.time.run_at_once(self.now_ns)
        else:
            self.time.is_paused = self._pace is not Pace.OPEN
            self.time.run(self.now_ns, self.now_ns)
        self.controls.begin()
        if self._takes_teams:
            for seat, team in enumerate(self.table.room.teams, start=1):
                self.welcome(seat, team.name)

    @property
    def _takes_teams(self) -> bool:
        """Whether the evening's teams sit down by themselves."""
        return self.has_teams and self.start is Start.NEW and not self.players

    def _rename(self, seat: int, name: str) -> None:
        if seat not in self.progress.players:
            self.welcome(seat, name)
        if self.progress.players.get(seat) != name:
            self.controls.rename(seat, name)

    def _next_team(self, after: int) -> int | None:
        """The seat to name after this one. It joins when it gets its name."""
        return next((each for each in self.controls.seats if each > after), None)

    def rematch(self, now_ns: int) -> Scene:
        names = self.company.names_now(self.progress.players)
        recorder = next_recorder(self.table, self.game, self.progress, names)
        self.table.room.bests.note(self.company.play())
        scene = MatchScene(self.table, self.game, recorder, Start.REMATCH, now_ns=now_ns)
        scene.company.earlier_teams = self.progress.teams
        for seat in sorted(self.players.keys() - scene.players.keys()):  # They joined as they came.
            scene.welcome(seat, names[seat])
        return scene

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
            game_ms = self.time.claimed_ms(press)
            if game_ms is not None and not (has_other_use and self.phase is Phase.RUNNING):
                if self.due.is_past_the_end(press.stamp.host.earliest):
                    self.refuse(seat, say("Too late"))
                else:
                    claim = Claim(seat, press.stamp, target)
                    self.controls.claim(claim, game_ms - self.progress.rewound_ms)
                return
        if press.is_remote:  # Its label said that it claims, so it does nothing else.
            commands = [each for each in commands if each.id == CLAIM.id]
        self._read_gesture(press, commands)

    def _judge(self, closing_by_ns: int | None) -> None:
        is_over = self.phase is Phase.OVER
        self.referee.announce(self.now_ns, closing_by_ns=None if is_over else closing_by_ns)
        self.due.make(self.now_ns)
        self.follow_the_rules()

    def follow_the_rules(self) -> None:
        """The rules say who plays, and when the game is over. They may take that back."""
        self.absent = self.progress.absent
        if (players := self.progress.players) != self.roster.players:
            self.roster = Roster(players, self.roster.bots)
        if self._is_hosted:
            self.company.follow(self.roster.players)
        if self.progress.winners is not None and self.phase is not Phase.OVER:
            self.time.end(self.now_ns, self.phase)
        elif self.progress.winners is None and self.phase is Phase.OVER:
            if self._pace is Pace.REAL_TIME:
                self.time.pause()
            else:
                self.time.run(self.now_ns, self.now_ns)

    def enter_phase(self, phase: Phase) -> None:
        self._menus.close_all()
        self._overlay.close()
        if self._names:
            self._names.close_all(keeps=phase is not Phase.OVER)
        before, self.phase = self.phase, phase
        self._phase_since_ns = self.now_ns
        self.host.photo = None
        self.controls.change_phase(before)


@lru_cache(maxsize=64)
def _with_a_claim(own: tuple[Command, ...]) -> tuple[Command, ...]:
    return own if any(each.uses(Button.CLAIM) for each in own) else (CLAIM, *own)
