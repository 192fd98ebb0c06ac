"""The kinds of line that any game's record can have."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from companion.records.result import Result
from firmware_bridge.stamps import Margin, Window, us

FORMAT = 1
CLOCK_EVERY_MS = 500


Seat = Annotated[int, Meta(ge=1, le=8)]
ContestRule = Annotated[int, Meta(ge=1, le=2)]
GameMs = Annotated[int, Meta(ge=0, lt=1 << 40)]


class Person(Struct, frozen=True):
    """Someone whom Dibs knows. The id lasts, and the name is only shown."""

    id: str
    name: str


class Team(Struct, frozen=True, omit_defaults=True):
    """Several seats that play as one, or several `members` who share one seat."""

    name: str
    seats: tuple[Seat, ...] = ()
    members: tuple[Person, ...] = ()


class EveningId(Struct, frozen=True):
    """One evening. Its `turn` puts it in order, whatever the clock said."""

    id: str
    turn: int = 0


class Heat(Struct, frozen=True):
    """The table of a tournament that a game is played for."""

    tournament: str
    round: int
    table: int
    entrants: tuple[int, ...]
    """Those at seats 1, 2, …"""
    seating: int
    """Which of the tournament's seatings it belongs to, from 1."""
    is_in_the_league: bool = False
    is_final: bool = False


class Header(Struct, frozen=True, kw_only=True):
    """The first line of a record: the game, its players, and all that it needs to start."""

    dibs: int = FORMAT
    id: str = ""
    """Tells this game from every other, whichever files hold it. An old record has none."""
    game: str
    players: tuple[str, ...]
    seats: tuple[Seat, ...] = ()
    """Without them, the players sit at 1, 2, …"""
    bots: tuple[str | None, ...] = ()
    """For each player, the bot that it is, or None. Empty if all are people."""
    people: tuple[str | None, ...] | None = None
    """For each player, the id of the person, if it is one. An old record has none."""
    teams: tuple[Team, ...] = ()
    evening: EveningId | None = None
    """The one on which it began."""
    series: tuple[tuple[Seat, ...], ...] = ()
    """In a rematch, the winners of each game before it."""
    heat: Heat | None = None
    is_demo: bool = False
    """Whether it had no host, as at the booth. Nobody comes back to finish such a game."""
    seed: int = 0
    options: dict[str, Any] = {}
    date: str = ""

    def __post_init__(self) -> None:
        count, seats = len(self.players), self.seats
        if not (count == len(seats) == len(set(seats)) if seats else count <= 8):
            raise ValueError("each player needs a seat of their own")

    @property
    def identity(self) -> str | None:
        """Its id. An old game is known by its start, unless that could be another's too."""
        if self.id:
            return self.id
        return f"{self.game} {self.date} {self.seed}" if self.date and self.seed else None

    @property
    def has_regulars(self) -> bool:
        """Whether its players' names may be those of people whom Dibs knows."""
        return self.heat is None or self.heat.is_in_the_league

    @property
    def seating(self) -> dict[int, str]:
        """The name at each seat."""
        return dict(zip(self.seats or range(1, 9), self.players, strict=False))

    @property
    def persons(self) -> dict[int, str | None]:
        """The id of the person at each seat."""
        return dict(zip(self.seating, self.people or (), strict=False))


class Action(Struct, frozen=True, tag_field="do"):
    """A line of a record, after its header. Each kind of move in a game is a subclass.

    For example: `class Bank(Action, frozen=True, tag="bank"): seat: int`. The first field is
    always `t`, the game time in milliseconds.
    """

    t: GameMs


class ClockLine(Action, frozen=True, tag="clock"):
    """The game clock has got this far."""


class PauseLine(Action, frozen=True, tag="pause"):
    """The game was paused."""


class ResumeLine(Action, frozen=True, tag="resume"):
    """The game went on after a pause."""


class ReopenLine(Action, frozen=True, tag="reopen", omit_defaults=True):
    """Dibs was started again here. The clock stands still, and every contest is closed."""

    contest_rule: ContestRule | None = None
    """The rule from here on, if it is not the header's."""


class ClaimLine(Action, frozen=True, tag="claim", omit_defaults=True):
    """A seat pressed claim. The line keeps the whole stamp, so that a replay can judge it."""

    seat: int
    contests: tuple[int, ...]
    at: GameMs
    """The game time of the press itself, which is before `t` if its report came late."""
    clock: str
    own_ns: Window
    host_ns: Window
    target: int | None = None


class FenceLine(Action, frozen=True, tag="fence", omit_defaults=True):
    """Claims after this stamp stay out of the contests so far, or of those for one target."""

    clock: str
    own_ns: Window
    host_ns: Window
    target: int | None = None


class NoClaimLine(Action, frozen=True, tag="no_claim"):
    """A claim is withdrawn before its verdict, as its press went on to open the seat's menu."""

    seat: int
    clock: str
    own_ns: Window
    host_ns: Window


class LowestWinsLine(Action, frozen=True, tag="lowest_wins"):
    """The game has shown standings in which the lowest score is the best."""


class TieLine(Action, frozen=True, tag="settle_tie"):
    """The host says which of the winners won their tie, or with None that they share it."""

    winner: int | None


class SeatedLine(Action, frozen=True, tag="seat_taken_by", omit_defaults=True):
    """A seat has joined, or has another name. From here on, this person or team plays there."""

    seat: Seat
    person: str | None = None
    team: Team | None = None


class Finisher(Struct, frozen=True):
    """A seat in a verdict, and how far it was behind the winner."""

    seat: int
    behind_us: int


class VerdictLine(Action, frozen=True, tag="verdict"):
    """A contest closed with this verdict."""

    contest: int
    winner: int
    dead_heat: tuple[int, ...]
    toss: bool
    order: tuple[Finisher, ...]
    unheard: tuple[int, ...]
    corrected: bool


class SeatSummary(Struct, frozen=True):
    """How one player did in a finished game."""

    seat: Seat
    name: str
    chart: tuple[int, ...] = ()
    """Its score at even steps, from the start to the end."""
    best_reaction_us: int | None = None
    longest_turn_us: int | None = None
    person: str | None = None


class SummaryLine(Action, frozen=True, tag="summary"):
    """The last line of a finished game. It holds what the history shows of the result."""

    winners: tuple[int, ...]
    contests: int = 0
    closest: tuple[Finisher, ...] = ()
    """The first two of the race that was won outright by the least."""
    closest_blur_us: int = 0
    """How far the true margin may be from theirs."""
    counts: str = ""
    """What the chart counts, in English, such as "Races won"."""
    seats: tuple[SeatSummary, ...] = ()
    result: Result | None = None
    """None only in an old record, which `old_records` reads."""
    teams: tuple[Team, ...] = ()
    evening: EveningId | None = None
    date: str = ""
    """Both are those of its first finish. A game that an older Dibs finished has neither."""

    @property
    def closest_margin(self) -> Margin | None:
        if len(self.closest) < 2:
            return None
        return Margin(us(self.closest[1].behind_us), us(self.closest_blur_us))


Shared = (
    ClockLine
    | PauseLine
    | ResumeLine
    | ReopenLine
    | ClaimLine
    | FenceLine
    | NoClaimLine
    | LowestWinsLine
    | TieLine
    | SeatedLine
    | VerdictLine
    | SummaryLine
)
