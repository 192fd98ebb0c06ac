"""A poll is one asking of a question with choices: its answers, and what each of them earns."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from companion.api import Stamp

BONUS = 1
Closing = Literal["all", "time", "host"]


class Answer(NamedTuple):
    """One team's choice, and when it was made."""

    seat: int
    choice: int
    stamp: Stamp
    opening: int
    """Each restart or undo opens the question again. Only one opening's stamps can be compared."""
    us: int | None
    """How long it took, if that is known."""
    by_taps: bool = False

    def is_before(self, other: "Answer", by_ns: int) -> bool:
        if self.opening != other.opening:
            return self.opening < other.opening
        return self.stamp.is_before(other.stamp, by_ns)


@dataclass(frozen=True, slots=True)
class Poll:
    """One asking of a question. Until it is marked, only who has answered may be shown."""

    number: int
    """That of its round."""
    right: frozenset[int]
    answers: tuple[Answer, ...] = ()
    closed_by: Closing | None = None
    is_marked: bool = False
    is_thrown_out: bool = False
    tie_ns: int = 0
    """Answers closer than this are a dead heat."""
    earned: Mapping[int, int] = field(default_factory=dict)
    quickest: tuple[Answer, ...] = ()

    def choice_of(self, seat: int) -> int | None:
        return next((each.choice for each in self.answers if each.seat == seat), None)

    def takes_from(self, seat: int, *, by_taps: bool) -> bool:
        """Whether a seat may answer. Its first stands, unless a colour follows taps of claim."""
        own = next((each for each in self.answers if each.seat == seat), None)
        return own is None or (own.by_taps and not by_taps and not self.is_marked)

    def is_right(self, choice: int | None) -> bool:
        return choice in self.right and not self.is_thrown_out

    def quickest_but_for(self, left: Collection[int]) -> tuple[Answer, ...]:
        """The right answers that no other right one was certainly before."""
        right = [e for e in self.answers if self.is_right(e.choice) and e.seat not in left]
        first = (a for a in right if not any(b.is_before(a, self.tie_ns) for b in right if b != a))
        return tuple(first) or tuple(right)  # Only a broken clock puts each after another.
