"""A phone comes back to its own person, and never to another."""

import json
import stat

import pytest

from companion.records.lines import Team
from companion.web.messages import Ask, Knocked, Reply
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import answer, choose, points, quiz
from tests.people.table import (
    SHEET,
    Phones,
    end_the_sheet,
    move_the_date,
    open_game,
    play_a_sheet,
    say_who_is_here,
    to_the_menu,
    type_in,
)
from tests.rehearsal import game, judge
from tests.scanning import scanned
from tests.shelf.sitting import lobby_of, start
from tests.systems import IS_WINDOWS

THREE = "Ana", "Ben", "Cy"


def a_sheet_with_phones(lay_table, names=THREE, seats=(1,)):
    table = lay_table(pads=(), **lobby_of(SHEET, names))
    phones = Phones(table)
    return start(table), phones, *(phones.scan(seat) for seat in seats)


def finish(table, *scores):
    for score in scores:
        type_in(table, str(score))
    end_the_sheet(table)
    to_the_menu(table)


def test_moving_a_phone_renames_nobody(lay_table, home):
    table, phones, key = a_sheet_with_phones(lay_table)
    phones.host("move", 1, 2)
    assert (phones.place(key), tuple(table.players.values())) == ((2, "Ben"), THREE)
    phones.host("move", 2, 1)
    assert (phones.place(key), tuple(table.players.values())) == ((1, "Ana"), THREE)
    finish(table, 1, 9, 5)
    assert points(home) == {"Ben": 4, "Cy": 2, "Ana": 1}


def test_a_phone_that_is_moved_away_and_back_is_its_players_again(lay_table):
    table = lay_table(pads=(), **judge(players={1: "Ana", 2: "Ben"}))
    phones = Phones(table)
    key = phones.scan(2)
    phones.host("move", 2, 6)
    phones.host("move", 6, 2)
    assert (phones.place(key), table.players[2]) == ((2, "Ben"), "Ben")


def test_in_a_lobby_a_moved_phone_takes_over_a_player_who_is_there(lay_table):
    table = lay_table(pads=(), **game("flip-six", ()))
    phones = Phones(table)
    key = phones.scan(1, "Ana")
    table.tap(2)
    table.type("tab")
    type_in(table, "Ben")
    phones.host("move", 1, 2)
    assert (phones.place(key), table.players) == ((2, "Ben"), {1: "Ana", 2: "Ben"})


@pytest.mark.parametrize(
    "how", [lobby_of(SHEET, ("Sam", "Ben")), game("flip-six-scores", ("Sam", "Ben"))]
)
def test_a_rename_in_mid_game_makes_no_second_person(lay_table, home, how):
    table = lay_table(None, pads=(), toml="[flip_six]\nrounds = 1\n")
    play_a_sheet(table, {"Sam": 2, "Ben": 1})
    phones = Phones(table)
    open_game(table, how)
    key = phones.scan(1)
    start(table)
    phones.say(key, 1, "Samantha")
    if table.table.scene.game.name == "flip-six-scores":
        table.tap(1)
        for text in "-1", "9", "":
            type_in(table, text)
        to_the_menu(table)
    else:
        finish(table, 2, 1)
    assert (points(home), phones.place(key)) == ({"Samantha": 6, "Ben": 2}, (1, "Samantha"))


def test_a_rename_cannot_take_another_persons_name(lay_table):
    table, phones, key = a_sheet_with_phones(lay_table)
    phones.say(key, 1, "ben")
    assert "Someone else is called ben" in phones.remark
    assert tuple(table.players.values()) == THREE


def test_a_phone_follows_its_person_from_game_to_game(lay_table):
    table = lay_table(None, pads=())
    phones = Phones(table)
    ana, dan = phones.scan(1, "Ana"), phones.scan(2, "Dan")
    open_game(table, game("flip-six", ("Cy", "Ben", "Ana")))
    assert [phones.place(ana), phones.place(dan)] == [(3, "Ana"), (None, "Dan")]
    table.type("escape")
    choose(table, "House Flippers")
    assert table.players == {2: "Dan", 3: "Ana"}


