"""The history screen: a page of all players, and then the past games, newest first."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.history import Archive, full_history, game_of
from companion.match.replay import LoadedGame, load_game
from companion.match.stories import chart_panel
from companion.menu import resuming
from companion.menu.lists import BACK, BACK_ROW, WIDE_PAGE, Menu, PagedList, beside
from companion.menu.players import PLAYERS, PlayerList, league_panel
from companion.menu.replaying import Replaying
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.players import ChartPanel
from companion.panels.views import Panel, Panels, Viewer
from companion.people.calendar import in_order
from companion.people.edits import read_edits
from companion.people.league import Regular, league
from companion.people.plays import Play
from companion.people.words import outcome_words
from companion.records.history import HistoryEntry
from companion.records.lines import SummaryLine
from companion.scenes.commands import Order
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import Words, from_english, say
from companion.text.names import dotted, names_of, printable, short_name, signed

_FIRST_ROWS = BACK_ROW, PLAYERS


class _Past(NamedTuple):
    """What has been read of the records, the newest first."""

    games: Sequence[tuple[HistoryEntry, Play | None]] = ()
    rows: Sequence[Row] = _FIRST_ROWS
    league: Sequence[Regular] = ()
    notices: tuple[Words, ...] = ()
    plays: Mapping[Words, Play | None] = {}
    """By the titles of their rows."""


def history_entry(games: Sequence[Game]) -> MenuEntry:
    opening = partial(History, games=games)
    return MenuEntry("history", say("History"), say("Past games, and who wins them"), opening)


class History(PagedList):
    """The list of past games. Choosing one replays it, or offers to go on with it."""

    is_searched = True

    def __init__(self, table: Table, games: Sequence[Game], cursor: int = 1) -> None:
        super().__init__(table, cursor)
        self._games = games
        self._past = _Past()
        self._so_far: dict[int, SummaryLine | None] = {}
        """How some unfinished games stand, by their numbers."""
        self._in_full = cache(self._with_its_scores)
        self.when_done(partial(_read, table.records_folder, games), self._show)

    def rows(self) -> Sequence[Row]:
        return self._past.rows

    def view(self, viewer: Viewer) -> Panels:
        """On a phone each row has its date and scores, as the page is out of sight there."""
        page, rows = self._page(), self.list.panel(viewer)
        if viewer == "host":
            rows = structs.replace(rows, rows=tuple(map(self._in_full, rows.rows)))
        return beside(page, rows, Headline(say("History")), WIDE_PAGE)

    def _with_its_scores(self, row: Row) -> Row:
        if (play := self._past.plays.get(row.title)) is None:
            return row
        scores = " · ".join(
            f"{short_name(each.name)} {signed(each.score)}"
            for each in play.finishes
            if each.score is not None
        )
        has_scores = any(each.score for each in play.finishes)
        about = dotted(row.about, _date(play.date))
        return structs.replace(row, about=dotted(about, scores) if has_scores else about)

    def _page(self) -> Panel:
        if (chosen := self._chosen()) is None:
            return league_panel(self._past.league)
        entry, play = chosen
        summary = entry.summary or self._so_far.get(entry.number)
        return _page_of(play, summary, self._games)

    def obey(self, order: Order) -> None:
        """The first touch shows a game's page, and the second chooses it."""
        is_a_look = self.list.place_for(order) not in (0, self.list.cursor)
        super().obey(replace(order, id="leap") if is_a_look else order)

    def choose(self, order: Order) -> None:
        if self.list.cursor == 0:
            self.on_back(order)
        elif chosen := self._chosen():
            load = partial(load_game, Path(chosen[0].path), self._games)
            self.when_done(load, lambda loaded: self.table.go(self._scene_for(loaded)))
        else:
            self.table.go(PlayerList(self.table, self._games))

    def step(self) -> None:
        entry, _ = self._chosen() or (None, None)
        if entry and not (entry.summary or self._jobs or entry.number in self._so_far):
            keep = partial(self._so_far.__setitem__, entry.number)
            self.when_done(partial(_standing, entry, self._games), keep)

    def _show(self, past: _Past) -> None:
        self._past, self.notices = past, past.notices

    def _chosen(self) -> tuple[HistoryEntry, Play | None] | None:
        place = self.list.cursor - len(_FIRST_ROWS)
        return self._past.games[place] if place >= 0 else None

    def _scene_for(self, loaded: LoadedGame) -> Scene:
        """Its replay, or first a menu if it can also be played on."""
        is_over = loaded.progress.winners is not None
        if is_over and not loaded.progress.after_the_end:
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
        back = partial(History, games=self._games, cursor=self.list.cursor)
        menu = Menu(self.table, [*entries, replace(BACK, about=say("To the history"), open=back)])
        menu.notices = tuple(resuming.flaws(loaded))
        return menu


