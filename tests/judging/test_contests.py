from collections import Counter
from itertools import permutations

import pytest

from companion.inputs.tolerances import Tolerances
from companion.judging.contests import ClosedContest, Contests
from companion.judging.margins import margin_text
from companion.judging.ranking import Claim, Placing, rank, toss_for
from firmware_bridge.stamps import ms, us
from tests.judging.wire import stamp

TOSS = toss_for(1, 1)


def order(ranking):
    return [placing.seat for placing in ranking.order]


def verdicts(*claims, **tolerances):
    contests, news = Contests(Tolerances(**tolerances), 1), []
    for claim in claims:
        news += contests.news(claim.stamp.host.earliest)
        contests.enter(claim)
    return [each for each in news + contests.news(None) if isinstance(each, ClosedContest)]


def test_one_tick_decides_on_one_clock_however_poor_its_sync():
    claims = Claim(1, stamp(101, sync_us=900)), Claim(2, stamp(100, sync_us=900))
    ranking = rank(claims, TOSS)
    assert (order(ranking), ranking.dead_heat, ranking.order[1].behind_ns) == ([2, 1], (), us(1))


def test_sync_error_makes_a_dead_heat_across_clocks():
    claims = Claim(1, stamp(500, "a", sync_us=300)), Claim(2, stamp(100, "b", sync_us=300))
    assert rank(claims, TOSS).dead_heat == (1, 2)


def test_the_dead_heat_is_every_claim_that_no_other_is_before():
    wide = Claim(3, stamp(900, since_us=0))
    claims = Claim(1, stamp(100)), Claim(2, stamp(200)), wide
    for contest in range(20):
        ranking = rank(claims, toss_for(1, contest))
        assert ranking.dead_heat == (1, 3)
        assert order(ranking).index(1) < order(ranking).index(2)


def test_the_house_may_widen_the_dead_heat():
    claims = Claim(1, stamp(100)), Claim(2, stamp(4000))
    assert verdicts(*claims, tie_ms=5)[0].ranking.dead_heat == (1, 2)
    assert verdicts(*claims, tie_ms=3)[0].ranking.dead_heat == ()


def test_equal_stamps_have_one_winner_in_any_order_of_arrival():
    claims = [Claim(seat, stamp(100)) for seat in (1, 2, 3)]
    rankings = {verdicts(*arrival)[0].ranking for arrival in permutations(claims)}
    assert [ranking.dead_heat for ranking in rankings] == [(1, 2, 3)]


@pytest.mark.parametrize("count", [2, 4])
def test_the_toss_favours_no_seat(count):
    ties = [Claim(seat, stamp(5_000_000 * n)) for n in range(1000) for seat in range(1, count + 1)]
    wins = Counter(verdict.ranking.winner for verdict in verdicts(*ties))
    deviation = (1000 / count * (1 - 1 / count)) ** 0.5
    assert (len(wins), wins.total()) == (count, 1000)
    assert all(abs(share - 1000 / count) <= 3 * deviation for share in wins.values())


def test_each_new_seat_keeps_a_contest_open():
    times_us = 1, 900_000, 1_800_000, 2_900_000
    claims = [Claim(seat, stamp(at_us)) for seat, at_us in enumerate(times_us, start=1)]
    assert [order(verdict.ranking) for verdict in verdicts(*claims)] == [[1, 2, 3], [4]]


def test_a_repeat_keeps_no_contest_open_and_leads_the_next():
    claims = Claim(1, stamp(1)), Claim(1, stamp(900_000)), Claim(2, stamp(1_100_000))
    assert [order(verdict.ranking) for verdict in verdicts(*claims)] == [[1], [1, 2]]


def test_claims_for_different_targets_never_meet():
    claims = [Claim(seat, stamp(seat), target) for seat, target in enumerate((3, 4, None, 3), 1)]
    assert [order(verdict.ranking) for verdict in verdicts(*claims)] == [[1, 4], [2], [3]]


def test_a_late_claim_corrects_the_contest_to_which_it_belongs():
    claims = Claim(1, stamp(500)), Claim(3, stamp(5_000_000)), Claim(2, stamp(400))
    told = [(each.contest, order(each.ranking), each.corrected) for each in verdicts(*claims)]
    assert told == [(1, [1], False), (1, [2, 1], True), (2, [3], False)]


@pytest.mark.parametrize(
    ("behind_ns", "blur_ns", "text"),
    [
        (us(2), us(1), "2 µs"),
        (us(43_217), us(1), "43 ms"),
        (us(1250), us(1), "1.2 ms"),
        (us(1250), us(400), "1 ms"),
        (ms(47), ms(12), "40 ms"),
        (ms(8), ms(12), "<20 ms"),
        (ms(1700), us(1), "1.7 s"),
    ],
)
def test_a_margin_is_no_finer_than_its_windows(behind_ns, blur_ns, text):
    assert margin_text(Placing(Claim(1, stamp(1)), behind_ns, blur_ns)) == text
