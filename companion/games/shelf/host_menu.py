"""The list of what the host can do in a pause."""

from collections.abc import Iterator

import msgspec

from companion.api import Button, Command, Cue, Match, Order, Words, holding, pressing, say, tapping
from companion.api.provisional import (
    ASK_NAME,
    leaving_commands,
    names_of,
    short_name,
    signed,
)
from companion.games.shelf import actions as do
from companion.games.shelf.state import Earlier, Position, State
from companion.games.shelf.view import ListRow, RowList
from companion.games.shelf.words import own_words

UNDO = Command("undo", say("Undo"), holding(Button.B))
_ASK_NAME = msgspec.structs.replace(ASK_NAME, gesture=holding(Button.RED))
_TYPE_NAME = msgspec.structs.replace(ASK_NAME, gesture=None, in_menu=False)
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
        score, name = (
            before.sheet.score(place[0] - 1, place[1]),
            short_name(before.players[place[1]]),
        )
        words = say("Undone: {name} has {score} in row {row}")
        return words.filled(name=name, score=signed(score or 0), row=place[0])
    if part == "timers":
        timer = before.timer_of(before.glasses[place[0]])
        return say("Undone: the flip of {timer}", timer=own_words(before.file.name, timer.name))
    if before.clock and before.clock.active:
        return say(
            "Undone: it is {name}’s turn", name=short_name(before.players[before.clock.active])
        )
    return say("Undone: back in round {number}", number=before.round)


def _rows_for(state: State) -> Iterator[Command]:
    """Its rows. They have no gestures, so a seat with only a claim button has them in its menu."""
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
            yield Command(
                "give_turn", say("Give the turn to {name}", name=names[seat]), argument=seat
            )
        for seat in (each for each in clock.order if clock.account(each).left_us is not None):
            label = say("Give {name} {count} s more", name=names[seat], count=_ADDED_SECONDS)
            yield Command("add_time", label, argument=seat)
    yield from leaving_commands(now.players) if len(now.names) > 1 else ()
    yield from leaving_commands(dict(now.left), dict(now.left))
    yield Command("leave", say("Leave, and resume it later") if now.names else say("Leave"))


class HostMenu:
    """Its cursor starts on "Resume", so that host A resumes as in every game."""

    def __init__(self, match: Match[State]) -> None:
        self.cursor = 0
        self._match = match

    def view(self) -> RowList:
        rows = tuple(ListRow(command.label) for command in self._rows)
        return RowList(say("Paused"), rows, min(self.cursor, len(rows) - 1))

    def scroll(self, way: int) -> None:
        self.cursor = min(len(self._rows) - 1, max(0, self.cursor + way))

    def seat_commands(self, seat: int) -> list[Command]:
        is_wired = seat in self._match.table.seating.wired_seats()
        return [_ASK_NAME, *self._choosing_by_claim(seat)] if is_wired else [_TYPE_NAME]

    def table_commands(self) -> list[Command]:
        rows = self._rows
        chosen = rows[min(self.cursor, len(rows) - 1)]
        return [
            Command(
                "move",
                say("Up"),
                pressing(Button.GRAY),
                -1,
                say("Move"),
                in_menu=False,
                on_phone=False,
            ),
            Command(
                "move",
                say("Down"),
                pressing(Button.BROWN),
                1,
                say("Move"),
                in_menu=False,
                on_phone=False,
            ),
            Command(
                "pick",
                "",
                pressing(Button.A),
                hint=chosen.label if chosen is rows[0] else say("Choose"),
                in_menu=False,
                choices=tuple(range(len(rows))),
            ),
            Command("scroll", "", choices=(-1, 1)),
            msgspec.structs.replace(UNDO, in_menu=False, hint=""),
            *rows,
        ]

    def on_move(self, order: Order) -> None:
        self.cursor = (self.cursor + order.argument) % len(self._rows)
        self._match.announce(Cue("move"))

    def on_pick(self, order: Order) -> None:
        """Carries out the row that was touched, or else the one under the cursor."""
        row = self.row_for(order)
        self._match.announce(Cue("choose"))
        self._match.obey(Order(row.id, row.argument, 0, order.stamp, order.host_ns, order.since_ns))
        if row.id not in ("add_time", "undo"):
            self.cursor = 0

    def row_for(self, order: Order) -> Command:
        rows = self._rows
        return rows[min(self.cursor, len(rows) - 1) if order.argument is None else order.argument]

    def on_take_out(self, order: Order) -> None:
        self._match.act(do.TakeOut(0, order.argument))

    def on_bring_back(self, order: Order) -> None:
        self._match.act(do.BringBack(0, order.argument))

    def on_pass_active_out(self, order: Order) -> None:
        if (clock := self._now.clock) and clock.active:
            at_us = max(clock.since_us, 1000 * self._match.game_ms)
            used_us = at_us - clock.since_us
            used_us = used_us if clock.flag_us is None else min(used_us, clock.flag_us)
            self._match.act(do.Pass(0, clock.active, at_us, used_us, is_out=True))

    def on_reverse(self, order: Order) -> None:
        if clock := self._now.clock:
            self._match.act(do.Reorder(0, (clock.order[0], *clock.order[:0:-1])))

    def on_give_turn(self, order: Order) -> None:
        self._match.act(do.GiveTurn(0, order.argument))

    def on_add_time(self, order: Order) -> None:
        self._match.act(do.AddTime(0, order.argument, 1000 * _ADDED_SECONDS))

    @property
    def _rows(self) -> list[Command]:
        return list(_rows_for(self._match.state))

    def _choosing_by_claim(self, seat: int) -> list[Command]:
        """A seat with no colours works the list as it does any menu."""
        if self._match.has(seat, Button.BROWN):
            return []
        return [
            Command("move", say("Next"), tapping(Button.CLAIM), 1, on_phone=False),
            Command("pick", say("Choose"), holding(Button.CLAIM), on_phone=False),
        ]

    @property
    def _now(self) -> Position:
        return self._match.state.now
