"""The regulars, and their ratings over all evenings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from companion.people.identities import Identities
from companion.people.plays import Play

_FIRST_RATING, _POINTS_A_STEP = 1000, 20
"""openskill's cautious estimate starts at 0. These put it on a scale that needs no minus sign."""


@dataclass(slots=True)
class Regular:
    """A person's totals over every game that counts."""

    name: str
    rating: int = _FIRST_RATING
    games: int = 0
    wins: int = 0
    best_reaction_us: int | None = None
    hidden: bool = False


def careers(plays: Sequence[Play], identities: Identities) -> list[Regular]:
    """The totals of every name but a bot's, with the most wins first. Nobody is rated."""
    by_person: dict[str, Regular] = {}
    for play in (each for each in plays if each.counts):
        people = {f.seat: f.person or f.name.casefold() for f in play.present if not f.is_bot}
        for finish in (each for each in play.finishes if each.seat in people):
            if people[finish.seat] not in by_person:
                by_person[people[finish.seat]] = Regular(finish.name)
        _count(play, {seat: by_person[person] for seat, person in people.items()})
    shown = (each for person, each in by_person.items() if person not in identities.hidden)
    return sorted(shown, key=lambda each: (-each.wins, -each.games, each.name))


def league(plays: Sequence[Play], identities: Identities) -> list[Regular]:
    """The regulars, with the highest rating first and the hidden ones last.

    A name that has played nothing but quizzes is taken for a team's, and is left out.
    """
    regulars: dict[str, Regular] = {}
    for play in (each for each in plays if not each.kind.has_teams):
        for finish in play.finishes:
            if finish.person and finish.person not in regulars:
                is_hidden = finish.person in identities.hidden
                regulars[finish.person] = Regular(finish.name, hidden=is_hidden)
    counted = [each for each in plays if each.counts]
    for play in counted:
        _count(play, {f.seat: regulars[f.person] for f in play.finishes if f.person in regulars})
    _rate(counted, regulars)
    return sorted(regulars.values(), key=lambda r: (r.hidden, not r.games, -r.rating, r.name))


def _count(play: Play, by_seat: dict[int, Regular]) -> None:
    seats = play.entry.summary.seats if play.entry.summary else ()
    reactions = {each.seat: each.best_reaction_us for each in seats}
    for finish in play.present:
        if regular := by_seat.get(finish.seat):
            regular.games += 1
            regular.wins += finish.is_winner
            if us := reactions.get(finish.seat):
                best_us = regular.best_reaction_us
                regular.best_reaction_us = us if best_us is None else min(us, best_us)


def _rate(plays: Iterable[Play], regulars: dict[str, Regular]) -> None:
    from openskill.models import PlackettLuce  # Few runs need it, so it is imported late.

    model = PlackettLuce()
    ratings = {person: model.rating() for person in regulars}
    for play in plays:
        places = {f.person: f.place for f in play.finishes if f.person in ratings and f.place}
        if len(set(places.values())) > 1:
            teams = [[ratings[person]] for person in places]
            for person, (rating,) in zip(
                places, model.rate(teams, [*places.values()]), strict=True
            ):
                ratings[person] = rating
    for person, rating in ratings.items():
        regulars[person].rating = round(_FIRST_RATING + _POINTS_A_STEP * rating.ordinal())
