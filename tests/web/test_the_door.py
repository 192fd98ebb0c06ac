"""Who gets in as whom, what each phone is told, and what the host can end."""

import dataclasses
import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from companion.api import CLAIM, Command, Cue, GameControls, Refused
from companion.inputs.presses import Request
from companion.menu.here import ask_who_is_here
from companion.panels.headline import Headline
from companion.panels.inputs import ListPanel, Row
from companion.records.lines import Team
from companion.records.pictures import pictures_folder
from companion.scenes.events import Serving
from companion.table.phones.labels import label_of, labels_on
from companion.table.phones.server_link import Address
from companion.testing import FakeTable
from companion.web import messages as web
from companion.web.page import Page
from firmware_bridge.stamps import Window, ms
from first_to_ten import GAME as FIRST_TO_TEN
from tests.evening.records import answer, choose, quiz
from tests.people.table import (
    SHEET,
    Phones,
    move_the_date,
    open_game,
    play_a_sheet,
    say_who_is_here,
    type_in,
)
from tests.rehearsal import game, judge
from tests.results.sitting import wait
from tests.shelf.sitting import lobby_of, skip, start
from tests.tournament.desk import begin

CHANGED = "The screen had just changed. Try again"


@pytest.fixture
def sit(lay_table):
    """A table, which is at the menu unless a game is named, and its phones."""

    def sit(how=None, **more):
        table = lay_table(None, **{"pads": (), **(how or {}), **more})
        phones = Phones(table)
        table.__dict__["server"] = phones.server
        return table, phones

    return sit


def sent(table, kind):
    return [each for each in table.server.sent if isinstance(each, kind)]


def told(table, audience):
    return [str(each.remark) for each in sent(table, web.Reply) if each.audience == audience]


def keys(table):
    return dict(table.table.phones.guests.keys)


def say_yes(table):
    table.table.phones.answer(table.table.phones.questions[0].argument)


def arrive(table, message):
    """Returns whether the screens are to be drawn again for it."""
    table.table.has_news = False
    table.server.inbox.append(message)
    table.table.phones.poll()
    return table.table.has_news


def tap(table, key, id_, argument=None, typed=None, **how):
    """Returns the answer, which must come on the connection that the tap came on."""
    before, now_ns = len(sent(table, web.Reply)), table.clock()
    touch = web.Touch(id_, 0, str(table.table.scene_since_ns), argument, typed, number=5, **how)
    arrive(table, web.Touched(key, touch, Window(now_ns - ms(1), now_ns), connection=7))
    wait(table, 1200)
    table.table.phones.update(table.table)
    (reply,) = (each for each in sent(table, web.Reply)[before:] if each.answers)
    assert (reply.connection, reply.answers) == (7, 5)
    return str(reply.remark)


# Coming in.


@pytest.mark.parametrize(
    ("seat", "name", "why"),
    [
        (0, "", "Type your name first"),
        (3, "ben", None),
        (3, "\u3164", "A name needs a letter that can be seen"),
        (8, "Cy", "Seat 8 is not in this game"),
        (2, "Cy", "Ben plays at that seat. Choose another"),
    ],
)
def test_a_newcomer_is_told_why_not_and_one_who_plays_gets_their_own_seat(sit, seat, name, why):
    table, phones = sit(game("flip-six", ("Ana", "Ben")))
    key = phones.scan(seat, name)
    assert (phones.place(key), phones.remark) == ((None, why) if why else ((2, "Ben"), ""))
    assert sent(table, web.Reply)[-1].connection == 1


def test_a_name_may_be_as_long_as_the_refusal_says(sit):
    _, phones = sit()
    assert phones.scan(1, "x" * 61) == ""
    most = int(phones.remark.removeprefix("A name has ").removesuffix(" letters at most"))
    assert phones.scan(1, "x" * (most + 1)) == ""
    assert phones.place(phones.scan(1, "x" * most)) == (1, "x" * most)


def test_only_one_from_an_earlier_evening_is_welcomed_back(sit):
    table, phones = sit()
    play_a_sheet(table, {"Ana": 1, "Ben": 2})
    phones.scan(2, "Ben")
    assert phones.remark == ""
    table.table.room.settle(is_new=True)
    phones.scan(1, "Ana")
    assert phones.remark == "Welcome back, Ana. Are you another Ana? Then leave, and add a letter"
    assert [each.name for each in table.table.room.here] == ["Ana"]


