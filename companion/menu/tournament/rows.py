"""A list whose rows follow the tournament, and each do something."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from companion.menu.lists import BACK_ROW, PagedList
from companion.panels.inputs import Row
from companion.people.tournament.keeping import Change
from companion.people.tournament.state import Tournament
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.services import Table
from companion.text.messages import Words
from firmware_bridge.clock import wall_clock


class Choice(NamedTuple):
    """A row, and what choosing it does."""

    row: Row
    act: Callable[[Order], object]
    key: object = None
    """What it stands for, if its title may change. The cursor stays on that as rows come and go."""


class TournamentList(PagedList):
    """A list of choices, which are made anew whenever anyone changes the tournament."""

    follows_the_tournament = True

    def __init__(self, table: Table, cursor: int = 0) -> None:
        assert table.tournament.now is not None  # The desk has seen to that.
        self.tournament: Tournament = table.tournament.now
        self._choices: list[Choice] = []
        super().__init__(table, cursor)
        self._is_saving = False
        self._choices = self.choices()

    @abstractmethod
    def choices(self) -> list[Choice]: ...

    @property
    def back(self) -> Choice:
        return Choice(BACK_ROW, self.on_back)

    @property
    def chosen(self) -> Choice:
        return self._choices[self.list.cursor]

    def rows(self) -> Sequence[Row]:
        return [each.row for each in self._choices]

    def choose(self, order: Order) -> None:
        if not self._is_saving:  # Its rows are about to change.
            self.table.announce(Cue("choose"))
            self.chosen.act(order)

    def is_one_step(self, order: Order) -> bool:
        return order.id in ("choose", "row")

    def step(self) -> None:
        if (now := self.table.tournament.now) and now is not self.tournament:
            self.tournament = now
            self.refresh()

    def refresh(self) -> None:
        was, cursor = self.chosen.key or self.chosen.row.title, self.list.cursor
        self._choices = self.choices()
        keys = [each.key or each.row.title for each in self._choices]
        if not self.list.search:
            self.list.cursor = keys.index(was) if was in keys else min(cursor, len(keys) - 1)

    def save(self, change: Change, then: Callable[[], object] | None = None) -> None:
        """Makes a change, and calls `then` once it is on the disk."""

        def done(why: Words) -> None:
            self._is_saving = False
            if why:
                self.refuse(0, why)
            elif then and not self.is_closed:
                then()

        self._is_saving = True
        self.table.tournament.change(change, done)


def now() -> datetime:
    return wall_clock().astimezone()
