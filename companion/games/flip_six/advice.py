"""The advisor, which suggests a move and reviews the moves that were made.

It sees only what the players see, and weighs moves as the `expert` bot does.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from companion.api import Words, say
from companion.api.provisional import signed
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import SeenHand, Sight
from companion.games.flip_six.words import card_name, in_words, in_words_with_partner

_GUESSES = 1600
_LEAST_COST = 1
"""In points. A smaller difference could be the luck of the guesses."""


@dataclass(frozen=True)
class Advice:
    """The best move for the player whose turn it is, with a reason and some figures."""

    mean: float
    """The mean of the unseen cards."""
    estimates: Mapping[int, tuple[float, float]]
    """Each seat's expected sum now, and after a last turn."""
    doubling: float | None
    """The chance of being doubled on declaring now. None once someone has ended the round."""
    best: do.Choice
    reason: Words


@dataclass(frozen=True)
class Regret:
    """A move that was worse than the best one, for the review at the end of a game."""

    cost: float
    """In points."""
    seat: int
    round: int
    words: Words
    """What to have done instead. Drawing code raises its first letter."""


def estimate(hand: SeenHand, mean: float) -> tuple[float, float]:
    """A hand's expected sum now, and after its highest card is swapped for an unknown one.

    An unknown card is taken to be worth `mean`.
    """
    worths = [mean if card is None else card for card in hand.values()]
    return sum(worths), sum(worths) - max(0, max(worths, default=0) - mean)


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
    is_wanted = sight.next_seat != sight.ender and card in sight.hands[sight.next_seat].values()
    return card if is_wanted else None


def advise(sight: Sight, seed: int) -> Advice:
    """Works out the best move. It is slow, so call it on another thread."""
    from companion.games.flip_six.bots import expert  # numpy is slow to import.

    mean, choices = fmean(sight.unseen() or sight.discards), expert.distinct_choices(sight)
    estimates = {seat: estimate(hand, mean) for seat, hand in sight.hands.items()}
    doubling = expert.chance_of_doubling(sight, seed) if sight.ender is None else None
    if sight.step is Step.REVEAL:
        reason = say("two columns are two chances of a match")
        return Advice(mean, estimates, doubling, do.Reveal(0, sight.seat, (1, 5)), reason)
    margins = expert.expected_margins(sight, choices, seed, _GUESSES)
    best = choices[margins.index(max(margins))]
    return Advice(mean, estimates, doubling, best, _reason(sight, best, mean, doubling or 0))


def regret_of(sight: Sight, choice: do.Choice, round_number: int, seed: int) -> Regret | None:
    """What a move cost against the best one, or None if that is less than a point."""
    from companion.games.flip_six.bots import expert

    choices = expert.distinct_choices(sight)
    if sight.step is Step.REVEAL or len(choices) == 1:
        return None
    margins = expert.expected_margins(sight, choices, seed, _GUESSES)
    keys = [expert.choice_key(sight, each) for each in choices]
    made = keys.index(expert.choice_key(sight, choice))
    cost, best = max(margins) - margins[made], choices[margins.index(max(margins))]
    if cost < _LEAST_COST:
        return None
    return Regret(cost, sight.seat, round_number, _correction(sight, best, choice))


def _correction(sight: Sight, best: do.Choice, made: do.Choice) -> Words:
    """Such as "With the 3: replace the 9, don’t discard it"."""
    describe = in_words
    if (
        isinstance(best, do.Replace)
        and isinstance(made, do.Replace)
        and sight.hand[best.slot] == sight.hand[made.slot]
    ):
        describe = in_words_with_partner  # Or else the two moves would read alike.
    better, worse = describe(sight, best), describe(sight, made)
    if sight.drawn is None:
        return say("{better}, don’t {worse}", better=better, worse=worse)
    card = card_name(sight.drawn)
    return say("With {card}: {better}, don’t {worse}", card=card, better=better, worse=worse)


def _reason(sight: Sight, best: do.Choice, mean: float, doubling: float) -> Words:
    """Why the best move is best, as a phrase such as "it saves 7"."""

    def worth(slot: int) -> float:
        card = sight.hand[slot]
        return mean if card is None else card

    def saves(points: float) -> Words:
        rounded = signed(round(points, 1))
        if points % 1 > 0:
            return say("it saves about {points}", points=rounded)
        return say("it saves {points}", points=rounded)

    card = sight.discards[-1] if sight.drawn is None else sight.drawn
    gain = max(map(worth, sight.hand), default=card) - card
    match best:
        case do.Draw(pile="discard") if card in sight.hand.values() and card >= gain:
            return say("it matches, and can clear a column")
        case do.Draw(pile="discard"):
            return saves(gain) if gain > 0 else say("the deck is a risk here")
        case do.Draw():
            return say("an unseen card promises more than {card}", card=card_name(card))
        case do.Eliminate():
            return saves(worth(best.slot) + worth(partner_of(best.slot)))
        case do.Replace() if worth(best.slot) > card:
            return saves(worth(best.slot) - card)
        case do.Replace() if gift_of(sight, do.Discard(0, sight.seat)) is not None:
            return say("it keeps {card} from your neighbour", card=card_name(card))
        case do.Replace():
            return say("it costs little, and plays out best")
        case do.Discard() if gain <= 0:
            return say("it improves none of your cards")
        case do.Discard() if [*sight.hand.values()].count(None) == 1 and sight.ender is None:
            return say("it is too soon to go out")
        case do.Discard():
            return say("a better card or a match is likely")
        case do.Declare():
            return say("your lead is worth the risk")
    if doubling > 0.2:
        return say("you would too often be doubled")
    return say("playing on gains more")
