"""The controls of a quiz while a question with choices is up."""

from collections.abc import Mapping

from msgspec.structs import replace

from companion.api import (
    ASK_NAME,
    CLAIM,
    COLOUR_BUTTONS,
    DUE_LAMP,
    YES_LAMP,
    Button,
    Claim,
    Command,
    Control,
    Match,
    Order,
    Phase,
    Press,
    Stamp,
    colour_name,
    moment,
    pressing,
    say,
    seconds,
    tapping,
)
from companion.games.judge import actions as do
from companion.games.judge.controls import A, B
from companion.games.judge.headline import RoundNow
from companion.games.judge.poll import Poll
from companion.games.judge.poll_keeper import PollKeeper
from companion.games.judge.quiz_controls import QuizControls
from companion.games.judge.state import State

_ANSWERS = tuple(
    Command("answer", "", pressing(colour), number, in_menu=False, is_private=True)
    for number, colour in enumerate(COLOUR_BUTTONS, start=1)
)
_CLAIM = Command(CLAIM.id, "", CLAIM.gesture, in_menu=False)
_COUNT = replace(_CLAIM, hint=say("No colours? Tap 1 to 4 times"))
_NAME_BY_TAB = replace(ASK_NAME, gesture=None, hint="", in_menu=False)
_RUN_OF_TAPS_NS = seconds(2)
_TO_INSIST_NS = seconds(10)


def _overruling(poll: Poll, choice: int) -> Command:
    """The host's command to count a right choice as wrong, or a wrong one as right."""
    colour = colour_name(COLOUR_BUTTONS[choice - 1])
    if poll.is_right(choice):
        return Command("reject", say("Count {colour} as wrong", colour=colour), argument=choice)
    return Command("accept", say("Count {colour} as right", colour=colour), argument=choice)


