"""What each person's buttons do on the board."""

from collections.abc import Mapping

import msgspec

from companion.api import (
    CLAIM,
    Button,
    Claim,
    Command,
    Control,
    Cue,
    GameControls,
    Match,
    Order,
    Phase,
    Viewer,
    pressing,
    say,
)
from companion.api.provisional import COLOUR_BUTTONS, DUE_LAMP, GO_LAMP, Rivals, Start
from companion.games.house_flippers_screen.cards import DECKS
from companion.games.house_flippers_screen.dealer import Dealer
from companion.games.house_flippers_screen.finger import Finger
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import OnScreen
from companion.games.house_flippers_screen.view import BoardView

_KEY_BLOCKS = "wersdfxcv", "uiojklm,."
MOVING = (
    Command("move_along", say("Along"), pressing(Button.GRAY), in_menu=False),
    Command("move_up", say("Up"), pressing(Button.BROWN), in_menu=False),
)
_BUY = msgspec.structs.replace(CLAIM, label=say("Buy"), choices=tuple(DECKS))
PAYING = (
    Command("collect", say("Rent"), pressing(Button.YELLOW), in_menu=False),
    Command("open_bank", say("Bank"), pressing(Button.RED), in_menu=False),
)


class BoardControls(GameControls[Board]):
    """A seat with no colour buttons gets help: its rent, the bank and its finger are seen to."""

    is_guided = False
    """For strangers: prompts throughout, and that help for all."""

    def __init__(self, match: Match[Board]) -> None:
        super().__init__(match)
        self.dealer = Dealer(match)
        self.fingers = {seat: Finger(seat, self.dealer) for seat in match.roster.people}
        self._has_prompts = match.start is Start.NEW and match.table.settings[OnScreen].prompts
        # The blocks lie where seats 3 and 4 have their keys.
        if set(self.fingers) <= {1, 2}:
            self.keys = {
                key: Control(seat, Button.CLAIM, deck)
                for seat in self.fingers
                for deck, key in zip(DECKS, _KEY_BLOCKS[seat - 1], strict=True)
            }

    def begin(self) -> None:
        if not self.state.decks:
            self.dealer.deal()

    def seat_commands(self, seat: int) -> list[Command]:
        buying = _BUY
        if counter := self.fingers[seat].counter:
            offers = tuple(range(1, len(counter.offers) + 1))
            buying = Command("choose", say("Choose"), pressing(Button.CLAIM), choices=offers)
        return [*MOVING, buying, *PAYING]

    def claim(self, claim: Claim, game_ms: int) -> None:
        if self.state.winners is None:
            deck = claim.target or self.fingers[claim.seat].aim(game_ms)
            self.dealer.market.claim(Claim(claim.seat, claim.stamp, deck), game_ms)

    def rivals_of(self, claim: Claim) -> Rivals:
        return self.dealer.market.rivals_of(claim)

    def on_move_along(self, order: Order) -> None:
        self.fingers[order.seat].move(Button.GRAY)
        self.match.announce(Cue("move"))

    def on_move_up(self, order: Order) -> None:
        self.fingers[order.seat].move(Button.BROWN)
        self.match.announce(Cue("move"))

    def on_collect(self, order: Order) -> None:
        if self.match.phase is Phase.RUNNING:
            self.dealer.collect_all(order.seat)

    def on_open_bank(self, order: Order) -> None:
        if self.is_guided:
            self.on_collect(order)
        elif self.match.phase is Phase.RUNNING:
            self.fingers[order.seat].toggle_counter()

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
                    finger.help()
            self.dealer.step()
        elif not match.has_unranked_claims:
            self.dealer.sell()

    def lamps(self, now_ns: int) -> Mapping[Control, int]:
        lamps: dict[Control, int] = {}
        sight, game_ms = self.dealer.sight, self.match.clock.reading.read_ms(now_ns)
        for seat, finger in self.fingers.items() if self.match.phase is Phase.RUNNING else ():
            if sight.is_due(seat, game_ms):
                lamps[Control(seat, Button.YELLOW)] = DUE_LAMP
            for deck in sight.affordable(seat):
                lamps[Control(seat, Button.CLAIM, deck)] = GO_LAMP
                if deck == finger.deck:
                    lamps[Control(seat, Button.CLAIM)] = GO_LAMP
        return lamps

    def view(self, viewer: Viewer) -> BoardView:
        fingers = self.fingers.items()
        return BoardView(
            self.dealer.sight,
            self.state.limit_ms,
            fingers={seat: finger.deck for seat, finger in fingers},
            counters={seat: finger.counter for seat, finger in fingers if finger.counter},
            tips={seat: finger.tip() for seat, finger in fingers if self._is_taught(seat)},
        )

    def close(self) -> None:
        self.dealer.market.settle(is_final=True)

    def _is_taught(self, seat: int) -> bool:
        """Prompts end with a player's first retirement card."""
        is_new = self._has_prompts and not any(self.state.purses[seat].retirement)
        return self.match.phase.is_live and (is_new or self.is_guided)
