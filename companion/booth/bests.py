"""The day's best reactions and closest call, and the file that keeps them through a power cut."""

import itertools
import os
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.errors import DibsError
from companion.judging.ranking import Ranking
from companion.records.disk import replace_file
from companion.records.lines import Seat
from firmware_bridge.stamps import Margin, us

LEAST_REACTION_US = 100_000
"""Anything quicker was a guess."""
_REACTIONS_KEPT = 5
_NIGHT = timedelta(hours=6)
_MOST_BYTES = 1 << 16
_Microseconds = Annotated[int, Meta(ge=0, lt=1 << 50)]


class Reaction(Struct, frozen=True, order=True):
    """How many microseconds a seat took to press in a duel, and when that was."""

    us: _Microseconds
    seat: Seat
    at: datetime


class CloseCall(Struct, frozen=True, order=True):
    """A race, by how many microseconds it was won, and how uncertain that figure is."""

    us: _Microseconds
    winner: Seat
    loser: Seat
    blur_us: _Microseconds = 0

    @property
    def margin(self) -> Margin:
        return Margin(us(self.us), us(self.blur_us))


class Bests(Struct, frozen=True):
    """The day's quickest reactions and its closest race."""

    reactions: Annotated[tuple[Reaction, ...], Meta(max_length=_REACTIONS_KEPT)] = ()
    closest: CloseCall | None = None
    last_visit: datetime | None = None

    def on(self, now: datetime) -> "Bests":
        """These bests if `now` is still their day, and otherwise empty ones.

        A new day needs both a new date and six hours with no visit, so a party may run past
        midnight.
        """
        last = self.last_visit.replace(tzinfo=None) if self.last_visit else now
        return Bests() if now.date() > last.date() and now - last > _NIGHT else self

    def with_reaction(self, reaction: Reaction) -> "Bests":
        """The bests with this reaction among them, if it is quick enough and was no guess."""
        if reaction.us < LEAST_REACTION_US:
            return self
        best = sorted([*self.reactions, reaction], key=lambda each: each.us)
        return replace(self, reactions=tuple(best[:_REACTIONS_KEPT]))

    def with_race(self, ranking: Ranking) -> "Bests":
        """The bests with this race as the closest, if it is. A dead heat does not count."""
        if len(ranking.order) < 2 or ranking.dead_heat:
            return self
        second = ranking.order[1]
        behind_us, blur_us = round(second.behind_ns / us(1)), round(second.blur_ns / us(1))
        call = CloseCall(behind_us, ranking.winner, second.seat, blur_us)
        return replace(self, closest=min(call, self.closest or call))


def read_bests(path: Path) -> Bests:
    """Reads the saved bests, if there are any.

    A damaged file is renamed so that it is not overwritten, and `DibsError` is raised.
    """
    try:
        with path.open("rb") as file:
            return msgspec.json.decode(file.read(_MOST_BYTES), type=Bests)
    except FileNotFoundError:
        return Bests()
    except (OSError, ValueError, RecursionError) as error:
        names = (path.with_name(f"{path.name}.{number}.old") for number in itertools.count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            path.rename(aside)
        except OSError:
            aside = path
        raise DibsError(f"The day's bests can't be read, and are kept as {aside}.") from error


def save_bests(path: Path, bests: Bests) -> str | None:
    """Writes the bests to their file. Returns what went wrong, if anything did."""
    try:
        replace_file(path, msgspec.json.encode(bests))
    except OSError as error:
        return f"The day's bests are not saved to {path}: {error.strerror}."
    return None
