"""A tap does what its label said, once, or its page is told why not. On a fake clock."""

import pytest

from companion.match.events import Judged
from companion.table.phones.labels import labels_on
from companion.testing.fake_phones import FakePhone
from companion.web import limits
from companion.web.messages import Ask, Reply, Touch
from companion.web.phone_clock import PhoneClock
from companion.web.typed_codes import TypedCodes
from firmware_bridge.stamps import ms, seconds
from tests.evening.records import add_game, choose, quiz
from tests.rehearsal import game, judge
from tests.shelf.sitting import lobby_of, skip, start


def tap_on(table, phone, page, label):
    """A tap on a page that may be out of date. Returns the table's answer."""
    request = next(r for r, words in labels_on(page) if words and str(words[0]).startswith(label))
    sent = len(table.server.sent)
    phone.link.touch(request.id, request.argument, page=page.number, seat=request.seat)
    table.advance(ms(400))
    phone.page()
    (answer,) = (e for e in table.server.sent[sent:] if isinstance(e, Reply) and e.answers)
    return str(answer.remark)


def test_a_second_wrong_from_a_stalled_page_rules_nobody_else(lay_table):
    table = lay_table(pads=(), **quiz())
    host = table.phone("host")
    table.tap(None, "a")
    table.advance(ms(300))
    for seat in 1, 2:
        table.tap(seat)
    page = host.page()
    assert tap_on(table, host, page, "Wrong: Ana") == ""
    assert tap_on(table, host, page, "Wrong: Ana") == "That was done already"
    assert tap_on(table, host, page, "Right: Ana") != ""
    assert [each["seat"] for each in table.json_events() if each["event"] == "ruled"] == [1]


def test_two_taps_on_one_page_buy_one_timer_of_a_colour_and_a_later_page_buys_another(lay_table):
    table = lay_table(pads=(), **game("house-flippers", ("Ana", "Ben")))
    ana = table.phone(1)
    page = start(table).phone(1).page()
    answers = [tap_on(table, ana, page, f"New {c} timer") for c in ("red", "brown", "red")]
    assert answers == ["", "", "That was done already"]
    assert tap_on(table, ana, ana.page(), "New red timer") == ""
    assert [len(table.timers(1, colour)) for colour in ("red", "brown")] == [2, 1]


def test_a_row_that_has_moved_is_not_chosen(lay_table):
    table = lay_table(None, pads=())
    host = table.phone("host")
    page = host.page()
    table.table.scene._entries.reverse()
    assert tap_on(table, host, page, "House Flippers") == "The screen had just changed. Try again"
    assert not table.table.is_done


def test_a_second_players_deal_confirms_no_card(lay_table):
    table = lay_table(pads=(), toml="[flip_six]\nrounds = 2\n", **game("flip-six", ("Ana", "Ben")))
    phones = {seat: table.phone(seat) for seat in (1, 2)}
    start(table)
    while not table.state.results:
        phone = phones[table.state.seat]
        labels = [str(words[0]) for _, words in labels_on(phone.page())]
        if table.state.step.name == "PLACE":
            phone.tap(next(each for each in labels if "hidden" in each))
            labels = [str(words[0]) for _, words in labels_on(phone.page())]
        phone.tap("Confirm") if "Confirm" in labels else table.advance(seconds(1))
    pages = {seat: phone.page() for seat, phone in phones.items()}
    assert tap_on(table, phones[1], pages[1], "Deal the next round") == ""
    before = table.view.offered, table.state
    assert tap_on(table, phones[2], pages[2], "Deal the next round") != ""
    assert (table.view.offered, table.state) == before


def test_a_card_that_a_stalled_page_never_showed_is_not_bought(lay_table):
    table = lay_table(pads=(), **game("house-flippers-screen", ("Ana", "Ben")))
    ana, ben = table.phone(1), table.phone(2)
    page = start(table).phone(1).page()
    deck = f"Deck {table.view.sight.affordable(1)[0]}"
    assert tap_on(table, ben, ben.page(), deck) == ""
    table.advance(seconds(2))
    assert ana.page().panels[0] != page.panels[0]
    table.advance(seconds(1))
    assert tap_on(table, ana, page, deck) == "The screen had just changed. Try again"


