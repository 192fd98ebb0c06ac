"""Keeps the judge's rounds in time: when claims count, whose turn it is, and each limit."""

from random import Random
from typing import Literal

from companion.api import Claim, Cue, Match, Ranking, Rivals, Stamp, moment, ms, say, seconds, us
from companion.games.judge import actions as do
from companion.games.judge import awards
from companion.games.judge.rounds import Opening, Round, Rounds, reading_ns
from companion.games.judge.state import State

_REST_NS = seconds(3)
_WALKOVER_NS = seconds(1)  # The other may have been earlier still, on a pad that is late.
_PHONE_SLACK_NS = ms(50)
"""A phone's tap was too early if, by the best guess at its time, it was earlier than this."""


class RoundKeeper:
    """Opens and shuts rounds by the preset. What a round is worth is for the rules to say."""

    def __init__(self, match: Match[State]) -> None:
        self.answer_by_ns: int | None = None
        self.next_round_ns: int | None = None
        self._match = match
        self._preset = match.state.preset
        self._rounds = Rounds()
        self._locks: dict[int, Stamp] = {}
        self._armed: Stamp | None = None
        self._answering: tuple[int | None, int | None] = None, None
        """The round and the claimant whose time to answer is running."""
        self._signal_ns: int | None = None
        self._has_lapsed = False
        self._false_start_ns = 0
        self._rounds_won = match.state.position.rounds_won
        self._away_since_ns: int | None = None
        self._noted: dict[int, tuple[Stamp, Literal["reaction", "false_start"]]] = {}
        """What each seat's last claim was also taken for."""
        for each in match.state.rounds:
            self._rounds.get(each.number).resumed = [verdict.contest for verdict in each.verdicts]

    @property
    def round(self) -> Round | None:
        number = self._match.state.position.round
        return None if number is None else self._rounds.get(number)

    @property
    def opening(self) -> Opening | None:
        """The latest opening of the round under way."""
        return self.round.openings[-1] if self.round and self.round.openings else None

    @property
    def is_open(self) -> bool:
        """Whether a round has been armed, and still waits for its first claim."""
        return self.opening is not None and not self._has_lapsed and not self.claimant()

    def ranking(self) -> Ranking | None:
        """The order of the claims in the round under way, or else in the last."""
        shown = self.round or self._rounds.latest
        return shown.ranking(self._match.ranking_of, self._match.state.barred) if shown else None

    def claimant(self) -> int | None:
        """The seat that is to be ruled on."""
        ranking = self.ranking() if self.round and self._preset.is_scored else None
        seats = (placing.seat for placing in ranking.order) if ranking else ()
        return next((seat for seat in seats if seat not in self._match.state.barred), None)

    def claim(self, claim: Claim, game_ms: int) -> None:
        match, seat, stamp = self._match, claim.seat, self._timing_of(claim, game_ms)
        is_new = seat not in match.state.players
        if is_new and not match.act(do.Join(0, seat, match.name_for(seat))):
            return
        if self._preset.is_scored:  # There is one thing to claim, whichever button does it.
            claim = Claim(seat, stamp)
        found, lock = self._rounds.opening_for(stamp), self._locks.get(seat)
        if self._preset.arming != "always" and found is None:
            if self._preset.arming == "signal" or not is_new:  # It was told to press to join.
                self._refuse_untimely(claim, stamp)
        elif seat in match.state.barred and (found is None or found[0] is self.round):
            match.refuse(seat, say("Out for this round"))
        elif lock and stamp.is_before(lock):
            match.refuse(seat, say("Still locked for pressing early"))
        else:
            self._enter(claim, game_ms, found)

    def rivals_of(self, claim: Claim) -> Rivals:
        found, state = self._rounds.opening_for(claim.stamp), self._match.state
        seats = set(state.players) - state.barred
        return Rivals(seats, found[1].since.host.earliest if found else None)

    def arm(self, stamp: Stamp) -> None:
        self._end_round(stamp)
        wait_ms, preset, match = 0, self._preset, self._match
        if preset.arming == "signal":
            chance = Random(f"{match.seed} {match.state.rounds_begun}")
            wait_seconds = chance.uniform(preset.least_wait_seconds, preset.most_wait_seconds)
            wait_ms = round(1000 * wait_seconds)
            match.announce(Cue("count"))
        if match.act(do.Arm(0, wait_ms)):
            self._armed = stamp
            self._open(moment(match.now_ns + ms(wait_ms)) if wait_ms else stamp, is_first=True)

    def rule(self, seat: int, stamp: Stamp, *, is_right: bool) -> None:
        self._end_round(stamp)
        has_an_answer_to_show = is_right and self._match.state.question is not None
        self._match.act(do.Rule(0, seat, is_right, waits=has_an_answer_to_show))
        self._rounds_won = self._match.state.position.rounds_won
        if is_right or self._match.state.winners is not None:
            self._rest()
        elif self.claimant() is None:
            self._reopen(stamp)

    def end_with(self, move: do.Arm | do.Drop | do.GoTo | do.Reveal, stamp: Stamp) -> None:
        """The host ends the round, if one is under way, with no winner."""
        self._end_round(stamp)
        self._match.act(move)

    def take_back(self, seat: int, stamp: Stamp) -> None:
        """Takes a seat out of the line at no cost, as its press was no claim."""
        match = self._match
        noted_stamp, what = self._noted.pop(seat, (None, None))
        if what and noted_stamp == stamp:
            match.act(do.Retract(0, seat, what))
            if self.round:
                self.round.claimed.discard(seat)
        if not (self.round and self._preset.is_scored):
            return
        ranking = self.ranking()
        claims = [placing.claim for placing in ranking.order] if ranking else []
        has_its_verdict = Claim(seat, stamp) in claims and seat not in match.state.barred
        if has_its_verdict:
            match.act(do.Withdraw(0, seat))
        if self.claimant() is None and (has_its_verdict or self._preset.arming == "always"):
            self.go_on_without_a_claimant()

    def go_on_without_a_claimant(self) -> None:
        """Lets the others claim, as whoever was to be ruled on is gone."""
        self._end_round(moment(self._match.now_ns))
        self._reopen(moment(self._match.now_ns))

    def resume(self) -> bool:
        """After a restart, goes on with a round in which someone had claimed. Says if it did.

        No time limit that could cost anything runs, as the table may not be ready.
        """
        ranking = self.ranking() if self.round and self._preset.ruling != "first" else None
        if not (self.round and ranking and (self.claimant() or self._preset.arming == "host")):
            return False
        if self._preset.arming != "always":
            self.round.openings.append(Opening(moment(self._match.now_ns), None, is_first=False))
        if self._preset.ruling == "claimant":
            self._answering = self.round.number, self.claimant()
        return True

    def look_away(self) -> None:
        """Stops the time limits, as another page covers the game, such as the photo finish."""
        self._away_since_ns = self._match.now_ns

    def look_back(self) -> None:
        """Goes on, with every limit and any signal to come as far off as it was."""
        since_ns = self._away_since_ns
        self._away_since_ns = None
        if since_ns is None:
            return
        away_ns, opening = self._match.now_ns - since_ns, self.opening
        if opening and not (opening.until and opening.until.host.latest <= since_ns):
            opening.until = opening.until and opening.until.later(away_ns)
            if opening.has_begun(since_ns):
                opening.is_first = False  # What follows is no reaction to its signal.
            else:
                opening.since = opening.since.later(away_ns)
        self._signal_ns = self._signal_ns and self._signal_ns + away_ns
        self.answer_by_ns = self.answer_by_ns and self.answer_by_ns + away_ns
        self.next_round_ns = self.next_round_ns and self.next_round_ns + away_ns

    def is_too_late_to_be_right(self, host_ns: int) -> bool:
        """Whether the time to answer is over. It is final only if players rule on themselves."""
        is_past = self.answer_by_ns is not None and host_ns > self.answer_by_ns
        return is_past and self._preset.ruling == "claimant"

    def give_time(self) -> None:
        """Begins a claimant's time again."""
        self._answering = None, None
        self.answer_by_ns = None

    def put_off_the_next_round(self) -> None:
        if self.next_round_ns:
            self._rest()

    def undo(self, stamp: Stamp) -> None:
        match, state = self._match, self._match.state
        is_a_ruling = state.rulings and not (state.is_just_finished or state.rulings[-1].is_aside)
        if is_a_ruling:
            self._end_round(stamp)
        is_undone = match.act(do.TakeBack(0)) and is_a_ruling and match.state.winners is None
        if is_undone and self.round and (self._preset.ruling == "first" or not self.claimant()):
            match.act(do.Drop(0))  # Or it would be awarded again at once.
        self._rounds_won = match.state.position.rounds_won

    def interrupt(self, stamp: Stamp) -> None:
        """Ends the round for later claims. A claimant stays up, with their time afresh."""
        self._end_round(stamp)
        self.give_time()
        if self.round and self._preset.is_scored and self.claimant() is None:
            self._match.act(do.Drop(0))

    def step(self) -> None:
        """Does whatever is due by now. Every claim up to now must have been ranked."""
        now_ns, rounds_won = self._match.now_ns, self._match.state.position.rounds_won
        if rounds_won > self._rounds_won:  # The rules have awarded it, on a verdict.
            self._rounds_won = rounds_won
            self._end_round(moment(now_ns))
            self._rest()
        if self._signal_ns is not None and now_ns >= self._signal_ns:
            self._signal_ns = None
            self._match.announce(do.Signal())
        if self._preset.ruling == "first":
            self._settle_false_starts()
        elif self._preset.is_scored:
            self._time_the_answer()
        until = self.opening.until if self.opening else None
        if until and now_ns >= until.host.latest and self.is_open:
            # The round stays, in case a claim that was in time is still on its way.
            self._has_lapsed = True
            self._match.announce(do.TimeUp())
        if self.next_round_ns and now_ns >= self.next_round_ns and self._match.phase.is_live:
            self.arm(moment(now_ns))

    def deadlines(self) -> list[int | None]:
        until = self.opening.until if self.opening else None
        closes_ns = until.host.latest if until else None
        walkover_ns = self._false_start_ns + _WALKOVER_NS
        return [self._signal_ns, closes_ns, self.answer_by_ns, self.next_round_ns, walkover_ns]

    def _timing_of(self, claim: Claim, game_ms: int) -> Stamp:
        """Its stamp, for telling whether it was too early.

        A phone's tap that was slow to come has a window that reaches to its arrival. That keeps
        it from beating a rival, and must not carry it past the opening.
        """
        match, window = self._match, claim.stamp.host
        made_ns = match.clock.reading.host_ns(game_ms)
        if made_ns is None or not match.is_on_a_phone(claim.seat):
            return claim.stamp
        latest_ns = max(window.earliest, min(window.latest, made_ns + _PHONE_SLACK_NS))
        return Stamp.on_host(window.earliest, latest_ns)

    def _enter(self, claim: Claim, game_ms: int, found: tuple[Round, Opening] | None) -> None:
        match, seat = self._match, claim.seat
        contest = match.enter(claim, game_ms)
        is_over = match.state.winners is not None
        round_ = self._rounds.with_contest(contest) or (found[0] if found else None)
        if round_ is None and not is_over and (self.round is None or not self._preset.is_scored):
            match.act(do.Arm(0))
        if (round_ := round_ or self.round) is None:
            return
        if contest not in round_.contests:
            round_.contests.append(contest)
        if found and found[1].is_first and seat not in round_.claimed and not is_over:
            since, pressed = found[1].since.beside(claim.stamp)
            if since.latest <= pressed.earliest:  # Or it may have been made before the signal.
                match.act(do.React(0, seat, (pressed.middle - since.middle) // us(1)))
                self._noted[seat] = claim.stamp, "reaction"
        round_.claimed.add(seat)

    def _refuse_untimely(self, claim: Claim, stamp: Stamp) -> None:
        match, preset, opening, seat = self._match, self._preset, self.opening, claim.seat
        if preset.arming == "signal":
            is_waiting = self._armed and not stamp.is_before(self._armed)
            if not (is_waiting and opening and stamp.is_before(opening.since)):
                match.announce(Cue(f"seat {seat}", seat))
            elif seat not in match.state.position.out:
                match.act(do.FalseStart(0, seat))
                self._false_start_ns = match.now_ns
                self._noted[seat] = claim.stamp, "false_start"
            return
        reason = say("Too early")
        if preset.lock_ms:
            self._locks[seat] = stamp.later(ms(preset.lock_ms))
            reason = say("Too early: locked for {lock:g} ms", lock=preset.lock_ms)
        if opening and opening.since.is_before(stamp):
            reason = say("Too late")
        match.refuse(seat, reason)

    def _open(self, since: Stamp, *, is_first: bool) -> None:
        limit_ns = seconds(self._preset.buzz_seconds)
        asked = self._match.state.question if is_first else None
        if asked and asked.seconds:
            limit_ns = seconds(asked.seconds)
        elif asked and limit_ns:
            limit_ns += reading_ns(asked)
        assert self.round is not None  # Only a round under way is opened.
        self.round.openings.append(Opening.lasting(since, limit_ns, is_first=is_first))
        self._signal_ns = since.host.middle
        self._has_lapsed = False

    def _reopen(self, stamp: Stamp) -> None:
        if self._preset.arming == "always":
            self._match.act(do.Drop(0))
        else:
            self._open(stamp, is_first=False)

    def _end_round(self, stamp: Stamp) -> None:
        """Shuts it to later claims. What becomes of it is for the caller to say."""
        self._signal_ns = self.next_round_ns = None
        if last := self.round or self._rounds.latest:
            last.shut(stamp)
            self._has_lapsed = True
        if self._rounds.latest and self._rounds.latest.contests:
            self._match.close_claims_at(stamp)

    def _rest(self) -> None:
        if self._preset.arming == "signal":
            self.next_round_ns = self._match.now_ns + _REST_NS

    def _time_the_answer(self) -> None:
        claimant, limit_ns = self.claimant(), seconds(self._preset.answer_seconds)
        now_ns = self._match.now_ns
        answering = self._match.state.position.round, claimant
        if answering != self._answering:
            self._answering = answering
            self.answer_by_ns = now_ns + limit_ns if claimant and limit_ns else None
        if claimant and self.answer_by_ns and now_ns >= self.answer_by_ns:
            is_final = self._preset.ruling == "claimant"
            if is_final and self._match.waits_for([claimant], self.answer_by_ns):
                return
            self.answer_by_ns = None
            self._match.announce(do.TimeUp())
            # A host may still accept an answer that was begun in time.
            if is_final:
                self.rule(claimant, moment(now_ns), is_right=False)
                self._time_the_answer()

    def _settle_false_starts(self) -> None:
        match, move = self._match, awards.after_false_starts(self._match.state)
        due_ns = self._false_start_ns + _WALKOVER_NS
        is_held = any(match.may_be_for_a_menu(s, match.now_ns) for s in match.state.position.out)
        if move is None or self.claimant() or is_held:
            return
        if isinstance(move, do.Drop):
            self._end_round(moment(match.now_ns))
            match.act(move)
            self._rest()
        elif match.now_ns >= due_ns and not match.must_wait(move, due_ns, due_ns):
            self.rule(move.seat, moment(match.now_ns), is_right=True)
