"""One person's buttons: the finger on the board, rent, and the bank."""

from typing import NamedTuple

from companion.api import Button, Words, say, say_count
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.dealer import Dealer
from companion.games.house_flippers_screen.market import SEEN_MS
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Bank, Deck, Decoration, Plan, best_plan

_FIRST_DECK = 7


class Counter(NamedTuple):
    """The bank and the decorators, while they are open."""

    offers: tuple[Bank | Decoration, ...]
    cursor: int = 0


class Tip(NamedTuple):
    """A prompt: what to do next, and with which button."""

    words: Words
    button: Button | None = None
    deck: int | None = None
    """The one to go for."""


class Finger:
    """With help, it goes to a good card by itself, and the bank and decorators are seen to."""

    def __init__(self, seat: int, dealer: Dealer) -> None:
        self.deck = _FIRST_DECK
        self.counter: Counter | None = None
        self._seat = seat
        self._dealer = dealer
        self._planned: tuple[Sight | None, Plan | None] = None, None
        self._was_moved = False
        self._led_to: int | None = None
        self._left: tuple[int, int] | None = None
        """The deck from which help has moved it on, and when."""

    def aim(self, game_ms: int) -> int:
        """The deck that a plain claim is for: the one that its player saw the finger on."""
        self._was_moved = False
        return self._left[0] if self._left and game_ms < self._left[1] + SEEN_MS else self.deck

    def move(self, button: Button) -> None:
        if self.counter:
            offers, cursor = self.counter
            self.counter = Counter(
                offers, (cursor + (1 if button is Button.GRAY else -1)) % len(offers)
            )
            return
        row, column = divmod(self.deck - 1, 3)
        # The next row is the one above, as that is the way that a purse grows.
        row, column = (row, column + 1) if button is Button.GRAY else (row - 1, column)
        self.deck, self._was_moved, self._left = row % 3 * 3 + column % 3 + 1, True, None

    def toggle_counter(self) -> None:
        match, seat, sight = self._dealer.match, self._seat, self._dealer.sight
        purse = sight.purses[seat]
        lacking = the.colours_of(the.less(match.state.price(self.deck), purse.wealth))
        swaps = sorted(sight.swaps(seat), key=lambda swap: swap[1] not in lacking)
        bare = dict.fromkeys(sight.bare(seat) * purse.decorators)
        offers: list[Bank | Decoration] = [Decoration(colour) for colour in bare]
        offers += [Bank(*swap) for swap in swaps]
        if not offers and not self.counter:
            reason = say_count(
                "The bank takes {count} cube of one colour",
                "The bank takes {count} cubes of one colour",
                the.BANK_RATE,
            )
            match.refuse(seat, reason)
        self.counter = Counter(tuple(offers)) if offers and not self.counter else None

    def choose(self, number: int | None = None) -> None:
        """An offer by its number from 1, or else the one under the cursor."""
        if self.counter and (number or 0) <= len(self.counter.offers):
            offers, cursor = self.counter
            self.counter = None
            self._dealer.arrange(self._seat, offers[number - 1 if number else cursor])

    def help(self) -> None:
        while isinstance(plan := self._plan(), Bank | Decoration):
            self._dealer.arrange(self._seat, plan)
        deck = plan.deck if plan else None
        if deck and deck != self.deck and not self._was_moved:
            self._left = (self.deck, self._dealer.match.game_ms) if self._led_to else None
            self.deck = deck
        self._led_to = deck

    def tip(self) -> Tip:
        plan, sight = self._plan(), self._dealer.sight
        if self.counter:
            return Tip(say("Choose this, or gray for more"), Button.CLAIM)
        if sight.is_due(self._seat, self._dealer.match.game_ms):
            return Tip(say("Collect your rent"), Button.YELLOW)
        match plan:
            case Deck(deck) if deck == self.deck:
                is_retirement = sight.tops[deck - 1] in the.KINDS
                words = say("Buy it: these win!") if is_retirement else say("Buy this card")
                return Tip(words, Button.CLAIM, deck)
            case Deck(deck) if (deck - 1) // 3 == (self.deck - 1) // 3:
                return Tip(say("Move along, to the star"), Button.GRAY, deck)
            case Deck(deck):
                return Tip(say("Move up a row, to the star"), Button.BROWN, deck)
            case Decoration():
                return Tip(say("Double a timer’s rent"), Button.RED)
            case Bank():
                return Tip(say("Swap cubes at the bank"), Button.RED)
        return Tip(say("Wait for the sand: it pays rent"))

    def _plan(self) -> Plan | None:
        if self._planned[0] is not (sight := self._dealer.sight):
            best = best_plan(sight, self._seat)
            self._planned = sight, best[0] if best else None
        return self._planned[1]
