"""Puts a live game's moves and verdicts through its rules, into its record, and out as events."""

import secrets
from collections.abc import Callable, Mapping
from typing import Generic

import msgspec

from companion.errors import BadInput
from companion.inputs.tolerances import Tolerances
from companion.judging.contests import RULE, ClosedContest
from companion.match.progress import Progress
from companion.match.rules import Pace, Rules, State
from companion.records.lines import (
    CLOCK_EVERY_MS,
    Action,
    ClockLine,
    Header,
    Heat,
    LowestWinsLine,
    ReopenLine,
    SummaryLine,
    TieLine,
)
from companion.records.reading import MOST_LINE_BYTES, parse_action, parse_header
from companion.records.writer import encode
from companion.scenes.events import Event
from companion.scenes.players import Roster
from companion.scenes.services import Record, Table
from companion.text.names import MOST_NAME_LETTERS
from firmware_bridge.clock import wall_clock


class Recorder(Generic[State]):
    """Keeps a game's progress and its record in step. A finished record ends in its summary."""

    def __init__(self, table: Table, progress: Progress[State], record: Record) -> None:
        self.progress = progress
        self.now_ms = progress.game_ms
        """The game time that the next action is to bear."""
        self.next_mark_ms = (progress.game_ms // CLOCK_EVERY_MS + 1) * CLOCK_EVERY_MS
        if progress.result and not progress.first_finish:  # A power cut has taken its summary.
            progress.first_finish = progress.header.evening, ""
        self.summary = progress.summary(progress.game_ms) if progress.result else None
        self.direction_shown: Callable[[], bool | None] | None = None
        """Until a game has shown whether its lowest score wins, this asks its view."""
        self._table = table
        self._record = record

    @classmethod
    def begin(
        cls,
        table: Table,
        name: str,
        rules: Rules[State],
        roster: Roster,
        options: Mapping[str, object],
        series: tuple[tuple[int, ...], ...] = (),
        *,
        is_demo: bool = False,
        heat: Heat | None = None,
    ) -> "Recorder[State]":
        """Starts a new game. Raises `BadInput` if no record could hold its options."""
        values = msgspec.to_builtins(dict(options))
        if rules.has_claims:
            tolerances = table.settings[Tolerances]
            judging = {"tie_ms": tolerances.tie_ms, "window_ms": tolerances.window_ms}
            values = judging | values | {"contest_rule": RULE}
        room = table.room
        if not is_demo:
            table.begin_playing()
        has_regulars = not is_demo and (heat is None or heat.is_in_the_league)
        named = {seat: roster.players[seat] for seat in roster.people} if has_regulars else {}
        ids = {
            seat: each.id for seat, name in named.items() if (each := room.regulars.called(name))
        }
        header = Header(
            people=tuple(map(ids.get, roster.players)),
            teams=roster.teams,
            evening=None if is_demo else room.evening,
            id=secrets.token_hex(8),
            game=name,
            players=tuple(roster.players.values()),
            seats=tuple(roster.players),
            bots=tuple(roster.bots.get(seat) for seat in roster.players) if roster.bots else (),
            series=series,
            heat=heat,
            is_demo=is_demo,
            seed=table.new_seed(),
            options=values,
            date=wall_clock().astimezone().isoformat(timespec="seconds"),
        )
        try:
            parse_header(encode(header))
        except ValueError as error:
            raise BadInput(
                f"The game cannot start, as its record's header could not be read again: {error}."
            ) from error
        return cls(table, Progress(rules, header), table.open_record(header))

    def reopen(self) -> None:
        """Goes on with a record that was cut off or left. Its open contests get their verdicts."""
        progress = self.progress
        if not progress.rules.has_claims:
            return
        # A claim to a contest that was still open may have been lost with the power.
        people = frozenset(progress.players) - progress.bots.keys()
        progress.contests.unheard = lambda _, ranking: people - {p.seat for p in ranking.order}
        for closed in progress.contests.close_all():
            line, (_, *events) = progress.judge(closed, self.now_ms)
            self._write_and_tell(line, events)
        new_rule = None if progress.contests.rule == RULE else RULE
        self.write(ReopenLine(self.now_ms, new_rule))
        progress.reopen(new_rule)

    def pass_time(self, game_ms: int) -> None:
        self.now_ms = max(game_ms, self.progress.game_ms)
        while self.progress.rules.pace is Pace.REAL_TIME and self.next_mark_ms <= game_ms:
            self.write(ClockLine(max(self.next_mark_ms, self.progress.game_ms)))
            self.next_mark_ms += CLOCK_EVERY_MS

    def act(self, move: Action) -> None:
        """Makes the move now. Raises `Refusal`, and records nothing, if it is not allowed."""
        move = msgspec.structs.replace(move, t=self.now_ms)
        _check_readable(move)
        self._write_and_tell(move, self.progress.apply(move))

    def judge(self, closed: ClosedContest) -> None:
        self._write_and_tell(*self.progress.judge(closed, self.now_ms))

    def settle_tie(self, winner: int | None) -> None:
        """Raises `Refusal`, and records nothing, if there is no such tie."""
        self.progress.settle_tie(winner)
        self._write_and_tell(TieLine(self.now_ms, winner), [])

    def note_the_direction(self) -> None:
        """Records it once the game shows it, as a replay has no controls to ask."""
        if self.direction_shown and (is_lowest := self.direction_shown()) is not None:
            self.direction_shown = None
            if is_lowest and not self.progress.lowest_wins:
                self.progress.let_the_lowest_win()
                self.write(LowestWinsLine(self.now_ms))

    def write(self, action: Action) -> None:
        self.progress.game_ms = action.t
        self._record.write(action)
        if self.progress.result and not self.progress.first_finish:
            self._note_the_finish()
        self.summary = None if self.progress.winners is None else self.progress.summary(action.t)
        if self.summary:
            self._record.write(_fitted(self.summary))

    def close(self) -> None:
        self._record.close()

    def _note_the_finish(self) -> None:
        date = wall_clock().astimezone().isoformat(timespec="seconds")
        is_real = not self.progress.header.is_demo
        self.progress.first_finish = self._table.room.evening if is_real else None, date
        self._table.note_play()

    def _write_and_tell(self, action: Action, events: list[Event]) -> None:
        self.write(action)
        self.note_the_direction()
        for event in *events, *self.progress.news_of_the_end():
            self._table.announce(event)


def _check_readable(action: Action) -> None:
    """Raises `TypeError` for a line that would spoil its record, which is the game's own fault."""
    try:
        msgspec.convert(parse_action(encode(action)), type(action), str_keys=True)
    except (ValueError, msgspec.ValidationError) as error:
        raise TypeError(f"a record cannot hold this {type(action).__name__}: {error}") from error


def _fitted(summary: SummaryLine) -> SummaryLine:
    """The summary, without its charts and with its names cut if it is too long for a line."""
    if len(encode(summary)) > MOST_LINE_BYTES:
        seats = tuple(
            msgspec.structs.replace(each, name=each.name[:MOST_NAME_LETTERS], chart=())
            for each in summary.seats
        )
        summary = msgspec.structs.replace(summary, seats=seats)
    _check_readable(summary)
    return summary
