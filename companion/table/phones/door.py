"""Lets phones in as the people that they say they are, and asks the table where it is in doubt."""

import itertools
from typing import TYPE_CHECKING, NamedTuple

from companion.people.edits import Rename
from companion.records.lines import Person, Team
from companion.scenes.commands import Command
from companion.scenes.events import Cue, Refusal
from companion.scenes.names import ANOTHER
from companion.scenes.scene import ALL_SEATS
from companion.scenes.services import ADMIT
from companion.scenes.spelling import MOST_LETTERS
from companion.table.phones.guests import Guest, Guests, Question
from companion.table.phones.seats import TAKEN, Lineup, PhoneSeats
from companion.text.messages import Words, say
from companion.text.names import folded, is_blank, printable, short_name, tidied
from companion.web.messages import BENCH, Sit

if TYPE_CHECKING:
    from companion.table.table import RunningTable

ASKS = say(
    "A phone says that it is {name}’s. Hold your claim button or touch the three dots to answer."
)


class _Wish(NamedTuple):
    """What a phone has asked for. A name with no person and no team is that of someone new."""

    seat: int
    name: str
    person: Person | None
    is_team: bool
    holders: tuple[Guest, ...]
    """The phones that would have to make way."""


class Door:
    """Admits, renames and removes phones. Raises `Refusal` if it cannot."""

    def __init__(self, table: "RunningTable", guests: Guests, seats: PhoneSeats) -> None:
        self._table, self._guests, self._seats = table, guests, seats
        self._numbers = itertools.count(1)

    @property
    def asking(self) -> Guest | None:
        """Of the phones that wait for the table's answer, the one that has waited longest."""
        waiting = (
            g
            for g in self._guests.placed.values()
            if g.question and g.key in self._guests.connected
        )
        return min(waiting, key=lambda each: each.question or (), default=None)

    def answers(self) -> tuple[Command, ...]:
        """The host's yes and no to the phone that is asking. The argument of a no is negative."""
        if not (self.asking and (question := self.asking.question)):
            return ()
        name = short_name(question.name)
        return (
            Command(ADMIT, say("Let the phone in as {name}", name=name), argument=question.number),
            Command(ADMIT, say("That phone is not {name}’s", name=name), argument=-question.number),
        )

    def enter(self, guest: Guest | None, sit: Sit) -> tuple[Guest, Words]:
        """Lets in a new phone or one on the bench, or asks the table. Returns it, and a remark."""
        wish, scene = self._wish(guest, sit), self._table.scene
        guest = guest or self._new_guest()
        has_played = wish.seat in Lineup(self._table).players and scene.has_played(wish.seat)
        is_known = guest.person is not None and guest.person == wish.person
        if guest.is_removed or wish.holders or (has_played and not is_known):
            name = wish.name or self._table.room.regulars.nobody_at(wish.seat)
            guest.question = Question(
                next(self._numbers), name, Sit(wish.seat, wish.name, wish.is_team)
            )
            self._table.announce(Cue("choose"))
            return guest, ""
        is_back = wish.person and wish.person not in (*self._table.room.here, guest.person)
        guest.question = None
        self._let_in(guest, wish)
        words = say("Welcome back, {name}. Are you another {name}? Then leave, and add a letter")
        return guest, words.filled(name=short_name(wish.name)) if is_back else ""

    def answer(self, guest: Guest, *, is_yes: bool) -> tuple[Guest, ...]:
        """Carries out the table's answer. Returns the phones that have had to make way."""
        question, guest.question = guest.question, None
        if not (question and is_yes):
            raise Refusal(say("The table has said no"))
        wish = self._wish(guest, question.sit)
        self._let_in(guest, wish)
        return wish.holders

    def rename(self, guest: Guest, typed: str) -> Rename | None:
        """Gives a seated phone a name. Returns the edit to save, if its person is renamed."""
        room, lineup = self._table.room, Lineup(self._table)
        name = _checked(typed)
        if not name or name == guest.name:
            return None
        known = room.regulars.now_called(name)
        others = *lineup.players.items(), *((g.seat, g.name) for g in self._guests.placed.values())
        is_taken = any(folded(each) == folded(name) for seat, each in others if seat != guest.seat)
        is_another = known not in (None, guest.person)
        if is_taken or (is_another and self._table.scene.has_played(guest.seat)):
            raise Refusal(ANOTHER.filled(name=name))
        edit = None
        if is_another:
            guest.person, guest.team = room.meet(name), ""
        elif known is None and (lineup.has_teams or (guest.team and not guest.person)):
            self._name_its_team(guest, name, lineup)
        elif guest.person:
            edit = room.regulars.rename(guest.person, name) if name != guest.person.name else None
            guest.person, guest.team = Person(guest.person.id, name), ""
        else:
            guest.person = self._meet(name)
        self._seats.give_its_name(guest)
        return edit

    def leave(self, guest: Guest) -> None:
        self._table.scene.dismiss(guest.seat)
        self._seats.take_away(guest)

    def remove(self, guest: Guest) -> None:
        """Puts a phone on the bench for the host. It keeps its key, so it is known again."""
        self._table.scene.dismiss(guest.seat)
        self._seats.put_on_the_bench(guest)
        guest.is_removed, guest.question, guest.home = True, None, 0
        guest.name = guest.person.name if guest.person else guest.name

    def _wish(self, guest: Guest | None, sit: Sit) -> _Wish:
        lineup, seat = Lineup(self._table), sit.seat
        others = [each for each in self._guests.placed.values() if each is not guest]
        name = sit.name if sit.name in lineup.players.values() else _checked(sit.name)
        if not (name or seat):
            raise Refusal(say("Type your name first"))
        if guest and guest.person and not name and lineup.seat_of(guest.person) == seat:
            name = guest.person.name  # They have tapped their own team.
        name = name or self._name_at(seat, lineup)
        person = self._known_as(name)
        is_a_teams = sit.is_team or lineup.has_teams or any(g.team == name for g in others)
        is_team = bool(name) and not person and is_a_teams
        if person and sit.is_team:
            raise Refusal(ANOTHER.filled(name=name))
        holders = [g for g in others if _is_theirs(g, person, name if is_team else "")]
        is_anothers = seat in lineup.players and not lineup.is_nameless(seat)
        if (own := lineup.seat_of(person, name)) and (own == seat or not is_anothers):
            seat = own
        elif seat:
            self._check_free(seat, name, lineup)
        there = next((each for each in others if each.seat == seat), None)
        is_in_use = seat in lineup.players or not self._table.scene.takes_phones
        if there and is_in_use and there not in holders:
            if name and not own:
                raise Refusal(TAKEN)
            if not (person and there.person):  # A team's members may take turns.
                holders.append(there)
        return _Wish(seat, name, person, is_team, tuple(holders))

    def _name_at(self, seat: int, lineup: Lineup) -> str:
        """Whom a phone means that has chosen this seat, and has given no name."""
        if seat in lineup.players:
            return "" if lineup.is_nameless(seat) else lineup.players[seat]
        there = None if self._table.scene.takes_phones else self._guests.placed.get(seat)
        return there.name if there and (there.person or there.team) else ""

    def _known_as(self, name: str) -> Person | None:
        """Whom a name means. One that someone here has given up is free, unless it is in play."""
        room = self._table.room
        person = room.regulars.called(name)
        is_in_play = name in self._table.scene.players.values()
        is_given_up = person in room.here and not room.regulars.now_called(name)
        return None if is_given_up and not is_in_play else person

    def _check_free(self, seat: int, name: str, lineup: Lineup) -> None:
        self._seats.check_open(seat)
        if seat in lineup.players and not lineup.is_nameless(seat) and name != lineup.players[seat]:
            player = short_name(lineup.players[seat])
            raise Refusal(say("{name} plays at that seat. Choose another", name=player))
        elsewhere = (each for other, each in lineup.players.items() if other != seat)
        if folded(name) in map(folded, elsewhere):
            raise Refusal(ANOTHER.filled(name=name))

    def _new_guest(self) -> Guest:
        """Puts a new phone on the bench, which must keep room for all who are seated."""
        guests = self._guests
        if len(guests.placed) >= len(BENCH):
            gone = (
                g
                for g in guests.placed.values()
                if g.seat in BENCH and g.key not in guests.connected
            )
            if (spare := min(gone, key=lambda each: each.is_removed, default=None)) is None:
                raise Refusal(say("The table has room for {most} phones", most=len(BENCH)))
            self._seats.take_away(spare)
        guest = guests.seat(next(each for each in BENCH if each not in guests.placed), "")
        guest.is_for_the_next_evening = self._table.is_the_evening_over()
        return guest

    def _let_in(self, guest: Guest, wish: _Wish) -> None:
        for holder in wish.holders:
            holder.team = ""
            if wish.person:
                holder.person = None
            if not (holder.is_removed or holder.person):
                self._seats.take_away(holder)
        person = wish.person and self._table.room.arrive(wish.person)
        is_in_play = wish.name in self._table.scene.players.values()
        if wish.name and not (person or wish.is_team or is_in_play):
            person = self._meet(wish.name)
        guest.person, guest.team = (guest.person, wish.name) if wish.is_team else (person, "")
        guest.is_removed, guest.question = False, None
        home = guest.home
        if wish.seat not in ALL_SEATS:
            return
        is_a_team = bool(Lineup(self._table).team_at(wish.seat))
        if (idle := self._guests.placed.get(wish.seat)) is not None:
            self._seats.put_on_the_bench(idle)
            idle.home = idle.home if is_a_team else 0
        self._seats.put(guest, wish.seat)
        guest.home = home if is_a_team and person and home else wish.seat
        if wish.name and Lineup(self._table).is_nameless(wish.seat):
            self._seats.give_its_name(guest)
        self._seats.join(guest)

    def _meet(self, name: str) -> Person:
        room = self._table.room
        return room.meet(name, [each.name for each in room.here])

    def _name_its_team(self, guest: Guest, name: str, lineup: Lineup) -> None:
        """One who has played under their own name stays in the team that they name."""
        room = self._table.room
        guest.team = name
        if person := lineup.person_at(guest.seat):
            room.form([*room.teams, Team(name, (), (person,))])


def _is_theirs(guest: Guest, person: Person | None, team: str) -> bool:
    if person:
        return guest.person is not None and guest.person.id == person.id
    return bool(team) and guest.person is None and folded(guest.team) == folded(team)


def _checked(typed: str) -> str:
    name = printable(tidied(typed))
    if len(name) > MOST_LETTERS:
        raise Refusal(say("A name has {most} letters at most", most=MOST_LETTERS))
    if name and is_blank(name):
        raise Refusal(say("A name needs a letter that can be seen"))
    return name
