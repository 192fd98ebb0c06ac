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
    """All that a player owns, apart from timers."""

    cubes: Cubes = NO_CUBES
    """The wooden cubes, as opposed to those printed on properties."""
    properties: tuple[str, ...] = ()
    decorators: int = 0
    """The decorators that have no timer on them yet."""
    retirement: tuple[int, ...] = (0,) * len(KINDS)
    """How many retirement cards it has of each of the `KINDS`."""

    @property
    def wealth(self) -> Cubes:
        """Printed and wooden cubes together."""
        return plus(self.cubes, total(self.properties))


def cards_to_pay(purse: Purse, price: Cubes, supply: Cubes) -> tuple[str, ...]:
    """The properties that a purse should spend on a price, or none if it cannot pay.

    Wooden cubes are spent first. Of the sets of cards that cover the rest, it picks the one that
    loses the least change to an empty supply, and then the one that needs the least change.
    """
    lacking = less(price, purse.cubes)
    if not any(lacking):
        return ()
    # Sets of cards that show the same cubes are as good as each other, so one of them is kept.
    ways: dict[Cubes, tuple[str, ...]] = {NO_CUBES: ()}
    for card in sorted(purse.properties):
        for shown, cards in list(ways.items()):
            more = plus(shown, printed(card))
            if less(lacking, more) != less(lacking, shown):
                ways.setdefault(more, (*cards, card))

    def waste(shown: Cubes) -> tuple[int, int, int]:
        change = less(shown, price)
        return sum(less(change, supply)), sum(change), sum(shown)

    return ways[min((s for s in ways if covers(s, lacking)), key=waste, default=NO_CUBES)]
