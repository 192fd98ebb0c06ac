"""What the score pad's buttons do: the ender claims, and all enter their sums at once."""

from collections.abc import Collection, Mapping
from random import Random
from types import MappingProxyType

from companion.api import (
    Button,
    Command,
    Control,
    Cue,
    GameControls,
    Match,
    Order,
    Phase,
    Viewer,
    Words,
    holding,
    pressing,
    say,
    tapping,
)
from companion.api.provisional import (
    AMOUNTS,
    COLOUR_BUTTONS,
    DUE_LAMP,
    HOST_MENU,
    LETTERS_IN_A_NUMBER,
    MOST_TYPED,
    NO_SUM,
    awaits_more,
    goes_on_with_a_sum,
    is_a_space,
    is_begun,
    leaving_commands,
    plus_text,
    short_name,
    signed,
    typed_sum,
)
from companion.games.flip_six.gestures import claim_gesture
from companion.games.flip_six_scores import rules as do
from companion.games.flip_six_scores.ending_race import EndingRace
from companion.games.flip_six_scores.rules import ScorePad
from companion.games.flip_six_scores.view import ScoresView

_NUMBER_KEYS = "0123456789-"

# The digit keys are needed for typing, so the colours of seats 1 and 2 move to the row beneath.
_KEYS: dict[str, Control | None] = {
    **dict.fromkeys(_NUMBER_KEYS),
    **{
        key: Control(seat, button)
        for seat, keys in ((1, "wert"), (2, "yuio"))
        for key, button in zip(keys, COLOUR_BUTTONS, strict=True)
    },
    "tab": Control(None, Button.YELLOW),
}
_KEYS_AT_REST = MappingProxyType(_KEYS)
_KEYS_IN_A_NUMBER = MappingProxyType({**_KEYS, **LETTERS_IN_A_NUMBER})
_SUMS = do.LEAST_SUM, do.MOST_SUM
_TYPE_SUM = Command("type_sum", "", numbers=_SUMS)
_TOO_LATE_TO_END = Command("end", ""), Command("declare", "")
"""For a tap that was on its way as another ended the round, so that it is told who did."""
_CHOOSING_THE_TYPIST = (
    Command("pass_typing", "", pressing(Button.GRAY, Button.RED), -1, in_menu=False),
    Command("pass_typing", "", pressing(Button.BROWN, Button.YELLOW), 1, in_menu=False),
)


