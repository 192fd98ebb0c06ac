"""The panels that show players. In a match, Dibs fills in their lines, from the one standings."""

from collections.abc import Iterable, Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from companion.inputs.presses import Request
from companion.text.messages import Words


class Figure(Struct, frozen=True, omit_defaults=True):
    """One value in a column of the standings."""

    words: Words
    mark: Literal["", "ring", "fill"] = ""
    request: Request | None = None
    """What a touch on it asks for, on the shared screen."""


class PlayerLine(Struct, frozen=True, omit_defaults=True):
    """One player, as a line, a tile or a card. Seat 0 has no animal."""

    seat: int
    name: Words
    score: Words = ""
    place: int | None = None
    note: Words = ""
    figures: tuple[Figure, ...] = ()
    request: Request | None = None
    """What a touch on it asks for, on the shared screen."""
    is_lit: bool = False
    colour: str | None = None
    """That of a card which is lit, if not the usual one."""
    is_free: bool = False
    """Nobody has this seat. Its name is then that of whoever last sat there."""
    is_cut_off: bool = False


class Badge(Struct, frozen=True, omit_defaults=True):
    """What one seat's line of the standings shows before its score."""

    seat: int
    words: str = ""
    """A few letters, such as "+2"."""
    is_done: bool = False
    """A tick, for one who has answered."""
    has_keys: bool = False
    """On a keyboard, the keys of that seat's colours."""


class ScoresPanel(Struct, frozen=True, tag="scores", omit_defaults=True):
    """A tile for each player, with the rules' score. The window keeps the order of the seats."""

    goal: int | None = None
    """The score that wins. Each tile then shows how near its player is."""
    notes: Mapping[int, Words] = {}
    """A short line for some seats."""
    to_move: tuple[int, ...] = ()
    """The seats whose tiles are lit."""
    title: Words = ""
    lines: tuple[PlayerLine, ...] = ()


class StandingsPanel(Struct, frozen=True, tag="standings", omit_defaults=True):
    """The players in order of their scores, the best first."""

    lowest_wins: bool = False
    title: Words = ""
    about: Words = ""
    columns: tuple[Words, ...] = ()
    """The heading of each of a line's figures."""
    figures: Mapping[int, tuple[Figure, ...]] = {}
    """By seat."""
    score_name: Words | None = ""
    """The heading of the scores, beside `columns`. With None, they are left out."""
    note: Words = ""
    """It stands beneath the lines, or alone if there are none."""
    lines: tuple[PlayerLine, ...] | None = None
    request: Request | None = None
    """What a touch on it asks for, on the shared screen."""
    badges: tuple[Badge, ...] = ()


class SeatsPanel(Struct, frozen=True, tag="seats", omit_defaults=True):
    """A card for each seat. Small ones stand along the foot, or around a flat screen."""

    lines: tuple[PlayerLine, ...]
    is_large: bool = False


class SeriesPanel(Struct, frozen=True, tag="series"):
    """Each player's wins over a run of rematches."""

    title: Words
    lines: tuple[PlayerLine, ...]


class VerdictPanel(Struct, frozen=True, tag="verdict"):
    """Who was first in the latest contest, or who has won. Dibs makes it a headline and a race."""

    waiting: Words | None = None
    """What it says before the first claim."""


class Lane(Struct, frozen=True):
    """A claim in a race. Its window runs between two shares of the picture's width."""

    seat: int
    name: str
    words: Words
    begins: float
    ends: float
    is_out: bool = False


class RacePanel(Struct, frozen=True, tag="race"):
    """A race's whole order, and what else the table should know of it."""

    lanes: tuple[Lane, ...]
    remarks: tuple[Words, ...] = ()


class Curve(Struct, frozen=True):
    """One player's score over a game."""

    seat: int
    name: str
    scores: tuple[int, ...]


class ChartPanel(Struct, frozen=True, tag="chart", omit_defaults=True):
    """How the scores went, and a few facts, each with its label."""

    curves: tuple[Curve, ...] = ()
    score_name: Words = ""
    facts: tuple[tuple[Words, Words], ...] = ()
    title: Words = ""
    about: Words = ""


class NotesPanel(Struct, frozen=True, tag="notes"):
    """A few short sentences for each of some seats, or with seat 0 for all."""

    title: Words
    notes: tuple[tuple[int, tuple[Words, ...]], ...]


def with_leaders_lit(lines: Iterable[PlayerLine]) -> tuple[PlayerLine, ...]:
    """These lines with the first place lit, unless all share it."""
    lines = tuple(lines)
    has_leader = any(each.place != 1 for each in lines)
    return tuple(replace(each, is_lit=has_leader and each.place == 1) for each in lines)
