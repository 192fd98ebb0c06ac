"""Rent, new timers, decorators and undo, as a player's four colour buttons work them."""

import pytest

from companion.games.house_flippers.actions import Decorated, Rent, Ripe, TimerAdded
from companion.match.events import Undone
from firmware_bridge.stamps import ms, seconds


def test_everyone_starts_with_a_gray_timer_that_lights_its_lamp_when_due(table):
    table.advance_to(9990)
    assert (table.told(Ripe), table.lit()) == ([], set())
    table.advance(ms(20))
    assert table.told(Ripe) == [Ripe(seat, "gray") for seat in (1, 2, 3, 4)]
    assert table.lit() == {(seat, "gray") for seat in (1, 2, 3, 4)}


def test_one_press_collects_and_flips_and_a_neglected_timer_pays_once(table):
    table.advance_to(25_000)
    table.tap(2, "gray")
    assert table.told(Rent) == [Rent(2, "gray", 1)]
    assert table.timers(2)[0].ends_ms == pytest.approx(35_001, abs=1)
    assert (2, "gray") not in table.lit()


@pytest.mark.parametrize(("early_ms", "rent"), [(140, [Rent(1, "gray", 1)]), (160, [])])
def test_a_press_just_too_soon_takes_effect_when_the_sand_is_out(table, early_ms, rent):
    table.advance_to(10_000 - early_ms)
    table.tap(1, "gray")
    assert table.told(Rent) == []
    table.advance(ms(200))
    assert table.told(Rent) == rent
    assert table.timers(1)[0].ends_ms == (20_000 if rent else 10_000)


def test_runs_vary_by_the_seed_within_five_per_cent(lay_table):
    def runs_ms(seed):
        table = lay_table(toml="", seed=seed, pads=())
        table.tap(None, "a")
        return [timer.ends_ms for timer in table.state.timers]

    runs = [run for seed in range(25) for run in runs_ms(seed)]
    assert 9500 <= min(runs) < 9550
    assert 10_450 < max(runs) <= 10_500
    assert runs_ms(0) == runs[:4] != runs[4:8]


def test_a_held_colour_is_a_new_timer_running_from_the_press(table):
    table.advance_to(1000)
    table.tap(3, "red", hold=seconds(2))
    assert table.told(TimerAdded) == [TimerAdded(3, "red")]
    assert table.timers(3, "red")[0].ends_ms == pytest.approx(21_001, abs=1)


def test_letting_go_cancels_a_hold(table):
    table.tap(3, "red", hold=ms(570))
    table.advance(seconds(1))
    assert table.timers(3, "red") == []


def test_the_box_has_only_so_many_timers(table):
    for seat in 1, 2, 3:
        table.hold(seat, "yellow")
    assert table.refusals == ["No yellow timer is left: Ana and Ben have them"]
    assert table.timers(3, "yellow") == []


def test_a_decorator_doubles_the_timer_nearest_to_running_out(table):
    table.hold(1, "brown")
    table.hold(1, "brown")
    table.hold(1, "gray")
    table.tap(1, "brown", hold=seconds(1))
    assert [timer.is_decorated for timer in table.timers(1, "brown")] == [True, False]
    table.advance_to(17_000)
    table.tap(1, "brown")
    assert table.told(Rent) == [Rent(1, "brown", 3)]


def test_the_tap_that_decorates_also_collects(table):
    table.advance_to(8500)
    table.hold(1, "gray")
    table.advance_to(10_100)
    table.tap(1, "gray")
    assert table.events[-2:] == [Decorated(1, "gray"), Rent(1, "gray", 2)]


def test_a_decorator_waits_three_seconds_for_its_colour(table):
    table.hold(1, "gray")
    table.advance(seconds(3))
    table.tap(1, "gray")
    assert table.told(Decorated) == []


