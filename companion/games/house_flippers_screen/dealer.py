"""Runs the board: deals it, pays for its players, and moves its bots."""

from random import Random

from companion.api import Claim, Match
from companion.api.provisional import Stamp, us
from companion.games.house_flippers import actions as timed
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.bots import REACTION_MS, Bot, Rent
from companion.games.house_flippers_screen.market import Market
from companion.games.house_flippers_screen.paying import cards_to_pay
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Bank, Deck, Decoration


class Dealer:
    """People and bots both act on the board through this."""

    def __init__(self, match: Match[Board]) -> None:
        self.match = match
        self.timers = TimerKeeper(match, lambda: match.state.timer_state)
        self.market = Market(match, self.timers)
        self.bots = [
            Bot(seat, level, self.timers.seed) for seat, level in match.roster.bots.items()
        ]
        self._seen = match.state, Sight.of(match.state)
        self._looked: dict[int, tuple[Board, bool]] = {}

    @property
    def sight(self) -> Sight:
        if self._seen[0] is not self.match.state:
            self._seen = self.match.state, Sight.of(self.match.state)
        return self._seen[1]

    def deal(self) -> None:
        chance, board = Random(f"{self.timers.seed} deal"), self.match.state
        rows = [
            chance.sample(cards, len(cards)) for cards in (row.deck() for row in board.edition.rows)
        ]
        colours = the.colours_of(the.printed(board.edition.start.timers))
        run_ms = (self.timers.draw(seat, colour) for seat in board.purses for colour in colours)
        decks = (tuple(cards[cut::3]) for cards in rows for cut in range(3))
        self.match.act(do.Deal(0, tuple(decks), tuple(run_ms)))

    def step(self) -> None:
        """While the clock runs."""
        for bot in self.bots:
            if bot.plan is not None and bot.due_ms <= self.match.game_ms:
                self._carry_out(bot)
        # No card goes to a bot while a claim that may be as early is yet to be ranked.
        if not self.match.has_unranked_claims:
            self.sell()
            for bot in self.bots:
                if bot.plan is None:
                    self._let_look(bot)

    def sell(self) -> None:
        """A bot gives up its plan for a card that has gone, unless its hand is on the way."""
        before = self.match.state.decks
        self.market.settle()
        for bot in self.bots if self.match.state.decks is not before else ():
            aim = bot.plan.deck if isinstance(bot.plan, Deck) else None
            has_gone = aim and before[aim - 1] != self.match.state.decks[aim - 1]
            if has_gone and bot.due_ms > self.match.game_ms + REACTION_MS:
                bot.plan = None

    def deadlines(self) -> list[int | None]:
        clock = self.match.clock.reading
        plans = (clock.host_ns(bot.due_ms) for bot in self.bots if bot.plan is not None)
        return [*self.timers.deadlines(), *self.market.deadlines(), *plans]

    def collect_all(self, seat: int) -> None:
        for colour in the.COLOURS:
            self.timers.collect(seat, colour)

    def arrange(self, seat: int, plan: Bank | Decoration) -> None:
        if isinstance(plan, Decoration):
            self.match.act(timed.Decorate(0, seat, plan.colour))
            return
        board, price = self.match.state, the.so_many(the.BANK_RATE, plan.give)
        cards = cards_to_pay(board.purses[seat], price, board.supply)
        self.match.act(do.Swap(0, seat, plan.give, plan.take, cards))

    def _let_look(self, bot: Bot) -> None:
        situation = self.match.state, self.sight.is_due(bot.seat, self.match.game_ms)
        last = self._looked.get(bot.seat)
        if last is None or last[0] is not situation[0] or last[1] != situation[1]:
            bot.look(self.sight, self.match.game_ms)
            self._looked[bot.seat] = situation

    def _carry_out(self, bot: Bot) -> None:
        plan, bot.plan = bot.plan, None
        self._looked.pop(bot.seat, None)
        if isinstance(plan, Deck):
            stamp = Stamp.on_host(self.match.now_ns - us(1), self.match.now_ns)
            self.market.claim(Claim(bot.seat, stamp, plan.deck), self.match.game_ms)
        elif isinstance(plan, Rent):
            self.collect_all(bot.seat)
        elif plan is not None:
            self.arrange(bot.seat, plan)
