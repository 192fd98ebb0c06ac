"""A visit's three reaction duels, each followed by its photo finish. The judge runs them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from companion.games.judge import actions as do
from companion.games.judge.presets import Preset
from companion.games.judge.round_keeper import RoundKeeper, moment
from companion.games.judge.rulebook import RULEBOOK
from companion.games.judge.view import JudgeView, view_of
from companion.inputs.presses import Button, Control, Horizon, Input, Press
from companion.judging.photo import Photo, photo_finish
from companion.judging.ranking import Ranking
from companion.match.players import Players, Roster
from companion.match.recorder import Recorder
from companion.match.scene import Stage, TimedScene
from firmware_bridge.stamps import Stamp, ms, seconds, us

DUELS = 3
_RULES = Preset(
    about="A booth's duel",
    arming="signal",
    ruling="first",
    buzz_seconds=1.5,
    least_wait_seconds=1.5,
    most_wait_seconds=3,
)
_WINDOW_MS = 800
_BOT_REACTION_MS = 330, 620
_AFTER_A_LAPSE_NS = seconds(1.5)


class Duels(TimedScene):
    def __init__(
        self, stage: Stage, roster: Roster, now_ns: int, on_result: Callable[[Ranking, Stamp], None]
    ) -> None:
        """`on_result` is given each duel's order and its signal."""
        super().__init__(now_ns)
        recorder = Recorder.begin(
            stage, RULEBOOK, roster, preset="duel", rules=_RULES, window_ms=_WINDOW_MS
        )
        self.is_done = False
        self.number = 0
        self._roster = roster
        self._bench = RoundKeeper(stage, recorder)
        self._on_result = on_result
        self._chance = Random(recorder.progress.header.seed)
        self._bots_ns: dict[int, int] = {}
        self._signal: Stamp | None = None
        self._photo: Photo | None = None
        self._bench.arm(moment(self._bench.now_ns))
        self._follow_the_bench()

    @property
    def players(self) -> Players:
        return {seat: self._roster.players[seat] for seat in self._roster.people}

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        earliest_ns = min(press.stamp.host.earliest for press in presses)
        self._run_until(horizon.until(earliest_ns))
        for press in () if self.is_done else presses:
            seat, button, _ = press.control
            if seat in self.players and seat and button is Button.CLAIM:
                self._bench.pass_time(press.host_ns)
                self._bench.claim(seat, press)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        return {c: lit for c, lit in self._bench.lamps(now_ns).items() if c.seat in self.players}

    def view(self) -> JudgeView:
        return replace(view_of(self._bench), photo=self._photo)

    def close(self) -> None:
        if not self.is_done:
            self.is_done = True
            self._bench.referee.announce(self._now_ns, closing_by_ns=None)
            self._bench.act(do.Finish(self._bench.recorder.now_ms))

    def _deadlines(self) -> list[int | None]:
        bench = self._bench
        at_work = *bench.deadlines(), bench.referee.next_deadline(), *self._bots_ns.values()
        return [] if self.is_done else list(at_work)

    def _step(self, horizon: Horizon) -> None:
        bench = self._bench
        if self.is_done:
            return
        bench.pass_time(self._now_ns)
        for seat, at_ns in sorted(self._bots_ns.items(), key=lambda each: each[1]):
            if at_ns <= self._now_ns:
                del self._bots_ns[seat]
                stamp = Stamp.on_host(at_ns - us(1), at_ns)
                bench.claim(
                    seat, Press(Control(seat, Button.CLAIM), Input("bot", seat), stamp, at_ns)
                )
        bench.referee.announce(self._now_ns, closing_by_ns=self._now_ns)
        if self.number == DUELS and bench.next_round_ns and bench.next_round_ns <= self._now_ns:
            self.close()
            return
        bench.settle()
        self._follow_the_bench()

    def _follow_the_bench(self) -> None:
        bench, opening = self._bench, self._bench.opening
        has_lapsed = opening and opening.until and opening.until.host.latest <= self._now_ns
        if bench.state.rounds_begun > self.number and opening:
            self.number, self._signal, self._photo = bench.state.rounds_begun, opening.since, None
            self._bots_ns = {
                seat: opening.since.host.latest + ms(self._chance.uniform(*_BOT_REACTION_MS))
                for seat in self._roster.bots
            }
        elif bench.next_round_ns and self._signal:
            if ranking := bench.ranking():
                self._on_result(ranking, self._signal)
            if ranking and len(ranking.order) > 1:
                photo = photo_finish(bench.referee.claim_log, bench.recorder.now_ms, 0, frozenset())
                self._photo = replace(photo, is_live=False, pages=1)
            self._signal, self._bots_ns = None, {}
        elif has_lapsed and not bench.claimant() and not bench.next_round_ns:
            # Nobody pressed, and there is no host to move things on.
            bench.next_round_ns = self._now_ns + _AFTER_A_LAPSE_NS
