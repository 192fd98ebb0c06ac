"""What happens at the table. An `Event` is a line of `--json`; a `Cue` is for the screen alone."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from companion.judging.ranking import Ranking
from companion.records.lines import Finisher, VerdictLine
from firmware_bridge.stamps import us


def places(ranking: Ranking) -> tuple[Finisher, ...]:
    return tuple(Finisher(each.seat, round(each.behind_ns / us(1))) for each in ranking.order)


class Refusal(Exception):
    """The rules don't allow this. The text says why, to the player."""


class Event(Struct, frozen=True, tag_field="event"):
    @property
    def sound(self) -> str | None:
        return None


@dataclass(frozen=True)
class Cue:
    sound: str | None
    seat: int | None = None
    text: str = ""


class Ready(Event, frozen=True, tag="ready"):
    pass


class DeviceChanged(Event, frozen=True, tag="device"):
    state: Literal["lost", "back"]
    port: str
    seats: tuple[int, ...]

    @property
    def sound(self) -> str:
        return "refuse" if self.state == "lost" else "choose"


class Started(Event, frozen=True, tag="started"):
    @property
    def sound(self) -> str:
        return "flip"


class Paused(Event, frozen=True, tag="paused"):
    @property
    def sound(self) -> str:
        return "pause"


class Refused(Event, frozen=True, tag="refused"):
    seat: int
    reason: str

    @property
    def sound(self) -> str:
        return "refuse"


class Undone(Event, frozen=True, tag="undone"):
    seat: int

    @property
    def sound(self) -> str:
        return "back"


class Leader(Event, frozen=True, tag="leader", omit_defaults=True):
    contest: int
    seat: int
    deck: int | None = None

    @property
    def sound(self) -> str:
        return f"seat {self.seat}"


class Judged(Event, frozen=True, tag="verdict", omit_defaults=True):
    contest: int
    winner: int
    dead_heat: tuple[int, ...]
    order: tuple[Finisher, ...]
    unheard: tuple[int, ...]
    corrected: bool
    deck: int | None = None

    @classmethod
    def of(cls, line: VerdictLine, deck: int | None) -> "Judged":
        return cls(
            line.contest,
            line.winner,
            line.dead_heat,
            line.order,
            line.unheard,
            line.corrected,
            deck,
        )

    @property
    def sound(self) -> str | None:
        return "corrected" if self.corrected else None


class RacedAgain(Event, frozen=True, tag="race", omit_defaults=True):
    """A race among a contest's repeats, which its verdict does not rank."""

    contest: int
    winner: int
    dead_heat: tuple[int, ...]
    order: tuple[Finisher, ...]
    deck: int | None = None

    @classmethod
    def of(cls, contest: int, ranking: Ranking) -> "RacedAgain":
        return cls(contest, ranking.winner, ranking.dead_heat, places(ranking), ranking.target)

    @property
    def sound(self) -> str:
        return "behind"


class Over(Event, frozen=True, tag="over"):
    winners: tuple[int, ...]

    @property
    def sound(self) -> str:
        return "fanfare"
