"""The regulars, and their ratings over all evenings."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct

from companion.people.identities import Identities
from companion.people.plays import Finish, Play
from companion.text.names import folded

_FIRST_RATING, _POINTS_A_STEP = 1000, 20
"""openskill's cautious estimate starts at 0. These put it on a scale that needs no minus sign."""


class Regular(Struct):
    """A person's totals over every game that counts."""

    name: str
    rating: int = _FIRST_RATING
    games: int = 0
    wins: int = 0
    best_reaction_us: int | None = None
    hidden: bool = False
    person: str = ""


def careers(plays: Sequence[Play], identities: Identities) -> list[Regular]:
    """The totals of every name but a bot's or an entrant's, most wins first. Nobody is rated."""
    own = [e for e in plays if e.counts and e.entry.header and e.entry.header.has_regulars]
    totals = _totals(own, _anyone, identities)
    shown = (each for each in totals.values() if each.games and not each.hidden)
    return sorted(shown, key=lambda each: (-each.wins, -each.games, each.name))


def league(plays: Sequence[Play], identities: Identities) -> list[Regular]:
    """The regulars, with the highest rating first and the hidden ones last."""
    regulars = _totals(plays, lambda finish: finish.person, identities)
    _rate([each for each in plays if each.counts], regulars)
    return sorted(regulars.values(), key=lambda r: (r.hidden, not r.games, -r.rating, r.name))


def _anyone(finish: Finish) -> str | None:
    return None if finish.is_bot else finish.person or folded(finish.name)


def _totals(
    plays: Sequence[Play], who: Callable[[Finish], str | None], identities: Identities
) -> dict[str, Regular]:
    """`who` says whose game a finish was, if anyone's."""
    totals: dict[str, Regular] = {}
    for play in plays:
        seats = play.entry.summary.seats if play.entry.summary else ()
        reactions = {each.seat: each.best_reaction_us for each in seats}
        counts = play.counts
        for finish in play.each_person:
            if (person := who(finish)) is None:
                continue
            if person not in totals:
                totals[person] = Regular(
                    finish.name, hidden=person in identities.hidden, person=person
                )
            if counts and not finish.is_absent:
                regular = totals[person]
                regular.games += 1
                regular.wins += finish.is_winner
                if (us := reactions.get(finish.seat)) and not (finish.team and finish.person):
                    regular.best_reaction_us = min(us, regular.best_reaction_us or us)
    return totals


class _Uncopied(list[Any]):
    """Teams that openskill may change in place. Copying them would take it most of its time."""

    def __deepcopy__(self, _: object) -> list[Any]:
        return list(self)


def _rate(plays: Iterable[Play], regulars: dict[str, Regular]) -> None:
    from openskill.models import PlackettLuce  # Few runs need it, so it is imported late.

    model = PlackettLuce()
    ratings = {person: model.rating() for person in regulars}
    for play in plays:
        sides: dict[tuple[object, int], list[str]] = {}
        for each in play.credits:
            if each.person and each.place:
                sides.setdefault((each.side, each.place), []).append(each.person)
        if len({place for _, place in sides}) > 1:
            before = _Uncopied([ratings[person] for person in side] for side in sides.values())
            after = model.rate(before, [place for _, place in sides])
            for side, rated in zip(sides.values(), after, strict=True):
                ratings.update(zip(side, rated, strict=True))
    for person, rating in ratings.items():
        regulars[person].rating = round(_FIRST_RATING + _POINTS_A_STEP * rating.ordinal())
