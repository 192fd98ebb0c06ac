"""What the cards are called on screen. The rules and the records use the identifiers."""

from companion.api import Words, say

_BUILDINGS = ("tower", "townhouse"), ("cottage", "barn")
# A sentence and a label each get their own message, as capitals differ between languages.
_NAMES_AND_LABELS = {
    "beach chair": (say("beach chair"), say("Beach chair")),
    "hammock": (say("hammock"), say("Hammock")),
    "float": (say("float"), say("Float")),
    "yacht": (say("yacht"), say("Yacht")),
    "decorator": (say("decorator"), say("Decorator")),
    "gray timer": (say("gray timer"), say("Gray timer")),
    "brown timer": (say("brown timer"), say("Brown timer")),
    "red timer": (say("red timer"), say("Red timer")),
    "yellow timer": (say("yellow timer"), say("Yellow timer")),
}


def card_name(card: str) -> Words:
    """A card's name within a sentence. A property goes by its letters, such as "BBR"."""
    return _NAMES_AND_LABELS[card][0] if card in _NAMES_AND_LABELS else card


def card_label(card: str) -> Words:
    """The name on a card's face. A property shows its cubes instead, so it has none."""
    return _NAMES_AND_LABELS[card][1] if card in _NAMES_AND_LABELS else ""


def picture_of(card: str, row: int) -> str:
    """The name of its drawing. A property's goes by its row, and its letters."""
    if card not in _NAMES_AND_LABELS:
        return _BUILDINGS[row - 1][sum(map(ord, card)) % 2]
    return "roller" if card == "decorator" else card.replace(" ", "-")
