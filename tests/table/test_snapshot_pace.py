"""A snapshot gives way to a lamp, but never for long."""

from companion.table.snapshot_pace import LAMPS_FIRST_NS, SnapshotPace
from firmware_bridge.stamps import ms, seconds
from tests.shelf.sitting import lobby_of, start


def a_game_with_news(lay_table):
    table = lay_table(pads=(), **lobby_of("kites"))
    start(table)
    table.table.has_news = True
    return table.table


def test_after_a_quiet_second_it_still_waits_for_a_lamp_that_is_due(lay_table):
    table, pace = a_game_with_news(lay_table), SnapshotPace()
    assert pace.is_time(table, None)
    table.now_ns += seconds(1)
    assert not pace.is_time(table, table.now_ns + ms(1))
    table.now_ns += ms(1)
    assert pace.is_time(table, table.now_ns + ms(50))


def test_lamps_that_keep_falling_due_hold_it_back_only_so_long(lay_table):
    table, pace = a_game_with_news(lay_table), SnapshotPace()
    began_ns = table.now_ns
    while not pace.is_time(table, table.now_ns + ms(1)):
        assert pace.next_ns == began_ns + LAMPS_FIRST_NS
        table.now_ns += ms(1)
    assert table.now_ns == began_ns + LAMPS_FIRST_NS


def test_news_is_shown_sooner_than_no_news(lay_table):
    table, pace = a_game_with_news(lay_table), SnapshotPace()
    assert pace.is_time(table, None)
    shown = []
    for has_news, later_ms in (True, 11), (True, 1), (False, 99), (False, 1):
        table.has_news = has_news
        table.now_ns += ms(later_ms)
        shown.append(pace.is_time(table, None))
    assert shown == [False, True, False, True]
