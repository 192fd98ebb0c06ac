"""Keeps each phone at the seat of its person, from scene to scene."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from companion.records.lines import Person
from companion.scenes.events import Refusal
from companion.scenes.players import Players
from companion.scenes.scene import ALL_SEATS
from companion.table.phones.guests import Guest, Guests
from companion.table.phones.taps import Taps
from companion.text.messages import say
from companion.text.names import folded
from companion.web.messages import BENCH

if TYPE_CHECKING:
    from companion.table.table import RunningTable

TAKEN = say("Another phone has that seat. The host can free it")


class Lineup:
    """Who plays in the scene, as far as phones can join them."""

    def __init__(self, table: "RunningTable") -> None:
        scene, self._regulars = table.scene, table.room.regulars
        self.players: Players = dict(scene.players) if scene.takes_phones else {}
        self.by_person: Mapping[str, int] = scene.seats_by_person if self.players else {}
        self.has_teams = scene.has_teams

    def seat_of(self, person: Person | None, team: str = "") -> int | None:
        if person and person.id in self.by_person:
            return self.by_person[person.id]
        teams = self.players.items() if self.has_teams and team else ()
        return next((seat for seat, name in teams if folded(name) == folded(team)), None)

    def has_people(self, seat: int) -> bool:
        return seat in self.by_person.values()

    def person_at(self, seat: int) -> Person | None:
        """Whoever plays there under their own name, and not for a team."""
        person = self._regulars.called(self.players.get(seat, ""))
        return person if person and self.by_person.get(person.id) == seat else None

    def is_nameless(self, seat: int) -> bool:
        is_an_animal = self.players.get(seat) == self._regulars.nobody_at(seat)
        return is_an_animal and not self.has_people(seat)

    def team_at(self, seat: int) -> str:
        is_a_team = self.has_teams and not (self.person_at(seat) or self.is_nameless(seat))
        return self.players.get(seat, "") if is_a_team else ""


class PhoneSeats:
    """Seats and moves phones. It never renames anyone. Raises `Refusal` if it cannot."""

    def __init__(self, table: "RunningTable", guests: Guests, taps: Taps) -> None:
        self._table, self._guests, self._taps = table, guests, taps

    def follow(self, *, is_a_new_scene: bool = False) -> None:
        """Moves each phone to where its person now plays. One whose seat is another's waits."""
        lineup, room = Lineup(self._table), self._table.room
        guests = [g for g in self._guests.placed.values() if not (g.is_removed or g.question)]
        for guest in guests:
            if is_a_new_scene and guest.owner:
                is_free = all(each.person != guest.owner for each in guests)
                if is_free and not guest.person:
                    guest.person = guest.owner
                guest.owner = None
            if person := guest.person:
                guest.person = room.regulars.with_id(person.id) or room.regulars.note(person)
                guest.home = 0 if room.has_gone(guest.person) else guest.home
        wanted = self._wanted(guests, lineup, is_a_new_scene=is_a_new_scene)
        for guest in guests:
            if guest.seat in ALL_SEATS and wanted.get(guest.seat) is not guest:
                self.put_on_the_bench(guest)
        for seat, guest in wanted.items():
            is_a_member = lineup.team_at(seat) and lineup.has_people(seat)
            home = guest.home if is_a_member else seat
            self.put(guest, seat)
            guest.home = home
            self._note_its_player(guest, lineup)
        for guest in guests:
            guest.name = lineup.players.get(guest.seat) or self._own_name(guest)
        present = (each for each in wanted.values() if not each.is_awaited)
        room.guests = {each.seat: each.name for each in present}
        if is_a_new_scene:
            for guest in wanted.values():
                self.join(guest)

    def join(self, guest: Guest) -> None:
        """Lets a phone that has a seat play, if it does not yet and the scene lets it."""
        scene = self._table.scene
        if guest.seat in ALL_SEATS and not guest.is_awaited:
            self.choose_its_claims(guest)
            if guest.seat not in scene.players:
                self.give_its_name(guest)

    def give_its_name(self, guest: Guest) -> None:
        self._table.scene.welcome(guest.seat, self._own_name(guest))

    def move(self, guest: Guest, seat: int) -> None:
        """Moves a phone for the host. Before a game its person comes along, or else it is lent."""
        scene, lineup = self._table.scene, Lineup(self._table)
        if seat in self._guests.placed:
            raise Refusal(TAKEN)
        self.check_open(seat)
        if seat in lineup.players:
            guest.person, guest.team = lineup.person_at(seat), lineup.team_at(seat)
        elif guest.seat in lineup.players:
            scene.dismiss(guest.seat)
        if seat not in lineup.players and Lineup(self._table).seat_of(guest.person, guest.team):
            # They play on where they are.
            guest.owner, guest.person, guest.team = guest.person, None, ""
        guest.is_removed, guest.question = False, None
        self.put(guest, seat)
        self.join(guest)

    def check_open(self, seat: int) -> None:
        if seat not in self._table.scene.open_seats:
            raise Refusal(say("Seat {seat} is not in this game", seat=seat))

    def switch_claims(self, guest: Guest) -> None:
        guest.claims_here = not self._table.seating.is_on_a_phone(guest.seat)
        self.choose_its_claims(guest)

    def choose_its_claims(self, guest: Guest) -> None:
        """A seat that has wired buttons claims with those, unless its phone has said otherwise."""
        seating, claims_here = self._table.seating, guest.claims_here
        if claims_here is None:
            claims_here = (
                seating.is_on_a_phone(guest.seat) or guest.seat not in seating.wired_seats()
            )
        if claims_here and not guest.is_awaited:
            seating.claim_on(guest.seat, guest.source)
        elif seating.is_on_a_phone(guest.seat):
            seating.claim_on(guest.seat, None)

    def put(self, guest: Guest, seat: int) -> None:
        if guest.seat != seat:
            self.take_away(guest)
            guest.seat = seat
            if seat != guest.home:
                guest.claims_here = None
            self._guests.placed[seat] = guest
            self.choose_its_claims(guest)
        guest.home = seat

    def put_on_the_bench(self, guest: Guest) -> None:
        if guest.seat in ALL_SEATS:
            self.take_away(guest)
            guest.seat = next(each for each in BENCH if each not in self._guests.placed)
            self._guests.placed[guest.seat] = guest

    def take_away(self, guest: Guest) -> None:
        """Takes a phone from its place. Its key works no more, unless it is put somewhere else."""
        self._taps.lose(guest)
        if self._table.seating.is_on_a_phone(guest.seat):
            self._table.seating.claim_on(guest.seat, None)
        del self._guests.placed[guest.seat]

    def _wanted(
        self, guests: list[Guest], lineup: Lineup, *, is_a_new_scene: bool
    ) -> dict[int, Guest]:
        """The phone for each seat. Of two that could have one, the one that is there keeps it."""
        scene, wanted = self._table.scene, dict[int, Guest]()
        own = {each: lineup.seat_of(each.person, each.team) for each in guests}
        for guest in sorted(guests, key=lambda each: own[each] != each.seat):
            if seat := own[guest]:
                wanted.setdefault(seat, guest)
        others = sorted((g for g in guests if g.home and not own[g]), key=lambda g: g.seat)
        for guest in others:
            if guest.home not in wanted and _may_stay(guest, lineup, is_a_new_scene=is_a_new_scene):
                wanted[guest.home] = guest
            elif scene.is_gathering and not is_a_new_scene and guest.seat == guest.home:
                guest.home = 0  # The table has given its seat to someone else.
        if scene.is_gathering and is_a_new_scene:
            free = (s for s in scene.open_seats if s not in wanted and s not in lineup.players)
            left_out = [
                g for g in others if wanted.get(g.home) is not g or g.home not in scene.open_seats
            ]
            for guest, seat in zip(left_out, [*free], strict=False):
                wanted = {s: each for s, each in wanted.items() if each is not guest}
                wanted[seat] = guest
        return wanted

    def _note_its_player(self, guest: Guest, lineup: Lineup) -> None:
        """A phone that is nobody's becomes that of whoever the table names at its seat."""
        if name := lineup.players.get(seat := guest.seat):
            guest.person = guest.person or lineup.person_at(seat)
            if team := lineup.team_at(seat):
                guest.team = "" if guest.person and lineup.has_people(seat) else team
            guest.stands_in_for = "" if lineup.has_people(seat) else name

    def _own_name(self, guest: Guest) -> str:
        scene, is_seated = self._table.scene, guest.seat in ALL_SEATS
        plays_as_a_team = scene.has_teams and is_seated
        is_only_a_team = not (scene.takes_phones or guest.person)
        if guest.team and (plays_as_a_team or is_only_a_team):
            return guest.team
        if guest.person:
            return guest.person.name
        return self._table.room.regulars.nobody_at(guest.seat) if is_seated else guest.team


def _may_stay(guest: Guest, lineup: Lineup, *, is_a_new_scene: bool) -> bool:
    """Whether a phone whose person does not play may be at its home."""
    if (seat := guest.home) not in lineup.players:
        return True
    if guest.seat == seat and not is_a_new_scene:
        return guest.person is None or not lineup.has_people(seat)
    return guest.stands_in_for == lineup.players[seat] and not lineup.has_people(seat)
