"""Makes the moves that the rules make by themselves, and holds back a deadline for slow devices."""

from collections.abc import Callable, Iterable
from typing import Any

from companion.match.clock import GameClock
from companion.match.progress import MOST_DUE_MOVES
from companion.match.recorder import Recorder
from companion.match.referee import WAIT_FOR_SILENT_NS, Referee
from companion.records.lines import Action
from companion.scenes.players import Players
from companion.scenes.services import Table


class DueMoves:
    """Makes a match's moves that are due, such as the end of a timer.

    Nothing ends a game while a verdict is open, or while a press that was in time may come.
    """

    def __init__(
        self,
        table: Table,
        recorder: Recorder[Any],
        referee: Referee,
        clock: GameClock,
        players: Callable[[], Players],
    ) -> None:
        self.waits_until_ns: int | None = None
        self._table, self._recorder, self._referee = table, recorder, referee
        self._progress, self._clock, self._players = recorder.progress, clock, players

    def make(self, now_ns: int) -> None:
        """Makes those that are due, and need not wait."""
        for _ in range(MOST_DUE_MOVES):
            if (move := self._progress.due) is None or move.t > self._recorder.now_ms:
                return
            due_ns = self._end_due_ns()
            if due_ns is not None and self.waits_for(self._players(), due_ns, now_ns):
                return
            if not self.give_verdicts_before(move, now_ns):
                before = self._progress.state
                self._recorder.act(move)
                if self._progress.state == before:
                    raise RuntimeError(f"`due` gave {move}, but `apply` changed nothing by it")
        raise RuntimeError(f"`due` keeps giving moves, such as {self._progress.due}")

    def waits_for(self, seats: Iterable[int], due_ns: int, now_ns: int) -> bool:
        """Whether a command of one of these seats, from before `due_ns`, may be on its way."""
        until_ns, people = due_ns + WAIT_FOR_SILENT_NS, self._players().keys() & set(seats)
        if now_ns >= until_ns or not self._table.may_still_act(people, due_ns):
            return False
        self.waits_until_ns = until_ns
        return True

    def is_past_the_end(self, host_ns: int) -> bool:
        """Whether this was after a deadline that ends the game, and that only waits for others."""
        due_ns = self._end_due_ns()
        return due_ns is not None and host_ns > due_ns

    def give_verdicts_before(self, move: Action, now_ns: int) -> bool:
        """Closes the open contests if this move would end the game. Returns whether it did."""
        if closes := bool(self._referee.leaders()) and self._progress.would_end(move):
            self._referee.announce(now_ns, closing_by_ns=None)
        return closes

    def _end_due_ns(self) -> int | None:
        """The host time of the move that is due by itself, if that is past and ends the game."""
        move, game_ms = self._progress.due, self._recorder.now_ms
        if move is None or not 0 < move.t <= game_ms or not self._progress.would_end(move):
            return None
        return self._clock.reading.host_ns(move.t)
