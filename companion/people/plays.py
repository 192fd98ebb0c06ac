"""A play: one past game, with its result, and the people who played it."""

from collections.abc import Callable, Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.people.edits import Strike
from companion.people.identities import Identities, is_an_animal
from companion.records.history import HistoryEntry
from companion.records.lines import Person, Team
from companion.records.old_records import result_of_old
from companion.records.result import Result
from companion.text.messages import Words

SHARES_A_POINT = 840
"""Points are added up in shares, so that a win can be split exactly among up to eight."""
_MEMBERS = attrgetter("members")


class GameKind(NamedTuple):
    """What must be known of a game, to read its records."""

    name: str
    """As in `dibs play`."""
    title: Words
    art: str = "duel"
    has_teams: bool = False
    lowest_wins: bool | None = None
    """What the game says of its scores, for a summary that is too old to say."""
    has_a_fixed_length: bool = False
    """If so, the score of a game that the host has cut short is nobody's best."""


class Shares(NamedTuple):
    """What a game gives one player, and what for."""

    playing: int = 0
    beating: int = 0
    winning: int = 0


class Finish(Struct, frozen=True):
    """How one seat did."""

    seat: int
    name: str
    """After any renaming."""
    person: str | None
    """None for a bot, a quiz's team, and a seat that has no name."""
    is_bot: bool
    is_winner: bool
    place: int | None
    """Equals share the better one. None unless the game has a winner."""
    score: int | None
    is_absent: bool = False
    """It left or did not play, so the game does not count for it."""
    team: str = ""
    members: tuple[Person, ...] = ()
    """Those who shared this seat."""

    @property
    def side(self) -> str | int:
        """Equal for those who played as one."""
        return self.team or self.seat

    @property
    def each_person(self) -> list["Finish"]:
        """The same finish for each of its members, or else itself."""
        own = [replace(self, name=each.name, person=each.id, members=()) for each in self.members]
        return own or [self]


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
    def each_person(self) -> Sequence[Finish]:
        """Its finishes, with one for each member where several shared a seat."""
        if not any(map(_MEMBERS, self.finishes)):
            return self.finishes
        return [each for finish in self.finishes for each in finish.each_person]

    @property
    def credits(self) -> list[Finish]:
        """One for each person who played, alone or in a team."""
        return [each for each in self.each_person if each.person]

    @property
    def gives_points(self) -> bool:
        """Only if at least two people, or two teams, played it."""
        return self.counts and len({each.side for each in self.present if not each.is_bot}) > 1

    @property
    def date(self) -> str:
        return self.entry.header.date if self.entry.header else ""

    @property
    def span(self) -> tuple[datetime, datetime] | None:
        return self.entry.span

    def strike(self, *, is_struck: bool) -> Strike:
        """The edit that leaves it out, or that lets it count again."""
        header = self.entry.header
        return Strike(self.entry.number, self.date, is_struck, header.identity if header else None)

    def shares_of(self, finish: Finish) -> Shares:
        """A point for playing, one for each side beaten, and one for a win. Ties share them."""
        if finish.is_absent or not self.gives_points:
            return Shares()
        if finish.place is None:
            return Shares(SHARES_A_POINT)
        places = {f.side: f.place for f in self.finishes if f.place and not f.is_bot}
        rivals = [place for side, place in places.items() if side != finish.side]
        beaten = sum(place > finish.place for place in rivals)
        tied = rivals.count(finish.place)
        winners = len({each.side for each in self.finishes if each.is_winner})
        winning = SHARES_A_POINT // winners if finish.is_winner else 0
        return Shares(SHARES_A_POINT, beaten * SHARES_A_POINT + tied * SHARES_A_POINT // 2, winning)


def points_of(shares: int) -> int | float:
    if shares % SHARES_A_POINT:
        return round(shares / SHARES_A_POINT, 3)
    return shares // SHARES_A_POINT


def play_of(
    entry: HistoryEntry,
    kind: GameKind,
    identities: Identities,
    *,
    is_struck: bool = False,
    has_played_alone: Callable[[str], bool] = bool,
) -> Play:
    """The play that a record holds, with its people as they are known now.

    In an old quiz, a name is taken for a team's unless that person `has_played_alone`.
    """
    header, summary, players, people = entry.header, entry.summary, entry.players, entry.people
    result = None
    if header and summary:
        result = summary.result or result_of_old(summary, header.game, players, kind.lowest_wins)
    placed = {each.seat: each for each in result.places} if result else {}
    winners, absent = (result.winners, result.absent) if result else ((), ())
    teams = {seat: team for team in entry.teams for seat in team.seats}
    ids = entry.persons
    is_old = header is not None and header.people is None
    seen: set[str] = set()

    def once(person: Person) -> Person | None:
        """None for the second of two who were merged, and have met after all."""
        if person.id in seen:
            return None
        seen.add(person.id)
        return person

    finishes = []
    for seat, name in players.items():
        team, person = teams.get(seat), None
        if id_ := ids.get(seat):
            person = once(identities.known(id_, name))
        elif is_old and not team and seat in people and not is_an_animal(name):
            guessed = identities.known(None, name)
            if kind.has_teams and not has_played_alone(guessed.id):
                team = Team(guessed.name)
            else:
                person = once(guessed)
        own = placed.get(seat)
        finish = Finish(
            seat,
            person.name if person else name,
            person.id if person else None,
            seat not in people,
            seat in winners,
            own.place if own else None,
            own.score if own else None,
            seat in absent,
        )
        if team:
            members = (once(identities.known(each.id, each.name)) for each in team.members)
            finish = replace(finish, team=team.name, members=tuple(filter(None, members)))
        finishes.append(finish)
    return Play(entry, kind, tuple(finishes), result, is_struck)
