"""One race has one margin, and a warning names only those who could have changed the verdict."""

import re

import pytest

from companion.match.events import Paused
from companion.scenes.events import DeviceChanged
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual import Quirks
from tests.rehearsal import judge
from tests.whole.running import run

ON_TWO_PADS = {1: "Ana", 2: "Ben", 5: "Eve", 6: "Flo"}


@pytest.fixture
def two_pads(lay_table):
    return lay_table(pads=[Quirks(), Quirks()], **judge("open", ON_TWO_PADS))


def race(table, *seats):
    for place, seat in enumerate(seats):
        table.press(seat, at=ms(5 + 40 * place))
    table.advance(seconds(1.3))
    return table.verdict.unheard


def margins(text):
    """All but the footer's precision, and the scale of the photo finish's lens."""
    return set(re.findall(r"(?:by |\+)(\d+ ms)", text))


def test_a_race_on_keys_has_one_margin_on_every_screen_and_in_the_history(lay_table, home):
    table = lay_table(pads=(), **judge("open", {1: "Ana", 2: "Ben"}))
    table.type("q", hold=ms(13))
    table.type("p")
    table.advance(seconds(1.1))
    assert table.verdict.order[1].behind_us == 65_000
    seen = [margins(table.screen_text())]
    table.type("backspace")
    seen.append(margins(table.screen_text()))
    for key in "space", "escape", "space":
        table.type(key)
    seen.append(margins(table.screen_text()))
    table.close()
    seen.append(margins(run("replay", home / "records" / "000001.jsonl").stdout))
    seen.append(set(re.findall(r"\d+ ms", run("history").stdout)))
    assert seen == [{"60 ms"}] * 5


def test_a_pad_that_is_only_late_has_been_heard(two_pads):
    for rig in two_pads.rigs:
        rig.to_host.held_until_ns = two_pads.clock() + ms(400)
    assert race(two_pads, 1, 5) == ()


def test_lost_reports_name_the_players_on_that_pad_and_say_what_to_do(two_pads):
    two_pads.rigs[1].to_host.cut_until_ns = two_pads.clock() + ms(200)
    assert race(two_pads, 1) == (5, 6)
    warning = "The buttons of Eve and Flo dropped out just then. Replay this one?"
    assert warning in two_pads.screen_text()


@pytest.mark.parametrize(
    ("from_ms", "for_ms", "unheard"),
    [(-700, 100, (5, 6)), (-1300, 100, ()), (100, 500, ()), (-100, 5, ())],
    ids=["within the window before", "before that", "after the winner", "shorter than any tap"],
)
def test_a_gap_counts_only_if_it_could_hide_an_earlier_press(two_pads, from_ms, for_ms, unheard):
    two_pads.press(1, at=seconds(2))
    two_pads.advance(seconds(2) + ms(from_ms))
    two_pads.rigs[1].to_host.cut_until_ns = two_pads.clock() + ms(for_ms)
    two_pads.advance(seconds(3))
    assert two_pads.verdict.unheard == unheard


def test_a_player_whose_port_never_appeared_is_named_until_they_take_to_the_keys(lay_table):
    toml = '[buttons]\nseat5.claim = ["key:n", "pad2:0"]\n'
    how = judge("open", {1: "Ana", 5: "Eve"})
    table = lay_table(toml=toml, pads=[Quirks(), Quirks(drop=1)], **how)
    table.type("f1")
    assert race(table, 1) == (5,)
    assert "Eve’s buttons dropped out just then. Replay this one?" in table.screen_text()
    table.type("n")
    table.advance(seconds(2))
    assert race(table, 1) == ()


def test_a_gap_before_the_question_was_opened_does_not_count(lay_table):
    table = lay_table(pads=[Quirks(), Quirks()], **judge("quiz", ON_TWO_PADS))
    table.rigs[1].to_host.cut_until_ns = table.clock() + ms(50)
    table.advance(ms(200))
    table.tap(None, "a")
    assert race(table, 1) == ()


def test_a_player_who_is_out_of_the_round_is_not_missed(lay_table):
    table = lay_table(pads=[Quirks(), Quirks()], **judge("quiz", ON_TWO_PADS))
    table.tap(None, "a")
    race(table, 5)
    table.tap(None, "b")
    table.rigs[1].is_plugged_in = False
    assert race(table, 1) == (6,)


def test_after_the_host_stalls_the_sand_stops_where_the_pad_stopped_reporting(table):
    before_ms = table.game_ms
    table.press(2, at=seconds(2))
    table.clock.now_ns += seconds(8)
    table.advance(seconds(2))
    assert [each.state for each in table.told(DeviceChanged)] == ["lost", "back"]
    assert (len(table.told(Paused)), table.order) == (1, [2])
    assert table.game_ms - before_ms == pytest.approx(3000, abs=110)
    assert "The computer stalled, and missed whatever was pressed" in table.screen_text()
    table.advance(seconds(10))
    assert table.notices == ()
