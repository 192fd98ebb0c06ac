"""The 55 cards, and the slots in which a player's six lie: 1 to 3 above, 4 to 6 below."""

from collections.abc import Sequence

from companion.api import Words, say

DECK = (-2, -2, -1, *(number for number in range(13) for _ in range(4)))
PLAIN_WORTH = 5.6
"""What the game's own advice takes an unknown card to be worth."""

SLOTS = range(1, 7)
TOP_ROW, BOTTOM_ROW = SLOTS[:3], SLOTS[3:]

_NUMBER_WORDS = {
    -2: say("minus two"),
    -1: say("minus one"),
    0: say("zero"),
    1: say("one"),
    2: say("two"),
    3: say("three"),
    4: say("four"),
    5: say("five"),
    6: say("six"),
    7: say("seven"),
    8: say("eight"),
    9: say("nine"),
    10: say("ten"),
    11: say("eleven"),
    12: say("twelve"),
}


def partner_of(slot: int) -> int:
    """The other slot in the same column."""
    return slot + 3 if slot in TOP_ROW else slot - 3


def column_of(slot: int) -> int:
    """A slot's column: 0, 1 or 2, from the left."""
    return (slot - 1) % 3


def word_for(card: int) -> Words:
    """The number in words, as it is printed on the card."""
    return _NUMBER_WORDS[card]


def left_of(seat: int, seats: Sequence[int]) -> int:
    """The seat that plays next. Play goes clockwise, which is by rising seat numbers."""
    return seats[(seats.index(seat) + 1) % len(seats)]
