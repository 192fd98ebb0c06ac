"""Carries out the commands of a game with real cards: rent, purchases, corrections and victory."""

from collections.abc import Mapping, Sequence

import msgspec

from companion.api import (
    COLOUR_BUTTONS,
    DUE_LAMP,
    YES_LAMP,
    AnswerLamps,
    Button,
    Command,
    Control,
    Cue,
    Dial,
    GameControls,
    GameView,
    Match,
    Order,
    Phase,
    Press,
    Viewer,
    Words,
    colour_name,
    handler_of,
    holding,
    say,
)
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.colours import ColourButtons
from companion.games.house_flippers.corrections import CELLS_A_SEAT, Cell, cells_of
from companion.games.house_flippers.counting import Counting
from companion.games.house_flippers.gestures import (
    CORRECTING_WITH_NO_COLOURS,
    CORRECTION_COMMANDS,
    COUNT,
    NEXT_OF_MINE,
    TAKE_BACK,
    TAKE_OWED,
    VICTORY_CALL_COMMANDS,
    real_timer_gestures,
    seat_gestures,
)
from companion.games.house_flippers.rules import UNDO_WITHIN_MS, State
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers.view import StreetView, with_words

_DIAL_MS = 340
_DIGITS: Mapping[str, Control | None] = dict.fromkeys("0123456789")
_BUTTONS = {colour: Button(colour) for colour in Colour}


