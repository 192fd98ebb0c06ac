"""A game in play forgets its oldest contests. Its results and its record must not."""

from msgspec.structs import replace

from companion.judging.claim_log import REMEMBERED_CONTESTS
from firmware_bridge.stamps import ms, us
from tests.records.games import played
from tests.rehearsal import judge

RACES = 250


def test_a_long_game_keeps_its_closest_call_and_its_record_keeps_every_race(lay_table, home):
    table = lay_table(toml="[judging]\nwindow_ms = 20", **judge(players={1: "Ana", 2: "Ben"}))
    table.start()
    for race in range(RACES):
        first, second = (1, 2) if race % 5 else (2, 1)
        table.press(first, at=ms(1), hold=ms(5), bounce=0)
        table.press(second, at=ms(1) + us(7 if race == 5 else 900), hold=ms(5), bounce=0)
        table.advance(ms(50))
    live = table.table.scene.progress
    table.tap(None, "b")
    assert "Ana was first, by 900 µs" in table.screen_text()
    assert REMEMBERED_CONTESTS <= table.match.photo.pages < 200
    assert len(live.claim_log.claims) < 400

    summary = live.summary(live.game_ms)
    assert summary.contests == RACES
    assert [(each.seat, each.behind_us) for each in summary.closest] == [(2, 0), (1, 7)]
    assert [seat.chart[-1] for seat in summary.seats] == [200, 50]
    table.close()
    again = played(home / "records" / "000001.jsonl").progress
    assert len(again.claim_log.races()) == RACES
    assert replace(again.summary(summary.t), result=None, evening=None, date="") == summary
