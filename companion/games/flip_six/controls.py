"""The controls of Flip Six on screen: people pick their moves, and bots move after a pause."""

from collections.abc import Callable, Collection, Mapping
from concurrent.futures import Future
from typing import NamedTuple

import msgspec

from companion.api import (
    ALL_SEATS,
    COLOUR_BUTTONS,
    DUE_LAMP,
    Button,
    Command,
    Control,
    Cue,
    GameControls,
    GameView,
    Match,
    Message,
    Order,
    Phase,
    Viewer,
    ms,
    pressing,
    say,
    seconds,
    short_name,
    tapping,
)
from companion.games.flip_six import actions as do
from companion.games.flip_six.afterthought import Afterthought
from companion.games.flip_six.background_advisor import BackgroundAdvisor
from companion.games.flip_six.cards import SLOTS, column_of
from companion.games.flip_six.dealer import Dealer
from companion.games.flip_six.gestures import COLUMNS, claim_gesture, picking_commands
from companion.games.flip_six.picker import Picker, spot_of
from companion.games.flip_six.rules import State, Step
from companion.games.flip_six.view import TableView, score_sheet_view, with_words

_ARROWS = (
    Command("arrow", "", pressing(Button.GRAY, Button.RED), -1, in_menu=False),
    Command("arrow", "", pressing(Button.BROWN, Button.YELLOW), 1, in_menu=False),
)
_POLL_NS = ms(20)
_SLIP_NS = ms(700)
"""The end of a turn that is given again so soon is a slip."""
_TO_DECLARE_NS, _TO_READ_ADVICE_NS = seconds(2), seconds(6)
"""How much longer a bot waits, after a person's turn."""
_BOT_STEP_NS, _KID_BOT_STEP_NS = ms(850), ms(1500)
_DEALING_NS = ms(900)
_BOTS_READ_SCORES_NS = seconds(4)


class _Touch(NamedTuple):
    """A touch on the shared screen, and whose turn it was."""

    spot: int
    seat: int
    host_ns: int


