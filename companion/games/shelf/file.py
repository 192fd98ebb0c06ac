"""What a shelf file may hold (docs/shelf-files.md). Never change a default: records rely on it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from companion.api import BadValue, is_blank

MOST_TIMERS, MOST_ROUNDS, MOST_CATEGORIES, MOST_CUES = 24, 200, 30, 10
MOST_SECONDS, MOST_SCORE = 86_400, 999_999

Seconds = Annotated[float, Meta(ge=0.01, le=MOST_SECONDS)]
_Extra = Annotated[float, Meta(ge=0, le=MOST_SECONDS)]
_Seat = Annotated[int, Meta(ge=1, le=8)]
_Name = Annotated[str, Meta(max_length=100)]
ButtonName = Literal["claim", "gray", "brown", "red", "yellow"]
Colour = Literal[
    "gray", "brown", "red", "yellow", "orange", "green", "blue", "purple", "pink", "white", "black"
]


class _Section(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class TimerKind(_Section, frozen=True):
    """`[[timers]]`: one kind of sand timer."""

    name: _Name = "timer"
    seconds: Seconds = 0
    """It must be given."""
    ours: bool = False
    """Whether the duration is our own guess, and not from the game's rules."""
    count: Annotated[int, Meta(ge=1, le=MOST_TIMERS)] = 1
    owner: Literal["table", "seat"] = "table"
    button: Literal[ButtonName, "none"] = "claim"
    seat: _Seat | None = None
    flip: Literal["restart", "turn_over", "when_empty"] = "restart"
    starts: Literal["on_flip", "with_game", "on_claim"] = "on_flip"
    when_empty: Literal["ring", "end_round", "end", "lose"] = "ring"
    variation: Annotated[float, Meta(ge=0, le=0.5)] = 0
    colour: Colour | None = None
    cues: Annotated[tuple[Seconds, ...], Meta(max_length=MOST_CUES)] = ()
    """The seconds left at which it gives a sign."""
    digits: bool = False


class Rounds(_Section, frozen=True):
    """`[rounds]`: how many there are, and their own clock."""

    count: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)] | None = None
    seconds: Seconds | None = None
    break_seconds: Seconds | None = None
    """Without it, the break lasts until the host ends it."""


class Turns(_Section, frozen=True):
    """`[turns]`: a turn clock."""

    seconds: Seconds | None = None
    seconds_by_seat: Annotated[tuple[Seconds, ...], Meta(max_length=8)] = ()
    per_turn: bool = False
    increment: _Extra = 0
    delay: _Extra = 0
    bronstein: bool = False
    when_out: Literal["ring", "lose"] = "ring"
    nudge_seconds: Seconds | None = None
    next_round: Literal["same", "rotate", "passing_order"] = "same"
    button: ButtonName = "claim"

    def seconds_of(self, seat: int) -> float | None:
        """What that seat begins with. None if its clock counts up."""
        return self.seconds_by_seat[seat - 1] if seat <= len(self.seconds_by_seat) else self.seconds


class Scores(_Section, frozen=True):
    """`[scores]`: a score sheet."""

    best: Literal["highest", "lowest"] = "highest"
    categories: Annotated[tuple[_Name, ...], Meta(max_length=MOST_CATEGORIES)] = ()
    target: Annotated[int, Meta(ge=1, le=MOST_SCORE)] | None = None


class First(_Section, frozen=True):
    """`[first]`: claims are judged."""