def test_a_team_cannot_have_a_persons_name(sit):
    _, phones = sit()
    phones.scan(1, "Ana")
    assert phones.scan(2, "Ana", is_team=True) == ""
    assert phones.remark.startswith("Someone else is called Ana")


@pytest.mark.parametrize(("name", "is_team"), [("Ana", False), ("Foxes", True)])
@pytest.mark.parametrize("by", ["seat", "name"])
def test_a_phone_that_is_taken_over_is_told_so(sit, name, is_team, by):
    table, phones = sit()
    old = phones.scan(2, name, is_team=is_team)
    new = phones.scan(2) if by == "seat" else phones.scan(3, name)
    assert [str(each.label) for each in table.table.phones.questions] == [
        f"Let the phone in as {name}",
        f"That phone is not {name}’s",
    ]
    say_yes(table)
    assert (phones.place(old), phones.place(new)) == (None, (2 if by == "seat" else 3, name))
    assert told(table, 2) == ["Another phone has taken over"]
    assert len(table.table.room.here) == (not is_team)


def test_the_table_is_asked_of_one_phone_at_a_time_and_only_while_it_is_there(sit):
    table, phones = sit(judge())
    phones.scan(1, "Ana"), phones.scan(2, "Ben")
    first, second = phones.scan(0, "Ana"), phones.scan(0, "Ben")
    assert "it is Ana’s" in table.notices[-1]
    yes, no = table.table.phones.questions
    assert (yes.id, yes.argument) == (no.id, -no.argument)
    phones.server.connect(first, is_connected=False)
    assert "it is Ben’s" in table.notices[-1]
    table.table.phones.answer(yes.argument)  # It was meant for Ana's.
    assert told(table, table.table.phones.guests.audiences()[second]) == ["The table has said no"]
    table.table.phones.answer(yes.argument)
    assert table.table.phones.questions == ()


def test_a_teams_new_phone_finds_its_seat_by_its_name(sit):
    table, phones = sit(quiz(names=("Foxes", "Owls")))
    assert phones.place(phones.scan(0, "owls")) == (2, "Owls")
    assert phones.place(phones.scan(4, "Foxes")) == (1, "Foxes")
    assert table.table.room.here == []


def test_a_phone_names_a_seat_that_was_taken_by_a_button(sit):
    table, phones = sit(game("flip-six", ()))
    table.tap(2)
    table.tap(3)
    phones.scan(2, "Ben")
    nameless = phones.scan(3)
    assert table.players == {2: "Ben", 3: "Owl"}
    phones.say(nameless, 3, "Cy")
    assert table.players == {2: "Ben", 3: "Cy"}
    assert [each.name for each in table.table.room.here] == ["Ben", "Cy"]


def test_a_name_that_a_nameless_seat_shows_is_not_had_at_another(sit):
    table, phones = sit(game("flip-six", ()))
    table.tap(3)
    assert (phones.scan(1, "owl"), table.players) == ("", {3: "Owl"})
    assert phones.remark.startswith("Someone else is called owl")


def test_a_phone_that_waits_to_be_let_in_has_no_name_yet(sit):
    table, phones = sit()
    phones.scan(1, "Ana"), phones.scan(2, "Ana")
    assert [each.seat for each in phones.server.page("host").seats] == [*range(1, 9)]
    table.close()
    table, phones = sit()
    assert len(table.table.phones.guests.placed) == 2


def test_a_full_bench_gives_up_a_phone_that_is_gone_and_a_removed_one_last(sit):
    table, phones = sit()
    removed = phones.scan(1, "Ana")
    phones.host("remove", 1)
    seated = phones.scan(2, "Ben")
    benched = [phones.scan(0, f"P{number}") for number in range(30)]
    phones.server.connect(seated, is_connected=False)
    assert (phones.scan(0, "Cy"), phones.remark) == ("", "The table has room for 32 phones")
    for key in removed, benched[5]:
        phones.server.connect(key, is_connected=False)
    assert phones.scan(0, "Cy")
    working = sent(table, web.Access)[-1].audiences
    assert [key in working for key in (removed, seated, benched[5])] == [True, True, False]


# New names.