class CardControls(GameControls[State]):
    """Turns presses and touches into moves, and runs the bots and the advisor.

    Touches and the arrow keys act for whoever is to move. In kid mode, so do the buttons of any
    free seat, where the child may sit.
    """

    step_commands = "confirm", "go_on", "touch", "settle"
    plays_its_own_bots = True

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._dealer = Dealer(match)
        self._advisor = BackgroundAdvisor(match)
        self._kid_mode = match.state.rules.kid_mode
        self._picker: Picker | None = None
        self._afterthought: Afterthought | None = None
        self._has_arrows = False
        """Whether the arrow keys have chosen this move, so that host A confirms it."""
        self._bot_move: Future[do.Choice] | None = None
        self._moved_ns = match.now_ns
        self._passed_ns = match.now_ns
        """When the turn of the person who may still declare came to its end."""
        self._last_touch = _Touch(0, 0, 0)
        self._wants_advice = self._shows_sheet = False
        self._advised: set[int] = set()
        """The seats that have the advisor on their own phones."""

    @property
    def seats(self) -> Collection[int]:
        return ALL_SEATS if self._kid_mode else super().seats

    def begin(self) -> None:
        for state, action in self.match.past_moves():  # So that the review covers the whole game.
            if isinstance(action, do.Choice):
                self._queue_review(state, msgspec.structs.replace(action, t=0))
        if not self.state.hands:
            self._dealer.deal()
        self._prepare_move()

    def seat_commands(self, seat: int) -> list[Command]:
        commands = self._playing_commands(seat)
        may_be_advised = self.match.has_phones and seat in self.match.roster.people
        if may_be_advised and not self._is_between_rounds:
            label = say("Stop my advice") if seat in self._advised else say("Advise me in private")
            commands.append(Command("advise_in_private", label, in_menu=False))
        return commands

    def _playing_commands(self, seat: int) -> list[Command]:
        match, picker, step = self.match, self._picker, self.state.step
        if step is Step.OVER and self._shows_sheet:
            return []
        if self._is_between_rounds:
            return [Command("go_on", self._go_on_label(), claim_gesture(match, seat))]
        if self._shows_sheet:
            return [Command("sheet", "", claim_gesture(match, seat))]
        late = self._afterthought
        if late and (seat == late.seat or (not seat and late.is_shown)):
            return [*late.commands(seat), *(self._waiting_commands(seat) if seat else ())]
        if picker is None and not seat:
            return []
        if picker is None or (seat in match.roster.people and seat != self.state.seat):
            return self._waiting_commands(seat)
        return picking_commands(
            match, seat, self._dealer.sight, is_childs_pick=picker.is_childs_pick
        )

    def _waiting_commands(self, seat: int) -> list[Command]:
        gestures = pressing(*COLOUR_BUTTONS), claim_gesture(self.match, seat)
        return [Command("wait", "", each, in_menu=False) for each in gestures]

    def table_commands(self) -> list[Command]:
        if self.state.step is Step.OVER and self._shows_sheet:
            return []
        advisor = say("Advisor off") if self._wants_advice else say("Advisor on")
        first = Command("advise", advisor, tapping(Button.A))
        if self._is_between_rounds:
            first = Command("go_on", self._go_on_label(), tapping(Button.A))
        elif self._has_arrows and not self._shows_sheet:
            first = Command("confirm", say("Confirm"), tapping(Button.A))
        sheet = Command("sheet", say("Score sheet"), tapping(Button.B))
        if self._shows_sheet:
            sheet = Command("sheet", say("Back"), tapping(Button.B, Button.ESCAPE))
        for_any_seat = (
            msgspec.structs.replace(each, label="", hint="") for each in self.seat_commands(0)
        )
        return [first, sheet, *(() if self._shows_sheet else _ARROWS), *for_any_seat]

    def is_one_step(self, order: Order) -> bool:
        takes_the_discard = order.id == "other" and self.state.step is Step.DRAW
        return (takes_the_discard and not self._kid_mode) or super().is_one_step(order)

    def stopped_commands(self, seat: int) -> list[Command]:
        """The commands after the end. The cards stay on show until someone asks who won."""
        if self.match.phase is not Phase.OVER:
            return []
        return self.seat_commands(seat) if seat else self.table_commands()

    def on_wait(self, order: Order) -> None:
        """Tells a player who pressed out of turn whose turn it is."""
        name = short_name(self.state.players[self.state.seat])
        self.match.refuse(order.seat, say("It is {name}’s turn", name=name))

    def on_column(self, order: Order) -> None:
        self._move_the_choice(lambda picker: picker.column(order.argument))

    def on_other(self, order: Order) -> None:
        self._move_the_choice(Picker.other)

    def on_arrow(self, order: Order) -> None:
        self._has_arrows = True
        if self._shown_afterthought:
            self.on_think_again(order)
        else:
            self._move_the_choice(lambda picker: picker.step(order.argument))

    def on_think_again(self, order: Order) -> None:
        if late := self._afterthought:
            late.is_meant = not late.is_meant
            self._moved_ns = self.match.now_ns
            self._ask_if_wanted()
            self.match.announce(Cue("move"))

    def on_settle(self, order: Order) -> None:
        """Declares after all, if that was chosen, or else lets the next player go on."""
        if (late := self._afterthought) is None:
            return
        if not late.is_meant:
            late.holds_a_bot_back = False
            self._has_arrows = False
            self._moved_ns = self.match.now_ns
        elif order.since_ns < self._passed_ns + _SLIP_NS:
            self.match.refuse(order.seat, say("Your turn is over. To declare, confirm again"))
        else:
            self._make(late.chosen)

    def on_next(self, order: Order) -> None:
        self._move_the_choice(Picker.next)

    def on_touch(self, order: Order) -> None:
        last = self._last_touch
        is_repeat = order.argument == last.spot and order.host_ns < last.host_ns + _SLIP_NS
        if is_repeat and last.seat != self.state.seat:
            return  # A slow double touch must not begin the next player's turn.
        if not order.seat:
            self._last_touch = _Touch(order.argument, self.state.seat, order.host_ns)
        self._drop_the_afterthought()
        if self._picker and order.argument not in map(spot_of, self._picker.offered):
            self.match.refuse(self.state.seat, say("Choose a card that is lit"))
        elif self._picker and (choice := self._picker.touch(order.argument or 0)):
            self._make(choice)
        else:
            self.match.announce(Cue("move"))

    def on_confirm(self, order: Order) -> None:
        if self._shown_afterthought and not order.seat:
            self.on_settle(order)
        elif self._picker is None or self._picker.chosen is None:
            self.match.refuse(self.state.seat, say("Choose a card first"))
        elif choice := self._picker.confirm():
            self._make(choice)
        else:
            self.match.announce(Cue("choose"))

    def on_go_on(self, order: Order | None = None) -> None:
        """Deals the next round or, after the last, shows who won."""
        if self.state.step is Step.DEAL:
            self._shows_sheet = False
            self._dealer.deal()
            self._prepare_move()
        else:
            self.on_sheet()

    def on_advise(self, order: Order) -> None:
        self._wants_advice = not self._wants_advice
        self._shows_sheet = False
        self._ask_if_wanted()
        self.match.announce(Cue("choose"))

    def on_advise_in_private(self, order: Order) -> None:
        self._advised ^= {order.seat}
        self._ask_if_wanted()

    def on_sheet(self, order: Order | None = None) -> None:
        self._shows_sheet = not self._shows_sheet
        self.match.announce(Cue("choose"))

    def deadlines(self) -> list[int | None]:
        is_thinking = self._bot_move is not None and not self._bot_move.done()
        is_waiting = is_thinking or self._advisor.is_busy
        poll_ns = (self.match.now_ns // _POLL_NS + 1) * _POLL_NS
        return [poll_ns if is_waiting else None, self._automatic_move_ns()]

    def step(self) -> None:
        self._advisor.review()
        if (due_ns := self._automatic_move_ns()) is None or due_ns > self.match.now_ns:
            return
        if self._is_between_rounds:
            self.on_go_on()
        elif self._bot_move and self._bot_move.done():
            self._make(self._bot_move.result())

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """Lights the buttons that the player to move can use."""
        if not self.match.phase.is_live:
            return {}
        if late := self._shown_afterthought:
            return {Control(late.seat, each): DUE_LAMP for each in (Button.CLAIM, Button.YELLOW)}
        if self._picker is None:
            return {}
        spots = {spot_of(choice) for choice in self._picker.offered}
        columns = {column_of(slot) for slot in SLOTS if slot in spots}
        lit = [button for column, button in enumerate(COLUMNS) if column in columns]
        if self._picker.chosen:
            lit.append(Button.CLAIM)
        if spots - set(SLOTS):
            lit.append(Button.YELLOW)
        return {Control(self.state.seat, button): DUE_LAMP for button in lit}

    def view(self, viewer: Viewer) -> GameView:
        state, sight, picker = self.state, self._dealer.sight, self._picker
        if self._shows_sheet:
            is_reviewed = state.step is Step.OVER and not self._kid_mode
            people = self.match.roster.people if is_reviewed else []
            return score_sheet_view(state, {seat: self._advisor.worst_of(seat) for seat in people})
        offered, chosen = (tuple(picker.offered), picker.chosen) if picker else ((), None)
        if (late := self._shown_afterthought) and viewer != state.seat:
            sight, offered, chosen = late.sight, late.offered, late.chosen
        wants_advice = self._wants_advice or (viewer == sight.seat and viewer in self._advised)
        view = TableView(
            players=state.players,
            sight=sight,
            results=state.results,
            dealer=state.dealer,
            since_ns=self._moved_ns,
            offered=offered,
            chosen=chosen,
            is_for_the_child=bool(picker and picker.is_for_the_child),
            is_childs_pick=bool(picker and picker.is_childs_pick),
            has_colours=not picker or self.match.has(state.seat, Button.YELLOW),
            wants_advice=wants_advice,
            advice=self._advisor.advice_on(sight) if wants_advice else None,
        )
        return with_words(view, viewer)

    @property
    def _is_between_rounds(self) -> bool:
        return self.state.step.is_between_rounds

    @property
    def _shown_afterthought(self) -> Afterthought | None:
        return self._afterthought if self._afterthought and self._afterthought.is_shown else None

    def _drop_the_afterthought(self) -> None:
        """Gives the screen back to the next player, who has begun."""
        if self._afterthought and self._afterthought.is_meant:
            self._afterthought.is_meant = False
            self._ask_if_wanted()

    def _go_on_label(self) -> Message:
        return say("Deal the next round") if self.state.step is Step.DEAL else say("Score sheet")

    def _move_the_choice(self, move: Callable[[Picker], do.Choice | None]) -> None:
        self._drop_the_afterthought()
        if self._picker and (choice := move(self._picker)):
            self._make(choice)
        elif self._picker:
            self.match.announce(Cue("move"))

    def _automatic_move_ns(self) -> int | None:
        """When Dibs next moves without a press, or None if it waits for a person."""
        state = self.state
        if self.match.phase not in (Phase.RUNNING, Phase.OVER) or self._shows_sheet:
            return None
        if self._is_between_rounds:
            return None if self.match.roster.people else self._moved_ns + _BOTS_READ_SCORES_NS
        wait_ns = _KID_BOT_STEP_NS if self._kid_mode else _BOT_STEP_NS
        if state.step is Step.REVEAL and state.turns_taken == 0:
            wait_ns += _DEALING_NS
        if late := self._shown_afterthought:
            if late.is_meant:
                return None
            wait_ns += _TO_READ_ADVICE_NS if self._is_advised(late.seat) else _TO_DECLARE_NS
        return self._moved_ns + wait_ns if self._bot_move else None

    def _make(self, choice: do.Choice) -> None:
        self._queue_review(self.state, choice)
        self._dealer.make(choice)
        self._prepare_move()

    def _queue_review(self, state: State, choice: do.Choice) -> None:
        """Has a person's move reviewed. A pass counts only once it is too late to declare."""
        people = () if self._kid_mode else self.match.roster.people
        if state.may_declare in people and isinstance(choice, do.Draw | do.Declare):
            before = state.before_the_pass()
            made = choice if isinstance(choice, do.Declare) else do.Pass(0, before.seat)
            self._advisor.queue_review(before, made, self._dealer.thinking_seed(before))
        is_decided = choice.seat == state.seat and not isinstance(choice, do.Pass)
        if is_decided and choice.seat in people:
            self._advisor.queue_review(state, choice, self._dealer.thinking_seed(state))

    def _prepare_move(self) -> None:
        """Readies the next move: a bot starts to think, or a person gets a picker."""
        people = self.match.roster.people
        if self.state.step is Step.FINISH and self.state.seat in people:
            self._dealer.make(do.Pass(0, self.state.seat))
        sight, was_waited_for = self._dealer.sight, self._afterthought is not None
        self._picker = self._bot_move = None
        self._afterthought = Afterthought(self.match) if self.state.may_declare in people else None
        if self._afterthought and not was_waited_for:
            self._passed_ns = self.match.now_ns
        if self._afterthought and was_waited_for:  # A bot has turned up its first two since.
            self._afterthought.holds_a_bot_back = False
        self._moved_ns = self.match.now_ns
        self._has_arrows = False
        if self._is_between_rounds:
            return
        if sight.seat in self.match.roster.bots:
            self._bot_move = self.match.in_background(self._dealer.bot_task())
        else:
            self._picker = Picker(sight, with_child=self._kid_mode)
        self._ask_if_wanted()

    def _is_advised(self, seat: int) -> bool:
        return self._wants_advice or seat in self._advised

    def _ask_if_wanted(self) -> None:
        if (late := self._shown_afterthought) and self._is_advised(late.seat):
            self._advisor.ask(late.sight, self._dealer.thinking_seed(late.state))
        elif self._picker and self._is_advised(self.state.seat):
            self._advisor.ask(self._dealer.sight, self._dealer.thinking_seed(self.state))
