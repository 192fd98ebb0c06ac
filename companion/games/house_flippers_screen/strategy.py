"""Chooses a good next move, for the bots and for the prompts.

Each possible move is given a worth, in which a plain cube counts for about 1. Timers and decorators
are valued by the time that is left, and cubes are kept ready early on.
"""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from companion.games.house_flippers.timers import Colour
from companion.games.house_flippers_screen import cards as the
from companion.games.house_flippers_screen.cards import Cubes, less, plus, printed, so_many
from companion.games.house_flippers_screen.sight import Sight
from companion.games.house_flippers_screen.victory import Goals, distance, least_distance

_WINNING = 1000
_STEP_TO_VICTORY = 20
"""What a retirement card is worth that brings the nearest goal one closer."""
_ANY_RETIREMENT = 4
"""The least that a retirement card is worth: even a useless one uncovers the next."""
_DENIAL = {1: 22, 2: 5}
"""The worth of taking a card that a rival needs, by how many cards that rival still lacks."""
_SECONDS_A_STEP = 45
_SURPLUS_SHARE = 0.3
_SHORTFALL = 0.6
_LEAST_GAIN = 0.05
_RARITY = 1.0
"""How much more a colour is worth for its share of retirement's prices."""
_READINESS = 0.25
"""The worth of being able to pay for a lower deck, in case a timer turns up there.

It counts once for each such deck, and more the longer the game has to run.
"""
_FURTHER_GOAL = 0.5
_NEARLY_AS_GOOD = 6


class Deck(Struct, frozen=True, tag="deck"):
    """A plan to buy the top card of this deck."""

    deck: int


class BankSwap(Struct, frozen=True, tag="bank"):
    """A plan to swap four cubes for one."""

    give: Colour
    take: Colour


class Decoration(Struct, frozen=True, tag="decoration"):
    """A plan to put a timer of this colour on a decorator."""

    colour: Colour


Plan = Deck | BankSwap | Decoration


class _CubeValues(NamedTuple):
    """What cubes are worth to one player, given the prices on the board."""

    values: tuple[float, ...]
    """The worth of one cube of each colour."""
    enough: tuple[int, ...]
    """Beyond so many of a colour, more are worth little, and past twice as many, nothing."""
    wanted: tuple[Cubes, ...]
    """The prices of the retirement cards that would help."""
    lower: tuple[Cubes, ...]
    """The prices in the other two rows."""
    steps_left: int


def best_plan(sight: Sight, seat: int) -> tuple[Plan, float] | None:
    """The seat's best move other than collecting rent, and its gain. None if it should wait."""
    purse, prices = sight.purses[seat], sight.edition.prices
    if purse.decorators and (bare := sight.bare(seat)):
        return Decoration(max(bare, key=lambda colour: _income(sight, colour))), _STEP_TO_VICTORY
    decks, swaps = sight.affordable(seat), sight.swaps(seat)
    if not decks and not swaps:
        return None
    worths = [_retirement_worth(sight, seat, card) for card in sight.tops[:3]]
    wanted = (
        p
        for p, worth in zip(prices, worths, strict=False)
        if worth and worth >= max(worths) - _NEARLY_AS_GOOD
    )
    cube_values = _CubeValues(
        *_colour_values(prices[:3]), tuple(wanted), prices[3:], _steps_left(sight)
    )
    wealth = purse.wealth
    now = _worth(wealth, cube_values)
    plans: list[tuple[Plan, float]] = []
    for deck in decks:
        card = sight.tops[deck - 1] or ""
        is_retirement = the.row_of(deck) == 0
        after = plus(less(wealth, prices[deck - 1]), printed(card))
        if is_retirement:  # Being short again is no reason to leave the card that was saved for.
            gain = worths[deck - 1]
            loss = _held_worth(wealth, cube_values) - _held_worth(after, cube_values)
        else:
            gain = _lasting_worth(sight, seat, card)
            loss = now - _worth(after, cube_values)
        plans.append((Deck(deck), gain - loss))
    for give, take in swaps:
        after = plus(less(wealth, so_many(the.BANK_RATE, give)), so_many(1, take))
        plans.append((BankSwap(give, take), _worth(after, cube_values) - now))
    plan, gain = max(plans, key=lambda each: each[1])
    # Once hoarding has emptied the supply, waiting brings nothing, and could go on for ever.
    earning = (the.COLOURS.index(t.colour) for t in sight.timer_state.timers if t.seat == seat)
    can_earn = any(sight.supply[place] for place in earning)
    return (plan, gain) if gain > _LEAST_GAIN or not can_earn else None


