"""One game on the board under way: deals it, pays for its players, and moves its bots."""

from random import Random

from companion.games.house_flippers import actions as timed
from companion.games.house_flippers import rules as timers
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.timer_keeper import TimerKeeper
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.bots import REACTION_MS, Bot, Rent
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.market import WINDOW_MS, Market
from companion.games.house_flippers_screen.paying import cards_to_pay
from companion.games.house_flippers_screen.rulebook import RULEBOOK
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import OnScreen, edition_of
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.strategy import Bank, Deck, Decoration
from companion.judging.ranking import Claim
from companion.match.clock import ClockReading
from companion.match.players import Roster
from companion.match.progress import Progress
from companion.match.recorder import Recorder
from companion.match.scene import Desk
from companion.records.lines import ResumeLine
from firmware_bridge.stamps import Stamp, soonest, us

_GIVE_UP_MS = 3_600_000


def new_recorder(
    desk: Desk, roster: Roster, edition: Edition | None = None, limit_seconds: int = 0
) -> Recorder[Board]:
    """Raises `BadInput` if the settings name a bad edition."""
    return Recorder.begin(
        desk,
        RULEBOOK,
        roster,
        edition=edition or edition_of(desk.settings),
        timer_variation=desk.settings[Durations].timer_variation,
        refill_decks=desk.settings[OnScreen].refill_decks,
        limit_seconds=limit_seconds,
        window_ms=WINDOW_MS,
    )


class Play(TimerKeeper[Board]):
    def __init__(self, desk: Desk, recorder: Recorder[Board]) -> None:
        super().__init__(desk, recorder)
        self.market = Market(desk, recorder, self._buy)
        self.bots = [Bot(seat, level, self._seed) for seat, level in recorder.roster.bots.items()]
        self._seen = self.state, Sight.of(self.state)
        self._looked: dict[int, tuple[Board, bool]] = {}
        self._now_ns = 0
        if not self.state.decks:
            self._deal()

    @property
    def street(self) -> timers.State:
        return self.state.street

    @property
    def sight(self) -> Sight:
        if self._seen[0] is not self.state:
            self._seen = self.state, Sight.of(self.state)
        return self._seen[1]

    @property
    def is_over(self) -> bool:
        return self.state.winners is not None

    def step(self, host_ns: int, *, may_sell: bool = True) -> None:
        """While the clock runs, after `pass_time`."""
        self._now_ns = host_ns
        for bot in self.bots:
            if bot.plan is not None and bot.due_ms <= self.now_ms:
                self._carry_out(bot)
        if may_sell:
            self.market.settle(host_ns)
        if not self.is_over and 0 < self.state.limit_ms <= self.now_ms and may_sell:
            self._finish(do.Stop(self.now_ms))
        for bot in self.bots:
            if bot.plan is None:
                self._let_look(bot)

    def deadlines(self) -> list[int | None]:
        plans = (bot.due_ms for bot in self.bots if bot.plan is not None)
        due_ms = soonest(*plans, self.state.limit_ms or None)
        due_ns = None if due_ms is None else self.clock.reading.host_ns(due_ms)
        return [*super().deadlines(), *self.market.deadlines(), due_ns]

    def collect_all(self, seat: int) -> None:
        due = {t.colour for t in self.street.timers if t.seat == seat and t.is_ripe(self.now_ms)}
        for colour in (each for each in the.COLOURS if each in due):
            self.collect(seat, colour)

    def arrange(self, seat: int, plan: Bank | Decoration) -> None:
        if isinstance(plan, Decoration):
            self.act(timed.Decorate(self.now_ms, seat, plan.colour))
        else:
            cards = self._cards(seat, the.so_many(the.BANK_RATE, plan.give))
            self.act(do.Swap(self.now_ms, seat, *plan, cards))

    def _deal(self) -> None:
        chance, edition = Random(f"{self._seed} deal"), self.state.edition
        rows = [chance.sample(cards, len(cards)) for cards in (row.deck() for row in edition.rows)]
        colours = the.colours_of(the.printed(edition.start.timers))
        run_ms = (self.draw(seat, colour) for seat in self.street.players for colour in colours)
        decks = (tuple(cards[cut::3]) for cards in rows for cut in range(3))
        self.act(do.Deal(0, tuple(decks), tuple(run_ms)))

    def _cards(self, seat: int, price: the.Cubes) -> tuple[str, ...]:
        return cards_to_pay(self.state.purses[seat], price, self.state.supply)

    def _buy(self, seat: int, deck: int) -> None:
        before, card = self.state, self.state.top(deck) or ""
        run_ms = self.draw(seat, the.RENT_CARDS[card]) if card in the.RENT_CARDS else 0
        move = do.Buy(self.now_ms, seat, deck, card, self._cards(seat, before.price(deck)), run_ms)
        if deck <= 3 and RULEBOOK.apply(before, move)[0].winners is not None:
            self._finish(move)
        else:
            self.act(move)
        for bot in self.bots:
            aim = bot.plan.deck if isinstance(bot.plan, Deck) else None
            has_gone = aim and before.decks[aim - 1] != self.state.decks[aim - 1]
            if has_gone and bot.due_ms > self.now_ms + REACTION_MS:
                bot.plan = None

    def _finish(self, move: do.Move) -> None:
        """Its verdicts go into the record before the move that closes it."""
        self.market.referee.announce(self._now_ns, closing_by_ns=None)
        self.act(move)

    def _let_look(self, bot: Bot) -> None:
        situation = self.state, self.sight.is_due(bot.seat, self.now_ms)
        last = self._looked.get(bot.seat)
        if last is None or last[0] is not situation[0] or last[1] != situation[1]:
            bot.look(self.sight, self.now_ms)
            self._looked[bot.seat] = situation

    def _carry_out(self, bot: Bot) -> None:
        plan, bot.plan = bot.plan, None
        self._looked.pop(bot.seat, None)
        if isinstance(plan, Deck):
            stamp = Stamp.on_host(self._now_ns - us(1), self._now_ns)
            self.market.claim(Claim(bot.seat, stamp, plan.deck), self.now_ms)
        elif isinstance(plan, Rent):
            self.collect_all(bot.seat)
        elif plan is not None:
            self.arrange(bot.seat, plan)


class Unattended:
    """A game among bots, with no host and no count. Its time is passed in."""

    def __init__(self, desk: Desk, recorder: Recorder[Board], host_ns: int) -> None:
        self.play = Play(desk, recorder)
        self.play.clock.reading = ClockReading(0, host_ns)
        recorder.write(ResumeLine(0))
        self.run_to(host_ns)

    def run_to(self, host_ns: int) -> None:
        """Which must be no later than `next_deadline`."""
        self.play.pass_time(host_ns)
        self.play.step(host_ns)
        self.play.market.referee.announce(host_ns, closing_by_ns=host_ns)

    def next_deadline(self) -> int | None:
        if self.play.is_over:
            return None
        return soonest(*self.play.deadlines(), self.play.market.referee.next_deadline())


def simulate(desk: Desk, roster: Roster) -> Progress[Board]:
    game = Unattended(desk, new_recorder(desk, roster), 0)
    while (host_ns := game.next_deadline()) is not None and game.play.now_ms < _GIVE_UP_MS:
        game.run_to(host_ns)
    return game.play.recorder.progress