def test_remove_names_whom_it_removes(lay_table):
    table = lay_table(pads=(), **game("flip-six", ("Ana", "Ben")))
    table.phone(1)
    table.server.ask(table.phone("host").link.key, Ask("remove", 1, name="Ben"))
    assert [*table.table.phones.guests.seated] == [1]


def test_a_phone_says_which_cubes_to_take_and_where_a_decorator_is(lay_table):
    table = lay_table(pads=(), **game("house-flippers", ("Ana", "Ben")))
    ana = table.phone(1)
    start(table)
    for label in "red", "Decorator", "gray":
        ana.tap(label)
    table.advance(seconds(40))
    for label in "gray", "red":
        ana.tap(label)
    assert "Take 2 gray, 1 red" in ana.text()
    assert "×2" in ana.text()
    assert "×2" in table.phone("host").text()


def test_a_flip_six_phone_has_the_rivals_cards_the_round_and_the_advised_card(lay_table):
    table = lay_table(pads=(), **game("flip-six", ("Ana", "Ben")))
    phones = {seat: table.phone(seat) for seat in (1, 2)}
    start(table)
    seat = table.state.seat
    for label in "Confirm", "Confirm", "Advise me in private":
        phones[seat].tap(label)
    table.advance(ms(100))
    up = [each.number for each in table.state.hands[seat].values() if each.is_up]
    theirs = next(p for p in phones[3 - seat].page().panels if getattr(p, "is_small", False))
    assert [int(str(t.words).replace("−", "-")) for t in theirs.tiles if t.words != "?"] == up
    assert "Round 1 of 10" in phones[3 - seat].text()
    assert ["★" in each.text() for each in (phones[seat], phones[3 - seat])] == [True, False]


def test_the_host_names_adds_and_unseats_players(lay_table):
    table = lay_table(pads=(), **lobby_of("score-sheet", ()))
    host = table.phone("host")
    for seat, name in (1, "Ana"), (2, "Bne"), (2, "Ben"), (3, "Cy"), (3, ""):
        host.tap(f"Seat {seat}", name)
    assert table.players == {1: "Ana", 2: "Ben"}
    host.tap("Start")
    host.tap("Seat 3", "Di")
    assert table.players == {1: "Ana", 2: "Ben", 3: "Di"}


def test_the_hosts_new_name_for_a_phones_seat_is_the_same_person(lay_table):
    table = lay_table(pads=(), **game("house-flippers", ()))
    host = table.phone("host")
    FakePhone(server := table.server, 1, "Sam B")
    table.advance(ms(300))
    (before,) = table.table.room.here
    host.tap("Seat 1", "Sammy")
    (after,) = table.table.room.here
    assert (after.id, after.name, server.page(1).name) == (before.id, "Sammy", "Sammy")


def test_at_a_victory_call_both_rulings_are_main_buttons(lay_table):
    table = start(lay_table(pads=(), **game("house-flippers", ("Ana", "Ben"))))
    table.touch("call", 1)
    main = [str(each.label) for each in table.phone("host").page().buttons if each.is_main]
    assert sorted(main) == ["Confirm the win", "Play on"]


def test_the_bank_brings_no_claim_button(lay_table):
    table = lay_table(pads=(), **game("house-flippers-screen", ("Ana", "Ben")))
    ana = table.phone(1)
    start(table).advance(seconds(1))
    while not table.view.bank_menus:
        skip(table, 10)
        table.touch("collect", 1)
        ana.tap("Bank")
    assert ana.page().claim is None


def test_the_host_cannot_claim_for_a_player(lay_table):
    table = lay_table(pads=(), **judge(players={1: "Ana", 2: "Ben"}))
    table.phone(1)
    table.phone("host").link.touch("claim", seat=1)
    table.advance(seconds(2))
    assert (table.told(Judged), table.refusals) == ([], ["Only that player can do that"])


