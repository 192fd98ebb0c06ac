"""Moves in words."""

from companion.api.provisional import signed
from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import partner_of
from companion.games.flip_six.sight import Sight


def card_name(card: int | None) -> str:
    return "a hidden card" if card is None else f"the {signed(card)}"


def in_words(sight: Sight, choice: do.Choice) -> str:
    """Such as "replace the 9"."""
    match choice:
        case do.Reveal():
            return "turn these up" if choice.slots[1] else "pick this top card"
        case do.Draw(pile="deck"):
            return "draw from the deck"
        case do.Draw():
            return f"take {card_name(sight.discards[-1])}"
        case do.Replace():
            return f"replace {card_name(sight.hand[choice.slot])}"
        case do.Eliminate():
            return f"eliminate {card_name(sight.hand[choice.slot])}’s column"
        case do.Discard():
            return "discard it"
        case do.Pass():
            return "end the turn"
        case do.Declare():
            return "declare"


def with_its_neighbour(sight: Sight, choice: do.Choice) -> str:
    """Tells apart two moves that read alike."""
    if not isinstance(choice, do.Replace):
        return in_words(sight, choice)
    return f"{in_words(sight, choice)} beside {card_name(sight.hand[partner_of(choice.slot)])}"


def comparison(sight: Sight, chosen: do.Choice | None) -> tuple[int, int] | None:
    """For a child: the card on offer, and the own card to hold it against."""
    shown = [card for card in sight.hand.values() if card is not None]
    offered = sight.discards[-1] if isinstance(chosen, do.Draw) else sight.drawn
    own = sight.hand[chosen.slot] if isinstance(chosen, do.Replace | do.Eliminate) else None
    if own is None and not isinstance(chosen, do.Replace):
        own = max(shown, default=None)
    return None if offered is None or own is None else (offered, own)


def relation(offered: int, own: int) -> tuple[str, str]:
    """Its sign, and its sentence."""
    sign, words = "=", "the same as"
    if offered != own:
        sign, words = ("<", "less than") if offered < own else (">", "more than")
    return sign, f"{signed(offered)} is {words} {signed(own)}"
