"""What each person's buttons do on the board."""

from collections.abc import Mapping

import msgspec

from companion.api import (
    CLAIM,
    COLOUR_BUTTONS,
    DUE_LAMP,
    GO_LAMP,
    Button,
    Claim,
    Command,
    Control,
    Cue,
    GameControls,
    GameView,
    Match,
    Order,
    Phase,
    Rivals,
    Viewer,
    pressing,
    say,
)
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen.cards import DECKS
from companion.games.house_flippers_screen.dealer import Dealer
from companion.games.house_flippers_screen.finger import Finger
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import OnScreen
from companion.games.house_flippers_screen.view import BoardView, with_panels

_DECK_KEYS = "wersdfxcv", "uiojklm,."
MOVE_COMMANDS = (
    Command("move_along", "", pressing(Button.GRAY), hint=say("Move"), in_menu=False),
    Command("move_up", "", pressing(Button.BROWN), hint=say("Move"), in_menu=False),
)
_BUY = msgspec.structs.replace(CLAIM, label=say("Buy"), choices=tuple(DECKS))
CUBE_COMMANDS = (
    Command("open_bank", say("Bank"), pressing(Button.RED), in_menu=False),
    Command("collect", say("Rent"), pressing(Button.YELLOW), hint=say("All rent"), in_menu=False),
)
_ARROWS = tuple(Command("arrow", "", pressing(b), b.value, in_menu=False) for b in COLOUR_BUTTONS)
_WAYS = dict(zip(COLOUR_BUTTONS, ((-1, 0), (1, 0), (0, -1), (0, 1)), strict=True))
_SEEN_AFTER_MS = 200
"""A colour that has been lit for less than this was pressed for its other use."""


