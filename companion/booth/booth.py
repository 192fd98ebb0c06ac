"""The booth's scene: it leads each visit from act to act, and keeps visitors from all else."""

from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.booth.bests import Bests, Reaction, read_bests, save_bests
from companion.booth.boards import begin_attract, begin_guided
from companion.booth.duels import DuelControls, begin_duels
from companion.booth.view import JOINING_NS, Act, BoothView
from companion.errors import DibsError
from companion.inputs.presses import (
    HOST_BUTTONS,
    Button,
    Control,
    Horizon,
    Press,
    Release,
    Request,
    Submission,
)
from companion.judging.ranking import Ranking
from companion.match.clock import COUNT_NS
from companion.match.controls import GO_LAMP
from companion.match.match import Match
from companion.match.views import Phase
from companion.scenes.commands import Command, Order, holding
from companion.scenes.events import Cue
from companion.scenes.players import Players, Roster, animal_of
from companion.scenes.scene import MenuEntry, Scene
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.text.messages import Words, say
from firmware_bridge.clock import is_wall_clock_right, wall_clock
from firmware_bridge.stamps import Stamp, seconds, soonest, us

SEATS = range(1, 5)
VISIT_NS = seconds(120)
IDLE_NS = seconds(30)
_BRIEFING_NS = seconds(5)
_RESULT_NS = seconds(7)
_STAFF = Command("leave", "", holding(*HOST_BUTTONS, together=2, hold_ms=5000), in_menu=False)
_STAFF_BY_CLAIM = Command("leave", "", holding(Button.CLAIM, hold_ms=8000), in_menu=False)


