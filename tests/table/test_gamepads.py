import pytest

from companion.match.events import Judged, Paused
from companion.scenes.snapshot import Gamepad, KeyPoll
from companion.table.gamepads import Gamepads
from firmware_bridge.stamps import Stamp, ms, seconds
from tests.rehearsal import judge

ENCODER = "03000000790000000600000010010000"
BUZZ = "030000004c0500000200000011010000"


def encoder(number):
    return Gamepad(number, ENCODER, "Generic USB Joystick", 12)


def push(table, number, line, hold=0):
    table.report(moves=((number, line, True),))
    table.advance(hold)
    table.report(moves=((number, line, False),))


def winner_by(table, number):
    push(table, number, 0)
    table.advance(ms(1100))
    return table.verdict.winner


@pytest.fixture
def twins(lay_table):
    table = lay_table(pads=(), **judge())
    table.report(plugged=(encoder(10), encoder(11)))
    assert (winner_by(table, 10), winner_by(table, 11)) == (1, 2)
    table.events.clear()
    return table


def test_each_gamepad_is_a_seat_and_one_poll_is_a_dead_heat(twins):
    assert (winner_by(twins, 11), winner_by(twins, 10)) == (2, 1)
    for is_down in True, False:
        twins.report(moves=((10, 0, is_down), (11, 0, is_down)))
    twins.advance(ms(1100))
    assert twins.verdict.dead_heat == (1, 2)


def test_one_that_comes_back_has_its_seat_again(twins):
    winner_by(twins, 10)
    twins.report(unplugged=(10,))
    assert twins.notices[0].startswith("Gamepad 1 is unplugged")
    assert (winner_by(twins, 11), twins.verdict.unheard) == (2, (1,))
    twins.report(plugged=(encoder(12),))
    assert (winner_by(twins, 12), twins.notices) == (1, ())


def test_twins_that_come_back_are_each_asked_to_press(twins):
    twins.report(unplugged=(10, 11))
    twins.report(plugged=(encoder(21), encoder(20)))
    for title, number in ("Gamepad 1", 20), ("Gamepad 2", 21):
        assert any(f"Whoever has {title}: press" in notice for notice in twins.notices)
        push(twins, number, 0)
    twins.advance(seconds(2))
    assert (twins.told(Judged), twins.notices) == ([], ())
    assert (winner_by(twins, 20), winner_by(twins, 21)) == (1, 2)


def test_a_buzz_set_needs_no_set_up(lay_table):
    table = lay_table(pads=())
    table.report(plugged=(Gamepad(1, BUZZ, "Buzz", 20),))
    push(table, 1, 15, hold=ms(2100))
    assert table.menu_of(4)[0] == "Start"
    push(table, 1, 15, hold=ms(700))
    table.advance(seconds(3))
    for line in 5 + 3, 5 + 2, 5 + 1:
        push(table, 1, line, hold=ms(700))
    assert [timer.colour for timer in table.timers(2)] == ["gray", "brown", "red", "yellow"]
    table.report(unplugged=(1,))
    table.advance(seconds(2))
    assert table.told(Paused) == []


def test_the_screen_tells_the_real_window_and_warns_of_unequal_inputs(lay_table):
    table = lay_table(**judge())
    table.tap(1, "claim")
    assert str(table.table.snapshot().precision) == "Judged to 1 µs, on a pad"
    assert table.notices == ()
    table.type("p")
    table.may_stride = False
    table.advance(seconds(3))
    assert str(table.table.snapshot().precision) == "Judged to 20 ms, on a pad and the keyboard"
    assert table.notices[0].startswith("Unequal inputs: seat 2 is on the keyboard")


def test_a_gamepad_gets_the_lowest_free_seat_at_a_first_press_that_counts(lay_table):
    table = lay_table(pads=(), **judge())
    table.report(plugged=(Gamepad(1, "aa" * 16, "A mouse", 3), encoder(10)))
    assert (winner_by(table, 10), table.notices) == (1, ())


def test_a_spare_of_another_model_takes_the_seat_of_one_that_is_gone(twins):
    twins.report(unplugged=(11,))
    twins.report(plugged=(Gamepad(12, "bb" * 16, "A spare", 10),))
    assert (winner_by(twins, 12), twins.notices) == (2, ())


def test_a_saved_seat_is_kept_for_a_gamepad_that_is_there():
    gamepads, stamp = Gamepads(["bb" * 16, ENCODER]), Stamp.on_host(0, 1)
    reports = gamepads.take(KeyPoll(0, 1, plugged=(encoder(10),)), stamp)
    assert {report.source for report in reports} == {"gamepad2"}


def test_a_trigger_claims(twins):
    push(twins, 11, "axis5")
    twins.advance(ms(1100))
    assert twins.verdict.winner == 2
