"""The rules of the score pad for Flip Six, move by move."""

import pytest

from companion.games.flip_six import actions as cards
from companion.games.flip_six import rules as card_rules
from companion.games.flip_six.scoring import HouseRules, RoundEnded, Scored, result_of
from companion.games.flip_six_scores import rules as do
from companion.match.events import Left, Returned
from tests.flip_six.positions import idle_turn, position
from tests.flip_six.test_rules import ANA, BEN
from tests.rules.playing import Playing, players

BACK, COMMIT = do.Back(0), do.Commit(0)


def entering(ender, *sums):
    entered = [(seat, total) for seat, total in enumerate(sums, start=1) if total is not None]
    moves = (move for s, total in entered for move in (do.Enter(0, s, total), do.Lock(0, s)))
    return do.End(0, ender), *moves


def pad(count=3, **rules):
    game = Playing(do.apply, do.begin(players(count), HouseRules(**rules)))
    assert game.refusal(do.Begin(0, 5)) == "Nobody plays at seat 5"
    game.make(do.Begin(0, 2))
    return game


SCORED = *entering(1, 5, 6, 7), COMMIT


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ((), do.Begin(0, 1), "The first dealer is drawn once, and before anything else"),
        ((), do.End(0, 4), "Nobody plays at seat 4"),
        ((), do.BringBack(0, 1), "Nobody plays at seat 1"),
        ((), do.Enter(0, 1, 5), "First, who ended the round?"),
        ((), COMMIT, "First, who ended the round?"),
        ((), BACK, "This is the first round"),
        ((), do.Finish(0), "No round has been scored yet"),
        (entering(2), do.End(0, 1), "Ben has ended the round"),
        (entering(2), do.TakeOut(0, 2), "Ben ended this round. Enter it first, or step back"),
        (entering(2), do.Enter(0, 1, -6), "Six cards make −5 to 70"),
        (entering(2), do.Enter(0, 1, 71), "Six cards make −5 to 70"),
        (entering(2, None, 5), COMMIT, "Waiting for Ana and Cy to lock"),
        (entering(2, -3, -3, 0), COMMIT, "The deck has too few minus cards for Ana and Ben"),
        (entering(2, -1, -1, -3), COMMIT, "The deck has too few minus cards for Ana, Ben and Cy"),
        (entering(2, -4, -2, 0), COMMIT, "The deck has too few minus cards for Ana and Ben"),
        (entering(2, 0, 63, 70), COMMIT, "The deck has too few high cards for Ben and Cy"),
        (entering(2, 62, 62, 61), COMMIT, "The deck has too few high cards for Ana, Ben and Cy"),
        ((*SCORED, BACK), do.Finish(0), "First finish with round 1"),
        ((*SCORED, BACK), do.TakeOut(0, 3), "First finish with round 1"),
        ((*SCORED, do.TakeOut(0, 3), BACK), do.BringBack(0, 3), "First finish with round 1"),
        ((*SCORED, do.Finish(0)), do.End(0, 1), "The game is over"),
    ],
)
def test_what_cannot_happen_is_refused(before, move, why):
    game = pad()
    if before:
        game.make(*before)
    assert game.refusal(move) == why


@pytest.mark.parametrize("sums", [(-5, 0, 70), (-2, -2, -1), (62, 70, 0), (62, 62, 60)])
def test_what_the_deck_can_only_just_make_is_scored(sums):
    assert pad(penalty_never_helps=True).make(*entering(1, *sums), COMMIT)[0].round == 1


def test_each_step_is_told():
    game = pad(double_declarer_only=True)
    assert game.make(do.End(0, 2, declared=True)) == [RoundEnded(2, True)]
    assert game.make(BACK) == [do.SteppedBack(1)]
    assert game.make(do.End(0, 1, declared=True), do.Enter(0, 1, 9)) == [do.Entered(1, 9, False)]
    assert game.make(do.Lock(0, 2), do.Lock(0, 2, locked=False)) == [do.Entered(2, 0, False)]
    assert game.make(*(do.Lock(0, seat) for seat in (2, 3, 1))) == [do.Entered(1, 9, True)]
    assert game.make(COMMIT) == [Scored(1, (18, 0, 0), (18, 0, 0), True)]
    assert game.make(BACK, COMMIT) == [Scored(1, (18, 0, 0), (18, 0, 0), True)]


def test_a_correction_keeps_the_later_rounds_and_what_was_entered_for_the_next():
    game = pad()
    game.make(*SCORED, *SCORED, *entering(3, 4), BACK, BACK, BACK, BACK)
    assert game.make(do.Enter(0, 2, 9), do.Lock(0, 2), COMMIT) == [
        Scored(1, (5, 9, 7), (10, 15, 14), False)
    ]
    assert (game.state.round, game.state.sum_of(1), game.state.draft.locked) == (3, 4, {1})
    assert (game.make(BACK, BACK, COMMIT), game.state.round) == ([], 3)


def test_the_game_goes_on_after_an_early_end_or_the_last_rivals_leaving_is_taken_back():
    game = pad()
    game.make(*SCORED, do.Finish(0))
    assert (game.make(BACK), game.state.is_over) == ([do.SteppedBack(2)], False)
    assert (game.make(do.TakeOut(0, 3), do.TakeOut(0, 1)), game.state.is_over) == ([Left(1)], True)
    assert (game.make(BACK), game.state.playing) == ([Returned(1)], [1, 2])
    assert game.make(*entering(1, 1, 2), COMMIT) == [Scored(2, (1, 2, 0), (6, 8, 7), False)]
    game.make(do.Finish(0))
    assert game.make(do.BringBack(0, 3)) == [Returned(3)]
    assert (game.state.is_over, game.state.round, game.state.draft.locked) == (False, 2, {1, 2})


@pytest.mark.parametrize(
    ("own", "words"),
    [
        (3, "Ana ended the round and had the lowest: no doubling"),
        (4, "Ana ended the round and tied for the lowest: no doubling"),
        (5, "Cy had 4, but a house rule spares Ana the doubling"),
    ],
)
def test_why_an_ender_is_not_doubled(own, words):
    scored = result_of({1: own, 2: 9, 3: 4}, 1, False, HouseRules(double_declarer_only=True))
    assert str(scored.explanation(players(3))) == words


def test_on_screen_a_declaration_is_told_and_counts_for_the_house_rule():
    rules = HouseRules(double_declarer_only=True)
    game = Playing(card_rules.apply, position(ANA, BEN, step=card_rules.Step.FINISH, rules=rules))
    assert game.make(cards.Declare(0, 1)) == [RoundEnded(1, True), cards.Turn(2, last=True)]
    assert game.make(*idle_turn(2)) == [Scored(1, (48, 12), (48, 12), True)]
