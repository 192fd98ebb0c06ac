"""The advisor, which suggests a move and reviews the moves that were made.

It sees only what the players see, and chooses as the `expert` bot does. Each figure that it
shows is checked against play by benchmarks/flip_six.py.
"""

from collections.abc import Mapping

from msgspec import Struct

from companion.api import Words, say
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.reasons import reason_for, reason_to_declare, reason_to_play_on
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import Sight
from companion.games.flip_six.words import card_name, in_words, in_words_with_partner

_LEAST_COST = 1
"""In points. A smaller difference could be the luck of the guesses."""


class Forecast(Struct, frozen=True):
    """How the round is likely to end, if the player to move declares."""

    doubling: int
    """The chance that their sum is doubled, in per cent."""
    sums: Mapping[int, int]
    """Each seat's likely sum, after the last turns and before any doubling."""


class Advice(Struct, frozen=True):
    """The best move for the player whose turn it is, why, and the figures that bear on it."""

    best: do.Choice
    reason: Words
    hidden_worth: int | None = None
    """What a face-down card is likely to be, while the player could replace one."""
    forecast: Forecast | None = None
    """Only when the player can declare."""


class Regret(Struct, frozen=True):
    """A move that was worse than the best one, for the review at the end of a game."""

    cost: float
    """In points. It ranks the moves, and is not shown: it depends too much on who plays on."""
    seat: int
    round: int
    words: Words
    """What to have done instead. Drawing code raises its first letter."""


def advise(sight: Sight, seed: int, *, has_easy_rival: bool = False) -> Advice:
    """Works out the best move. It is slow, so call it on another thread.

    A forecast takes the last turns to be played with sense, so none is given against `easy`.
    """
    from companion.games.flip_six.bots import expert  # numpy is slow to import.

    best = expert.best_choice(sight, seed)
    if do.Declare(0, sight.seat) not in sight.choices():
        could_replace = sight.step in (Step.DRAW, Step.PLACE) and None in sight.hand.values()
        worth = hidden_worth(sight) if could_replace else None
        return Advice(best, reason_for(sight, best, worth), worth)
    forecast = forecast_of(sight, seed)
    if isinstance(best, do.Declare):
        reason = reason_to_declare(sight, forecast.doubling)
    else:
        reason = reason_to_play_on(sight, forecast.doubling, forecast.sums)
    return Advice(best, reason, forecast=None if has_easy_rival else forecast)


def hidden_worth(sight: Sight) -> int:
    """What a face-down card is likely to be, with every card that has been seen counted."""
    unseen = sight.unseen()
    return round(sum(unseen) / len(unseen))


def forecast_of(sight: Sight, seed: int) -> Forecast:
    """What comes of declaring, for a player who has played their card."""
    from companion.games.flip_six.bots import expert

    doubling, sums = expert.outcome_of_declaring(sight, seed)
    return Forecast(round(100 * doubling), {seat: round(mean) for seat, mean in sums.items()})


def gift_of(sight: Sight, choice: do.Choice) -> int | None:
    """The card that a move leaves on the discard pile, if the next player can match it."""
    match choice:
        case do.Discard():
            card = sight.drawn
        case do.Replace():
            card = sight.hand[choice.slot]
        case do.Eliminate():
            card = sight.hand[partner_of(choice.slot)]
        case _:
            return None
    return card if sight.next_can_match(card) else None


def regret_of(sight: Sight, choice: do.Choice, seed: int) -> Regret | None:
    """What a move cost against the advice for this seed, or None if that is less than a point."""
    from companion.games.flip_six.bots import expert

    if sight.step is Step.REVEAL:
        return None
    best = expert.best_choice(sight, seed)
    if expert.choice_key(sight, best) == expert.choice_key(sight, choice):
        return None
    if (cost := expert.points_lost(sight, choice, best, seed)) < _LEAST_COST:
        return None
    return Regret(cost, sight.seat, sight.rounds_scored + 1, _correction(sight, best, choice))


def _correction(sight: Sight, best: do.Choice, made: do.Choice) -> Words:
    """What to have done, such as "With the 3: replace the 9, don’t discard it"."""
    would_read_alike = (
        isinstance(best, do.Replace)
        and isinstance(made, do.Replace)
        and sight.hand[best.slot] == sight.hand[made.slot]
    )
    describe = in_words_with_partner if would_read_alike else in_words
    better, worse = describe(sight, best), describe(sight, made)
    if sight.drawn is None:
        return say("{better}, don’t {worse}", better=better, worse=worse)
    card = card_name(sight.drawn)
    return say("With {card}: {better}, don’t {worse}", card=card, better=better, worse=worse)