def test_a_phone_becomes_a_known_persons_only_before_its_seat_has_played(sit, home):
    table, phones = sit()
    play_a_sheet(table, {"Cy": 1, "Di": 2})
    open_game(table, lobby_of(SHEET, ()))
    first, second = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    phones.say(second, 2, "Di")
    start(table)
    type_in(table, "5")
    phones.say(first, 1, "Cy")
    assert phones.remark.startswith("Someone else is called Cy")
    assert table.players == {1: "Ana", 2: "Di"}
    assert not (home / "people.json").exists()


def test_a_name_can_change_its_case_but_not_to_that_of_a_phone_on_the_bench(sit, home):
    _, phones = sit()
    key, _ = phones.scan(1, "ana"), phones.scan(0, "Foxes", is_team=True)
    for name in "", "ana", "Ana", "foxes":
        phones.say(key, 1, name)
    assert phones.place(key) == (1, "Ana")
    edits = json.loads((home / "people.json").read_text())["edits"]
    assert [(each["name"], each["to"]) for each in edits] == [("ana", "Ana")]


def test_a_team_that_takes_a_new_name_is_still_no_person(sit):
    table, phones = sit()
    key = phones.scan(1, "Foxes", is_team=True)
    phones.say(key, 1, "Owls")
    assert (phones.place(key), table.table.room.here) == ((1, "Owls"), [])


def test_a_name_that_someone_here_has_given_up_is_free_for_another(sit):
    table, phones = sit()
    phones.say(phones.scan(1, "Sam"), 1, "Samantha")
    assert phones.place(phones.scan(2, "Sam")) == (2, "Sam")
    assert [each.name for each in table.table.room.here] == ["Samantha", "Sam"]


@pytest.mark.parametrize("by_the_host", [False, True])
def test_the_page_that_gave_a_name_hears_if_it_cannot_be_saved(sit, home, by_the_host):
    table, phones = sit(game("flip-six", ()))
    key = phones.scan(1, "Ana")
    (home / "people.json").write_text("[")
    if by_the_host:
        assert tap(table, keys(table)["host"], "name_seat", 1, "Anna") == ""
    else:
        phones.say(key, 1, "Anna")
    table.table.phones.update(table.table)
    failures = (e for e in sent(table, web.Reply) if e.connection and "Cannot" in str(e.remark))
    assert [each.connection for each in failures] == [7 if by_the_host else 1]
    assert phones.place(key) == (1, "Anna")


def test_only_the_hosts_page_renames_another_phones_player(sit):
    table, phones = sit(game("flip-six", ()))
    ana, _ = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    assert tap(table, ana, "name_seat", 2, "Eve") != ""
    assert table.players == {1: "Ana", 2: "Ben"}
    assert tap(table, keys(table)["host"], "name_seat", 2, "Eve") == ""
    assert [each.name for each in table.table.room.here] == ["Ana", "Eve"]


# Seats.


def test_a_phone_whose_seat_the_table_gives_away_waits_on_the_bench_also_after_a_restart(sit):
    table, phones = sit()
    say_who_is_here(table, "Ana", "Ben")
    ana = phones.scan(1, "Ana")
    open_game(table, game("flip-six", ()))
    table.table.scene.welcome(1, "Ben")
    table.advance(ms(50))
    assert phones.place(ana) == (None, "Ana")
    table.close()
    table, phones = sit(game("flip-six", ()))
    assert (phones.place(ana), table.players) == ((None, "Ana"), {})


def test_only_a_seat_that_claims_on_its_phone_is_cut_off_or_waited_for(sit):
    table, phones = sit(judge())
    ana, ben = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    phones.server.ask(ben, web.Ask("switch_claims"))
    link = table.table.phones
    assert (table.match.cut_off, link.sources_heard([0, 1, 2])) == ({1}, [])
    for key in ana, ben, keys(table)["host"]:
        arrive(table, web.Reported(key, Window(table.clock(), table.clock())))
    assert (table.match.cut_off, len(link.sources_heard([0, 1]))) == (set(), 2)
    assert [link.is_waited_for(seat, table.clock() + ms(50)) for seat in (1, 2, 3)] == [
        True,
        False,
        False,
    ]
    for key in ana, ben:
        phones.server.ask(key, web.Away())
    assert [*map(link.is_idle, (1, 2, 3))] == [True, False, False]
    arrive(table, web.Reported(ana, Window(table.clock(), table.clock())))
    assert not link.is_idle(1)


