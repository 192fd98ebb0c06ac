"""The events that a match gives in every game."""

from companion.judging.ranking import Ranking
from companion.records.lines import Finisher
from companion.records.result import Placed
from companion.scenes.events import Event
from firmware_bridge.stamps import us


def finishers(ranking: Ranking) -> tuple[Finisher, ...]:
    """A race's order, as records and events give it."""
    return tuple(Finisher(each.seat, round(each.behind_ns / us(1))) for each in ranking.order)


class Started(Event, frozen=True, tag="started"):
    """The game clock starts, or goes on after a pause."""

    @property
    def sound(self) -> str:
        return "flip"


class Paused(Event, frozen=True, tag="paused"):
    """The game waits for the host."""

    @property
    def sound(self) -> str:
        return "pause"


class Undone(Event, frozen=True, tag="undone"):
    """Something that a seat did or was given has been taken back."""

    seat: int

    @property
    def sound(self) -> str:
        return "back"


# In the JSON, the target of a claim has always been called its "deck".
class Leader(Event, frozen=True, tag="leader", omit_defaults=True, rename={"target": "deck"}):
    """An open contest has a leader, or a new one."""

    contest: int
    seat: int
    target: int | None = None

    @property
    def sound(self) -> str:
        return f"seat {self.seat}"


class Judged(Event, frozen=True, tag="verdict", omit_defaults=True, rename={"target": "deck"}):
    """A contest has closed, or its verdict has been corrected."""

    contest: int
    winner: int
    dead_heat: tuple[int, ...]
    order: tuple[Finisher, ...]
    unheard: tuple[int, ...]
    corrected: bool
    target: int | None = None

    @property
    def sound(self) -> str | None:
        return "corrected" if self.corrected else None


class RacedAgain(Event, frozen=True, tag="race", omit_defaults=True, rename={"target": "deck"}):
    """A race among a contest's repeats, which its verdict does not rank."""

    contest: int
    winner: int
    dead_heat: tuple[int, ...]
    order: tuple[Finisher, ...]
    target: int | None = None

    @classmethod
    def of(cls, contest: int, ranking: Ranking) -> "RacedAgain":
        return cls(contest, ranking.winner, ranking.dead_heat, finishers(ranking), ranking.target)

    @property
    def sound(self) -> str:
        return "behind"


class Left(Event, frozen=True, tag="left"):
    """A player has been taken out of the game."""

    seat: int

    @property
    def sound(self) -> str:
        return "back"


class Returned(Event, frozen=True, tag="returned"):
    """A player who was taken out is in the game again."""

    seat: int

    @property
    def sound(self) -> str:
        return f"seat {self.seat}"


class Placings(Event, frozen=True, tag="result"):
    """Where everyone came, the best first. It comes just before each `over`."""

    places: tuple[Placed, ...]


class Over(Event, frozen=True, tag="over"):
    """The game has ended. After a correction it may come again, and the last one counts."""

    winners: tuple[int, ...]

    @property
    def sound(self) -> str:
        return "fanfare"


class StillOver(Over, frozen=True, tag="over"):
    """A correction has left the winners as they were, so they are not cheered again."""

    @property
    def sound(self) -> str:
        return "move"
