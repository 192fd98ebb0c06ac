"""The history screen: a page of all players, and then the past games, newest first."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.inputs.presses import Button
from companion.match.game import Game
from companion.match.replay import LoadedGame, load_game
from companion.menu.lists import ListScene
from companion.menu.replaying import Replaying
from companion.menu.views import HistoryView, Row
from companion.records.history import HistoryEntry, careers, read_history
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.text.messages import Message, say, say_count
from companion.text.names import names_of, printable

SHOWN_ROWS = 6
_SHOWN_CAREERS = 8
_FIRST_ROWS = (
    Row("back", say("Back"), say("To the menu")),
    Row("history", say("Players"), say("Wins and best reactions")),
)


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


class History(ListScene):
    """The list of past games. Choosing one replays it."""

    def __init__(self, table: Table, games: Sequence[Game]) -> None:
        super().__init__(table)
        self._games = games
        self._cursor = 1
        self._history: list[HistoryEntry] = []
        self._all_rows: tuple[Row, ...] = _FIRST_ROWS
        self._careers: tuple[tuple[str, int, int, int | None], ...] = ()
        self._chosen: Future[LoadedGame] | None = None
        table.in_background(self._read)

    def view(self, viewer: Viewer) -> HistoryView:
        rows, entry = self._all_rows, self._entry_at_cursor()
        first = max(0, min(self._cursor - SHOWN_ROWS // 2, len(rows) - SHOWN_ROWS))
        shown, entry = rows[first : first + SHOWN_ROWS], entry and replace(entry, path="")
        return HistoryView(shown, self._cursor - first, first, entry, self._careers)

    def table_commands(self) -> list[Command]:
        return [
            *super().table_commands(),
            Command("move", say("Page"), pressing(Button.RED), -SHOWN_ROWS),
            Command("move", say("Page"), pressing(Button.YELLOW), SHOWN_ROWS),
        ]

    def on_choose(self, order: Order) -> None:
        if self._cursor == 0:
            self.on_back(order)
        elif entry := self._entry_at_cursor():
            self._chosen = self.table.in_background(
                partial(load_game, Path(entry.path), self._games)
            )

    def step(self) -> None:
        if self._chosen and self._chosen.done():
            chosen, self._chosen = self._chosen, None
            try:
                self.table.go(Replaying(self.table, chosen.result()))
            except DibsError as error:
                self.notices = (str(error),)

    def _choosing(self) -> Message:
        return say("Replay") if self._entry_at_cursor() else say("Choose")

    def _read(self) -> None:
        """Read the records, on another thread. The rows are set last, so they are never partial."""
        try:
            history = read_history(self.table.records_folder)[::-1]
        except OSError as error:
            path, cause = printable(str(error.filename)), printable(str(error.strerror))
            self.notices = (say("Cannot read {path}: {cause}.", path=path, cause=cause),)
            return
        self._history = history
        self._careers = tuple(
            (c.name, c.wins, c.games, c.best_reaction_us) for c in careers(history)[:_SHOWN_CAREERS]
        )
        self._all_rows = (*_FIRST_ROWS, *map(self._row_of, history))

    def _row_of(self, entry: HistoryEntry) -> Row:
        game = next((g for g in self._games if entry.header and g.name == entry.header.game), None)
        title = say(
            "{number}. {game}", number=entry.number, game=game.title if game else say("A game")
        )
        return Row(game.art if game else "quiz", title, outcome_of(entry))

    def _entry_at_cursor(self) -> HistoryEntry | None:
        place = self._cursor - len(_FIRST_ROWS)
        return self._history[place] if place >= 0 else None

    def _rows(self) -> tuple[Row, ...]:
        return self._all_rows
