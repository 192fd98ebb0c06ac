"""Who is here this evening, which seat offers whose name, and when an evening is over."""

from datetime import UTC, datetime, timedelta

import pytest

from companion.people.bests import Bests
from companion.people.edits import Hide, Merge, Rename
from companion.people.identities import Identities
from companion.people.regulars import Regulars
from companion.people.room import Recalled, Room, Tonight
from companion.records.lines import EveningId, Person, Team

EIGHT = datetime(2026, 3, 1, 20, tzinfo=UTC)
ANA, BEN, CY = EVERYONE = Person("a", "Ana"), Person("b", "Ben"), Person("c", "Cy")
SEATS = range(1, 5)


def recalled(*edits, here=(), evening="first", **how):
    tonight = Tonight(evening=EveningId(evening, 1), date=EIGHT, was_asked=True, here=here)
    return Recalled(Regulars(Identities(edits), EVERYONE), Bests(), tonight, **how)


def offered(room, players=(), **how):
    return [room.name_at(seat, dict(players), **how) for seat in (1, 2, 3)]


@pytest.mark.parametrize(
    ("minutes", "is_over", "is_in_doubt"),
    [
        (-61, False, True),
        (-60, False, False),
        (360, False, False),
        (361, True, True),
        (1079, True, True),
        (1080, True, False),
    ],
)
def test_a_gap_ends_the_evening_and_an_odd_one_asks_the_host(minutes, is_over, is_in_doubt):
    now = EIGHT + timedelta(minutes=minutes)
    room = Room(recalled(), now)
    assert (room.is_over, room.is_in_doubt) == (is_over, is_in_doubt)
    assert Room(recalled(), now, is_clock_right=False).is_in_doubt
    assert not Room(recalled(was_ended=True), now).is_in_doubt


def test_a_new_evening_forgets_the_seats_and_remembers_the_company():
    seats = {"seats": {1: ANA}, "team_names": {2: "Foxes"}}
    room, calls = Room(recalled(here=(ANA, BEN), was_ended=True, **seats), EIGHT), []
    room.on_change, room.on_new_evening = lambda: calls.append("save"), lambda: calls.append("new")
    assert offered(room, has_teams=True) == ["Ana", "Foxes", "Owl"]
    room.settle()
    assert (room.evening.turn, room.here, calls) == (2, [], ["new", "save"])
    assert (room.is_over, room.is_to_be_asked) == (False, True)
    assert offered(room, has_teams=True) == offered(Room(None, EIGHT))
    room.settle(is_new=True)
    assert (room.evening.turn, room.last_company) == (3, [ANA, BEN])
    assert Room(None, EIGHT).evening.turn == 1
    assert Room(recalled(last_company=(CY,)), EIGHT).last_company == [CY]


def test_an_evening_that_is_ended_elsewhere_is_over_here_unless_the_host_goes_on():
    room = Room(recalled(), EIGHT)
    di = room.meet("Di")
    room.take(recalled(evening="another", was_ended=True))
    assert (room.is_over, room.here) == (False, [di])
    room.take(recalled(was_ended=True))
    assert room.is_over
    room.settle(is_new=False)
    room.take(recalled(was_ended=True))
    assert (room.is_over, room.evening.id) == (False, "first")


def test_the_latest_two_hundred_people_are_kept_with_the_time():
    room, later = Room(None, EIGHT), EIGHT + timedelta(hours=1)
    for number in range(201):
        room.regulars.meet(f"P{number}")
    kept = room.kept(later)
    assert (kept.date, len(kept.met), kept.met[0].name) == (later, 200, "P200")


def test_one_who_goes_home_leaves_their_seat_and_their_team():
    room = Room(recalled(here=EVERYONE, seats={1: ANA, 2: BEN}), EIGHT)
    room.form([Team("Foxes", (), (ANA, CY))])
    assert offered(room, has_teams=True)[:2] == [offered(Room(None, EIGHT))[0], "Ben"]
    room.depart(ANA)
    assert not room.has_gone(ANA)  # Nobody has said who is here.
    room.note_the_answer()
    assert [*map(room.has_gone, EVERYONE)] == [True, False, False]
    assert (room.here, room.teams) == ([BEN, CY], [Team("Foxes", (), (CY,))])
    assert offered(room)[:2] == [offered(Room(None, EIGHT))[0], "Ben"]