def test_the_host_moves_a_phone_only_to_a_seat_that_is_open_and_has_no_phone(sit):
    table, phones = sit(game("house-flippers", ()))
    ana, _ = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    phones.host("move", 1, 2)
    assert phones.remark == "Another phone has that seat. The host can free it"
    phones.host("move", 1, 8)
    assert phones.remark == "Seat 8 is not in this game"
    phones.host("move", 1, 3, "Ben")
    assert phones.remark == CHANGED
    phones.host("move", 1, 3, "Ana")
    assert (phones.place(ana), table.players) == ((3, "Ana"), {2: "Ben", 3: "Ana"})
    assert [*map(table.table.seating.is_on_a_phone, (1, 3))] == [False, True]


def test_the_host_brings_a_removed_phone_back_by_moving_it(sit):
    table, phones = sit(game("flip-six", ()))
    ana = phones.scan(1, "Ana")
    phones.host("remove", 1)
    assert (phones.place(ana), table.players) == ((None, "Ana"), {})
    phones.host("move", table.table.phones.guests.audiences()[ana], 2)
    assert (phones.place(ana), table.players) == ((2, "Ana"), {2: "Ana"})


def test_a_phone_that_leaves_a_lobby_takes_its_player_along(sit):
    table, phones = sit(game("flip-six", ()))
    ana, _ = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    assert table.table.room.guests == {1: "Ana", 2: "Ben"}
    phones.server.ask(ana, web.Ask("leave"))
    assert (phones.place(ana), table.players) == (None, {2: "Ben"})
    assert table.table.room.guests == {2: "Ben"}


def test_a_phone_follows_its_person_through_a_rename_at_the_table(sit):
    table, phones = sit()
    key, room = phones.scan(1, "Ana"), table.table.room
    room.regulars.rename(room.here[0], "Anna")
    open_game(table, game("flip-six", ("Ben", "Anna")))
    assert phones.place(key) == (2, "Anna")


def test_a_phone_with_no_name_comes_back_to_the_player_whom_it_stood_in_for(sit):
    table, phones = sit(lobby_of(SHEET, ()))
    table.tap(1)
    key = phones.scan(2)
    start(table)
    type_in(table, "3")
    table.close()
    table, phones = sit()
    choose(table, "Resume")
    assert phones.place(key) == (2, table.players[2])


def test_a_members_phone_that_is_moved_to_another_team_plays_for_that(sit):
    table, phones = sit()
    ana, _ = phones.scan(1, "Ana"), phones.scan(0, "Ben")
    here = table.table.room.here
    table.table.room.form([Team("Foxes", (), (here[0],)), Team("Owls", (), ())])
    open_game(table, quiz(names=()))
    answer(table, 1)
    phones.host("move", 1, 2)
    assert (phones.place(ana), table.players) == ((2, "Owls"), {1: "Foxes", 2: "Owls"})


def test_a_seat_with_buttons_claims_on_its_phone_once_asked_and_after_a_restart(lay_table):
    key = ""
    for claims_here in False, True:
        table = lay_table(None)
        phones = Phones(table)
        key = key or phones.scan(1, "Ana")
        assert phones.page(key).claims_here == claims_here
        phones.server.ask(key, web.Ask("switch_claims"))
        assert phones.page(key).claims_here != claims_here
        table.close()


# Taps.


def test_a_tap_from_a_phone_with_no_seat_is_answered_and_does_nothing(sit):
    table, phones = sit(judge())
    assert (tap(table, phones.scan(0, "Ana"), "claim"), table.match.leaders) == (CHANGED, ())


def test_a_claim_that_cannot_count_is_told_why(sit):
    table, phones = sit(game("flip-six", ()))
    ana, ben = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    table.touch("sit", 2)
    assert [tap(table, key, "claim") for key in (ana, ben)] == [
        "That does nothing here",
        "Join first",
    ]
    assert [each["seat"] for each in table.json_events() if each["event"] == "refused"] == [1, 2]
    assert told(table, 2) == []


