import pytest

from companion.games.judge.actions import Reacted, Ruled, Signal, TimeUp
from companion.match.events import Judged, Over
from companion.match.views import Phase
from firmware_bridge.stamps import ms, seconds, us
from firmware_bridge.virtual import Quirks
from tests.rehearsal import judge

THREE = {1: "Ana", 2: "Ben", 3: "Cy"}


@pytest.fixture
def quiz(lay_table):
    return lay_table(**judge("quiz", THREE))


@pytest.fixture
def duel(lay_table):
    table = lay_table(**judge("duel", {1: "Ana", 2: "Ben"}))
    table.tap(None, "a")
    return table


def scores(table):
    return [table.state.score(seat) for seat in table.state.players]


def react(table, *delays_ms):
    """Seat 1, 2, … claim so long after the signal."""
    for seat, delay_ms in enumerate(delays_ms, start=1):
        table.press(seat, at=table.signal_ns - table.clock() + ms(delay_ms))
    table.advance(table.signal_ns - table.clock() + ms(1500))


def test_open_needs_no_lobby_and_ranks_all_eight_seats(lay_table):
    table, order = lay_table(pads=[Quirks(), Quirks()], **judge()), [6, 1, 8, 3, 2, 7, 5, 4]
    for place, seat in enumerate(order):
        table.press(seat, at=ms(1 + place))
    table.advance(ms(1100))
    assert table.order == [placing.seat for placing in table.match.ranking.order] == order
    assert [*map(table.controls.match.races_of, (6, 4))] == [(1, 1), (0, 1)]
    assert table.match.ranking.order[-1].behind_ns == pytest.approx(ms(7), abs=us(20))


def test_the_judge_carries_on_without_a_pad_and_names_its_players_as_unheard(lay_table):
    table = lay_table(pads=[Quirks(), Quirks()], **judge())
    table.tap(6, "claim")
    table.advance(seconds(2))
    table.rigs[1].is_plugged_in = False
    table.tap(1, "claim")
    table.advance(seconds(2))
    assert (table.order, table.verdict.unheard) == ([1], (6,))


def test_deck_buttons_have_a_verdict_each(lay_table):
    toml = "[buttons]\n" + "".join(
        f'seat{s}.deck{d} = "pad1:{5 * s - 5 + d}"\n' for s in (1, 2) for d in (1, 2)
    )
    table = lay_table(toml=toml, **judge())
    for seat, button, at_ms in (1, "gray", 1), (2, "brown", 2), (2, "gray", 3), (1, "brown", 4):
        table.press(seat, button, at=ms(at_ms))
    table.advance(ms(20))
    assert table.lit() == {(1, "gray"), (2, "brown")}
    table.advance(seconds(2))
    assert [(each.target, each.winner, len(each.order)) for each in table.told(Judged)] == [
        (1, 1, 2),
        (2, 2, 2),
    ]


def test_right_scores_and_the_next_question_is_a_new_contest(quiz):
    for seat in 2, 3:
        quiz.tap(None, "a")
        quiz.tap(seat, "claim")
        quiz.tap(None, "a")
    assert (scores(quiz), [each.winner for each in quiz.told(Judged)]) == ([0, 1, 1], [2, 3])


def test_wrong_goes_on_to_the_next_claimant(quiz):
    quiz.tap(None, "a")
    quiz.tap(3, "claim")
    quiz.advance(seconds(2))
    quiz.tap(1, "claim")
    quiz.tap(None, "b")
    assert (quiz.round.claimant, quiz.lit()) == (1, {(1, "claim")})


def test_after_a_wrong_answer_the_question_reopens_for_the_others(quiz):
    quiz.tap(None, "a")
    quiz.tap(1, "claim")
    quiz.tap(None, "b")
    quiz.tap(1, "claim")
    quiz.tap(2, "claim")
    assert (quiz.round.claimant, quiz.refusals) == (2, ["Out for this round"])


@pytest.mark.parametrize(("again_ms", "claimant"), [(249, None), (251, 1)])
def test_an_early_press_locks_its_seat_for_250_ms(quiz, again_ms, claimant):
    quiz.press(1, at=ms(1))
    quiz.press(None, "a", at=ms(100))
    quiz.press(1, at=ms(1 + again_ms))
    quiz.advance(ms(400))
    assert (quiz.refusals[0], quiz.round.claimant) == ("Too early: locked for 250 ms", claimant)


def test_a_held_button_never_wins(quiz):
    quiz.press(1, hold=seconds(3))
    quiz.press(None, "a", at=ms(500))
    quiz.press(2, at=ms(1500))
    quiz.advance(seconds(4))
    assert quiz.order == [2]


@pytest.mark.parametrize("deadline_s", [0, 10], ids=["arming", "the limit"])
def test_a_deadline_is_judged_by_stamps_however_late_they_come(quiz, deadline_s):
    quiz.press(None, "a", at=ms(20))
    quiz.press(1, at=ms(20) + seconds(deadline_s) - us(1))
    quiz.press(2, at=ms(20) + seconds(deadline_s) + us(1))
    quiz.advance(seconds(deadline_s))
    quiz.rigs[0].to_host.held_until_ns = quiz.clock() + ms(70)
    quiz.advance(seconds(2))
    assert quiz.order == ([1] if deadline_s else [2])


