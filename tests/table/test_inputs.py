"""Keys, pads that come and go, and several devices at one table."""

from companion.match.events import Judged, Leader, Over
from companion.match.views import Phase
from companion.scenes.events import DeviceChanged, Ready
from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks
from tests.rehearsal import EXACT

TWO_PADS = {
    "pads": [Quirks(), Quirks(drift_ppm=80)],
    "toml": EXACT + '[buttons.seat2]\nclaim = "pad2:5"\n',
}


def test_the_keyboard_alone_plays_a_whole_game(lay_table):
    table = lay_table(None, pads=())
    for key in "space", "q", "m":
        table.type(key)
    table.start()
    table.type("m", hold=ms(1))
    table.type("q")
    table.type("n", hold=ms(700))
    table.type("return", hold=ms(700))
    assert (table.order, table.verdict.dead_heat) == ([4, 1], ())
    assert table.told(Over) == [Over((4,))]


def test_keys_of_one_poll_are_a_dead_heat(lay_table):
    table = lay_table(pads=()).start()
    table.type("q", "p")
    table.advance(seconds(2))
    assert table.verdict.dead_heat == (1, 2)


def test_keys_are_shown_until_a_pad_is_there_and_again_when_someone_types(lay_table):
    assert lay_table(pads=()).table.snapshot().keys["seat 1 claim"] == "q"
    table = lay_table()
    assert table.table.snapshot().keys == {}
    table.type("q")
    assert table.table.snapshot().keys["host A"] == "space"


def test_an_unused_keyboard_holds_no_pad_up(lay_table):
    table = lay_table()
    table.type("space")
    table.advance(seconds(3))
    table.press(1)
    table.advance(ms(3))
    assert table.told(Leader) == [Leader(1, 1)]


def test_ready_waits_for_every_port(lay_table):
    assert lay_table(pads=[Quirks(), Quirks(drop=1)]).told(Ready) == []
    assert lay_table(pads=[Quirks(), Quirks()]).told(Ready) == [Ready()]


def test_two_pads_are_judged_across_their_clocks(lay_table):
    table = lay_table(**TWO_PADS).start()
    table.press(2, at=ms(5), pad=2)
    table.press(1, at=ms(5) + us(50))
    table.advance(seconds(2))
    assert (table.order, table.verdict.dead_heat) == ([2, 1], ())


def test_a_stalled_pads_claim_corrects_the_leader(lay_table):
    table = lay_table(**TWO_PADS).start()
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(400)
    table.press(2, at=ms(5), pad=2)
    table.press(1, at=ms(25))
    table.advance(seconds(2))
    assert table.told(Leader) == [Leader(1, 1), Leader(1, 2)]
    assert (table.order, table.verdict.unheard) == ([2, 1], ())


def test_a_claim_that_comes_after_its_verdict_corrects_it_in_the_record_too(lay_table):
    toml = TWO_PADS["toml"] + "[judging]\nwindow_ms = 200\n"
    table = lay_table(**{**TWO_PADS, "toml": toml}).start()
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(700)
    table.press(2, at=ms(5), pad=2)
    table.press(1, at=ms(25))
    table.advance(seconds(2))
    assert [(each.winner, each.corrected) for each in table.told(Judged)] == [(1, False), (2, True)]
    assert [line["winner"] for line in table.record() if line.get("do") == "verdict"] == [1, 2]


def test_claims_within_lost_reports_are_a_dead_heat(table):
    table.rigs[0].to_host.cut_until_ns = table.clock() + ms(30)
    table.press(3, at=ms(5))
    table.press(1, at=ms(20))
    table.advance(seconds(2))
    assert (table.verdict.dead_heat, table.verdict.unheard) == ((1, 3), (2, 4))


def test_an_unplug_pauses_and_the_host_plays_on_with_or_without_the_pad(table):
    table.rigs[0].is_plugged_in = False
    table.advance(ms(200))
    assert table.told(DeviceChanged) == [DeviceChanged("lost", "port1", (1, 2, 3, 4))]
    assert (table.match.phase, table.match.cut_off) == (Phase.PAUSED, {1, 2, 3, 4})
    table.type("space")
    table.advance(ms(3100))
    assert table.match.phase is Phase.RUNNING
    table.rigs[0].is_plugged_in = True
    table.advance(seconds(1))
    assert (table.told(DeviceChanged)[-1].state, table.match.cut_off) == ("back", frozenset())
    assert table.notices == ()


def test_a_rebooted_pad_is_lost_after_a_second_and_comes_back_with_its_lamps(table):
    table.advance_to(10_100)
    table.rigs[0].board.reboot(table.clock())
    table.advance(ms(990))
    assert table.told(DeviceChanged) == []
    table.advance(ms(500))
    assert [each.state for each in table.told(DeviceChanged)] == ["lost", "back"]
    assert len(table.lit()) == 4


def test_a_hold_does_not_fire_on_a_pad_that_has_gone_quiet(table):
    table.press(1, "red", hold=ms(200))
    table.advance(ms(100))
    table.rigs[0].to_host.held_until_ns = table.clock() + ms(800)
    table.advance(seconds(2))
    assert table.timers(1, "red") == []


def test_a_pad_with_the_first_firmware_has_its_lamps_lit(lay_table):
    table = lay_table()
    table.rigs[0].board.flags = ()
    table.rigs[0].board.reboot(table.clock())
    table.advance(seconds(2))
    table.start().tap(3, "claim")
    assert table.lit() == {(3, "claim")}
