"""A player's purse, and the way to pay from it that wastes least."""

from typing import NamedTuple

from companion.games.house_flippers_screen.cards import (
    KINDS,
    NO_CUBES,
    Cubes,
    covers,
    less,
    plus,
    printed,
    total,
)


class Purse(NamedTuple):
    cubes: Cubes = NO_CUBES
    """The wooden ones."""
    properties: tuple[str, ...] = ()
    decorators: int = 0
    """Those that stand empty."""
    retirement: tuple[int, ...] = (0,) * len(KINDS)

    @property
    def wealth(self) -> Cubes:
        """Printed and wooden cubes together."""
        return plus(self.cubes, total(self.properties))


def cards_to_pay(purse: Purse, price: Cubes, supply: Cubes) -> tuple[str, ...]:
    """Wooden cubes go first. Cards make up the rest, losing least change, then needing least.

    It names none if the purse cannot pay.
    """
    lacking = less(price, purse.cubes)
    # Sets of cards that show the same cubes are as good as each other, so one of them is kept.
    ways: dict[Cubes, tuple[str, ...]] = {NO_CUBES: ()}
    for card in sorted(purse.properties) if any(lacking) else ():
        for shown, cards in list(ways.items()):
            more = plus(shown, printed(card))
            if less(lacking, more) != less(lacking, shown):
                ways.setdefault(more, (*cards, card))

    def waste(shown: Cubes) -> tuple[int, int, int]:
        change = less(shown, price)
        return sum(less(change, supply)), sum(change), sum(shown)

    return ways[min((s for s in ways if covers(s, lacking)), key=waste, default=NO_CUBES)]