@lru_cache(maxsize=8)
def _colour_values(prices: tuple[Cubes, ...]) -> tuple[tuple[float, ...], tuple[int, ...]]:
    by_colour, cubes = list(zip(*prices, strict=True)), sum(map(sum, prices))
    values = tuple(1 + _RARITY * sum(counts) / cubes for counts in by_colour)
    return values, tuple(max(3, 2 * max(counts)) for counts in by_colour)


def _held_worth(wealth: Cubes, cube_values: _CubeValues) -> float:
    return sum(
        value
        * (count if count <= enough else enough + _SURPLUS_SHARE * min(enough, count - enough))
        for count, value, enough in zip(wealth, cube_values.values, cube_values.enough, strict=True)
    )


@lru_cache(maxsize=8192)
def _worth(wealth: Cubes, cube_values: _CubeValues) -> float:
    """The worth of these cubes, allowing for which cards they can and cannot buy."""
    short = min((sum(less(price, wealth)) for price in cube_values.wanted), default=0)
    within_reach = sum(the.covers(wealth, price) for price in cube_values.lower)
    ready = within_reach * max(0, cube_values.steps_left - 2)
    return _held_worth(wealth, cube_values) - _SHORTFALL * short + _READINESS * ready


def _retirement_worth(sight: Sight, seat: int, card: str | None) -> float:
    if card is None:
        return 0
    goals, kind = sight.edition.victory, the.KINDS.index(card)
    rivals = (purse.retirement for other, purse in sight.purses.items() if other != seat)
    denial = max(_denial(counts, kind, goals) for counts in rivals)
    return _progress_worth(sight.purses[seat].retirement, kind, goals) + denial


def _with_one_more(counts: tuple[int, ...], kind: int) -> tuple[int, ...]:
    return tuple(count + (place == kind) for place, count in enumerate(counts))


@lru_cache(maxsize=4096)
def _progress_worth(counts: tuple[int, ...], kind: int, goals: Goals) -> float:
    """The worth of one more card of this kind. Goals beyond the nearest count for less."""
    after, nearest = _with_one_more(counts, kind), least_distance(counts, goals)
    if not least_distance(after, goals):
        return _WINNING
    helped = [
        distance(counts, goal) for goal in goals if distance(after, goal) < distance(counts, goal)
    ]
    steps = [_FURTHER_GOAL ** (each - nearest) for each in helped]
    return max(_ANY_RETIREMENT, _STEP_TO_VICTORY * max(steps, default=0) + sum(steps))


@lru_cache(maxsize=4096)
def _denial(counts: tuple[int, ...], kind: int, goals: Goals) -> float:
    """The worth of keeping a card of this kind from a rival who holds `counts`."""
    before = least_distance(counts, goals)
    is_needed = least_distance(_with_one_more(counts, kind), goals) < before
    return _DENIAL.get(before, 0) if is_needed else 0


def _income(sight: Sight, colour: Colour) -> float:
    """A timer's worth each second."""
    seconds: float = getattr(sight.edition.timer_seconds, colour)
    values, _ = _colour_values(sight.edition.prices[:3])
    return values[the.COLOURS.index(colour)] / seconds


def _lasting_worth(sight: Sight, seat: int, card: str) -> float:
    """What a rent card or a decorator will have paid by the end. Other cards pay nothing."""
    if card in the.RENT_CARDS:
        income = _income(sight, the.RENT_CARDS[card])
    elif card == the.DECORATOR:
        free = sorted(_income(sight, colour) for colour in sight.bare(seat))
        income = free[-1] if len(free) > sight.purses[seat].decorators else 0
    else:
        return 0
    pace = sight.edition.timer_seconds.gray / 10
    # It is never quite worthless, as taking it uncovers the next card.
    return max(3, income * _steps_left(sight) * _SECONDS_A_STEP * pace)


def _steps_left(sight: Sight) -> int:
    """How many retirement cards the leading player still needs."""
    return min(least_distance(p.retirement, sight.edition.victory) for p in sight.purses.values())