def test_a_phone_with_no_seat_goes_where_its_person_is_picked(lay_table):
    table = lay_table(None, pads=())
    say_who_is_here(table, "Ana", "Ben")
    phones = Phones(table)
    ben = phones.scan(0, "ben")
    choose(table, "House Flippers")
    table.tap(4)
    table.touch("pick", 4, "Ben")
    assert (table.players, phones.place(ben)) == ({4: "Ben"}, (4, "Ben"))


def test_the_phone_of_one_who_has_gone_home_joins_no_lobby(lay_table):
    table = lay_table(None, pads=())
    say_who_is_here(table, "Ana", "Ben")
    phones = Phones(table)
    phones.scan(1, "Ana")
    phones.scan(2, "Ben")
    choose(table, "Who’s here", "Ana", "Done", "House Flippers")
    assert table.players == {2: "Ben"}


def test_after_a_restart_every_key_works_and_a_newcomer_takes_nobodys_place(lay_table, home):
    table, phones, ana, cy = a_sheet_with_phones(lay_table, seats=(1, 3))
    type_in(table, "4")
    keys = dict(table.table.phones.guests.keys)
    table.close()

    table = lay_table(None, pads=())
    phones = Phones(table)
    assert table.table.phones.guests.keys == keys
    dan = phones.scan(2, "Dan")
    choose(table, "Resume")
    assert [*map(phones.place, (ana, cy, dan))] == [(1, "Ana"), (3, "Cy"), (None, "Dan")]
    assert tuple(table.players.values()) == THREE


def test_the_keys_lie_in_one_file_that_only_its_owner_can_read(lay_table, home):
    table, _, key = a_sheet_with_phones(lay_table)
    finish(table, 1, 2, 3)
    table.close()
    files = [each for each in home.rglob("*") if each.is_file()]
    for each in key, *table.table.phones.guests.keys.values():
        assert [path.name for path in files if each.encode() in path.read_bytes()] == ["keys.json"]
    if not IS_WINDOWS:  # There, a file has the permissions of the user's folder.
        assert stat.S_IMODE((home / "keys.json").stat().st_mode) == 0o600


@pytest.mark.parametrize(
    "damage",
    [b"", b"[1", b'{"evening": 1, "were_invited": false, "keys": {"host": ""}, "guests": []}'],
)
def test_a_damaged_file_of_keys_gives_new_ones(lay_table, home, damage):
    (home / "keys.json").write_bytes(damage)
    table = lay_table(None, pads=())
    assert Phones(table).scan(1, "Ana")
    assert {*map(len, json.loads((home / "keys.json").read_bytes())["keys"].values())} == {22}


@pytest.mark.parametrize("restarts", [False, True])
def test_the_players_keys_end_with_the_evening(lay_table, monkeypatch, restarts):
    table, phones, key = a_sheet_with_phones(lay_table)
    finish(table, 1, 2, 3)
    before = dict(table.table.phones.guests.keys)
    if restarts:
        table.close()
        move_the_date(monkeypatch, days=7)
        table = lay_table(None, pads=())
        phones = Phones(table)
    else:
        choose(table, "Tonight", "End the evening")
        table.type("escape")
    early = phones.scan(2, "Dan")
    choose(table, "House Flippers")
    now = table.table.phones.guests.keys
    assert [role for role in now if now[role] != before[role]] == ["join"]
    assert (phones.place(key), phones.place(early)) == (None, (2, "Dan"))


def test_new_codes_leave_the_watch_key_and_reach_the_page_that_asked(lay_table):
    table = lay_table(None, pads=())
    host, guests = table.phone("host"), table.table.phones.guests
    before = dict(guests.keys)
    for label in "Tonight", "Invite phones", "Make new codes":
        host.tap(label)
        table.advance(ms(300))
    assert [role for role in before if guests.keys[role] == before[role]] == ["watch"]
    assert [each.key for each in table.server.sent if isinstance(each, Reply) and each.key] == [
        guests.keys["host"]
    ]
    choose(table, "A new watch page")
    assert guests.keys["watch"] != before["watch"]


def test_the_menus_invitation_lasts_for_the_evening(lay_table, monkeypatch):
    table = lay_table(None, pads=())
    Phones(table)
    table.table.phones.close()
    choose(table, "Invite phones")
    play_a_sheet(table, {"Ana": 1, "Ben": 0})
    table.close()
    assert lay_table(None, pads=()).table.phones.were_invited()
    move_the_date(monkeypatch, days=1)
    assert not lay_table(None, pads=()).table.phones.were_invited()