def test_a_claim_in_time_from_a_stalled_pad_still_gets_its_turn(quiz):
    quiz.tap(None, "a")
    quiz.advance(ms(9700))
    quiz.rigs[0].to_host.held_until_ns = quiz.clock() + ms(600)
    quiz.press(3, at=ms(100))
    quiz.advance(seconds(1))
    assert (quiz.told(TimeUp), quiz.round.claimant) == ([TimeUp()], 3)


def test_the_host_still_rules_when_the_time_to_answer_is_up(quiz):
    quiz.tap(None, "a")
    quiz.tap(1, "claim")
    quiz.advance(seconds(11))
    quiz.tap(None, "a")
    assert (quiz.told(TimeUp), scores(quiz)) == ([TimeUp()], [1, 0, 0])


def test_holding_b_undoes_a_ruling_and_the_claimant_is_up_again(quiz):
    quiz.tap(None, "a")
    quiz.tap(2, "claim")
    quiz.tap(None, "a")
    quiz.hold(None, "b")
    assert (scores(quiz), quiz.round.claimant) == ([0, 0, 0], 2)


def test_red_shows_the_photo_finish_and_the_claimant_stays_up(quiz):
    quiz.tap(None, "a")
    quiz.tap(2, "claim")
    quiz.tap(1, "claim")
    quiz.tap(1, "red")
    assert quiz.match.photo.call.winner == 2
    quiz.tap(None, "a")
    assert (quiz.match.phase, quiz.round.claimant, scores(quiz)) == (Phase.RUNNING, 2, [0, 0, 0])


def test_holding_a_and_b_ends_a_quiz_with_its_leader(quiz):
    for seat, button in (None, "a"), (3, "claim"), (None, "a"):
        quiz.tap(seat, button)
    quiz.tap(None, "a", "b", hold=ms(3100))
    assert quiz.match.phase is Phase.LEAVING
    quiz.tap(None, "a")
    assert (quiz.told(Over), quiz.record()[-1]["winners"]) == ([Over((3,))], [3])


def test_call_needs_no_host(lay_table):
    table = lay_table(**judge("call"))
    for seat, button in (
        (1, "claim"),
        (2, "gray"),
        (1, "gray"),
        (2, "claim"),
        (2, "yellow"),
        (1, "claim"),
    ):
        table.tap(seat, button)
    table.advance(ms(4800))
    assert scores(table) == [1, -1]
    table.advance(ms(200))
    assert scores(table) == [0, -1]


def test_a_duel_signals_after_a_random_wait_and_times_each_reaction(duel):
    wait_ns = duel.signal_ns - duel.clock()
    assert (seconds(1.8) < wait_ns < seconds(5), duel.lit()) == (True, set())
    duel.advance(wait_ns + ms(10))
    assert (duel.told(Signal), duel.lit()) == ([Signal()], {(1, "claim"), (2, "claim")})
    react(duel, 260, 215)
    assert [(each.seat, round(each.us, -2)) for each in duel.told(Reacted)] == [
        (2, 215_000),
        (1, 260_000),
    ]
    assert duel.told(Ruled) == [Ruled(2, True, 1)]


def test_a_false_start_loses(duel):
    react(duel, -1, 300)
    assert (duel.refusals, scores(duel)) == (["False start"], [0, 1])


def test_a_duel_is_the_best_of_five(duel):
    for delays_ms in (200, 300), (300, 200), (200, 300), (200, 300):
        assert duel.told(Over) == []
        react(duel, *delays_ms)
        duel.advance(seconds(3))
    assert (duel.told(Over), scores(duel)) == ([Over((1,))], [3, 1])


def test_a_preset_of_ones_own_is_in_the_menu(lay_table):
    toml = '[judge.presets.snap]\nruling = "first"\npoints = 5\n[judge.presets.quiz]\npenalty = 2\n'
    table = lay_table(None, toml=toml)
    table.choose("Judge", "Snap")
    table.tap(4, "claim")
    table.advance(ms(1100))
    assert scores(table) == [5]
    quiz = table.table.settings.value("judge", "presets")["quiz"]
    assert (quiz.penalty, quiz.lock_ms) == (2, 250)


def test_a_judge_that_judged_nothing_leaves_no_record(lay_table, home):
    lay_table(**judge()).close()
    assert not (home / "records").exists()


def test_the_chord_that_ends_a_game_gives_the_claimant_no_point(quiz):
    quiz.tap(None, "a")
    quiz.tap(1, "claim")
    quiz.press(None, "a", hold=ms(3300))
    quiz.press(None, "b", at=ms(20), hold=ms(3300))
    quiz.advance(seconds(4))
    assert (quiz.match.phase, scores(quiz)) == (Phase.LEAVING, [0, 0, 0])


def test_a_false_start_that_arrives_late_wins_nothing(lay_table):
    table = lay_table(pads=[Quirks(), Quirks()], **judge("duel"))
    for seat, button in (1, "claim"), (5, "claim"), (None, "a"):
        table.tap(seat, button)
    table.rigs[1].to_host.held_until_ns = table.clock() + ms(400)
    table.press(5, at=ms(10))
    table.press(1, at=ms(50))
    table.advance(seconds(2))
    assert (table.refusals, scores(table)) == (["False start"] * 2, [0, 0])


def test_the_only_one_not_to_start_too_soon_wins(duel):
    duel.tap(2, "claim")
    duel.advance(ms(1100))
    assert scores(duel) == [1, 0]


def test_a_slip_onto_red_leaves_an_open_question_open(quiz):
    for seat, button in (None, "a"), (1, "red"), (2, "claim"):
        quiz.tap(seat, button)
    assert quiz.round.claimant == 2