class Booth(Scene):
    """Its matches have no host, so nothing that it runs can pause."""

    is_endless = True
    has_seat_menus = False
    judges_claims = True

    def __init__(self, table: Table, *, is_new_day: bool = False) -> None:
        super().__init__(table)
        self.match: Match[Any] | None = None
        self._path = table.records_folder.parent / "booth.json"
        self._bests = Bests()
        self._saving: Future[str | None] | None = None
        try:
            self._bests = read_bests(self._path)
        except DibsError as error:
            self.notices = (str(error),)
        if is_new_day:
            self._keep(Bests())
        self._visitors: set[int] = set()
        self._began_ns = self._pressed_ns = self.now_ns
        self._enter(Act.ATTRACT, begin_attract(table, self.now_ns))

    @property
    def players(self) -> Players:
        return {seat: animal_of(seat) for seat in sorted(self._visitors)}

    def seat_commands(self, seat: int) -> list[Command]:
        """A table with no host buttons needs another way out."""
        return [] if self.has(seat, *HOST_BUTTONS) else [_STAFF_BY_CLAIM]

    def table_commands(self) -> list[Command]:
        return [_STAFF]

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        self.advance(horizon.until(min(press.stamp.host.earliest for press in presses)))
        for press in presses:
            seat, button, _ = press.control
            if seat is not None and button is Button.CLAIM:
                self._join(seat)
            if seat in self._visitors:
                self._pressed_ns = press.host_ns
        if self.match and (
            own := tuple(p for p in presses if p.control.seat in self.match.players)
        ):
            self.match.press(own, horizon)
        super().press(tuple(press for press in presses if self._may_be_staff(press)), horizon)

    def release(self, release: Release, horizon: Horizon) -> None:
        super().release(release, horizon)
        if self.match and release.control.seat:
            self.match.release(release, horizon)

    def submit(self, submission: Submission, horizon: Horizon) -> None:
        self.advance(horizon.until(submission.host_ns))
        if submission.what == Request(_STAFF.id):
            super().submit(submission, horizon)
        elif self.match and self._act is Act.GAME:
            self._pressed_ns = submission.host_ns
            self.match.submit(submission, horizon)

    def deadlines(self) -> list[int | None]:
        return [self._ends_ns, self._visit_ends_ns()]

    def next_deadline(self, after_ns: int) -> int | None:
        inner_ns = self.match.next_deadline(after_ns) if self.match else None
        return soonest(inner_ns, super().next_deadline(after_ns))

    def step(self) -> None:
        if self.match:
            self.match.advance(self._horizon)
        while (duels := self._duels) and duels.results:
            self._note_duel(*duels.results.pop(0))
        self._move_on()
        if self._saving and self._saving.done():
            trouble, self._saving = self._saving.result(), None
            self.notices = (trouble,) if trouble else ()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._act in (Act.ATTRACT, Act.JOINING):
            return {Control(s, Button.CLAIM): GO_LAMP for s in SEATS if s not in self._visitors}
        lamps = self.match.lamps(now_ns) if self.match else {}
        return {control: lit for control, lit in lamps.items() if control.seat in self._visitors}

    def view(self, viewer: Viewer) -> BoothView:
        match, duels = self.match.view(viewer) if self.match else None, self._duels
        return BoothView(
            self._act,
            replace(match, photo=duels.photo) if match and duels else match,
            self._ends_ns,
            self._roster(),
            duels.number if duels else 0,
            self._bests,
            self._knows_the_day,
        )

    def close(self) -> None:
        super().close()
        if self.match:
            self.match.close()

    @property
    def _duels(self) -> DuelControls | None:
        controls = self.match.controls if self.match else None
        return controls if isinstance(controls, DuelControls) else None

    def _may_be_staff(self, press: Press) -> bool:
        seat, button, _ = press.control
        return seat is None or (button is Button.CLAIM and bool(self.seat_commands(seat)))

    def refuse(self, seat: int, reason: Words) -> None:
        """Visitors are not to learn the staff's gestures. The matches tell their own refusals."""

    def _roster(self) -> Roster:
        return Roster(self.players).joined_by(["easy"] * len(SEATS), SEATS)

    def _join(self, seat: int) -> None:
        """One who comes during the duels is in time for the game."""
        if seat not in SEATS:
            self.table.announce(Cue(None, text=say("Use the buttons of seats 1 to 4")))
            return
        if self._act is Act.ATTRACT:
            self._began_ns = self.now_ns
            self._enter(Act.JOINING, None, JOINING_NS)
            self._keep(replace(self._bests.on(wall_clock()), last_visit=wall_clock()))
        if seat not in self._visitors and self._act in (Act.JOINING, Act.DUELS, Act.BRIEFING):
            self._visitors.add(seat)
            late = say("{name} joins after the duels", name=animal_of(seat))
            self.table.announce(Cue(f"seat {seat}", seat, late if self._act is Act.DUELS else ""))

    def _visit_ends_ns(self) -> int | None:
        if self._act is Act.ATTRACT:
            return None
        return min(self._began_ns + VISIT_NS, self._pressed_ns + IDLE_NS)

    def _move_on(self) -> None:
        act, match, now_ns = self._act, self.match, self.now_ns
        is_due = self._ends_ns is not None and self._ends_ns <= now_ns
        is_over = match is not None and match.phase is Phase.OVER
        has_left = (act is Act.RESULT and is_due) or (self._visit_ends_ns() or now_ns + 1) <= now_ns
        if has_left or (act is Act.ATTRACT and is_over):
            self._visitors.clear()
            self._enter(Act.ATTRACT, begin_attract(self.table, now_ns))
        elif act is Act.ATTRACT:
            self._bests = self._bests.on(wall_clock()) if self._bests.last_visit else self._bests
        elif act is Act.JOINING and is_due:
            self._enter(Act.DUELS, begin_duels(self.table, self._roster(), now_ns))
        elif act is Act.DUELS and is_over:
            self._enter(Act.BRIEFING, None, _BRIEFING_NS)
        elif act is Act.BRIEFING and is_due:
            left_ns = self._began_ns + VISIT_NS - _RESULT_NS - COUNT_NS - now_ns
            limit = max(1, left_ns // seconds(1))
            self._enter(Act.GAME, begin_guided(self.table, self._roster(), limit, now_ns))
        elif act is Act.GAME and match and is_over:
            for ranking in match.progress.claim_log.rankings():
                self._note_race(ranking)
            self._enter(Act.RESULT, match, _RESULT_NS)

    def _enter(self, act: Act, match: Match[Any] | None, lasting_ns: int | None = None) -> None:
        if self.match and self.match is not match:
            self.match.close()
        self._knows_the_day = is_wall_clock_right()  # The network may have come since.
        self._act, self.match, self.is_silent = act, match, act is Act.ATTRACT
        self._ends_ns = None if lasting_ns is None else self.now_ns + lasting_ns

    def _note_duel(self, ranking: Ranking, signal: Stamp) -> None:
        people = self.match.players if self.match else {}
        for placing in (each for each in ranking.order if each.seat in people):
            shown, pressed = signal.beside(placing.claim.stamp)
            reaction = Reaction(
                (pressed.middle - shown.middle) // us(1), placing.seat, wall_clock()
            )
            self._keep(self._bests.with_reaction(reaction))
        self._note_race(ranking)

    def _note_race(self, ranking: Ranking) -> None:
        people = self.match.players if self.match else {}
        if any(placing.seat in people for placing in ranking.order[:2]):
            self._keep(self._bests.with_race(ranking))

    def _keep(self, bests: Bests) -> None:
        if bests != self._bests:
            self._bests = bests
            self._saving = self.table.in_background(partial(save_bests, self._path, bests))


MENU_ENTRIES = (
    MenuEntry("duel", say("Booth"), say("An unattended demo. Hold A and B to leave it"), Booth),
    MenuEntry(
        "duel",
        say("Booth, on a new day"),
        say("The same, with its list of the quickest emptied"),
        partial(Booth, is_new_day=True),
    ),
)