def _read(folder: Path, games: Sequence[Game]) -> _Past:
    notices: tuple[Words, ...] = ()
    try:
        history = full_history(folder, games)
        with suppress(DibsError):  # Tonight says what is wrong with the edits.
            history = in_order(history, read_edits(folder))
        history = history[::-1]
    except OSError as error:
        path, cause = printable(str(error.filename)), printable(str(error.strerror))
        return _Past(notices=(say("Cannot read {path}: {cause}.", path=path, cause=cause),))
    try:
        archive = Archive(folder, games)
    except DibsError as error:
        notices, archive = (str(error),), Archive(Path(), games, edits=())
    past = [(entry, archive.play_of(entry)) for entry in history]
    regulars = league([play for _, play in reversed(past) if play], archive.identities)
    rows = [_row_of(*each) for each in past]
    plays = {row.title: play for row, (_, play) in zip(rows, past, strict=True)}
    return _Past(past, (*_FIRST_ROWS, *rows), regulars, notices, plays)


def _row_of(entry: HistoryEntry, play: Play | None) -> Row:
    title = say(
        "{number}. {game}", number=entry.number, game=play.kind.title if play else say("A game")
    )
    names = tuple(each.name for each in play.each_person) if play else ()
    return Row(title, outcome_words(play), play.kind.art if play else "quiz", found_by=names)


def _standing(entry: HistoryEntry, games: Sequence[Game]) -> SummaryLine | None:
    """How an unfinished game stands."""
    try:
        progress = load_game(Path(entry.path), games).progress
    except DibsError:
        return None
    summary = progress.summary(progress.game_ms)
    # A chart needs two points, and a game in its first round has one.
    seats = (
        structs.replace(s, chart=s.chart * 2) if len(s.chart) == 1 else s for s in summary.seats
    )
    return structs.replace(summary, seats=tuple(seats))


def _page_of(play: Play | None, summary: SummaryLine | None, games: Sequence[Game]) -> ChartPanel:
    """With its players as they are called now."""
    if play is None:
        return ChartPanel(title=say("Unreadable"))
    names = {each.seat: each.name for each in play.finishes}
    chart = ChartPanel()
    if summary:
        seats = tuple(structs.replace(s, name=names.get(s.seat, s.name)) for s in summary.seats)
        game = game_of(play.entry, games)
        score_name = from_english(
            summary.counts, of=type(game.rules).score_name.__module__ if game else ""
        )
        chart = chart_panel(structs.replace(summary, seats=seats), score_name)
    title: Words = say("Unfinished: the score so far")
    if play.result:
        title = (
            outcome_words(structs.replace(play, is_struck=False))
            if play.result.winners
            else say("No winner")
        )
    return structs.replace(
        chart, title=title, about=dotted(_date(play.date), names_of(names, names))
    )


def _date(stamp: str) -> Words:
    """A record's date, at the time of day that it was where the game was played."""
    try:
        at = datetime.fromisoformat(stamp)
    except ValueError:
        return stamp[:16]
    words = say("{year}-{month:02}-{day:02}, {hour:02}:{minute:02}")
    return words.filled(year=at.year, month=at.month, day=at.day, hour=at.hour, minute=at.minute)
