"""A game under way: each action goes through its progress, to its record, and out as events."""

from typing import Generic

import msgspec

from companion.inputs.tolerances import Tolerances
from companion.judging.contests import RULE
from companion.match.players import Roster
from companion.match.progress import Progress, Rulebook, State
from companion.match.replay import LoadedGame
from companion.match.scene import Desk, Record
from companion.records.lines import (
    CLOCK_EVERY_MS,
    Action,
    ClockLine,
    Header,
    ReopenLine,
    SummaryLine,
)
from firmware_bridge.clock import wall_clock


class Recorder(Generic[State]):
    def __init__(self, stage: Desk, progress: Progress[State], record: Record) -> None:
        self.progress = progress
        self.now_ms = progress.game_ms
        """The game time that the next action is to bear."""
        self.next_mark_ms = (progress.game_ms // CLOCK_EVERY_MS + 1) * CLOCK_EVERY_MS
        self.summary: SummaryLine | None = None
        self._stage = stage
        self._record = record

    @classmethod
    def begin(
        cls, stage: Desk, rulebook: Rulebook[State], roster: Roster, **values: object
    ) -> "Recorder[State]":
        """`values` are the game's own options."""
        if rulebook.has_claims:
            tolerances = stage.settings[Tolerances]
            judging = {"tie_ms": tolerances.tie_ms, "window_ms": tolerances.window_ms}
            values = judging | {"contest_rule": RULE} | values
        header = Header(
            game=rulebook.name,
            players=tuple(roster.players.values()),
            seats=tuple(roster.players),
            bots=tuple(roster.bots.get(seat) for seat in roster.players) if roster.bots else (),
            kid_mode=roster.kid_mode,
            seed=stage.new_seed(),
            options=msgspec.to_builtins(values),
            date=wall_clock().astimezone().isoformat(timespec="seconds"),
        )
        return cls(stage, Progress(rulebook, header), stage.open_record(header))

    @classmethod
    def resume(cls, stage: Desk, played: LoadedGame) -> "Recorder[State]":
        progress = played.progress
        recorder = cls(stage, progress, stage.open_record(played.reading))
        if not progress.rulebook.has_claims:
            return recorder
        # A claim to a contest that was still open may have been lost with the power.
        people = frozenset(progress.players) - set(recorder.roster.bots)
        progress.contests.unheard = lambda _, ranking: (
            people - {each.seat for each in ranking.order}
        )
        for verdict in progress.contests.close_all():
            recorder.write(progress.note(verdict, recorder.now_ms))
        new_rule = None if progress.contests.rule == RULE else RULE
        recorder.write(ReopenLine(recorder.now_ms, new_rule))
        progress.reopen(new_rule)
        return recorder

    @property
    def roster(self) -> Roster:
        return Roster.of(self.progress.header)

    def pass_time(self, game_ms: int) -> None:
        self.now_ms = max(game_ms, self.progress.game_ms)
        while self.progress.rulebook.has_clock and self.next_mark_ms <= game_ms:
            self.write(ClockLine(max(self.next_mark_ms, self.progress.game_ms)))
            self.next_mark_ms += CLOCK_EVERY_MS

    def act(self, move: Action) -> None:
        """Raises `Refusal`, and records nothing, if the rules don't allow it."""
        events = self.progress.apply(move)
        self.write(move)
        for event in events:
            self._stage.announce(event)
        self.summary = None if self.progress.winners is None else self.progress.summary(move.t)
        if self.summary:
            self.write(self.summary)
            if not self.progress.rulebook.after_the_end:
                self.close()

    def write(self, action: Action) -> None:
        self.progress.game_ms = action.t
        self._record.write(action)

    def close(self) -> None:
        self._record.close()
