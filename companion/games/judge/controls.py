"""What the judge's buttons do (docs/judge.md)."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from companion.api import (
    ALL_SEATS,
    ASK_NAME,
    CLAIM,
    GO_LAMP,
    HOST_MENU,
    LEADER_LAMP,
    Button,
    Claim,
    Command,
    Control,
    GameControls,
    LeaveWords,
    Match,
    Order,
    Panels,
    Phase,
    Press,
    Rivals,
    Stamp,
    Timer,
    Viewer,
    holding,
    leaving_commands,
    moment,
    pressing,
    say,
    seconds,
    short_name,
    tapping,
)
from companion.games.judge import actions as do
from companion.games.judge.headline import RoundNow
from companion.games.judge.round_keeper import RoundKeeper
from companion.games.judge.state import State
from companion.games.judge.view import view_of

A, B = Button.A, Button.B
_LEAVE_WORDS = LeaveWords(
    say("End the game"), say("End this game?"), say("The scores stand as they are."), say("End it")
)
_UNDO = Command("undo", say("Undo"), holding(B))
_RULING_SHOWS_NS = seconds(2.5)


class JudgeControls(GameControls[State]):
    """The judge's commands and lamps. Seats join by a claim, unless the players were named."""

    step_commands: Collection[str] = (
        *("arm", "right", "wrong", "interrupt", "undo", "take_out", "bring_back"),
        *("close_question", "reveal", "go_to", "ask_again", "finish", "tie_break", "leave"),
    )

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self.keeper = RoundKeeper(match)
        # An unscored game needs no other button, so there a long claim is only a claim.
        self.learns_buttons = self.state.preset.is_scored
        self._seats = tuple(match.named_seats or ALL_SEATS)
        self._rulings = self.state.rulings
        """As they were last seen."""
        self._ruled_ns = 0
        """When one was last added."""
        self._follow_the_rulings()

    @property
    def seats(self) -> tuple[int, ...]:
        left = self.state.position.left
        return tuple(seat for seat in self._seats if seat not in left) if left else self._seats

    def begin(self) -> None:
        """A round that was cut off goes on if someone had claimed. If not, it is played again."""
        position = self.state.position
        if position.round is not None and not self.keeper.resume():
            is_quiz = self.state.preset.is_quiz
            self.match.act(do.GoTo(0, position.question) if is_quiz else do.Drop(0))

    def seat_commands(self, seat: int) -> list[Command]:
        claimant = self.keeper.claimant()
        is_ruling = claimant is not None and self.state.preset.ruling != "first"
        commands = [replace(CLAIM, hint="") if is_ruling else CLAIM]
        if seat == claimant and self.state.preset.ruling == "claimant":
            commands.append(Command("right", say("Right"), pressing(Button.GRAY), seat))
            commands.append(Command("wrong", say("Wrong"), pressing(Button.YELLOW), seat))
        # Not in an open round, which a slip of the finger would end.
        if seat in self.state.players and not self.keeper.is_open:
            label = say("Who was first?")
            hint = label if is_ruling else ""
            commands.append(
                Command("photo", label, pressing(Button.RED), None, hint, in_menu=False)
            )
            # A finger that stays on its buzzer must not open a menu only for this.
            unlisted = replace(ASK_NAME, hint="", in_menu=False)
            commands.append(unlisted if claimant else ASK_NAME)
        return commands

    def table_commands(self) -> list[Command]:
        claimant = self.keeper.claimant()
        commands = self._ruling_on(claimant) if claimant else self._between_rulings()
        undo = _UNDO if self.state.rulings else replace(_UNDO, hint="", in_menu=False)
        return [*commands, undo, *self._about_players()]

    def _ruling_on(self, seat: int) -> list[Command]:
        if self.state.preset.ruling == "first":
            return [Command("right", say("Right"), tapping(A), seat, hint="")]
        name = short_name(self.state.players[seat])
        return [
            Command("right", say("Right: {name}", name=name), tapping(A), seat, say("Right")),
            Command("wrong", say("Wrong: {name}", name=name), tapping(B), seat, say("Wrong")),
        ]

    def _between_rulings(self) -> list[Command]:
        """What A and B do while nobody is to be ruled on."""
        arming, keeper = self.state.preset.arming, self.keeper
        if arming == "always":
            return [Command("interrupt", "", pressing(A), in_menu=False)] if keeper.round else []
        hint = say("Open the question") if arming == "host" else say("Start")
        return [Command("arm", say("Next round"), pressing(A), hint="" if keeper.is_open else hint)]

    def stopped_commands(self, seat: int) -> list[Command]:
        if self.match.phase is Phase.PHOTO and seat in self.state.players:
            return [Command("resume", say("Play on"), pressing(Button.RED), hint="", in_menu=False)]
        if self.match.phase is Phase.OVER and not seat:
            return [_UNDO, *self._about_players()]
        return []

    def take_back_press(self, press: Press) -> None:
        if self.match.phase.is_live:
            self.keeper.take_back(press.control.seat or 0, press.stamp)

    def claim(self, claim: Claim, game_ms: int) -> None:
        self.keeper.claim(claim, game_ms)

    def rivals_of(self, claim: Claim) -> Rivals:
        return self.keeper.rivals_of(claim)

    def on_arm(self, order: Order) -> None:
        self._ask(self._shown_from(order))

    def on_right(self, order: Order) -> None:
        is_in_time = not self.keeper.is_too_late_to_be_right(order.earliest_ns)
        self.keeper.rule(order.argument, self._shown_from(order), is_right=is_in_time)

    def on_wrong(self, order: Order) -> None:
        self.keeper.rule(order.argument, self._shown_from(order), is_right=False)

    def on_undo(self, order: Order) -> None:
        self.keeper.undo(moment(order.host_ns))

    def on_take_out(self, order: Order) -> None:
        was_up = self.keeper.claimant() == order.argument
        is_out = self.match.act(do.TakeOut(0, order.argument))
        if is_out and was_up and self.state.winners is None and not self.keeper.claimant():
            self.keeper.go_on_without_a_claimant()

    def on_bring_back(self, order: Order) -> None:
        self.match.act(do.BringBack(0, order.argument))

    def on_interrupt(self, order: Order) -> None:
        self.keeper.interrupt(order.stamp)

    def before_leaving(self) -> bool:
        """The judge has no end of its own, so leaving first ends the game."""
        self.match.act(do.Finish(0))
        return False

    def rename(self, seat: int, name: str) -> None:
        self.match.act(do.Rename(0, seat, name))

    def welcome(self, seat: int, name: str) -> None:
        if seat in self.seats and seat not in self.state.players:
            self.match.act(do.Join(0, seat, name))
        else:
            super().welcome(seat, name)

    def deadlines(self) -> list[int | None]:
        return self.keeper.deadlines() if self.match.phase.is_live else []

    def step(self) -> None:
        if self.match.phase.is_live and not self.match.has_unranked_claims:
            if self.match.is_naming:
                self.keeper.put_off_the_next_round()  # Its signal would be hidden.
            if self.match.has_menu_open or self.match.is_naming:
                self.keeper.give_time()  # Finding a ruling in a menu takes a while.
            self.keeper.step()
        self._follow_the_rulings()

    def change_phase(self, before: Phase) -> None:
        if self.match.phase.is_live:
            self.keeper.look_back()
        elif before.is_live:
            self.keeper.look_away()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        opening = self.keeper.opening
        if not self.match.phase.is_live:
            return {}
        if claimant := self.keeper.claimant():
            return {Control(claimant, Button.CLAIM): LEADER_LAMP}
        has_ended = opening and opening.until and opening.until.is_before(moment(now_ns))
        if opening and opening.has_begun(now_ns) and not has_ended and not self.match.leaders():
            seats = set(self.seats) - self.state.barred
            return {Control(seat, Button.CLAIM): GO_LAMP for seat in seats}
        return super().lamps(now_ns)

    def view(self, viewer: Viewer) -> Panels:
        self._follow_the_rulings()
        return view_of(self.state, viewer, self.round_now())

    def round_now(self) -> RoundNow:
        match, keeper, state = self.match, self.keeper, self.state
        # Until a signal is given, nobody may know when it will be, nor when its time will be up.
        is_waiting = keeper.opening is not None and not keeper.opening.has_begun(match.real_ns)
        given = None if is_waiting else keeper.opening
        shuts_ns = given.until.host.middle if given and given.until else None
        claimant, by_ns, limit = keeper.claimant(), keeper.answer_by_ns, None
        if claimant and by_ns:
            limit = self._timer(by_ns - seconds(state.preset.answer_seconds), by_ns)
        elif given and shuts_ns and not claimant:
            limit = self._timer(given.since.host.middle, shuts_ns)
        is_news = state.rulings and match.now_ns < self._ruled_ns + _RULING_SHOWS_NS
        return RoundNow(
            ranking=keeper.ranking() if state.preset.has_rounds else None,
            claimant=claimant,
            ruling=state.rulings[-1] if is_news else None,
            is_waiting=is_waiting,
            is_open=given is not None,
            is_time_up=shuts_ns is not None and match.real_ns >= shuts_ns,
            is_resting=keeper.next_round_ns is not None,
            limit=limit,
            free_seats=tuple(seat for seat in self.seats if seat not in state.players),
            races={seat: match.races_of(seat) for seat in state.players},
            has_a_pad=match.has_input(Control(1, Button.CLAIM)),
        )

    def close(self) -> None:
        state = self.state
        if state.winners is None and state.rounds_begun and not state.preset.is_scored:
            self.match.act(do.Finish(0))  # It has no score to come back to.

    def _ask(self, stamp: Stamp) -> None:
        self.keeper.arm(stamp)

    def _timer(self, starts_ns: int, ends_ns: int) -> Timer:
        reading = self.match.clock.reading
        return Timer(reading.read_ms(starts_ns), reading.read_ms(ends_ns))

    def _follow_the_rulings(self) -> None:
        """Notes when a ruling is new. Until a round has begun, leaving asks no question."""
        state, before = self.state, self._rulings
        self.leave_words = (
            _LEAVE_WORDS if state.rounds_begun else _LEAVE_WORDS._replace(question="")
        )
        if state.rulings is not before:
            is_new = len(state.rulings) >= max(1, len(before)) and not state.rulings[-1].is_aside
            self._rulings = state.rulings
            self._ruled_ns = self.match.now_ns if is_new else 0

    def _about_players(self) -> list[Command]:
        """The host's list, with a row to take each player out or to bring them back."""
        state = self.state
        if not state.preset.is_scored or len(state.players) < 2:
            return []
        return [HOST_MENU, *leaving_commands(state.players, state.position.left)]

    def _shown_from(self, order: Order) -> Stamp:
        """When a round opens: at the host's press, or for a touch once the table has it."""
        return moment(self.match.now_ns) if order.touched_on else order.stamp