def test_a_timer_has_one_decorator_at_most(table):
    table.hold(1, "gray")
    table.tap(1, "gray")
    table.hold(1, "gray")
    table.hold(1, "red")
    table.hold(1, "gray")
    table.tap(1, "gray")
    assert table.refusals == [
        "All your timers have decorators. Keep the card for later",
        "No bare gray timer to decorate. Hold gray, then tap another",
    ]


@pytest.mark.parametrize("pressed_ms", [15_500, 14_700], ids=["lit", "ripening"])
def test_a_leaning_finger_collects_and_buys_nothing(table, pressed_ms):
    table.hold(1, "brown")
    table.advance_to(pressed_ms)
    table.tap(1, "brown", hold=seconds(2))
    assert table.told(Rent) == [Rent(1, "brown", 1)]
    assert len(table.timers(1, "brown")) == 1


def test_gray_and_yellow_undo_the_last_purchase(table):
    table.hold(1, "red")
    table.hold(1, "gray")
    table.tap(1, "red")
    table.hold(1, "gray", "yellow")
    assert [timer.is_decorated for timer in table.timers(1, "red")] == [False]
    table.hold(1, "gray", "yellow")
    assert [timer.colour for timer in table.timers(1)] == ["gray"]
    table.hold(1, "gray", "yellow")
    assert (table.told(Undone), table.refusals) == ([Undone(1)] * 2, ["Nothing to undo"])


def test_an_undo_has_ten_seconds_of_game_time(table):
    table.hold(1, "red")
    table.hold(2, "red")
    table.advance_to(11_000)
    table.tap(None, "a")
    table.advance(seconds(20))
    for seat in 1, 2:
        table.hold(seat, "gray", "yellow")
    assert table.told(Undone) == [Undone(2)]
    assert table.refusals == ["Too late to undo. The host can correct it"]


def test_other_pairs_buy_nothing(table):
    table.tap(1, "brown", "red", hold=seconds(2))
    assert (len(table.timers(1)), table.refusals) == (1, ["Press one colour at a time"])


def test_each_added_colour_restarts_the_hold(table):
    table.press(1, "gray", hold=ms(1000))
    table.press(1, "yellow", at=ms(500), hold=ms(500))
    table.advance(seconds(2))
    assert table.refusals == ["To undo, hold both longer"]  # And not "Nothing to undo".


def test_one_hold_fires_in_a_gesture_though_a_victory_call_always_can(table):
    table.press(1, "yellow", hold=seconds(4))
    table.press(1, "gray", at=ms(1000), hold=seconds(3))
    table.press(1, "red", at=ms(2000), hold=seconds(2))
    table.advance(seconds(5))
    assert [each["event"] for each in table.json_events()[2:]] == ["timer", "called", "paused"]


@pytest.mark.parametrize(("held_ms", "timers"), [(595, 0), (605, 1)])
def test_a_hold_is_timed_to_the_edge_that_ends_it(table, held_ms, timers):
    table.tap(3, "red", hold=ms(held_ms))
    assert len(table.timers(3, "red")) == timers


@pytest.mark.parametrize("taps_ms", [[0], [0, 660]], ids=["released", "and pressed again"])
def test_a_tap_whose_release_is_lost_buys_nothing(table, taps_ms):
    for at_ms in taps_ms:
        table.press(1, "brown", at=ms(at_ms))
    table.advance(ms(30))
    table.rigs[0].to_host.cut_until_ns = table.clock() + ms(650)
    table.advance(seconds(2))
    assert table.timers(1, "brown") == []


def test_a_tap_that_arrives_late_is_still_too_soon_for_rent(table):
    table.advance_to(9300)
    table.rigs[0].to_host.held_until_ns = table.clock() + ms(800)
    table.press(1, "gray")
    table.advance(seconds(2))
    assert table.told(Rent) == []


def test_a_stuck_colour_is_no_part_of_a_chord(table):
    table.press(1, "red", hold=seconds(60))
    table.advance(seconds(11))
    table.hold(1, "brown")
    assert len(table.timers(1, "brown")) == 1
