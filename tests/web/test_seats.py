"""What a phone may do, and what it is shown, on a fake clock."""

import msgspec
import pytest

from companion.inputs.presses import Typed
from companion.panels.headline import Headline
from companion.panels.things import TextPanel
from companion.panels.views import Panels
from companion.testing import FakeTable
from companion.testing.fake_phones import FakePhone, FakeServer
from companion.web.messages import Ask, Reply, Sit, read_from_table
from firmware_bridge.stamps import ms, seconds
from first_to_ten import GAME as FIRST_TO_TEN
from tests.evening.records import choose, quiz
from tests.files.tables import uploaded
from tests.rehearsal import game, judge
from tests.scanning import scanned
from tests.web.every_game import EVERY_GAME


def key_of(table, role):
    return table.table.phones.guests.keys[role]


def last_remark(server):
    return str([each for each in server.sent if isinstance(each, Reply)][-1].remark)


def test_the_menu_invites_and_then_each_lobby_shows_the_code_but_never_the_hosts(lay_table):
    table = lay_table(
        None,
        pads=(),
        toml='[phones]\naddress = "10.42.0.1"\nwifi_name = "A;B"\nwifi_password = "hunter22"',
    )
    server = FakeServer(table.table, table.clock)
    table.table.phones.close()
    assert not table.table.phones.is_on
    choose(table, "Invite phones")
    codes = {
        "WIFI:T:WPA;S:A\\;B;P:hunter22;;",
        f"http://10.42.0.1:{server.port}/#{key_of(table, 'join')}",
    }
    assert set(scanned(table)) == codes
    table.type("space")
    choose(table, "The host’s code")
    assert any(code.endswith(f"/host#{key_of(table, 'host')}") for code in scanned(table))
    table.type("space")
    choose(table, "Back", "House Flippers")
    assert set(scanned(table)) == codes
    assert key_of(table, "host").encode() not in msgspec.json.encode(table.table.snapshot())


def test_a_seats_key_acts_for_that_seat_alone(serve):
    table, server = serve(pads=(), **quiz())
    phone = FakePhone(server, 2, "Ben")
    for command in ("arm",), ("give_point", 2), ("show_code", "host"), ("ask_name",), ("claim", 7):
        phone.touch(*command)
    for what in (
        Ask("renew"),
        Ask("csv"),
        uploaded(table.home),
        Ask("remove", 2),
    ):
        server.ask(phone.key, what)
        server.ask(key_of(table, "watch"), what)
        server.ask(key_of(table, "join"), what)
    table.advance(ms(200))
    assert (
        table.state.rounds_begun,
        table.state.position.scores,
        table.table.snapshot().codes,
    ) == (0, {}, ())
    assert (len(table.refusals), [*table.table.phones.guests.seated], table.state.players[2]) == (
        5,
        [2],
        "Ben",
    )
    assert not (table.home / "questions").exists()


@pytest.mark.parametrize(
    ("seat", "name", "reason"),
    [
        (1, "Bob", "Ana plays at that seat"),
        (2, "\u200b", "a letter that can be seen"),
        (2, "x" * 33, "32 letters"),
        (5, "Eve", "Seat 5 is not in this game"),
    ],
)
def test_a_seat_or_a_name_that_cannot_be_had_says_why(serve, seat, name, reason):
    table, server = serve(pads=(), **game("flip-six", ()))
    FakePhone(server, 1, "Ana")
    server.ask(key_of(table, "join"), Sit(seat, name))
    assert (reason in last_remark(server), table.table.scene.players) == (True, {1: "Ana"})


def test_the_host_moves_and_removes_a_player(serve):
    table, server = serve(pads=(), **game("flip-six", ()))
    FakePhone(server, 1, "Ana")
    server.ask(key_of(table, "host"), Ask("move", 1, 3))
    assert (table.table.scene.players, server.page(3).name) == ({3: "Ana"}, "Ana")
    server.ask(key_of(table, "host"), Ask("remove", 3))
    assert table.table.scene.players == {}


def test_one_with_wired_buttons_does_all_but_claim_on_the_phone(serve):
    table, server = serve()
    phone = FakePhone(server, 1, "")
    table.start()
    labels = [str(each.label) for each in server.page(1).buttons]
    assert (server.page(1).claim, "Claim" in labels, "New red timer" in labels) == (
        None,
        False,
        True,
    )
    phone.touch()
    phone.touch("add_timer", "red")
    table.advance(ms(100))
    assert (table.refusals, len(table.timers(1, "red"))) == (["Claim with your own button"], 1)


def test_a_strangers_game_needs_no_page_of_its_own(home):
    with FakeTable(FIRST_TO_TEN, home, pads=()) as table:
        server = FakeServer(table.table, table.clock)
        phone = FakePhone(server, 2, "")
        table.start()
        assert str(server.page(2).claim.label) == "Claim"
        phone.touch()
        table.advance(seconds(2))
        assert [(row.name, row.score) for row in server.page("watch").panels[0].lines] == [
            ("Ben", "1"),
            ("Ana", "0"),
        ]


