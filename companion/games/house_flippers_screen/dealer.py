"""Runs the board: deals it, pays for its players, and moves its bots."""

from random import Random

from companion.api import Claim, Match, Stamp, us
from companion.games.house_flippers import actions as timer_actions
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.bots import REACTION_MS, Bot, CollectRent
from companion.games.house_flippers_screen.market import Market
from companion.games.house_flippers_screen.paying import cards_to_pay
from companion.games.house_flippers_screen.receipts import act_with_receipt
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import BankSwap, Deck, Decoration


class Dealer:
    """Owns the timers, the market and the bots. Every player acts on the board through it."""

    def __init__(self, match: Match[Board]) -> None:
        self.match = match
        self.timers = TimerKeeper(match, lambda: match.state.timer_state)
        self.market = Market(match, self.timers)
        self.bots = [
            Bot(seat, level, self.timers.seed) for seat, level in match.roster.bots.items()
        ]
        self._sighted_board = match.state
        self._sight = Sight.of(match.state)
        self._looked: dict[int, tuple[Board, bool]] = {}
        """By a bot's seat: the board that it last planned on, and whether rent was due then."""

    @property
    def sight(self) -> Sight:
        """What the players can see now. It is the same object until the board changes."""
        if self._sighted_board is not self.match.state:
            self._sighted_board = self.match.state
            self._sight = Sight.of(self.match.state)
        return self._sight

    def deal(self) -> None:
        """Shuffles each row's cards into three decks, and starts the first timers."""
        chance, board = Random(f"{self.timers.seed} deal"), self.match.state
        unshuffled = (row.deck() for row in board.edition.rows)
        rows = [chance.sample(cards, len(cards)) for cards in unshuffled]
        colours = the.colours_of(the.printed(board.edition.start.timers))
        run_ms = (
            self.timers.next_run_ms(seat, colour) for seat in board.purses for colour in colours
        )
        decks = (tuple(cards[cut::3]) for cards in rows for cut in range(3))
        self.match.act(do.Deal(0, tuple(decks), tuple(run_ms)))

    def step(self) -> None:
        """While the game runs, lets the bots act and plan, and makes the sales that are due."""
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
        """Makes the sales that are due.

        A bot whose card has gone gives up its plan, unless it is too close to pressing to stop.
        """
        before = self.match.state.decks
        self.market.settle()
        if self.match.state.decks is before:
            return
        for bot in self.bots:
            aim = bot.plan.deck if isinstance(bot.plan, Deck) else None
            has_gone = aim and before[aim - 1] != self.match.state.decks[aim - 1]
            if has_gone and bot.due_ms > self.match.game_ms + REACTION_MS:
                bot.plan = None

    def deadlines(self) -> list[int | None]:
        clock = self.match.clock.reading
        plans = (clock.host_ns(bot.due_ms) for bot in self.bots if bot.plan is not None)
        return [*self.timers.deadlines(), *self.market.deadlines(), *plans]

    def collect_all(self, seat: int, at: int = 0) -> None:
        """Collects the seat's rent of every colour."""
        for colour in the.COLOURS:
            self.collect(seat, colour, at)

    def collect(self, seat: int, colour: Colour, at: int = 0) -> None:
        if ripe := self.match.state.timer_state.ripe(seat, colour, self.match.game_ms):
            run_ms = tuple(self.timers.next_run_ms(seat, colour) for _ in ripe)
            act_with_receipt(self.match, do.Collect(0, seat, colour, run_ms, at=at))

    def swap_or_decorate(self, seat: int, plan: BankSwap | Decoration) -> None:
        """Carries out a plan that needs no claim, because nobody can race for it."""
        if isinstance(plan, Decoration):
            self.match.act(timer_actions.Decorate(0, seat, plan.colour))
            return
        board, price = self.match.state, the.so_many(the.BANK_RATE, plan.give)
        cards = cards_to_pay(board.purses[seat], price, board.supply)
        act_with_receipt(self.match, do.Swap(0, seat, plan.give, plan.take, cards))

    def _let_look(self, bot: Bot) -> None:
        """Lets a bot plan, if the board or its rent has changed since it last looked."""
        board = self.match.state
        is_due = self.sight.is_due(bot.seat, self.match.game_ms)
        last_board, was_due = self._looked.get(bot.seat, (None, False))
        if board is not last_board or is_due != was_due:
            bot.look(self.sight, self.match.game_ms)
            self._looked[bot.seat] = board, is_due

    def _carry_out(self, bot: Bot) -> None:
        plan, bot.plan = bot.plan, None
        self._looked.pop(bot.seat, None)
        if isinstance(plan, Deck):
            stamp = Stamp.on_host(self.match.now_ns - us(1), self.match.now_ns)
            self.market.claim(Claim(bot.seat, stamp, plan.deck), self.match.game_ms)
        elif isinstance(plan, CollectRent):
            self.collect_all(bot.seat)
        elif plan is not None:
            self.swap_or_decorate(bot.seat, plan)
