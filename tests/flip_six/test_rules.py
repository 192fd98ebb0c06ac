from dataclasses import replace
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import DECK, word_for
from companion.games.flip_six.game import CardRules
from companion.games.flip_six.rules import Card, Step, begin
from companion.games.flip_six.scoring import HouseRules, result_of
from companion.games.flip_six.sight import Sight
from companion.scenes.events import Refusal
from tests.flip_six.positions import (
    after,
    all_cards,
    idle_turn,
    players,
    position,
    states_of_a_game,
)

ANA = 9, [1], 4, [3], 2, [5]
BEN = 0, [1], [1], [2], 6, [2]
CY = 8, [8], [10], [10], 11, [11]
FROM_DECK, FROM_DISCARDS = do.Draw(0, 1, "deck"), do.Draw(0, 1, "discard")


def dealt(count=3, dealer=1):
    return after(begin(players(count), HouseRules()), do.Deal(0, dealer, DECK))


def refusal(state, *moves):
    with pytest.raises(Refusal) as raised:
        after(state, *moves)
    return str(raised.value)


def test_the_deck_has_55_cards_with_their_words():
    assert (len(DECK), round(fmean(DECK), 2)) == (55, 5.58)
    assert [DECK.count(number) for number in range(-2, 13)] == [2, 1] + [4] * 13
    assert [str(word_for(number)) for number in (-2, 0, 12)] == ["minus two", "zero", "twelve"]


def test_each_gets_six_unseen_cards_and_one_starts_the_discards():
    state = dealt()
    assert list(state.hands[2].values()) == [Card(number) for number in DECK[6:12]]
    assert (state.discards, state.deck) == (DECK[18:19], DECK[19:])


@pytest.mark.parametrize(("dealer", "first"), [(1, 2), (3, 1)])
def test_play_begins_left_of_the_dealer(dealer, first):
    assert dealt(dealer=dealer).seat == first


@pytest.mark.parametrize("count", [1, 5])
def test_it_is_for_two_to_four(count):
    with pytest.raises(Refusal, match="two to four"):
        begin(dict.fromkeys(range(1, count + 1), "Al"), HouseRules())


def test_a_deal_takes_the_whole_deck():
    assert "all 55" in refusal(begin(players(2), HouseRules()), do.Deal(0, 1, (12, *DECK[1:])))


def test_a_first_turn_opens_one_card_of_each_row_and_goes_on():
    assert "one card of each row" in refusal(dealt(), do.Draw(0, 2, "deck"))
    assert "one card of each row" in refusal(dealt(), do.Reveal(0, 2, (1, 2)))
    state = after(dealt(), do.Reveal(0, 2, (3, 4)), *idle_turn(2))
    assert [slot for slot, card in state.hands[2].items() if card.is_up] == [3, 4]
    assert (state.seat, state.step) == (3, Step.REVEAL)


def test_the_opening_two_may_share_a_column():
    assert after(dealt(), do.Reveal(0, 2, (2, 5))).step is Step.DRAW


def test_nobody_moves_out_of_turn():
    assert refusal(position(ANA, BEN), do.Draw(0, 2, "deck")) == "It is the turn of Ana, at seat 1"


@pytest.mark.parametrize(("slot", "old"), [(1, 9), (4, 3)])
def test_any_own_card_can_be_replaced(slot, old):
    state = after(position(ANA, BEN), FROM_DISCARDS, do.Replace(0, 1, slot))
    assert (state.hands[1][slot], state.discards) == (Card(7, is_up=True), (old,))


def test_eliminating_leaves_the_other_card_on_top():
    state = after(position(ANA, BEN, deck=[9]), FROM_DECK, do.Eliminate(0, 1, 1))
    assert (list(state.hands[1]), state.discards) == ([2, 3, 5, 6], (7, 9, 9, 3))


def test_only_a_face_up_match_eliminates():
    state = after(position(ANA, BEN, deck=[3]), FROM_DECK)
    assert [refusal(state, do.Eliminate(0, 1, slot)) for slot in (4, 1, 7)] == [
        "Slot 4 does not show a 3",
        "Slot 1 does not show a 3",
        "There is no card in slot 7",
    ]


def test_only_a_card_from_the_deck_may_be_discarded():
    assert after(position(ANA, BEN, deck=[12]), FROM_DECK, do.Discard(0, 1)).discards == (7, 12)
    assert "must be played" in refusal(position(ANA, BEN), FROM_DISCARDS, do.Discard(0, 1))


@pytest.mark.parametrize(
    ("hand", "moves"),
    [
        ((9, 1, 4, [3], 2, 5), (FROM_DISCARDS, do.Replace(0, 1, 4), do.Pass(0, 1))),
        ((7, None, None, [3], None, None), (FROM_DISCARDS, do.Eliminate(0, 1, 1), do.Pass(0, 1))),
        (ANA, (FROM_DECK, do.Discard(0, 1), do.Declare(0, 1))),
    ],
    ids=["no face-down card", "no card", "declaring"],
)
def test_ending_a_round_gives_everyone_else_one_turn(hand, moves):
    state = after(position(hand, BEN, CY), *moves, *idle_turn(2))
    assert (state.ender, state.results) == (1, ())
    assert after(state, *idle_turn(3)).results[0].sums[2] == 12


