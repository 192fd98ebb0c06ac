"""The advisor. It sees what the players see, and weighs moves as the `expert` bot does."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from companion.api.provisional import signed
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import SeenHand, Sight
from companion.games.flip_six.words import card_name, in_words, with_its_neighbour

_GUESSES = 1600
_LEAST_COST = 1
"""In points. A smaller difference could be the luck of the guesses."""


@dataclass(frozen=True)
class Advice:
    mean: float
    """Of the unseen cards."""
    estimates: Mapping[int, tuple[float, float]]
    """Each seat's sum now, and after a last turn."""
    doubling: float | None
    """The chance of it on declaring now. None once the round has been ended."""
    best: do.Choice
    reason: str


@dataclass(frozen=True, order=True)
class Regret:
    cost: float
    seat: int
    round: int
    words: str


def estimate(hand: SeenHand, mean: float) -> tuple[float, float]:
    """Now, and once its highest card has been replaced by an unknown one."""
    worths = [mean if card is None else card for card in hand.values()]
    return sum(worths), sum(worths) - max(0, max(worths, default=0) - mean)


def gift_of(sight: Sight, choice: do.Choice) -> int | None:
    """The card that this leaves on the discard pile, if it gives the next player a column."""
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
    from companion.games.flip_six.bots import expert  # numpy is slow to import.

    mean, choices = fmean(sight.unseen() or sight.discards), expert.distinct(sight)
    estimates = {seat: estimate(hand, mean) for seat, hand in sight.hands.items()}
    doubling = expert.chance_of_doubling(sight, seed) if sight.ender is None else None
    if sight.step is Step.REVEAL:
        reason = "two columns are two chances of a match"
        return Advice(mean, estimates, doubling, do.Reveal(0, sight.seat, (1, 5)), reason)
    margins = expert.weigh(sight, choices, seed, _GUESSES)
    best = choices[margins.index(max(margins))]
    return Advice(mean, estimates, doubling, best, _reason(sight, best, mean, doubling or 0))


def regret_of(sight: Sight, choice: do.Choice, round_number: int, seed: int) -> Regret | None:
    from companion.games.flip_six.bots import expert

    choices = expert.distinct(sight)
    if sight.step is Step.REVEAL or len(choices) == 1:
        return None
    margins = expert.weigh(sight, choices, seed, _GUESSES)
    made = [expert.likeness(sight, each) for each in choices].index(expert.likeness(sight, choice))
    cost, best = max(margins) - margins[made], choices[margins.index(max(margins))]
    words = with_its_neighbour if in_words(sight, best) == in_words(sight, choice) else in_words
    holding = "" if sight.drawn is None else f"With {card_name(sight.drawn)}: "
    story = f"{holding}{words(sight, best)}, don’t {words(sight, choice)}"
    story = story[0].upper() + story[1:]
    return Regret(cost, sight.seat, round_number, story) if cost >= _LEAST_COST else None


def _reason(sight: Sight, best: do.Choice, mean: float, doubling: float) -> str:
    def worth(slot: int) -> float:
        card = sight.hand[slot]
        return mean if card is None else card

    def saves(points: float) -> str:
        return f"it saves {'about ' * (points % 1 > 0)}{signed(round(points, 1))}"

    card = sight.discards[-1] if sight.drawn is None else sight.drawn
    gain = max(map(worth, sight.hand), default=card) - card
    match best:
        case do.Draw(pile="discard") if card in sight.hand.values() and card >= gain:
            return "it matches, and can clear a column"
        case do.Draw(pile="discard"):
            return saves(gain) if gain > 0 else "the deck is a risk here"
        case do.Draw():
            return f"an unseen card promises more than {card_name(card)}"
        case do.Eliminate():
            return saves(worth(best.slot) + worth(partner_of(best.slot)))
        case do.Replace() if worth(best.slot) > card:
            return saves(worth(best.slot) - card)
        case do.Replace() if gift_of(sight, do.Discard(0, sight.seat)) is not None:
            return f"it keeps {card_name(card)} from your neighbour"
        case do.Replace():
            return "it costs little, and plays out best"
        case do.Discard() if gain <= 0:
            return "it improves none of your cards"
        case do.Discard() if [*sight.hand.values()].count(None) == 1 and sight.ender is None:
            return "it is too soon to go out"
        case do.Discard():
            return "a better card or a match is likely"
        case do.Declare():
            return "your lead is worth the risk"
    return "you would too often be doubled" if doubling > 0.2 else "playing on gains more"
