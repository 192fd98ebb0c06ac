"""HistoryEntry games, newest first, beneath a page of all their players."""

from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.inputs.presses import Button, Horizon
from companion.match.events import Cue
from companion.match.game import Game
from companion.match.players import names_of
from companion.match.replay import LoadedGame, play_back
from companion.match.scene import Stage
from companion.menu.lists import ListScene, MenuView, Row
from companion.menu.replaying import Replaying
from companion.menu.resuming import game_of
from companion.records.history import HistoryEntry, careers, read_history

SHOWN_ROWS = 6
_SHOWN_CAREERS = 8
_FIRST_ROWS = (
    Row("back", "Back", "To the menu"),
    Row("history", "Players", "Wins and best reactions"),
)


@dataclass(frozen=True)
class HistoryView(MenuView):
    """Its rows are only those in sight."""

    painter = "companion.menu.draw.history"

    past: HistoryEntry | None
    careers: tuple[tuple[str, int, int, int | None], ...]
    """Name, wins, games and best reaction."""


def outcome_of(past: HistoryEntry) -> str:
    if past.header is None:
        return "unreadable"
    if past.summary is None:
        return "unfinished"
    winners = past.summary.winners
    return f"{names_of(winners, past.players)} won" if winners else "no winner"


class History(ListScene):
    def __init__(self, stage: Stage, games: Sequence[Game]) -> None:
        super().__init__(stage)
        self._games = games
        self._cursor = 1
        self._history: list[HistoryEntry] = []
        self._all_rows: tuple[Row, ...] = _FIRST_ROWS
        self._careers: tuple[tuple[str, int, int, int | None], ...] = ()
        self._chosen: Future[LoadedGame] | None = None
        stage.in_background(self._read)

    def view(self) -> HistoryView:
        rows = self._all_rows
        first = max(0, min(self._cursor - SHOWN_ROWS // 2, len(rows) - SHOWN_ROWS))
        shown = rows[first : first + SHOWN_ROWS]
        return HistoryView(
            shown, self._cursor - first, self._grip.hold, self._past(), self._careers
        )

    def _read(self) -> None:
        """On another thread. The rows are replaced last, and at once."""
        try:
            history = read_history(self._stage.records_folder)[::-1]
        except OSError as error:
            self.notices = (f"Cannot read {error.filename}: {error.strerror}.",)
            return
        self._history = history
        self._careers = tuple(
            (c.name, c.wins, c.games, c.best_reaction_us) for c in careers(history)[:_SHOWN_CAREERS]
        )
        self._all_rows = (*_FIRST_ROWS, *map(self._row_of, history))

    def _row_of(self, past: HistoryEntry) -> Row:
        game = next((g for g in self._games if past.header and g.name == past.header.game), None)
        title = f"{past.number}. {game.title if game else 'A game'}"
        return Row(game.name if game else "quiz", title, outcome_of(past))

    def _past(self) -> HistoryEntry | None:
        place = self._cursor - len(_FIRST_ROWS)
        return self._history[place] if place >= 0 else None

    def _rows(self) -> tuple[Row, ...]:
        return self._all_rows

    def _act(self, button: Button) -> None:
        if button in (Button.B, Button.ESCAPE) or (button is Button.A and self._cursor == 0):
            self._stage.announce(Cue("back"))
            self._stage.leave()
        elif button in (Button.RED, Button.YELLOW):
            self._move(SHOWN_ROWS if button is Button.YELLOW else -SHOWN_ROWS)
        elif button is Button.A and (past := self._past()):
            rulebooks = [game.rulebook for game in self._games]
            self._chosen = self._stage.in_background(partial(play_back, Path(past.path), rulebooks))

    def _step(self, horizon: Horizon) -> None:
        super()._step(horizon)
        if self._chosen and self._chosen.done():
            chosen, self._chosen = self._chosen, None
            try:
                played = chosen.result()
            except DibsError as error:
                self.notices = (str(error),)
                return
            self._stage.go(Replaying(self._stage, played, game_of(played, self._games)))
