"""A correction reaches all that followed from a verdict. A game's end waits for a silent pad."""

import pytest

from companion.games.house_flippers_screen.actions import Bought
from companion.games.judge.actions import Ruled
from companion.match.events import Over
from companion.match.replay import load_game
from companion.records.history import read_history
from firmware_bridge.stamps import ms, seconds
from firmware_bridge.virtual import Quirks
from first_to_ten import GAME
from tests.match.games import MATCH_POINT
from tests.records.games import resumed
from tests.rehearsal import GAMES, game, judge

BEN_ON_PAD_2 = '[buttons]\nseat2.claim = "pad2:0"\n'
TWO_PADS = Quirks(), Quirks()


def ben_first_but_late(table, late_s, at_ns=ms(5)):
    """Ben presses 20 ms before Ana, and his pad then says nothing for so long."""
    table.advance(at_ns - ms(5))
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(5) + seconds(late_s)
    table.press(5, at=ms(5))
    table.press(1, at=ms(25))
    table.advance(seconds(late_s + 1.5))


def story(table):
    kinds = {"verdict": "winner", "over": "winners"}
    return [(e["event"], e[kinds[e["event"]]]) for e in table.json_events() if e["event"] in kinds]


def recorded_winners(table, games=GAMES):
    table.close()
    loaded = load_game(table.home / "records" / "000001.jsonl", games)
    assert loaded.record.damage is None
    summary = read_history(table.home / "records")[0].summary
    assert (summary and summary.winners) == loaded.progress.winners
    return loaded.progress.winners


def test_a_correction_moves_the_point(sit):
    table = sit(GAME, settings=BEN_ON_PAD_2 + "[judging]\nwindow_ms = 200", pads=TWO_PADS).start()
    ben_first_but_late(table, 0.7)
    assert (story(table), table.state) == ([("verdict", 1), ("verdict", 2)], {1: 0, 2: 1})


@pytest.mark.parametrize("late_s", [0.5, 1.3, 2.8])
def test_the_deciding_point_waits_for_a_silent_pad(sit, late_s):
    table = sit(MATCH_POINT, settings=BEN_ON_PAD_2, pads=TWO_PADS).start()
    ben_first_but_late(table, late_s)
    assert story(table) == [("verdict", 2), ("over", [2])]
    assert recorded_winners(table, [MATCH_POINT]) == (2,)


def test_it_waits_two_seconds_for_a_pad_that_is_gone_and_names_its_player(sit):
    table = sit(MATCH_POINT, settings=BEN_ON_PAD_2, pads=TWO_PADS).start()
    table.tap(5, "gray")
    table.rigs[1].to_host.cut_until_ns = table.clock() + seconds(60)
    table.press(1, at=ms(25))
    table.advance(ms(3000))
    assert story(table) == []
    table.advance(ms(50))
    assert story(table) == [("verdict", 1), ("over", [1])]


def test_a_claim_that_comes_after_the_end_still_takes_the_game(sit):
    table = sit(MATCH_POINT, settings=BEN_ON_PAD_2, pads=TWO_PADS).start()
    ben_first_but_late(table, 4)
    assert story(table) == [("verdict", 1), ("over", [1]), ("verdict", 2), ("over", [2])]
    assert "Ben wins!" in table.screen_text()
    assert recorded_winners(table, [MATCH_POINT]) == (2,)


@pytest.fixture
def duel(lay_table):
    def duel(best_of):
        toml = f"{BEN_ON_PAD_2}[judge.presets.duel]\nbest_of = {best_of}\n"
        table = lay_table(toml=toml, pads=TWO_PADS, **judge("duel", {1: "Ana", 2: "Ben"}))
        table.tap(None, "a")
        return table

    return duel


def after_the_signal(table):
    while table.signal_ns is None or table.signal_ns < table.clock():
        table.advance(ms(100))
    return table.signal_ns - table.clock() + ms(200)


def test_the_deciding_round_of_a_duel_goes_to_a_press_that_arrives_late(duel):
    table = duel(best_of=1)
    ben_first_but_late(table, 1.3, after_the_signal(table))
    assert (story(table), table.told(Ruled)) == (
        [("verdict", 2), ("over", [2])],
        [Ruled(2, True, 1)],
    )
    assert recorded_winners(table) == (2,)


@pytest.mark.parametrize("late_s", [1.3, 4.5], ids=["in the rest", "in the next round"])
def test_a_corrected_duel_moves_its_point_and_can_still_be_undone(duel, late_s):
    table = duel(best_of=5)
    ben_first_but_late(table, late_s, after_the_signal(table))
    assert table.state.position.scores == {1: 0, 2: 1}
    table.hold(None, "b")
    assert (table.state.position.scores, recorded_winners(table)) == ({}, None)


def test_a_correction_takes_back_the_end_of_a_duel_and_play_goes_on(duel):
    table = duel(best_of=3)
    table.press(1, at=after_the_signal(table))
    table.advance(after_the_signal(table) + seconds(1.2))
    ben_first_but_late(table, 4, after_the_signal(table))
    assert (table.told(Over), table.state.position.scores) == ([Over((1,))], {1: 1, 2: 1})
    table.press(5, at=after_the_signal(table))
    table.advance(after_the_signal(table) + seconds(1.2))
    assert recorded_winners(table) == (2,)


def test_a_duel_that_is_cut_off_after_its_verdict_resumes_with_the_point(duel, lay_table, home):
    table = duel(best_of=5)
    table.press(1, at=after_the_signal(table))
    table.advance(after_the_signal(table) + seconds(1.2))
    kinds, path = [line.get("do") for line in table.record()], home / "records" / "000001.jsonl"
    path.write_text("".join(path.read_text().splitlines(keepends=True)[: kinds.index("rule")]))
    assert lay_table(**resumed(home)).state.position.scores == {1: 1}


def test_the_winning_card_waits_for_a_silent_pad(lay_table, home):
    (home / "one.toml").write_text('victory = [[1]]\n[start]\ncubes = "GGGBRRRY"\n')
    toml = '[buttons]\nseat1.deck1 = "pad1:0"\nseat2.deck1 = "pad2:0"\nseat2.claim = "pad2:1"\n'
    toml += '[house_flippers_screen]\nedition = "one.toml"\n'
    table = lay_table(toml=toml, pads=TWO_PADS, **game("house-flippers-screen", ["Ana", "Ben"]))
    table.tap(5, "gray")
    ben_first_but_late(table.start(), 1.3)
    assert story(table) == [("verdict", 1), ("verdict", 2), ("over", [2])]
    assert [bought.seat for bought in table.told(Bought)] == [2]
    assert recorded_winners(table) == (2,)