def test_sums_are_typed_at_the_score_pad(serve):
    table, server = serve(pads=(), **game("flip-six-scores", ("Ana", "Ben")))
    ana, ben = FakePhone(server, 1, ""), FakePhone(server, 2, "")
    table.tap(None, "a")
    ana.touch()
    for wait_ms, (phone, number) in enumerate([(ana, 99), (ana, -2), (ben, 15)], start=1):
        phone.touch("type_sum", number=number, at=ms(100 * wait_ms))
    table.advance(ms(500))
    table.tap(None, "a")
    assert (table.state.results[0].sums, table.refusals) == (
        {1: -2, 2: 15},
        ["Type a number from −5 to 70"],
    )


@pytest.mark.parametrize("name", EVERY_GAME)
def test_every_game_has_its_pages_and_all_that_they_offer_can_be_done(serve, name):
    table, server = serve(pads=(), **EVERY_GAME[name])
    phone = FakePhone(server, 1, "")
    table.start()
    for audience in 1, "host", "watch":
        assert "This page has failed" not in str(cards(server, audience))
    page = server.page(1)
    things = (getattr(p, kind, ()) for p in page.panels for kind in ("tiles", "timers", "entries"))
    requests = [each.request for items in (page.buttons, *things) for each in items if each.request]
    commands = table.table.scene.phone_commands(1)
    assert [r for r in requests if not any(answers(c, r) for c in commands)] == []
    for request in requests:
        phone.touch(request.id, request.argument, number=1)
        table.advance(ms(20))


@pytest.mark.parametrize("words", [7, object()], ids=["of the wrong type", "no JSON"])
def test_a_panel_that_makes_no_sense_fails_its_own_page_alone(serve, monkeypatch, words):
    table, server = serve(None, pads=())

    def send(message):
        server.sent.append(read_from_table(msgspec.json.encode(message)))

    def view(viewer):
        return Panels((TextPanel(words if viewer == "host" else ""),), headline=Headline("Hello"))

    monkeypatch.setattr(server, "send", send)
    monkeypatch.setattr(table.table.scene, "view", view)
    headlines = [cards(server, each)[0][0] for each in ("host", "watch")]
    assert headlines == ["This page has failed", "Hello"]


def cards(server, audience):
    page = server.page(audience)
    shown = (each for each in page.panels if isinstance(each, Headline | TextPanel))
    return [(str(each.words), str(each.about)) for each in (page.headline, *shown)]


def answers(command, request):
    return any(command.answers(request.id, request.argument, is_typed=each) for each in (0, 1))


def test_phones_follow_their_names_into_a_resumed_game(lay_table, serve):
    lay_table(pads=(), **game("flip-six", ("Ana", "Ben"))).start().close()
    table, server = serve(None, pads=())
    ana, ben = FakePhone(server, 2, "ana"), FakePhone(server, 1, "Ben")
    choose(table, "Resume")
    audiences = table.table.phones.guests.audiences()
    assert (audiences[ana.key], audiences[ben.key]) == (1, 2)
    assert [server.page(seat).name for seat in (1, 2)] == ["Ana", "Ben"]


def test_a_phone_at_a_seat_that_the_game_lacks_gets_a_free_one(serve):
    table, server = serve(None, pads=())
    FakePhone(server, 6, "Fay")
    choose(table, "House Flippers")
    assert (table.players, server.page(1).name) == ({1: "Fay"}, "Fay")


def test_the_host_reads_the_next_question_first_and_the_crowd_sees_who_was_right(serve):
    table, server = serve(pads=(), **quiz())
    table.tap(None, "a")
    table.advance(ms(300))
    for seat, button in (2, "claim"), (1, "claim"), (None, "b"), (None, "a"):
        table.tap(seat, button)
    assert cards(server, "host")[-1] == ("Eight times seven?", "The next question. Its answer: 56")
    assert cards(server, "watch")[0][0] == "Ana takes the round: +1"
    assert "Who is agent 007? | Ana | takes the round: +1" in table.screen_text()


def test_a_duel_that_nobody_claims_stops_saying_now(serve):
    table, server = serve(pads=(), **judge("duel", {1: "Ana", 2: "Ben"}))
    table.tap(None, "a")
    table.advance(table.signal_ns + ms(200) - table.clock())
    assert cards(server, "watch") == [("NOW!", "First to claim has it")]
    table.advance(seconds(11))
    assert cards(server, "watch") == [("Time’s up", "The host opens the next round")]


def test_the_hosts_phone_can_leave_the_learning_of_buttons(serve):
    table, server = serve(None, pads=())
    assert "learn" not in [each.request.id for each in server.page("host").buttons]
    choose(table, "Settings", "Buttons", "Learn the buttons")
    assert [str(each.label) for each in server.page("host").buttons] == ["Cancel"]


def test_the_space_that_opens_a_code_does_not_close_it_again(serve):
    """A real window also reports the key as typed text."""
    table, _ = serve(None, pads=())
    choose(table, "Invite phones")
    for is_shown in False, True, False:
        table.report(keys=(("space", True),), submitted=(Typed(" ", "space", 1),))
        table.report(keys=(("space", False),))
        assert ("Scan to join" in table.screen_text()) == is_shown
