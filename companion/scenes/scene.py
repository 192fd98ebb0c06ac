"""A scene is whatever has the buttons now: a menu, a lobby, a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace as replace_fields
from functools import partial
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from companion.errors import DibsError
from companion.inputs.presses import (
    Button,
    Control,
    Horizon,
    Press,
    Release,
    Request,
    Submission,
)
from companion.panels.views import View, Viewer
from companion.records.lines import Heat
from companion.scenes.command_list import (
    ALL_HINTS,
    CHOOSE_FROM_THE_LIST,
    HIDE_COMMANDS,
    HOST_MENU,
    SHOW_COMMANDS,
    CommandList,
    CommandOverlay,
    with_all_hints,
    works_the_list,
)
from companion.scenes.commands import Command, Order, in_public
from companion.scenes.events import Cue, Refusal, Refused
from companion.scenes.gestures import Holding, Readers
from companion.scenes.jobs import Jobs, Value
from companion.scenes.names import ASK_NAME, NEXT_NAME, NameEntries
from companion.scenes.phone_orders import PhoneOrders
from companion.scenes.players import Players
from companion.scenes.seat_menu import Dial, SeatMenus, SeatMenuView, rows_for
from companion.scenes.services import ADMIT, Table
from companion.scenes.spelling import SpellingView
from companion.settings.buttons import KEYS
from companion.text.messages import Words, say

ALL_SEATS = range(1, 9)
_SHOW_CODES = (
    Command("show_code", say("Invite phones"), argument="join", in_menu=False),
    Command("show_code", say("The host’s code"), argument="host", in_menu=False),
)
_DROPPED_OUT = say("The buttons dropped out just then. Try again")


class Scene(ABC):
    """A screen that has the buttons. A subclass gives a view, commands, and an `on_ID` for each.

    This class reads the gestures, runs the seats' menus, and takes touches. It is only told about
    time that every device has reported on, so a press that arrives late still comes in its place.
    """

    has_seat_menus = True
    learns_buttons = False
    """Whether a long hold of claim tells Dibs that a device has no other buttons."""
    hears_all = False
    """Whether inputs that are bound to nothing reach it too."""
    takes_text = False
    is_searched = False
    """Whether letters go to `type_text` too, but with no input method or keyboard on screen."""
    is_leisurely = False
    """Whether nothing in it is judged or timed, so that the window may take it easy."""
    is_silent = False
    judges_claims = False
    """Whether it does or is about to, so that the table is warned of unequal inputs."""
    is_unattended = False
    """Whether the run goes on when a game is over, and when someone closes the window."""
    takes_phones = False
    """Whether players' phones can act in it. The host's always can."""
    is_gathering = False
    """Whether players are still taking their seats, so that a claim is no race."""
    is_private = False
    """Whether it is the host's business, which other phones and the watch page are not shown."""
    follows_the_tournament = False
    """Whether the table is to keep reading it, as the command line may change it."""
    heat: Heat | None = None
    """The table of a tournament that it is for. Its seats then keep their names."""
    takes_entrants = False
    """Whether a file that is dropped or sent is a tournament's list of names."""
    has_teams = False
    """Whether a seat's name may be a team's, which is then no person's."""
    notices: tuple[Words, ...] = ()
    keys: Mapping[str, Control | None] = MappingProxyType({})
    """Keys that mean something else here, or nothing, unless the settings bind them."""

    def __init__(self, table: Table, now_ns: int | None = None) -> None:
        self.table = table
        self.now_ns = table.now_ns if now_ns is None else now_ns
        self.is_closed = False
        self.has = table.seating.has
        self.readers = Readers()
        self._jobs = Jobs(table.in_background)
        self._phone_orders = PhoneOrders()
        self._menus = SeatMenus(
            table.announce, self._on_long_hold, self._obey_if_offered, self.dial_for
        )
        self._names: NameEntries | None = None
        self._overlay = CommandOverlay()
        self._horizon = Horizon(self.now_ns)
        self._is_in_private = False
        """Whether a private command is being carried out. Its refusal may tell a secret."""

    # What a subclass provides.

    @abstractmethod
    def view(self, viewer: Viewer) -> View:
        """What this viewer sees."""

    def public_view(self) -> View:
        """What anyone may see who has the address of the watch page."""
        return self.view("table")

    @property
    def players(self) -> Players:
        """The people who are playing."""
        return {}

    @property
    def seats_by_person(self) -> Mapping[str, int]:
        """Where each of its players sits, by their id."""
        people = ((self.table.room.regulars.called(n), seat) for seat, n in self.players.items())
        return {person.id: seat for person, seat in people if person}

    def has_played(self, seat: int) -> bool:
        """Whether whoever takes that seat would take over another's game."""
        return False

    @property
    def open_seats(self) -> Collection[int]:
        """The seats that a phone may take."""
        return ALL_SEATS

    @property
    def nameable_seats(self) -> Collection[int]:
        """Those that the host's page may give a name. One that is free then joins."""
        return ()

    @property
    def shows_precision(self) -> bool:
        """Whether a race can be judged now, so that the screen is to say how finely."""
        return False

    @property
    def is_the_hosts_turn(self) -> bool:
        """Whether the host's hints matter more than the players'."""
        return False

    def seat_commands(self, seat: int) -> Sequence[Command]:
        """What this seat can do now."""
        return ()

    def table_commands(self) -> Sequence[Command]:
        """What the host can do now. A seat's button that has no use of its own gives these too."""
        return ()

    def obey(self, order: Order) -> None:
        getattr(self, f"on_{order.id}")(order)

    def is_one_step(self, order: Order) -> bool:
        """Whether it rules, confirms or begins the next step, so that its repeat is a slip."""
        return False

    def take_back_press(self, press: Press) -> None:
        """This press of claim has gone on to open its seat's menu, so it meant nothing else."""
        return

    def dial_for(self, seat: int) -> Dial | None:
        """What a hold of claim offers that seat now, in place of its menu."""
        return None

    def takes_no_colours(self, press: Press) -> bool:
        """Whether this long hold of claim has only told that its device has no colours."""
        return False

    def note_the_cover(self, order: Order) -> None:
        """This order is about to cover the screen with a list."""
        return

    def late_commands(self, seat: int, host_ns: int) -> Sequence[Command]:
        """What a seat could do at that moment, and can't now. A phone's tap may come so late."""
        return ()

    def why_not(self, seat: int) -> Words:
        """What a seat, or as 0 the host, is told of a press that has no use now."""
        return say("That does nothing here")

    def type_text(self, text: str) -> None:
        """Takes what was typed, if `takes_text` is set."""
        return

    def deadlines(self) -> Iterable[int | None]:
        """The host times at which `step` must be called."""
        return ()

    def step(self) -> None:
        """Does whatever is due by `now_ns`."""
        return

    def welcome(self, seat: int, name: str) -> None:
        """A phone has taken this seat, or has given it a new name."""
        return

    def dismiss(self, seat: int) -> None:
        """The phone at this seat has left it."""
        return

    def lose(self, seats: frozenset[int]) -> None:
        """These seats' pad has just been lost."""
        return

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        """The colour of each lamp that is lit."""
        return {}

    def close(self) -> None:
        self.is_closed = True
        self._jobs.forget()

    # What the table calls.

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        """Takes presses whose windows overlap. The horizon is at the last of them, or later."""
        for press in presses:
            self.advance(horizon.until(press.host_ns))
            if not (self._close_overlays(press) or self.is_closed or self._is_for_a_menu(press)):
                self._read_gesture(press, self._commands_for(press.control))

    def release(self, release: Release, horizon: Horizon) -> None:
        self.advance(horizon.until(release.host_ns))
        self._menus.release(release)
        if reader := self.readers.of(release.control):
            was_held = reader.detector.hold is not None
            order = reader.release(release)
            excuse, reader.excuse = reader.excuse, None
            self._obey_if_offered(order)
            if release.is_lost:
                excuse = _DROPPED_OUT if was_held and excuse else None
            if excuse and not (order or self.is_closed):
                self.refuse(release.control.seat or 0, excuse)

    def heeds_release(self, control: Control) -> bool:
        """Whether letting go of it may change the screen."""
        reader = self.readers.of(control)
        return self._menus.is_open or bool(reader and reader.is_waiting)

    @property
    def is_at_rest(self) -> bool:
        """Whether it waits for nothing but presses and its deadlines."""
        holds = (reader.detector.hold for reader in self.readers.waiting())
        is_overdue = any(hold and hold.due_ns <= self.now_ns for hold in holds)
        return not (self._jobs or self._menus.is_open or is_overdue)

    def submit(self, submission: Submission, horizon: Horizon) -> None:
        """Takes a touch, or some text."""
        what, stamp, host_ns = submission.what, submission.stamp, submission.host_ns
        self.advance(horizon.until(host_ns))
        if not isinstance(what, Request) and (host := self.readers.of(Control(None, Button.A))):
            self._obey_if_offered(host.end_early(host_ns))
        if self.is_closed:
            return
        if isinstance(what, Request):
            asked, source = (what.id, what.argument, what.seat), submission.where.source
            order = Order(
                *asked,
                stamp,
                host_ns,
                host_ns,
                touched_on=source,
                is_same_spot=what.is_same_spot,
            )
            if submission.is_remote:
                with self._in_private_if_so(order):
                    self._take_from_a_phone(what, order)
            else:
                self._take_touch(order)
        elif self._names and self._names.open:
            self._names.type_text(what.text, host_ns)
        elif self.takes_text or self.is_searched:
            self.table.repeats.forget(0)
            self.type_text(what.text)

    def advance(self, horizon: Horizon) -> None:
        """Steps from deadline to deadline, so that they keep their order after a stall."""
        while not self.is_closed:
            until = horizon.until(self.next_deadline(self.now_ns) or horizon.host_ns)
            self.step_to(until)
            if until.host_ns == horizon.host_ns:
                return

    def step_to(self, horizon: Horizon) -> None:
        """One step, to a horizon that is no later than the next deadline."""
        self._horizon, self.now_ns = horizon, max(self.now_ns, horizon.host_ns)
        self._jobs.hand_on()
        self.step()
        for reader in self.readers.waiting():
            self._obey_if_offered(reader.advance(horizon))
        self._menus.advance(horizon)
        if self._names and self._names.open and self.now_ns >= (self._names.closes_ns or 0):
            self._names.close_all(keeps=True)

    def next_deadline(self, after_ns: int) -> int | None:
        """One before `after_ns` is waiting for the horizon, which a device's report will move."""
        holds = [due for reader in self.readers.waiting() for due in reader.deadlines()]
        names_ns = self._names.closes_ns if self._names else None
        deadlines = *self.deadlines(), *holds, *self._menus.deadlines(), names_ns
        return min([due for due in deadlines if due and due > after_ns], default=None)

    def holds(self) -> tuple[Holding, ...]:
        return tuple(hold for reader in self.readers.waiting() if (hold := reader.holding()))

    def menus(self) -> dict[int, SeatMenuView]:
        return self._menus.view()

    @property
    def takes_letters(self) -> bool:
        """Whether every key that makes a letter, the space bar too, is no button for now."""
        return self.is_naming

    @property
    def is_naming(self) -> bool:
        """Whether a name is being entered. The keyboard then types."""
        return bool(self._names and self._names.open)

    def names(self) -> dict[int, SpellingView]:
        return self._names.view() if self._names else {}

    def command_list(self) -> CommandList | None:
        if self._overlay.is_host_menu:
            return self._overlay.host_menu(self._host_commands())
        return self._overlay.touched_list(self.commands_of, self.players)

    def phone_commands(self, seat: int) -> Sequence[Command]:
        """What a seat's phone, or as 0 the host's, can do. A seat's has none of the table's."""
        if not seat:
            names = self._names.phone_commands(self.nameable_seats) if self._names else ()
            return *self._with_questions(), *names
        return self.seat_commands(seat) if self.takes_phones else ()

    def commands_of(self, seat: int) -> Sequence[Command]:
        """What a seat, or as 0 the table, can do now, with any name that is being entered."""
        names = self._names
        if names and seat in names.open:
            return names.seat_commands(seat)
        if seat:
            return in_public(self.seat_commands(seat))
        if names and names.open:
            return names.table_commands()
        if self._overlay.is_host_menu:
            return self._overlay.working_commands(self._host_commands())
        return self.uncovered_commands()

    def uncovered_commands(self) -> Sequence[Command]:
        """The table's, as they are without a list on top."""
        names = self._names
        asking = (c for each in self.players for c in self.seat_commands(each)) if names else ()
        name = next((command for command in asking if command.id == ASK_NAME.id), None)
        own = self._host_commands()
        if self.has_seat_menus or self.is_leisurely:
            own = with_all_hints(tuple(own))
        return (*own, replace(NEXT_NAME, hint=name.hint)) if name else own

    # For a subclass to call.

    def refuse(self, seat: int, reason: Words) -> None:
        """Tells a seat, or as 0 the host, why something cannot be done."""
        if self._is_in_private:
            self.table.phones.tell_in_private(seat, reason)
        else:
            self.table.announce(Refused(seat or None, reason))

    def when_done(
        self,
        work: Callable[[], Value],
        then: Callable[[Value], object],
        failed: Callable[[DibsError], object] | None = None,
    ) -> None:
        """Runs `work` on another thread, and gives its outcome to `then` on this one.

        A `DibsError` goes to `failed`, or else becomes a notice.
        """
        self._jobs.when_done(work, then, failed or self._note_failure)

    def ask_for_text(
        self,
        order: Order,
        prompt: Words,
        then: Callable[[str], None],
        offered: Sequence[str] = (),
        picked: Callable[[str], None] | None = None,
    ) -> None:
        """Opens an entry for whoever gave this order, to spell, type or send from a phone.

        One of the `offered` texts may be picked instead. That goes to `picked`.
        """
        is_by_a_key = order.press is None or order.press.where.source == KEYS
        wired = [] if is_by_a_key else self.table.seating.wired_seats()
        self._names = NameEntries(
            self.table,
            dict,
            lambda _, text: then(text),
            prompt=prompt,
            offered=offered,
            picked=picked,
        )
        self._names.obey(
            replace_fields(order, id=ASK_NAME.id, seat=order.seat or next(iter(wired), 1))
        )

    def held_claim(self, seat: int, by_ns: int) -> Press | None:
        """That seat's press of claim from before then, until it is let go or opens a menu."""
        press = self._menus.opening_press(seat)
        return press if press and press.host_ns <= by_ns else None

    def may_be_for_a_menu(self, seat: int, by_ns: int) -> bool:
        """Whether a claim from before then is still held down, and would open that seat's menu."""
        if (press := self.held_claim(seat, by_ns)) is None:
            return False
        may_learn = self.table.seating.may_have_claims_alone(press.where.source)
        return (self.learns_buttons and may_learn) or bool(self._lacking(seat))

    def colour_hold(self, seat: int) -> tuple[Command, int] | None:
        """What a seat is holding its colours for, and until when they are known to be down."""
        reader = self.readers.of_colours(seat)
        if reader is None or (hold := reader.detector.hold) is None:
            return None
        return hold.meaning, min(hold.due_ns, reader.detector.lasted_ns(self._horizon))

    def code_commands(self) -> list[Command]:
        """Once phones are invited, these show their codes."""
        return list(_SHOW_CODES) if self.table.phones.is_on else []

    def on_show_code(self, order: Order) -> None:
        self.table.phones.show_code(order.argument)

    def _note_failure(self, error: DibsError) -> None:
        self.notices = tuple(dict.fromkeys((*self.notices, str(error))))

    def _host_commands(self) -> Sequence[Command]:
        return in_public(self._with_questions())

    def _with_questions(self) -> Sequence[Command]:
        own, questions = self.table_commands(), self.table.phones.questions
        return (*questions, *own) if questions else own

    def _close_overlays(self, press: Press) -> bool:
        """Returns whether the press is used up. A seat's comes after an undecided host button."""
        is_used_up = self._overlay.take_press(press.control)
        if press.control.seat and (host := self.readers.of(Control(None, Button.A))):
            self._obey_if_offered(host.decide())
        return is_used_up or (not self._overlay.is_host_menu and self._menus.take_key(press))

    def _has_name_open(self, seat: int | None) -> bool:
        return self._names is not None and seat in self._names.open

    def _is_for_a_menu(self, press: Press) -> bool:
        has_menu = self.has_seat_menus and not self._has_name_open(press.control.seat)
        return has_menu and self._menus.press(press)

    def _commands_for(self, control: Control) -> Sequence[Command]:
        own = self.commands_of(control.seat or 0)
        if control.seat is None or self._has_name_open(control.seat):
            return own
        return own if any(each.uses(control.button) for each in own) else self._host_commands()

    def _take_touch(self, order: Order) -> None:
        is_listing = order.id == SHOW_COMMANDS.id and self.has_seat_menus
        if is_listing:
            self.note_the_cover(order)
        self._overlay.listed_seat = order.seat if is_listing else None
        self._overlay.is_host_menu &= works_the_list(order)
        if not (is_listing or order.id == HIDE_COMMANDS.id or self._obey_if_offered(order)):
            self.refuse(order.seat, self.why_not(order.seat))

    def _take_from_a_phone(self, request: Request, order: Order) -> None:
        seat = order.seat
        try:
            offered = *self.phone_commands(seat), *self.late_commands(seat, order.host_ns)
            checked = self._phone_orders.checked(order, request.typed, offered)
        except Refusal as refusal:
            self.refuse(seat, refusal.reason)
            return
        if checked is None:
            self.refuse(seat, self.why_not(seat))
        else:
            self._carry_out(*checked)

    def _is_a_repeat(self, order: Order, command: Command | None) -> bool:
        """If it is not, and takes a step, it is noted. A press has been checked as it came."""
        if command and order.touched_on and self.table.repeats.has_touch(order, command):
            if order.is_remote:
                self.table.phones.tell_in_private(order.seat, say("That was done already"))
            return True
        if order.id == CHOOSE_FROM_THE_LIST.id or self.is_one_step(order):
            self.table.repeats.note(order, command)
        return False

    def _read_gesture(self, press: Press, commands: Sequence[Command]) -> None:
        reader = self.readers.made_for(press.control, has_seat_menus=self.has_seat_menus)
        if self.table.repeats.has_press(press):  # It may still be held, for something else.
            reader.press(press, [c for c in commands if c.gesture and c.gesture.kind == "hold"])
            reader.excuse = None
        elif order := reader.press(press, commands):
            self._carry_out(order)
        elif not reader.is_waiting:
            reader.excuse = self.why_not(press.control.seat or 0)

    def _offered(self, seat: int) -> list[Command]:
        own = self.commands_of(seat)
        return [*own, *self._host_commands()] if seat and not self._has_name_open(seat) else [*own]

    def _obey_if_offered(self, order: Order | None) -> bool:
        """A hold, a menu or a touch takes time, in which its command may have been withdrawn."""
        if order is None or self.is_closed:
            return False
        offered = (c for c in self._offered(order.seat) if c.answers(order.id, order.argument))
        if command := next(offered, None):
            self._carry_out(order, command)
        return command is not None

    def _carry_out(self, order: Order, command: Command | None = None) -> None:
        if self._is_a_repeat(order, command):
            return
        if order.id == ALL_HINTS.id:
            self.note_the_cover(order)
        opens = order.id in (HOST_MENU.id, ALL_HINTS.id)
        if opens or (self._overlay.is_host_menu and works_the_list(order)):
            self.table.announce(Cue("move"))
            if chosen := self._overlay.work_host_menu(order, self._with_questions()):
                self._obey_if_offered(replace_fields(order, id=chosen.id, argument=chosen.argument))
        elif order.id == ADMIT:
            self.table.phones.answer(order.argument)
        elif not (self._names and self._names.obey(order)):
            with self._in_private_if_so(order):
                self.obey(order)

    @contextmanager
    def _in_private_if_so(self, order: Order) -> Iterator[None]:
        offered = self.phone_commands(order.seat)
        self._is_in_private = any(each.is_private and each.id == order.id for each in offered)
        try:
            yield
        finally:
            self._is_in_private = False

    def _on_long_hold(self, press: Press) -> list[Command]:
        """The commands for that seat's menu: those for which it lacks the buttons."""
        seat, seating = press.control.seat or 0, self.table.seating
        if reader := self.readers.of(press.control):
            reader.cancel()
        if self.learns_buttons:
            seating.assume_claims_alone(press.where.source)
        if self.takes_no_colours(press):
            self.take_back_press(press)
            self.table.announce(Cue("sparkle"))
            return []
        if not self._lacking(seat):
            return []
        self.take_back_press(press)
        return self._lacking(seat)

    def _lacking(self, seat: int) -> list[Command]:
        if dial := self.dial_for(seat):
            return list(dial.commands)
        return rows_for(self._offered(seat), self.table_commands(), partial(self.has, seat))


Opening = Callable[[Table], Scene]


class Lasting(Struct, frozen=True):
    """A way back that is also taken after a game, where others give way to the first menu."""

    opening: Opening

    def __call__(self, table: Table) -> Scene:
        return self.opening(table)
