"""A game under way: each action goes through its ledger, to its record, and out as events."""

from typing import Generic

import msgspec

from companion.judging.contests import RULE
from companion.judging.tolerances import Tolerances
from companion.play.ledger import Ledger, Rulebook, State
from companion.play.players import Party
from companion.play.replay import Played
from companion.play.scene import Desk, Record
from companion.records.lines import (
    CLOCK_EVERY_MS,
    Action,
    ClockLine,
    Header,
    ReopenLine,
    SummaryLine,
)
from firmware_bridge.clock import wall_clock


class Journal(Generic[State]):
    def __init__(self, stage: Desk, ledger: Ledger[State], record: Record) -> None:
        self.ledger = ledger
        self.now_ms = ledger.game_ms
        """The game time that the next action is to bear."""
        self.next_mark_ms = (ledger.game_ms // CLOCK_EVERY_MS + 1) * CLOCK_EVERY_MS
        self.summary: SummaryLine | None = None
        self._stage = stage
        self._record = record

    @classmethod
    def begin(
        cls, stage: Desk, rulebook: Rulebook[State], party: Party, **values: object
    ) -> "Journal[State]":
        """`values` are the game's own options."""
        if rulebook.has_claims:
            tolerances = stage.settings[Tolerances]
            judging = {"tie_ms": tolerances.tie_ms, "window_ms": tolerances.window_ms}
            values = judging | {"contest_rule": RULE} | values
        header = Header(
            game=rulebook.name,
            players=tuple(party.players.values()),
            seats=tuple(party.players),
            bots=tuple(party.bots.get(seat) for seat in party.players) if party.bots else (),
            kid_mode=party.kid_mode,
            seed=stage.new_seed(),
            options=msgspec.to_builtins(values),
            date=wall_clock().astimezone().isoformat(timespec="seconds"),
        )
        return cls(stage, Ledger(rulebook, header), stage.open_record(header))

    @classmethod
    def resume(cls, stage: Desk, played: Played) -> "Journal[State]":
        ledger = played.ledger
        journal = cls(stage, ledger, stage.open_record(played.reading))
        if not ledger.rulebook.has_claims:
            return journal
        # A claim to a contest that was still open may have been lost with the power.
        people = frozenset(ledger.players) - set(journal.party.bots)
        ledger.contests.unheard = lambda _, ranking: people - {each.seat for each in ranking.order}
        for verdict in ledger.contests.close_all():
            journal.write(ledger.note(verdict, journal.now_ms))
        new_rule = None if ledger.contests.rule == RULE else RULE
        journal.write(ReopenLine(journal.now_ms, new_rule))
        ledger.reopen(new_rule)
        return journal

    @property
    def party(self) -> Party:
        return Party.of(self.ledger.header)

    def pass_time(self, game_ms: int) -> None:
        self.now_ms = max(game_ms, self.ledger.game_ms)
        while self.ledger.rulebook.has_clock and self.next_mark_ms <= game_ms:
            self.write(ClockLine(max(self.next_mark_ms, self.ledger.game_ms)))
            self.next_mark_ms += CLOCK_EVERY_MS

    def act(self, move: Action) -> None:
        """Raises `Refusal`, and records nothing, if the rules don't allow it."""
        events = self.ledger.apply(move)
        self.write(move)
        for event in events:
            self._stage.announce(event)
        self.summary = None if self.ledger.winners is None else self.ledger.summary(move.t)
        if self.summary:
            self.write(self.summary)
            if not self.ledger.rulebook.after_the_end:
                self.close()

    def write(self, action: Action) -> None:
        self.ledger.game_ms = action.t
        self._record.write(action)

    def close(self) -> None:
        self._record.close()
