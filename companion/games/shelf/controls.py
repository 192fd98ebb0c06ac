"""Runs a shelf game: which page is up, what the host can do there, and the rounds."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from types import MappingProxyType

from msgspec.structs import replace

from companion.api import (
    ALL_SEATS,
    GO_LAMP,
    Button,
    Claim,
    Command,
    Control,
    Cue,
    GameControls,
    GameView,
    LeaveWords,
    Match,
    Order,
    Phase,
    Press,
    Rivals,
    Stamp,
    Viewer,
    handler_of,
    say,
    tapping,
)
from companion.games.shelf import actions as do
from companion.games.shelf.choosing import Choosing
from companion.games.shelf.host_menu import UNDO, HostMenu, undone_words
from companion.games.shelf.pages import Page, page_of, pause_view, view_of
from companion.games.shelf.race import ENDINGS, Deadline, RaceWithTime
from companion.games.shelf.sheet_controls import SheetControls
from companion.games.shelf.state import Earlier, Position, State
from companion.games.shelf.timer_controls import TimerControls
from companion.games.shelf.turn_controls import TurnControls

A, B = Button.A, Button.B
_COUNT_MS = 3000
_TYPING_KEYS: Mapping[str, Control | None] = MappingProxyType(dict.fromkeys("0123456789-"))
_IN_PLAY = "flip", "flip_glass", "pass", "pass_out", "point"


class ShelfControls(GameControls[State]):
    """Hands each command to the timers, the turn clock or the sheet, or else carries it out."""

    types_when_paused = takes_names = True
    step_commands = (
        *("proceed", "finish", "stop", "end_round", "done", "take_out", "bring_back"),
        *("undo", "pass_active_out", "give_turn", "reverse", "ask_order", "open_sheet"),
        *("toggle", "mark", "unmark"),
    )

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        file = self._now.file
        self._timers = TimerControls(match)
        self._turns = TurnControls(match, file.turns, self.claim) if file.turns else None
        self._sheet = SheetControls(match)
        self._opened: Page | None = "menu"
        """The page that the host has opened in this pause."""
        self._menu = HostMenu(match, self.obey)
        if not self._now.names:
            self.leave_words = LeaveWords(question=say("Put the timer away?"), about="")
        self._choosing = Choosing(match)
        self._race = RaceWithTime(match, self._endings, self._carry_out)
        self._made: dict[int, tuple[Stamp, Earlier]] = {}
        """Each seat's last flip or pass, and its press."""
        self._counted_ms = match.game_ms

    @property
    def seats(self) -> Collection[int]:
        """Latecomers may join on the sheet, and a timer's own seat can flip it even if empty."""
        now = self._now
        has_room = self.match.takes_latecomers and now.has_room
        if not now.names or (self._page == "sheet" and has_room):
            return ALL_SEATS
        return {*now.players, *(timer.seat for timer in now.file.timers if timer.seat)}

    def begin(self) -> None:
        if self._now.round == 0:
            self.match.act(do.Begin(0, self._timers.first_runs_ms()))

    def seat_commands(self, seat: int) -> Sequence[Command]:
        page, now = self._page, self._now
        if page == "sheet":
            return self._sheet.seat_commands(seat)
        if page == "play":
            return self._playing_commands(seat)
        if seat not in now.players or page == "over":
            return ()
        if page == "menu":
            return [*self._menu.seat_commands(seat), *self._scores_on_their_way(seat)]
        late = self._scores_on_their_way(seat) if page == "empty" else ()
        return [*self._choosing.seat_commands(seat, page), *late]

    def _scores_on_their_way(self, seat: int) -> list[Command]:
        """A phone sends a score that was being typed as the host left the sheet."""
        own = self._sheet.seat_commands(seat) if page_of(self._now) == "sheet" else []
        return [each for each in own if each.id == "type_score"]

    def table_commands(self) -> Sequence[Command]:
        page = self._page
        if page == "play":
            return [*self._timers.table_commands(), replace(UNDO, hint="")]
        if page == "menu":
            return self._menu.table_commands()
        if page == "over":
            return (UNDO,)
        if page == "empty":
            finish = Command("finish", say("Finish the game"), tapping(A))
            back = Command("stop_asking", say("Back"), tapping(B, Button.ESCAPE))
            return [finish, back, *self._choosing.table_commands(page)]
        more = Command("more", say("More"), tapping(B))
        sheet = self._sheet.table_commands() if page == "sheet" else []
        if page == "sheet" and self._sheet.entry.text:
            return sheet
        return [*sheet, self._onward(), more, UNDO, *self._choosing.table_commands(page)]

    def stopped_commands(self, seat: int) -> Sequence[Command]:
        if self.match.phase not in (Phase.PAUSED, Phase.OVER):
            return ()
        return self.seat_commands(seat) if seat else self.table_commands()

    def late_commands(self, seat: int) -> Sequence[Command]:
        commands = self._playing_commands(seat) if self._now.is_in_play else []
        if seat and page_of(self._now) == "sheet":
            commands = self._sheet.seat_commands(seat)
        return [each for each in commands if each.id in (*_IN_PLAY, "type_score")]

    def is_one_step(self, order: Order) -> bool:
        is_a_step = self._chosen_by(order) in (*self.step_commands, "leave")
        return is_a_step and not self._skips_a_cell(order)

    def is_final(self, order: Order) -> bool:
        return self._chosen_by(order) in ("finish", "stop")

    def obey(self, order: Order) -> None:
        if self._skips_a_cell(order):
            self._sheet.go_on()
        elif order.id == "keypad" and order.argument.isdigit():
            self.type_text(order.argument)
        elif order.id in (*_IN_PLAY, *ENDINGS):
            self._race.take(order)
        else:
            self._carry_out(order)

    def take_back_press(self, press: Press) -> None:
        seat = press.control.seat or 0
        stamp, change = self._made.get(seat, (None, None))
        if change and stamp == press.stamp and self.state.earlier[-1:] == (change,):
            self.match.act(do.TakeBack(0, seat if change.part == "turns" else 0))

    def claim(self, claim: Claim, game_ms: int) -> None:
        if claim.seat not in self._now.players:
            self.match.refuse(claim.seat, say("Seat {seat} is not in this game", seat=claim.seat))
            return
        super().claim(claim, game_ms)
        before = self.state.earlier[-1:]
        self._timers.start_by_claim(claim.seat, game_ms)
        self._note_change(claim.seat, claim.stamp, before)

    def rivals_of(self, claim: Claim) -> Rivals:
        return Rivals(self._now.players)

    def type_text(self, text: str) -> None:
        if self._page != "sheet":
            return
        if self._sheet.is_past_the_end(text):
            if self._onward().id != "proceed" or self._now.file.is_live:
                self.match.refuse(0, say("That was the last cell. The arrow keys go to any other"))
                return
            text = self._sheet.entry.text + text  # It may have a sign.
            self.match.act(do.BeginRound(0, ()))
        self._sheet.type_text(text)

    def rename(self, seat: int, name: str) -> None:
        if seat not in dict(self._now.left):
            self.match.act(do.Join(0, seat, name))

    # The host's list.

    def on_more(self, order: Order) -> None:
        self.match.pause(order)
        self._opened = "menu"

    def on_undo(self, order: Order) -> None:
        """Takes back the last change, and tells of it, since it may be out of sight."""
        earlier = self.state.earlier[-1:]
        self._sheet.forget_typing()
        if self.match.act(do.TakeBack(0)):
            self.match.announce(Cue(None, text=undone_words(earlier[0])))
            if earlier[0].part == "scores":
                self._sheet.return_to(*earlier[0].place)

    def on_open_sheet(self, order: Order) -> None:
        self._opened = "sheet"

    def on_ask_order(self, order: Order) -> None:
        self._opened = "order"

    def on_stop(self, order: Order) -> None:
        self._opened = None
        if self._now.file.is_live or page_of(self._now) != "sheet" or self._now.file.together:
            self.match.act(do.Stop(0))
        else:
            self._choosing.finish()

    def on_end_round(self, order: Order) -> None:
        self._opened = None
        self.match.act(do.EndRound(0))

    def before_leaving(self) -> bool:
        """Finishes a plain timer, which has nothing to resume."""
        if not self._now.names and self._now.winners is None:
            self.match.act(do.Finish(0, ()))
        return True

    # Between rounds, and at the end.

    def on_toggle(self, order: Order) -> None:
        self._choosing.toggle(order)
        if self._page == "break" and len(self._choosing.chosen) == len(self._now.names):
            self.on_proceed(order)

    on_mark = on_unmark = on_toggle

    def on_done(self, order: Order) -> None:
        self._choosing.take_the_order()
        self._opened = "menu"

    def on_proceed(self, order: Order) -> None:
        """Starts the next round. After a pause, the match's own count serves for it."""
        match, now = self.match, self._now
        self._choosing.take_the_order()
        if not now.file.is_live:
            match.act(do.BeginRound(0, ()))
        else:
            counts = now.file.is_timed and match.phase is Phase.RUNNING
            match.act(do.Proceed(0, _COUNT_MS if counts else 0))
        if match.phase is Phase.PAUSED:
            match.resume(order)

    def on_finish(self, order: Order) -> None:
        if self._page == "sheet" and self._now.file.together:
            self.match.act(do.Stop(0))
        else:
            self._choosing.finish()

    def on_stop_asking(self, order: Order) -> None:
        self._choosing.is_asking = False

    def change_phase(self, before: Phase) -> None:
        is_paused = self.match.phase is Phase.PAUSED and before is not Phase.OVER
        self._opened = "menu" if is_paused else None
        self._menu.list.cursor = 0
        if self.match.phase is Phase.OVER:
            self._choosing.is_asking = False

    def deadlines(self) -> Iterator[int | None]:
        now, reading = self._now, self.match.clock.reading
        yield from self._timers.deadlines()
        yield from self._turns.deadlines() if self._turns else ()
        if now.round_timer:
            yield reading.host_ns(now.round_timer.ends_ms)
        yield from (reading.host_ns(at_ms) for at_ms in self._counts_ms())

    def step(self) -> None:
        match = self.match
        if match.phase is Phase.RUNNING:
            if any(self._counted_ms < at <= match.game_ms for at in self._counts_ms()[:-1]):
                match.announce(Cue("count"))
            self._counted_ms = match.game_ms
            if (ends_ms := self._now.break_ends_ms) is not None and ends_ms <= match.game_ms:
                self._choosing.take_the_order()
                match.act(do.BeginRound(0, self._timers.first_runs_ms()))
            self._timers.step()
            if self._turns:
                self._turns.step()
        self._race.settle()
        self._free_the_digits()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self._page != "play":
            return {Control(seat, Button.CLAIM): GO_LAMP for seat in self._choosing.chosen}
        turns = self._turns.lamps() if self._turns else {}
        return {**self._timers.lamps(), **turns, **super().lamps(now_ns)}

    def view(self, viewer: Viewer) -> GameView:
        if (page := self._page) == "menu":
            return pause_view(self._now, viewer, self._menu.list.panel(viewer), self.match.game_ms)
        sheet = self._sheet.panel(viewer) if page == "sheet" else None
        return view_of(self._now, viewer, page, self._choosing.chosen, sheet)

    @property
    def _now(self) -> Position:
        return self.state.now

    @property
    def _page(self) -> Page:
        page = page_of(self._now)
        if self._choosing.is_asking:
            return "empty"
        if self.match.phase is not Phase.PAUSED or page == "over":
            return page
        return self._opened or ("menu" if page == "play" else page)

    def _onward(self) -> Command:
        """What host A does on a page other than the play and the list."""
        now = self._now
        has_rounds = now.file.is_live or not now.file.categories
        if self._opened in ("sheet", "order"):
            return Command("done", say("Done"), tapping(A))
        if now.is_ending or now.is_last_round or not has_rounds:
            return Command("finish", say("Finish the game"), tapping(A))
        return Command("proceed", say("Start round {number}", number=now.round + 1), tapping(A))

    def _chosen_by(self, order: Order) -> str:
        """The id of the command that it gives, which may be a row of the host's list."""
        is_a_row = self._page == "menu" and order.id in ("row", "choose")
        return self._menu.row_for(order).id if is_a_row else order.id

    def _skips_a_cell(self, order: Order) -> bool:
        is_onward = self._page == "sheet" and order.id == self._onward().id
        return is_onward and self._sheet.skips_a_cell(order)

    def _playing_commands(self, seat: int) -> list[Command]:
        if not seat:
            return self._timers.table_commands()
        turns = self._turns.seat_commands(seat) if self._turns else []
        points = self._sheet.quick_commands(seat) if self._now.sheet else []
        return [*self._timers.seat_commands(seat), *turns, *points]

    def _carry_out(self, order: Order) -> None:
        page = self._page
        if order.id in _IN_PLAY:
            self._obey_in_play(order)
        elif order.id not in ENDINGS or self._now.winners is None:  # An ending may have waited.
            self._hand_on(order)
        if page == "empty" and order.id == "type_score":
            self._choosing.is_asking = False  # The host is to see it, and finish again.
        if self._page not in (page, "empty"):
            self._choosing.reset()
            self._menu.list.cursor = 0
        self._free_the_digits()

    def _hand_on(self, order: Order) -> None:
        if not (self._page == "menu" and self._menu.list.obey(order)):
            handler = handler_of(order, self._timers, self._turns, self._sheet, self._menu)
            (handler or super().obey)(order)

    def _obey_in_play(self, order: Order) -> None:
        """Carries out an order, unless the round or the game ended while it waited."""
        offered = *self.late_commands(order.seat), *self.late_commands(0)
        if not any(each.answers(order.id, order.argument) for each in offered):
            self.match.refuse(order.seat, say("Too late"))
            return
        before = self.state.earlier[-1:]
        self._hand_on(order)
        self._note_change(order.seat, order.stamp, before)
        now = self._now
        if order.id == "point" and now.has_reached_target and not now.file.together:
            if now.without_a_score:
                self.match.act(do.Stop(0))  # So that no time runs while it asks.
            self._choosing.finish()

    def _note_change(self, seat: int, stamp: Stamp, before: tuple[Earlier, ...]) -> None:
        if (last := self.state.earlier[-1:]) != before and last:
            self._made[seat] = stamp, last[0]

    def _endings(self) -> Iterator[Deadline]:
        yield from self._timers.endings()
        yield from self._turns.endings() if self._turns else ()
        timer, reading = self._now.round_timer, self.match.clock.reading
        if timer and (due_ns := reading.host_ns(timer.ends_ms)) is not None:
            yield Deadline(due_ns, self._now.players, do.EndRound(0, timer.ends_ms))

    def _counts_ms(self) -> list[int]:
        """The game times of "3, 2, 1" before a break ends, and then of that end."""
        ends_ms = self._now.break_ends_ms
        return [] if ends_ms is None else [ends_ms - 1000 * count for count in (3, 2, 1, 0)]

    def _free_the_digits(self) -> None:
        """On the sheet the digit keys type. Over it they do nothing, as they were meant to type."""
        self.takes_text = self._page == "sheet"
        is_free = self.takes_text or page_of(self._now) == "sheet"
        self.keys = self._sheet.entry.keys(_TYPING_KEYS) if is_free else GameControls.keys
