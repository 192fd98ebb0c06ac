"""This evening at the table: who is here, who sat where, and their teams."""

import secrets
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from companion.people.bests import Bests
from companion.people.calendar import NIGHT
from companion.people.identities import Identities
from companion.people.regulars import Regulars
from companion.records.lines import EveningId, Person, Team
from companion.text.names import folded

_SURELY_A_NEW_EVENING = timedelta(hours=18)
_MOST_REMEMBERED = 200


class Tonight(Struct, frozen=True, kw_only=True):
    """What is kept of an evening besides its games, in `tonight.json`."""

    dibs: int = 1
    evening: EveningId
    date: datetime
    """When something last happened in it."""
    was_asked: bool = False
    is_listed: bool = False
    """Whether the host has said who is here."""
    here: tuple[Person, ...] = ()
    teams: tuple[Team, ...] = ()
    met: tuple[Person, ...] = ()
    """The latest people, some of whom may be in no record yet."""


class Recalled(NamedTuple):
    """What the disk knows."""

    regulars: Regulars
    bests: Bests
    tonight: Tonight | None = None
    """The latest evening, which may be long over."""
    was_ended: bool = False
    last_company: tuple[Person, ...] = ()
    last_time: Mapping[int, Person] = {}
    seats: Mapping[int, Person] = {}
    team_names: Mapping[int, str] = {}


