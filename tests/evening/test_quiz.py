"""A quiz with questions."""

import msgspec
import pytest

from firmware_bridge.stamps import ms
from tests.evening.records import answer, choose, from_the_host_menu, quiz
from tests.records.games import played, resumed
from tests.rehearsal import everything_for, scores_shown
from tests.shelf.sitting import skip


@pytest.fixture
def table(lay_table):
    return lay_table(pads=(), **quiz())


def sent(table, viewer):
    return msgspec.json.encode(everything_for(table, viewer)).decode()


def test_only_the_host_sees_a_question_or_its_answer_before_its_time(table):
    def known(viewer):
        return [word for word in ("007", "Bond", "seven") if word in sent(table, viewer)]

    assert (known("table"), known(1), known("host")) == ([], [], ["007", "Bond"])
    answer(table, 2)
    assert (
        "Question 1 of 3 | Films · 1 point | Who is agent 007? | Ben | takes the round: +1"
        in table.screen_text()
    )
    assert (known("table"), known(1), "Bond" in str(table.json_events())) == (
        ["007"],
        ["007"],
        False,
    )
    table.tap(None, "b")
    assert "Who is agent 007? | James Bond" in table.screen_text()
    assert table.json_events()[-1] == {"event": "answer", "number": 1, "answer": "James Bond"}


def test_wrong_twice_does_not_give_the_answer_away(table):
    table.tap(None, "a")
    table.tap(1)
    table.double_tap(None, "b")
    assert "Bond" not in sent(table, "table")


def test_a_double_tap_asks_one_question_and_a_later_tap_closes_it(table):
    table.double_tap(None, "a")
    assert "Buzz in!" in table.screen_text()
    table.advance(ms(300))
    table.tap(None, "a")
    assert "Who is agent 007? | Nobody had it" in table.screen_text()


def test_skip_go_back_and_points_by_two_buttons(table):
    from_the_host_menu(table, "Skip this question")
    answer(table, 3)
    assert "Question 2 of 3" in table.screen_text()
    from_the_host_menu(table, "−1 for Ana")
    from_the_host_menu(table, "+1 for Ben")
    assert scores_shown(table) == [("Cy", "3"), ("Ben", "1"), ("Ana", "−1")]
    table.hold(None, "b")
    from_the_host_menu(table, "Go back a question")
    table.tap(None, "a")
    assert ("agent 007" in table.screen_text(), table.state.position.scores) == (
        True,
        {
            3: 3,
            1: -1,
        },
    )


def test_points_can_be_given_while_a_team_is_answering(table):
    table.tap(None, "a")
    table.tap(1)
    from_the_host_menu(table, "+1 for Cy")
    assert (table.round.claimant, table.state.position.scores) == (1, {3: 1})


def test_a_tie_is_broken_among_those_who_tied_and_it_all_replays(table, home):
    answer(table, 1)
    from_the_host_menu(table, "Skip this question")
    from_the_host_menu(table, "Skip this question")
    answer(table, 2)
    table.tap(None, "a")
    assert "Ana and Ben share the win!" in table.screen_text()
    table.advance(ms(300))
    table.tap(None, "a")
    table.advance(ms(300))
    table.tap(None, "a")
    table.tap(3)
    assert ("Tie-break | 1 point | Spare?" in table.screen_text(), table.round.claimant) == (
        True,
        None,
    )
    table.tap(2)
    for _ in "Right", "Final standings":
        table.tap(None, "a")
    assert table.state.winners == (2,)
    table.advance(ms(300))
    for _ in range(2):
        from_the_host_menu(table, "+1 for Ana")
    table.close()
    loaded = played(home / "records" / "000001.jsonl")
    assert (loaded.record.damage, loaded.progress.winners) == (None, (1,))


def test_it_goes_on_at_the_same_question_after_a_power_cut(table, lay_table, home):
    answer(table, 1)
    table.tap(None, "a")
    table.close()
    table = lay_table(pads=(), **resumed(home))
    from_the_host_menu(table, "Ask it again")
    assert "Question 2 of 3 | 3 points | Eight times seven? | Buzz in!" in table.screen_text()


def test_a_quiz_without_a_file_counts_its_questions(lay_table):
    table = lay_table(pads=(), **quiz(()))
    answer(table, 1)
    table.tap(None, "a")
    skip(table, 11)
    assert "Question 2 | Time’s up" in table.screen_text()
    table.tap(None, "a")
    assert "Question 3 | Buzz in!" in table.screen_text()


def test_the_history_does_not_carry_a_quizs_answers(table):
    table.tap(None, "a")
    table.table.leave()
    choose(table, "History")
    table.type("down")
    assert (str(table.rows.chosen.about), "Bond" in sent(table, "table")) == ("unfinished", False)


def test_the_press_that_joins_a_team_is_not_scolded_but_its_next_is(lay_table):
    table = lay_table(pads=(), **quiz(names=()))
    table.tap(1)
    assert (table.state.players, table.refusals) == ({1: "Frog"}, [])
    table.tap(1)
    assert "Too early: locked for 250 ms" in table.screen_text()


def test_a_question_that_was_open_at_a_power_cut_is_asked_again(table, lay_table, home):
    answer(table, 1)
    table.tap(None, "a")
    table.close()
    table = lay_table(pads=(), **resumed(home))
    assert "Question 2 of 3" in table.screen_text()
    assert "Get ready" in table.screen_text()
    answer(table, 2)
    assert (table.state.position.question, table.state.score(2)) == (1, 3)


def test_the_hosts_list_never_moves_and_says_what_cannot_be_done(table):
    def labels():
        table.hold(None, "a")
        listed = [str(each.label) for each in table.table.scene.command_list().commands]
        table.hold(None, "b")
        return listed

    at_first = labels()
    from_the_host_menu(table, "Go back a question")
    assert "There is no such question" in table.screen_text()
    for _ in range(3):
        answer(table, 1)
        assert labels() == at_first
    from_the_host_menu(table, "Skip this question")
    assert table.state.position.question == 2


def test_the_photo_finish_has_the_questions_race_however_long_the_answer_took(table):
    table.tap(None, "a")
    table.advance(ms(300))
    table.tap(2)
    table.tap(1)
    skip(table, 30)
    from_the_host_menu(table, "Who was first?")
    assert "Photo finish | Ben was first" in table.screen_text()


def test_a_won_tie_break_shows_its_answer(table):
    answer(table, 1)
    table.touch("give_point", argument=2)
    table.touch("ask_to_leave")
    table.touch("leave")
    table.advance(ms(200))
    table.touch("tie_break")
    answer(table, 2)
    assert (table.state.winners, "Spare?" in table.screen_text()) == (None, True)
    table.tap(None, "b")
    assert "Spare? | Yes" in table.screen_text()
    table.tap(None, "a")
    assert [each["event"] for each in table.json_events()[-3:]] == ["answer", "result", "over"]
    assert table.state.winners == (2,)