def test_a_claim_needs_a_target_that_is_on_offer_and_a_seat_that_claims_by_phone(sit):
    table, phones = sit(judge())
    key = phones.scan(1, "Ana")
    assert tap(table, key, "claim", 5) == "That does nothing now"
    phones.server.ask(key, web.Ask("switch_claims"))
    assert tap(table, key, "claim") == "Claim with your own button"
    assert tap(table, keys(table)["host"], "claim", seat=1) == "Only that player can do that"
    phones.server.ask(key, web.Ask("switch_claims"))
    assert (tap(table, key, "claim"), table.match.leaders) == ("", (1,))


def test_a_claim_may_name_any_target_that_its_command_offers(home, closed_after):
    class Controls(GameControls):
        def seat_commands(self, seat):
            return [replace(CLAIM, choices=(1, 2)), Command("peek", "Peek", choices=(3,))]

    table = closed_after(
        FakeTable(dataclasses.replace(FIRST_TO_TEN, controls=Controls), home, pads=())
    )
    key = table.server.join(1, "")
    table.start()
    assert [tap(table, key, "claim", target) for target in (3, 2)] == ["That does nothing now", ""]


def test_a_double_tap_does_not_end_on_the_button_that_has_moved_under_it(sit):
    table, _ = sit(quiz())
    table.tap(None, "a")
    table.advance(ms(600))
    table.tap(2)
    table.advance(ms(600))
    for id_, argument, is_same_spot in ("right", 2, False), ("arm", None, True):
        scene, now_ns = str(table.table.scene_since_ns), table.clock()
        touch = web.Touch(id_, 0, scene, argument, None, is_same_spot)
        arrive(table, web.Touched(keys(table)["host"], touch, Window(now_ns, now_ns)))
        wait(table, 100)
    wait(table, 1200)
    assert (table.match.scores[2], table.state.rounds_begun) == (1, 1)


def test_a_tap_on_a_page_that_was_never_sent_does_nothing(sit):
    table, phones = sit(lobby_of(SHEET))
    key = phones.scan(1)
    start(table)
    assert tap(table, key, "add", 5, page=10_000) == CHANGED
    assert tap(table, key, "add", 5, page=phones.page(key).number) == ""
    assert table.state.now.score(1, 1) == 5


def test_a_list_promises_each_rows_words_for_each_way_to_touch_it():
    rows = (
        Row("Start", "A new game", group="Play"),
        Row("Rounds", value="3"),
        Row("Title", value="Snap", takes_typing=True, choices=("a",)),
        Row("Sound", choices=("On", "Off")),
    )
    page = Page(headline=Headline("Dibs"), panels=(ListPanel(rows, 4, 4, 9),))
    assert dict(labels_on(page)) == {
        Request("row", 0, 4): ("Start", "Play", "A new game"),
        **{Request("step", 0, (5, way)): ("Rounds", "") for way in (-1, 1)},
        Request("row", 0, 5): ("Rounds", ""),
        **{Request("step", 0, (6, way)): ("Title", "") for way in (-1, 1)},
        Request("type_row", 0, 6): ("Title", ""),
        Request("set", 0, (7, 0)): ("Sound", "", "On"),
        Request("set", 0, (7, 1)): ("Sound", "", "Off"),
    }


def test_a_sheet_promises_a_player_their_own_cells_and_the_host_everyones(sit):
    table, phones = sit(lobby_of(SHEET))
    key = phones.scan(2)
    start(table)
    own, hosts = phones.page(key), phones.server.page("host")
    cells = [r.argument for r, _ in labels_on(own) if r.id == "type_score"]
    assert cells == [(1, 2)]
    assert label_of(own, Request("type_score", 2, (1, 2))) == ()
    assert label_of(hosts, Request("type_score", 0, (1, 1))) == ()
    assert label_of(hosts, Request("type_score", 2, (1, 1))) is None


def test_a_timer_promises_its_colour(sit):
    table, phones = sit(game("house-flippers"))
    key = phones.scan(1)
    start(table)
    skip(table, 60)
    assert ("gray",) in dict(labels_on(phones.page(key))).values()


# The host's powers, and the server.


def test_freeing_the_seats_ends_each_players_key_but_a_removed_phone_stays_known(sit):
    table, phones = sit()
    ana, ben = phones.scan(1, "Ana"), phones.scan(2, "Ben")
    phones.host("remove", 2)
    table.table.phones.free_seats()
    assert [key in sent(table, web.Access)[-1].audiences for key in (ana, ben)] == [False, True]


