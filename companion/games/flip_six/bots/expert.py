"""The `expert` bot: it tries each move on the same guesses at the unseen cards, and plays on.

The guesses come from the cards it has counted. What a discard gives its neighbour, and when to
end the round, need no rules of their own: they show in how the playouts end.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from companion.games.flip_six import actions as do
from companion.games.flip_six.bots.playouts import Caution, Flags, Numbers, Playouts
from companion.games.flip_six.bots.simple import DECLARES_ON_TURN, average
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import Sight

GUESSES = 400
CAUTION = Caution(lead_to_go_out=90, lead_to_declare=200, most_from_discards=3)
DECK_BONUS = 0.3
"""In points. A playout plays the deck's card as `average` would, and the bot will do better."""


def expert(sight: Sight, seed: int) -> do.Choice:
    """The move with the best expected margin. The same seed gives the same move."""
    if sight.step is Step.REVEAL or sight.own_turn >= DECLARES_ON_TURN:
        return average(sight)
    choices = distinct_choices(sight)
    if len(choices) == 1:
        return choices[0]
    margins = expected_margins(sight, choices, seed)
    return choices[margins.index(max(margins))]


def distinct_choices(sight: Sight) -> list[do.Choice]:
    """The legal moves, keeping one of any that differ only in where the cards lie."""
    firsts: dict[object, do.Choice] = {}
    for choice in sight.choices():
        firsts.setdefault(choice_key(sight, choice), choice)
    return list(firsts.values())


def choice_key(sight: Sight, choice: do.Choice) -> object:
    """A value that is equal for moves that differ only in where the cards lie."""
    if isinstance(choice, do.Replace | do.Eliminate):
        return type(choice), sight.hand[choice.slot], sight.hand[partner_of(choice.slot)]
    return choice


def expected_margins(
    sight: Sight, choices: Sequence[do.Choice], seed: int, guesses: int = 0
) -> list[float]:
    """By how many points each choice is expected to beat the other seats' mean, this round."""
    if sight.step is not Step.DRAW:
        return _margins(sight, choices, seed, guesses or GUESSES)
    tried = [do.Draw(0, sight.seat, "deck"), *distinct_choices(with_top_discard_taken(sight))]
    from_deck, *placed = _margins(sight, tried, seed, guesses or GUESSES)
    margins = {"deck": from_deck + DECK_BONUS, "discard": max(placed)}
    return [margins[choice.pile] for choice in choices if isinstance(choice, do.Draw)]


def with_top_discard_taken(sight: Sight) -> Sight:
    """The position after the player has drawn the top discard."""
    *discards, card = sight.discards
    return replace(sight, step=Step.PLACE, discards=tuple(discards), drawn=card, pile="discard")


def _margins(sight: Sight, choices: Sequence[do.Choice], seed: int, count: int) -> list[float]:
    scores, _ = _play_out(sight, choices, seed, count)
    rivals = len(scores) - 1
    margins = (scores[1:].sum(axis=0) - rivals * scores[0]).reshape(len(choices), count)
    return [int(total) / (count * rivals) for total in margins.sum(axis=1)]


def chance_of_doubling(sight: Sight, seed: int) -> float:
    """The chance of being doubled, if the player to move declared with the cards as they lie."""
    discards = sight.discards if sight.drawn is None else (*sight.discards, sight.drawn)
    now = replace(sight, step=Step.FINISH, drawn=None, discards=discards)
    return float(_play_out(now, [do.Declare(0, sight.seat)], seed, 2000)[1].mean())


def guess_unseen_cards(sight: Sight, seed: int, count: int) -> Numbers:
    """Guesses at the order of the unseen cards, one guess in each column of the array.

    Each ends with the discards in random order, which a reshuffle would add to the deck.
    """
    # Raw bits, because numpy's shuffles may change between releases and this stream will not.
    bits = np.random.PCG64(seed)
    parts = []
    for cards in sight.unseen(), sight.discards[:-1]:
        sort_keys = bits.random_raw(count * len(cards)).reshape(count, len(cards))
        parts.append(np.array(cards, np.int16)[sort_keys.argsort(axis=1)].T)
    return np.concatenate(parts)


def _play_out(
    sight: Sight, choices: Sequence[do.Choice], seed: int, count: int
) -> tuple[Numbers, Flags]:
    playouts = Playouts(sight, guess_unseen_cards(sight, seed, count), len(choices))

    def per_lane(values: Sequence[int]) -> Numbers:
        return np.repeat(np.array(values, np.int16), count)

    if sight.step is Step.FINISH:
        playouts.end_turn(per_lane([isinstance(choice, do.Declare) for choice in choices]) > 0)
        return playouts.play_out(CAUTION)
    card = sight.discards[-1] if sight.drawn is None else sight.drawn
    cards = per_lane([card] * len(choices))
    slots = per_lane([getattr(choice, "slot", 0) - 1 for choice in choices])
    eliminates = per_lane([isinstance(choice, do.Eliminate) for choice in choices]) > 0
    if sight.step is Step.DRAW:
        # The first choice is the deck, whose card differs from guess to guess.
        for mine, theirs in zip(
            (cards, slots, eliminates), playouts.plan(playouts.next_card(), CAUTION), strict=True
        ):
            mine[:count] = theirs[:count]
    playouts.play(cards, slots, eliminates)
    playouts.end_turn(playouts.would_declare(CAUTION))
    return playouts.play_out(CAUTION)