@pytest.mark.parametrize("by", ["buttons", "keys", "touch", "phone"])
def test_the_table_confirms_one_who_scans_again_in_another_browser(lay_table, by):
    table = lay_table(**lobby_of(SHEET, THREE), **({} if by == "buttons" else {"pads": ()}))
    phones = Phones(table)
    old = phones.scan(2)
    start(table)
    new = phones.scan(2, "ben")
    assert (phones.place(old), phones.place(new)[0]) == ((2, "Ben"), None)
    assert "A phone says that it is ben’s" in table.screen_text()
    yes = table.table.phones.questions[0]
    if by == "touch":
        table.touch("show_commands")
        table.touch_spot(yes.id, 0, yes.argument)
    elif by == "phone":
        table.__dict__["server"] = phones.server
        table.phone("host").tap("Let the phone in as ben")
    else:
        table.pick(3, "Let the phone in as ben")
    assert (phones.place(old), phones.place(new), table.notices) == (None, (2, "Ben"), ())


def test_the_table_can_say_no_and_the_menu_asks_by_itself(lay_table):
    table = lay_table(None, pads=())
    phones = Phones(table)
    old, new = phones.scan(1, "Sam"), phones.scan(2, "Sam")
    assert "If you are another Sam, add a letter" in str(phones.page(new).door.note)
    choose(table, "That phone is not Sam’s")
    assert (phones.remark, phones.place(old)) == ("The table has said no", (1, "Sam"))
    phones.say(new, 2, "Sam B")
    assert (phones.place(new), "Tonight" in table.titles) == ((2, "Sam B"), True)


def test_a_seat_that_has_played_is_not_taken_without_the_table(lay_table):
    table, phones = a_sheet_with_phones(lay_table, seats=())
    type_in(table, "7")
    assert [phones.place(phones.scan(seat))[0] for seat in (1, 2)] == [None, 2]


def test_a_guest_with_a_name_of_their_own_does_not_become_another(lay_table):
    _, phones = a_sheet_with_phones(lay_table, seats=())
    assert (phones.scan(3, "Dan"), phones.remark) == ("", "Cy plays at that seat. Choose another")


def test_a_removed_phone_stays_out_until_the_table_lets_it_in(lay_table):
    table, phones, key = a_sheet_with_phones(lay_table)
    phones.host("remove", 1)
    phones.server.ask(key, Ask("leave"))
    phones.say(key, 2, "")
    assert phones.place(key)[0] is None
    table.close()

    table = lay_table(pads=(), **game("flip-six", ()))
    phones = Phones(table)
    assert "The host has removed this phone" in str(phones.page(key).door.note)
    assert (phones.place(phones.scan(1, "Ana"))[0], table.players) == (None, {})
    table.table.phones.answer(table.table.phones.questions[0].argument)
    assert (table.players, phones.page(key).door.is_removed) == ({1: "Ana"}, True)


def test_a_phone_that_has_not_come_back_joins_no_lobby_and_keeps_nobody_out(lay_table):
    table, _, ana, _ = a_sheet_with_phones(lay_table, seats=(1, 2))
    table.close()
    table = lay_table(pads=(), **game("flip-six", ()))
    phones = Phones(table)
    phones.scan(2, "Dan")
    assert table.players == {2: "Dan"}
    assert (phones.place(ana), table.players) == ((1, "Ana"), {1: "Ana", 2: "Dan"})


def test_a_quiz_teams_phone_makes_no_person(lay_table, home):
    table = lay_table(None, pads=())
    phones = Phones(table)
    foxes, ana = phones.scan(1, "Foxes", is_team=True), phones.scan(2, "Ana")
    open_game(table, quiz(names=()))
    phones.scan(3, "Owls")
    phones.say(ana, 2, "Badgers")
    assert table.players == {1: "Foxes", 2: "Badgers", 3: "Owls"}
    table.tap(None, "a")
    table.touch("give_point", argument=2)
    table.type("escape")
    table.type("space")
    to_the_menu(table)
    assert points(home) == {"Ana": 4}
    choose(table, "House Flippers")
    assert (table.players, phones.place(foxes)) == ({1: "Frog", 2: "Ana", 3: "Owl"}, (1, "Frog"))


