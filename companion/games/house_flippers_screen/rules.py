"""All the rules of House Flippers. The timers follow those of the game with real cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from companion.api import Event, Players, Refusal, Words, colour_name, say, say_count
from companion.games.house_flippers import actions as timer_actions
from companion.games.house_flippers import rules as timer_rules
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers_screen import actions as do
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.card_names import card_name
from companion.games.house_flippers_screen.cards import Cubes, less, plus, printed, so_many, total
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.paying import Purse
from companion.games.house_flippers_screen.victory import least_distance

Decks = tuple[tuple[str, ...], ...]


class Board(NamedTuple):
    """The whole state of a game, including the hidden order of the decks."""

    timer_state: timer_rules.State
    edition: Edition
    refills: bool
    """Whether an empty deck takes the top half of the tallest in its row."""
    limit_ms: int
    """The time limit, or 0 for none."""
    purses: Mapping[int, Purse]
    decks: Decks = ()
    """The nine decks, each with its top card first."""
    supply: Cubes = the.CUBES_IN_BOX
    discards: tuple[str, ...] = ()
    winners: tuple[int, ...] | None = None
    """None until the game is over, and empty after a draw."""

    def top(self, deck: int) -> str | None:
        """The top card of a deck, or None if it is empty. Decks are numbered from 1."""
        return self.decks[deck - 1][0] if self.decks and self.decks[deck - 1] else None

    def price(self, deck: int) -> Cubes:
        return self.edition.prices[deck - 1]

    def distance(self, seat: int) -> int:
        """How many more retirement cards this seat needs to win."""
        return least_distance(self.purses[seat].retirement, self.edition.victory)


Outcome = tuple[Board, list[Event]]


def begin(
    players: Players, edition: Edition, variation: float, refills: bool = True, limit_ms: int = 0
) -> Board:
    """The board before the deal. Raises `Refusal` for too few or too many players."""
    timer_state = timer_rules.begin(players, Durations(edition.timer_seconds, variation))
    return Board(timer_state, edition, refills, limit_ms, dict.fromkeys(players, Purse()))


def apply(board: Board, move: do.Move) -> Outcome:
    """The board after a move, and its events. Raises `Refusal` if the move is not allowed."""
    if board.winners is not None:
        raise Refusal(say("The game is over"))
    if isinstance(move, do.Deal) == bool(board.decks):
        raise Refusal(say("The cards are dealt once, and before anything else"))
    if not isinstance(move, do.Deal | do.Stop) and move.seat not in board.purses:
        raise Refusal(say("Nobody plays at seat {seat}", seat=move.seat))
    match move:
        case do.Collect():
            return _collect(board, move)
        case do.Buy():
            return _buy(board, move)
        case do.Swap():
            return _swap(board, move)
        case timer_actions.Decorate():
            return _decorate(board, move)
        case do.Deal():
            return _deal(board, move), []
        case do.Stop():
            return _stop(board, move.t)


def check_claim(board: Board, seat: int, deck: int) -> str:
    """The top card of this deck, if the seat can buy it. Otherwise raises `Refusal`."""
    if deck not in the.DECKS or (card := board.top(deck)) is None:
        raise Refusal(say("There is no card there"))
    check_can_pay(board, seat, board.price(deck))
    if card in the.RENT_CARDS:
        timer_rules.check_timer_in_box(board.timer_state, the.RENT_CARDS[card])
    return card


def buyer_of(board: Board, deck: int, order: Iterable[int]) -> tuple[int | None, dict[int, Words]]:
    """The first of these claimants who can still pay, and why each one before could not."""
    reasons: dict[int, Words] = {}
    for seat in order:
        try:
            check_claim(board, seat, deck)
        except Refusal as refusal:
            reasons[seat] = refusal.reason
        else:
            return seat, reasons
    return None, reasons


def check_can_pay(board: Board, seat: int, price: Cubes) -> None:
    """Raises `Refusal`, naming the missing cubes, if the seat cannot afford this price."""
    if any(lacking := less(price, board.purses[seat].wealth)):
        raise Refusal(say("You lack {cubes}", cubes=the.in_words(lacking)))


def _deal(board: Board, deal: do.Deal) -> Board:
    edition, timer_state = board.edition, board.timer_state
    if len(deal.decks) != len(the.DECKS):
        raise Refusal(say("The board has nine decks"))
    for number, row in enumerate(edition.rows):
        decks = deal.decks[3 * number :][:3]
        if Counter(card for deck in decks for card in deck) != Counter(row.deck()):
            raise Refusal(say("Row {row} does not have the edition's cards", row=number + 1))
        if max(map(len, decks)) > min(map(len, decks)) + 1:
            raise Refusal(say("Row {row} is not cut into near-equal decks", row=number + 1))
    starts = [
        (s, c) for s in timer_state.players for c in the.colours_of(printed(edition.start.timers))
    ]
    if len(starts) != len(deal.run_ms):
        raise Refusal(
            say_count(
                "The game starts with {count} timer",
                "The game starts with {count} timers",
                len(starts),
            )
        )
    for (seat, colour), run_ms in zip(starts, deal.run_ms, strict=True):
        timer_state, _ = timer_rules.take_timer(timer_state, seat, colour, deal.t, run_ms)
    board = board._replace(timer_state=timer_state, decks=deal.decks)
    for seat in timer_state.players:
        board, _ = _give(board, seat, printed(edition.start.cubes))
    return board


def _collect(board: Board, move: do.Collect) -> Outcome:
    due = sum(timer.pays for timer in board.timer_state.ripe(move.seat, move.colour, move.t))
    timer_state, _ = timer_rules.collect(board.timer_state, move)
    board, cubes = _give(
        board._replace(timer_state=timer_state), move.seat, so_many(due, move.colour)
    )
    return board, [timer_actions.Rent(move.seat, move.colour, sum(cubes))]


def _decorate(board: Board, move: timer_actions.Decorate) -> Outcome:
    purse = board.purses[move.seat]
    if not purse.decorators:
        raise Refusal(say("You have no empty decorator"))
    timer_state, _ = timer_rules.decorate(board.timer_state, move.seat, move.colour)
    board = board._replace(timer_state=timer_state)
    board = _with_purse(board, move.seat, decorators=purse.decorators - 1)
    return board, [timer_actions.Decorated(move.seat, move.colour)]


def _swap(board: Board, move: do.Swap) -> Outcome:
    wanted, price = so_many(1, move.take), so_many(the.BANK_RATE, move.give)
    if not the.covers(board.supply, wanted):
        raise Refusal(say("The bank has no {colour} cube", colour=colour_name(move.take)))
    board, _ = _give(_pay(board, move.seat, price, move.cards, reserved=wanted), move.seat, wanted)
    return board, [do.Swapped(move.seat, move.give, move.take)]


def _buy(board: Board, move: do.Buy) -> Outcome:
    seat, card = move.seat, check_claim(board, move.seat, move.deck)
    if card != move.card:
        raise Refusal(
            say("The top card of deck {deck} is {card}", deck=move.deck, card=card_name(card))
        )
    board = _pay(board, seat, board.price(move.deck), move.cards)
    board = board._replace(decks=_without_top(board.decks, move.deck - 1, board.refills))
    purse = board.purses[seat]
    events: list[Event] = [do.Bought(seat, move.deck, card)]
    if colour := the.RENT_CARDS.get(card):
        timer_state, _ = timer_rules.take_timer(
            board.timer_state, seat, colour, move.t, move.run_ms
        )
        events.append(timer_actions.TimerAdded(seat, colour))
        return board._replace(timer_state=timer_state, discards=(*board.discards, card)), events
    if card == the.DECORATOR:
        return _with_purse(board, seat, decorators=purse.decorators + 1), events
    if card not in the.KINDS:
        return _with_purse(board, seat, properties=(*purse.properties, card)), events
    counts = (n + (kind == card) for n, kind in zip(purse.retirement, the.KINDS, strict=True))
    board = _with_purse(board, seat, retirement=tuple(counts))
    if board.distance(seat) == 0:
        return board._replace(winners=(seat,)), events
    if not any(board.decks[:3]):  # No retirement card is left, so it is a draw.
        return board._replace(winners=()), events
    return board, events


def _stop(board: Board, game_ms: int) -> Outcome:
    """Ends the game at its time limit. The nearest to a victory wins, and of those the richest."""
    if not 0 < board.limit_ms <= game_ms:
        raise Refusal(say("The time is not up"))
    standings = {s: (-board.distance(s), sum(purse.wealth)) for s, purse in board.purses.items()}
    winners = tuple(seat for seat, own in standings.items() if own == max(standings.values()))
    return board._replace(winners=winners), []


def _pay(
    board: Board, seat: int, price: Cubes, cards: tuple[str, ...], reserved: Cubes = the.NO_CUBES
) -> Board:
    """Pays with these cards and wooden cubes. The supply gives change, but not from `reserved`."""
    check_can_pay(board, seat, price)
    purse, shown = board.purses[seat], total(cards)
    kept, owed = list(purse.properties), less(price, shown)
    for card in cards:
        if card not in kept:
            raise Refusal(say("You have no {card} to pay with", card=card_name(card)))
        if less(price, less(shown, printed(card))) == owed:
            raise Refusal(say("The price does not need your {card}", card=card_name(card)))
        kept.remove(card)
    if not the.covers(purse.cubes, owed):
        raise Refusal(
            say("That leaves {cubes} unpaid", cubes=the.in_words(less(owed, purse.cubes)))
        )
    board = _with_purse(board, seat, cubes=less(purse.cubes, owed), properties=tuple(kept))
    supply = less(plus(board.supply, owed), reserved)
    board = board._replace(supply=supply, discards=(*board.discards, *cards))
    board, _ = _give(board, seat, less(shown, price))
    return board._replace(supply=plus(board.supply, reserved))


def _give(board: Board, seat: int, due: Cubes) -> tuple[Board, Cubes]:
    """Gives a seat as many of these cubes as the supply has, and also returns how many that was."""
    cubes = less(due, less(due, board.supply))
    board = _with_purse(board, seat, cubes=plus(board.purses[seat].cubes, cubes))
    return board._replace(supply=less(board.supply, cubes)), cubes


def _with_purse(board: Board, seat: int, **changes: Any) -> Board:
    return board._replace(purses={**board.purses, seat: board.purses[seat]._replace(**changes)})


def _without_top(before: Decks, place: int, refills: bool) -> Decks:
    """Removes a deck's top card. If `refills`, an emptied deck takes half of its row's tallest."""
    decks = list(before)
    decks[place] = decks[place][1:]
    if refills and not decks[place]:
        first_of_row = place - place % 3
        tallest = max(range(first_of_row, first_of_row + 3), key=lambda n: len(decks[n]))
        cards, half = decks[tallest], len(decks[tallest]) // 2
        decks[place], decks[tallest] = cards[:half], cards[half:]
    return tuple(decks)
