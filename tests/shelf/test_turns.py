"""Turn clocks."""

from itertools import accumulate
from random import Random

import pytest

from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks
from tests.rehearsal import NAMES
from tests.shelf.sitting import pick, skip, start, told

LATE_LINKS = pytest.mark.parametrize(
    "link",
    [Quirks(delay_ms=30, bounce_ms=3), Quirks(extra_delay_ms=30)],
    ids=["up to 30 ms", "always 30 ms"],
)


def active(table):
    return table.state.now.clock.active


@LATE_LINKS
def test_turns_are_charged_from_stamp_to_stamp_however_late_or_fast(play, link):
    table, chance = play("[turns]", NAMES, pads=[link]), Random(1)
    lengths_ns = [
        us(chance.choice([300, 2000, 45_000]) + chance.randrange(1000)) for _ in range(40)
    ]
    lengths_ns[3::4] = [ms(110)] * 10  # A finger has to come up before it goes down again.
    table.advance(ms(100))
    for turn, at_ns in enumerate(accumulate([ms(10), *lengths_ns])):
        table.press(turn % 4 + 1, at=at_ns, hold=ms(40))
    table.advance(sum(lengths_ns) + ms(300))
    used_us = [event["used_us"] for event in told(table, "passed")]
    assert used_us[1:] == pytest.approx([each / 1000 for each in lengths_ns], abs=50)
    assert table.lit() == {(2, "claim")}


@LATE_LINKS
@pytest.mark.parametrize(("off_ms", "winners"), [(-1, []), (1, [[1]])])
def test_a_pass_a_millisecond_before_the_flag_is_in_time(play, link, off_ms, winners):
    table = play('[turns]\nseconds_by_seat = [60, 1]\nwhen_out = "lose"', pads=[link])
    table.press(1, at=ms(200))
    table.press(2, at=ms(1200 + off_ms))
    table.advance(seconds(2))
    assert [event["winners"] for event in told(table, "over")] == winners
    assert [event["left_ms"] for event in told(table, "passed")[1:]] == [1] * (not winners)


def test_the_flag_waits_for_a_silent_pad(play):
    table = play('[turns]\nseconds = 1\nwhen_out = "lose"', pads=[Quirks()])
    table.advance_to(700)
    table.rigs[0].to_host.held_until_ns = table.clock() + ms(700)
    table.press(1, at=ms(295))
    table.advance(ms(900))
    assert (active(table), told(table, "out_of_time")) == (2, [])


@pytest.mark.parametrize(
    ("keys", "lefts_s"),
    [
        ("seconds = 60", [50, 59, 30]),
        ("seconds = 60\nincrement = 2", [52, 61, 34]),
        ("seconds = 60\ndelay = 5", [55, 60, 40]),
        ("seconds = 60\ndelay = 5\nbronstein = true", [55, 60, 40]),
        ("seconds = 60\nper_turn = true", [60, 60, 60]),
        ("seconds = 60\nseconds_by_seat = [90]", [80, 59, 60]),
        ("seconds = 15", [5, 14, -15]),
    ],
)
def test_what_is_left_after_turns_of_10_1_and_20_s(play, keys, lefts_s):
    table = play(f"[turns]\n{keys}")
    for seat, wait in (1, 10), (2, 1), (1, 20):
        skip(table, wait - 0.14)
        table.tap(seat)
    assert [e["left_ms"] / 1000 for e in told(table, "passed")] == pytest.approx(lefts_s, abs=0.2)
    assert told(table, "out_of_time", "over") == [{"event": "out_of_time", "seat": 1}] * (
        lefts_s[-1] < 0
    )


@pytest.mark.parametrize(("bronstein", "flags"), [("false", 0), ("true", 1)])
def test_only_a_simple_delay_holds_off_the_flag(play, bronstein, flags):
    table = play(f"[turns]\nseconds = 10\ndelay = 5\nbronstein = {bronstein}")
    skip(table, 12)
    assert len(told(table, "out_of_time")) == flags


def test_it_warns_at_a_tenth_and_nudges_a_slow_player(play):
    table = play("[turns]\nseconds = 100\nnudge_seconds = 40")
    skip(table, 95)
    assert [event["left_ms"] for event in told(table, "reminder")] == [60_000, 20_000, 10_000]


def test_a_pause_is_nobodys_time(play):
    table = play("[turns]")
    table.tap(1)
    skip(table, 5)
    table.tap(None, "a")
    skip(table, 100)
    start(table).tap(2)
    assert told(table, "passed")[1]["used_us"] == pytest.approx(5_200_000, abs=100_000)


def test_a_wrong_pass_is_undone_and_the_time_goes_back_to_its_player(play):
    table = play("[turns]")
    table.tap(2)
    skip(table, 5)
    table.tap(1)
    skip(table, 3)
    table.hold(1, "gray")
    table.tap(1)
    assert table.refusals == ["That was not your turn"]
    used_s = [each.used_us / 1e6 for each in table.state.now.clock.accounts]
    assert used_s == pytest.approx([9.2, 0], abs=0.2)


def test_the_last_one_left_wins(play):
    table = play('[turns]\nseconds = 10\nwhen_out = "lose"', NAMES[:3])
    skip(table, 11)
    table.tap(2)
    skip(table, 11)
    assert [tuple(e.values()) for e in told(table, "out_of_time", "over")] == [
        ("out_of_time", 1),
        ("out_of_time", 3),
        ("over", [2]),
    ]


def test_players_pass_out_of_a_round_and_upkeep_is_nobodys_time(play):
    table = play('[turns]\nnext_round = "passing_order"', NAMES[:3])
    table.tap(1)
    table.hold(2, "brown")
    table.hold(3, "brown")
    table.tap(1)
    assert active(table) == 1
    table.hold(1, "brown")
    before = table.state.now.clock.accounts
    skip(table, 500)
    table.tap(None, "a")
    clock = table.state.now.clock
    assert (clock.order, clock.active, clock.accounts) == ((2, 3, 1), 2, before)


def test_the_host_changes_the_order_and_adds_time(play):
    table = play("[turns]\nseconds = 60", NAMES)
    table.tap(None, "a")
    pick(table, "Reverse the order")
    pick(table, "Give Cy 15 s more")
    pick(table, "Resume")
    skip(table, 3)
    table.tap(1)
    assert (active(table), table.state.now.clock.account(3).left_us) == (4, 75_000_000)
    table.tap(None, "a")
    pick(table, "Choose a new order")
    for seat in 4, 2:
        table.tap(seat)
    table.tap(None, "a")
    start(table).tap(4)
    assert table.state.now.clock.order == (4, 2, 1, 3)
    assert active(table) == 2


def test_with_claims_judged_too_the_active_seats_claim_also_passes(play):
    table = play("[turns]\n[first]")
    table.tap(2)
    table.tap(1)
    skip(table, 2)
    assert (table.order, active(table), table.refusals) == ([2, 1], 2, [])


@pytest.mark.parametrize("row", [70, -70, "two", None, (1, 2)])
def test_a_phones_tap_on_no_row_of_the_pause_menu_changes_nothing(play, row):
    table = play("[turns]")
    host = table.phone("host")
    table.tap(None, "a")
    titles = table.titles
    host.link.touch("row", row)
    table.advance(seconds(1))
    assert (table.titles, table.rows.cursor) == (titles, 0)
    host.tap("Resume")
    assert table.match.phase.is_live
