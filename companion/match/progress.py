"""How far a game has got. Live play, resuming and replaying all fold their actions through this."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.inputs.tolerances import Tolerances
from companion.judging.claim_log import ClaimLog
from companion.judging.contests import ClosedContest, Contests
from companion.judging.ranking import Claim
from companion.match.events import Judged, Over, Placings, StillOver, finishers
from companion.match.result import SettledTie, level_of, result_of, standings_of
from companion.match.rules import Rules, State, Verdict
from companion.match.score_log import ScoreLog
from companion.match.teams import Sides
from companion.match.undo import Undo, UndoSteps
from companion.records.lines import (
    Action,
    ContestRule,
    EveningId,
    Header,
    SeatedLine,
    SeatSummary,
    SummaryLine,
    VerdictLine,
)
from companion.records.result import Placed, Result
from companion.scenes.events import Event, Refusal
from companion.scenes.players import Players, Roster
from companion.text.messages import Words, english, say
from firmware_bridge.stamps import Stamp, ms, us

MOST_DUE_MOVES = 1000
"""So many may follow each other at one moment. More would be a game that never stops."""

_CHART_POINTS = 41


class JudgingOptions(Struct, frozen=True):
    """The options that every game with claims has. Their defaults never change."""

    tie_ms: Annotated[float, Meta(ge=0, le=1000)] = 0
    window_ms: Annotated[float, Meta(ge=1, le=60_000)] = 1000
    contest_rule: ContestRule = 1


class Progress(Generic[State]):
    """A game's state, its contests, and every claim so far."""

    def __init__(self, rules: Rules[State], header: Header) -> None:
        """Raises `msgspec.ValidationError` for an option that is unknown or out of range."""
        values, self.judging = header.options, JudgingOptions()
        if rules.has_claims:
            self.judging = msgspec.convert(values, JudgingOptions)
            values = {k: v for k, v in values.items() if k not in JudgingOptions.__struct_fields__}
        self.rules = rules
        self.header = header
        self.options: Any = msgspec.convert(values, rules.options)
        self.state = rules.begin(header.seating, self.options)
        self.game_ms = 0
        self.rewound_ms = 0
        """How far undos have put the rules' time back, behind the record's."""
        self.undo = UndoSteps[State]() if Undo in rules.moves else None
        self.after_the_end = rules.after_the_end + ((Undo,) if Undo in rules.moves else ())
        self.result: Result | None = None
        """None until it is over."""
        self.lowest_wins = bool(rules.lowest_wins)
        self.persons = header.persons
        """The id of the person at each seat that the record has told of."""
        self.teams = header.teams
        self.sides = Sides(header.teams)
        self.have_played: set[int] = set()
        """The seats that have claimed, or have made a move since they joined."""
        self.first_finish: tuple[EveningId | None, str] | None = None
        """The evening on which it was first finished, and the date."""
        tolerances = Tolerances(tie_ms=self.judging.tie_ms, window_ms=self.judging.window_ms)
        self.claim_log = ClaimLog(header.seed, ms(tolerances.tie_ms), ms(tolerances.window_ms))
        has_one_prize = rules.has_one_prize(self.options)
        self.contests = Contests(tolerances, header.seed, has_one_prize=has_one_prize)
        self.contests.rule = self.judging.contest_rule
        self.contests.count_race = self.claim_log.count_race
        self.due = rules.due(self.state)
        """The next move that the rules will make by themselves."""
        self._seating = header.seating
        self._moved_ms = 0
        self.bots = Roster.of(header).bots
        self._people = frozenset(header.seating.keys() - self.bots.keys())
        self._longest_waits_us = dict.fromkeys(sorted(self._people), 0)
        self._has_own_chart = rules.chart(self.state) is not None
        self._winners_told: dict[int, int] = {}
        """The winner that the rules were last told of, by contest."""
        self._score_log = ScoreLog()
        self._tie: SettledTie | None = None
        self._tied_in: State | None = None
        self._result_told: Result | None = None

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until it is over."""
        return self.result.winners if self.result else None

    @property
    def was_tie_settled_last(self) -> bool:
        """Whether the host's word on a tie is the next thing to undo."""
        return bool(self.result and self.result.tied) and self._tied_in == self.state

    @property
    def tied_seats(self) -> tuple[int, ...]:
        """The winners as they were before any tie-break. Empty if all played together."""
        if self.result is None or self.result.together:
            return ()
        return self.result.tied or self.result.winners

    @property
    def absent(self) -> Collection[int]:
        """The seats that have left, or did not play."""
        return self.rules.result_terms(self.state).absent

    @property
    def standings(self) -> tuple[Placed, ...]:
        """The result's places, or until then the order by score."""
        if self.result:
            return self.result.places
        terms = self.rules.result_terms(self.state)
        places = standings_of(self.players, self.scores[1], terms, lowest_wins=self.lowest_wins)
        return self.sides.placed(places)

    @property
    def players(self) -> Players:
        return self.rules.players(self.state) or self._seating

    @property
    def scores(self) -> tuple[Words, Mapping[int, int]]:
        """What is counted, and how much of it each seat has."""
        if (scores := self._pooled_scores()) is not None:
            return self.rules.score_name(self.state), scores
        counts = self.claim_log.tally.race_counts
        return say("Races won"), {seat: count.firsts for seat, count in counts.items()}

    def apply(self, move: Action) -> list[Event]:
        """Raises `Refusal`, and changes nothing, if the rules don't allow it."""
        if self.undo is not None and isinstance(move, Undo):
            state, game_ms = self.undo.take_back()
            self.claim_log.take_back(self.undo.void)
            self.rewound_ms, self._moved_ms = move.t - game_ms, move.t
            self.undo.go_on_from(state, game_ms)
            return self._take((state, []), move.t)
        if self.winners is not None and not isinstance(move, self.rules.after_the_end):
            raise Refusal(say("The game is over"))
        before, was_due, seated = self.state, self.due, self.players
        events = self._take(self.rules.apply(before, self._shifted(move, -1)), move.t)
        seat = getattr(move, "seat", 0)
        if self.undo is not None and seat in self._people:
            is_by_itself = was_due and was_due.t <= move.t and replace(was_due, t=move.t) == move
            if not is_by_itself:
                self.undo.note(before, move.t - self.rewound_ms)
                self.undo.go_on_from(self.state, move.t - self.rewound_ms)
        if self.players == seated:
            self.have_played.add(seat)
        if self.rules.times_moves and seat in self._longest_waits_us:
            waited_us = 1000 * (move.t - self._moved_ms)
            self._longest_waits_us[seat] = max(self._longest_waits_us[seat], waited_us)
        self._moved_ms = move.t
        return events

    def settle_tie(self, winner: int | None) -> None:
        """Gives a shared win to one of its seats, or with None back to all. Raises `Refusal`."""
        tied = self.tied_seats
        if len(self.sides.one_of_each(tied)) < 2 or winner not in (None, *tied):
            raise Refusal(say("There is no tie to break"))
        winners = tuple(each for each in tied if winner in self.sides.mates_of(each))
        self._tie = SettledTie(level_of(tied, self._pooled_scores()), winners) if winners else None
        self._tied_in = self.state
        self._decide()

    def seat(self, line: SeatedLine) -> None:
        self.persons[line.seat] = line.person
        others = (each for each in self.teams if each.seats != (line.seat,))
        self.teams = *others, *filter(None, [line.team])

    def seats(self) -> tuple[SeatSummary, ...]:
        """Who plays at each seat."""
        named = self.players.items()
        return tuple(SeatSummary(seat, name, person=self.persons.get(seat)) for seat, name in named)

    def let_the_lowest_win(self) -> None:
        self.lowest_wins = True
        self._decide()

    def news_of_the_end(self) -> list[Event]:
        """The events of a result that has not been told yet."""
        before, self._result_told = self._result_told, self.result
        if self.result is None or (before and before.places == self.result.places):
            return []
        kind = StillOver if before and before.winners == self.result.winners else Over
        return [Placings(self.result.places), kind(self.result.winners)]

    def enter(self, claim: Claim, game_ms: int) -> tuple[int, ...]:
        """Returns the numbers of the contests that the claim has joined."""
        contests = tuple(self.contests.enter(claim))
        self.claim_log.add(claim, game_ms, contests[0])
        self.have_played.add(claim.seat)
        if self.undo is not None and contests[0] not in self._winners_told:
            since_ms = max(game_ms, self._moved_ms) - self.rewound_ms
            self.undo.note_claim(contests[0], self.state, since_ms)
        return contests

    def withdraw(self, seat: int, stamp: Stamp) -> bool:
        """Takes a claim back as if it had not been made. Returns false if it has its verdict."""
        if claim := self.contests.waiting_claim(seat, stamp):
            self.claim_log.withdraw(claim, self.contests.withdraw(claim))
        return claim is not None

    def judge(self, closed: ClosedContest, game_ms: int) -> tuple[VerdictLine, list[Event]]:
        """Hands a verdict to the rules. Returns its line for the record, and all its events."""
        number, ranking = closed.contest, closed.ranking
        self.claim_log.note_verdict(closed)
        first, heat, order = ranking.winner, ranking.dead_heat, finishers(ranking)
        rest = order, closed.unheard, closed.corrected
        events: list[Event] = [Judged(number, first, heat, *rest, ranking.target)]
        # Once the game is over, only the correction of a verdict that counted can still count.
        is_void = self.undo is not None and number in self.undo.void
        if (self.winners is None or number in self._winners_told) and not is_void:
            verdict = self._verdict(closed)
            if self.undo is not None and verdict.replaces:
                self.undo.correct(number, lambda state: self.rules.judged(state, verdict)[0])
            elif self.undo is not None:
                has_a_person = not self._people.isdisjoint(verdict.order)
                self.undo.note(
                    self.state, game_ms - self.rewound_ms, number, is_a_stop=has_a_person
                )
            events += self._take(self.rules.judged(self.state, verdict), game_ms)
            self._winners_told[number] = first
            if self.undo is not None:
                self.undo.go_on_from(self.state, game_ms - self.rewound_ms)
        if self.undo is not None:
            self.undo.forget(number)
        return VerdictLine(game_ms, number, first, heat, bool(heat), *rest), events

    def would_end(self, cause: ClosedContest | Action) -> bool:
        """Whether this verdict or move, with whatever follows at once, would end the game."""
        rules, now_ms = self.rules, self.game_ms - self.rewound_ms
        if isinstance(cause, Undo):
            return False
        try:
            if isinstance(cause, Action):
                state, _ = rules.apply(self.state, self._shifted(cause, -1))
            else:
                state, _ = rules.judged(self.state, self._verdict(cause))
            for _ in range(MOST_DUE_MOVES):
                move = rules.due(state)
                if move is None or move.t > now_ms or rules.winners(state) is not None:
                    break
                state, _ = rules.apply(state, move)
        except Refusal:
            return False
        return rules.winners(state) is not None

    def forget_old_contests(self) -> None:
        """Keeps a long game's memory flat. A replay does not call it, as it shows every race."""
        for number in self.claim_log.forget_old(self.contests):
            self._winners_told.pop(number, None)

    def reopen(self, contest_rule: int | None) -> None:
        """Dibs was started again, so later stamps cannot be compared with those before."""
        self.contests.forget()
        self.contests.rule = contest_rule or self.contests.rule
        self.claim_log.restarts += 1

    def summary(self, game_ms: int) -> SummaryLine:
        closest = self.claim_log.closest_call()
        reactions = self.rules.best_reactions_us(self.state)
        turns = self.rules.longest_turns_us(self.state) or self._longest_waits_us
        chart = self.rules.chart(self.state) or self._chart(game_ms)
        evening, date = self.first_finish or (None, "")
        return SummaryLine(
            game_ms,
            winners=self.winners or (),
            contests=self.claim_log.contest_count,
            closest=finishers(closest)[:2] if closest else (),
            closest_blur_us=round(closest.order[1].blur_ns / us(1)) if closest else 0,
            counts=english(self.scores[0]),
            seats=tuple(
                SeatSummary(
                    seat,
                    name,
                    tuple(s.get(seat, 0) for s in chart),
                    reactions.get(seat),
                    turns.get(seat) or None,
                    self.persons.get(seat),
                )
                for seat, name in self.players.items()
            ),
            result=self.result,
            teams=self.teams,
            evening=evening,
            date=date,
        )

    def _pooled_scores(self) -> Mapping[int, int] | None:
        scores = self.rules.scores(self.state)
        if scores is None or not self.sides:
            return scores
        return self.sides.pooled(scores, self.rules.result_terms(self.state))

    def _shifted(self, move: Action, way: int) -> Action:
        """With its time in the record's terms (1), or in the rules' (-1)."""
        return replace(move, t=move.t + way * self.rewound_ms) if self.rewound_ms else move

    def _verdict(self, closed: ClosedContest) -> Verdict:
        ranking = closed.ranking
        order = tuple(placing.seat for placing in ranking.order)
        game_ms = self.claim_log.claims[ranking.order[0].claim].game_ms - self.rewound_ms
        replaces = self._winners_told.get(closed.contest)
        return Verdict(closed.contest, order, game_ms, ranking.target, replaces)

    def _take(self, outcome: tuple[State, list[Event]], game_ms: int) -> list[Event]:
        if type(outcome) is not tuple or len(outcome) != 2 or not isinstance(outcome[1], list):
            raise TypeError("`apply` and `judged` must return a state and a list: `state, []`")
        self.state, events = outcome
        self._decide()
        due = self.rules.due(self.state)
        self.due = due and self._shifted(due, 1)
        if self.winners is not None and not isinstance(self.due, self.rules.after_the_end):
            self.due = None
        if not self._has_own_chart:
            self._score_log.note(game_ms, self.scores[1])
        return events

    def _decide(self) -> None:
        rules, state = self.rules, self.state
        if (winners := rules.winners(state)) is None:
            self.result = None
            return
        if not isinstance(winners, tuple):
            raise TypeError(f"`winners` must return None or a tuple of seats, not {winners!r}")
        if not set(winners) <= self.players.keys():
            raise ValueError(f"`winners` gave {winners}, but the seats are {(*self.players,)}")
        terms, sign = rules.result_terms(state), -1 if self.lowest_wins else 1
        winners = self.sides.winners(winners, rules.scores(state), terms, sign)
        scores = self._pooled_scores()
        result = result_of(
            self.players, winners, scores, terms, self._tie, lowest_wins=self.lowest_wins
        )
        self.result = replace(result, places=self.sides.placed(result.places))

    def _chart(self, game_ms: int) -> list[Mapping[int, int]]:
        times = (game_ms * point // (_CHART_POINTS - 1) for point in range(_CHART_POINTS))
        return [*self._score_log.at(times)[:-1], self.scores[1]]
