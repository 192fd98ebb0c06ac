"""The booth's scene: it leads each visit from act to act, and keeps visitors from all else."""

from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from companion.booth.attract import Attract
from companion.booth.bests import Bests, Reaction, read_bests, save_bests
from companion.booth.duels import Duels
from companion.errors import DibsError
from companion.games.house_flippers_screen.controls import Help, Match
from companion.games.house_flippers_screen.play import new_recorder
from companion.games.house_flippers_screen.settings import shipped
from companion.inputs.holds import Hold, HoldDetector
from companion.inputs.presses import Button, Control, Horizon, Press, Release
from companion.judging.ranking import Ranking
from companion.match.clock import COUNT_NS
from companion.match.events import Cue
from companion.match.lobby import SEATS
from companion.match.players import Players, Roster, animal_of
from companion.match.referee import GO_LAMP
from companion.match.scene import MenuEntry, Scene, Stage, goes_to
from companion.match.snapshot import View
from firmware_bridge.clock import is_wall_clock_right, wall_clock
from firmware_bridge.stamps import Stamp, seconds, soonest, us

VISIT_NS = seconds(120)
IDLE_NS = seconds(30)
JOINING_NS = seconds(4)
_BRIEFING_NS = seconds(5)
_RESULT_NS = seconds(7)
_STAFF_HOLD_NS = seconds(5)
_HOST = {Button.A, Button.B}


class Act(Enum):
    ATTRACT = auto()
    JOINING = auto()
    DUELS = auto()
    BRIEFING = auto()
    GAME = auto()
    RESULT = auto()


@dataclass(frozen=True)
class BoothView(View):
    painter = "companion.booth.draw"

    act: Act
    inner: View | None
    ends_ns: int | None
    roster: Roster
    duel: int
    bests: Bests
    staff_hold: Hold[bool] | None
    knows_the_day: bool
    """Without a clock, the bests may be yesterday's."""