@pytest.mark.parametrize(("key", "count"), [("right", 2), ("left", 0)])
def test_one_team_that_a_phone_has_named_can_become_two_or_none(lay_table, key, count):
    table = lay_table(None, pads=())
    phones = Phones(table)
    ana = phones.scan(1, "Ana")
    open_game(table, quiz(names=()))
    phones.say(ana, 1, "Badgers")
    table.table.leave()
    choose(table, "Who’s here", "Teams")
    assert "Rename Badgers" in table.titles
    table.type(key)
    assert len(table.table.room.teams) == count


def test_a_phone_beside_a_bots_seat_does_not_see_its_hand(lay_table):
    table = lay_table(pads=(), **game("flip-six", ()))
    phones = Phones(table)
    phones.scan(1, "Ana")
    ben = phones.scan(2, "Ben")
    table.touch("sit", 2)
    start(table)
    assert table.table.scene.roster.bots.keys() == {2}
    public = table.table.public_view().panels
    assert all(each in public for each in phones.page(ben).panels[1:])


def test_a_phone_with_an_old_code_makes_the_table_offer_the_new_one(lay_table):
    table = lay_table(None, pads=())
    phones = Phones(table)

    def knock():
        phones.server.inbox.append(Knocked())
        table.advance(ms(50))

    knock()
    assert [code.endswith(table.table.phones.guests.keys["join"]) for code in scanned(table)] == [
        True
    ]
    table.type("space")
    knock()
    assert table.table.snapshot().codes == ()
    open_game(table, judge())
    table.advance(seconds(61))
    knock()
    assert (table.table.snapshot().codes, "old code" in table.screen_text()) == ((), True)


def test_those_with_no_phone_sit_down_again_in_one_step_beside_those_with_one(lay_table):
    table = lay_table(None, pads=())
    play_a_sheet(table, {"Ana": 1, "Ben": 2, "Cy": 3})
    Phones(table).scan(2, "Ana")
    choose(table, "House Flippers")
    table.touch("seat_again")
    assert table.players == {1: "Ben", 2: "Ana", 3: "Cy"}


def test_phones_that_came_along_do_not_start_a_game_without_the_others(lay_table):
    table = lay_table(None, pads=())
    play_a_sheet(table, {"Ana": 1, "Ben": 2, "Cy": 3})
    Phones(table).scan(1, "Ana")
    choose(table, "House Flippers")
    assert table.players == {1: "Ana"}
    table.type("space")
    assert table.players == {1: "Ana", 2: "Ben", 3: "Cy"}
    table.type("a")
    table.type("space")
    assert table.table.scene.progress.players == {1: "Ana", 2: "Ben"}


def test_a_seat_that_says_im_ben_never_gives_anas(lay_table):
    _, phones = a_sheet_with_phones(lay_table, seats=())
    assert (phones.scan(2, "Ana"), phones.remark) == ("", "Ben plays at that seat. Choose another")


def test_a_phone_that_was_lent_to_a_free_seat_is_its_owners_in_the_next_game(lay_table):
    table, phones, key = a_sheet_with_phones(lay_table)
    phones.host("move", 1, 5)
    table.table.leave()
    open_game(table, lobby_of(SHEET, ()))
    assert (phones.place(key), table.players) == ((5, "Ana"), {5: "Ana"})


def test_a_teams_phones_take_turns_and_then_all_go_back_to_their_own_seats(lay_table):
    table, names = lay_table(None, pads=()), {1: "Ana", 2: "Ben", 3: "Cy", 4: "Di"}
    phones, room = Phones(table), table.table.room
    keys = [phones.scan(*each) for each in names.items()]
    room.form([Team("Foxes", (), (*room.here[:2],)), Team("Owls", (), (*room.here[2:],))])
    open_game(table, quiz(names=()))
    assert [*map(phones.place, keys)] == [(1, "Foxes"), (None, "Ben"), (2, "Owls"), (None, "Di")]
    answer(table, 1)
    phones.say(keys[1], 1, "")
    assert [*map(phones.place, keys[:2])] == [(None, "Ana"), (1, "Foxes")]
    table.table.leave()
    open_game(table, lobby_of(SHEET, ()))
    assert table.players == names