class ShelfFile(_Section, frozen=True):
    """A whole file."""

    name: _Name = ""
    about: Annotated[str, Meta(max_length=300)] = ""
    players: tuple[_Seat, _Seat] = (0, 0)
    """They must be given."""
    together: bool = False
    """Whether all win or lose together."""
    timers: Annotated[tuple[TimerKind, ...], Meta(max_length=MOST_TIMERS)] = ()
    rounds: Rounds | None = None
    turns: Turns | None = None
    scores: Scores | None = None
    first: First | None = None

    def __post_init__(self) -> None:
        if self.players[0] > self.players[1]:
            raise BadValue("players", "give the least first, and then the most")
        if self.name and is_blank(self.name):
            raise BadValue("name", "it needs a letter that can be seen")
        self._check_timers()
        self._check_buttons()
        turns = self.turns
        if turns and not (turns.seconds or turns.seconds_by_seat):
            for key in "per_turn", "increment", "delay":
                if getattr(turns, key):
                    raise BadValue(f"turns.{key}", "a clock that counts up has none. Give seconds")

    @property
    def is_timed(self) -> bool:
        """Whether sand runs in it, so that each round needs a count."""
        return bool(self.timers or (self.rounds and self.rounds.seconds))

    @property
    def is_live(self) -> bool:
        """Whether anything in it goes by the clock. If not, it only keeps the score."""
        return self.is_timed or self.turns is not None or self.first is not None

    @property
    def has_rounds(self) -> bool:
        """Whether rounds mean anything in it. They do not on a chess clock, or a lone timer."""
        return bool(self.rounds or self.scores or (self.turns and self.turns.when_out == "ring"))

    @property
    def loses_on_time(self) -> bool:
        """Whether a player whose turn clock runs out is out of the game."""
        return self.turns is not None and self.turns.when_out == "lose"

    @property
    def last_round(self) -> int:
        return (self.rounds and self.rounds.count) or MOST_ROUNDS

    @property
    def categories(self) -> tuple[str, ...]:
        """The rows of its sheet. With none, each round has a row."""
        return self.scores.categories if self.scores else ()

    @property
    def target(self) -> int | None:
        return self.scores.target if self.scores else None

    def buttons_of(self, seat: int) -> set[str]:
        """The buttons of that seat which this file has a use for."""
        return {button for _, button, only, _ in self._uses() if only in (None, seat)}

    def _check_timers(self) -> None:
        glasses = 0
        for number, timer in enumerate(self.timers, start=1):
            key = f"timers.[{number}]"
            if not timer.seconds:
                raise BadValue(f"{key}.seconds", "say how long it runs, such as seconds = 30")
            if timer.seat and (timer.owner == "seat" or timer.seat > self.players[1] > 0):
                raise BadValue(f"{key}.seat", "it must be a player's, for a timer of the table")
            if timer.button == "none" and timer.starts == "on_flip":
                raise BadValue(f"{key}.button", 'nothing could start it. Add starts = "with_game"')
            if any(cue >= timer.seconds for cue in timer.cues):
                raise BadValue(f"{key}.cues", "each must be less than the timer's seconds")
            glasses += timer.count * (self.players[1] if timer.owner == "seat" else 1)
            if glasses > MOST_TIMERS:
                raise BadValue(key, f"a full table would have over {MOST_TIMERS} timers, the most")

    def _check_buttons(self) -> None:
        before: list[tuple[str, str, int | None]] = []
        for use, button, seat, key in self._uses():
            for other, other_button, other_seat in before:
                shares_a_seat = seat == other_seat or not (seat and other_seat)
                is_same = button == other_button and shares_a_seat
                if is_same and use != other and {use, other} != {"[turns]", "[first]"}:
                    cause = f"{button} is the button of both {other} and {use}. Give one another"
                    raise BadValue(key, cause)
            before.append((use, button, seat))

    def _uses(self) -> Iterator[tuple[str, str, int | None, str]]:
        """Each use of a button, the button, its seat if only one has it, and the key for it."""
        if self.first is not None:
            yield "[first]", "claim", None, "first"
        if self.turns:
            yield "[turns]", self.turns.button, None, "turns.button"
        for number, timer in enumerate(self.timers, start=1):
            if timer.button != "none" and timer.starts != "on_claim":
                use = f'the timer "{timer.name.casefold()}"'
                yield use, timer.button, timer.seat, f"timers.[{number}].button"
            elif timer.starts == "on_claim" and self.first is None:
                yield "a timer that starts on a claim", "claim", None, f"timers.[{number}].starts"
