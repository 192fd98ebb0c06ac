"""The judge's score-keeping, move by move."""

import pytest

from companion.api import Verdict
from companion.games.judge import actions as do
from companion.games.judge import awards
from companion.games.judge.presets import Preset
from companion.games.judge.questions.question import Question
from companion.games.judge.rules import apply, begin
from companion.games.judge.state import Reactions
from companion.match.events import Left, Returned, Undone
from companion.scenes.events import Refused
from companion.text.messages import Message
from tests.rules.playing import Playing, players

QUIZ = Preset(arming="host", ruling="host", penalty=1)
DUEL = Preset(arming="signal", ruling="first", best_of=3)
QUESTIONS = Question("A?", "a", 2), Question("B?", "b"), Question("Z?", "z", 0, "Tie-break")
ARM, FINISH, UNDO = do.Arm(0), do.Finish(0), do.TakeBack(0)


class Judge(Playing):
    def __init__(self, preset=QUIZ, questions=()):
        super().__init__(apply, begin(players(3), "own", preset, questions))

    @property
    def scores(self):
        return [self.state.score(seat) for seat in self.state.players]

    def win(self, *seats):
        return self.make(*(move for seat in seats for move in (ARM, do.Rule(0, seat, True))))

    def verdict(self, contest, *order, game_ms=0):
        """Returns the award that is then due."""
        self.state = awards.judged(self.state, Verdict(contest, order, game_ms))
        return awards.due(self.state)


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], do.Join(0, 1, "Al"), "Seat 1 is not free"),
        ([], do.Join(0, 9, "Al"), "Seat 9 is not free"),
        ([], do.Rename(0, 4, "Al"), "Nobody plays at seat 4"),
        ([], do.Rule(0, 1, True), "No round is under way"),
        ([], do.Drop(0), "No round is under way"),
        ([], do.React(0, 1, -1), "A reaction cannot come before its signal"),
        ([], UNDO, "Nothing to undo"),
        ([], do.BringBack(0, 1), "Nothing to undo"),
        ([], do.GoTo(0, -1), "There is no such question"),
        ([], do.Reveal(0), "No question has been asked"),
        ([], do.TieBreak(0), "There is no tie to break"),
        ([FINISH], ARM, "The game is over"),
        ([ARM, do.Rule(0, 1, True), FINISH], do.TieBreak(0), "There is no tie to break"),
        ([ARM, do.Rule(0, 1, True)], do.Overturn(0, 1, 2), "Round 1 was not awarded"),
        ([ARM, do.Rule(0, 1, False)], do.Rule(0, 1, True), "Out for this round"),
        ([ARM, do.Withdraw(0, 1)], do.Rule(0, 1, True), "Out for this round"),
        ([ARM, do.TakeOut(0, 1)], do.Rule(0, 1, True), "Nobody plays at seat 1"),
        (
            [do.TakeOut(0, 1), do.TakeOut(0, 2)],
            do.TakeOut(0, 3),
            "The last player stays. End the game instead",
        ),
    ],
)
def test_what_cannot_happen_is_refused(before, move, why):
    game = Judge(questions=QUESTIONS)
    game.make(do.React(0, 1, 0), *before)
    assert game.refusal(move) == why


def test_an_open_judge_has_no_points_and_no_winner():
    game = Judge(Preset())
    assert game.make(ARM) == [do.Armed(1)]
    assert game.refusal(do.Rule(0, 1, True)) == "This preset has no points"
    assert game.refusal(do.Adjust(0, 1, 1)) == "This is no quiz"
    game.make(FINISH)
    assert game.state.winners == ()


def test_seats_join_and_are_renamed():
    game = Judge()
    assert game.make(do.Join(0, 8, "Hal"), do.Join(0, 5, "Eve")) == [do.Joined(5, "Eve")]
    game.make(do.Rename(0, 1, "Al"))
    assert [*game.state.players.values()] == ["Al", "Ben", "Cy", "Eve", "Hal"]


def test_a_question_is_asked_missed_shown_and_gone_back_to():
    game = Judge(questions=QUESTIONS)
    assert game.make(ARM) == [do.Armed(1), do.Asked(1, "A?")]
    assert game.make(do.Rule(0, 1, False)) == [do.Ruled(1, False, -1)]
    assert game.make(do.Reveal(0)) == [do.Revealed(1, "a")]
    position = game.state.position
    assert (position.round, position.out, position.is_revealed) == (None, set(), True)
    game.make(ARM, do.Rule(0, 2, True))
    position = game.state.position
    assert (position.round, position.question, position.answered_by) == (None, 1, 2)
    game.make(do.TakeOut(0, 3), do.GoTo(0, 0))
    assert game.win(2) == [do.Ruled(2, True, 3)]
    assert (game.state.position.rounds_won, game.state.playing) == (2, [1, 2])


def test_a_dropped_round_lets_everyone_in_again():
    game = Judge(Preset(ruling="claimant"))
    game.make(ARM, do.Rule(0, 1, False), do.Rule(0, 2, False))
    assert game.state.barred == {1, 2}
    game.make(do.Drop(0))
    assert (game.state.position.round, game.state.barred) == (None, set())
    game.make(ARM, do.Rule(0, 1, False), ARM)
    assert (game.state.position.round, game.state.barred) == (3, set())


def test_reactions_add_up_and_the_last_can_be_retracted():
    game = Judge(DUEL)
    assert game.make(do.React(0, 1, 300), do.React(0, 1, 200)) == [do.Reacted(1, 200)]
    game.make(do.React(0, 2, 100), do.React(0, 1, 50), do.Retract(0, 1, "reaction"))
    game.make(do.Retract(0, 2, "reaction"))
    assert game.state.reactions == {1: Reactions(2, 500, 200)}


