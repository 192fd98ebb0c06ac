"""How a player's buttons and fingers choose a move, before claim confirms it."""

from companion.games.flip_six import actions as do
from companion.games.flip_six.cards import BOTTOM_ROW, PLAIN_WORTH, TOP_ROW, column_of, partner_of
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import Sight

DECK_SPOT, DISCARD_SPOT = 7, 8
"""Spots 1 to 6 are the slots."""


def spot_of(choice: do.Choice) -> int | None:
    """The slot or pile at which a move is chosen. None for passing and declaring."""
    match choice:
        case do.Reveal(slots=(top, bottom)):
            return bottom or top
        case do.Replace() | do.Eliminate():
            return choice.slot
        case do.Draw(pile="deck"):
            return DECK_SPOT
        case do.Draw() | do.Discard():
            return DISCARD_SPOT
    return None


def slots_of(choice: do.Choice | None) -> tuple[int, ...]:
    """The slots whose cards a move would turn up or take away."""
    match choice:
        case do.Reveal():
            return tuple(slot for slot in choice.slots if slot)
        case do.Replace():
            return (choice.slot,)
        case do.Eliminate():
            return choice.slot, partner_of(choice.slot)
    return ()


class Picker:
    """One person's choice of one move: the moves `offered`, and the one `chosen` so far.

    The two opening cards are picked one by one. While the first is being picked, the moves offered
    are `Reveal`s whose second slot is 0.
    """

    def __init__(self, sight: Sight, *, with_child: bool) -> None:
        self.offered: list[do.Choice] = []
        self.chosen: do.Choice | None = None
        self.is_childs_pick = False
        self._sight = sight
        self._with_child = with_child
        self._next_touch_confirms = with_child
        """Whether a touch on the chosen move makes it."""
        self._start()

    def column(self, column: int) -> None:
        """Chooses a move in this column. Called again, it goes on to the column's next move."""
        spots = (TOP_ROW[column], BOTTOM_ROW[column])
        if self._sight.step is Step.DRAW:
            self.next()
        else:
            self._cycle([choice for choice in self.offered if spot_of(choice) in spots])

    def step(self, way: int) -> None:
        """For the arrow keys: the next move, or the one before, in reading order."""
        choices = sorted(self.offered, key=lambda choice: spot_of(choice) or 0)
        place = choices.index(self.chosen) + way if self.chosen in choices else min(0, way)
        self.chosen = choices[place % len(choices)]

    def other(self) -> do.Choice | None:
        """Chooses the move that is in no column, such as discarding, or else starts again.

        It takes the discard at once, unless a child is to compare it first.
        """
        if self._sight.step is Step.DRAW and not self._with_child:
            return do.Draw(0, self._sight.seat, "discard")
        if self._sight.step is Step.DRAW:
            self.next()
        elif self.is_childs_pick or self._sight.step is Step.REVEAL:
            self._start()
        else:
            self._cycle([choice for choice in self.offered if isinstance(choice, do.Discard)])
        return None

    def next(self) -> None:
        """Chooses the next of all the moves offered."""
        self._cycle(self.offered)

    def touch(self, spot: int) -> do.Choice | None:
        """Makes the move at a spot. Where that needs a second thought, it takes a second touch."""
        if self.chosen and spot_of(self.chosen) == spot and self._next_touch_confirms:
            return self.confirm()
        there = [choice for choice in self.offered if spot_of(choice) == spot]
        self.chosen = there[0]
        self._next_touch_confirms = True
        is_plain = len(there) == 1 and not (self._with_child or self._sight.goes_out(there[0]))
        return self.confirm() if is_plain else None

    def confirm(self) -> do.Choice | None:
        """Confirms the choice. Returns the move, or None if more has to be picked first."""
        chosen, seat = self.chosen, self._sight.seat
        if isinstance(chosen, do.Reveal) and not chosen.slots[1]:
            top = chosen.slots[0]
            self.offered = [do.Reveal(0, seat, (top, bottom)) for bottom in BOTTOM_ROW]
            self.chosen = self.offered[(column_of(top) + 1) % 3]
            return None
        if self.is_for_the_child:
            self.is_childs_pick = True
            self.offered = self._hidden_replacements()
            self.chosen = None
            return None
        return chosen

    @property
    def is_for_the_child(self) -> bool:
        """Whether the grown-up chose to replace a hidden card, and the child must say which."""
        hidden = self._hidden_replacements()
        is_open = self._with_child and not self.is_childs_pick and len(hidden) > 1
        return is_open and self.chosen in hidden

    def _start(self) -> None:
        sight = self._sight
        self.is_childs_pick = False
        self.offered = sorted(sight.choices(), key=self._order)
        if sight.step is Step.REVEAL:
            self.offered = [do.Reveal(0, sight.seat, (top, 0)) for top in TOP_ROW]
        self.chosen = None if sight.step is Step.PLACE else self.offered[0]

    def _order(self, choice: do.Choice) -> tuple[float, ...]:
        """A sort key that puts each column's likeliest move first, which saves presses."""
        if not isinstance(choice, do.Replace | do.Eliminate):
            return (3,)
        card = self._sight.hand[choice.slot]
        worth = PLAIN_WORTH if card is None else card
        return column_of(choice.slot), isinstance(choice, do.Replace), -worth

    def _hidden_replacements(self) -> list[do.Choice]:
        hand = self._sight.hand
        return [c for c in self.offered if isinstance(c, do.Replace) and hand[c.slot] is None]

    def _cycle(self, choices: list[do.Choice]) -> None:
        if choices:
            place = choices.index(self.chosen) + 1 if self.chosen in choices else 0
            self.chosen = choices[place % len(choices)]