class Booth(Scene):
    """It never passes on a host button, or a lost pad, so nothing that it runs can pause."""

    is_endless = True

    def __init__(self, stage: Stage, *, is_new_day: bool = False) -> None:
        self._stage = stage
        self._path = stage.records_folder.parent / "booth.json"
        self._bests = Bests()
        self._saving: Future[str | None] | None = None
        try:
            self._bests = read_bests(self._path)
        except DibsError as error:
            self.notices = (str(error),)
        if is_new_day:
            self._keep(Bests())
        self._staff = HoldDetector[bool]()
        self._visitors: set[int] = set()
        self._now_ns = self._began_ns = self._pressed_ns = stage.now_ns
        self._inner: Scene | None = None
        self._enter(Act.ATTRACT, Attract(stage, self._now_ns))

    @property
    def players(self) -> Players:
        return {seat: animal_of(seat) for seat in sorted(self._visitors)}

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        self.advance(horizon.until(min(press.stamp.host.earliest for press in presses)))
        for press in presses:
            seat, button, _ = press.control
            if button in _HOST:
                self._staff.press(press)
                if self._staff.down == _HOST:
                    self._staff.begin_hold(True, press, _STAFF_HOLD_NS)
            elif seat is not None and button is Button.CLAIM:
                self._join(seat)
            if seat in self._visitors:
                self._pressed_ns = press.host_ns
        playing = self._inner.players if self._inner else {}
        if self._inner and (own := tuple(p for p in presses if p.control.seat in playing)):
            self._inner.press(own, horizon)

    def release(self, release: Release, horizon: Horizon) -> None:
        self.advance(horizon.until(release.host_ns))
        if release.control.button in _HOST:
            self._staff.release(release.control.button)
            self._staff.hold = None
        elif self._inner and release.control.seat:
            self._inner.release(release, horizon)

    def advance(self, horizon: Horizon) -> None:
        self._now_ns = max(self._now_ns, horizon.host_ns)
        if self._inner:
            self._inner.advance(horizon)
        self._move_on()
        if self._saving and self._saving.done():
            trouble, self._saving = self._saving.result(), None
            self.notices = (trouble,) if trouble else ()
        if self._staff.fire(horizon):
            self._stage.leave()

    def next_deadline(self, after_ns: int) -> int | None:
        inner_ns = self._inner.next_deadline(after_ns) if self._inner else None
        own = self._ends_ns, self._visit_ends_ns(), self._staff.next_deadline()
        return soonest(inner_ns, *(due for due in own if due and due > after_ns))

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._act in (Act.ATTRACT, Act.JOINING):
            return {Control(s, Button.CLAIM): GO_LAMP for s in SEATS if s not in self._visitors}
        return self._inner.lamps(now_ns) if self._inner else {}

    def view(self) -> BoothView:
        inner = self._inner
        return BoothView(
            self._act,
            inner.view() if inner else None,
            self._ends_ns,
            self._roster(),
            inner.number if isinstance(inner, Duels) else 0,
            self._bests,
            self._staff.hold,
            self._knows_the_day,
        )

    def close(self) -> None:
        if self._inner:
            self._inner.close()

    def _roster(self) -> Roster:
        return Roster(self.players).joined_by(["easy"] * len(SEATS), SEATS)

    def _join(self, seat: int) -> None:
        """One who comes during the duels is in time for the game."""
        if seat not in SEATS:
            self._stage.announce(Cue(None, text="Use the buttons of seats 1 to 4"))
            return
        if self._act is Act.ATTRACT:
            self._began_ns = self._now_ns
            self._enter(Act.JOINING, None, JOINING_NS)
            self._keep(replace(self._bests.on(wall_clock()), last_visit=wall_clock()))
        if seat not in self._visitors and self._act in (Act.JOINING, Act.DUELS, Act.BRIEFING):
            self._visitors.add(seat)
            late = f"{animal_of(seat)} joins after the duels" * (self._act is Act.DUELS)
            self._stage.announce(Cue(f"seat {seat}", seat, late))

    def _visit_ends_ns(self) -> int | None:
        if self._act is Act.ATTRACT:
            return None
        return min(self._began_ns + VISIT_NS, self._pressed_ns + IDLE_NS)

    def _move_on(self) -> None:
        inner, now_ns = self._inner, self._now_ns
        is_due = self._ends_ns is not None and self._ends_ns <= now_ns
        if (self._act is Act.RESULT and is_due) or (self._visit_ends_ns() or now_ns + 1) <= now_ns:
            self._visitors.clear()
            self._enter(Act.ATTRACT, Attract(self._stage, now_ns))
        elif self._act is Act.ATTRACT:
            self._bests = self._bests.on(wall_clock()) if self._bests.last_visit else self._bests
        elif self._act is Act.JOINING and is_due:
            self._enter(Act.DUELS, Duels(self._stage, self._roster(), now_ns, self._note_duel))
        elif isinstance(inner, Duels) and inner.is_done:
            self._enter(Act.BRIEFING, None, _BRIEFING_NS)
        elif self._act is Act.BRIEFING and is_due:
            left_ns = self._began_ns + VISIT_NS - _RESULT_NS - COUNT_NS - now_ns
            limit = max(1, left_ns // seconds(1))
            recorder = new_recorder(self._stage, self._roster(), shipped("booth"), limit)
            self._enter(Act.GAME, Match(self._stage, recorder, now_ns, Help.GUIDED))
        elif self._act is Act.GAME and isinstance(inner, Match) and inner.play.is_over:
            for ranking in inner.play.recorder.progress.claim_log.rankings():
                self._note_race(ranking)
            self._enter(Act.RESULT, inner, _RESULT_NS)

    def _enter(self, act: Act, inner: Scene | None, lasting_ns: int | None = None) -> None:
        if self._inner and self._inner is not inner:
            self._inner.close()
        self._knows_the_day = is_wall_clock_right()  # The network may have come since.
        self._act, self._inner, self.is_silent = act, inner, act is Act.ATTRACT
        self._ends_ns = None if lasting_ns is None else self._now_ns + lasting_ns

    def _note_duel(self, ranking: Ranking, signal: Stamp) -> None:
        people = self._inner.players if self._inner else {}
        for placing in (each for each in ranking.order if each.seat in people):
            shown, pressed = signal.beside(placing.claim.stamp)
            reaction = Reaction(
                (pressed.middle - shown.middle) // us(1), placing.seat, wall_clock()
            )
            self._keep(self._bests.with_reaction(reaction))
        self._note_race(ranking)

    def _note_race(self, ranking: Ranking) -> None:
        people = self._inner.players if self._inner else {}
        if any(placing.seat in people for placing in ranking.order[:2]):
            self._keep(self._bests.with_race(ranking))

    def _keep(self, bests: Bests) -> None:
        if bests != self._bests:
            self._bests = bests
            self._saving = self._stage.in_background(partial(save_bests, self._path, bests))


BOOTH = MenuEntry("duel", "Booth", "An unattended demo. Hold A and B to leave it", goes_to(Booth))
NEW_DAY = MenuEntry(
    "duel",
    "Booth, on a new day",
    "The same, with its list of the quickest emptied",
    goes_to(partial(Booth, is_new_day=True)),
)
