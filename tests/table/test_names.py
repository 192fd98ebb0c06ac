"""Giving a name: by keyboard, by buttons, by claim alone and by touch."""

import pytest

from companion.inputs.presses import Typed
from companion.testing import FakeTable
from firmware_bridge.stamps import ms, seconds
from first_to_ten import GAME
from tests.rehearsal import judge

BUTTONS = {"c": "claim", "^": "gray", "v": "brown", "<": "red", ">": "yellow"}


def press(table, seat, presses):
    for each in presses:
        table.tap(seat, BUTTONS[each])


def type_in(table, text):
    for letter in text:
        key = "space" if letter == " " else letter.lower()
        table.report(keys=((key, True),), submitted=(Typed(letter, key),))
        table.report(keys=((key, False),))


@pytest.fixture
def after_a_game(lay_table):
    def after_a_game(*names):
        table = lay_table(names).start()
        table.close()
        return lay_table(())

    return after_a_game


def test_typing_sam_seats_nobody_and_enter_does_not_start(lay_table):
    table = lay_table((), pads=())
    for key in "q", "p", "2":
        table.type(key)
    type_in(table, "Sam Q 1")
    table.type("return")
    assert table.players == {1: "Sam Q 1", 2: "Whale"}


def test_tab_names_all_eight_seats_in_turn_with_accents(home):
    names = ["Zoë", "José", "Ægir", "Di", "Eve", "李雷", "שרה", "Hal"]
    with FakeTable(GAME, home, (), pads=()) as table:
        for key in "qpametug":
            table.type(key)
        for name in names:
            table.type("tab")
            type_in(table, name.replace("ë", "e\u0308") + "x")
            table.type("backspace")
        for _ in range(2):
            table.type("keypad enter")
        assert list(table.table.scene.players.values()) == names
        assert table.state == dict.fromkeys(range(1, 9), 0)


def test_keys_that_fall_in_one_slow_look_keep_their_order(lay_table):
    table = lay_table((), pads=())
    table.type("q")
    keys = [(key, down) for key in ("tab", "p", "a", "m", "return") for down in (True, False)]
    typed = tuple(Typed(letter, letter, after) for letter, after in (("p", 3), ("a", 5), ("m", 7)))
    table.report(ms(100), keys=tuple(keys), submitted=typed)
    assert (table.players, table.table.scene.is_naming) == ({1: "pam"}, False)


def test_sam_takes_fifteen_presses_and_a_known_name_three(after_a_game):
    table, sam = after_a_game("Ana", "Ben", "Cy"), "v" + ">" + "^^c" + "vvc" + "vvc" + "vv<c"
    press(table, 1, "c" + sam)
    press(table, 2, "c" + "vvc")
    assert (table.players, len(sam)) == ({1: "Sam", 2: "Cy"}, 15)


def test_with_claim_alone_sam_takes_fourteen(lay_table):
    table = lay_table((), toml='[buttons]\nstandard = false\nseat1.claim = "pad1:0"')
    table.tap(1)
    table.pick(1, "Your name")
    presses = "...HH" + ".HH" + "...HH" + "H"
    for each in presses:
        (table.hold if each == "H" else table.tap)(1)
    assert (table.players, len(presses)) == ({1: "Sam"}, 14)


def test_two_spell_at_once_and_host_a_only_closes_them(lay_table):
    table = lay_table(())
    for seat, presses in (1, "cv"), (2, "cv"), (1, "c"), (2, "^>c"), (2, ">>c"):
        press(table, seat, presses)
    table.tap(None, "a")
    assert table.players == {1: "A", 2: "Ž"}


def test_by_touch_a_name_is_spelt_or_picked_and_a_seat_is_left(after_a_game):
    table = after_a_game("Ana", "Ben")
    for seat, keys in (3, ["Z", "O", "E", *["<accent>"] * 4, "<done>"]), (4, [1]), (1, []):
        table.touch_spot("sit", seat)
        table.touch_spot("ask_name", seat)
        for key in keys:
            table.touch_spot("name_key", seat, key)
    table.touch_spot("name_leave", 1)
    assert table.players == {3: "Zoë", 4: "Ben"}


def test_a_seat_whose_phone_has_gone_can_still_be_left_from_its_name(lay_table):
    table = lay_table(())
    table.server.join(1, "Ana")
    table.advance(ms(300))
    table.touch_spot("ask_name", 1)
    phones = table.table.phones
    phones.door.leave(phones.guests.with_key(*table.server.connected))
    table.touch_spot("name_leave", 1)
    assert (table.players, table.table.scene.is_naming) == ({}, False)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("\u200b", "A name needs a letter that can be seen"),
        ("whale", "Someone else is called whale"),
    ],
)
def test_a_bad_name_is_refused_and_can_be_mended(lay_table, name, reason):
    table = lay_table((), pads=())
    for key in "q", "p", "tab":
        table.type(key)
    type_in(table, name)
    table.type("return")
    assert (reason in table.screen_text(), table.table.scene.names()[1].text) == (True, name)


def test_a_duel_waits_while_a_name_covers_its_signal(lay_table):
    table = lay_table(**judge("duel", {1: "Ana", 2: "Ben"}))
    table.tap(None, "a")
    table.advance(table.signal_ns - table.clock() + ms(200))
    table.tap(1)
    table.advance(seconds(1.5))
    press(table, 2, "v>c")
    table.advance(seconds(5))
    assert table.state.rounds_begun == 1
    table.tap(None, "a")
    table.advance(seconds(3.1))
    assert (table.state.rounds_begun, table.state.players[2]) == (2, "A")


def test_a_finger_can_cancel_a_name_that_buttons_began(lay_table):
    table = lay_table(())
    table.tap(2, "claim")
    table.tap(2, "brown")
    table.touch_spot("name_key", 2, "A")
    table.touch_spot("name_cancel", 2)
    assert "Whale | is in" in table.screen_text()
    assert not table.table.scene.is_naming