class PollControls(QuizControls):
    """Adds the commands of a question with choices. Without one, they are just the quiz's."""

    step_commands = (*QuizControls.step_commands, "accept", "reject", "throw_out")

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._polls = PollKeeper(match)
        self._by_touch: set[int] = set()
        """The seats whose last press was a touch on the shared screen."""
        self._slapped_ns: dict[int, int] = {}
        self._may_undo_until_ns = 0

    def begin(self) -> None:
        """A question that was cut off goes on if anyone had answered. If not, it is asked again."""
        super().begin()
        if (poll := self._polls.poll) and not (poll.answers or poll.closed_by):
            self.match.act(do.GoTo(0, self.state.position.question))

    def seat_commands(self, seat: int) -> list[Command]:
        """The colours answer even once the question has closed, as a press may be slow to come."""
        if poll := self._polls.poll:
            is_to_count = seat in self.state.awaited and self._counts_taps(seat)
            claim = _COUNT if is_to_count and not poll.closed_by else _CLAIM
            naming = [_NAME_BY_TAB] if poll.is_marked else []
            return [claim, *self.late_commands(seat), *naming]
        commands, asked = super().seat_commands(seat), self.state.question
        return [each for each in commands if not (asked and asked.choices and each.id == "photo")]

    def late_commands(self, seat: int) -> list[Command]:
        asked = self.state.question if self._polls.poll else None
        return [*_ANSWERS[: len(asked.choices)]] if asked else []

    def table_commands(self) -> list[Command]:
        commands, poll, asked = super().table_commands(), self._polls.poll, self.state.question
        if not (poll and asked):
            return commands
        commands = [each for each in commands if each.id != "photo"]
        if not poll.is_marked:
            return commands
        commands = [each for each in commands if each.id != "reveal" or each.gesture]
        overrulings = [_overruling(poll, choice) for choice in range(1, len(asked.choices) + 1)]
        return [*overrulings, Command("throw_out", say("Throw this question out")), *commands]

    def expect(self, presses: tuple[Press, ...]) -> None:
        for press in presses:
            seat = press.control.seat or 0
            if press.is_a_touch:
                self._by_touch.add(seat)
            else:
                self._by_touch.discard(seat)

    def claim(self, claim: Claim, game_ms: int) -> None:
        match, seat = self.match, claim.seat
        if self._polls.poll is None:
            super().claim(claim, game_ms)
        elif seat not in self.state.players:
            match.act(do.Join(0, seat, match.name_for(seat)))
        elif self._counts_taps(seat):
            self._polls.count(seat, claim.stamp)
        elif seat in self.state.awaited and not self._polls.poll.closed_by:
            self._ask_for_a_colour(seat)

    def take_back_press(self, press: Press) -> None:
        self._polls.forget_taps(press.control.seat or 0)
        super().take_back_press(press)

    def on_answer(self, order: Order) -> None:
        self._polls.answer(order.seat, order.argument, order.stamp)

    def on_close_question(self, order: Order) -> None:
        if self._polls.poll:
            self._polls.close(order.stamp)
        else:
            super().on_close_question(order)

    def on_reveal(self, order: Order) -> None:
        if self._polls.poll:
            self._polls.mark(moment(order.host_ns))
        else:
            super().on_reveal(order)

    def on_accept(self, order: Order) -> None:
        self.match.act(do.Accept(0, order.argument, True))

    def on_reject(self, order: Order) -> None:
        self.match.act(do.Accept(0, order.argument, False))

    def on_throw_out(self, order: Order) -> None:
        self.match.act(do.ThrowOut(0))

    def on_undo(self, order: Order) -> None:
        """Undoes the last ruling, but asks again if that would drop a later question's answers."""
        if self._would_undo_drop_answers() and order.host_ns > self._may_undo_until_ns:
            self._may_undo_until_ns = order.host_ns + _TO_INSIST_NS
            self.match.refuse(
                0, say("That would drop this question’s answers. Undo again to do so")
            )
            return
        self._polls.forget_the_marking()
        super().on_undo(order)

    def on_ask_again(self, order: Order) -> None:
        """The new asking takes the place of the first, points and all."""
        if (poll := self._polls.poll) and poll.is_marked and not poll.is_thrown_out:
            self.match.act(do.ThrowOut(0))
        super().on_ask_again(order)

    def deadlines(self) -> list[int | None]:
        return [
            *super().deadlines(),
            *(self._polls.deadlines() if self.match.phase.is_live else ()),
        ]

    def step(self) -> None:
        super().step()
        self.needs_colours = bool(self._polls.poll and not self._polls.poll.closed_by)
        if self.match.phase.is_live and not self.match.has_unranked_claims:
            self._polls.step()

    def change_phase(self, before: Phase) -> None:
        super().change_phase(before)
        if self.match.phase.is_live:
            self._polls.look_back()
        elif before.is_live:
            self._polls.look_away()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """A seat's lamps go out together, whichever of its buttons has answered."""
        poll, state = self._polls.poll, self.state
        if not (poll and state.question and self.match.phase.is_live):
            return super().lamps(now_ns)
        if poll.is_marked:
            right = (each.seat for each in poll.answers if poll.is_right(each.choice))
            return {Control(seat, Button.CLAIM): YES_LAMP for seat in right}
        colours = COLOUR_BUTTONS[: len(state.question.choices)]
        return {
            Control(seat, button): DUE_LAMP
            for seat in (() if poll.closed_by else state.awaited)
            for button in ((Button.CLAIM,) if self._counts_taps(seat) else colours)
        }

    def round_now(self) -> RoundNow:
        now = super().round_now()
        if self._polls.poll is None:
            return now
        playing, match = self.state.playing, self.match
        return now._replace(
            limit=self._polls.limit,
            is_paused=match.phase is Phase.PAUSED,
            counts_taps=any(map(self._counts_taps, playing)),
            on_phones=frozenset(filter(match.is_on_a_phone, playing)),
        )

    def _ask(self, stamp: Stamp) -> None:
        asked = self.state.next_question
        if not (asked and asked.choices):
            super()._ask(stamp)
            return
        self.keeper.end_with(do.Arm(0), stamp)
        self._polls.open(stamp)

    def _between_rulings(self) -> list[Command]:
        if (poll := self._polls.poll) is None:
            return super()._between_rulings()
        if not poll.closed_by:
            close = Command("close_question", say("Close the question"), pressing(A))
            return [close, Command("pause", say("Pause"), tapping(B))]
        show = Command("reveal", say("Show the answer"), pressing(A))
        by_b = Command("reveal", "", tapping(B), in_menu=False)  # As after a buzzer question.
        return [*(super()._between_rulings() if poll.is_marked else [show]), by_b]

    def _would_undo_drop_answers(self) -> bool:
        poll, rulings = self._polls.poll, self.state.rulings
        if not (poll and poll.answers and rulings) or rulings[-1].is_aside:
            return False
        earlier = rulings[-1].before.poll
        return earlier is None or earlier.number != poll.number

    def _ask_for_a_colour(self, seat: int) -> None:
        """Tells a seat to press a colour, once for a run of taps: their number may be a choice."""
        match, words = self.match, say("Press a colour")
        if match.may_lack_colours(seat):
            words = say("Press a colour. With none, hold this for 2 s")
        if match.now_ns > self._slapped_ns.get(seat, 0) + _RUN_OF_TAPS_NS:
            match.refuse(seat, words)
        self._slapped_ns[seat] = match.now_ns

    def _counts_taps(self, seat: int) -> bool:
        """Whether that seat has no colours, and so answers by tapping claim."""
        return seat in self._by_touch or not self.match.has_colours(seat)