def test_a_tie_break_takes_its_own_question_and_only_the_tied():
    game = Judge(questions=QUESTIONS)
    assert game.make(do.Adjust(0, 1, 2), do.Adjust(0, 2, 2)) == [do.Adjusted(2, 2, 2)]
    game.make(FINISH, do.TieBreak(0))
    assert game.make(ARM) == [do.Armed(1), do.Asked(3, "Z?")]
    assert game.refusal(do.Rule(0, 3, True)) == "Out for this round"
    game.make(do.Rule(0, 1, False), do.Rule(0, 2, True, waits=True))
    assert (game.scores, game.state.winners) == ([2, 3, 0], None)
    game.make(UNDO, do.Rule(0, 2, True))
    assert game.state.winners == (2,)
    assert game.make(UNDO, UNDO, UNDO) == [Undone(1)]
    assert game.state.winners == (1, 2)
    assert (game.make(UNDO), game.state.winners, game.scores) == ([], None, [2, 2, 0])


def test_without_such_a_question_it_takes_the_next():
    game = Judge(questions=QUESTIONS[:2])
    game.win(1)
    game.make(do.Adjust(0, 2, 2), FINISH, do.TieBreak(0))
    assert game.make(ARM)[1] == do.Asked(2, "B?")


def test_the_winners_follow_who_is_taken_out_after_the_end():
    game = Judge()
    game.win(1, 1, 2)
    assert (game.make(FINISH, do.TakeOut(0, 1)), game.state.winners) == ([Left(1)], (2,))
    assert (game.make(do.BringBack(0, 1)), game.state.winners) == ([Returned(1)], (1,))
    assert (game.make(UNDO), game.state.winners) == ([Undone(1), Left(1)], (2,))
    game.make(do.TakeOut(0, 2))
    assert game.state.winners == ()  # Cy has not played.
    assert (game.make(UNDO, UNDO), game.state.winners) == ([Undone(1), Returned(1)], (1,))


def test_a_hundred_rulings_can_be_undone():
    game = Judge()
    game.win(*[1] * 101)
    game.make(*[UNDO] * 100)
    assert (game.scores, game.refusal(UNDO)) == ([1, 0, 0], "Nothing to undo")


def test_an_old_undo_takes_back_the_hosts_ending_and_then_a_whole_position():
    game = Judge()
    game.win(1)
    game.make(do.Adjust(0, 2, 1), ARM, FINISH)
    assert (game.make(do.Undo(0)), game.state.winners, game.scores) == ([], None, [1, 1, 0])
    assert (game.make(do.Undo(0)), game.state.position.round) == ([Undone(2)], None)
    assert (game.make(do.Undo(0)), game.scores) == ([Undone(1)], [0, 0, 0])
    game = Judge(DUEL)
    game.win(1, 1)
    assert (game.make(do.Undo(0)), game.state.winners, game.scores) == (
        [Undone(1)],
        None,
        [1, 0, 0],
    )


def test_false_starts_leave_a_duels_round_to_the_last_seat_or_to_nobody():
    game = Judge(DUEL)
    game.make(do.TakeOut(0, 1), do.TakeOut(0, 2), ARM)
    assert awards.after_false_starts(game.state) is None
    game = Judge(DUEL)
    assert game.make(ARM, do.FalseStart(0, 1)) == [Refused(1, Message("False start"))]
    assert awards.after_false_starts(game.state) is None
    game.make(do.FalseStart(0, 3))
    assert awards.after_false_starts(game.state) == do.Rule(0, 2, right=True)
    game.make(do.FalseStart(0, 2))
    assert awards.after_false_starts(game.state) == do.Drop(0)
    game.make(do.Retract(0, 3, "false_start"))
    assert game.verdict(1, 1, 3, 2) == do.Rule(0, 3, right=True)


@pytest.mark.parametrize("is_ended", [False, True])
def test_a_corrected_verdict_moves_that_rounds_point_also_in_what_an_undo_brings_back(is_ended):
    game = Judge(Preset(arming="signal", ruling="first", points=2))
    game.make(do.Arm(0))
    game.make(game.verdict(1, 1, game_ms=500), do.Arm(1000))
    game.make(game.verdict(2, 3, game_ms=900), *[FINISH] * is_ended)
    assert game.verdict(1, 2, 1, game_ms=400) == do.Overturn(0, 1, 2)
    assert game.make(do.Overturn(0, 1, 2)) == [Undone(1), do.Ruled(2, True, 2)]
    assert (game.scores, game.state.winners) == ([0, 2, 2], (2, 3) if is_ended else None)
    assert awards.due(game.state) is None
    assert (game.make(*[UNDO] * (1 + is_ended)), game.scores) == ([Undone(3)], [0, 2, 0])
    assert (game.make(UNDO), game.scores) == ([Undone(2)], [0, 0, 0])


def test_a_corrected_verdict_can_reopen_a_duel_or_decide_it():
    game = Judge(DUEL)
    game.win(1, 1)
    game.make(do.Overturn(0, 2, 2))
    assert game.state.winners is None
    game.make(do.Overturn(0, 1, 2))
    assert (game.state.winners, game.refusal(do.Overturn(0, 3, 1))) == (
        (2,),
        "Round 3 was not awarded",
    )


def test_the_earliest_contest_of_a_round_decides_it():
    game = Judge(DUEL)
    game.make(do.Arm(1000))
    assert game.verdict(1, 3, game_ms=899) is None  # It was before the round.
    assert game.verdict(2, 1, game_ms=2000) == do.Rule(0, 1, right=True)
    assert game.verdict(3, 2, game_ms=1500) == do.Rule(0, 2, right=True)
