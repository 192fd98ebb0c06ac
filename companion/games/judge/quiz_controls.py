"""The controls of a quiz: the judge's, and the host's further commands."""

import msgspec

from companion.api import HOST_MENU, Command, Order, Phase, moment, say
from companion.games.judge import actions as do
from companion.games.judge import quiz_commands
from companion.games.judge.controls import JudgeControls


class QuizControls(JudgeControls):
    """With any preset that is no quiz, they are just the judge's."""

    def seat_commands(self, seat: int) -> list[Command]:
        """Once a quiz is under way, the foot of the screen is left to the host's hints."""
        commands, state = super().seat_commands(seat), self.state
        if not (state.preset.is_quiz and state.rounds_begun):
            return commands
        return [msgspec.structs.replace(c, hint="") if c.id != "photo" else c for c in commands]

    def table_commands(self) -> list[Command]:
        commands, state = super().table_commands(), self.state
        if not state.preset.is_quiz:
            return commands
        if not self.keeper.claimant():
            own = quiz_commands.between_rulings(state, is_open=self._is_open)
            commands = [*own, *(each for each in commands if each.id != "arm")]
        return [*quiz_commands.in_the_host_menu(state), *(c for c in commands if c != HOST_MENU)]

    def stopped_commands(self, seat: int) -> list[Command]:
        commands = super().stopped_commands(seat)
        if self.state.preset.is_quiz and self.match.phase is Phase.OVER and not seat:
            is_tied = self.match.result is not None and len(self.match.result.winners) > 1
            own = quiz_commands.at_the_end(self.state, is_tied=is_tied)
            commands = [*own, *(each for each in commands if each != HOST_MENU)]
        return commands

    def on_close_question(self, order: Order) -> None:
        self.keeper.end_with(do.Drop(0), order.stamp)

    def on_reveal(self, order: Order) -> None:
        if self.state.position.is_asked:
            self.keeper.end_with(do.Reveal(0), moment(order.host_ns))
        else:
            self.match.refuse(0, say("No question has been asked"))

    def on_go_to(self, order: Order) -> None:
        if quiz_commands.can_go_to(self.state, order.argument):
            self.keeper.end_with(do.GoTo(0, order.argument), moment(order.host_ns))
        else:
            self.match.refuse(0, say("There is no such question"))

    def on_ask_again(self, order: Order) -> None:
        self.keeper.end_with(do.GoTo(0, self.state.position.question), moment(order.host_ns))
        self.keeper.arm(moment(self.match.now_ns))

    def on_give_point(self, order: Order) -> None:
        self.match.act(do.Adjust(0, order.argument, 1))

    def on_take_point(self, order: Order) -> None:
        self.match.act(do.Adjust(0, order.argument, -1))

    def on_finish(self, order: Order) -> None:
        self.match.act(do.Finish(0))

    def on_tie_break(self, order: Order) -> None:
        self.match.act(do.TieBreak(0))

    @property
    def _is_open(self) -> bool:
        """Whether anyone may still buzz."""
        players, out = self.state.players, self.state.barred
        return self.keeper.is_open and not (players and players.keys() <= out)
