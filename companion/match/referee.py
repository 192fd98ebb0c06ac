"""Runs a game's contests: judges its claims, and tells the record, the table and the screen."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.inputs.presses import Button, Control
from companion.judging.claim_log import ClaimLog
from companion.judging.contests import ClosedContest, Repeat, Standing
from companion.judging.ranking import Claim, Placing, Ranking
from companion.match.events import Cue, Judged, Leader, RacedAgain
from companion.match.recorder import Recorder
from companion.match.scene import Desk
from companion.records.lines import ClaimLine, FenceLine
from firmware_bridge.stamps import Stamp, Window

LEADER_LAMP = 0xFFFFFF
GO_LAMP = 0x20FF60


@dataclass(frozen=True, slots=True)
class RaceBanner:
    """The latest race, for the passing strip."""

    contest: int
    ranking: Ranking
    raised_ns: int
    closed_ns: int | None = None
    unheard: tuple[int, ...] = ()
    corrected: bool = False
    earlier: tuple[Placing, ...] | None = None
    """See `ClaimLog.earlier_than`."""
    then: Ranking | None = None
    """A later race, where the verdict stays the headline."""

    @classmethod
    def of(cls, claim_log: ClaimLog, contest: int, now_ns: int) -> "RaceBanner":
        headline, *others = claim_log.headlines(contest)
        then = others[0].ranking if others and not headline.is_later else None
        return cls(
            contest,
            headline.ranking,
            raised_ns=now_ns,
            closed_ns=now_ns if contest in claim_log.unheard else None,
            unheard=claim_log.unheard.get(contest, ()),
            corrected=contest in claim_log.overturned,
            earlier=claim_log.earlier_than(headline),
            then=then,
        )


class Field(NamedTuple):
    """Who could have beaten a claim, and from when."""

    seats: Collection[int]
    since_ns: int | None = None


class Referee:
    def __init__(
        self, stage: Desk, recorder: Recorder[Any], field_of: Callable[[Claim], Field] | None = None
    ) -> None:
        """Without `field_of`, any player may claim at any time."""
        self.claim_log = recorder.progress.claim_log
        self.banner: RaceBanner | None = None
        self._stage = stage
        self._recorder = recorder
        self._field_of = field_of or (lambda _: Field(recorder.progress.players))
        self._contests = recorder.progress.contests
        self._contests.unheard = self._unheard

    def enter(self, claim: Claim, game_ms: int) -> int:
        """Returns the number of its contest."""
        seat, stamp, target = claim.seat, claim.stamp, claim.target
        contests = self._recorder.progress.enter(claim, game_ms)
        now_ms = self._recorder.now_ms
        self._recorder.write(
            ClaimLine(now_ms, seat, contests, game_ms, stamp.clock, stamp.own, stamp.host, target)
        )
        return contests[0]

    def close_claims_at(self, stamp: Stamp, now_ns: int) -> None:
        """Close every contest at once: later claims are for the next thing."""
        self.announce(now_ns, closing_by_ns=None)
        self.close_target_at(stamp, None)

    def close_target_at(self, stamp: Stamp, target: int | None) -> None:
        """Its contests stay open, for claims up to this stamp."""
        self._contests.close_claims_at(stamp, target)
        now_ms = self._recorder.now_ms
        self._recorder.write(FenceLine(now_ms, stamp.clock, stamp.own, stamp.host, target))

    def announce(self, now_ns: int, *, closing_by_ns: int | None) -> None:
        """Tell of new leaders, and close the contests that are due. None closes them all."""
        for news in self._contests.news(closing_by_ns):
            if isinstance(news, Standing):
                self._tell_standing(news, now_ns)
            elif isinstance(news, Repeat):
                self._tell_repeat(news, now_ns)
            else:
                self._tell_verdict(news, now_ns)

    def leaders(self) -> tuple[int, ...]:
        return tuple(claim.seat for claim in self._contests.leaders())

    def lamps(self) -> dict[Control, int]:
        leaders = self._contests.leaders()
        return {Control(each.seat, Button.CLAIM, each.target): LEADER_LAMP for each in leaders}

    def next_deadline(self) -> int | None:
        return self._contests.next_deadline()

    def _unheard(self, span: Window, ranking: Ranking) -> frozenset[int]:
        seats, since_ns = self._field_of(ranking.order[0].claim)
        span = Window(max(span.earliest, since_ns or span.earliest), span.latest)
        return self._stage.unheard(span, set(seats) - set(self._recorder.roster.bots))

    def _tell_standing(self, standing: Standing, now_ns: int) -> None:
        number, ranking = standing.contest, standing.ranking
        self.claim_log.note(number, ranking)
        leader = Leader(number, ranking.winner, ranking.target)
        self._stage.announce(leader if standing.has_new_leader else Cue("behind"))
        if len(ranking.order) > 1:
            self._raise_banner(number, now_ns)

    def _tell_repeat(self, repeat: Repeat, now_ns: int) -> None:
        if repeat.race is None:
            self._stage.announce(Cue("behind"))
        else:
            self._stage.announce(RacedAgain.of(repeat.contest, repeat.race))
            self._raise_banner(repeat.contest, now_ns)

    def _tell_verdict(self, verdict: ClosedContest, now_ns: int) -> None:
        line = self._recorder.progress.note(verdict, self._recorder.now_ms)
        self._recorder.write(line)
        self._stage.announce(Judged.of(line, verdict.ranking.target))
        if len(verdict.ranking.order) > 1 or verdict.unheard:
            self._raise_banner(verdict.contest, now_ns)

    def _raise_banner(self, contest: int, now_ns: int) -> None:
        """It pops up afresh only if it names another first claim."""
        before, banner = self.banner, RaceBanner.of(self.claim_log, contest, now_ns)
        if before and before.ranking.order[0].claim == banner.ranking.order[0].claim:
            banner = replace(banner, raised_ns=before.raised_ns)
        self.banner = banner
