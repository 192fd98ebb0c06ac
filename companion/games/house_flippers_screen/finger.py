"""A person's cursor on the board, called their finger, with their bank menu and prompts."""

from typing import NamedTuple

from companion.api import Button, Phase, Words, say, say_count
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.dealer import Dealer
from companion.games.house_flippers_screen.market import NOTICE_MS
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import (
    BankSwap,
    Deck,
    Decoration,
    Plan,
    best_plan,
)

_FIRST_DECK = 7


class BankMenu(NamedTuple):
    """The open menu of the swaps and decorations that a seat can make."""

    offers: tuple[BankSwap | Decoration, ...]
    cursor: int = 0


class Tip(NamedTuple):
    """A prompt: what to do next, and with which button."""

    words: Words
    button: Button | None = None
    deck: int | None = None
    """The deck to go for, which is marked with a star."""
    command: str = ""
    """What a touch on it gives, if not the usual command of its button."""


class Finger:
    """The deck that one person points at, and their bank menu while it is open."""

    def __init__(self, seat: int, dealer: Dealer) -> None:
        self.deck = _FIRST_DECK
        self.bank_menu: BankMenu | None = None
        self._seat = seat
        self._dealer = dealer
        self._planned: tuple[Sight | None, Plan | None] = None, None
        self._was_moved = False
        self._led_to: int | None = None
        self._moved_from: tuple[int, int] | None = None
        """The deck from which `assist` last moved it, and the game time of that."""

    def aim(self, game_ms: int) -> int:
        """The deck that a plain claim is for: the one that its player last saw the finger on."""
        self._was_moved = False
        if self._moved_from is None:
            return self.deck
        before, moved_ms = self._moved_from
        return before if game_ms < moved_ms + NOTICE_MS else self.deck

    def step(self, down: int, across: int) -> None:
        """Moves by rows and columns, round at the edges. In the bank menu it moves the cursor."""
        if self.bank_menu:
            offers, cursor = self.bank_menu
            self.bank_menu = BankMenu(offers, (cursor + down + across) % len(offers))
            return
        row, column = divmod(self.deck - 1, 3)
        self.deck = (row + down) % 3 * 3 + (column + across) % 3 + 1
        self._was_moved = True
        self._moved_from = None

    def toggle_bank_menu(self) -> None:
        """Opens or closes the bank menu. The first swaps are those that help to buy this deck."""
        if self.bank_menu:
            self.bank_menu = None
            return
        match, seat, sight = self._dealer.match, self._seat, self._dealer.sight
        purse = sight.purses[seat]
        lacking = the.colours_of(the.less(match.state.price(self.deck), purse.wealth))
        swaps = [BankSwap(give, take) for give, take in sight.swaps(seat)]
        swaps.sort(key=lambda swap: swap.take not in lacking)
        bare = dict.fromkeys(sight.bare(seat)) if purse.decorators else {}
        if bare or swaps:
            self.bank_menu = BankMenu((*map(Decoration, bare), *swaps))
        else:
            reason = say_count(
                "The bank takes {count} cube of one colour",
                "The bank takes {count} cubes of one colour",
                the.BANK_RATE,
            )
            match.refuse(seat, reason)

    def choose(self, number: int | None = None) -> None:
        """Takes the bank menu's offer of this number, from 1, or else the one under the cursor."""
        if self.bank_menu and (number or 0) <= len(self.bank_menu.offers):
            offers, cursor = self.bank_menu
            self.bank_menu = None
            self._dealer.swap_or_decorate(self._seat, offers[number - 1 if number else cursor])

    def assist(self) -> None:
        """Makes any good swap or decoration, and points at the best card unless moved by hand."""
        while isinstance(plan := self._plan(), BankSwap | Decoration):
            self._dealer.swap_or_decorate(self._seat, plan)
        deck = plan.deck if plan else None
        if deck and deck != self.deck and not self._was_moved:
            self._moved_from = (self.deck, self._dealer.match.game_ms) if self._led_to else None
            self.deck = deck
        self._led_to = deck

    def tip(self) -> Tip:
        """The prompt for what a good player would do next."""
        plan, sight = self._plan(), self._dealer.sight
        if self._dealer.match.phase is Phase.COUNTING:
            return Tip(say("Get ready…"))
        if self.bank_menu:
            return Tip(say("Choose this, or gray for more"), Button.CLAIM)
        if due := sight.due_colours(self._seat, self._dealer.match.game_ms):
            return Tip(say("Collect your rent"), Button(due[0]), command="collect")
        match plan:
            case Deck(deck) if deck == self.deck:
                is_retirement = sight.tops[deck - 1] in the.KINDS
                words = say("Buy it: these win!") if is_retirement else say("Buy this card")
                return Tip(words, Button.CLAIM, deck)
            case Deck(deck) if the.row_of(deck) == the.row_of(self.deck):
                return Tip(say("Move along, to the star"), Button.GRAY, deck)
            case Deck(deck) if deck < self.deck:
                return Tip(say("Move up a row, to the star"), Button.BROWN, deck)
            case Deck(deck):
                return Tip(say("Move on, to the star’s row"), Button.BROWN, deck)
            case Decoration():
                return Tip(say("Double a timer’s rent"), Button.RED)
            case BankSwap():
                return Tip(say("Swap cubes at the bank"), Button.RED)
        return Tip(say("Wait for the sand: it pays rent"))

    def _plan(self) -> Plan | None:
        if self._planned[0] is not (sight := self._dealer.sight):
            best = best_plan(sight, self._seat)
            self._planned = sight, best[0] if best else None
        return self._planned[1]
