"""The list in which the host gives everyone's retirement cards, so that all get places."""

from dataclasses import replace
from functools import partial

from companion.api import (
    Button,
    Command,
    Cue,
    Entry,
    EntryPanel,
    Headline,
    Match,
    NumberEntry,
    Order,
    Panel,
    Panels,
    Request,
    Row,
    RowList,
    StandingsPanel,
    Viewer,
    pressing,
    say,
    seconds,
    short_name,
    sum_between,
)
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.rules import LEAST_TO_WIN, MOST_CARDS, State

_CONFIRM, _DONE = Row(say("Confirm the win")), Row(say("Done"))
_SKIP = say("Skip the count")
_TYPE = Command("type_cards", "", numbers=(0, MOST_CARDS))
_ON_ITS_WAY_NS = seconds(3)
_ROUND_AGAIN_AT = 16
"""Choosing a row adds a card. Past this many, it begins again."""


class Counting:
    """The list of cards, at a victory call or on the last page.

    At a call it is open while the state has counts, and going back drops them. On the last page
    the game stays won, and each count stands at once.
    """

    def __init__(self, match: Match[State]) -> None:
        self._match = match
        self.list = RowList(self._rows, match.announce, self._choose, self._change)
        self.is_on_the_last_page = False
        self._closed_ns: int | None = None
        self._has_typed = False
        """If so, host B deletes a digit, and does not drop all the counts."""
        words = say("Type a number from {least} to {most}", least=0, most=MOST_CARDS)
        value_of, refuse = sum_between(0, MOST_CARDS, words), partial(match.refuse, 0)
        self._entry = NumberEntry(0, self._read, self._write, value_of, refuse)

    @property
    def is_open(self) -> bool:
        state = self._match.state
        return self.is_on_the_last_page if state.winner else state.cards is not None

    def open(self) -> None:
        match = self._match
        self.is_on_the_last_page = match.state.winner is not None
        if not self.is_open:
            match.act(do.Count(0, match.state.caller, LEAST_TO_WIN))
        self.list.cursor, self._has_typed = 0, False
        self._entry.forget()

    def confirms(self, order: Order) -> bool:
        """Whether it chooses the last row. A phone's order may name a row that is not there."""
        place = order.argument if order.id == "row" else self.list.cursor
        return self.is_open and place == len(self._match.state.players)

    def commands(self, seat: int) -> list[Command]:
        if seat:
            has_colours = self._match.has(seat, Button.BROWN)
            return [_TYPE, *([] if has_colours else self.list.claim_commands())]
        places, last = tuple(range(len(self._match.state.players))), self._rows()[-1].title
        way_out = last if self._match.state.winner else _SKIP
        choosing = say("Next") if self._entry.text else say("One more")
        deleting = [Command("delete_digit", "", pressing(Button.B), hint=say("Delete"))]
        leaving = (Button.ESCAPE,) if self._has_typed else (Button.B, Button.ESCAPE)
        return [
            *self.list.table_commands(choosing if self.list.cursor in places else last),
            Command("type_row", "", choices=places, numbers=_TYPE.numbers),
            # On a page, only a button with no gesture is no main one.
            Command("stop_counting", way_out),
            Command("stop_counting", "", pressing(*leaving), hint=way_out),
            *(deleting if self._has_typed else ()),
        ]

    def late_commands(self) -> list[Command]:
        """A phone sends a count that was being typed as the host closed the list."""
        is_recent = self._closed_ns and self._match.now_ns - self._closed_ns < _ON_ITS_WAY_NS
        return [_TYPE] if is_recent else []

    def view(self, viewer: Viewer) -> Panels:
        state = self._match.state
        question = say("How many retirement cards?")
        about = question if state.winner else say("They give the others’ places")
        headline = Headline(question, about)  # Once the game is won, only `about` is shown.
        panel: Panel = self.list.panel(viewer)
        if isinstance(viewer, int) and viewer in state.players:
            cards = str(state.counts[viewer])
            own = Entry(say("Your cards"), Request(_TYPE.id, viewer), cards, saves_itself=True)
            panel = EntryPanel((own,))
        places = (StandingsPanel(score_name=None),) if state.winner and viewer != "table" else ()
        return Panels(
            (panel, *places), headline.words, headline=headline, faces_host=True, is_whole=True
        )

    def obey(self, order: Order) -> bool:
        """Returns whether it was one of the list's. Enter, or host A after typing, goes on."""
        is_on_a_count = self.list.cursor < len(self._match.state.players)
        if order.id == "choose" and is_on_a_count and (self._entry.text or order.is_by_enter):
            order = replace(order, id="move", argument=1)
        self._entry.forget()
        return self.list.obey(order)

    def type_text(self, text: str) -> None:
        seats = [*self._match.state.players]
        if text.isdigit() and self.list.cursor < len(seats):
            self._entry.place, self._has_typed = seats[self.list.cursor], True
            self._entry.type(text)

    def on_delete_digit(self, order: Order) -> None:
        if self._entry.text:
            self._entry.delete()

    def on_type_cards(self, order: Order) -> None:
        self._match.act(do.Count(0, order.seat, order.number))

    def on_type_row(self, order: Order) -> None:
        self._match.act(do.Count(0, [*self._match.state.players][order.argument], order.number))

    def on_stop_counting(self, order: Order) -> None:
        if self._match.state.winner:
            self.is_on_the_last_page, self._closed_ns = False, order.host_ns
        else:
            self._match.act(do.Count(0, None))

    def _least_for(self, seat: int) -> int:
        return LEAST_TO_WIN if seat == self._match.state.caller else 0

    def _read(self, seat: int) -> int:
        return self._match.state.counts[seat]

    def _write(self, seat: int, cards: int | None, _: bool) -> None:
        """The 1 of a winner's 12 is too few, so the least stands in for it."""
        self._match.act(do.Count(0, seat, max(self._least_for(seat), cards or 0)))

    def _rows(self) -> list[Row]:
        state = self._match.state
        counts = state.counts.items()
        rows = (
            Row(short_name(state.players[s]), value=str(n), takes_typing=True) for s, n in counts
        )
        return [*rows, _DONE if state.winner else _CONFIRM]

    def _choose(self, order: Order) -> None:
        row = self._rows()[self.list.cursor]
        if row is _CONFIRM:
            self._closed_ns = order.host_ns
            self._match.act(do.Confirm(0))
        elif row is _DONE:
            self.on_stop_counting(order)
        else:
            self._change(order, 1, goes_round=True)

    def _change(self, order: Order, steps: int, *, goes_round: bool = False) -> None:
        state = self._match.state
        counts = [*state.counts.items()]
        if self.list.cursor >= len(counts):
            return
        seat, cards = counts[self.list.cursor]
        least = self._least_for(seat)
        cards = least if goes_round and cards >= _ROUND_AGAIN_AT else cards + steps
        self._match.act(do.Count(0, seat, min(MOST_CARDS, max(least, cards))))
        self._match.announce(Cue("move"))
