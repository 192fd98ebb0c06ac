"""Claims in a running game: the leader, the verdict, the banner and the photo finish."""

import pytest

from companion.match.events import Judged, Leader
from companion.match.views import Phase
from firmware_bridge.stamps import ms, seconds, us


def race(table, *seats, apart=ms(40)):
    for place, seat in enumerate(seats):
        table.press(seat, at=ms(1) + apart * place)
    table.advance(apart * len(seats) + ms(1100))


def pictured(table):
    return [placing.seat for placing in table.match.photo.call.order]


def test_a_bouncy_switch_still_wins(table):
    table.press(seat=2, at=ms(100), bounce=ms(4))
    table.press(seat=1, at=ms(100) + us(40))
    table.advance(seconds(2))
    assert table.json_events()[-1] == {
        "event": "verdict",
        "contest": 1,
        "winner": 2,
        "dead_heat": [],
        "order": [{"seat": 2, "behind_us": 0}, {"seat": 1, "behind_us": 40}],
        "unheard": [],
        "corrected": False,
    }


def test_the_leader_lights_at_once_and_until_the_verdict(table):
    table.press(3)
    table.advance(ms(4))
    assert (table.told(Leader), table.lit()) == ([Leader(1, 3)], {(3, "claim")})
    table.advance(ms(1010))
    assert (table.order, table.lit()) == ([3], set())


def test_only_a_race_raises_the_strip_and_nothing_pauses(table):
    race(table, 1)
    assert table.match.banner is None
    race(table, 4, 2)
    assert (table.match.banner.ranking.winner, table.match.phase) == (4, Phase.RUNNING)


def test_an_exact_tie_is_tossed_for_once_and_recorded_as_a_toss(table):
    race(table, 1, 2, 3, apart=0)
    assert table.verdict.dead_heat == (1, 2, 3)
    assert table.told(Leader) == [Leader(1, table.verdict.winner)]
    assert [line["toss"] for line in table.record() if line.get("do") == "verdict"] == [True]


def test_holding_claim_does_nothing_more(table):
    table.press(1, hold=seconds(5))
    table.advance(seconds(7))
    assert len(table.told(Judged)) == 1


def test_a_seat_with_no_player_claims_nothing(lay_table):
    table = lay_table(["Ana", "Ben"]).start()
    race(table, 4, 2)
    assert table.order == [2]


@pytest.mark.parametrize(("after_ns", "verdicts"), [(-us(1), 1), (us(1), 0)])
def test_a_claim_at_a_pause_is_judged_by_its_stamp(table, after_ns, verdicts):
    table.rigs[0].to_host.held_until_ns = table.clock() + ms(60)
    table.press(None, "a", at=ms(10))
    table.press(1, at=ms(10) + after_ns)
    table.advance(seconds(2))
    assert len(table.told(Judged)) == verdicts


def test_no_claim_counts_during_the_count(lay_table):
    table = lay_table()
    table.press(None, "a", at=ms(10))
    table.press(1, at=ms(3009))
    table.press(2, at=ms(3011))
    table.advance(seconds(5))
    assert table.order == [2]


def test_host_b_shows_the_last_close_call_and_then_the_one_before(table):
    race(table, 1, 2)
    race(table, 4, 3)
    race(table, 2)
    table.tap(None, "b")
    assert (table.match.phase, pictured(table)) == (Phase.PHOTO, [4, 3])
    assert len(table.match.photo.runs) == 5
    table.tap(None, "b")
    assert pictured(table) == [1, 2]
    table.start()
    assert (table.match.phase, table.match.photo) == (Phase.RUNNING, None)


def test_an_old_close_call_is_not_passed_off_as_the_latest(table):
    race(table, 1, 2)
    table.advance(seconds(10))
    table.tap(None, "b")
    assert table.match.photo.call is None
    table.tap(None, "b")
    assert pictured(table) == [1, 2]


def test_disputants_compare_their_own_lanes_across_contests(table):
    race(table, 3, 2)
    race(table, 1)
    table.tap(None, "b")
    table.tap(1, "claim")
    table.tap(2, "claim")
    assert pictured(table) == [2, 1]


def test_mashing_is_marked_and_reorders_nothing(table):
    for beat in range(5):
        table.press(1, at=ms(10 + 300 * beat))
    table.press(2, at=ms(500))
    table.advance(seconds(3))
    table.tap(None, "b")
    runs = {run.seat: (len(run.claims), run.is_mashing) for run in table.match.photo.runs}
    assert (runs, pictured(table)) == ({1: (5, True), 2: (1, False)}, [1, 2])


def test_disputants_see_the_claims_that_counted_before_any_second_one(table):
    for seat, at_ms in (1, 10), (2, 360), (1, 560):
        table.press(seat, at=ms(at_ms))
    table.advance(seconds(2))
    for seat, button in (None, "b"), (1, "claim"), (2, "claim"):
        table.tap(seat, button)
    assert (pictured(table), table.match.photo.earlier) == ([1, 2], None)
    table.tap(None, "b")
    assert (pictured(table), [each.seat for each in table.match.photo.earlier]) == ([2, 1], [1])


@pytest.mark.parametrize("keys", [("space", "q"), ("q", "space")])
def test_a_claim_that_falls_together_with_a_pause_counts(lay_table, keys):
    table = lay_table(pads=()).start()
    table.type(*keys)
    table.advance(seconds(2))
    assert table.order == [1]


def test_a_claim_in_a_gap_across_the_flip_counts(lay_table):
    table = lay_table()
    table.press(None, "a")
    table.advance(ms(2930))
    table.rigs[0].to_host.cut_until_ns = table.clock() + ms(90)
    table.press(1, at=ms(84))
    table.press(2, at=ms(300))
    table.advance(seconds(2))
    assert table.order == [1, 2]
