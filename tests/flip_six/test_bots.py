from dataclasses import replace
from random import Random

import numpy as np
import pytest

from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import advise, estimate, gift_of, regret_of
from companion.games.flip_six.bots.expert import expert
from companion.games.flip_six.bots.playouts import Playouts
from companion.games.flip_six.bots.simple import average
from companion.games.flip_six.dealer import BOTS
from companion.games.flip_six.rules import Card, Step
from companion.games.flip_six.scoring import HouseRules
from companion.games.flip_six.sight import Sight
from companion.match.catalogue import game_named
from companion.match.simulation import Simulation
from companion.scenes.players import Roster
from companion.settings.reading import default_settings
from tests.flip_six.positions import after, position, states_of_a_game
from tests.rehearsal import SECTIONS

BEN = 0, [1], [1], [2], 6, [2]


def holding(card, *hands, **changes):
    return Sight.of(position(*hands, step=Step.PLACE, drawn=card, pile="deck", **changes))


def as_average(sight, chance):
    return average(sight)


@pytest.mark.parametrize(
    ("hand", "card", "move"),
    [
        ((9, [1], 4, [3], 2, [5]), 3, do.Replace(0, 1, 1)),
        ((3, [1], 4, [3], 2, [5]), 5, do.Replace(0, 1, 2)),
        ((3, [1], 4, [3], 2, [5]), 6, do.Discard(0, 1)),
        ((9, [1], 4, [3], 2, [5]), 4, do.Eliminate(0, 1, 3)),
        ((9, 0, 3, 5, [8], 3), 3, do.Replace(0, 1, 1)),
        ((5, 5, 0, 0, 3, 3), 5, do.Eliminate(0, 1, 2)),
    ],
    ids=["highest", "lowest slot", "no gain", "column", "replacing first", "richer column"],
)
def test_average_plays_the_move_with_the_highest_gain(hand, card, move):
    assert average(holding(card, hand, BEN)) == move


@pytest.mark.parametrize(("top", "pile"), [(5, "discard"), (6, "deck"), (12, "discard")])
def test_average_takes_a_discard_of_five_or_less_or_one_that_eliminates(top, pile):
    assert average(Sight.of(position((12, [1], 4, [3], 2, [5]), BEN, top=top))).pile == pile


def test_average_leaves_a_low_discard_that_gains_nothing():
    assert average(Sight.of(position((3, 0, 4, 3, 0, 1), BEN, top=5))).pile == "deck"


def test_average_opens_one_and_five_and_declares_on_its_thirtieth_turn():
    assert average(Sight.of(position(BEN, [[9]] * 3 + [[8]] * 3, step=Step.REVEAL))).slots == (1, 5)
    ends = [position(BEN, [9] * 3 + [8] * 3, step=Step.FINISH, turns_taken=n) for n in (56, 58)]
    assert [average(Sight.of(state)) for state in ends] == [do.Pass(0, 1), do.Declare(0, 1)]


def rearranged(state, chance):
    hidden = [c.number for hand in state.hands.values() for c in hand.values() if not c.is_up]
    cards = iter(chance.sample([*hidden, *state.deck], len(hidden) + len(state.deck)))
    hands = {
        seat: {slot: card if card.is_up else Card(next(cards)) for slot, card in hand.items()}
        for seat, hand in state.hands.items()
    }
    return replace(state, hands=hands, deck=tuple(cards))


@pytest.mark.parametrize("bot", BOTS)
def test_rearranging_the_hidden_cards_never_changes_a_move(bot):
    states = [s for seed in range(2) for s in [*states_of_a_game(3, seed, as_average)][:-1]]
    for number, state in enumerate(states):
        other = rearranged(state, Random(number))
        move = BOTS[bot](Sight.of(state), number)
        assert (other != state, Sight.of(other)) == (True, Sight.of(state))
        assert BOTS[bot](Sight.of(other), number) == move in Sight.of(state).choices()