def test_a_seat_offers_its_phones_name_and_then_its_last_but_none_twice():
    room = Room(recalled(seats={1: ANA, 2: BEN, 3: CY}, team_names={1: "Foxes"}), EIGHT)
    assert offered(room, {1: "Ana", 4: "cy"}) == ["Ana", "Ben", "Owl"]
    room.guests = {2: "Cy"}
    assert offered(room) == ["Ana", "Cy", "Owl"]


def test_a_game_leaves_each_seat_its_player_or_its_team():
    room = Room(recalled(seats={1: ANA, 2: BEN, 3: CY}), EIGHT)
    room.note({2: "Ana"})
    room.note({4: "Nobody known"})
    assert (offered(room)[1:], room.last_time(SEATS)) == (["Ana", "Cy"], {2: "Ana"})
    assert offered(room)[0] not in ("Ana", "Ben")
    room.note({1: "Foxes", 2: "Ben", 3: "Owl"}, has_teams=True)
    room.note({4: "Badgers"}, has_teams=True)
    assert (offered(room, has_teams=True), room.here) == (["Foxes", "Ana", "Cy"], [ANA, BEN])


def test_the_last_players_keep_their_seats_as_far_as_the_game_has_them():
    last_time = {1: ANA, 6: BEN, 7: CY}
    room = Room(recalled(here=(ANA, CY), last_time=last_time), EIGHT)
    assert room.last_time((1, 2)) == {1: "Ana", 2: "Ben"}
    assert room.last_time(SEATS, but=["Ana"]) == {1: "Ben", 2: "Cy"}
    room.note_the_answer()
    assert room.last_time(SEATS) == {1: "Ana", 2: "Cy"}
    hidden = Room(recalled(Hide("Ben", person="b"), here=(BEN,), last_time=last_time), EIGHT)
    assert (hidden.last_time(SEATS), hidden.here) == ({1: "Ana", 2: "Cy"}, [])


def test_a_former_name_means_its_person_unless_they_sit_beside_it():
    room = Room(recalled(), EIGHT)
    assert room.regulars.rename(ANA, "Anna") == Rename("Ana", "Anna", "a")
    assert (room.regulars.now_called("Ana"), room.meet("ana")) == (None, Person("a", "Anna"))
    assert room.meet("Anna", ["Anna"]).id == "a"
    other = room.meet("Ana", ["Anna"])
    assert (other.name, room.regulars.called("Ana")) == ("Ana", other)
    assert [each.name for each in room.regulars.latest_first()] == ["Ana", "Anna", "Cy", "Ben"]


def test_two_who_are_merged_are_one_under_either_name_and_can_be_shown_again():
    edits = Merge("Ben", "Ana", "b", "a"), Merge("Ana", "Ben", "a", "b"), Hide("Ben", person="b")
    room = Room(recalled(*edits, Hide("Ana", False, "a"), here=EVERYONE), EIGHT)
    assert (room.here, room.regulars.called("Ben")) == ([ANA, CY], ANA)


def test_an_old_records_name_follows_old_edits_but_no_name_that_was_handed_on():
    old = Identities([Rename("Bob", "Rob"), Merge("Bobby", "Rob"), Hide("Cy")])
    assert [*map(old.person_of, ("ROB", "Bobby", "Bob"))] == ["bob"] * 3
    assert (old.name_of("bob", "Bob"), old.hidden) == ("Rob", {"cy"})
    handed_on = Identities([Rename("Sam", "Samantha", "sam"), Rename("Ben", "Sam", "b")])
    assert [*map(handed_on.person_of, ("Sam", "Samantha"))] == ["sam", "sam"]
    assert Identities([Rename("Sam", "Samantha"), Rename("Ben", "Sam")]).person_of("Sam") == "ben"