class ScorePadControls(GameControls[ScorePad]):
    """Turns presses and typing into the score pad's moves.

    Each seat can enter its own sum with its colour buttons, or one person can type the sums for one
    seat after another.
    """

    takes_text = True
    keys = _KEYS_AT_REST
    step_commands = "end", "declare", "lock", "finish", "take_out", "bring_back"

    def __init__(self, match: Match[ScorePad]) -> None:
        super().__init__(match)
        self._typing = min(match.players)
        self._may_overwrite = False
        """Whether the typist has gone to a locked sum on purpose."""
        self._typed = ""
        self._before_typing = 0
        """The sum that it had. It has that again whenever the typed text is no sum."""
        self._just_locked: tuple[int, str] | None = None
        """The seat that typing has just gone on from by a space, and its text."""
        self._race = EndingRace(match)

    @property
    def seats(self) -> Collection[int]:
        return self.state.seats

    def begin(self) -> None:
        if not self.state.first_dealer:
            self.match.act(do.Begin(0, Random(self.match.seed).choice([*self.seats])))

    def seat_commands(self, seat: int) -> list[Command]:
        is_entering = self.state.draft.ender is not None
        may_declare = self.state.rules.double_declarer_only
        commands = [
            Command(
                "add",
                plus_text(amount),
                pressing(button),
                amount,
                hint="",
                in_menu=is_entering and amount != 1,
                on_phone=False,
            )
            for button, amount in AMOUNTS.items()
        ]
        claim = claim_gesture(self.match, seat)
        if not is_entering:
            if may_declare:
                commands[-1] = Command("declare", say("I declared"), pressing(Button.YELLOW))
            ending = say("I went out") if may_declare else say("I ended the round")
            return [Command("end", ending, claim), *commands]
        clear = Command(
            "clear",
            say("Clear"),
            holding(*COLOUR_BUTTONS),
            hint=say("A colour: clear"),
            on_phone=False,
        )
        others = *commands, clear, _TYPE_SUM, *_TOO_LATE_TO_END
        if self.match.has(seat, Button.YELLOW):
            return [Command("lock", say("Lock"), claim, on_phone=False), *others]
        lock = Command("lock", say("Lock"), holding(Button.CLAIM), on_phone=False)
        return [Command("add", plus_text(1), claim, 1, on_phone=False), lock, *others]

    def table_commands(self) -> list[Command]:
        pad = self.state
        if pad.draft.ender:
            onward: Words = say("Lock it") if self._typed else say("Commit")
            back: Words = say("Step back")
        else:
            onward = say("Leave it as it was") if pad.is_correcting else ""
            back = say("The round before") if pad.round > 1 else ""
        return [
            Command("commit", say("Commit the round"), tapping(Button.A), hint=onward),
            Command("step_back", say("Step back"), tapping(Button.B), hint=back),
            *_CHOOSING_THE_TYPIST,
            Command("type_sum", "", choices=tuple(pad.seats), numbers=_SUMS),
            HOST_MENU,
            Command("finish", say("End the game")),
            *leaving_commands(pad.players, pad.left),
        ]

    def stopped_commands(self, seat: int) -> list[Command]:
        if self.match.phase is Phase.OVER and not seat:
            is_early = len(self.state.results) < self.state.rules.rounds
            label = say("Play on") if is_early else say("Correct a round")
            return [Command("step_back", label, tapping(Button.B))]
        return []

    def is_one_step(self, order: Order) -> bool:
        """While a sum is being typed, A only locks that."""
        return (order.id == "commit" and not self._typed) or super().is_one_step(order)

    def obey(self, order: Order) -> None:
        """Whoever goes on to something else has taken the round to be ended."""
        if order.id not in ("end", "declare"):
            self._race.decide()
        super().obey(order)

    def step(self) -> None:
        self._race.step()
        self.keys = _KEYS_IN_A_NUMBER if self._typed else _KEYS_AT_REST

    def close(self) -> None:
        self._race.decide()

    def on_end(self, order: Order) -> None:
        self._race.enter(order)

    def on_declare(self, order: Order) -> None:
        self._race.enter(order)

    def on_finish(self, order: Order) -> None:
        self.match.act(do.Finish(0))

    def on_take_out(self, order: Order) -> None:
        if self.match.act(do.TakeOut(0, order.argument)):
            self._type_for_the_first()

    def on_bring_back(self, order: Order) -> None:
        if self.match.act(do.BringBack(0, order.argument)):
            self._type_for_the_first()

    def on_lock(self, order: Order) -> None:
        """Locks or unlocks a sum, with a warning if the press was probably a late claim."""
        seat, draft = order.seat, self.state.draft
        if self._race.was_meant_for_it(order):
            self._race.enter(order)
            return
        self._lock(seat, seat not in draft.locked)
        if seat != draft.ender and seat not in draft.sums and self._race.may_be_late:
            # The lock stands, because a program may well answer this fast.
            name = short_name(self.state.players[seat])
            words = say("{name} has locked 0. Claim again to unlock", name=name)
            self.match.announce(Cue("refuse", seat, words))

    def on_add(self, order: Order) -> None:
        buttons = (
            (Button.CLAIM, Button.YELLOW)
            if self.state.rules.double_declarer_only
            else (Button.CLAIM,)
        )
        could_end = order.press is not None and order.press.control.button in buttons
        if could_end and self._race.was_meant_for_it(order):
            self._race.enter(order)
        else:
            self._enter(order.seat, self.state.sum_of(order.seat) + order.argument)

    def on_type_sum(self, order: Order) -> None:
        """A sum from a phone is locked at once. Another one takes its place."""
        seat = order.seat or order.argument
        if seat and self._enter(seat, order.number):
            self._lock(seat, True)

    def on_clear(self, order: Order) -> None:
        self._enter(order.seat, 0)

    def on_pass_typing(self, order: Order) -> None:
        """Sends typed digits to the next seat, or to the one before."""
        self._type_for(self.state.clockwise_from(self._typing)[order.argument])
        self._may_overwrite = True

    def on_commit(self, order: Order) -> None:
        """Locks the number that is being typed or, with none, commits the round."""
        seat, text = self._typing, self._typed
        if self._just_locked and goes_on_with_a_sum(text, is_ended=True):
            self.match.act(do.Enter(0, seat, self._before_typing))
            self._go_back_to_the_sum(text)
        elif why := _why_not(text):
            self.match.refuse(0, why)
            self._typed = ""
        elif text:
            if not (is_a_space(order) and awaits_more(text)):
                self._lock(seat, True)
                self._just_locked = (seat, text) if is_a_space(order) else None
        elif self.match.act(do.Commit(0)):
            self._type_for_the_first()

    def on_step_back(self, order: Order) -> None:
        """Takes back a typed digit or, with none, steps back on the score pad."""
        if self._typed:
            self._type(self._typed[:-1])
        elif self.match.act(do.Back(0)):
            self._type_for_the_first()

    def type_text(self, text: str) -> None:
        self._race.decide()
        for letter in text:
            typed, is_barred = self._typed + letter, self._is_typing_barred
            if self._just_locked and goes_on_with_a_sum(typed, is_ended=is_barred):
                self._go_back_to_the_sum(letter)
            elif letter.strip():
                self._type(typed)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """Lights the claim button of each seat that has yet to lock its sum."""
        draft = self.state.draft
        entering = (
            set(self.seats) - draft.locked if draft.ender and self.match.phase.is_live else ()
        )
        return {Control(seat, Button.CLAIM): DUE_LAMP for seat in entering}

    def view(self, viewer: Viewer) -> ScoresView:
        return ScoresView(self.state, None if self._is_typing_barred else self._typing, self._typed)

    @property
    def _is_typing_barred(self) -> bool:
        return self._typing in self.state.draft.locked and not self._may_overwrite

    def _type_for(self, seat: int) -> None:
        self._typing, self._typed, self._may_overwrite = seat, "", False
        self._just_locked = None

    def _go_back_to_the_sum(self, sign: str) -> None:
        assert self._just_locked is not None  # The caller has seen to that.
        seat, text = self._just_locked
        self._type_for(seat)
        self._may_overwrite = True
        self._type(f"{text} {sign} ")

    def _type_for_the_first(self) -> None:
        """The first whose sum is not locked, if any is."""
        unlocked = (seat for seat in self.seats if seat not in self.state.draft.locked)
        self._type_for(next(unlocked, min(self.seats)))

    def _enter(self, seat: int, total: int) -> bool:
        if seat == self._typing or self._is_typing_barred:
            self._typing, self._typed = seat, ""
        return self.match.act(do.Enter(0, seat, total))

    def _type(self, text: str) -> None:
        if self._is_typing_barred:
            self.match.refuse(0, say("Every sum is locked. Tab goes to the one to change"))
            return
        if not self._typed:
            self._before_typing = self.state.sum_of(self._typing)
        why = _why_not(text)
        if self._enter(self._typing, self._before_typing if why else typed_sum(text) or 0):
            self._typed = text[: MOST_TYPED + 2]
            if why:
                self.match.refuse(0, why)

    def _lock(self, seat: int, is_locked: bool) -> None:
        """Typing goes to a sum that has just been unlocked, and moves on from a locked one."""
        if self.match.act(do.Lock(0, seat, is_locked)) and (
            seat == self._typing or not (is_locked or self._typed)
        ):
            order = self.state.clockwise_from(seat)
            self._type_for(next((s for s in order if s not in self.state.draft.locked), seat))


def _why_not(text: str) -> Words:
    """Why this text is no sum of six cards, if it is none."""
    if is_begun(text):
        return ""
    if (total := typed_sum(text)) is None:
        return NO_SUM
    out_of_range = say("Six cards make {least} to {most}", least=signed(_SUMS[0]), most=_SUMS[1])
    return "" if do.LEAST_SUM <= total <= do.MOST_SUM else out_of_range