@pytest.mark.parametrize("count", [2, 3, 4])
@pytest.mark.parametrize("rules", [HouseRules(), HouseRules(double_declarer_only=True)])
def test_the_fast_model_scores_a_round_as_the_rules_do(count, rules):
    for seed in range(40):
        states = states_of_a_game(count, seed, as_average, rules)
        state = next(s for s in states if s.step is Step.FINISH and s.turns_taken >= seed % 5)
        order = sorted(state.hands, key=lambda seat: (seat < state.seat, seat))
        hidden = [c.number for seat in order for c in state.hands[seat].values() if not c.is_up]
        draws = Random(seed).choices(range(-2, 13), k=200)
        model = Playouts(Sight.of(state), np.array([[*hidden, *draws]], np.int16).T)
        model.end_turn(np.array([False]))
        first_turn = state.turns_taken
        while not state.results:
            if state.step is Step.DRAW:
                state = replace(state, deck=(draws[state.turns_taken - first_turn],))
            state = after(state, average(Sight.of(state)))
        assert model.play_out(None)[0][:, 0].tolist() == [state.results[0].scores[s] for s in order]


def test_expert_keeps_a_card_that_would_give_its_neighbour_a_column():
    mine = 1, 2, [3], 4, [0], [5]
    rivals = (4, 0, [1], 12, 0, [2]), (12, 0, [1], 11, 0, [2])
    kept = [expert(holding(3, mine, rival), 1) == do.Replace(0, 1, 4) for rival in rivals]
    assert (kept[0], gift_of(holding(3, mine, rivals[0]), do.Replace(0, 1, 4))) == (False, 4)
    assert gift_of(holding(3, mine, rivals[1]), do.Replace(0, 1, 4)) is None


@pytest.mark.parametrize(
    ("rival", "move"),
    [((12, 11, 10, 9, [8], [8]), do.Declare(0, 1)), ((0, 1, 0, 1, [8], [8]), do.Pass(0, 1))],
)
def test_expert_declares_only_on_a_safe_lead(rival, move):
    state = position((0, 2, -2, 1, 2, [3]), rival, step=Step.FINISH)
    assert expert(Sight.of(state), 1) == move


def test_expert_beats_average_which_beats_easy_and_a_seed_gives_the_same_game():
    def game(seed, *bots):
        desk = Simulation(default_settings(SECTIONS), seed)
        return desk.play(game_named("flip-six"), Roster({}).joined_by(bots, (1, 2)))

    assert [game(seed, "average", "expert").winners for seed in (1, 2)] == [(2,), (2,)]
    assert [game(seed, "average", "easy").winners for seed in (1, 2)] == [(1,), (1,)]
    assert game(1, "easy", "easy").state == game(1, "easy", "easy").state


def test_the_estimate_is_that_of_the_games_own_advice():
    hand = dict(enumerate([2, 5, 9, -1, None, None], start=1))
    assert estimate(hand, 5.6) == pytest.approx((26.2, 22.8))


def test_the_advisor_counts_cards_and_names_a_move_with_its_reason():
    advice = advise(holding(12, (12, 0, [1], 11, 2, [5]), BEN), 1)
    assert advice.mean == pytest.approx((307 - 12 - 25 - 6 - 7) / 47)
    assert (advice.best, str(advice.reason)) == (do.Eliminate(0, 1, 1), "it saves 23")
    assert advice.doubling > 0.8


def test_the_review_prices_a_blunder_and_passes_a_good_move():
    sight = holding(12, (12, 0, [1], 11, 2, [5]), BEN)
    regret = regret_of(sight, do.Replace(0, 1, 2), 4, 1)
    assert str(regret.words) == "With the 12: eliminate the 12’s column, don’t replace the 0"
    assert (regret.cost > 5, regret_of(sight, do.Eliminate(0, 1, 1), 4, 1)) == (True, None)