class BoardControls(GameControls[Board]):
    """Turns each person's buttons into finger moves, purchases, rent and swaps.

    A seat without colour buttons is assisted: its rent is collected, its cubes are swapped, and its
    finger is moved to a good card, so that it only has to claim.
    """

    is_guided = False
    """Whether every seat is assisted and prompted throughout, as the booth's visitors are."""

    step_commands = ("choose",)
    pauses_under_a_list = True
    plays_its_own_bots = True

    def __init__(self, match: Match[Board]) -> None:
        super().__init__(match)
        self.dealer = Dealer(match)
        self.fingers = {seat: Finger(seat, self.dealer) for seat in match.roster.people}
        self._has_prompts = match.is_new and match.settings[OnScreen].prompts
        # A key for each deck is only possible without seats 3 and 4, whose keys these would take.
        if set(self.fingers) <= {1, 2}:
            self.keys = {
                key: Control(seat, Button.CLAIM, deck)
                for seat in self.fingers
                for deck, key in zip(DECKS, _DECK_KEYS[seat - 1], strict=True)
            }

    def begin(self) -> None:
        if not self.state.decks:
            self.dealer.deal()

    def seat_commands(self, seat: int) -> list[Command]:
        buying = _BUY
        if bank_menu := self.fingers[seat].bank_menu:
            offers = tuple(range(1, len(bank_menu.offers) + 1))
            buying = Command("choose", say("Choose"), pressing(Button.CLAIM), choices=offers)
        return [*MOVE_COMMANDS, buying, *CUBE_COMMANDS]

    def table_commands(self) -> tuple[Command, ...]:
        return _ARROWS

    def obey(self, order: Order) -> None:
        """A lit colour collects its rent, as with real cards, and does nothing else."""
        button = order.press.control.button if order.press and order.seat else None
        pressed_ms = self.match.clock.running_ms(order.host_ns)
        if button in COLOUR_BUTTONS[:3] and pressed_ms and self.match.phase is Phase.RUNNING:
            colour = Colour(button)
            if self.state.timer_state.ripe(order.seat, colour, pressed_ms - _SEEN_AFTER_MS):
                self.dealer.collect(order.seat, colour)
                return
        super().obey(order)

    def on_arrow(self, order: Order) -> None:
        """Moves the finger of the first person who plays on the keyboard."""
        seats = (s for s in self.fingers if not self.match.has_input(Control(s, Button.CLAIM)))
        if seat := next((s for s in seats if not self.match.is_on_a_phone(s)), None):
            self.fingers[seat].step(*_WAYS[order.argument])
            self.match.announce(Cue("move"))

    def claim(self, claim: Claim, game_ms: int) -> None:
        """Passes a claim to the market. One that names no deck is for the deck under the finger."""
        if self.state.winners is None:
            deck = claim.target or self.fingers[claim.seat].aim(game_ms)
            self.dealer.market.claim(Claim(claim.seat, claim.stamp, deck), game_ms)

    def rivals_of(self, claim: Claim) -> Rivals:
        return self.dealer.market.rivals_of(claim)

    def on_move_along(self, order: Order) -> None:
        self.fingers[order.seat].step(0, 1)
        self.match.announce(Cue("move"))

    def on_move_up(self, order: Order) -> None:
        self.fingers[order.seat].step(-1, 0)
        self.match.announce(Cue("move"))

    def on_collect(self, order: Order) -> None:
        if self.match.phase is not Phase.RUNNING:
            self.match.refuse(order.seat, say("Too early"))
        elif self.dealer.sight.is_due(order.seat, self.match.game_ms):
            self.dealer.collect_all(order.seat, self.dealer.timers.tapped_ms(order))
        else:
            self.match.refuse(order.seat, say("No rent is due yet"))

    def on_open_bank(self, order: Order) -> None:
        if self.is_guided or self.match.phase is not Phase.RUNNING:
            self.on_collect(order)
        else:
            self.fingers[order.seat].toggle_bank_menu()

    def on_choose(self, order: Order) -> None:
        if self.match.phase is Phase.RUNNING:
            self.fingers[order.seat].choose(order.argument)

    def deadlines(self) -> list[int | None]:
        return self.dealer.deadlines()

    def step(self) -> None:
        match = self.match
        self.dealer.timers.ring()
        if match.phase is Phase.RUNNING:
            for seat, finger in self.fingers.items():
                if not match.has(seat, Button.YELLOW):
                    self.dealer.collect_all(seat)
                if self.is_guided or not match.has(seat, *COLOUR_BUTTONS):
                    finger.assist()
            self.dealer.step()
        elif not match.has_unranked_claims:
            self.dealer.sell()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        if self.match.phase is not Phase.RUNNING:
            return {}
        lamps: dict[Control, int] = {}
        sight, game_ms = self.dealer.sight, self.match.clock.reading.read_ms(now_ns)
        for seat, finger in self.fingers.items():
            for colour in sight.due_colours(seat, game_ms):
                lamps[Control(seat, Button(colour))] = DUE_LAMP
            for deck in sight.affordable(seat):
                lamps[Control(seat, Button.CLAIM, deck)] = GO_LAMP
                if deck == finger.deck:
                    lamps[Control(seat, Button.CLAIM)] = GO_LAMP
        return lamps

    def view(self, viewer: Viewer) -> GameView:
        fingers = self.fingers.items()
        view = BoardView(
            self.dealer.sight,
            self.state.limit_ms,
            fingers={seat: finger.deck for seat, finger in fingers},
            bank_menus={seat: finger.bank_menu for seat, finger in fingers if finger.bank_menu},
            tips={seat: finger.tip() for seat, finger in fingers if self._shows_tips(seat)},
            collectors=tuple(seat for seat in self.fingers if self.match.has(seat, Button.YELLOW)),
        )
        return with_panels(view, self.state, viewer)

    def close(self) -> None:
        self.dealer.market.settle(is_final=True)

    def _shows_tips(self, seat: int) -> bool:
        """Whether a seat is prompted. Unless it is guided, its first retirement card ends that."""
        is_new = self._has_prompts and not any(self.state.purses[seat].retirement)
        return self.match.phase.is_live and (is_new or self.is_guided)
