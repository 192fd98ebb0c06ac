"""Positions to test from. In a hand, a number in a list lies face down."""

from collections import Counter
from dataclasses import replace
from random import Random

from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import DECK, SLOTS
from companion.games.flip_six.rules import Card, State, Step, apply, begin
from companion.games.flip_six.scoring import HouseRules, RoundScore
from companion.games.flip_six.sight import Sight
from tests.rehearsal import NAMES


def players(count):
    return dict(enumerate(NAMES[:count], start=1))


def position(*hands, top=7, deck=(), step=Step.DRAW, **changes):
    """Seat 1 is to move. Slots that are None have been eliminated."""
    laid = {
        seat: {
            slot: Card(each[0]) if isinstance(each, list) else Card(each, is_up=True)
            for slot, each in zip(SLOTS, hand, strict=True)
            if each is not None
        }
        for seat, hand in enumerate(hands, start=1)
    }
    used = Counter([top, *deck, *(c.number for hand in laid.values() for c in hand.values())])
    used.update([changes["drawn"]] if "drawn" in changes else [])
    assert used <= Counter(DECK)
    fields = {
        "players": players(len(hands)),
        "rules": HouseRules(),
        "dealer": len(hands),
        "turns_taken": len(hands),
        "deck": (*deck, *(Counter(DECK) - used).elements()),
    }
    return State(step=step, seat=1, hands=laid, discards=(top,), **{**fields, **changes})


def holding(card, *hands, **changes):
    """What seat 1 sees with this card in hand, from the deck."""
    return Sight.of(position(*hands, step=Step.PLACE, drawn=card, pile="deck", **changes))


def standing(rounds_scored, *totals):
    """The changes that put a position after this many rounds, with these totals."""
    scores = [totals, *[[0] * len(totals)] * (rounds_scored - 1)]
    return {
        "results": tuple(RoundScore(dict(enumerate(each, 1)), 1, False, False) for each in scores)
    }


def after(state, *moves):
    for move in moves:
        state, _ = apply(state, move)
    return state


def reshuffled(state):
    """The position once its whole deck has been discarded, and shuffled to make a new one."""
    emptied = replace(state, deck=(), discards=(*state.deck, *state.discards))
    return after(emptied, do.Reshuffle(0, state.deck))


def idle_turn(seat):
    return do.Draw(0, seat, "deck"), do.Discard(0, seat), do.Pass(0, seat)


def all_cards(state):
    held = [card.number for hand in state.hands.values() for card in hand.values()]
    return sorted([*held, *state.deck, *state.discards, *{state.drawn} - {None}])


def states_of_a_game(count, seed, choose, rules=None):
    chance, state = Random(seed), begin(players(count), rules or HouseRules(rounds=1))
    while state.step is not Step.OVER:
        if state.step is Step.DEAL:
            dealer = state.after(state.dealer) if state.results else count
            move = do.Deal(0, dealer, tuple(chance.sample(DECK, len(DECK))))
        elif (move := choose(Sight.of(state), chance)) == do.Draw(0, state.seat, "deck"):
            buried = state.discards[:-1]
            if not state.deck:
                state = after(state, do.Reshuffle(0, tuple(chance.sample(buried, len(buried)))))
        state = after(state, move)
        yield state
