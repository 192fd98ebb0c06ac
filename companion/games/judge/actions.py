"""What can be done before the judge, and what comes of it."""

from companion.api import Action, Event


class Join(Action, frozen=True, tag="join"):
    seat: int
    name: str


class Rename(Action, frozen=True, tag="rename"):
    seat: int
    name: str


class Arm(Action, frozen=True, tag="arm", omit_defaults=True):
    """A round begins."""

    wait_ms: int = 0
    """Until its signal."""


class React(Action, frozen=True, tag="react"):
    seat: int
    us: int


class FalseStart(Action, frozen=True, tag="false_start"):
    seat: int


class Withdraw(Action, frozen=True, tag="withdraw"):
    """The claim was only the hold that opened a seat's menu."""

    seat: int


class Rule(Action, frozen=True, tag="rule"):
    seat: int
    right: bool


class Drop(Action, frozen=True, tag="drop"):
    """The round ends, and nobody has won it."""


class Undo(Action, frozen=True, tag="undo"):
    """The last ruling is taken back."""


class Finish(Action, frozen=True, tag="finish"):
    pass


class Overturn(Action, frozen=True, tag="overturn"):
    """A corrected verdict gives a round's points to this seat instead."""

    round: int
    seat: int


Move = Join | Rename | Arm | React | FalseStart | Withdraw | Rule | Drop | Undo | Overturn | Finish


class Joined(Event, frozen=True, tag="joined"):
    seat: int
    name: str


class Armed(Event, frozen=True, tag="armed"):
    round: int


class Signal(Event, frozen=True, tag="signal"):
    """Claims count from now."""

    @property
    def sound(self) -> str:
        return "flip"


class Reacted(Event, frozen=True, tag="reaction"):
    seat: int
    us: int


class Ruled(Event, frozen=True, tag="ruled"):
    seat: int
    right: bool
    score: int

    @property
    def sound(self) -> str:
        return "gain" if self.right else "refuse"


class TimeUp(Event, frozen=True, tag="time_up"):
    @property
    def sound(self) -> str:
        return "pause"
