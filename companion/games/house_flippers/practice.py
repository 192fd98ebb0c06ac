"""The practice: the real game's controls, with each player asked to try each gesture once."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from companion.api import (
    COLOUR_BUTTONS,
    Button,
    Claim,
    Command,
    Cue,
    Match,
    Order,
    Words,
    pressing,
    say,
)
from companion.games.house_flippers.controls import HouseControls
from companion.games.house_flippers.rules import State
from companion.games.house_flippers.view import Exercise, StreetView

GRAY, BROWN, RED, YELLOW = COLOUR_BUTTONS


class _Gesture(NamedTuple):
    buttons: tuple[Button, ...]
    words: Words
    by_menu: Words | None
    """For a seat that lacks those buttons. With None, it has nothing to try."""


_GESTURES = {
    "claim": _Gesture((Button.CLAIM,), say("Slap your big button to claim a card"), None),
    "rent": _Gesture(
        (GRAY,), say("When gray lights, tap it for rent"), say("For rent, hold for a moment")
    ),
    "timer": _Gesture(
        (BROWN,), say("Hold brown for a new timer"), say("Hold, and let go at a new timer")
    ),
    "decorator": _Gesture(
        (GRAY, BROWN),
        say("A decorator: hold gray, then tap brown"),
        say("Hold, and let go at “Decorate”"),
    ),
    "undo": _Gesture(
        (GRAY, YELLOW),
        say("To undo, hold gray and yellow together"),
        say("Hold, and let go at “Undo”"),
    ),
    "victory": _Gesture(
        (BROWN, RED, YELLOW),
        say("Victory: hold three colours together"),
        say("Hold, and let go at “Call victory”"),
    ),
}
_ON_A_PHONE = {
    "claim": say("Tap Claim, as you would to take a card"),
    "rent": say("When gray is empty, tap it for rent"),
    "timer": say("Tap the brown + for a new timer"),
    "decorator": say("Tap Decorator, and then a timer"),
    "undo": say("Tap Undo to take that back"),
    "victory": say("Tap Call victory"),
}
_WITH_REAL_TIMERS = "claim", "victory"


class PracticeControls(HouseControls):
    """Notes each gesture, whenever it is made. A call stops nothing, and undo has no limit."""

    def __init__(self, match: Match[State]) -> None:
        super().__init__(match)
        self._tried: set[tuple[int, str]] = set()

    def table_commands(self) -> list[Command]:
        is_done = not any(map(self._left, self.seats))
        label = say("Back to the lobby") if is_done else say("Skip the practice")
        return [
            Command("leave", label, pressing(Button.A)),
            Command("leave", "", pressing(Button.B, Button.ESCAPE), in_menu=False),
        ]

    def stopped_commands(self, seat: int) -> Sequence[Command]:
        """Only a lost pad stops a practice."""
        return () if seat else [Command("leave", say("Skip the practice"), pressing(Button.B))]

    def claim(self, claim: Claim, game_ms: int) -> None:
        super().claim(claim, game_ms)
        self._tried.add((claim.seat, "claim"))

    def obey(self, order: Order) -> None:
        seat, before = order.seat, self.state.purchases
        super().obey(order)
        after = self.state.purchases
        if len(after) < len(before):
            self._tried.add((seat, "undo"))
        elif len(after) > len(before):
            self._tried.add((seat, "decorator" if after[-1].is_decorator else "timer"))

    def on_call(self, order: Order) -> None:
        self._tried.add((order.seat, "victory"))
        self._answers.confirm(order.seat)
        self.match.announce(Cue("call", order.seat))

    def _street(self) -> StreetView:
        practice = {seat: self._exercise(seat) for seat in self.seats}
        return msgspec.structs.replace(super()._street(), practice=practice)

    def _can_undo(self, seat: int) -> bool:
        return self.state.last_purchase(seat) is not None

    def _undo_ms(self, order: Order) -> int:
        return 0

    def _asked_of(self, seat: int) -> list[str]:
        names = _WITH_REAL_TIMERS if self.state.has_real_timers else _GESTURES
        return [n for n in names if _GESTURES[n].by_menu or self._has_buttons_for(seat, n)]

    def _left(self, seat: int) -> list[str]:
        """The gestures that this seat has yet to try."""
        state = self.state
        paid = state.last_taken.keys() | (state.rent.keys() - state.owed.keys())
        tried = self._tried | {(each, "rent") for each in paid}
        return [name for name in self._asked_of(seat) if (seat, name) not in tried]

    def _has_buttons_for(self, seat: int, name: str) -> bool:
        return self.match.has(seat, *_GESTURES[name].buttons)

    def _exercise(self, seat: int) -> Exercise:
        count, left = len(self._asked_of(seat)), self._left(seat)
        if not left:
            return Exercise(say("You’re ready to play!"), (), count, count)
        buttons, words, by_menu = _GESTURES[left[0]]
        if by_menu and not self._has_buttons_for(seat, left[0]):
            buttons, words = (Button.CLAIM,), by_menu
        return Exercise(words, buttons, count - len(left), count, _ON_A_PHONE[left[0]])
