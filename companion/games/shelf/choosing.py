"""The pages on which seats mark themselves: as ready, as next, as winners, or as scoring 0."""

from collections.abc import Iterable

from companion.api import Button, Command, Cue, Match, Order, Words, say, short_name, tapping
from companion.games.shelf import actions as do
from companion.games.shelf.pages import Page
from companion.games.shelf.state import Position, State, led_by


class Choosing:
    """Keeps who is marked, in the order in which they pressed, and makes the move that follows."""

    def __init__(self, match: Match[State]) -> None:
        self.is_asking = False
        """Whether it asks about empty columns, before the game is finished."""
        self._match = match
        self._marked_ns: dict[int, int] = {}

    @property
    def chosen(self) -> list[int]:
        """The marked seats. At the end of a game that all win together, one speaks for all."""
        now = self._now
        if self._marked_ns and now.file.together and now.is_ending:
            return list(now.players)
        return sorted(self._marked_ns, key=self._marked_ns.__getitem__)

    def reset(self, seats: Iterable[int] = ()) -> None:
        """Marks these seats, and no others."""
        self._marked_ns = dict.fromkeys(seats, 0)

    def seat_commands(self, seat: int, page: Page) -> list[Command]:
        """A seat's answer. It acts on letting go, since a hold of claim may open its menu."""
        if seat not in self._seats(page):
            return []
        now, hint = self._now, None
        label: Words = say("Take the next place in the order") if now.clock else say("Ready")
        if page == "winners":
            label = say("We won") if now.file.together else say("I won")
            label = say("Take that back") if seat in self._marked_ns else label
        elif page == "empty":
            label = say("I did not play") if seat in self._marked_ns else say("I scored 0")
            hint = say("Change your answer")
        by_claim = Command(self._answer_for(seat), label, tapping(Button.CLAIM), hint=hint)
        return [by_claim, Command("toggle", "")]

    def table_commands(self, page: Page) -> list[Command]:
        """The host can answer for anyone."""
        if page not in ("winners", "empty"):
            return []
        if self._now.file.together:
            label = say("We lost") if self._marked_ns else say("We won")
            return [Command(self._answer_for(0), label, argument=0, in_menu=False)]
        marking, unmarking = say("{name} won"), say("{name} did not win")
        if page == "empty":
            marking, unmarking = say("{name} scored 0"), say("{name} did not play")
        commands = []
        for seat in self._seats(page):
            words = unmarking if seat in self._marked_ns else marking
            label = words.filled(name=short_name(self._now.players[seat]))
            commands.append(Command(self._answer_for(seat), label, argument=seat, in_menu=False))
        return commands

    def toggle(self, order: Order) -> None:
        """Changes one seat's answer. The host's word for the whole table replaces all."""
        seat = order.argument or order.seat
        is_marked = self._answer_for(seat) == "unmark"
        if not is_marked:
            self._marked_ns[seat] = order.since_ns
        elif seat:
            del self._marked_ns[seat]
        else:
            self.reset()
        self._match.announce(Cue("back" if is_marked else f"seat {seat or 1}", seat or None))

    def finish(self) -> None:
        """Gives the result. It first asks about empty cells, and presumes no winning 0."""
        now, chosen = self._now, self.chosen
        if (now.without_a_score or now.forgotten) and not self.is_asking:
            self.is_asking = True
            would_zero_win = now.sheet is not None and now.sheet.lowest_wins
            self.reset(() if would_zero_win else now.without_a_score)
            self._match.announce(Cue("call"))
            return
        self.is_asking = False
        absent = tuple(seat for seat in now.without_a_score if seat not in chosen)
        winners = tuple(seat for seat in now.players if seat in chosen)
        if now.sheet and not now.file.together:
            winners = now.leaders(but=(*absent, *now.out_of_time))
        self._match.act(do.Finish(0, winners, absent, now.out_of_time))

    def take_the_order(self) -> None:
        """Those who have claimed go first, in that order, and the others keep theirs."""
        clock, chosen = self._now.clock, self.chosen
        self.reset()
        if clock and chosen:
            self._match.act(do.Reorder(0, led_by(chosen, clock.order)))

    def _answer_for(self, seat: int) -> str:
        """The command that changes an answer. Two who give the same one do not cancel out."""
        is_marked = seat in self._marked_ns if seat else bool(self._marked_ns)
        return "unmark" if is_marked else "mark"

    def _seats(self, page: Page) -> tuple[int, ...]:
        now = self._now
        if page == "empty":
            return now.without_a_score
        can_not_win = now.out_of_time if page == "winners" else ()
        return tuple(seat for seat in now.players if seat not in can_not_win)

    @property
    def _now(self) -> Position:
        return self._match.state.now
