"""The regulars' screen: their ratings, and renaming, merging or hiding one."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.history import Archive
from companion.menu.lists import BACK, BACK_ROW, Menu, PagedList
from companion.menu.views import LeagueRow, PlayersView, Row
from companion.people.edits import Hide, Merge, Rename, undo_edit
from companion.people.league import Regular, league
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.names import ASK_NAME, NameEntries
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.text.messages import say, say_count

PLAYERS = Row("players", say("Players"), say("Ratings over all evenings, and names"))
_UNDO = Row("resume", say("Undo"), say("Take back the last change to a player"))
_LEAGUE_ROWS = 8


def league_page(regulars: Sequence[Regular], around: int = 0) -> tuple[LeagueRow, ...]:
    """As much of the league as fits a page, with the regular at this place if they are in it."""
    shown = [each for each in regulars if each.games and not each.hidden]
    ratings = [each.rating for each in shown]
    first = max(0, min(around, len(shown) - 1)) // _LEAGUE_ROWS * _LEAGUE_ROWS
    return tuple(
        LeagueRow(
            ratings.index(r.rating) + 1, r.name, r.rating, r.wins, r.games, r.best_reaction_us
        )
        for r in shown[first : first + _LEAGUE_ROWS]
    )


class PlayerList(PagedList):
    """A row for each regular. It first makes the change that it is given, if any."""

    def __init__(
        self, table: Table, games: Sequence[Game], change: Rename | Merge | Hide | None = None
    ) -> None:
        super().__init__(table)
        self._games = games
        self._regulars: list[Regular] = []
        self._can_undo = False
        self._reading: Future[None] | None = None
        self._read_after(lambda archive: archive.change_player(change) if change else None)

    def view(self, viewer: Viewer) -> PlayersView:
        chosen = self._chosen()
        page = league_page(self._regulars, self._cursor - 1)
        return PlayersView(*self._in_sight(), page, chosen.name if chosen else None)

    def step(self) -> None:
        if self._reading and self._reading.done():
            self._reading = None
            self.table.recall_players()

    def on_choose(self, order: Order) -> None:
        if self._cursor == 0:
            self.on_back(order)
            return
        self.table.announce(Cue("choose"))
        if chosen := self._chosen():
            others = [each.name for each in self._regulars if each is not chosen]
            again = partial(PlayerList, self.table, self._games)
            self.table.go(_PlayerMenu(self.table, chosen, others, again))
        else:
            self._cursor = 0
            self._read_after(lambda archive: undo_edit(self.table.records_folder))

    def _read_after(self, change: Callable[[Archive], object]) -> None:
        self._reading = self.table.in_background(partial(self._read, change))

    def _read(self, change: Callable[[Archive], object]) -> None:
        """It runs on another thread."""
        archive = partial(Archive, self.table.records_folder, self._games)
        try:
            try:
                change(archive())
            finally:
                changed = archive()
                self._regulars = league(changed.plays(), changed.identities)
                self._can_undo = any(isinstance(e, Rename | Merge | Hide) for e in changed.edits)
        except DibsError as error:
            self.notices = (str(error),)

    def _chosen(self) -> Regular | None:
        regulars = self._regulars
        return regulars[self._cursor - 1] if 0 < self._cursor <= len(regulars) else None

    def _rows(self) -> tuple[Row, ...]:
        return BACK_ROW, *map(_row_of, self._regulars), *([_UNDO] if self._can_undo else [])


def _row_of(regular: Regular) -> Row:
    played = say_count("{count} game", "{count} games", regular.games)
    return Row(PLAYERS.art, regular.name, say("Hidden") if regular.hidden else played)


class _PlayerMenu(Menu):
    """What can be done to one regular."""

    def __init__(
        self,
        table: Table,
        regular: Regular,
        others: Sequence[str],
        back_with: Callable[[Rename | Merge | Hide | None], PlayerList],
    ) -> None:
        name = regular.name

        def doing(change: Rename | Merge | Hide | None) -> Callable[[Table], PlayerList]:
            return lambda table: back_with(change)

        back = replace(BACK, about=say("To the players"), open=doing(None))
        becomes = say("{name}’s games become theirs", name=name)
        merges = [
            MenuEntry("players", other, becomes, doing(Merge(name, other))) for other in others
        ]
        hiding = say("Hide"), say("Leave {name} out of every list", name=name)
        if regular.hidden:
            hiding = say("Show"), say("Put {name} back in the lists", name=name)
        entries = [
            MenuEntry("learn", say("Rename"), say("A new name for {name}", name=name), self._ask),
            MenuEntry(
                "players",
                say("Merge"),
                say("{name} is someone else in the list", name=name),
                partial(Menu, entries=[*merges, back]),
            ),
            MenuEntry("quit", *hiding, doing(Hide(name, not regular.hidden))),
            back,
        ]
        super().__init__(table, entries)
        self._name, self._back_with = name, back_with
        self._names: NameEntries = NameEntries(
            table, dict, self._rename, prompt=say("The new name")
        )

    def on_choose(self, order: Order) -> None:
        self._chosen_by = order
        super().on_choose(order)

    def _ask(self, table: Table) -> None:
        order = self._chosen_by
        self._names.obey(replace(order, id=ASK_NAME.id, seat=order.seat or 1))

    def _rename(self, seat: int, name: str) -> None:
        self.table.go(self._back_with(Rename(self._name, name)))
