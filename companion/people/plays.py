"""A play: one past game, with its result, and the people that its names stand for."""

from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct

from companion.people.edits import Strike
from companion.people.identities import Identities, is_nameless
from companion.records.history import HistoryEntry
from companion.records.old_records import result_of_old
from companion.records.result import Result
from companion.text.messages import Words

SHARES_A_POINT = 840
"""Points are added up in shares, so that a win can be split exactly among up to eight."""


class GameKind(NamedTuple):
    """What must be known of a game, to read its records."""

    name: str
    """As in `dibs play`."""
    title: Words
    art: str = "duel"
    has_teams: bool = False
    lowest_wins: bool | None = None
    """What the game says of its scores, for a summary that is too old to say."""


class Finish(Struct, frozen=True):
    """How one seat did."""

    seat: int
    name: str
    """After any renaming."""
    person: str | None
    """None for a bot, and for a seat that has no name."""
    is_bot: bool
    is_winner: bool
    place: int | None
    """Equals share the better one. None unless the game has a winner."""
    score: int | None
    is_absent: bool = False
    """It left or did not play, so the game does not count for it."""


class Play(Struct, frozen=True):
    """One game, finished or not."""

    entry: HistoryEntry
    kind: GameKind
    finishes: tuple[Finish, ...]
    result: Result | None
    """None until it is finished."""
    is_struck: bool = False

    @property
    def counts(self) -> bool:
        """Whether it goes into standings and ratings."""
        return self.result is not None and not self.is_struck

    @property
    def present(self) -> list[Finish]:
        """Those for whom it counts."""
        return [each for each in self.finishes if not each.is_absent]

    @property
    def has_people(self) -> bool:
        return any(each.person for each in self.finishes)

    @property
    def date(self) -> str:
        return self.entry.header.date if self.entry.header else ""

    @property
    def span(self) -> tuple[datetime, datetime] | None:
        """When it began and ended, if its record has a date. Pauses are not counted."""
        try:
            began = datetime.fromisoformat(self.date)
            began = began if began.tzinfo else began.astimezone()
            length_ms = self.entry.summary.t if self.entry.summary else 0
            return began, began + timedelta(milliseconds=length_ms)
        except (ValueError, OverflowError, OSError):
            return None

    def strike(self, *, is_struck: bool) -> Strike:
        """The edit that leaves it out, or that lets it count again."""
        header = self.entry.header
        return Strike(self.entry.number, self.date, is_struck, header.identity if header else None)

    def shares_of(self, finish: Finish) -> int:
        """A point for playing, one for each person beaten, and one for winning. Ties share."""
        if finish.place is None:
            return SHARES_A_POINT
        rivals = [f.place for f in self.finishes if f.place and not (f is finish or f.is_bot)]
        beaten = sum(place > finish.place for place in rivals)
        tied = rivals.count(finish.place)
        shares = (1 + beaten) * SHARES_A_POINT + tied * SHARES_A_POINT // 2
        if finish.is_winner:
            shares += SHARES_A_POINT // sum(each.is_winner for each in self.finishes)
        return shares


def play_of(
    entry: HistoryEntry, kind: GameKind, identities: Identities, *, is_struck: bool = False
) -> Play:
    header, summary, players, people = entry.header, entry.summary, entry.players, entry.people
    result = None
    if header and summary:
        result = summary.result or result_of_old(summary, header.game, players, kind.lowest_wins)
    placed = {each.seat: each for each in result.places} if result else {}
    winners, absent = (result.winners, result.absent) if result else ((), ())
    finishes, seen = [], set[str | None]()
    for seat, name in players.items():
        person = identities.person_of(name) if seat in people and not is_nameless(name) else None
        if person is None or person in seen:  # Two names that were merged have met after all.
            person = None
        else:
            seen.add(person)
            name = identities.name_of(name)
        place, score = (placed[seat].place, placed[seat].score) if seat in placed else (None, None)
        is_bot = seat not in people
        finishes.append(
            Finish(seat, name, person, is_bot, seat in winners, place, score, seat in absent)
        )
    return Play(entry, kind, tuple(finishes), result, is_struck)