class HouseControls(GameControls[State]):
    """Offers the commands of the seats and the host, and lights the lamps."""

    step_commands = (
        *("add_timer", "fill_window", "decorate", "undo"),
        *("confirm", "take_back", "count_cards", "stop_counting"),
    )
    pauses_under_a_list = types_when_paused = True

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._answers = AnswerLamps(match)
        self._colours = ColourButtons(match, self._answers)
        self._timers = self._colours.timers
        self._counting = Counting(match)
        self._taken_ns: dict[int, int] = {}
        self._undone: dict[int, Words] = {}
        self._cells = cells_of(match.players)
        self._cursor = 0
        self._is_correcting = False
        self._called_ns: int | None = None

    def begin(self) -> None:
        if not (self.state.timers_taken or self.state.has_real_timers):
            runs_ms = (self._timers.next_run_ms(seat, Colour.GRAY) for seat in self.seats)
            self.match.act(do.Start(0, tuple(runs_ms)))

    def seat_commands(self, seat: int) -> tuple[Command, ...]:
        state, missing = self.state, self._missing_colours(seat)
        if state.has_real_timers:
            return real_timer_gestures(self.match.phase)
        # A seat with gray can take a decorator by its buttons, for any colour that it has one for.
        bare = state.bare_colours(seat) if missing else ()
        to_decorate = [colour for colour in bare if colour in missing or Colour.GRAY in missing]
        own = seat_gestures(self.match.phase, self._can_undo(seat), tuple(to_decorate))
        return (TAKE_OWED, *own) if missing or seat in state.owed else own

    def dial_for(self, seat: int) -> Dial | None:
        """The dial of a seat with claim alone. Its last decorator comes within 3 s."""
        if len(self._missing_colours(seat)) < len(_BUTTONS) or self.state.has_real_timers:
            return None
        return Dial(
            [each for each in self.seat_commands(seat) if each.label and each.in_menu],
            _DIAL_MS,
            say("Rent, timers and more"),
        )

    def table_commands(self) -> list[Command]:
        if self.state.has_real_timers:
            return []
        is_paused = self.match.phase is Phase.PAUSED
        # Corrections need all four colour buttons, so a menu offers them only if a seat has those.
        in_menu = is_paused and any(not self._missing_colours(seat) for seat in self.seats)
        hint = say("Correct") if is_paused else ""
        return [
            Command("correct", say("Corrections"), holding(Button.B), hint=hint, in_menu=in_menu)
        ]

    def stopped_commands(self, seat: int) -> Sequence[Command]:
        phase = self.match.phase
        if self._counting.is_open and phase in (Phase.PAUSED, Phase.OVER):
            return self._counting.commands(seat)
        if self._is_correcting:
            places = ((each, colour.value) for each in self.match.players for colour in Colour)
            pointing = (Command("point_cursor", "", argument=place) for place in places)
            if any(not self._missing_colours(each) for each in self.seats):
                return () if seat else (*CORRECTION_COMMANDS, *pointing)
            return (NEXT_OF_MINE,) if seat else (*CORRECTING_WITH_NO_COLOURS, *pointing)
        if seat and phase is Phase.OVER:
            return self._counting.late_commands()
        if seat:
            return () if phase is Phase.LEAVING else self.seat_commands(seat)
        if phase is Phase.OVER:
            return TAKE_BACK, msgspec.structs.replace(COUNT, gesture=holding(Button.A))
        if phase is Phase.PAUSED and self.state.caller:
            return VICTORY_CALL_COMMANDS
        return self.table_commands() if phase in (Phase.PAUSED, Phase.PHOTO) else ()

    def is_one_step(self, order: Order) -> bool:
        """Adds confirming the count, and playing on after a victory call, which is a ruling."""
        is_ruling = order.id == "resume" and bool(self.state.caller)
        is_confirming = order.id in ("choose", "row") and self._counting.confirms(order)
        return super().is_one_step(order) or is_ruling or is_confirming

    def obey(self, order: Order) -> None:
        if handler := handler_of(order, self._counting):
            handler(order)
        elif not (self._counting.is_open and self._counting.obey(order)):
            super().obey(order)

    def type_text(self, text: str) -> None:
        if self._counting.is_open:
            self._counting.type_text(text)

    def on_count_cards(self, order: Order) -> None:
        self._counting.open()

    def on_take_owed(self, order: Order) -> None:
        if self.match.act(do.TakeOwed(0, order.seat)):
            self._taken_ns[order.seat] = order.host_ns
            self._answers.confirm(order.seat)
            self.match.announce(Cue("tap gray", order.seat))

    def on_next_of_mine(self, order: Order) -> None:
        first = self._cells.index(Cell(order.seat, Colour.GRAY, is_decorators=False))
        is_mine = self._cells[self._cursor].seat == order.seat
        self._cursor = first + (self._cursor + 1 - first) % CELLS_A_SEAT if is_mine else first
        self.match.announce(Cue("move"))

    def on_tap_colour(self, order: Order) -> None:
        self._colours.tap(order)

    def on_tap_idle_colour(self, order: Order) -> None:
        words = say("Your own timers pay the rent. To call victory, hold three colours")
        self.match.set_release_message(order.seat, words)

    def on_add_timer(self, order: Order) -> None:
        self._colours.add_timer(order)

    on_fill_window = on_add_timer

    def on_take_decorator(self, order: Order) -> None:
        self._colours.take_decorator(order)

    def on_decorate(self, order: Order) -> None:
        self._colours.decorate(order)

    def on_undo(self, order: Order) -> None:
        seat, before = order.seat, self.state
        last = before.last_purchase(seat)
        if self.match.act(do.Undo(0, seat, self._undo_ms(order))) and last:
            colour = next(timer.colour for timer in before.timers if timer.number == last.timer)
            timer = say("Undone: the {colour} timer", colour=colour_name(colour))
            self._undone[seat] = say("Undone: the decorator") if last.is_decorator else timer
            self._answers.confirm(seat)
            if self.match.phase is Phase.PHOTO:
                self.match.close_page(order)

    def on_call(self, order: Order) -> None:
        was_earlier = bool(
            self.state.caller and self._called_ns and order.host_ns < self._called_ns
        )
        if self.state.caller == order.seat:
            self.match.refuse(order.seat, say("You have called. The host checks your cards"))
        elif self.match.act(do.Call(0, order.seat, was_earlier)):
            self._called_ns = order.host_ns
            self._answers.confirm(order.seat)
            self._show_the_pause(order)

    def on_confirm(self, order: Order) -> None:
        self.match.act(do.Confirm(0))

    def on_take_back(self, order: Order) -> None:
        self._undone.clear()
        self.match.act(do.TakeBack(0))

    def on_correct(self, order: Order) -> None:
        self._show_the_pause(order)
        self._is_correcting = True

    def on_move_cursor(self, order: Order) -> None:
        self._cursor = (self._cursor + order.argument) % len(self._cells)
        self.match.announce(Cue("move"))

    def on_point_cursor(self, order: Order) -> None:
        """Moves the cursor to a window that was touched, and from there to its decorators."""
        seat, colour = order.argument
        timers = self._cells.index(Cell(seat, Colour(colour), is_decorators=False))
        self._cursor = timers + 1 if self._cursor == timers else timers
        self.match.announce(Cue("move"))

    def on_change_count(self, order: Order) -> None:
        """Adds or removes one of whatever the correction cursor is on."""
        cell = self._cells[self._cursor]
        change = cell.change(order.argument)
        run_ms = self._timers.next_run_ms(cell.seat, cell.colour) if change == "add_timer" else 0
        self.match.act(do.Correct(0, cell.seat, cell.colour, change, run_ms))

    def expect(self, presses: tuple[Press, ...]) -> None:
        self._answers.note(presses)

    def note_refusal(self, seat: int) -> None:
        if seat:
            self._answers.refuse(seat)

    def change_phase(self, before: Phase) -> None:
        """Ends any correcting or late counting. Playing on also dismisses a victory call."""
        self._is_correcting = self._counting.is_on_the_last_page = False
        if self.match.phase is Phase.OVER:
            self._colours.decorating_until_ns.clear()
        if self.match.phase is Phase.COUNTING and self.state.caller is not None:
            self.match.act(do.Dismiss(0))

    def deadlines(self) -> list[int | None]:
        return [*self._colours.deadlines(), *self._answers.deadlines()]

    def step(self) -> None:
        self._colours.step()
        self._free_the_digits()
        if self.match.phase is Phase.RUNNING:
            for seat in self.seats:
                for colour in self._missing_colours(seat):  # They have no button to wait for.
                    self._timers.collect(seat, colour, is_owed=True)

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        state, game_ms = self.state, self.match.clock.reading.read_ms(now_ns)
        ripe = (timer for timer in state.timers if timer.is_empty(game_ms))
        bare = ((s, c) for s in self._colours.decorating_until_ns for c in state.bare_colours(s))
        return {
            **{Control(seat, _BUTTONS[colour]): YES_LAMP for seat, colour in bare},
            **{Control(timer.seat, _BUTTONS[timer.colour]): DUE_LAMP for timer in ripe},
            **self._answers.lamps(now_ns),
            **super().lamps(now_ns),
        }

    def view(self, viewer: Viewer) -> GameView:
        if self._counting.is_open:
            return self._counting.view(viewer)
        return with_words(self._street(), viewer, is_paused=self.match.phase is Phase.PAUSED)

    def _free_the_digits(self) -> None:
        """While cards are counted, the digit keys type, and are not the colours of two seats."""
        self.takes_text = self._counting.is_open
        self.keys = _DIGITS if self.takes_text else GameControls.keys

    def _street(self) -> StreetView:
        return StreetView(
            self.state,
            taken_ns=dict(self._taken_ns),
            can_undo=frozenset(filter(self._can_undo, self.seats)),
            decorating=frozenset(self._colours.decorating_until_ns),
            leaning=frozenset(self._colours.leaning),
            undone=dict(self._undone),
            to_take={s: dict(cubes) for s in self.seats if (cubes := self._timers.to_take(s))},
            cursor=self._cells[self._cursor] if self._is_correcting else None,
        )

    def _can_undo(self, seat: int) -> bool:
        last = self.state.last_purchase(seat)
        return last is not None and self.match.game_ms - last.made_ms <= UNDO_WITHIN_MS

    def _undo_ms(self, order: Order) -> int:
        """The game time by which an undo's limit is judged: when its hold or its menu began."""
        since_ms = self.match.clock.running_ms(order.since_ns)
        return self.match.game_ms if since_ms is None else since_ms

    def _missing_colours(self, seat: int) -> list[Colour]:
        """The colours for which this seat has no button."""
        has = self.match.has
        if has(seat, *COLOUR_BUTTONS):
            return []
        return [colour for colour, button in _BUTTONS.items() if not has(seat, button)]

    def _show_the_pause(self, order: Order) -> None:
        """Stops the sand, or closes the page that covers a pause."""
        self.match.pause(order)
        self.match.close_page(order)
