"""The regulars' screen: their ratings, and renaming, merging or hiding one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from companion.judging.margins import duration_words
from companion.match.game import Game
from companion.match.history import Archive
from companion.menu.lists import BACK, BACK_ROW, WIDE_PAGE, Menu, PagedList, beside
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.players import Figure, PlayerLine, StandingsPanel
from companion.panels.views import Panels, Viewer
from companion.people.bests import GameRecord, game_records
from companion.people.edits import Hide, Merge, Rename, undo_edit
from companion.people.league import Regular, league
from companion.records.result import places_of
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.text.messages import say, say_count
from companion.text.names import NO_SCORE, signed
from firmware_bridge.stamps import us

PLAYERS = Row(say("Players"), say("Ratings over all evenings, and names"), "players")
_UNDO = Row(say("Undo"), say("Take back the last change to a player"), "resume")
_LEAGUE_ROWS = 8


def league_panel(regulars: Sequence[Regular], chosen: Regular | None = None) -> StandingsPanel:
    """As much of the league as fits a page, with the chosen regular if they are in it."""
    shown = [each for each in regulars if each.games and not each.hidden]
    if not shown:
        note = say("Give your names and finish a game, and you will be here")
        return StandingsPanel(title=say("Players"), note=note, lines=())
    around = min(regulars.index(chosen), len(shown) - 1) if chosen else 0
    first = around - around % _LEAGUE_ROWS
    places = places_of([each.rating for each in shown[: first + _LEAGUE_ROWS]])
    lines = (
        PlayerLine(
            0, each.name, str(each.rating), place, figures=_figures(each), is_lit=each is chosen
        )
        for each, place in zip(shown[first:], places[first:], strict=False)
    )
    columns = say("Wins"), say("Best reaction")
    return StandingsPanel(
        title=say("Players"), columns=columns, score_name=say("Rating"), lines=tuple(lines)
    )


def _figures(regular: Regular) -> tuple[Figure, ...]:
    won = say("{wins} of {games}", wins=regular.wins, games=regular.games)
    best_us = regular.best_reaction_us
    return Figure(won), Figure(NO_SCORE if best_us is None else duration_words(us(best_us)))


class PlayerList(PagedList):
    """A row for each regular. It first makes the change that it is given, if any."""

    is_searched = is_private = True

    def __init__(
        self, table: Table, games: Sequence[Game], change: Rename | Merge | Hide | None = None
    ) -> None:
        super().__init__(table)
        self._games = games
        self._regulars: list[Regular] = []
        self._rows: tuple[Row, ...] = (BACK_ROW,)
        self._change(lambda: self._archive().change_player(change) if change else None)

    def view(self, viewer: Viewer) -> Panels:
        return self.paged(league_panel(self._regulars, self._chosen()), PLAYERS.title, viewer)

    def rows(self) -> tuple[Row, ...]:
        return self._rows

    def choose(self, order: Order) -> None:
        if self.list.cursor == 0:
            self.on_back(order)
            return
        self.table.announce(Cue("choose"))
        if chosen := self._chosen():
            others = [each for each in self._regulars if each is not chosen]
            again = partial(PlayerList, self.table, self._games)
            self.table.go(_PlayerMenu(self.table, self._games, chosen, others, again))
        else:
            self.list.cursor = 0
            self._change(partial(undo_edit, self.table.records_folder))

    def _change(self, change: Callable[[], object]) -> None:
        self.when_done(change, lambda _: self.table.recall_players())
        self.when_done(self._read, self._show)

    def _archive(self) -> Archive:
        return Archive(self.table.records_folder, self._games)

    def _read(self) -> tuple[list[Regular], bool]:
        archive = self._archive()
        can_undo = any(isinstance(each, Rename | Merge | Hide) for each in archive.edits)
        return league(archive.plays(), archive.identities), can_undo

    def _show(self, found: tuple[list[Regular], bool]) -> None:
        self._regulars, can_undo = found
        undoing = [_UNDO] if can_undo else []
        self._rows = BACK_ROW, *map(_row_of, self._regulars), *undoing

    def _chosen(self) -> Regular | None:
        regulars, cursor = self._regulars, self.list.cursor
        return regulars[cursor - 1] if 0 < cursor <= len(regulars) else None


def _row_of(regular: Regular) -> Row:
    played = say_count("{count} game", "{count} games", regular.games)
    return Row(regular.name, say("Hidden") if regular.hidden else played, PLAYERS.art)


class _PlayerMenu(Menu):
    """What can be done to one regular."""

    def __init__(
        self,
        table: Table,
        games: Sequence[Game],
        regular: Regular,
        others: Sequence[Regular],
        back_with: Callable[[Rename | Merge | Hide | None], PlayerList],
    ) -> None:
        name, person = regular.name, regular.person

        def doing(change: Rename | Merge | Hide | None) -> Callable[[Table], PlayerList]:
            return lambda table: back_with(change)

        back = replace(BACK, about=say("To the players"), open=doing(None))
        becomes = say("{name}’s games become theirs", name=name)
        merges = [
            MenuEntry("players", e.name, becomes, doing(Merge(name, e.name, person, e.person)))
            for e in others
        ]
        hiding = say("Hide"), say("Leave {name} out of every list", name=name)
        if regular.hidden:
            hiding = say("Show"), say("Put {name} back in the lists", name=name)
        entries = [
            MenuEntry(
                "learn", say("Rename"), say("A new name for {name}", name=name), lambda _: None
            ),
            MenuEntry(
                "players",
                say("Merge"),
                say("{name} is someone else in the list", name=name),
                partial(Menu, entries=[*merges, back], is_private=True),
            ),
            MenuEntry("quit", *hiding, doing(Hide(name, not regular.hidden, person))),
            back,
        ]
        super().__init__(table, entries, is_private=True)
        self._regular, self._back_with = regular, back_with
        self._records: Sequence[GameRecord] = ()
        folder = table.records_folder
        self.when_done(lambda: game_records(person, Archive(folder, games).plays()), self._show)

    def view(self, viewer: Viewer) -> Panels:
        lines = (
            PlayerLine(
                0,
                each.kind.title,
                NO_SCORE if each.best is None else signed(each.best),
                figures=(Figure(str(each.plays)), Figure(str(each.wins))),
            )
            for each in self._records[:_LEAGUE_ROWS]
        )
        name, columns = self._regular.name, (say("Plays"), say("Wins"))
        page = StandingsPanel(
            title=name, columns=columns, score_name=say("Best"), lines=tuple(lines)
        )
        return beside(page, self.list.panel(viewer), Headline(name), WIDE_PAGE)

    def _show(self, records: Sequence[GameRecord]) -> None:
        self._records = records

    def choose(self, order: Order) -> None:
        super().choose(order)
        if self.list.cursor == 0:
            self.ask_for_text(order, say("The new name"), self._rename)

    def _rename(self, name: str) -> None:
        self.table.go(self._back_with(Rename(self._regular.name, name, self._regular.person)))
