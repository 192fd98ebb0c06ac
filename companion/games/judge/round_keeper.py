"""The judge at work: takes claims and rulings by the preset, and records them."""

from dataclasses import replace
from random import Random

from companion.games.judge import actions as do
from companion.games.judge import rules
from companion.games.judge.rounds import Opening, Round, Rounds
from companion.inputs.presses import Button, Control, Press
from companion.judging.ranking import Claim, Ranking
from companion.match.events import Cue, Refused
from companion.match.players import animal_of
from companion.match.recorder import Recorder
from companion.match.referee import GO_LAMP, LEADER_LAMP, Field, Referee
from companion.match.scene import Stage
from firmware_bridge.stamps import Stamp, ms, seconds, us

_REST_NS = seconds(3)
_WALKOVER_NS = seconds(1)  # The other may have been earlier still, on a pad that is late.


def moment(host_ns: int) -> Stamp:
    return Stamp.on_host(host_ns, host_ns)


class RoundKeeper:
    def __init__(self, stage: Stage, recorder: Recorder[rules.State]) -> None:
        self.recorder = recorder
        self.seats = frozenset(recorder.progress.header.seats or rules.SEATS)
        self.referee = Referee(stage, recorder, self._field_of)
        self.now_ns = stage.now_ns
        self._zero_ns = stage.now_ns - ms(recorder.now_ms)
        self.answer_by_ns: int | None = None
        self.next_round_ns: int | None = None
        self._stage = stage
        self._preset = self.state.preset
        self._rounds = Rounds()
        self._locks: dict[int, Stamp] = {}
        self._armed: Stamp | None = None
        self._up: tuple[int | None, int | None] = None, None
        """The round and the claimant whose time to answer is running."""
        self._signal_ns: int | None = None
        self._has_lapsed = False
        self._walkover_ns = 0
        if self.state.position.round is not None:
            self.act(do.Drop(recorder.now_ms))  # It was under way when the game was cut off.

    @property
    def state(self) -> rules.State:
        return self.recorder.progress.state

    @property
    def round(self) -> Round | None:
        number = self.state.position.round
        return None if number is None else self._rounds.get(number)

    @property
    def opening(self) -> Opening | None:
        """The latest of the round under way."""
        return self.round.openings[-1] if self.round and self.round.openings else None

    def ranking(self) -> Ranking | None:
        """Of the round under way, or else of the last."""
        shown = self.round or self._rounds.latest
        ranking = shown.ranking(self.referee.claim_log) if shown else None
        if shown and ranking and not self._preset.has_rounds:
            return self.referee.claim_log.headlines(shown.contests[0])[0].ranking
        return ranking

    def claimant(self) -> int | None:
        ranking = self.ranking() if self.round and self._preset.is_scored else None
        seats = (placing.seat for placing in ranking.order) if ranking else ()
        return next((seat for seat in seats if seat not in self.state.position.out), None)

    def lamps(self, now_ns: int) -> dict[Control, int]:
        if claimant := self.claimant():
            return {Control(claimant, Button.CLAIM): LEADER_LAMP}
        if self.opening and self.opening.holds(moment(now_ns)) and not self.referee.leaders():
            return {Control(s, Button.CLAIM): GO_LAMP for s in self.seats - self.state.position.out}
        return self.referee.lamps()

    def act(self, move: do.Move) -> None:
        """The callers check first, so the rules have nothing to refuse."""
        self.recorder.act(move)

    def pass_time(self, host_ns: int) -> None:
        self.now_ns = max(self.now_ns, host_ns)
        self.recorder.pass_time((self.now_ns - self._zero_ns) // ms(1))

    def claim(self, seat: int, press: Press) -> None:
        if seat not in self.state.players:
            self.act(do.Join(self.recorder.now_ms, seat, animal_of(seat)))
        if self._preset.is_scored:  # There is one thing to claim, whichever button does it.
            press = replace(press, control=press.control._replace(target=None))
        found, lock = self._rounds.opening_for(press.stamp), self._locks.get(seat)
        if self._preset.arming != "always" and found is None:
            self._refuse_untimely(seat, press.stamp)
        elif seat in self.state.position.out:
            self._stage.announce(Refused(seat, "Out for this round"))
        elif lock and press.stamp.is_before(lock):
            self._stage.announce(Refused(seat, "Still locked for pressing early"))
        else:
            self._enter(seat, press, found)

    def arm(self, stamp: Stamp) -> None:
        self._end_round(stamp)
        wait_ms, preset = 0, self._preset
        if preset.arming == "signal":
            chance = Random(f"{self.recorder.progress.header.seed} {self.state.rounds_begun}")
            wait_ms = round(
                1000 * chance.uniform(preset.least_wait_seconds, preset.most_wait_seconds)
            )
            self._stage.announce(Cue("count"))
        self.act(do.Arm(self.recorder.now_ms, wait_ms))
        self._armed = stamp
        self._open(moment(self.now_ns + ms(wait_ms)) if wait_ms else stamp, is_first=True)

    def rule(self, seat: int, stamp: Stamp, *, is_right: bool) -> None:
        self._end_round(stamp)
        self.act(do.Rule(self.recorder.now_ms, seat, is_right))
        if is_right or self.state.winners is not None:
            self._rest()
        elif self.claimant() is None:
            self._reopen(stamp)

    def withdraw(self, seat: int, stamp: Stamp) -> None:
        """If the claim at this stamp is what put the seat in line, it is out of it, at no cost."""
        ranking = self.ranking() if self.round and self._preset.is_scored else None
        in_line = ranking and any(placing.claim == Claim(seat, stamp) for placing in ranking.order)
        if in_line and seat not in self.state.position.out:
            self.act(do.Withdraw(self.recorder.now_ms, seat))
            if self.claimant() is None:
                self._end_round(moment(self.now_ns))
                self._reopen(moment(self.now_ns))

    def give_time(self) -> None:
        """A claimant's time begins again."""
        self._up, self.answer_by_ns = (None, None), None

    def undo(self, stamp: Stamp) -> None:
        if not self.state.rulings:
            self._stage.announce(Cue("refuse", text="Nothing to undo"))
            return
        self._end_round(stamp)
        self.act(do.Undo(self.recorder.now_ms))
        if self._preset.ruling == "first" or self.claimant() is None:
            self.act(do.Drop(self.recorder.now_ms))  # Or it would be awarded again at once.

    def interrupt(self, stamp: Stamp) -> None:
        """For the photo finish. A claimant stays up, and gets their time afresh."""
        self._end_round(stamp)
        self.give_time()
        if self.round and self._preset.is_scored and self.claimant() is None:
            self.act(do.Drop(self.recorder.now_ms))

    def settle(self) -> None:
        """Do whatever is due by now, once every claim up to now has been judged."""
        if self._signal_ns is not None and self.now_ns >= self._signal_ns:
            self._signal_ns = None
            self._stage.announce(do.Signal())
        if self._preset.ruling == "first":
            self._award()
        elif self._preset.is_scored:
            self._time_the_answer()
        until = self.opening.until if self.opening else None
        if (
            until
            and self.now_ns >= until.host.latest
            and not self._has_lapsed
            and not self.claimant()
        ):
            # The round stays, in case a claim that was in time is still on its way.
            self._has_lapsed = True
            self._stage.announce(do.TimeUp())
        if self.next_round_ns and self.now_ns >= self.next_round_ns and self.state.winners is None:
            self.arm(moment(self.now_ns))

    def deadlines(self) -> list[int | None]:
        until = self.opening.until if self.opening else None
        closes_ns = until.host.latest if until else None
        return [
            self._signal_ns,
            closes_ns,
            self.answer_by_ns,
            self.next_round_ns,
            self._walkover_ns,
        ]

    def _field_of(self, claim: Claim) -> Field:
        found = self._rounds.opening_for(claim.stamp)
        seats = set(self.state.players) - self.state.position.out
        return Field(seats, found[1].since.host.earliest if found else None)

    def _enter(self, seat: int, press: Press, found: tuple[Round, Opening] | None) -> None:
        now_ms = self.recorder.now_ms
        claim = Claim(seat, press.stamp, press.control.target)
        contest = self.referee.enter(claim, max(0, press.host_ns - self._zero_ns) // ms(1))
        round_ = self._rounds.with_contest(contest) or (found[0] if found else None)
        if round_ is None and (self.round is None or not self._preset.is_scored):
            self.act(do.Arm(now_ms))
        round_ = round_ or self.round
        assert round_ is not None  # Arming has just made one, if there was none.
        if contest not in round_.contests:
            round_.contests.append(contest)
        if found and found[1].is_first and seat not in round_.claimed:
            since, pressed = found[1].since.beside(press.stamp)
            self.act(do.React(now_ms, seat, max(0, pressed.middle - since.middle) // us(1)))
        round_.claimed.add(seat)

    def _refuse_untimely(self, seat: int, stamp: Stamp) -> None:
        preset, opening = self._preset, self.opening
        if preset.arming == "signal":
            is_waiting = opening and self._armed and not stamp.is_before(self._armed)
            if is_waiting and opening and stamp.is_before(opening.since):
                if seat not in self.state.position.out:
                    self.act(do.FalseStart(self.recorder.now_ms, seat))
                    self._walkover_ns = self.now_ns + _WALKOVER_NS
            else:
                self._stage.announce(Cue(f"seat {seat}", seat))
            return
        if preset.lock_ms:
            self._locks[seat] = stamp.later(ms(preset.lock_ms))
        locked = f": locked for {preset.lock_ms:g} ms" if preset.lock_ms else ""
        is_late = opening and opening.since.is_before(stamp)
        self._stage.announce(Refused(seat, "Too late" if is_late else f"Too early{locked}"))

    def _open(self, since: Stamp, *, is_first: bool) -> None:
        limit_ns = seconds(self._preset.buzz_seconds)
        assert self.round is not None  # Only a round under way is opened.
        self.round.openings.append(
            Opening(since, since.later(limit_ns) if limit_ns else None, is_first)
        )
        self._signal_ns, self._has_lapsed = since.host.middle, False

    def _reopen(self, stamp: Stamp) -> None:
        if self._preset.arming == "always":
            self.act(do.Drop(self.recorder.now_ms))
        else:
            self._open(stamp, is_first=False)

    def _end_round(self, stamp: Stamp) -> None:
        """Shut it to later claims. What becomes of it is for the caller to say."""
        self._signal_ns = self.next_round_ns = None
        if self.round:
            self.round.shut(stamp)
            self._has_lapsed = True
        if self._rounds.latest and self._rounds.latest.contests:
            self.referee.close_claims_at(stamp, self.now_ns)

    def _rest(self) -> None:
        if self._preset.arming == "signal":
            self.next_round_ns = self.now_ns + _REST_NS

    def _time_the_answer(self) -> None:
        claimant, limit_ns = self.claimant(), seconds(self._preset.answer_seconds)
        if self._up != (up := (self.state.position.round, claimant)):
            self._up, self.answer_by_ns = (
                up,
                self.now_ns + limit_ns if claimant and limit_ns else None,
            )
        if claimant and self.answer_by_ns and self.now_ns >= self.answer_by_ns:
            self.answer_by_ns = None
            self._stage.announce(do.TimeUp())
            # A host may still accept an answer that was begun in time.
            if self._preset.ruling == "claimant":
                self.rule(claimant, moment(self.now_ns), is_right=False)
                self._time_the_answer()

    def _award(self) -> None:
        """Being first is enough, and so is being the only one not to start too soon."""
        state, now = self.state, moment(self.now_ns)
        ranking = self.ranking()
        if self.round is None and ranking and state.rulings and state.winners is None:
            awarded, before = state.rulings[-1]
            if before.round == state.rounds_begun and awarded != ranking.winner:
                self.act(do.Undo(self.recorder.now_ms))  # A late claim has corrected the verdict.
        left = [seat for seat in state.players if seat not in state.position.out]
        if (claimant := self.claimant()) and not self.referee.leaders():
            self.rule(claimant, now, is_right=True)
        elif (
            self.round
            and state.position.out
            and not claimant
            and len(left) == 1
            and self.now_ns >= self._walkover_ns
        ):
            self.rule(left[0], now, is_right=True)
        elif self.round and state.position.out and not left:
            self._end_round(now)
            self.act(do.Drop(self.recorder.now_ms))
            self._rest()
