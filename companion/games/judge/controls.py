"""The judge's scene: what each button means (docs/judge.md)."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from companion.games.judge import actions as do
from companion.games.judge.presets import Presets
from companion.games.judge.round_keeper import RoundKeeper, moment
from companion.games.judge.rulebook import RULEBOOK
from companion.games.judge.rules import State
from companion.games.judge.view import JudgeView, Sheet, view_of
from companion.inputs.holds import LEAVE_HOLD_NS, HoldDetector
from companion.inputs.presses import Button, Control, Horizon, Press, Release
from companion.judging.photo import Photo, photo_finish
from companion.match.events import Cue
from companion.match.names import Naming
from companion.match.players import Players, Roster
from companion.match.recorder import Recorder
from companion.match.scene import Stage, TimedScene
from companion.match.seat_menu import Item, SeatMenus
from firmware_bridge.stamps import Stamp


def new_session(stage: Stage, players: Players | None, preset: str = "open") -> "Session":
    rules = stage.settings[Presets].presets[preset]
    return Session(
        stage, Recorder.begin(stage, RULEBOOK, Roster(players or {}), preset=preset, rules=rules)
    )


class Session(TimedScene):
    """Seats join with their first claim, unless the players are given."""

    def __init__(self, stage: Stage, recorder: Recorder[State]) -> None:
        super().__init__(stage.now_ns)
        self._stage = stage
        self._bench = RoundKeeper(stage, recorder)
        # An unscored game needs no other button, so there a long claim is only a claim.
        self._menus = SeatMenus(
            stage, self._menu_items, may_assume=self._bench.state.preset.is_scored
        )
        self._naming = Naming(stage, self._menus, lambda: self.players, self._rename)
        self._claims: dict[int, Stamp] = {}
        self._right: tuple[int, Stamp] | None = None
        """Host A rules on letting go, as it may be half of the chord that ends the game."""
        self._host = HoldDetector[Sheet | None]()
        """Its hold means the sheet to open, or else an undo."""
        self._sheet: Sheet | None = None
        self._sheet_since_ns = stage.now_ns
        self._photo: Photo | None = None
        self._is_closed = False

    @property
    def players(self) -> Players:
        return self._bench.state.players

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        # A contest closes only if none of these presses could still belong to it.
        earliest_ns = min(press.stamp.host.earliest for press in presses)
        self._run_until(horizon.until(earliest_ns))
        for press in sorted(presses, key=lambda press: _place_of(press, presses)):
            self._bench.pass_time(press.host_ns)
            if press.control.button is Button.CLAIM:
                self._claim(press)
            else:
                self._bench.referee.announce(self._bench.now_ns, closing_by_ns=earliest_ns)
                self._obey(press)
            if self._is_closed:
                return  # That press left the game, so those that fell with it are for nobody.
        self._bench.referee.announce(self._bench.now_ns, closing_by_ns=earliest_ns)

    def release(self, release: Release, horizon: Horizon) -> None:
        self._run_until(horizon.until(release.host_ns))
        self._menus.release(release)
        if release.control.seat is None and self._host.release(release.control.button):
            hold, self._host.hold = self._host.hold, None
            right, self._right = self._right, None
            if hold and hold.meaning is None and not release.is_lost:
                self._on_b(hold.press.stamp)
            elif right and right[0] == self._bench.claimant() and not release.is_lost:
                self._on_a(right[1])

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        return {} if self._sheet else self._bench.lamps(now_ns)

    def view(self) -> JudgeView:
        return replace(
            view_of(self._bench),
            sheet=self._sheet,
            sheet_since_ns=self._sheet_since_ns,
            photo=self._photo,
            menus=self._menus.view(),
            cut_off=self._stage.cut_off,
        )

    def close(self) -> None:
        bench, self._is_closed = self._bench, True
        if bench.state.winners is None:
            bench.referee.announce(self._now_ns, closing_by_ns=None)
            if bench.state.rounds_begun and not bench.state.preset.is_scored:
                bench.act(do.Finish(bench.recorder.now_ms))  # It has no score to come back to.
            bench.recorder.close()

    def _deadlines(self) -> list[int | None]:
        bench = self._bench
        at_work = [] if self._sheet else [*bench.deadlines(), bench.referee.next_deadline()]
        return [*at_work, *self._menus.deadlines(), self._host.next_deadline()]

    def _step(self, horizon: Horizon) -> None:
        bench = self._bench
        if self._sheet is not Sheet.OVER:
            bench.pass_time(horizon.host_ns)
            bench.referee.announce(self._now_ns, closing_by_ns=horizon.host_ns)
        if hold := self._host.fire(horizon):
            if hold.meaning:
                self._show(hold.meaning, moment(hold.due_ns))
            elif self._sheet is None and bench.state.winners is None:
                bench.undo(moment(hold.due_ns))
        self._menus.advance(horizon)
        if self._sheet is None and bench.state.winners is None:
            if any(not menu.has_colours for menu in self._menus.view().values()):
                bench.give_time()  # A ruling takes longer to find in a menu than an answer may.
            bench.settle()
        if bench.state.winners is not None and self._sheet is not Sheet.OVER:
            self._sheet, self._sheet_since_ns = Sheet.OVER, self._now_ns
            self._menus.close_all()

    def _claim(self, press: Press) -> None:
        seat = press.control.seat
        if seat is None or seat not in self._bench.seats or self._menus.press(press):
            return
        if self._sheet is None and self._bench.state.winners is None:
            self._claims[seat] = press.stamp
            self._bench.claim(seat, press)
        elif self._photo and seat in self.players:
            self._show_photo(0, self._photo.disputants ^ {seat})

    def _obey(self, press: Press) -> None:
        (seat, button, _), bench = press.control, self._bench
        is_open = (
            bench.opening
            and not bench.claimant()
            and not (bench.opening.until and bench.opening.until.is_before(press.stamp))
        )
        if self._menus.press(press):
            return
        if button in (Button.A, Button.B):
            self._host.press(press)
            self._right = None
            if self._host.down == {Button.A, Button.B}:
                self._host.begin_hold(Sheet.ENDING, press, LEAVE_HOLD_NS)
            elif button is Button.B:
                self._host.begin_hold(None, press)
            elif self._sheet is None and (claimant := bench.claimant()):
                self._right = claimant, press.stamp
            else:
                self._on_a(press.stamp)
        elif button is Button.ESCAPE:
            if self._sheet is Sheet.OVER:
                self._stage.leave()
            else:
                self._show(None if self._sheet else Sheet.ENDING, press.stamp)
        elif button is Button.RED and seat in self.players and self._sheet in (None, Sheet.PHOTO):
            if not is_open:  # Or a slip of the finger would end the round.
                self._show(None if self._sheet else Sheet.PHOTO, press.stamp)
        elif (
            button is Button.BROWN
            and seat in self.players
            and seat
            and not is_open
            and not self._sheet
        ):
            self._naming.open(seat, press.host_ns)
        elif button in (Button.GRAY, Button.YELLOW) and bench.state.preset.ruling == "claimant":
            is_up = seat == bench.claimant() and self._sheet is None
            if seat and is_up:
                bench.rule(seat, press.stamp, is_right=button is Button.GRAY)

    def _on_a(self, stamp: Stamp) -> None:
        bench = self._bench
        if self._sheet is Sheet.OVER:
            header = bench.recorder.progress.header
            values = {"preset": bench.recorder.progress.options.preset, "rules": bench.state.preset}
            players = self.players if header.players else {}
            self._stage.go(
                Session(
                    self._stage, Recorder.begin(self._stage, RULEBOOK, Roster(players), **values)
                )
            )
        elif self._sheet is Sheet.PHOTO:
            self._show(None, stamp)
        elif bench.state.winners is not None:
            return
        elif self._sheet is Sheet.ENDING:
            bench.act(do.Finish(bench.recorder.now_ms))
        elif claimant := bench.claimant():
            bench.rule(claimant, stamp, is_right=True)
        elif bench.state.preset.arming != "always":
            bench.arm(stamp)
        elif bench.round:
            bench.interrupt(stamp)

    def _on_b(self, stamp: Stamp) -> None:
        claimant = self._bench.claimant()
        if self._sheet is Sheet.OVER:
            self._stage.leave()
        elif self._sheet is Sheet.ENDING:
            self._show(None, stamp)
        elif self._photo:
            self._show_photo(self._photo.page + 1, self._photo.disputants)
        elif claimant and self._bench.state.preset.ruling != "first":
            self._bench.rule(claimant, stamp, is_right=False)
        else:
            self._show(Sheet.PHOTO, stamp)

    def _show(self, sheet: Sheet | None, stamp: Stamp) -> None:
        if self._bench.state.winners is not None:
            return
        if sheet is Sheet.ENDING and not self._bench.state.rounds_begun:
            self._stage.leave()
            return
        if self._sheet is None:
            self._bench.interrupt(stamp)
        self._menus.close_all()
        self._sheet, self._sheet_since_ns, self._photo = sheet, self._now_ns, None
        self._stage.announce(Cue("pause" if sheet else "choose"))
        if sheet is Sheet.PHOTO:
            self._show_photo(0, frozenset())

    def _rename(self, seat: int, name: str) -> None:
        if self._bench.state.winners is None:
            self._bench.act(do.Rename(self._bench.recorder.now_ms, seat, name))

    def _show_photo(self, page: int, disputants: frozenset[int]) -> None:
        self._photo = photo_finish(
            self._bench.referee.claim_log, self._bench.recorder.now_ms, page, disputants
        )

    def _menu_items(self, seat: int) -> list[Item]:
        """Each does what its button would, unless the turn has passed on since the menu opened."""
        bench, sheet, claimant = self._bench, self._sheet, self._bench.claimant()
        if sheet:
            a, b = sheet.value
        elif claimant:
            a, b = "Right", "Wrong"
        else:
            a, b = "Next round" * (bench.state.preset.arming != "always"), "Who was first?"
        offers: list[tuple[str, Button, Callable[[Stamp], None]]] = [
            (a, Button.A, self._on_a),
            (b, Button.B, self._on_b),
        ]
        if sheet is None:
            offers.append(("Undo" * bool(bench.state.rulings), Button.B, bench.undo))
            offers.append(("End the game", Button.B, partial(self._show, Sheet.ENDING)))

            offers.append(
                (
                    "My name" * (seat in self.players),
                    Button.BROWN,
                    lambda s: self._naming.open(seat, s.host.latest),
                )
            )

        def choose(act: Callable[[Stamp], None], host_ns: int) -> None:
            is_ruling = act in (self._on_a, self._on_b)
            if self._sheet != sheet or (is_ruling and bench.claimant() != claimant):
                return
            if sheet is None and seat in self._claims and not (is_ruling and claimant == seat):
                bench.withdraw(seat, self._claims[seat])
            act(moment(host_ns))

        has = partial(self._stage.seating.has, seat)
        return [
            Item(label, partial(choose, act))
            for label, button, act in offers
            if label and not has(button)
        ]


def _place_of(press: Press, group: tuple[Press, ...]) -> int:
    """Arming comes before the claims that fell together with it, and so does any ruling."""
    others = [each for each in group if each.control.button is not Button.CLAIM]
    if press in others:
        return 1
    return 0 if all(press.stamp.is_before(other.stamp) for other in others) else 2