def test_turning_phones_off_ends_every_key_but_the_watch_pages(sit, home):
    table, phones = sit()
    table.table.phones.close()
    table.table.phones.start(is_by_the_menu=True)
    key, before = phones.scan(1, "Ana"), keys(table)
    assert table.table.phones.were_invited()
    table.table.phones.stop()
    assert (table.table.phones.is_on, table.table.phones.were_invited()) == (False, False)
    assert (table.table.phones.codes("join"), table.table.phones.filenos()) == ((), [])
    saved = (home / "keys.json").read_text()
    assert [role for role, each in {**before, "Ana": key}.items() if each in saved] == ["watch"]


def test_new_codes_reach_the_server_the_programs_and_the_page_that_asked(sit):
    table, phones = sit()
    before = keys(table)
    phones.host("renew")
    table.advance(0)
    now, reply = keys(table), sent(table, web.Reply)[-1]
    assert (reply.connection, reply.key) == (1, now["host"])
    assert [role for role in now if now[role] == before[role]] == ["watch"]
    assert sent(table, web.Access)[-1].audiences == {key: role for role, key in now.items()}
    assert table.json_events()[-1]["join_url"].endswith(now["join"])


def test_a_file_goes_to_the_hosts_page_that_asked(sit):
    table, phones = sit()
    play_a_sheet(table, {"Ana": 1, "Ben": 2})
    phones.host("csv")
    table.table.phones.update(table.table)
    table.table.phones.send_export("xlsx")
    table.table.phones.update(table.table)
    files = [(e.connection, Path(e.download).suffix) for e in sent(table, web.Reply) if e.download]
    assert files == [(1, ".csv"), (None, ".xlsx")]


def test_a_server_is_told_its_names_its_art_and_each_key_and_event(lay_table, home):
    table = lay_table(pads=(), toml='[phones]\naddress = "table.example"\n', **judge())
    table.table.phones.address = Address("127.0.0.1", 0)
    assert table.server
    welcome, access = table.server.sent[:2]
    assert welcome.names == ("table.example", "127.0.0.1")
    assert Path(welcome.art_folders["flip-six"], "icon.svg").exists()
    assert welcome.pictures_folder == str(pictures_folder(home / "records"))
    assert {*access.audiences.values()} == {"join", "host", "watch", "enter"}
    table.tap(1)
    table.table.phones.tell(table.events[-1], table.players)
    assert json.loads(bytes(sent(table, web.Tell)[-1].event)) == table.json_events()[-1]


def test_the_codes_have_the_address_that_was_asked_for(lay_table):
    table = lay_table(None, pads=())
    table.table.phones.address = Address("127.0.0.2", 0)
    assert table.server
    table.table.phones.show_code("host")
    (code,) = table.table.snapshot().codes
    assert code.text == f"http://127.0.0.2:8642{sent(table, web.TypedCode)[-1].path}"
    assert code.text.endswith(f"/host#{keys(table)['host']}")


@pytest.mark.parametrize(("apart_s", "is_given_up"), [(4, True), (6, False)])
def test_a_server_that_dies_is_replaced_unless_it_keeps_dying(sit, apart_s, is_given_up):
    table, phones = sit()
    phones.scan(1, "Ana")
    for _ in range(3):
        assert "keeps failing" not in str(table.notices)
        skip(table, apart_s)
        phones.server.inbox = None
        table.table.phones.poll()
    assert len(sent(table, web.Welcome)) == 4 - is_given_up
    assert ("keeps failing" in str(table.notices), table.table.phones.is_on) == (
        is_given_up,
        not is_given_up,
    )
    assert table.table.phones.guests.connected == frozenset()
    table.table.phones.start()
    assert "keeps failing" not in str(table.notices)


def test_whatever_a_phone_changes_is_drawn_at_once(sit):
    table, phones = sit(judge())
    key, now_ns = phones.scan(1, "Ana"), table.clock()
    touch = web.Touch("claim", 0, str(table.table.scene_since_ns))
    assert not arrive(table, web.Connected(frozenset([key])))
    for message in (
        web.Touched(key, touch, Window(now_ns, now_ns)),
        web.Asked(key, 1, web.Ask("switch_claims")),
        web.Connected(frozenset()),
        web.Watched(is_watched=True),
        web.Knocked(),
    ):
        assert arrive(table, message), message
    assert sent(table, web.Mirror) == []
    phones.server.page("watch")
    assert len(sent(table, web.Mirror)) == 1