class Room:
    """The people at the table this evening. Whoever gives a name is then known by an id."""

    def __init__(
        self, recalled: Recalled | None, now: datetime, *, is_clock_right: bool = True
    ) -> None:
        recalled = recalled or Recalled(Regulars(Identities()), Bests())
        self.regulars, self.bests = recalled.regulars, recalled.bests
        self.guests: Mapping[int, str] = {}
        """The name that goes with each seat's phone."""
        self.on_change: Callable[[], object] = tuple
        self.on_new_evening: Callable[[], object] = tuple
        self._tonight = recalled.tonight or Tonight(evening=_evening_after(None), date=now)
        self._last_time = {seat: each.id for seat, each in recalled.last_time.items()}
        self._seats = {seat: each.id for seat, each in recalled.seats.items()}
        self._team_names = dict(recalled.team_names)
        self.last_company = self._known(each.id for each in recalled.last_company)
        """Those who were here on the evening before."""
        self.is_over = self._was_ended = recalled.was_ended
        """Whether the next game begins a new evening, unless the host says otherwise."""
        self.is_in_doubt = False
        if recalled.tonight and not recalled.was_ended:
            self.note_a_gap(now - recalled.tonight.date, is_sure=is_clock_right)

    # The evening.

    @property
    def evening(self) -> EveningId:
        return self._tonight.evening

    @property
    def is_to_be_asked(self) -> bool:
        return self.is_over or self.is_in_doubt or not self._tonight.was_asked

    def note_a_gap(self, gap: timedelta, *, is_sure: bool) -> None:
        """Nothing has happened for so long, by a clock that may be wrong."""
        self.is_over |= gap > NIGHT
        ran_backwards = gap < -timedelta(hours=1)
        self.is_in_doubt = not is_sure or ran_backwards or NIGHT < gap < _SURELY_A_NEW_EVENING

    def settle(self, *, is_new: bool | None = None) -> None:
        """Begins a new evening if the host says so, or with None if this one seems to be over."""
        is_new = self.is_over if is_new is None else is_new
        self.is_over = self.is_in_doubt = False
        if is_new:
            self._was_ended = False
            self.last_company = self.here or self.last_company
            self._tonight = Tonight(evening=_evening_after(self.evening), date=self._tonight.date)
            self._seats, self._team_names = {}, {}
            self.on_new_evening()
            self.on_change()

    def take(self, recalled: Recalled) -> None:
        """Takes in what the host has changed, here or on the command line."""
        known, self.regulars, self.bests = self.regulars, recalled.regulars, recalled.bests
        for each in reversed(known.latest_first()):
            self.regulars.note(each)
        is_the_same = recalled.tonight is not None and recalled.tonight.evening == self.evening
        if is_the_same and recalled.was_ended != self._was_ended:
            self.is_over = self._was_ended = recalled.was_ended

    def kept(self, now: datetime) -> Tonight:
        """What to save, as something has just happened."""
        met = tuple(self.regulars.latest_first()[:_MOST_REMEMBERED])
        self._tonight = replace(self._tonight, date=now)
        return replace(self._tonight, met=met)

    # Who is here.

    @property
    def here(self) -> list[Person]:
        """In the order in which they came."""
        return self._known(each.id for each in self._tonight.here)

    @property
    def teams(self) -> list[Team]:
        return [
            replace(team, members=tuple(self._known(each.id for each in team.members)))
            for team in self._tonight.teams
        ]

    @property
    def is_listed(self) -> bool:
        return self._tonight.is_listed

    def note_the_answer(self) -> None:
        """The host has said who is here, or has skipped that."""
        self._change(was_asked=True, is_listed=bool(self.here))

    def arrive(self, person: Person) -> Person:
        person = self.regulars.note(person)
        if person not in self.here:
            self._change(here=(*self._tonight.here, person))
        return person

    def has_gone(self, person: Person) -> bool:
        came = (self.regulars.identities.current(each.id) for each in self._tonight.here)
        return self.is_listed and person.id not in came

    def depart(self, person: Person) -> None:
        self.depart_from_the_team(person)
        self._seats = {seat: each for seat, each in self._seats.items() if each != person.id}
        self._change(here=tuple(each for each in self.here if each != person))

    def depart_from_the_team(self, person: Person) -> None:
        self.form(
            replace(t, members=tuple(m for m in t.members if m != person)) for t in self.teams
        )

    def meet(self, name: str, others: Iterable[str] = ()) -> Person:
        """Someone has given this name, beside those with the `others`."""
        beside = [*filter(None, map(self.regulars.now_called, others))]
        return self.arrive(self.regulars.meet(name, [each.id for each in beside]))

    def form(self, teams: Iterable[Team]) -> None:
        self._change(teams=tuple(teams))

    # Seats.

    def name_at(self, seat: int, players: Mapping[int, str], *, has_teams: bool = False) -> str:
        """The name for one who joins these players: that seat's last, or else its animal's."""
        taken = {
            folded(name)
            for other, name in (*players.items(), *self.guests.items())
            if other != seat
        }
        team = self._team_names.get(seat) if has_teams else None
        members = [each for team in self.teams for each in team.members] if has_teams else []
        last = (p.name for p in self._known([self._seats.get(seat, "")]) if p not in members)
        names = filter(None, (self.guests.get(seat), team, *last))
        free = (each for each in names if folded(each) not in taken)
        return next(free, self.regulars.nobody_at(seat))

    def waiting(self, players: Mapping[int, str]) -> list[Person]:
        """Those who are here, and are not among these players."""
        seated = [*map(self.regulars.called, players.values())]
        return [each for each in self.here if each not in seated]

    def last_time(self, seats: Collection[int], but: Collection[str] = ()) -> dict[int, str]:
        """The last game's players, as far as they are here. They keep their seats if they can."""
        people = {seat: self.regulars.with_id(each) for seat, each in self._last_time.items()}
        here, hidden = self.here, self.regulars.identities.hidden
        names = {
            seat: each.name
            for seat, each in people.items()
            if each and each.id not in hidden and each.name not in but
            if each in here or not self.is_listed
        }
        free = (seat for seat in seats if seat not in names)
        placed = {seat if seat in seats else next(free, 0): name for seat, name in names.items()}
        return {seat: name for seat, name in sorted(placed.items()) if seat}

    def note(self, players: Mapping[int, str], *, has_teams: bool = False) -> None:
        """These have played, or were about to."""
        people = {seat: self.regulars.called(name) for seat, name in players.items()}
        ids = {seat: self.arrive(each).id for seat, each in people.items() if each}
        if has_teams:
            named = {s: n for s, n in players.items() if n != self.regulars.nobody_at(s)}
            self._team_names |= {seat: name for seat, name in named.items() if seat not in ids}
        else:
            stayed = {
                s: e for s, e in self._seats.items() if s not in players and e not in ids.values()
            }
            self._seats = stayed | ids
            self._last_time = ids or self._last_time

    def _known(self, ids: Iterable[str]) -> list[Person]:
        people = dict.fromkeys(filter(None, map(self.regulars.with_id, ids)))
        return [each for each in people if each.id not in self.regulars.identities.hidden]

    def _change(self, **fields: object) -> None:
        self._tonight = replace(self._tonight, **fields)
        self.on_change()


def _evening_after(evening: EveningId | None) -> EveningId:
    return EveningId(secrets.token_hex(8), evening.turn + 1 if evening else 1)
