from datetime import datetime

import pytest
from pygame import Surface

from benchmarks.booth import mash
from companion.booth.bests import Bests, Reaction, read_bests, save_bests
from companion.booth.view import Act
from companion.match.events import Over
from companion.scenes.events import Ready
from companion.screen.painting import draw_frame
from firmware_bridge.stamps import ms, seconds
from tests.board.sitting import BOOTH, duel, follow_tips, wait_for
from tests.evening.records import choose
from tests.records.games import played
from tests.scanning import scanned
from tests.whole.running import Running


@pytest.fixture
def booth(lay_table):
    return lay_table(**BOOTH)


def test_the_attract_loop_is_silent_and_leaves_no_trace(lay_table, home):
    booth = lay_table(pads=(), **BOOTH)
    booth.advance(seconds(57))
    assert any(purse.properties for purse in booth.match.board.sight.purses.values())
    assert (booth.table.snapshot().volume, booth.events) == (0, [Ready()])
    booth.close()
    assert [path.name for path in home.iterdir()] == ["table.toml"]


def test_a_visit_is_three_duels_and_a_game_within_two_minutes(booth, home):
    began_ns = booth.clock()
    booth.tap(3, "claim")
    assert (booth.view.roster.people, len(booth.view.roster.bots)) == ([3], 3)
    assert booth.table.snapshot().volume == 7
    for reaction_ms in 250, 200, 300:
        duel(booth, {3: reaction_ms})
        assert booth.match.photo.call.winner == 3
    wait_for(booth, Act.TIMERS)
    booth.advance(seconds(3))
    booth.hold(3, "brown")
    booth.advance(seconds(4))
    assert booth.lit() == {(3, "gray")}
    booth.tap(3, "gray")
    booth.advance(seconds(2))
    assert (booth.view.act, "rent" in str(booth.json_events())) == (Act.BRIEFING, False)
    wait_for(booth, Act.GAME)
    follow_tips(booth, lambda view: view.act is Act.RESULT)
    wait_for(booth, Act.ATTRACT)
    assert (booth.told(Over), booth.clock() - began_ns < seconds(120)) == ([Over((3,))] * 2, True)
    booth.close()
    assert [played(path).record.damage for path in (home / "records").iterdir()] == [None] * 2


def test_thirty_idle_seconds_end_a_visit(booth):
    booth.tap(1, "claim")
    booth.advance(ms(29_500))
    assert booth.view.act is not Act.ATTRACT
    booth.advance(seconds(1))
    assert booth.view.act is Act.ATTRACT


def test_one_who_comes_during_the_duels_plays_the_game(booth):
    booth.tap(1, "claim")
    duel(booth, {1: 250})
    booth.tap(2, "claim")
    wait_for(booth, Act.TIMERS)
    booth.tap(1, "gray")
    wait_for(booth, Act.GAME)
    assert booth.match.roster.people == [1, 2]


def test_only_staff_can_leave(booth):
    scene = booth.table.scene
    booth.type("escape")
    booth.tap(1, "claim", hold=seconds(7))
    booth.tap(None, "a", "b", hold=ms(4800))
    assert (booth.table.scene, booth.table.is_done) == (scene, False)
    booth.tap(None, "a", "b", hold=ms(5100))
    assert "Settings" in booth.titles


def test_staff_can_leave_by_touch_while_initials_are_entered(booth, home):
    booth.tap(1, "claim")
    for _ in range(3):
        duel(booth, {1: 250})
    wait_for(booth, Act.INITIALS)
    first_spots, snapshot, frame = booth.spots(), booth.table.snapshot(), None
    for later in 5, 6:  # The second frame keeps what stood still in the first.
        frame = draw_frame(Surface((400, 240)), snapshot, booth.clock() + seconds(later), frame)
        assert frame.spots == first_spots
    booth.touch_spot("leave")
    assert "Settings" in booth.titles
    assert [round(each.us, -3) for each in read_bests(home / "booth.json").reactions] == [250_000]


def test_a_lost_pad_never_pauses_it(booth):
    booth.tap(1, "claim")
    for _ in range(3):
        duel(booth, {1: 250})
    wait_for(booth, Act.TIMERS)
    booth.rigs[0].is_plugged_in = False
    booth.advance(seconds(6))
    assert booth.match.phase.is_live


