"""The history screen: a page of all players, and then the past games, newest first."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import structs

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.history import Archive, full_history, game_of
from companion.match.replay import LoadedGame, load_game
from companion.menu import resuming
from companion.menu.lists import BACK, BACK_ROW, Menu, PagedList
from companion.menu.players import PLAYERS, PlayerList, league_page
from companion.menu.replaying import Replaying
from companion.menu.views import HistoryView, LeagueRow, Row
from companion.people.league import league
from companion.people.plays import Play
from companion.records.history import HistoryEntry
from companion.records.lines import SummaryLine
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.text.messages import Message, say, say_count
from companion.text.names import names_of, printable

_FIRST_ROWS = BACK_ROW, PLAYERS


def outcome_of(entry: HistoryEntry) -> Message:
    """How a game ended, in a word or two."""
    if entry.header is None:
        return say("unreadable")
    if entry.summary is None:
        return say("unfinished")
    if not (winners := entry.summary.winners):
        return say("no winner")
    return say_count(
        "{names} won", "{names} won", len(winners), names=names_of(winners, entry.players)
    )


class History(PagedList):
    """The list of past games. Choosing one replays it, or offers to go on with it."""

    def __init__(self, table: Table, games: Sequence[Game], cursor: int = 1) -> None:
        super().__init__(table)
        self._games = games
        self._cursor = 1
        self._first_cursor = cursor
        self._so_far: dict[int, Future[SummaryLine | None]] = {}
        self._history: list[HistoryEntry] = []
        self._all_rows: tuple[Row, ...] = _FIRST_ROWS
        self._league: tuple[LeagueRow, ...] = ()
        self._chosen: Future[LoadedGame] | None = None
        table.in_background(self._read)

    def view(self, viewer: Viewer) -> HistoryView:
        entry, reading = self._entry_at_cursor(), self._so_far.get(self._cursor)
        so_far = reading.result() if reading and reading.done() else None
        if entry and entry.header:  # Its options may hold a quiz's answers.
            entry = replace(entry, header=structs.replace(entry.header, options={}))
        return HistoryView(
            *self._in_sight(), entry and replace(entry, path=""), so_far, self._league
        )

    def on_row(self, order: Order) -> None:
        """The first touch shows a game's page, and the second chooses it."""
        if order.argument in (0, self._cursor):
            super().on_row(order)
        else:
            self._cursor = order.argument
            self.table.announce(Cue("move"))

    def on_choose(self, order: Order) -> None:
        if self._cursor == 0:
            self.on_back(order)
        elif entry := self._entry_at_cursor():
            self._chosen = self.table.in_background(
                partial(load_game, Path(entry.path), self._games)
            )
        else:
            self.table.go(PlayerList(self.table, self._games))

    def step(self) -> None:
        entry = self._entry_at_cursor()
        is_idle = all(reading.done() for reading in self._so_far.values())
        if entry and not entry.summary and is_idle and self._cursor not in self._so_far:
            self._so_far[self._cursor] = self.table.in_background(partial(self._standing, entry))
        if self._chosen and self._chosen.done():
            chosen, self._chosen = self._chosen, None
            try:
                self.table.go(self._scene_for(chosen.result()))
            except DibsError as error:
                self.notices = (str(error),)

    def _scene_for(self, loaded: LoadedGame) -> Scene:
        """Its replay, or first a menu if it can also be played on."""
        is_over, rules = loaded.progress.winners is not None, loaded.game.rules
        if is_over and not rules.after_the_end:
            return Replaying(self.table, loaded)
        again = partial(resuming.resume, loaded.record.path, self._games)
        replay = partial(Replaying, loaded=loaded)
        entries = [
            MenuEntry("resume", say("Resume"), say("Go on from where it stopped"), again),
            MenuEntry("history", say("Replay"), say("Watch it again"), replay),
        ]
        if is_over:
            entries = [
                entries[1],
                replace(entries[0], title=say("Reopen"), about=say("To correct its result")),
            ]
        back = partial(History, games=self._games, cursor=self._cursor)
        menu = Menu(self.table, [*entries, replace(BACK, about=say("To the history"), open=back)])
        menu.notices = tuple(resuming.flaws(loaded))
        return menu

    def _standing(self, entry: HistoryEntry) -> SummaryLine | None:
        """How an unfinished game stands. It runs on another thread."""
        try:
            progress = load_game(Path(entry.path), self._games).progress
        except DibsError:
            return None
        summary = progress.summary(progress.game_ms)
        # A chart needs two points, and a game in its first round has one.
        seats = (
            structs.replace(s, chart=s.chart * 2) if len(s.chart) == 1 else s for s in summary.seats
        )
        return structs.replace(summary, seats=tuple(seats))

    def _read(self) -> None:
        """Read the records, on another thread. The rows are set last, so they are never partial."""
        try:
            history = full_history(self.table.records_folder, self._games)[::-1]
        except OSError as error:
            path, cause = printable(str(error.filename)), printable(str(error.strerror))
            self.notices = (say("Cannot read {path}: {cause}.", path=path, cause=cause),)
            return
        try:
            archive = Archive(self.table.records_folder, self._games)
        except DibsError as error:
            self.notices, archive = (str(error),), Archive(Path(), self._games, edits=())
        plays = [*map(archive.play_of, history)]
        regulars = league([each for each in reversed(plays) if each], archive.identities)
        self._league = league_page(regulars)
        self._history = history = [*map(_renamed, history, plays)]
        self._all_rows = (*_FIRST_ROWS, *map(self._row_of, history))
        self._cursor = min(max(self._cursor, self._first_cursor), len(self._all_rows) - 1)

    def _row_of(self, entry: HistoryEntry) -> Row:
        game = game_of(entry, self._games)
        kind = game.kind_of(entry.header) if game and entry.header else None
        called = kind.title if kind else say("A game")
        title = say("{number}. {game}", number=entry.number, game=called)
        return Row(kind.art if kind else "quiz", title, outcome_of(entry))

    def _entry_at_cursor(self) -> HistoryEntry | None:
        place = self._cursor - len(_FIRST_ROWS)
        return self._history[place] if place >= 0 else None

    def _rows(self) -> tuple[Row, ...]:
        return self._all_rows


def _renamed(entry: HistoryEntry, play: Play | None) -> HistoryEntry:
    """With its players as they are called now."""
    names = {each.seat: each.name for each in play.finishes} if play else {}
    if names == entry.players:
        return entry
    if summary := entry.summary:
        seats = tuple(structs.replace(each, name=names[each.seat]) for each in summary.seats)
        summary = structs.replace(summary, seats=seats)
    return replace(entry, summary=summary, joined=names)
