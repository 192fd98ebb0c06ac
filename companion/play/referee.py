"""Runs a game's contests: judges its claims, and tells the record, the table and the screen."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from companion.judging.contests import Repeat, Standing, Verdict
from companion.judging.film import Film
from companion.judging.presses import Button, Control
from companion.judging.ranking import Claim, Placing, Ranking
from companion.play.events import Cue, Judged, Leader, RacedAgain
from companion.play.journal import Journal
from companion.play.scene import Desk
from companion.records.lines import ClaimLine, FenceLine
from firmware_bridge.stamps import Stamp, Window

LEADER_LAMP = 0xFFFFFF
GO_LAMP = 0x20FF60


@dataclass(frozen=True, slots=True)
class Strip:
    """The latest race, for the passing strip."""

    contest: int
    ranking: Ranking
    raised_ns: int
    closed_ns: int | None = None
    unheard: tuple[int, ...] = ()
    corrected: bool = False
    earlier: tuple[Placing, ...] | None = None
    """See `Film.earlier_than`."""
    then: Ranking | None = None
    """A later race, where the verdict stays the headline."""

    @classmethod
    def of(cls, film: Film, contest: int, now_ns: int) -> "Strip":
        headline, *others = film.headlines(contest)
        then = others[0].ranking if others and not headline.is_later else None
        return cls(
            contest,
            headline.ranking,
            raised_ns=now_ns,
            closed_ns=now_ns if contest in film.unheard else None,
            unheard=film.unheard.get(contest, ()),
            corrected=contest in film.overturned,
            earlier=film.earlier_than(headline),
            then=then,
        )


class Field(NamedTuple):
    """Who could have beaten a claim, and from when."""

    seats: Collection[int]
    since_ns: int | None = None


class Referee:
    def __init__(
        self, stage: Desk, journal: Journal[Any], field_of: Callable[[Claim], Field] | None = None
    ) -> None:
        """Without `field_of`, any player may claim at any time."""
        self.film = journal.ledger.film
        self.strip: Strip | None = None
        self._stage = stage
        self._journal = journal
        self._field_of = field_of or (lambda _: Field(journal.ledger.players))
        self._contests = journal.ledger.contests
        self._contests.unheard = self._unheard

    def enter(self, claim: Claim, game_ms: int) -> int:
        """Returns the number of its contest."""
        seat, stamp, target = claim.seat, claim.stamp, claim.target
        contests = self._journal.ledger.enter(claim, game_ms)
        now_ms = self._journal.now_ms
        self._journal.write(
            ClaimLine(now_ms, seat, contests, game_ms, stamp.clock, stamp.own, stamp.host, target)
        )
        return contests[0]

    def fence_off(self, stamp: Stamp, now_ns: int) -> None:
        """Close every contest at once: later claims are for the next thing."""
        self.announce(now_ns, closing_by_ns=None)
        self.fence_off_target(stamp, None)

    def fence_off_target(self, stamp: Stamp, target: int | None) -> None:
        """Its contests stay open, for claims up to this stamp."""
        self._contests.fence_off(stamp, target)
        now_ms = self._journal.now_ms
        self._journal.write(FenceLine(now_ms, stamp.clock, stamp.own, stamp.host, target))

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
        return self._stage.unheard(span, set(seats) - set(self._journal.party.bots))

    def _tell_standing(self, standing: Standing, now_ns: int) -> None:
        number, ranking = standing.contest, standing.ranking
        self.film.note(number, ranking)
        leader = Leader(number, ranking.winner, ranking.target)
        self._stage.announce(leader if standing.has_new_leader else Cue("behind"))
        if len(ranking.order) > 1:
            self._raise_strip(number, now_ns)

    def _tell_repeat(self, repeat: Repeat, now_ns: int) -> None:
        if repeat.race is None:
            self._stage.announce(Cue("behind"))
        else:
            self._stage.announce(RacedAgain.of(repeat.contest, repeat.race))
            self._raise_strip(repeat.contest, now_ns)

    def _tell_verdict(self, verdict: Verdict, now_ns: int) -> None:
        line = self._journal.ledger.note(verdict, self._journal.now_ms)
        self._journal.write(line)
        self._stage.announce(Judged.of(line, verdict.ranking.target))
        if len(verdict.ranking.order) > 1 or verdict.unheard:
            self._raise_strip(verdict.contest, now_ns)

    def _raise_strip(self, contest: int, now_ns: int) -> None:
        """It pops up afresh only if it names another first claim."""
        before, strip = self.strip, Strip.of(self.film, contest, now_ns)
        if before and before.ranking.order[0].claim == strip.ranking.order[0].claim:
            strip = replace(strip, raised_ns=before.raised_ns)
        self.strip = strip
