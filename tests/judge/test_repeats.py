"""A seat that presses twice: what is ruled, and what the screen says."""

import pytest

from companion.match.events import Judged, RacedAgain
from firmware_bridge.stamps import ms, seconds
from tests.records.games import played, resumed
from tests.rehearsal import game, judge

PLAYERS = {1: "Ana", 2: "Ben", 3: "Cy"}
ANA, BEN, CY = PLAYERS


@pytest.fixture(params=["house-flippers", "judge"])
def table(request, lay_table):
    if request.param == "judge":
        return lay_table(**judge("open", PLAYERS))
    return lay_table(**game("house-flippers", PLAYERS.values())).start()


def claim(table, *claims, then=seconds(1.1)):
    """Each is a seat and its time in milliseconds."""
    for seat, at_ms in claims:
        table.press(seat, at=ms(1 + at_ms))
    table.advance(ms(max(at_ms for _, at_ms in claims)) + then)


def orders(events):
    return [[(place.seat, place.behind_us // 1000) for place in each.order] for each in events]


def test_a_slap_in_vain_does_not_cost_the_race_that_follows(table):
    claim(table, (ANA, 0), (ANA, 900), (BEN, 1050))
    assert orders(table.told(Judged)) == [[(ANA, 0)], [(ANA, 0), (BEN, 150)]]
    assert "+150 ms" in table.screen_text()
    table.tap(None, "b")
    assert "Ana was first, by 150 ms" in table.screen_text()


def test_a_second_race_is_the_headline_and_hides_nothing(table):
    claim(table, (ANA, 0), (BEN, 800), (ANA, 850))
    assert orders(table.told(Judged)) == [[(ANA, 0), (BEN, 800)]]
    assert orders(table.told(RacedAgain)) == [[(BEN, 0), (ANA, 50)]]
    warning = "Ana had also pressed, 800 ms earlier"
    banner = table.screen_text()
    assert "Ben | first" in banner
    assert all(words in banner for words in ("Ana | +50 ms", warning))
    table.tap(None, "b")
    assert f"1 of 2 | Ben was first, by 50 ms | {warning}" in table.screen_text()
    table.tap(None, "b")
    assert "2 of 2 | Ana was first, by 800 ms" in table.screen_text()


def test_idle_second_slaps_leave_a_close_race_the_headline(table):
    claim(table, (ANA, 0), (BEN, 20), (BEN, 600), (ANA, 900))
    banner = table.screen_text()
    assert "Ana | first" in banner
    assert "Then they raced again. Ben was first, by 300 ms" in banner


def test_two_who_mash_get_one_verdict_and_get_it_on_time(table):
    beats = [(seat, 170 * n + 30 * (seat == ANA)) for n in range(20) for seat in (BEN, ANA)]
    claim(table, *beats, then=ms(1040 - beats[-1][1]))
    assert orders(table.told(Judged)) == [[(BEN, 0), (ANA, 30)]]
    table.advance(seconds(5))
    assert (len(table.told(Judged)), table.told(RacedAgain)) == (1, [])


def test_one_who_comes_in_behind_the_mashers_is_never_first(table):
    claim(table, (ANA, 0), (BEN, 30), (BEN, 300), (ANA, 400), (CY, 1200))
    assert orders(table.told(Judged))[-1] == [(ANA, 0), (BEN, 30), (CY, 1200)]
    assert "Corrected" not in table.screen_text()


def test_in_a_quiz_a_repeat_is_no_race_and_the_margin_is_the_same_everywhere(lay_table):
    table = lay_table(**judge("quiz", PLAYERS))
    table.tap(None, "a")
    claim(table, (ANA, 0), (ANA, 1400), (BEN, 1500), (ANA, 2100))
    assert {each.winner for each in table.told(Judged)} == {ANA}
    assert "Ana | was first, by 1.5 s" in table.screen_text()
    table.tap(3, "red")
    assert "Ana was first, by 1.5 s" in table.screen_text()


def test_a_claim_from_before_a_ruling_is_no_rival_after_it(lay_table):
    table = lay_table(**judge("call", PLAYERS))
    claim(table, (ANA, 0), (ANA, 600), then=ms(100))
    table.tap(None, "a")
    claim(table, (BEN, 0))
    assert orders(table.told(Judged)) == [[(ANA, 0)], [(BEN, 0)]]


def test_a_record_by_the_first_rule_keeps_its_outcome_and_resumes_by_todays(
    lay_table, home, monkeypatch
):
    slaps = (ANA, 0), (ANA, 900), (BEN, 1050)
    with monkeypatch.context() as patch:
        patch.setattr("companion.match.recorder.RULE", 1)
        claim(old := lay_table(PLAYERS.values()).start(), *slaps)
        old.close()
    path = home / "records" / "000001.jsonl"
    path.write_text(path.read_text().replace(', "contest_rule": 1', ""))
    assert "contest_rule" not in path.read_text()
    claim(table := lay_table(**resumed(home)).start(), *slaps)
    table.close()
    game = played(path)
    assert game.record.damage is None
    assert [ranking.winner for ranking in game.progress.claim_log.rankings()] == [
        ANA,
        BEN,
        ANA,
        ANA,
    ]
