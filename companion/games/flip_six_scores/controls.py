"""What the score pad's buttons do: the ender claims, and all enter their sums at once."""

from collections.abc import Collection, Mapping
from functools import partial
from random import Random

from companion.api import (
    AMOUNTS,
    COLOUR_BUTTONS,
    DUE_LAMP,
    HOST_MENU,
    Button,
    Command,
    Control,
    Cue,
    GameControls,
    Match,
    NumberEntry,
    Order,
    Panels,
    Phase,
    Viewer,
    Words,
    handler_of,
    holding,
    leaving_commands,
    plus_text,
    pressing,
    say,
    short_name,
    sum_between,
    tapping,
)
from companion.games.flip_six.gestures import claim_gesture
from companion.games.flip_six_scores import rules as do
from companion.games.flip_six_scores.ending_race import EndingRace
from companion.games.flip_six_scores.rules import ScorePad
from companion.games.flip_six_scores.sums_sheet import SumsSheet
from companion.games.flip_six_scores.view import ending_words, view_of

# The digit keys are needed for typing, so the colours of seats 1 and 2 move to the row beneath.
_KEYS: Mapping[str, Control | None] = {
    **dict.fromkeys("0123456789-"),
    **{
        key: Control(seat, button)
        for seat, keys in ((1, "wert"), (2, "yuio"))
        for key, button in zip(keys, COLOUR_BUTTONS, strict=True)
    },
    "tab": Control(None, Button.YELLOW),
}
_TYPE_SUM = Command("type_sum", "", numbers=do.SUM_RANGE)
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

    takes_text = types_when_paused = True
    keys = _KEYS
    step_commands = (
        "end",
        "declare",
        "lock",
        "finish",
        "take_out",
        "bring_back",
        "close_sums",
        "next_sum",
    )

    def __init__(self, match: Match[ScorePad]) -> None:
        super().__init__(match)
        value_of = sum_between(*do.SUM_RANGE, do.NO_SUCH_SUM)
        refuse = partial(match.refuse, 0)
        self._entry = NumberEntry(min(match.players), self._read, self._write, value_of, refuse)
        self._may_overwrite = False
        """Whether the typist has gone to a locked sum on purpose."""
        self._race = EndingRace(match)
        self._sheet = SumsSheet(match)

    @property
    def seats(self) -> Collection[int]:
        return self.state.seats

    def begin(self) -> None:
        if not self.state.first_dealer:
            self.match.act(do.Begin(0, Random(self.match.seed).choice([*self.seats])))

    def seat_commands(self, seat: int) -> list[Command]:
        if self._sheet.is_open:
            return self._sheet.commands(seat)
        is_entering = self.state.draft.ender is not None
        commands = [
            Command(
                "add",
                plus_text(amount),
                pressing(button),
                amount,
                hint="",
                in_menu=is_entering and amount != 1,
            )
            for button, amount in AMOUNTS.items()
        ]
        claim = claim_gesture(self.match, seat)
        if not is_entering:
            if self.state.rules.double_declarer_only:
                commands[-1] = Command("declare", say("I declared"), pressing(Button.YELLOW))
            return [Command("end", ending_words(self.state), claim), *commands]
        clear = Command(
            "clear", say("Clear"), holding(*COLOUR_BUTTONS), hint=say("A colour: clear")
        )
        others = *commands, clear, _TYPE_SUM, *_TOO_LATE_TO_END
        if self.match.has(seat, Button.YELLOW):
            return [Command("lock", say("Lock"), claim), *others]
        lock = Command("lock", say("Lock"), holding(Button.CLAIM))
        return [Command("add", plus_text(1), claim, 1), lock, *others]

    def table_commands(self) -> list[Command]:
        pad = self.state
        if self._sheet.is_open:
            return self._sheet.commands(0)
        if pad.draft.ender:
            onward: Words = say("Lock it") if self._entry.text else say("Enter the round")
            back: Words = say("Step back")
        else:
            onward = say("Leave it as it was") if pad.is_correcting else ""
            back = say("The round before") if pad.round > 1 else ""
        return [
            Command("commit", say("Enter the round"), tapping(Button.A), hint=onward),
            Command("step_back", say("Step back"), tapping(Button.B), hint=back),
            *self._sheet.ways_in(),
            *_CHOOSING_THE_TYPIST,
            Command("type_sum", "", choices=tuple(pad.seats), numbers=do.SUM_RANGE),
            HOST_MENU,
            Command("finish", say("End the game")),
            *leaving_commands(pad.players, pad.left),
        ]

    def stopped_commands(self, seat: int) -> list[Command]:
        if self.match.phase is Phase.OVER and self._sheet.is_open:
            return self._sheet.commands(seat)
        if self.match.phase is Phase.OVER and not seat:
            label = say("Play on") if self.state.has_rounds_left else say("Correct a round")
            return [Command("step_back", label, holding(Button.B)), *self._sheet.ways_in()]
        return []

    def is_one_step(self, order: Order) -> bool:
        """While a sum is being typed, A only locks that."""
        return (order.id == "commit" and not self._entry.text) or super().is_one_step(order)

    def obey(self, order: Order) -> None:
        """Whoever goes on to something else has taken the round to be ended."""
        if order.id not in ("end", "declare"):
            self._race.decide()
        is_the_sheets = self._sheet.is_open or order.id in ("open_sums", "cell")
        if is_the_sheets and (handler := handler_of(order, self._sheet)):
            handler(order)
        else:
            super().obey(order)

    def step(self) -> None:
        self._race.step()
        self.keys = (self._sheet.entry if self._sheet.is_open else self._entry).keys(_KEYS)

    def close(self) -> None:
        self._race.decide()

    def on_end(self, order: Order) -> None:
        self._race.enter(order)

    on_declare = on_end

    def on_finish(self, order: Order) -> None:
        self.match.act(do.Finish(0))

    def on_take_out(self, order: Order) -> None:
        self._act_and_type_afresh(do.TakeOut(0, order.argument))

    def on_bring_back(self, order: Order) -> None:
        self._act_and_type_afresh(do.BringBack(0, order.argument))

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
        button = order.press and order.press.control.button
        could_declare = button is Button.YELLOW and self.state.rules.double_declarer_only
        if (button is Button.CLAIM or could_declare) and self._race.was_meant_for_it(order):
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
        self._type_for(self.state.clockwise_from(self._entry.place)[order.argument])
        self._may_overwrite = True

    def on_commit(self, order: Order) -> None:
        """Locks the number that is being typed or, with none, commits the round."""
        if self._entry.text:
            self._entry.end(order, partial(self._lock, self._entry.place, True))
        else:
            self._act_and_type_afresh(do.Commit(0))

    def on_step_back(self, order: Order) -> None:
        """Takes back a typed digit or, with none, steps back on the score pad."""
        if self._entry.text:
            self._entry.delete()
        else:
            self._act_and_type_afresh(do.Back(0))

    def type_text(self, text: str) -> None:
        self._race.decide()
        if self._sheet.is_open or self.state.is_over:
            self._sheet.entry.type(text if self._sheet.is_open else "")
            return
        barred = say("Every sum is locked. Tab goes to the one to change")
        self._entry.type(text, barred if self._is_typing_barred else "")

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """Lights the claim button of each seat that has yet to lock its sum."""
        draft = self.state.draft
        if not (draft.ender and self.match.phase.is_live):
            return {}
        return {Control(seat, Button.CLAIM): DUE_LAMP for seat in set(self.seats) - draft.locked}

    def view(self, viewer: Viewer) -> Panels:
        if self._sheet.is_open:
            return self._sheet.view(viewer)
        typing = None if self._is_typing_barred else self._entry.place
        has_keys = not (self.match.has_phones or self.match.has_input(Control(1, Button.CLAIM)))
        return view_of(self.state, viewer, typing, self._entry.text, has_keys=has_keys)

    @property
    def _is_typing_barred(self) -> bool:
        is_locked = self._entry.place in self.state.draft.locked
        return is_locked and not (self._may_overwrite or self._entry.text)

    def _type_for(self, seat: int) -> None:
        self._entry.move_to(seat)
        self._may_overwrite = False

    def _act_and_type_afresh(self, move: do.Move) -> None:
        """Makes a move. Typing then goes to the first sum that is not locked, if any is."""
        if self.match.act(move):
            unlocked = (seat for seat in self.seats if seat not in self.state.draft.locked)
            self._type_for(next(unlocked, min(self.seats)))

    def _enter(self, seat: int, total: int) -> bool:
        if seat == self._entry.place or self._is_typing_barred:
            self._entry.place = seat
            self._entry.forget()
        return self.match.act(do.Enter(0, seat, total))

    def _read(self, seat: int) -> int | None:
        return self.state.draft.sums.get(seat)

    def _write(self, seat: int, total: int | None, is_more: bool) -> None:
        if not self.match.act(do.Enter(0, seat, total or 0)):
            self._entry.forget()

    def _lock(self, seat: int, is_locked: bool) -> None:
        """Locks or unlocks a sum. Typing goes to an unlocked one, and moves on from a locked."""
        if not self.match.act(do.Lock(0, seat, is_locked)):
            return
        if seat == self._entry.place or not (is_locked or self._entry.text):
            order = self.state.clockwise_from(seat)
            self._type_for(next((s for s in order if s not in self.state.draft.locked), seat))