def test_the_days_bests_survive_a_power_cut_and_a_guess_is_no_best(booth, lay_table):
    booth.tap(1, "claim")
    booth.tap(2, "claim")
    duel(booth, {1: 212, 2: 215})
    duel(booth, {1: 40})
    bests = lay_table(**BOOTH).view.bests
    assert [(each.seat, round(each.us, -3)) for each in bests.reactions] == [
        (1, 212_000),
        (2, 215_000),
    ]
    assert (bests.closest.winner, round(bests.closest.us, -1)) == (1, 3000)


@pytest.mark.parametrize(
    ("now", "kept"), [("2027-03-02 00:40", 1), ("2027-03-02 09:00", 0), ("1970-01-01", 1)]
)
def test_a_new_day_takes_a_nights_rest(now, kept):
    late = datetime(2027, 3, 1, 23, 50)
    bests = Bests((Reaction(200_000, 1, late),), None, late)
    assert len(bests.on(datetime.fromisoformat(now)).reactions) == kept


@pytest.mark.parametrize("damage", [b"", b'{"reactions": [{"us"', b"\xff\0", b"[" * 9000])
def test_damaged_files_are_set_aside_and_it_starts(lay_table, home, damage):
    (home / "booth.json").write_bytes(damage)
    assert "booth.json.1.old" in lay_table(**BOOTH).notices[0]
    assert (home / "booth.json.1.old").read_bytes() == damage


def test_it_starts_on_bad_settings(home, closed_after):
    (home / "table.toml").write_text("volume = [")
    assert closed_after(Running("booth", "--headless")).expect("ready")


def test_mashing_never_breaks_it(home):
    report = mash(home, hours=0.2, seed=1)
    assert (report.acts, report.longest_visit_s <= 120.1) == (set(Act), True)
    assert [path for path in (home / "records").iterdir() if played(path).record.damage] == []


@pytest.mark.parametrize(("is_synced", "title"), [(True, "today"), (False, "so far")])
def test_a_pi_without_the_time_does_not_call_its_bests_todays(
    lay_table, home, monkeypatch, is_synced, title
):
    (home / "model").write_text("Raspberry Pi 4 Model B")
    monkeypatch.setattr("firmware_bridge.machine.BOARD_MODEL", home / "model")
    monkeypatch.setattr("firmware_bridge.clock.TIME_IS_SYNCED", home if is_synced else home / "no")
    save_bests(home / "booth.json", Bests((Reaction(212_000, 1, datetime(2027, 3, 1, 17, 5)),)))
    text = lay_table(**BOOTH).screen_text()
    assert (f"Quickest {title} | 212 ms" in text, "17:05" in text) == (True, is_synced)


def test_a_visitor_is_told_their_rank_and_is_on_the_list_once(lay_table, home):
    now = datetime.now()
    earlier = Reaction(190_000, 1, now, "AL"), Reaction(260_000, 2, now, "JO")
    save_bests(home / "booth.json", Bests(earlier))
    booth = lay_table(**BOOTH)
    booth.tap(1, "claim")
    for reaction_ms in 250, 200, 220:
        duel(booth, {1: reaction_ms})
    wait_for(booth, Act.RANK)
    assert "200 ms | No. 2 · of 3 today" in booth.screen_text()
    wait_for(booth, Act.INITIALS)
    for button in "brown", "red", "red", "red", "claim", "brown", "red", "claim":
        booth.tap(1, button)
    assert booth.table.scene.names()[1].text == "JO"
    wait_for(booth, Act.TIMERS)
    bests = read_bests(home / "booth.json")
    assert [(each.initials, round(each.us, -3)) for each in bests.reactions] == [
        ("AL", 190_000),
        ("JO", 200_000),
    ]


def test_it_is_on_the_first_menu_and_its_code_scans(lay_table):
    table = lay_table(None, pads=(), toml='[booth]\nlink = "https://example.org/?a=1"')
    choose(table, "Booth")
    assert (scanned(table), table.table.snapshot().stays_open) == (
        ["https://example.org/?a=1"],
        True,
    )


def test_staff_can_begin_a_new_day(lay_table, home):
    save_bests(home / "booth.json", Bests((Reaction(212_000, 1, datetime(2027, 3, 1, 17, 5)),)))
    table = lay_table(None)
    table.choose("Settings", "Booth, on a new day")
    assert "212 ms" not in table.screen_text()
    assert read_bests(home / "booth.json") == Bests()
