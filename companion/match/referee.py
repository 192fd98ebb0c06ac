"""Runs a game's contests: judges its claims, and tells the record, the table and the screen."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any, NamedTuple

from companion.inputs.tolerances import Tolerances
from companion.judging.contests import ClosedContest, Repeat, Standing
from companion.judging.ranking import Claim, Ranking
from companion.match.banner import STAYS_SECONDS, RaceBanner
from companion.match.events import Leader, RacedAgain
from companion.match.recorder import Recorder
from companion.records.lines import Action, ClaimLine, FenceLine, NoClaimLine
from companion.scenes.events import Cue
from companion.scenes.services import Table
from firmware_bridge.stamps import Stamp, Window, ms, seconds

WAIT_FOR_SILENT_NS = seconds(2)


class Rivals(NamedTuple):
    """Who could have beaten a claim, and from when. Only they can be missed as unheard."""

    seats: Collection[int]
    since_ns: int | None = None


class Referee:
    """Takes a match's claims, and gives their verdicts when they are due."""

    def __init__(
        self,
        table: Table,
        recorder: Recorder[Any],
        rivals_of: Callable[[Claim], Rivals],
        may_be_for_a_menu: Callable[[int, int], bool],
    ) -> None:
        self.claim_log = recorder.progress.claim_log
        self.banner: RaceBanner | None = None
        self.latest: int | None = None
        """The number of the last contest to be ranked."""
        self.has_news = False
        """Whether a claim has been entered that is not yet in any ranking."""
        self._table = table
        self._recorder = recorder
        self._progress = recorder.progress
        self._bots = frozenset(recorder.progress.bots)
        self._rivals_of = rivals_of
        self._may_be_for_a_menu = may_be_for_a_menu
        self._waits_until_ns: int | None = None
        self._contests = recorder.progress.contests
        self._contests.unheard = self._unheard

    def enter(self, claim: Claim, game_ms: int) -> int:
        """Returns the number of its contest."""
        seat, stamp, target = claim.seat, claim.stamp, claim.target
        contests, now_ms = self._progress.enter(claim, game_ms), self._recorder.now_ms
        self._recorder.write(
            ClaimLine(now_ms, seat, contests, game_ms, stamp.clock, stamp.own, stamp.host, target)
        )
        self.has_news = True
        return contests[0]

    def withdraw(self, seat: int, stamp: Stamp, now_ns: int) -> None:
        """That press was no claim, so nothing more is shown of it."""
        if not self._progress.withdraw(seat, stamp):
            return
        now_ms = self._recorder.now_ms
        self._recorder.write(NoClaimLine(now_ms, seat, stamp.clock, stamp.own, stamp.host))
        self.banner = self.latest = None
        self.announce(now_ns, closing_by_ns=0)

    def close_claims_at(self, stamp: Stamp, target: int | None) -> None:
        """Claims after this stamp, for that target or for any, are for the next thing."""
        self._contests.close_claims_at(stamp, target)
        now_ms = self._recorder.now_ms
        self._recorder.write(FenceLine(now_ms, stamp.clock, stamp.own, stamp.host, target))

    def announce(self, now_ns: int, *, closing_by_ns: int | None) -> None:
        """Tells of new leaders, and closes the contests that are due. None closes them all."""
        if not (self.has_news or self._contests.is_unsettled):
            return
        if closing_by_ns and any(
            self.must_wait(closed, _front_ends_ns(closed.ranking), due_ns, now_ns)
            for closed, due_ns in self._contests.due(closing_by_ns)
        ):
            closing_by_ns = 0
        self.has_news = False
        for news in self._contests.news(closing_by_ns):
            if isinstance(news, Standing):
                self._tell_standing(news, now_ns)
            elif isinstance(news, Repeat):
                self._tell_repeat(news, now_ns)
            else:
                self._tell_verdict(news, now_ns)
        self._progress.forget_old_contests()

    def must_wait(
        self, cause: ClosedContest | Action, claimed_ns: int, due_ns: int, now_ns: int
    ) -> bool:
        """Whether a device that has yet to report may hold an earlier press.

        For a phone, any verdict waits. For another device, only what would end the game does.
        A verdict also waits while one of its claims is held down, and may yet open a menu.
        """
        if now_ns >= due_ns + WAIT_FOR_SILENT_NS:
            return False
        order = cause.ranking.order if isinstance(cause, ClosedContest) else ()
        if any(self._may_be_for_a_menu(each.seat, due_ns) for each in order):
            self._waits_until_ns = due_ns + WAIT_FOR_SILENT_NS
            return True
        until_ns = claimed_ns + ms(self._progress.judging.tie_ms)
        people = self._progress.players.keys() - self._bots - set(self._progress.absent)
        ends_ns = due_ns + ms(self._table.settings[Tolerances].phone_wait_ms)
        phones = self._table.phones
        if now_ns < ends_ns and any(phones.is_waited_for(seat, until_ns) for seat in people):
            self._waits_until_ns = ends_ns
            return True
        if not any(self._table.is_behind(seat, until_ns) for seat in people):
            return False
        if not self._progress.would_end(cause):
            return False
        self._waits_until_ns = due_ns + WAIT_FOR_SILENT_NS
        return True

    def fresh_race(self, now_ns: int) -> Ranking | None:
        """The race whose banner is up, or else a claim that was made alone, just now."""
        if self.banner and self.banner.is_up(now_ns):
            return self.banner.ranking
        ranking = self.claim_log.headline(self.latest) if self.latest else None
        since_ns = now_ns - seconds(STAYS_SECONDS)
        return ranking if ranking and ranking.order[-1].claim.stamp.host.latest > since_ns else None

    def leaders(self) -> list[Claim]:
        """The claim that leads each open contest."""
        return self._contests.leaders()

    def deadlines(self) -> tuple[int | None, ...]:
        return self._contests.next_deadline(), self._waits_until_ns

    def _unheard(self, span: Window, ranking: Ranking) -> frozenset[int]:
        seats, since_ns = self._rivals_of(ranking.order[0].claim)
        span = Window(max(span.earliest, since_ns or span.earliest), span.latest)
        return self._table.unheard(span, set(seats) - self._bots)

    def _tell_standing(self, standing: Standing, now_ns: int) -> None:
        number, ranking = standing.contest, standing.ranking
        self.claim_log.note(number, ranking)
        self.latest = number
        leader = Leader(number, ranking.winner, ranking.target)
        self._table.announce(leader if standing.has_new_leader else Cue("behind"))
        if len(ranking.order) > 1:
            self._raise_banner(number, now_ns)

    def _tell_repeat(self, repeat: Repeat, now_ns: int) -> None:
        if repeat.race is None:
            self._table.announce(Cue("behind"))
        else:
            self._table.announce(RacedAgain.of(repeat.contest, repeat.race))
            self._raise_banner(repeat.contest, now_ns)

    def _tell_verdict(self, verdict: ClosedContest, now_ns: int) -> None:
        self._recorder.judge(verdict)
        if len(verdict.ranking.order) > 1 or verdict.unheard:
            self._raise_banner(verdict.contest, now_ns)

    def _raise_banner(self, contest: int, now_ns: int) -> None:
        """It pops up afresh only if it names another first claim."""
        before, banner = self.banner, RaceBanner.of(self.claim_log, contest, now_ns)
        if before and before.ranking.order[0].claim == banner.ranking.order[0].claim:
            banner = replace(banner, raised_ns=before.raised_ns)
        self.banner = banner


def _front_ends_ns(ranking: Ranking) -> int:
    return max(p.claim.stamp.host.latest for p in ranking.order if p.seat in ranking.front)
