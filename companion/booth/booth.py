"""The booth's scene: it leads each visit from act to act, and keeps visitors from all else."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from functools import partial
from typing import Any

from msgspec.structs import replace

from companion.booth.bests import FILE, SHOWN, joined
from companion.booth.boards import begin_attract, begin_guided
from companion.booth.days_list import DaysList
from companion.booth.duels import DuelControls, begin_duels
from companion.booth.timers import TimerControls, begin_timers
from companion.booth.view import JOINING_NS, Act, BoothView, Slide, with_words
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
from companion.judging.photo import Photo
from companion.match.clock import COUNT_NS
from companion.match.controls import GO_LAMP
from companion.match.match_scene import MatchScene
from companion.match.views import Phase
from companion.panels.tournament import board_pages, headline_of
from companion.panels.views import Panels, View, Viewer
from companion.scenes.commands import Command, Order, holding
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry, MenuTools
from companion.scenes.names import NameEntries
from companion.scenes.players import Players, Roster
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.settings.sections import Stand
from companion.text.messages import Words, say
from companion.text.names import animal_of
from firmware_bridge.clock import is_wall_clock_right, wall_clock
from firmware_bridge.stamps import seconds, soonest

SEATS = range(1, 5)
VISIT_NS = seconds(120)
IDLE_NS = seconds(30)
_BRIEFING_NS = seconds(5)
_RESULT_NS = seconds(7)
_RANK_NS = seconds(4)
_TIMERS_NS = seconds(14)
_WELL_DONE_NS = seconds(1.5)
_FIRST_INITIAL_NS, _INITIALS_NS = seconds(8), seconds(25)
"""The time to begin on one's initials, and the time to finish them."""
_SLIDES = Slide.ABOUT, Slide.PHOTO, Slide.BOTS, Slide.BOTS
_SLIDE_NS = seconds(9)
_A_DAY = timedelta(days=1)
_STAFF = Command(
    "leave", say("Leave"), holding(*HOST_BUTTONS, together=2, hold_ms=5000), hint="", in_menu=False
)
_STAFF_BY_TOUCH = replace(_STAFF, gesture=None)
_STAFF_BY_CLAIM = Command("leave", "", holding(Button.CLAIM, hold_ms=8000), in_menu=False)


