"""The list of what the host can do in a pause."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from companion.api import (
    ASK_NAME,
    Button,
    Command,
    Control,
    Cue,
    Match,
    Order,
    Row,
    RowList,
    Words,
    holding,
    leaving_commands,
    names_of,
    pressing,
    say,
    short_name,
    signed,
    tapping,
)
from companion.games.shelf import actions as do
from companion.games.shelf.state import Earlier, State
from companion.games.shelf.words import own_words

UNDO = Command("undo", say("Undo"), holding(Button.B))
_ASK_NAME = replace(ASK_NAME, gesture=holding(Button.RED))
_TYPE_NAME = replace(ASK_NAME, gesture=None, in_menu=False)
_ADDED_SECONDS = 15

_UNDO_LABELS = {
    "timers": say("Undo the last flip"),
    "turns": say("Undo the last pass or change of turns"),
    "scores": say("Undo the last score"),
    "players": say("Undo the last change of players"),
    "game": say("Undo the last end or new round"),
}


def undone_words(earlier: Earlier) -> Words:
    """How things stand once that change is undone."""
    part, before, _, place = earlier
    if part == "players":
        return say("Undone: {names} play", names=names_of(before.players, before.players))
    if part == "scores" and before.sheet:
        row, seat = place
        name, score = short_name(before.players[seat]), signed(before.score(row, seat) or 0)
        return say("Undone: {name} has {score} in row {row}", name=name, score=score, row=row)
    if part == "timers":
        timer = before.timer_of(before.glasses[place[0]])
        return say("Undone: the flip of {timer}", timer=own_words(before.file.name, timer.name))
    if before.clock and before.clock.active:
        name = short_name(before.players[before.clock.active])
        return say("Undone: it is {name}’s turn", name=name)
    return say("Undone: back in round {number}", number=before.round)


def _rows_for(state: State) -> Iterator[Command]:
    """The menu's rows. Having no gestures, they are also in the menu of a claim-only seat."""
    now, clock = state.now, state.now.clock
    yield Command("resume", say("Resume"), in_menu=False)
    if state.earlier:
        yield Command("undo", _UNDO_LABELS[state.earlier[-1].part])
    if now.sheet and now.file.is_live:
        yield Command("open_sheet", say("Scores"))
    if now.names and not now.is_ending:
        yield Command("stop", say("End the game"))
    if now.is_in_play and now.file.has_rounds and now.file.is_live:
        yield Command("end_round", say("End the round"))
    if clock and len(clock.order) > (2 if clock.active else 1) and not now.is_ending:
        yield Command("reverse", say("Reverse the order"))
        yield Command("ask_order", say("Choose a new order"))
    if clock and clock.active:
        names = {seat: short_name(now.players[seat]) for seat in clock.order}
        if now.file.has_rounds:
            label = say("{name} sits out the round", name=names[clock.active])
            yield Command("pass_active_out", label)
        for seat in (each for each in clock.order if each != clock.active):
            label = say("Give the turn to {name}", name=names[seat])
            yield Command("give_turn", label, argument=seat)
        for seat in (each for each in clock.order if clock.account(each).left_us is not None):
            label = say("Give {name} {count} s more", name=names[seat], count=_ADDED_SECONDS)
            yield Command("add_time", label, argument=seat)
    yield from leaving_commands(now.players) if len(now.names) > 1 else ()
    yield from leaving_commands(dict(now.left), dict(now.left))
    yield Command("leave", say("Leave, and resume it later") if now.names else say("Leave"))


class HostMenu:
    """The pause menu of a shelf game. It opens on "Resume", so host A resumes as in every game."""

    def __init__(self, match: Match[State], obey: Callable[[Order], None]) -> None:
        self._match, self._obey = match, obey
        self.list = RowList(self._listed, match.announce, self._choose)

    def seat_commands(self, seat: int) -> list[Command]:
        """A seat with no colours works the list as it does any menu."""
        if not self._match.has_input(Control(seat, Button.CLAIM)):
            return [_TYPE_NAME]
        by_claim = [] if self._match.has(seat, Button.BROWN) else self.list.claim_commands()
        return [_ASK_NAME, *(replace(each, label="", hint=each.label) for each in by_claim)]

    def table_commands(self) -> list[Command]:
        rows = self._rows
        working = self.list.table_commands("" if self.list.cursor else rows[0].label)
        is_live = self._match.state.now.file.is_live  # If not, B has opened this list.
        gesture = pressing(Button.ESCAPE) if is_live else tapping(Button.B, Button.ESCAPE)
        closing = Command("resume", "", gesture, in_menu=False)
        return [*working, closing, replace(UNDO, in_menu=False, hint=""), *rows]

    def row_for(self, order: Order) -> Command:
        return self._rows[self.list.place_for(order)]

    def _listed(self) -> list[Row]:
        return [Row(each.label, asks_first=each.id == "leave") for each in self._rows]

    def _choose(self, order: Order) -> None:
        row = self.row_for(order)
        self._match.announce(Cue("choose"))
        self._obey(Order(row.id, row.argument, 0, order.stamp, order.host_ns, order.since_ns))
        if row.id not in ("add_time", "undo"):
            self.list.cursor = 0

    def on_take_out(self, order: Order) -> None:
        self._match.act(do.TakeOut(0, order.argument))

    def on_bring_back(self, order: Order) -> None:
        self._match.act(do.BringBack(0, order.argument))

    def on_pass_active_out(self, order: Order) -> None:
        if (clock := self._match.state.now.clock) and clock.active:
            at_us = max(clock.since_us, 1000 * self._match.game_ms)
            used_us = at_us - clock.since_us
            used_us = used_us if clock.flag_us is None else min(used_us, clock.flag_us)
            self._match.act(do.Pass(0, clock.active, at_us, used_us, is_out=True))

    def on_reverse(self, order: Order) -> None:
        if clock := self._match.state.now.clock:
            self._match.act(do.Reorder(0, (clock.order[0], *clock.order[:0:-1])))

    def on_give_turn(self, order: Order) -> None:
        self._match.act(do.GiveTurn(0, order.argument))

    def on_add_time(self, order: Order) -> None:
        self._match.act(do.AddTime(0, order.argument, 1000 * _ADDED_SECONDS))

    @property
    def _rows(self) -> list[Command]:
        return list(_rows_for(self._match.state))
