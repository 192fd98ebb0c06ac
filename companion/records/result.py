"""The result of a game. It is worked out once, stored in the summary, and then only read."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

Ending = Literal["rules", "time", "host"]
"""Why a game ended: it was played out, time ran out, or the host ended it early."""


class Placed(Struct, frozen=True):
    """Where one seat came. Equals share the better place."""

    seat: int
    place: int | None
    """None for a seat that is absent, and for all in a game that nobody won."""
    score: int | None
    """None in a game whose scores rank nobody."""


class Result(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Who won a game, where everyone came, and why it ended."""

    winners: tuple[int, ...]
    places: tuple[Placed, ...]
    """Of every seat, the best first."""
    lowest_wins: bool = False
    ending: Ending = "rules"
    together: bool = False
    """Whether all won or lost together."""
    absent: tuple[int, ...] = ()
    """The seats that left, or did not play."""
    trailing: tuple[int, ...] = ()
    """The seats that lost on time, and so come after the others whatever their scores."""
    tied: tuple[int, ...] = ()
    """The seats that were level, if the host said which of them won."""

    def score_of(self, seat: int) -> int | None:
        return next((each.score for each in self.places if each.seat == seat), None)


def places_of(merits: Sequence[object]) -> list[int]:
    """The place of each of these, which are in order. Equals share one, as in 1, 1, 3."""
    return [merits.index(each) + 1 for each in merits]


def ranked(
    seats: Iterable[int],
    scores: Mapping[int, int] | None,
    *,
    lowest_wins: bool = False,
    winners: Collection[int] | None = None,
    tied: Collection[int] = (),
    trailing: Collection[int] = (),
    absent: Collection[int] = (),
) -> tuple[Placed, ...]:
    """Puts seats in order: the winners, those who lost a tie with them, and the others by score.

    The trailing come after those, and the absent last.
    With `winners` None the game is still going on, and only scores can give a place.
    """
    sign = 1 if lowest_wins else -1

    def merit(seat: int) -> tuple[int, int]:
        if seat in absent:
            return 4, 0
        if winners and seat in winners:
            return 0, 0
        if seat in tied:
            return 1, 0
        return 3 if seat in trailing else 2, sign * scores.get(seat, 0) if scores else 0

    has_places = scores is not None if winners is None else bool(winners)
    in_order = sorted((merit(seat), seat) for seat in seats)
    places = places_of([each for each, _ in in_order])
    return tuple(
        Placed(
            seat,
            place if has_places and seat not in absent else None,
            None if scores is None or seat in absent else scores.get(seat, 0),
        )
        for place, (_, seat) in zip(places, in_order, strict=True)
    )