class Booth(Scene):
    """An unattended demo. Its matches have no host, so nothing that it runs can pause."""

    is_unattended = follows_the_tournament = True
    has_seat_menus = False
    judges_claims = True

    def __init__(self, table: Table, *, is_new_day: bool = False) -> None:
        super().__init__(table)
        self.match: MatchScene[Any] | None = None
        self._list = DaysList(self, is_new_day=is_new_day)
        self._photo: Photo | None = None
        self._ends_ns: int | None = None
        self._names: NameEntries = NameEntries(
            table, dict, self._list.sign, prompt=say("Initials, then OK"), takes_initials=True
        )
        self._visitors: set[int] = set()
        self._began_ns = self._pressed_ns = self.now_ns
        self._enter(Act.ATTRACT, begin_attract(table, self.now_ns))

    @property
    def players(self) -> Players:
        return {seat: animal_of(seat) for seat in sorted(self._visitors)}

    @property
    def shows_precision(self) -> bool:
        return self.act is not Act.ATTRACT and bool(self.match and self.match.shows_precision)

    def seat_commands(self, seat: int) -> list[Command]:
        """The staff's way out, at a table with no host buttons."""
        return [] if self.has(seat, *HOST_BUTTONS) else [_STAFF_BY_CLAIM]

    def table_commands(self) -> list[Command]:
        return [_STAFF]

    def commands_of(self, seat: int) -> Sequence[Command]:
        """An entry of initials takes the host's buttons, but leaves the staff's touch."""
        commands = super().commands_of(seat)
        return [*commands, _STAFF_BY_TOUCH] if self.is_naming and not seat else commands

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
        if self.match:
            playing = tuple(p for p in presses if p.control.seat in self.match.players)
            if playing:
                self.match.press(playing, horizon)
        own = tuple(
            p for p in presses if p.control.seat in self._names.open or self._may_be_staff(p)
        )
        super().press(own, horizon)

    def heeds_release(self, control: Control) -> bool:
        return True

    def release(self, release: Release, horizon: Horizon) -> None:
        super().release(release, horizon)
        if self.match and release.control.seat:
            self.match.release(release, horizon)

    def submit(self, submission: Submission, horizon: Horizon) -> None:
        self.advance(horizon.until(submission.host_ns))
        what = submission.what
        is_staff = isinstance(what, Request) and (what.id, what.seat) == (_STAFF.id, 0)
        if is_staff or self.is_naming:
            self._pressed_ns = submission.host_ns
            super().submit(submission, horizon)
        elif self.match and self.act in (Act.TIMERS, Act.GAME):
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
            self._list.note_duel(*duels.results.pop(0), self.players)
            self._photo = duels.photo or self._photo
        self._move_on()
        if self.act is Act.ATTRACT:
            self._list.clear_if_stale()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self.act in (Act.ATTRACT, Act.JOINING):
            return {Control(s, Button.CLAIM): GO_LAMP for s in SEATS if s not in self._visitors}
        lamps = self.match.lamps(now_ns) if self.match else {}
        return {control: lit for control, lit in lamps.items() if control.seat in self._visitors}

    def view(self, viewer: Viewer) -> View:
        laps, place = divmod((self.now_ns - self._act_since_ns) // _SLIDE_NS, len(_SLIDES))
        slide = _SLIDES[place]
        shows_bots = self.act is Act.ATTRACT and slide is Slide.BOTS
        if shows_bots and (page := self._tournament_page(2 * laps + place)):
            return page
        is_hidden = self.act is Act.ATTRACT and slide is not Slide.BOTS
        match = self.match.view("table") if self.match and not is_hidden else None
        duels = self._duels
        bests = self._list.bests
        view = BoothView(
            act=self.act,
            match=replace(match, photo=duels.photo) if match and duels else match,
            ends_ns=self._ends_ns,
            roster=self._roster(),
            duel=duels.number if duels else 0,
            bests=replace(bests, reactions=bests.reactions[:SHOWN], times_us=()),
            knows_the_day=self._knows_the_day,
            slide=slide,
            stand=self.table.settings[Stand],
            photo=self._photo if is_hidden else None,
            ranks=self._list.ranks() if self.act in (Act.RANK, Act.INITIALS) else (),
        )
        return with_words(view)

    def close(self) -> None:
        super().close()
        if self.match:
            self.match.close()

    def _tournament_page(self, turn: int) -> Panels | None:
        """A page of today's tournament, if there is one."""
        tournament, now = self.table.tournament.now, wall_clock().astimezone()
        if tournament is None or (tournament.is_over and now - tournament.start.date > _A_DAY):
            return None
        pages, headline = board_pages(tournament, now), headline_of(tournament, now)
        about = say("Press a big button to play")
        return Panels((pages[turn % len(pages)],), headline.words, about, headline=headline)

    @property
    def _duels(self) -> DuelControls | None:
        controls = self.match.controls if self.match else None
        return controls if isinstance(controls, DuelControls) else None

    def _may_be_staff(self, press: Press) -> bool:
        seat, button, _ = press.control
        return seat is None or (button is Button.CLAIM and bool(self.seat_commands(seat)))

    def refuse(self, seat: int, reason: Words) -> None:
        """Says nothing, lest visitors learn the staff's gestures. A match tells its own."""

    def _roster(self) -> Roster:
        return Roster(self.players).joined_by(["easy"] * len(SEATS), SEATS)

    def _join(self, seat: int) -> None:
        """Adds a visitor. One who comes during the duels is in time for the game."""
        if seat not in SEATS:
            self.table.announce(Cue(None, text=say("Use the buttons of seats 1 to 4")))
            return
        if self.act is Act.ATTRACT:
            self._began_ns = self.now_ns
            self._enter(Act.JOINING, None, JOINING_NS)
            self._list.begin_visit()
        if seat not in self._visitors and self.act not in (Act.GAME, Act.RESULT):
            self._visitors.add(seat)
            late = say("{name} joins after the duels", name=animal_of(seat))
            if self.act is Act.TIMERS:
                late = say("{name} joins in a moment", name=animal_of(seat))
            self.table.announce(Cue(f"seat {seat}", seat, late if self.match else ""))

    def _visit_ends_ns(self) -> int | None:
        if self.act is Act.ATTRACT:
            return None
        return min(self._began_ns + VISIT_NS, self._pressed_ns + IDLE_NS)

    def _move_on(self) -> None:
        act, match, now_ns = self.act, self.match, self.now_ns
        is_due = self._ends_ns is not None and self._ends_ns <= now_ns
        is_over = match is not None and match.phase is Phase.OVER
        visit_ends_ns = self._visit_ends_ns()
        is_out_of_time = visit_ends_ns is not None and visit_ends_ns <= now_ns
        has_left = is_out_of_time or (act is Act.RESULT and is_due)
        if has_left or (act is Act.ATTRACT and is_over):
            self._visitors.clear()
            self._enter(Act.ATTRACT, begin_attract(self.table, now_ns))
        elif act is Act.JOINING and is_due:
            self._enter(Act.DUELS, begin_duels(self.table, self._roster(), now_ns))
        elif act is Act.DUELS and is_over and self._list.ranks():
            self._enter(Act.RANK, None, _RANK_NS)
        elif act is Act.RANK and is_due and any(r.place <= SHOWN for r in self._list.ranks()):
            self._ask_for_initials()
        elif act is Act.INITIALS and self.is_naming and not is_due:
            has_letters = any(each.text for each in self._names.open.values())
            if has_letters or self._pressed_ns > self._act_since_ns:
                self._ends_ns = self._act_since_ns + _INITIALS_NS
        elif act is Act.INITIALS or (act is Act.RANK and is_due) or (act is Act.DUELS and is_over):
            self._enter(Act.TIMERS, begin_timers(self.table, self.players), _TIMERS_NS)
        elif act is Act.TIMERS and is_due:
            self._enter(Act.BRIEFING, None, _BRIEFING_NS)
        elif match and isinstance(match.controls, TimerControls) and match.controls.is_done:
            self._ends_ns = soonest(self._ends_ns, now_ns + _WELL_DONE_NS)
        elif act is Act.BRIEFING and is_due:
            left_ns = self._began_ns + VISIT_NS - _RESULT_NS - COUNT_NS - now_ns
            limit = max(1, left_ns // seconds(1))
            self._enter(Act.GAME, begin_guided(self.table, self._roster(), limit, now_ns))
        elif act is Act.GAME and match and is_over:
            for ranking in match.progress.claim_log.rankings():
                self._list.note_race(ranking, match.players)
            self._enter(Act.RESULT, match, _RESULT_NS)

    def _ask_for_initials(self) -> None:
        self._enter(Act.INITIALS, None, _FIRST_INITIAL_NS)
        for rank in reversed(self._list.ranks()):
            if rank.place <= SHOWN:
                self._names.ask(rank.seat, self.now_ns)

    def _enter(
        self, act: Act, match: MatchScene[Any] | None, lasting_ns: int | None = None
    ) -> None:
        if self.match and self.match is not match:
            self.match.close()
        self._names.close_all(keeps=True)
        self._act_since_ns = self.now_ns
        self._knows_the_day = is_wall_clock_right()  # The network may have come since.
        self.act = act
        self.match = match
        self.is_silent = act is Act.ATTRACT
        self._ends_ns = None if lasting_ns is None else self.now_ns + lasting_ns


_BOOTH = MenuEntry("duel", say("Booth"), say("An unattended demo. Hold A and B to leave it"), Booth)
_NEW_DAY = MenuEntry(
    "duel",
    say("Booth, on a new day"),
    say("Clears its list of the quickest, and starts it"),
    partial(Booth, is_new_day=True),
)
MENU_TOOLS = MenuTools(
    games=[_BOOTH],
    settings=[_NEW_DAY],
    files={FILE: joined},
    commands={
        "booth": ("Run an unattended demo. Staff leave it by holding host A and B for 5 s.", Booth)
    },
)
