"""What a seat's four colour buttons do: collect rent, add a timer, and place a decorator."""

from companion.api import AnswerLamps, Cue, Match, Order, Phase, Words, colour_name, say, seconds
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers.timers import Colour

EARLY_MS = 150
"""A press up to this long before the sand runs out still counts, and collects once it has."""
DECORATE_WITHIN_NS = seconds(3)

_NOT_PLACED = say("No decorator placed. Tap Decorator, and then a timer that has none")
_ONE_COLOUR_HOLDS = "add_timer", "take_decorator"


class ColourButtons:
    """Reads each seat's colours, by the game time of the press, however late that arrives.

    A player has paid real cubes before they press. So each gesture either does what it is for, or
    is refused with what to do instead.
    """

    def __init__(self, match: Match[State], answers: AnswerLamps) -> None:
        self.timers = TimerKeeper(match, lambda: match.state)
        self.decorating_until_ns: dict[int, int] = {}
        """The seats that have taken a decorator, and have yet to tap its colour."""
        self.leaning: set[int] = set()
        """The seats whose hold has collected rent, and will therefore buy nothing."""
        self._by_touch: set[int] = set()
        """The seats whose last decorator was taken by a touch, and not by a hold."""
        self._match = match
        self._answers = answers
        self._early: set[tuple[int, int, Colour]] = set()
        """The end, seat and colour of each timer that was pressed just too soon."""

    def tap(self, order: Order) -> None:
        """Places a waiting decorator, and collects any rent that is due."""
        match, seat = self._match, order.seat
        if order.press:
            self.leaning.discard(seat)
        decorates, collects = self._place_decorator(order), self._collect(order)
        hold = match.colour_hold(seat) if order.press else None
        held = hold[0].id if hold else None
        if decorates and held != "call":
            match.cancel_colour_hold(seat)
        elif collects and held in _ONE_COLOUR_HOLDS:
            self.leaning.add(seat)
        if not (decorates or collects):
            tell = match.set_release_message if order.press else match.refuse
            tell(seat, self._why_nothing(order, held))

    def add_timer(self, order: Order) -> None:
        seat, colour, match = order.seat, Colour(order.argument), self._match
        if order.id == "fill_window" and seat in self.decorating_until_ns:
            del self.decorating_until_ns[seat]
            match.refuse(seat, _NOT_PLACED)
        elif order.press and seat in self.leaning:
            words = say("That only took the rent. For a new timer, hold {colour} again")
            match.refuse(seat, words.filled(colour=colour_name(colour)))
        elif self._may_buy(order):
            # A timer that is bought in a pause runs from where the clock stopped.
            since_ms = match.clock.running_ms(order.since_ns if order.press else order.host_ns)
            from_ms = match.clock.reading.game_ms if since_ms is None else since_ms
            self._act(do.AddTimer(0, seat, colour, from_ms, self.timers.next_run_ms(seat, colour)))

    def take_decorator(self, order: Order) -> None:
        """Gives the seat a few seconds to tap the colour that it wants to decorate."""
        seat, match = order.seat, self._match
        if order.press and seat in self.leaning:
            match.refuse(seat, say("That only took the rent. For a decorator, hold gray again"))
        elif not match.state.bare_colours(seat):
            match.refuse(seat, say("All your timers have decorators. Keep the card for later"))
        elif self._may_buy(order):
            if order.touched_on:
                self._by_touch.add(seat)
            else:
                self._by_touch.discard(seat)
            self._wait_for_a_colour(order)
            match.announce(Cue("choose", seat))

    def decorate(self, order: Order) -> None:
        if self._may_buy(order):
            self._act(do.Decorate(0, order.seat, Colour(order.argument)))

    def deadlines(self) -> list[int | None]:
        return [*self.timers.deadlines(), *self.decorating_until_ns.values()]

    def step(self) -> None:
        match = self._match
        self.timers.ring()
        for seat, until_ns in list(self.decorating_until_ns.items()):
            if until_ns <= match.now_ns:
                del self.decorating_until_ns[seat]
                by_hold = say("No decorator placed. Hold gray again, then tap a colour")
                match.refuse(seat, _NOT_PLACED if seat in self._by_touch else by_hold)
        if match.phase is Phase.RUNNING:
            for ends_ms, seat, colour in sorted(self._early):
                if ends_ms <= match.game_ms:
                    self._early.remove((ends_ms, seat, colour))
                    self.timers.collect(seat, colour)
            for seat in match.players:
                self._collect_held_colour(seat)

    def _wait_for_a_colour(self, order: Order) -> None:
        """Starts the seat's time to tap a colour. A finger has to find its timer, so gets more."""
        wait_ns = DECORATE_WITHIN_NS * (2 if order.seat in self._by_touch else 1)
        self.decorating_until_ns[order.seat] = order.host_ns + wait_ns

    def _act(self, move: do.AddTimer | do.Decorate) -> None:
        if self._match.act(move):
            self._answers.confirm(move.seat)

    def _may_buy(self, order: Order) -> bool:
        """Refuses unless the houses are in sight. A purchase closes the photo finish."""
        match = self._match
        if match.phase is Phase.PHOTO:
            match.close_page(order)
        if reason := self._why_no_purchase():
            match.refuse(order.seat, reason)
        return not reason

    def _why_no_purchase(self) -> Words:
        match = self._match
        if match.state.caller or match.phase is Phase.LEAVING:
            return say("Wait until the host plays on")
        return "" if match.game_ms else say("Wait for “FLIP!”")

    def _why_nothing(self, order: Order, held: str | None) -> Words:
        """What a seat is told if it lets go now, with no rent taken and no hold done."""
        colour, name = Colour(order.argument), colour_name(order.argument)
        if order.press and held not in _ONE_COLOUR_HOLDS:
            chords = {
                "undo": say("To undo, hold both longer"),
                "call": say("To call victory, hold them longer"),
            }
            return chords.get(held or "") or say("Press one colour at a time")
        if not self._match.state.timers_of(order.seat, colour):
            if held == "add_timer":
                return say("For a new {colour} timer, hold it longer", colour=name)
            return say("You have no {colour} timer", colour=name)
        if self._match.phase is not Phase.RUNNING:
            return say("No rent while the sand stands still")
        if held == "take_decorator":
            return say("Still running. For a decorator, hold it longer")
        if held == "add_timer":
            return say("Still running. For another timer, hold it longer")
        return say("The {colour} sand is still running", colour=name)

    def _place_decorator(self, order: Order) -> bool:
        """Decorates the tapped colour if the seat has just taken a decorator, and says if so.

        A tap on a lit colour may be meant for its rent. So it only collects, and the decorator
        waits on, unless there is no other colour that it could go to. A finger has just been
        shown where to touch, so it always decorates.
        """
        seat, colour = order.seat, Colour(order.argument)
        if seat not in self.decorating_until_ns:
            return False
        bare = self._match.state.bare_colours(seat)
        is_meant = bare == [colour] or (seat in self._by_touch and colour in bare)
        if self._due(order) and not is_meant:
            self._wait_for_a_colour(order)
            return False
        del self.decorating_until_ns[seat]
        if colour in bare:
            self.decorate(order)
        else:
            words = say("No bare {colour} timer to decorate. Hold gray, then tap another")
            words = words.filled(colour=colour_name(colour))
            self._match.refuse(seat, _NOT_PLACED if seat in self._by_touch else words)
        return True

    def _due(self, order: Order) -> list[int]:
        """The ends of the timers that this tap collects, now or in a moment."""
        pressed_ms = self._match.clock.running_ms(order.host_ns)
        if pressed_ms is None:
            return []
        seat, colour, state = order.seat, Colour(order.argument), self._match.state
        due = state.ripe(seat, colour, pressed_ms)
        if not due:
            due = state.ripe(seat, colour, pressed_ms + EARLY_MS)
        return [timer.ends_ms for timer in due]

    def _collect(self, order: Order) -> bool:
        """Collects the tapped colour, now or in a moment. Returns whether the tap was for rent."""
        seat, colour, ends_ms = order.seat, Colour(order.argument), self._due(order)
        if ends_ms and min(ends_ms) <= self._match.game_ms:
            self.timers.collect(seat, colour, at=self.timers.tapped_ms(order))
        else:
            self._early |= {(end_ms, seat, colour) for end_ms in ends_ms}
        return bool(ends_ms)

    def _collect_held_colour(self, seat: int) -> None:
        """Collects a colour that is held as its sand runs out. That hold then buys nothing."""
        match = self._match
        if (hold := match.colour_hold(seat)) is None:
            return
        command, held_ns = hold
        if command.id in _ONE_COLOUR_HOLDS:
            colour, held_ms = Colour(str(command.argument)), match.clock.running_ms(held_ns)
            if held_ms is not None and match.state.ripe(seat, colour, held_ms):
                self.leaning.add(seat)
                match.set_release_message(seat, None)
                self.timers.collect(seat, colour)