def test_an_old_code_covers_no_name_that_is_being_typed(sit):
    table, _ = sit()
    table.table.go(ask_who_is_here(table.table))
    choose(table, "Someone new")
    arrive(table, web.Knocked())
    assert table.table.codes == ()


def test_the_keys_are_saved_only_when_they_change(sit, home):
    _, phones = sit()
    key = phones.scan(1, "Ana")
    (home / "keys.json").unlink()
    phones.server.ask(key, web.Away())
    assert not (home / "keys.json").exists()


def test_an_old_code_is_mentioned_for_twenty_seconds_and_once_a_minute(sit):
    table, _ = sit(judge())
    mentioned = []
    for wait_s in 0, 19, 2, 38, 2:
        skip(table, wait_s)
        arrive(table, web.Knocked())
        mentioned.append("old code" in str(table.notices))
    assert mentioned == [True, True, False, False, True]


def test_keys_that_are_too_short_or_for_no_place_are_not_believed(sit, home):
    def guest(key, seat):
        return [key, seat, "Ana", None, "", 0, "", None, False]

    kept = {
        "evening": 1,
        "were_invited": False,
        "keys": {"host": "h" * 16, "watch": "w" * 15},
        "entrants": {"a" * 16: 0, "b" * 16: 127, "c" * 16: 128, "d" * 16: -1, "e" * 15: 1},
        "guests": [
            *map(guest, ("f" * 16, "g" * 16, "i" * 16, "j" * 16, "k" * 15), (1, 40, 0, 41, 2))
        ],
    }
    (home / "keys.json").write_text(json.dumps(kept))
    table, _ = sit()
    working = sent(table, web.Access)[0].audiences
    assert sorted(key[0] for key in working if len(key) < 22) == [*"abfgh"]


def test_the_codes_follow_the_network_and_the_hosts_choice_outlasts_a_restart(sit, monkeypatch):
    found = []
    monkeypatch.setattr("companion.web.addresses.own_addresses", lambda: [*found])
    table, _ = sit()
    assert "Dibs is on no network, so phones cannot reach it." in table.notices
    assert table.table.phones.addresses == []
    found += "192.0.2.1", "192.0.2.2", "192.0.2.3"
    skip(table, 6)
    assert (table.notices, table.table.phones.addresses) == ((), found)
    table.table.phones.choose_address(found[1])
    table.close()
    table, _ = sit()
    assert table.table.phones.addresses == [*found[1:], found[0]]
    (serving,) = (each for each in table.table.step() if isinstance(each, Serving))
    assert serving.host_url == f"http://192.0.2.2:8642/host#{keys(table)['host']}"


def test_the_hosts_page_hears_the_windows_remarks_and_each_page_its_own_refusals(sit):
    table, _ = sit(judge())
    link = table.table.phones
    for cue in Cue("back", text="For all"), Cue("back", 1, "For Ana"), Cue("back"):
        table.table.announce(cue)
    for seat in None, 2:
        link.tell(Refused(seat, f"Not {seat}"), {})
    link.tell_in_private(0, "In private")
    assert (told(table, "host"), told(table, 2)) == (
        ["For all", "Not None", "In private"],
        ["Not 2"],
    )
    assert len(sent(table, web.Tell)) == 2


def test_a_phone_is_suspected_after_four_late_taps_in_a_row(sit):
    table, phones = sit(judge())
    key, suspected = phones.scan(1, "Ana"), []
    for is_late in True, False, True, True, True, True:
        touch, now_ns = web.Touch("claim", 0, str(table.table.scene_since_ns)), table.clock()
        arrive(table, web.Touched(key, touch, Window(now_ns, now_ns), None, 1, is_late))
        suspected.append("Ana’s taps always come later" in str(table.notices))
    assert suspected == [False] * 5 + [True]


def test_a_claim_by_phone_may_have_been_made_up_to_the_screens_margin_earlier(sit):
    table, phones = sit(judge(), toml="[judging]\ntouch_margin_ms = 30\n")
    key, now_ns = phones.scan(1, "Ana"), table.clock()
    touch = web.Touch("claim", 0, str(table.table.scene_since_ns))
    arrive(table, web.Touched(key, touch, Window(now_ns - ms(2), now_ns)))
    wait(table, 500)
    assert table.match.ranking.order[0].claim.stamp.host == Window(now_ns - ms(32), now_ns)


