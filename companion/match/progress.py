"""A game as its actions have made it. Live play, resuming and replaying all keep one of these."""

from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from companion.inputs.tolerances import Tolerances
from companion.judging.claim_log import ClaimLog
from companion.judging.contests import ClosedContest, Contests
from companion.judging.ranking import Claim
from companion.match.events import Event, Over, places
from companion.match.players import Players
from companion.records.lines import (
    Action,
    ContestRule,
    Header,
    SeatSummary,
    SummaryLine,
    VerdictLine,
)
from firmware_bridge.stamps import ms, us

_CHART_POINTS = 41

State = TypeVar("State")


class Options(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The rule values in the header of a game with claims. Their defaults never change."""

    tie_ms: Annotated[float, Meta(ge=0, le=1000)] = 0
    window_ms: Annotated[float, Meta(ge=1, le=60_000)] = 1000
    contest_rule: ContestRule = 1


@dataclass(frozen=True)
class Rulebook(Generic[State]):
    name: str
    options: type[Struct]
    """The rule values in its header. A game with claims derives them from `Options`."""
    moves: Any
    """The union of its actions."""
    begin: Callable[[Players, Any], State]
    apply: Callable[[State, Any], tuple[State, list[Event]]]
    """Raises `Refusal`."""
    players: Callable[[State], Players]
    scores: Callable[["Progress[State]"], tuple[str, Mapping[int, int]]]
    """What its chart counts, and how much of that each seat has."""
    has_clock: bool
    best_reactions_us: Callable[[State], Mapping[int, int]] = lambda _: {}
    outcome: Callable[[State], Mapping[str, object]] = lambda _: {}
    """What it adds to `dibs replay --json`."""
    chart: Callable[[State], Sequence[Mapping[int, int]]] | None = None
    """The scores at each step of its chart. Without it, the steps are even in time."""
    after_the_end: tuple[type[Action], ...] = ()
    """The actions that reopen a finished game."""
    has_one_prize: Callable[[Any], bool] = lambda _: False
    """By its options: whether the game rules on each thing before the next can be claimed."""
    beat_ms: Callable[[Any], int] | None = None
    """For a game of turns: how long a replay shows each action, whatever its `t`."""

    @property
    def has_claims(self) -> bool:
        return issubclass(self.options, Options)


class Progress(Generic[State]):
    def __init__(self, rulebook: Rulebook[State], header: Header) -> None:
        """Raises `msgspec.ValidationError` for an option that is unknown or out of range."""
        self.rulebook = rulebook
        self.header = header
        self.options: Any = msgspec.convert(header.options, rulebook.options)
        self.state = rulebook.begin(header.seating, self.options)
        self.game_ms = 0
        self.winners: tuple[int, ...] | None = None
        """None until it is over."""
        judging: Any = self.options if rulebook.has_claims else Options()
        tolerances = Tolerances(tie_ms=judging.tie_ms, window_ms=judging.window_ms)
        self.claim_log = ClaimLog(header.seed, ms(tolerances.tie_ms), ms(tolerances.window_ms))
        has_one_prize = rulebook.has_one_prize(self.options)
        self.contests = Contests(tolerances, header.seed, has_one_prize=has_one_prize)
        self.contests.rule, self.contests.count_race = (
            judging.contest_rule,
            self.claim_log.count_race,
        )
        self._scores: list[tuple[int, Mapping[int, int]]] = [(0, {})]

    @property
    def players(self) -> Players:
        return self.rulebook.players(self.state)

    def apply(self, move: Action) -> list[Event]:
        """Raises `Refusal`, and changes nothing, if the rules don't allow it."""
        self.state, events = self.rulebook.apply(self.state, move)
        self.winners = next((each.winners for each in events if isinstance(each, Over)), None)
        self._note_scores(move.t)
        return events

    def enter(self, claim: Claim, game_ms: int) -> tuple[int, ...]:
        contests = tuple(self.contests.enter(claim))
        self.claim_log.add(claim, game_ms, contests[0])
        self._note_scores(self.game_ms)
        return contests

    def note(self, verdict: ClosedContest, game_ms: int) -> VerdictLine:
        number, ranking = verdict.contest, verdict.ranking
        self.claim_log.note_verdict(verdict)
        self._note_scores(game_ms)
        heat, order = ranking.dead_heat, places(ranking)
        return VerdictLine(
            game_ms,
            number,
            ranking.winner,
            heat,
            bool(heat),
            order,
            verdict.unheard,
            verdict.corrected,
        )

    def reopen(self, contest_rule: int | None) -> None:
        """Dibs was started again, so later stamps cannot be compared with those before."""
        self.contests.forget()
        self.contests.rule = contest_rule or self.contests.rule
        self.claim_log.restarts += 1

    def summary(self, game_ms: int) -> SummaryLine:
        races = (race.ranking for race in self.claim_log.races() if not race.ranking.dead_heat)
        closest = min(races, key=lambda race: race.order[1].behind_ns, default=None)
        reactions = self.rulebook.best_reactions_us(self.state)
        chart = self.rulebook.chart(self.state) if self.rulebook.chart else self._chart(game_ms)
        return SummaryLine(
            game_ms,
            winners=self.winners or (),
            contests=len(self.claim_log.rankings()),
            closest=places(closest)[:2] if closest else (),
            closest_blur_us=round(closest.order[1].blur_ns / us(1)) if closest else 0,
            counts=self.rulebook.scores(self)[0],
            seats=tuple(
                SeatSummary(seat, name, tuple(s.get(seat, 0) for s in chart), reactions.get(seat))
                for seat, name in self.players.items()
            ),
        )

    def _chart(self, game_ms: int) -> list[Mapping[int, int]]:
        times = (game_ms * point // (_CHART_POINTS - 1) for point in range(_CHART_POINTS))
        return [self._scores[bisect(self._scores, t, key=itemgetter(0)) - 1][1] for t in times]

    def _note_scores(self, game_ms: int) -> None:
        if (scores := self.rulebook.scores(self)[1]) != self._scores[-1][1]:
            self._scores.append((game_ms, scores))
