"""The list in which the host gives everyone's retirement cards, so that all get places."""

from companion.api import (
    Button,
    Command,
    Cue,
    Entry,
    EntryPanel,
    Headline,
    Match,
    Order,
    Panel,
    Panels,
    Request,
    Row,
    RowList,
    Viewer,
    pressing,
    say,
    short_name,
)
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.rules import LEAST_TO_WIN, MOST_CARDS, State

_CONFIRM = Row(say("Confirm the win"))
_SKIP = say("Skip the count")
_TYPE = Command("type_cards", "", numbers=(0, MOST_CARDS))
_ROUND_AGAIN_AT = 16
"""Choosing a row adds a card. Past this many, it begins again."""


class Counting:
    """The list of cards, open while the state has counts and no winner. Going back drops them."""

    def __init__(self, match: Match[State]) -> None:
        self._match = match
        self.list = RowList(self._rows, match.announce, self._choose, self._change)
        self._won: State | None = None
        """The finished game, if the list was opened from its last page."""

    @property
    def is_open(self) -> bool:
        return self._match.state.cards is not None and self._match.state.winner is None

    def open(self) -> None:
        """Opens the list. From the last page, that takes the win back."""
        match = self._match
        self._won = match.state if match.state.winner else None
        if self._won:
            match.act(do.TakeBack(0))
        if match.state.cards is None:
            match.act(do.Count(0, match.state.caller, LEAST_TO_WIN))
        self.list.cursor = 0

    def confirms(self, order: Order) -> bool:
        """Whether it chooses the last row. A phone's order may name a row that is not there."""
        place = order.argument if order.id == "row" else self.list.cursor
        return self.is_open and place == len(self._match.state.players)

    def commands(self, seat: int) -> list[Command]:
        if seat:
            has_colours = self._match.has(seat, Button.BROWN)
            return [_TYPE, *([] if has_colours else self.list.claim_commands())]
        places = tuple(range(len(self._match.state.players)))
        return [
            *self.list.table_commands(
                say("One more") if self.list.cursor in places else _CONFIRM.title
            ),
            Command("type_row", "", choices=places, numbers=_TYPE.numbers),
            # On a page, only a button with no gesture is no main one.
            Command("stop_counting", _SKIP),
            Command("stop_counting", "", pressing(Button.B, Button.ESCAPE), hint=_SKIP),
        ]

    def view(self, viewer: Viewer) -> Panels:
        state = self._match.state
        headline = Headline(say("How many retirement cards?"), say("They give the others’ places"))
        panel: Panel = self.list.panel(viewer)
        if isinstance(viewer, int) and state.cards and viewer in state.cards:
            own = Entry(say("Your cards"), Request(_TYPE.id, viewer), str(state.cards[viewer]))
            panel = EntryPanel((own,))
        return Panels((panel,), headline.words, headline=headline, faces_host=True, is_whole=True)

    def on_type_cards(self, order: Order) -> None:
        self._match.act(do.Count(0, order.seat, order.number))

    def on_type_row(self, order: Order) -> None:
        self._match.act(do.Count(0, [*self._match.state.players][order.argument], order.number))

    def on_stop_counting(self, order: Order) -> None:
        """Drops the counts. A game that had been won ends again as it did."""
        self._match.act(do.Count(0, None))
        if won := self._won:
            for seat, cards in (won.cards or {}).items():
                self._match.act(do.Count(0, seat, cards))
            self._match.act(do.Confirm(0))

    def _rows(self) -> list[Row]:
        state = self._match.state
        counts = (state.cards or {}).items()
        rows = (
            Row(short_name(state.players[s]), value=str(n), takes_typing=True) for s, n in counts
        )
        return [*rows, _CONFIRM]

    def _choose(self, order: Order) -> None:
        if self._rows()[self.list.cursor] is _CONFIRM:
            self._match.act(do.Confirm(0))
        else:
            self._change(order, 1, goes_round=True)

    def _change(self, order: Order, steps: int, *, goes_round: bool = False) -> None:
        state = self._match.state
        counts = [*(state.cards or {}).items()]
        if self.list.cursor >= len(counts):
            return
        seat, cards = counts[self.list.cursor]
        least = LEAST_TO_WIN if seat == state.caller else 0
        cards = least if goes_round and cards >= _ROUND_AGAIN_AT else cards + steps
        self._match.act(do.Count(0, seat, min(MOST_CARDS, max(least, cards))))
        self._match.announce(Cue("move"))
