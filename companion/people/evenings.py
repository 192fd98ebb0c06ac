"""An evening: its games, its standings and its best moments."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.people.calendar import NIGHT, EveningRecords
from companion.people.edits import EndEvening
from companion.people.plays import Finish, Play, Shares, points_of
from companion.records.result import places_of
from companion.text.messages import Words
from companion.text.names import folded


class Standing(Struct, frozen=True):
    """A line of the evening's standings."""

    name: str
    place: int
    points: int | float
    games: int
    wins: int
    seat: int
    """The last that they sat at, which gives them their animal."""
    shares: Shares = Shares()


class Moment(Struct, frozen=True):
    """One of the evening's best moments."""

    kind: Literal["closest_call", "quickest_hand", "slowest_thinker"]
    name: str
    seat: int
    game: Words
    us: int
    blur_us: int = 0
    """For a call, how far the true margin may be from `us`."""


class Evening(Struct, frozen=True):
    """An evening, which is empty if no game has been played by anyone with a name."""

    id: str = ""
    number: int = 0
    """Counted from 1, with the first evening that this table has had."""
    joined: tuple[str, ...] = ()
    """The ids of the evenings that the host has made part of it."""
    plays: tuple[Play, ...] = ()
    """Oldest first, with those that are unfinished or struck."""
    standings: tuple[Standing, ...] = ()
    moments: tuple[Moment, ...] = ()
    was_ended: bool = False
    """By the host."""
    left_out: tuple[str, ...] = ()
    """What is wrong with each record that may belong to it, and can't be read."""
    moved_from: Mapping[str, str] = {}

    @property
    def games(self) -> int:
        """How many count."""
        return sum(each.counts for each in self.plays)

    def is_over(self, now: datetime) -> bool:
        ends = [each.span[1] for each in self.plays if each.span]
        return self.was_ended or (bool(ends) and now.astimezone() - max(ends) > NIGHT)

    def ending(self, *, ended: bool = True) -> EndEvening:
        """The edit that ends it, or that lets it go on after all."""
        return EndEvening(self.plays[-1].entry.began_as, self.plays[-1].date, ended, self.id)


def evening_of(
    games: EveningRecords, number: int, plays: Sequence[Play], hidden: set[str]
) -> Evening:
    standings = _standings([each for each in plays if each.gives_points], hidden)
    seats = {each.name: each.seat for each in standings}  # So that each has one animal.
    moments = _moments([each for each in plays if each.counts], hidden)
    return Evening(
        games.evening.id,
        number,
        tuple(games.joined),
        tuple(plays),
        standings,
        tuple(replace(each, seat=seats.get(each.name, each.seat)) for each in moments),
        games.was_ended,
        moved_from=games.moved_from,
    )


def _standings(plays: Iterable[Play], hidden: set[str]) -> tuple[Standing, ...]:
    earned: dict[str, list[Shares]] = {}
    wins, latest = Counter[str](), dict[str, Finish]()
    for play in plays:
        for finish in play.credits:
            if (person := finish.person) and person not in hidden and not finish.is_absent:
                earned.setdefault(person, []).append(play.shares_of(finish))
                wins[person] += finish.is_winner
                latest[person] = finish
    shares = {person: Shares(*map(sum, zip(*own, strict=True))) for person, own in earned.items()}
    order = sorted(shares, key=lambda p: (-sum(shares[p]), -wins[p], folded(latest[p].name)))
    places = places_of([sum(shares[person]) for person in order])
    return tuple(
        Standing(
            latest[person].name,
            place,
            points_of(sum(shares[person])),
            len(earned[person]),
            wins[person],
            latest[person].seat,
            shares[person],
        )
        for person, place in zip(order, places, strict=True)
    )


def _moments(plays: Iterable[Play], hidden: set[str]) -> tuple[Moment, ...]:
    calls, hands, turns = list[Moment](), list[Moment](), list[Moment]()
    for play in plays:
        summary, title = play.entry.summary, play.kind.title
        assert summary is not None  # Only a finished game counts.
        names = {
            f.seat: f.name for f in play.present if (f.person or f.team) and f.person not in hidden
        }
        if len(summary.closest) > 1 and (seat := summary.closest[0].seat) in names:
            margin = summary.closest[1].behind_us, summary.closest_blur_us
            calls.append(Moment("closest_call", names[seat], seat, title, *margin))
        for each in (each for each in summary.seats if each.seat in names):
            who = names[each.seat], each.seat, title
            if each.best_reaction_us:  # An old record may have 0, for a press that was no reaction.
                hands.append(Moment("quickest_hand", *who, each.best_reaction_us))
            if each.longest_turn_us:
                turns.append(Moment("slowest_thinker", *who, each.longest_turn_us))
    bests = (calls, min), (hands, min), (turns, max)
    return tuple(best(moments, key=lambda each: each.us) for moments, best in bests if moments)
