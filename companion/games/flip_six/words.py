"""Puts cards and moves into words, mostly as phrases to nest in a sentence."""

from companion.api import Words, say, signed
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.sight import Sight


def card_name(card: int | None) -> Words:
    """A card as a phrase: "the 9", or for None "a hidden card"."""
    return say("a hidden card") if card is None else say("the {number}", number=signed(card))


def in_words(sight: Sight, choice: do.Choice) -> Words:
    """A move as a phrase, such as "replace the 9"."""
    match choice:
        case do.Reveal():
            return say("turn these up") if choice.slots[1] else say("choose this card")
        case do.Draw(pile="deck"):
            return say("draw from the deck")
        case do.Draw():
            return say("take {card}", card=card_name(sight.discards[-1]))
        case do.Replace():
            return say("replace {card}", card=card_name(sight.hand[choice.slot]))
        case do.Eliminate():
            return say("eliminate {card}’s column", card=card_name(sight.hand[choice.slot]))
        case do.Discard():
            return say("discard it")
        case do.Pass():
            return say("end the turn")
        case do.Declare():
            return say("declare")


def in_words_with_partner(sight: Sight, choice: do.Choice) -> Words:
    """As `in_words`, but it says which of two like cards: "replace the 9 beside the 2"."""
    if not isinstance(choice, do.Replace):
        return in_words(sight, choice)
    card, partner = sight.hand[choice.slot], sight.hand[partner_of(choice.slot)]
    return say("replace {card} beside {partner}", card=card_name(card), partner=card_name(partner))


def turn_in_words(name: str, turn: do.PlayedTurn) -> Words:
    """A turn as a sentence, such as "Ana drew the 3 and replaced the 9."."""
    placed, is_drawn = turn.placed, turn.pile == "deck"
    match placed:
        case do.Discarded():
            sentence = say("{name} drew {card} and discarded it.")
        case do.Eliminated() if is_drawn:
            sentence = say("{name} drew {card} and eliminated a column.")
        case do.Eliminated():
            sentence = say("{name} took {card} and eliminated a column.")
        case do.Replaced(was_hidden=True) if is_drawn:
            sentence = say("{name} drew {card} and replaced a hidden {old}.")
        case do.Replaced(was_hidden=True):
            sentence = say("{name} took {card} and replaced a hidden {old}.")
        case do.Replaced() if is_drawn:
            sentence = say("{name} drew {card} and replaced the {old}.")
        case do.Replaced():
            sentence = say("{name} took {card} and replaced the {old}.")
    if isinstance(placed, do.Replaced):
        sentence = sentence.filled(old=signed(placed.old))
    return sentence.filled(name=name, card=card_name(placed.card))


def cards_to_compare(sight: Sight, chosen: do.Choice | None) -> tuple[int, int] | None:
    """The two cards that a child is asked to compare: the one on offer, and one of theirs."""
    shown = [card for card in sight.hand.values() if card is not None]
    offered = sight.discards[-1] if isinstance(chosen, do.Draw) else sight.drawn
    own = sight.hand[chosen.slot] if isinstance(chosen, do.Replace | do.Eliminate) else None
    if own is None and not isinstance(chosen, do.Replace):
        own = max(shown, default=None)
    return None if offered is None or own is None else (offered, own)


def comparison_in_words(offered: int, own: int) -> tuple[str, Words]:
    """The sign between two numbers and its sentence, such as "<" and "3 is less than 9"."""
    left, right = signed(offered), signed(own)
    if offered < own:
        return "<", say("{left} is less than {right}", left=left, right=right)
    if offered > own:
        return ">", say("{left} is more than {right}", left=left, right=right)
    return "=", say("{left} is the same as {right}", left=left, right=right)
