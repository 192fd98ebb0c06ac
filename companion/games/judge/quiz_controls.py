"""The controls of a quiz: the judge's, and the host's further commands."""

from msgspec.structs import replace

from companion.api import (
    HOST_MENU,
    Command,
    Order,
    Phase,
    moment,
    pressing,
    say,
    short_name,
    tapping,
)
from companion.games.judge import actions as do
from companion.games.judge.controls import A, B, JudgeControls


class QuizControls(JudgeControls):
    """Adds a quiz host's commands. With any other preset, they are just the judge's."""

    def seat_commands(self, seat: int) -> list[Command]:
        """Once a quiz is under way, the foot of the screen is left to the host's hints."""
        commands, state = super().seat_commands(seat), self.state
        if not (state.preset.is_quiz and state.rounds_begun):
            return commands
        return [replace(c, hint="") if c.id != "photo" else c for c in commands]

    def table_commands(self) -> list[Command]:
        """The host's list is always the same, so that no row moves under a finger on its way."""
        commands, state = super().table_commands(), self.state
        if not state.preset.is_quiz:
            return commands
        position, shown = state.position, state.position.question
        if not state.questions and position.is_asked and position.round is None:
            shown += 1  # The screen shows the next one already.
        return [
            HOST_MENU,
            Command("go_to", say("Skip this question"), argument=shown + 1),
            Command("go_to", say("Go back a question"), argument=shown - 1),
            Command("ask_again", say("Ask it again")),
            *self._adjustments(),
            *([Command("reveal", say("Show the answer"))] if state.questions else ()),
            Command("photo", say("Who was first?"), in_menu=False),
            *(each for each in commands if each != HOST_MENU),
        ]

    def stopped_commands(self, seat: int) -> list[Command]:
        commands, match = super().stopped_commands(seat), self.match
        if seat or not (self.state.preset.is_quiz and match.phase is Phase.OVER):
            return commands
        own = [HOST_MENU, *self._adjustments()]
        if match.result and len(match.result.winners) > 1:
            tie_break = Command("tie_break", say("Tie-break"), tapping(A))
            own = [tie_break, *own, Command("rematch", say("Rematch"))]
        return [*own, *(each for each in commands if each != HOST_MENU)]

    def on_close_question(self, order: Order) -> None:
        self.keeper.end_with(do.Drop(0), order.stamp)

    def on_reveal(self, order: Order) -> None:
        if self.state.position.is_asked:
            self.keeper.end_with(do.Reveal(0), moment(order.host_ns))
        else:
            self.match.refuse(0, say("No question has been asked"))

    def on_go_to(self, order: Order) -> None:
        is_past_the_end = self._is_the_last and order.argument > self.state.position.question
        if order.argument >= 0 and not is_past_the_end:
            self.keeper.end_with(do.GoTo(0, order.argument), moment(order.host_ns))
        else:
            self.match.refuse(0, say("There is no such question"))

    def on_ask_again(self, order: Order) -> None:
        self.keeper.end_with(do.GoTo(0, self.state.position.question), moment(order.host_ns))
        self._ask(moment(self.match.now_ns))

    def on_give_point(self, order: Order) -> None:
        self.match.act(do.Adjust(0, order.argument, 1))

    def on_take_point(self, order: Order) -> None:
        self.match.act(do.Adjust(0, order.argument, -1))

    def on_finish(self, order: Order) -> None:
        self.match.act(do.Finish(0))

    def on_tie_break(self, order: Order) -> None:
        self.match.act(do.TieBreak(0))

    def _between_rulings(self) -> list[Command]:
        state, position = self.state, self.state.position
        if not state.preset.is_quiz:
            return super()._between_rulings()
        have_all_tried = state.players and state.players.keys() <= state.barred
        is_open = self.keeper.is_open and not have_all_tried
        if state.question and is_open:
            return [Command("close_question", say("Nobody knows it"), pressing(A))]
        if state.is_decided or (self._is_the_last and position.is_asked):
            onward = Command("finish", say("Final standings"), pressing(A))
        else:
            label = say("Next question") if state.question else say("Open the question")
            onward = Command("arm", label, pressing(A), hint="" if is_open else None)
        if state.question and position.is_asked and not position.is_revealed:
            return [onward, Command("reveal", say("Show the answer"), tapping(B))]
        return [onward]

    @property
    def _is_the_last(self) -> bool:
        position = self.state.position
        return not position.tied and 0 < self.state.question_count <= position.question + 1

    def _adjustments(self) -> list[Command]:
        """A point more or less. They are in no seat's menu, or a team could give itself points."""
        give, take, names = say("+1 for {name}"), say("−1 for {name}"), self.state.players
        return [
            Command(id_, words.filled(name=short_name(names[seat])), argument=seat, in_menu=False)
            for id_, words in (("give_point", give), ("take_point", take))
            for seat in self.state.playing
        ]
