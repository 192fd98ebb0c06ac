"""What the judge's buttons do (docs/judge.md)."""

from collections.abc import Mapping

import msgspec

from companion.api import (
    CLAIM,
    Button,
    Claim,
    Command,
    Control,
    GameControls,
    Match,
    Order,
    Phase,
    Viewer,
    holding,
    pressing,
    say,
    tapping,
)
from companion.api.provisional import (
    ASK_NAME,
    GO_LAMP,
    HOST_MENU,
    LEADER_LAMP,
    LeaveWords,
    Press,
    Rivals,
    Stamp,
    leaving_commands,
    moment,
)
from companion.games.judge import actions as do
from companion.games.judge.round_keeper import RoundKeeper
from companion.games.judge.rules import SEATS
from companion.games.judge.state import State
from companion.games.judge.view import JudgeView, view_of

A, B = Button.A, Button.B


class JudgeControls(GameControls[State]):
    """Seats join with their first claim, unless the players were named."""

    leave_words = LeaveWords(
        say("End the game"),
        say("End this game?"),
        say("The scores stand as they are."),
        say("End it"),
    )

    step_commands = (
        *("arm", "right", "wrong", "interrupt", "undo", "take_out", "bring_back"),
        *("close_question", "reveal", "go_to", "ask_again", "finish", "tie_break", "leave"),
    )

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self.keeper = RoundKeeper(match)
        # An unscored game needs no other button, so there a long claim is only a claim.
        self.learns_buttons = self.state.preset.is_scored
        self._seats = tuple(match.named_seats or SEATS)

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
        commands = [msgspec.structs.replace(CLAIM, hint="") if is_ruling else CLAIM]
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
            unlisted = msgspec.structs.replace(ASK_NAME, hint="", in_menu=False)
            commands.append(unlisted if claimant else ASK_NAME)
        return commands

    def table_commands(self) -> list[Command]:
        preset, claimant, can_undo = (
            self.state.preset,
            self.keeper.claimant(),
            bool(self.state.rulings),
        )
        if claimant and preset.ruling == "first":
            commands = [Command("right", say("Right"), tapping(A), claimant, hint="")]
        elif claimant:
            commands = [
                Command("right", say("Right"), tapping(A), claimant),
                Command("wrong", say("Wrong"), tapping(B), claimant),
            ]
        elif preset.arming == "always":
            interrupt = Command("interrupt", "", pressing(A), in_menu=False)
            commands = [interrupt] if self.keeper.round else []
        else:
            hint = say("Open the question") if preset.arming == "host" else say("Start")
            commands = [
                Command(
                    "arm", say("Next round"), pressing(A), hint="" if self.keeper.is_open else hint
                )
            ]
        undo = Command(
            "undo", say("Undo"), holding(B), hint=None if can_undo else "", in_menu=can_undo
        )
        return [*commands, undo, *self._about_players()]

    def stopped_commands(self, seat: int) -> list[Command]:
        if self.match.phase is Phase.PHOTO and seat in self.state.players:
            return [Command("resume", say("Play on"), pressing(Button.RED), hint="", in_menu=False)]
        if self.match.phase is Phase.OVER and not seat:
            return [Command("undo", say("Undo"), holding(B)), *self._about_players()]
        return []

    def take_back_press(self, press: Press) -> None:
        if self.match.phase.is_live:
            self.keeper.take_back(press.control.seat or 0, press.stamp)

    def claim(self, claim: Claim, game_ms: int) -> None:
        self.keeper.claim(claim, game_ms)

    def rivals_of(self, claim: Claim) -> Rivals:
        return self.keeper.rivals_of(claim)

    def on_arm(self, order: Order) -> None:
        self.keeper.arm(self._shown_from(order))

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

    def on_ask_to_leave(self, order: Order) -> None:
        """With nothing judged, there is nothing to ask about."""
        (self.match.on_ask_to_leave if self.state.rounds_begun else self.match.on_leave)(order)

    def on_leave(self, order: Order) -> None:
        """The judge has no end of its own, so leaving first ends the game."""
        if self.match.phase is Phase.OVER:
            self.match.on_leave(order)
        else:
            self.match.act(do.Finish(0))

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
            if self.match.menus() or self.match.is_naming or self.match.command_list():
                self.keeper.give_time()  # Finding a ruling in a menu takes a while.
            self.keeper.step()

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

    def view(self, viewer: Viewer) -> JudgeView:
        keeper, opening = self.keeper, self.keeper.opening
        # Until a signal is given, nobody may know when it will be, nor when its time will be up.
        is_waiting = opening is not None and not opening.has_begun(self.match.table.now_ns)
        given = None if is_waiting else opening
        return msgspec.structs.replace(
            view_of(self.state, viewer),
            free_seats=tuple(seat for seat in self.seats if seat not in self.state.players),
            ranking=keeper.ranking() if self.state.preset.has_rounds else None,
            claimant=keeper.claimant(),
            is_waiting=is_waiting,
            opened_ns=given.since.host.middle if given else None,
            shuts_ns=given.until.host.middle if given and given.until else None,
            answer_by_ns=keeper.answer_by_ns,
            is_resting=keeper.next_round_ns is not None,
            is_time_up=bool(given and given.until and not keeper.is_open),
        )

    def close(self) -> None:
        state = self.state
        if state.winners is None and state.rounds_begun and not state.preset.is_scored:
            self.match.act(do.Finish(0))  # It has no score to come back to.

    def _about_players(self) -> list[Command]:
        """The host's list, with a row to take each player out or to bring them back."""
        state = self.state
        if not state.preset.is_scored or len(state.players) < 2:
            return []
        return [HOST_MENU, *leaving_commands(state.players, state.position.left)]

    def _shown_from(self, order: Order) -> Stamp:
        """A round opens at the host's press. For a phone, only once the table has heard of it."""
        return moment(self.match.now_ns) if order.touched_on else order.stamp
