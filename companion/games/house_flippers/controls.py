"""Carries out the commands of a game with real cards: rent, purchases, corrections and victory."""

from collections.abc import Mapping, Sequence

from companion.api import (
    Button,
    Command,
    Control,
    Cue,
    GameControls,
    Match,
    Order,
    Phase,
    Viewer,
    Words,
    holding,
    say,
)
from companion.api.provisional import DUE_LAMP, colour_name, seconds
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.corrections import Cell, cells_of
from companion.games.house_flippers.gestures import (
    CORRECTION_COMMANDS,
    NO_SUCH_TIMER,
    STILL_RUNNING,
    TAKE_BACK,
    VICTORY_CALL_COMMANDS,
    seat_gestures,
)
from companion.games.house_flippers.rules import UNDO_WITHIN_MS, State
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import StreetView

EARLY_MS = 150
"""A press up to this long before the sand runs out still counts, and collects once it has."""
DECORATE_WITHIN_NS = seconds(3)

_BUTTONS = [(colour, Button(colour)) for colour in Colour]
_NOT_RUNNING = say("Not while the sand stands still")
_ONE_COLOUR_HOLDS = "add_timer", "take_decorator"


class HouseControls(GameControls[State]):
    """Turns button gestures into moves, and keeps the timers running.

    Each gesture is judged by the game time of its press, however late that press arrives.
    """

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self.timers = TimerKeeper(match, lambda: match.state)
        self._decorating_until_ns: dict[int, int] = {}
        self._early: set[tuple[int, int, Colour]] = set()
        """The end, seat and colour of each timer that was pressed just too soon."""
        self._cells = cells_of(match.players)
        self._cursor = 0
        self._is_correcting = False

    def begin(self) -> None:
        if not self.state.timers_taken:
            self.match.act(
                do.Start(0, tuple(self.timers.next_run_ms(s, Colour.GRAY) for s in self.seats))
            )

    def seat_commands(self, seat: int) -> tuple[Command, ...]:
        state, missing, last = (
            self.state,
            self._missing_colours(seat),
            self.state.last_purchase(seat),
        )
        can_undo = last is not None and self.match.game_ms - last.made_ms <= UNDO_WITHIN_MS
        to_decorate = (
            colour
            for colour in (Colour if Colour.GRAY in missing else missing)
            if not all(timer.is_decorated for timer in state.timers_of(seat, colour))
        )
        return seat_gestures(self.match.phase, can_undo, tuple(to_decorate))

    def table_commands(self) -> list[Command]:
        is_paused = self.match.phase is Phase.PAUSED
        # Corrections need all four colour buttons, so a menu offers them only if a seat has those.
        in_menu = is_paused and any(not self._missing_colours(seat) for seat in self.seats)
        hint = say("Correct") if is_paused else ""
        return [Command("correct", say("Corrections"), holding(Button.B), None, hint, in_menu)]

    def stopped_commands(self, seat: int) -> Sequence[Command]:
        phase = self.match.phase
        if self._is_correcting:
            places = (f"{cell.seat} {cell.colour}" for cell in self._cells[::2])
            pointing = (Command("point_cursor", "", argument=place) for place in places)
            return () if seat else (*CORRECTION_COMMANDS, *pointing)
        if seat:
            return () if phase is Phase.OVER else self.seat_commands(seat)
        if phase is Phase.OVER:
            return (TAKE_BACK,)
        if phase is Phase.PAUSED and self.state.caller:
            return VICTORY_CALL_COMMANDS
        return self.table_commands() if phase in (Phase.PAUSED, Phase.PHOTO) else ()

    def on_tap_colour(self, order: Order) -> None:
        """Places a waiting decorator, and collects any rent that is due.

        A press that does either does not also count as the start of a hold that buys something.
        """
        decorates, collects = self._place_decorator(order), self._collect(order)
        if hold := self.match.colour_hold(order.seat):
            id_ = hold[0].id
            if (decorates and id_ != "call") or (collects and id_ in _ONE_COLOUR_HOLDS):
                self.match.cancel_colour_hold(order.seat)
        if not (decorates or collects):
            tell = self.match.excuse_colours if order.press else self.match.refuse
            tell(order.seat, self._why_no_rent(order))

    def on_add_timer(self, order: Order) -> None:
        seat, colour = order.seat, Colour(order.argument)
        if (from_ms := self._running_ms(order)) is not None:
            self.match.act(
                do.AddTimer(0, seat, colour, from_ms, self.timers.next_run_ms(seat, colour))
            )

    def on_take_decorator(self, order: Order) -> None:
        """Gives the seat a few seconds to tap the colour that it wants to decorate."""
        if self._running_ms(order) is not None:
            self._decorating_until_ns[order.seat] = order.host_ns + DECORATE_WITHIN_NS

    def on_decorate(self, order: Order) -> None:
        if self._running_ms(order) is not None:
            self.match.act(do.Decorate(0, order.seat, Colour(order.argument)))

    def on_undo(self, order: Order) -> None:
        """Takes back a purchase. Its time limit is judged from when the hold or the menu began."""
        since_ms, now_ms = self.match.clock.running_ms(order.since_ns), self.match.game_ms
        self.match.act(do.Undo(0, order.seat, now_ms if since_ms is None else since_ms))

    def on_call(self, order: Order) -> None:
        if self.state.caller != order.seat and self.match.act(do.Call(0, order.seat)):
            self._show_the_pause(order)

    def on_confirm(self, order: Order) -> None:
        self.match.act(do.Confirm(0))

    def on_take_back(self, order: Order) -> None:
        self.match.act(do.TakeBack(0))

    def on_correct(self, order: Order) -> None:
        self._show_the_pause(order)
        self._is_correcting = True

    def on_move_cursor(self, order: Order) -> None:
        self._cursor = (self._cursor + order.argument) % len(self._cells)
        self.match.announce(Cue("move"))

    def on_point_cursor(self, order: Order) -> None:
        """A window was touched. A second touch goes on to its decorators."""
        seat, colour = order.argument.split()
        timers = self._cells.index(Cell(int(seat), Colour(colour), is_decorators=False))
        self._cursor = timers + 1 if self._cursor == timers else timers
        self.match.announce(Cue("move"))

    def on_change_count(self, order: Order) -> None:
        """Adds or removes one of whatever the correction cursor is on."""
        cell = self._cells[self._cursor]
        change = cell.change(order.argument)
        run_ms = self.timers.next_run_ms(cell.seat, cell.colour) if change == "add_timer" else 0
        self.match.act(do.Correct(0, cell.seat, cell.colour, change, run_ms))

    def change_phase(self, before: Phase) -> None:
        """Ends any correcting. Playing on also dismisses a victory call."""
        self._is_correcting = False
        if self.match.phase is Phase.COUNTING and self.state.caller is not None:
            self.match.act(do.Dismiss(0))

    def deadlines(self) -> list[int | None]:
        return self.timers.deadlines()

    def step(self) -> None:
        self.timers.ring()
        if self.match.phase is not Phase.RUNNING:
            return
        for early in sorted(each for each in self._early if each[0] <= self.match.game_ms):
            self._early.remove(early)
            self.timers.collect(*early[1:])
        for seat in self.seats:
            for colour in self._missing_colours(seat):
                self.timers.collect(seat, colour)  # With no button to press, it flips itself.
            self._collect_held_colour(seat)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        game_ms = self.match.clock.reading.read_ms(now_ns)
        ripe = (timer for timer in self.state.timers if timer.is_ripe(game_ms))
        return {
            **{Control(t.seat, Button(t.colour)): DUE_LAMP for t in ripe},
            **super().lamps(now_ns),
        }

    def view(self, viewer: Viewer) -> StreetView:
        return StreetView(
            self.state,
            self_flipping=frozenset(seat for seat in self.seats if self._missing_colours(seat)),
            decorating_until_ns=dict(self._decorating_until_ns),
            cursor=self._cells[self._cursor] if self._is_correcting else None,
        )

    def _missing_colours(self, seat: int) -> list[Colour]:
        """The colours for which this seat has no button."""
        has = self.match.table.seating.has
        return [colour for colour, button in _BUTTONS if not has(seat, button)]

    def _why_no_rent(self, order: Order) -> Words:
        if self.match.phase is not Phase.RUNNING:
            return _NOT_RUNNING
        has_one = self.state.timers_of(order.seat, Colour(order.argument))
        words = STILL_RUNNING if has_one else NO_SUCH_TIMER
        return words.filled(colour=colour_name(order.argument))

    def _show_the_pause(self, order: Order) -> None:
        """Stops the sand, or closes the page that covers a pause."""
        self.match.on_pause(order)
        self.match.on_back(order)

    def _running_ms(self, order: Order) -> int | None:
        """The game time at which a gesture began. It is refused unless the sand ran throughout."""
        clock = self.match.clock
        since_ms = clock.running_ms(order.since_ns if order.press else order.host_ns)
        if since_ms is None or clock.running_ms(order.host_ns) is None:
            self.match.refuse(order.seat, _NOT_RUNNING)
            return None
        return since_ms

    def _place_decorator(self, order: Order) -> bool:
        """Decorates the tapped colour if the seat has just taken a decorator, and says if so."""
        if order.host_ns > self._decorating_until_ns.pop(order.seat, 0):
            return False
        self.on_decorate(order)
        return True

    def _collect(self, order: Order) -> bool:
        """Collects the tapped colour, now or in a moment. Returns whether the tap was for rent."""
        seat, colour, state = order.seat, Colour(order.argument), self.state
        pressed_ms = self.match.clock.running_ms(order.host_ns)
        if pressed_ms is None:
            return False
        if state.ripe(seat, colour, pressed_ms):
            self.timers.collect(seat, colour)
            return True
        nearly = state.ripe(seat, colour, pressed_ms + EARLY_MS)
        self._early |= {(timer.ends_ms, seat, colour) for timer in nearly}
        return bool(nearly)

    def _collect_held_colour(self, seat: int) -> None:
        """If a timer was out when its colour's hold began, collects its rent and buys nothing."""
        hold = self.match.colour_hold(seat)
        if hold and hold[0].id in _ONE_COLOUR_HOLDS:
            colour, held_ms = Colour(str(hold[0].argument)), self.match.clock.running_ms(hold[1])
            if held_ms is not None and self.state.ripe(seat, colour, held_ms):
                self.match.cancel_colour_hold(seat)
                self.timers.collect(seat, colour)
