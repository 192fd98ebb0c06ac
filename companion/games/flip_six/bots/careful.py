"""The `careful` bot: a plain rule that ends a round only with a safe lead.

It is a fixed yardstick for stronger players, so its play must never change. Worths, sums and leads
are in tenths of a point.
"""

from companion.games.flip_six import actions as do
from companion.games.flip_six.bots.simple import (
    DECLARES_ON_TURN,
    HIDDEN_TENTHS,
    OPENING,
    moves_by_gain,
)
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import SeenHand, Sight

OWN_HIDDEN_TENTHS = 91
"""What it takes a hidden card of its own to be worth, until its last turn."""
MOST_FROM_DISCARDS = 3
LEAD_TO_GO_OUT = 50
LEAD_PER_OWN_POINT = 6
"""Going out takes this much more lead for each point of its own sum."""
LEAD_TO_DECLARE = 180


def careful(sight: Sight, seed: int = 0) -> do.Choice:
    """Turns its cards up early, and keeps the last one down until it is safely ahead."""
    seat = sight.seat
    match sight.step:
        case Step.REVEAL:
            return do.Reveal(0, seat, OPENING)
        case Step.DRAW:
            top = sight.discards[-1]
            gain, move = _best_move(sight, top)
            takes = gain > 0 and (isinstance(move, do.Eliminate) or top <= MOST_FROM_DISCARDS)
            return do.Draw(0, seat, "discard" if takes and not sight.pile else "deck")
        case Step.PLACE:
            assert sight.drawn is not None
            gain, move = _best_move(sight, sight.drawn)
            return move if gain > 0 or sight.pile == "discard" else do.Discard(0, seat)
    is_due = _lead(sight, sight.hand) >= LEAD_TO_DECLARE or sight.own_turn >= DECLARES_ON_TURN
    return do.Declare(0, seat) if is_due and sight.ender is None else do.Pass(0, seat)


def _best_move(sight: Sight, card: int) -> tuple[int, do.Choice]:
    if sight.ender is not None:
        return moves_by_gain(sight, card, HIDDEN_TENTHS)[0]
    moves = moves_by_gain(sight, card, OWN_HIDDEN_TENTHS)
    return next(
        (gain, move) for gain, move in moves if _is_safe(sight, sight.hand_after(move, card))
    )


def _is_safe(sight: Sight, hand: SeenHand) -> bool:
    """Whether a hand keeps the round going, or ends it far enough ahead."""
    if None in hand.values():
        return True
    return _lead(sight, hand) >= LEAD_TO_GO_OUT + LEAD_PER_OWN_POINT * _sum(hand) // 10


def _lead(sight: Sight, hand: SeenHand) -> int:
    return min(_sum(sight.hands[seat]) for seat in sight.rivals) - _sum(hand)


def _sum(hand: SeenHand) -> int:
    return sum(HIDDEN_TENTHS if card is None else 10 * card for card in hand.values())