def test_the_hosts_page_hears_of_a_refused_merge_and_of_settings_that_were_not_saved(
    lay_table, home
):
    add_game(home, {"Ana": 1, "Ben": 0})
    table = lay_table(None, pads=())
    host = table.phone("host")
    for label in "Not now", "Tonight", "Players", "Ana", "Merge", "Ben":
        host.tap(label)
    assert "played in the same game" in str([*map(str, host.page().notices)])
    (home / "table.toml").write_text("[")
    table.table.change_settings({("sound", "volume"): 3})
    table.table.in_background(tuple)
    assert "table.toml" in str([*map(str, host.page().notices)])


def test_the_host_sees_and_closes_a_code_and_chooses_among_the_addresses(lay_table, monkeypatch):
    monkeypatch.setattr(
        "companion.web.addresses.own_addresses", lambda: ["10.8.0.2", "192.168.1.5"]
    )
    table = lay_table(None, pads=())
    host = table.phone("host")
    host.tap("Tonight")
    host.tap("Invite phones")
    assert host.page().codes[0].code.text.startswith("http://10.8.0.2:")
    host.link.touch("hide_codes")
    table.advance(ms(100))
    assert (host.page().codes, table.table.snapshot().codes, table.refusals) == ((), (), [])
    choose(table, "The address in the codes")
    host.tap("The watch page")
    assert "Open 192.168.1.5:8642 and type" in table.screen_text()


def test_a_typed_code_ends_after_ten_minutes_or_ten_wrong_guesses():
    codes = TypedCodes()
    codes.add("123456", "/watch#key", 0)
    assert [codes.path_for("123 456", seconds(s)) for s in (599, 601)] == ["/watch#key", None]
    codes.add("654321", "/watch#key", 0)
    tried = [codes.path_for(f"{n:06}", 0) for n in range(limits.MOST_GUESSES - 1)]
    assert (any(tried), codes.path_for("654321", 0)) == (False, "/watch#key")
    assert [codes.path_for(each, 0) for each in ("123456", "654321")] == [None, None]


@pytest.mark.parametrize("after_ms", [5, 20, 35, 48])
def test_a_phone_that_dates_its_taps_back_beats_no_pad_and_the_host_is_told(serve, after_ms):
    table, server = serve(**judge())
    phone = FakePhone(server, 5, "Eve")
    for _ in range(4):
        table.advance(seconds(2))
        table.press(1, at=ms(190))
        phone.touch(at=ms(190 + after_ms), dated_back=ms(90))
    table.advance(seconds(2))
    assert [e for e in table.told(Judged) if e.winner == 5 and not e.dead_heat] == []
    assert "Eve’s taps always come later" in str([*map(str, server.page("host").notices)])


def test_taps_that_a_stall_has_held_back_with_the_pings_are_not_suspected():
    clock = PhoneClock(0)
    for at_ms in range(100, 1100, 100):
        clock.pong(clock.ping(ms(at_ms)), at_ms + 2, ms(at_ms + 4))
    held, dated_back = (
        clock.touched("key", Touch("claim", at=at_ms, scene=""), ms(now_ms))
        for at_ms, now_ms in ((1200, 2000), (1005, 1095))
    )
    assert (held.is_later_than_its_pings, dated_back.is_later_than_its_pings) == (False, True)


def test_an_honest_phone_on_a_slow_link_still_wins_and_is_not_suspected(serve):
    table, server = serve(**judge())
    phone = FakePhone(server, 5, "Eve", lambda: ms(60))
    for _ in range(5):
        table.advance(seconds(2))
        table.press(1, at=ms(300))
        phone.touch(at=ms(200))
    table.advance(seconds(2))
    assert {(each.winner, each.dead_heat) for each in table.told(Judged)} == {(5, ())}
    assert "later" not in str(table.notices)