def test_all_cards_are_summed_and_an_ender_who_is_not_lowest_is_doubled():
    state = after(position(ANA, BEN, step=Step.FINISH), do.Declare(0, 1), *idle_turn(2))
    assert state.results[0].scores == {1: 48, 2: 12}
    assert str(state.results[0].explanation(state.players)) == "Ana’s 24 × 2 = 48: Ben had 12"


@pytest.mark.parametrize(
    ("own", "other", "declared", "rules", "score"),
    [
        (9, 9, True, HouseRules(), 9),
        (0, -1, True, HouseRules(), 0),
        (-2, -3, True, HouseRules(), -4),
        (-2, -3, True, HouseRules(penalty_never_helps=True), -2),
        (5, 3, True, HouseRules(penalty_never_helps=True), 10),
        (5, 3, False, HouseRules(), 10),
        (5, 3, False, HouseRules(double_declarer_only=True), 5),
        (5, 3, True, HouseRules(double_declarer_only=True), 10),
    ],
)
def test_the_rulings_on_doubling(own, other, declared, rules, score):
    assert result_of({1: own, 2: other}, 1, declared, rules).scores == {1: score, 2: other}


def test_one_may_declare_on_a_first_turn_and_a_last_turn_may_be_a_first():
    first = do.Reveal(0, 2, (1, 4)), do.Draw(0, 2, "deck"), do.Discard(0, 2), do.Declare(0, 2)
    state = after(dealt(2), *first)
    assert (state.ender, state.seat, state.step) == (2, 1, Step.REVEAL)
    assert len(after(state, do.Reveal(0, 1, (1, 4)), *idle_turn(1)).results) == 1


def test_one_declares_only_at_the_end_of_a_turn_and_only_once_a_round():
    assert refusal(position(ANA, BEN), do.Declare(0, 1)) == "The next step is to draw"
    state = position(ANA, BEN, CY, step=Step.FINISH, ender=3)
    assert refusal(state, do.Declare(0, 1)) == "Cy has ended the round already"


def test_going_out_during_the_last_turns_changes_nothing():
    state = position((9, 1, 4, 3, 2, 5), BEN, CY, step=Step.FINISH, ender=3)
    result = after(state, do.Pass(0, 1), *idle_turn(2)).results[0]
    assert (result.ender, result.scores) == (3, {1: 24, 2: 12, 3: 116})


def test_two_equal_cards_in_a_column_both_count():
    state = after(position((7, 0, 0, [3], 0, 4), BEN), FROM_DISCARDS, do.Replace(0, 1, 4))
    assert after(state, do.Pass(0, 1), *idle_turn(2)).results[0].sums[1] == 18


def test_an_empty_deck_is_made_anew_from_all_discards_but_the_top():
    assert "Only an empty deck" in refusal(position(ANA, BEN), do.Reshuffle(0, ()))
    state = replace(position(ANA, BEN), deck=(), discards=(3, 8, 7))
    assert "reshuffle comes first" in refusal(state, FROM_DECK)
    assert "but the top one" in refusal(state, do.Reshuffle(0, (7, 8, 3)))
    state = after(state, do.Reshuffle(0, (8, 3)), FROM_DECK)
    assert (state.drawn, state.deck, state.discards) == (8, (3,), (7,))


def test_the_deal_passes_clockwise():
    state = after(position(ANA, BEN, step=Step.FINISH), do.Declare(0, 1), *idle_turn(2))
    assert refusal(state, do.Deal(0, 2, DECK)) == "The deal passes clockwise, to seat 1"
    assert all_cards(after(state, do.Deal(0, 1, DECK))) == sorted(DECK)


def test_a_tie_for_the_game_is_a_shared_win():
    state = position((3, 3, 3, 3, 0, [0]), BEN, step=Step.FINISH, rules=HouseRules(rounds=1))
    state = after(state, do.Declare(0, 1), *idle_turn(2)[:2])
    assert CardRules().winners(after(state, do.Pass(0, 2))) == (1, 2)


@settings(max_examples=25)
@given(st.integers(2, 4), st.integers(), st.sampled_from([0, 0.02, 1]))
def test_random_play_conserves_the_cards_and_ends(count, seed, boldness):
    def choose(sight, chance):
        choices = sight.choices()
        if sight.step is Step.PLACE and sight.pile == "deck" and chance.random() < 0.7:
            return choices[-1]  # Discarding runs the deck down.
        is_shy = sight.step is Step.FINISH and chance.random() > boldness
        return choices[0] if is_shy else chance.choice(choices)

    for state in states_of_a_game(count, seed, choose, HouseRules()):
        assert all_cards(state) == sorted(DECK)
    assert (len(state.results), Sight.of(state).choices()) == (10, [])
