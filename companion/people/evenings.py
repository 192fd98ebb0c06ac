"""The latest evening: its games, its standings and its best moments."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.people.edits import Edit, EndEvening
from companion.people.identities import Identities
from companion.people.plays import SHARES_A_POINT, Finish, Play
from companion.records.result import places_of
from companion.text.messages import Words

NIGHT = timedelta(hours=6)
"""So long without a game ends an evening."""


class Standing(Struct, frozen=True):
    """A line of the evening's standings."""

    name: str
    place: int
    points: int | float
    games: int
    wins: int
    seat: int
    """The last that they sat at, which gives them their animal."""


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

    plays: tuple[Play, ...] = ()
    """Oldest first, with those that are unfinished or struck."""
    standings: tuple[Standing, ...] = ()
    moments: tuple[Moment, ...] = ()
    was_ended: bool = False
    """By the host."""
    left_out: tuple[str, ...] = ()
    """What is wrong with each record that may belong to it, and can't be read."""

    @property
    def games(self) -> int:
        """How many count."""
        return sum(each.counts for each in self.plays)

    def is_over(self, now: datetime) -> bool:
        spans = [each.span for each in self.plays[-1:] if each.span]
        return self.was_ended or any(now.astimezone() - end > NIGHT for _, end in spans)

    def ending(self, *, ended: bool = True) -> EndEvening:
        """The edit that ends it, or that lets it go on after all."""
        return EndEvening(self.plays[-1].entry.began_as, self.plays[-1].date, ended)


def latest_evening(newest_first: Iterable[Play], edits: Sequence[Edit]) -> Evening:
    """It takes no more plays than it needs.

    Games go by their records' numbers. A date that runs backwards, as on a Pi with no clock,
    ends no evening. A game in which nobody has a name belongs to none.
    """
    ends = {(each.record, each.date): each.ended for each in edits if isinstance(each, EndEvening)}
    plays: list[Play] = []
    next_began, was_ended = None, False
    for play in (each for each in newest_first if each.has_people):
        is_the_last, span = ends.get((play.entry.began_as, play.date), False), play.span
        if not plays:
            was_ended = is_the_last
        elif is_the_last or (span and next_began and next_began - span[1] > NIGHT):
            break
        plays.append(play)
        next_began = span[0] if span else next_began
    plays.reverse()
    counted, hidden = [each for each in plays if each.counts], Identities(edits).hidden
    standings = _standings(counted, hidden)
    seats = {each.name: each.seat for each in standings}  # So that each has one animal.
    moments = (replace(m, seat=seats.get(m.name, m.seat)) for m in _moments(counted, hidden))
    return Evening(tuple(plays), standings, tuple(moments), was_ended)


def _standings(plays: Iterable[Play], hidden: set[str]) -> tuple[Standing, ...]:
    points = Counter[str]()
    games, wins, latest = Counter[str](), Counter[str](), dict[str, Finish]()
    for play in plays:
        for finish in play.present:
            if (person := finish.person) and person not in hidden:
                points[person] += play.shares_of(finish)
                games[person] += 1
                wins[person] += finish.is_winner
                latest[person] = finish
    order = sorted(points, key=lambda person: (-points[person], -wins[person], person))
    totals = [points[person] for person in order]
    return tuple(
        Standing(
            latest[person].name,
            place,
            round(total / SHARES_A_POINT, 3) if total % SHARES_A_POINT else total // SHARES_A_POINT,
            games[person],
            wins[person],
            latest[person].seat,
        )
        for person, total, place in zip(order, totals, places_of(totals), strict=True)
    )


def _moments(plays: Iterable[Play], hidden: set[str]) -> tuple[Moment, ...]:
    calls, hands, turns = list[Moment](), list[Moment](), list[Moment]()
    for play in plays:
        summary, title = play.entry.summary, play.kind.title
        assert summary is not None  # Only a finished game counts.
        names = {f.seat: f.name for f in play.present if f.person and f.person not in hidden}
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
