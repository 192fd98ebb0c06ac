"""Whatever races another tap or a deadline counts from when it was made, on any device."""

import pytest

from companion.testing import FakeTable
from firmware_bridge.stamps import ms
from tests.evening.records import quiz
from tests.match.tutorial import imported
from tests.rehearsal import NAMES, game, judge
from tests.results.sitting import phone, typed, wait, winners
from tests.shelf.sitting import lobby_of, skip, start, told

MAZE = """together = true
[[timers]]
seconds = 20
flip = "turn_over"
starts = "with_game"
when_empty = "lose"
"""


def until(table, game_ms):
    """From now, for `touch`."""
    return table.match.clock.host_ns(game_ms) - table.clock()


def stall(table, tapper, from_ns, for_ms):
    """Whatever is sent in that time arrives at its end."""
    begins_ns = table.clock() + from_ns
    tapper.delay_ns = lambda: (
        max(ms(5), begins_ns + ms(for_ms) - table.clock()) if table.clock() >= begins_ns else ms(5)
    )


@pytest.mark.parametrize("delay_ms", [5, 100, 800])
@pytest.mark.parametrize(
    ("seat", "command"), [(1, ()), (1, ("flip_glass", 0)), (0, ("flip_glass", 0))]
)
def test_a_flip_in_time_saves_the_game(play, delay_ms, seat, command):
    table = play(MAZE)
    phone(table, seat, delay_ms).touch(*command, at=until(table, 19_940))
    wait(table, 24_000)
    assert (winners(table), told(table, "flipped")[0]["left_ms"]) == (
        [],
        pytest.approx(19_940, abs=40),
    )


def test_a_flip_that_is_too_late_does_not(play):
    table = play(MAZE)
    phone(table, 1, 100).touch(at=until(table, 20_200))
    wait(table, 21_000)
    assert (winners(table), told(table, "flipped")) == ([[]], [])


def test_a_late_flip_by_key_does_not_cut_short_the_wait_for_a_phone(play):
    table = play(MAZE)
    ana = phone(table, 1)
    stall(table, ana, until(table, 19_800), 800)
    ana.touch(at=until(table, 19_900))
    wait(table, until(table, 20_100) / ms(1))
    table.tap(2)
    wait(table, 700)
    assert [each["seat"] for each in told(table, "flipped")] == [1]
    assert (winners(table), table.refusals) == ([], ["It has just been flipped"])


def test_a_flip_made_just_before_a_pause_counts(play):
    table = play(MAZE)
    phone(table, 1, 400).touch()
    wait(table, 100)
    table.tap(None, "a")
    wait(table, 500)
    assert (len(told(table, "flipped")), table.refusals) == (1, [])


def test_a_point_in_the_rounds_last_moment_counts_and_a_later_one_does_not(play):
    table = play("[scores]\n[rounds]\nseconds = 10")
    phone(table, 1, 500).touch("point", 1, at=until(table, 9900))
    wait(table, until(table, 10_100) / ms(1))
    table.type("0")  # Ben's yellow.
    wait(table, 1500)
    assert (table.state.now.sheet.totals(), table.refusals) == ({1: 1, 2: 0}, ["Too late"])


def test_a_pass_in_time_is_in_time_and_the_answer_to_it_is_not_out_of_turn(play):
    table = play('[turns]\nseconds = 10\nincrement = 5\nwhen_out = "lose"')
    phone(table, 1, 800).touch(at=until(table, 9900))
    wait(table, until(table, 10_400) / ms(1))
    table.tap(2)
    wait(table, 1500)
    used_ms = [each["used_us"] / 1000 for each in told(table, "passed")]
    assert (used_ms, table.refusals) == (pytest.approx([9900, 500], abs=60), [])


@pytest.mark.parametrize("ben_ms", [5, 700])
@pytest.mark.parametrize("ana_ms", [5, 300, 800])
def test_the_first_to_say_so_has_ended_the_round_and_no_sum_is_locked(lay_table, ana_ms, ben_ms):
    table = start(lay_table(pads=(), **game("flip-six-scores", NAMES[:2])))
    ana, ben = phone(table, 1, ana_ms), phone(table, 2, ben_ms)
    ana.touch("end")
    ben.touch("end", at=ms(200))
    wait(table, 3000)
    assert [each["seat"] for each in told(table, "ended")] == [1]
    assert (table.state.draft.locked, table.refusals) == (set(), ["Ana has ended the round"])


def test_the_large_button_names_its_command(lay_table):
    table = start(lay_table(pads=(), **game("flip-six-scores", NAMES[:2])))
    ana = phone(table, 1)
    assert table.server.page(1).claim.request.id == "end"
    table.tap(2)
    wait(table, 300)
    ana.touch("claim")
    wait(table, 100)
    assert (table.state.draft.ender, table.state.draft.locked) == (2, set())


def test_a_greyed_button_spends_nothing(lay_table):
    toml = '[house_flippers_screen]\nedition = "booth"'
    table = start(lay_table(pads=(), toml=toml, **game("house-flippers-screen", NAMES[:2])))
    ana = phone(table, 1)
    for _ in range(6):
        skip(table, 5.5)
        ana.touch("collect")
        wait(table, 300)
    ana.touch("open_bank")
    wait(table, 100)
    assert (bool(table.view.bank_menus), table.server.page(1).claim) == (True, None)
    for command in (), ("claim",):
        ana.touch(*command)
        wait(table, 300)
    assert told(table, "swapped", "bought") == []