def test_one_who_comes_after_the_end_of_an_evening_is_there_for_the_next_only(sit):
    table, phones = sit()
    play_a_sheet(table, {"Ana": 1, "Ben": 2})
    choose(table, "Tonight", "End the evening")
    key, room = phones.scan(1, "Cy"), table.table.room
    room.settle(is_new=True)
    assert ([each.name for each in room.here], phones.place(key)) == (["Cy"], (1, "Cy"))
    assert json.loads((table.home / "keys.json").read_text())["evening"] == room.evening.turn
    room.settle(is_new=True)
    assert (room.here, phones.place(key)) == ([], None)


def test_a_tournament_keeps_the_players_keys_for_another_day(sit, home, monkeypatch):
    begin(home, 4)
    table, phones = sit()
    key = phones.scan(1, "Ana")
    table.table.room.settle(is_new=True)
    assert json.loads((home / "keys.json").read_text())["evening"] == 2
    table.close()
    move_the_date(monkeypatch, days=1)
    table, phones = sit()
    assert phones.place(key) == (1, "Ana")


def test_phones_at_seats_that_a_lobby_lacks_take_its_free_ones_in_order(sit):
    table, phones = sit()
    seats = {1: "Ana", 3: "Ben", 6: "Cy", 7: "Di", 8: "Eve"}
    held = [phones.scan(*each) for each in seats.items()]
    open_game(table, game("house-flippers", ()))
    assert table.players == {1: "Ana", 2: "Cy", 3: "Ben", 4: "Di"}
    assert [phones.place(key)[0] for key in held] == [1, 3, 2, 4, 8]


def test_a_phone_that_only_waits_at_a_seat_makes_way_unasked_and_does_not_go_back(sit):
    table, phones = sit(game("flip-six", ()))
    ana = phones.scan(1, "Ana")
    table.touch("sit", 1)
    ben = phones.scan(1, "Ben")
    assert [*map(phones.place, (ana, ben))] == [(None, "Ana"), (1, "Ben")]
    phones.server.ask(ben, web.Ask("leave"))
    assert phones.place(ana) == (None, "Ana")
    phones.say(ana, 2, "Ana")
    assert (sent(table, web.Reply)[-1].key, phones.remark, table.players) == ("", "", {2: "Ana"})


def test_at_the_menu_a_seat_with_a_phone_is_not_had_under_another_name(sit):
    _, phones = sit()
    phones.scan(1, "Ana")
    assert phones.scan(1, "Ben") == ""
    assert phones.remark == "Another phone has that seat. The host can free it"


def test_a_removed_phone_of_a_team_has_its_own_name_and_asks_to_come_back(sit):
    table, phones = sit()
    key = phones.scan(1, "Ana")
    open_game(table, quiz(names=()))
    phones.say(key, 1, "Foxes")
    phones.host("remove", 1)
    assert phones.place(key) == (None, "Ana")
    phones.say(key, 5, "")
    assert str(table.table.phones.questions[0].label).endswith(
        table.table.room.regulars.nobody_at(5)
    )
    say_yes(table)
    assert phones.place(key)[0] == 5


def test_a_phone_that_is_nobodys_becomes_that_of_whoever_is_named_at_its_seat(sit):
    table, phones = sit(game("flip-six", ()))
    key = phones.scan(2)
    table.table.scene.welcome(2, table.table.room.meet("Ben").name)
    table.advance(ms(50))
    open_game(table, game("flip-six", ("Ben", "Ana")))
    assert phones.place(key) == (1, "Ben")


def test_a_page_can_be_tapped_on_until_sixty_four_more_have_been_sent(sit):
    table, phones = sit(lobby_of(SHEET))
    start(table)
    host, first = keys(table)["host"], phones.server.page("host").number
    assert tap(table, host, "type_score", (1, 1), "1", page=first) == ""
    assert tap(table, host, "type_score", (1, 2), "2", page=first) == ""
    for _ in range(64):
        phones.host("renew")
        phones.server.page("host")
    assert tap(table, keys(table)["host"], "type_score", (1, 2), "3", page=first) == CHANGED
    assert table.state.now.sheet.totals() == {1: 1, 2: 2}
