"""Real sand timers, the wait before a rematch, and the series."""

from companion.games.house_flippers.actions import Ripe
from companion.match.events import Over, Started
from companion.match.replay import load_game
from firmware_bridge.stamps import ms, seconds
from tests.records.games import resumed
from tests.rehearsal import GAMES


def win(table, seat):
    table.hold(seat, "gray", "brown", "red")
    table.hold(None, "a")


def test_with_real_timers_there_are_only_claims_and_victory(lay_table):
    table = lay_table(["Ana", "Ben"])
    table.hold(1, "gray")
    table.start()
    table.hold(1, "red")
    table.advance(seconds(11))
    assert (table.told(Ripe), table.timers(1), table.lit()) == ([], [], set())
    assert table.refusals == ["Your own timers pay the rent. To call victory, hold three colours"]
    table.press(2, at=ms(1))
    table.press(1, at=ms(8))
    table.advance(seconds(2))
    assert "Ben | was first, by 7" in table.screen_text()
    win(table, 1)
    assert table.told(Over) == [Over((1,))]
    assert table.record()[0]["options"]["real_timers"] is True
    loaded = load_game(table.home / "records" / "000001.jsonl", GAMES)
    assert (loaded.record.damage, loaded.progress.winners) == (None, (1,))


def test_a_rematch_waits_until_everyone_is_ready(table):
    win(table, 2)
    table.double_tap(None, "a")
    for seat in 1, 2, 3:
        table.tap(seat, "claim")
    table.advance(seconds(5))
    assert "Di | Claim when ready" in table.screen_text()
    assert len(table.told(Started)) == 1
    table.tap(4, "claim")
    table.advance(seconds(3))
    assert len(table.told(Started)) == 2


def test_the_series_follows_an_undone_win_and_outlasts_a_power_cut(lay_table):
    table = lay_table(["Ana", "Ben"]).start()
    win(table, 1)
    assert "Series" not in table.screen_text()
    table.hold(None, "b")
    table.start()
    for seat in 2, 2:
        win(table, seat)
        table.tap(None, "a")
        table.advance(ms(300))
        table.start()
    assert table.record(3)[0]["series"] == [[2], [2]]
    table = lay_table(**resumed(table.home)).start()
    win(table, 1)
    assert "Series | Ben | 2 | Ana | 1" in table.screen_text()