@pytest.mark.parametrize("preset", ["quiz", "duel"])
def test_a_tap_before_the_opening_is_too_early_however_late_it_comes(lay_table, preset):
    table = lay_table(pads=(), **judge(preset, {1: "Ana", 2: "Ben"}))
    ana = phone(table, 1)
    if preset == "duel":
        table.tap(None, "a")
        wait(table, (table.signal_ns - table.clock()) / ms(1) - 400)
    stall(table, ana, 0, 1500)
    ana.touch()
    wait(table, 400)
    if preset == "quiz":
        table.tap(None, "a")
    wait(table, 1500)
    assert (told(table, "leader", "reaction"), len(table.refusals)) == ([], 1)


def test_a_question_that_a_slow_phone_opens_is_timed_from_when_it_shows(lay_table):
    table = lay_table(pads=(), **quiz())
    phone(table, 0, 600).touch("arm")
    wait(table, 900)
    table.tap(1)
    assert told(table, "reaction")[0]["us"] == pytest.approx(300_000, abs=40_000)


@pytest.mark.parametrize(("at_ms", "score"), [(4900, 1), (5800, -1)])
def test_a_call_is_right_if_that_was_said_in_time(lay_table, at_ms, score):
    table = lay_table(pads=(), **judge("call", {1: "Ana", 2: "Ben"}))
    ana = phone(table, 1, 400)
    ana.touch()
    ana.touch("right", 1, at=ms(400 + at_ms))
    wait(table, 8000)
    assert table.state.position.scores == {1: score}


def test_the_first_to_call_victory_is_the_one_that_the_host_is_asked_about(lay_table):
    table = start(lay_table(pads=(), **game("house-flippers", NAMES[:2])))
    ana, ben = phone(table, 1, 600), phone(table, 2)
    ana.touch("call")
    ben.touch("call", at=ms(200))
    wait(table, 1000)
    table.hold(None, "a")
    assert winners(table) == [[1]]


def test_the_order_for_the_next_round_is_that_of_the_taps(lay_table):
    table = start(lay_table(pads=(), **lobby_of("turn-timer", NAMES[:3])))
    cy = phone(table, 3, 600)
    table.touch("pause")
    table.touch("end_round")
    cy.touch()
    wait(table, 200)
    table.tap(2)
    wait(table, 600)
    table.tap(None, "a")
    assert table.state.now.clock.order == (3, 2, 1)


def test_a_strangers_last_deadline_waits_too(home):
    with (
        imported("sevens.draw", "sevens") as module,
        FakeTable(module.GAME, home, settings="sevens.card_ms = 200", pads=()) as table,
    ):
        ana = phone(table, 1, 300)
        table.start()
        clock = table.table.scene.match.clock.reading
        ana.touch(at=clock.host_ns(4740) - table.clock())
        wait(table, 7000)
        assert (abs(table.state.points[1]), len(winners(table))) == (1, 1)


def test_the_first_point_to_reach_the_target_wins(play):
    table = play("[scores]\ntarget = 2\n[[timers]]\nseconds = 60")
    ana, ben = phone(table, 1), phone(table, 2)
    for each in ana, ben:
        each.touch("point", 1)
    wait(table, 300)
    stall(table, ana, 0, 800)
    ana.touch("point", 1)
    ben.touch("point", 1, at=ms(250))
    wait(table, 1500)
    assert (winners(table), table.state.now.sheet.totals()) == ([[1]], {1: 2, 2: 1})


@pytest.mark.parametrize("commands", [["finish"], ["more", "stop"]])
def test_a_score_that_was_saved_before_the_host_finished_counts(play, commands):
    table = play('[scores]\ncategories = ["Birds"]')
    ana = phone(table, 1)
    typed(table, 2, 5)
    stall(table, ana, 0, 800)
    ana.touch("type_score", (1, 1), number=20)
    wait(table, 200)
    for command in commands:
        table.touch(command)
    wait(table, 1000)
    assert winners(table) == [[1]]


def test_a_host_who_presses_again_meanwhile_is_still_asked_about_an_empty_column(play):
    table = play('[scores]\ncategories = ["Birds"]')
    stall(table, phone(table, 1), 0, 800)
    for _ in range(2):
        table.tap(None, "a")
    wait(table, 1000)
    assert (table.page, winners(table)) == ("empty", [])


@pytest.mark.parametrize("delay_ms", [5, 600])
def test_rent_by_a_slow_phone_costs_no_sand(lay_table, delay_ms):
    table = lay_table(NAMES[:2]).start()
    ana, (timer,) = phone(table, 1, delay_ms), table.timers(1)
    ana.touch("tap_colour", "gray", at=until(table, timer.ends_ms + 1000))
    wait(table, timer.ends_ms + 2500 - table.game_ms)
    assert table.timers(1)[0].ends_ms == pytest.approx(2 * timer.ends_ms + 1000, abs=40)


def test_nor_does_it_on_screen(lay_table):
    table = lay_table(**game("house-flippers-screen", NAMES[:2])).start()
    ana, timer = phone(table, 1, 600), table.state.timer_state.timers[0]
    ana.touch("collect", at=until(table, timer.ends_ms + 1000))
    wait(table, timer.ends_ms + 2500 - table.game_ms)
    flipped_ms = table.state.timer_state.timers[0].flipped_ms
    assert flipped_ms == pytest.approx(timer.ends_ms + 1000, abs=40)
