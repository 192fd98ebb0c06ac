"""A view holds nothing that its viewer may not know."""

from random import Random

import msgspec
import pytest

from firmware_bridge.stamps import ms
from tests.flip_six.test_bots import rearranged
from tests.rehearsal import everything_for, game, judge

VIEWERS = "table", "host", 1, 2


def all_that_is_sent(table):
    return [msgspec.json.encode(everything_for(table, viewer)) for viewer in VIEWERS]


def test_no_snapshot_tells_when_a_duels_signal_will_be(lay_table):
    tables = [lay_table(seed=s, pads=(), **judge("duel", {1: "Ana", 2: "Ben"})) for s in (1, 2)]
    for table in tables:
        table.tap(None, "a")
        table.advance(ms(1500))
    assert tables[0].signal_ns != tables[1].signal_ns
    assert all_that_is_sent(tables[0]) == all_that_is_sent(tables[1])


def test_the_signal_is_news_for_the_window_at_its_very_moment(lay_table):
    table = lay_table(**judge("duel", {1: "Ana", 2: "Ben"}))
    table.tap(None, "a")
    table.advance(table.signal_ns - table.clock() - 1)
    assert "Wait for it…" in table.screen_text()
    table.table.has_news = False
    table.advance(1)
    assert (table.table.has_news, "NOW!" in table.screen_text()) == (True, True)


def turned(board, _):
    return board._replace(decks=tuple(deck[:1] + deck[:0:-1] for deck in board.decks))


@pytest.mark.parametrize(
    ("name", "shuffled"), [("flip-six", rearranged), ("house-flippers-screen", turned)]
)
def test_no_snapshot_changes_when_the_hidden_cards_do(lay_table, name, shuffled):
    table = lay_table(**game(name, ["Ana", "Ben"])).start()
    match, sent = table.table.scene, all_that_is_sent(table)
    before, other = table.state, shuffled(table.state, Random(1))
    match.progress.state = other
    match.controls = type(match.controls)(
        match.match
    )  # So that nothing is remembered of the old cards.
    after = all_that_is_sent(table)
    match.progress.state = before
    match.controls = type(match.controls)(match.match)
    assert (other != before, after) == (True, all_that_is_sent(table))
    assert all(b"seed" not in each for each in sent)
