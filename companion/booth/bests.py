"""The day's best reactions and closest call, and the file that keeps them through a power cut."""

import itertools
import os
from bisect import bisect_left
from collections import Counter
from datetime import datetime, timedelta
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from companion.errors import BadInput, DibsError
from companion.judging.ranking import Ranking
from companion.records.disk import replace_file
from companion.records.lines import Seat
from companion.text.files import read_capped
from firmware_bridge.stamps import Margin, us

FILE = "booth.json"
LEAST_REACTION_US = 100_000
"""Anything quicker was a guess."""
SHOWN = 5
"""So many of the quickest are on the day's list."""
_REACTIONS_KEPT, _TIMES_KEPT = 10, 3000
_US = attrgetter("us")
_NIGHT = timedelta(hours=6)
_MOST_BYTES = 1 << 16
_Microseconds = Annotated[int, Meta(ge=0, lt=1 << 50)]


class Reaction(Struct, frozen=True, order=True):
    """How many microseconds a seat took to press in a duel, and when that was."""

    us: _Microseconds
    seat: Seat
    at: datetime
    initials: Annotated[str, Meta(max_length=3)] = ""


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
    times_us: tuple[_Microseconds, ...] = ()
    """Each visitor's best, the quickest first, from which a rank is told."""

    def on(self, now: datetime) -> "Bests":
        """These bests if `now` is still their day, and otherwise empty ones.

        A new day needs both a new date and six hours with no visit, so a party may run past
        midnight.
        """
        last = self.last_visit.replace(tzinfo=None) if self.last_visit else now
        return Bests() if now.date() > last.date() and now - last > _NIGHT else self

    def with_reaction(self, reaction: Reaction, instead_of: Reaction | None = None) -> "Bests":
        """With a visitor's best, which takes the place of their earlier one.

        Of two with the same initials, only the quicker stays.
        """
        bests = self._without(instead_of) if instead_of else self
        for other in bests.reactions:
            if reaction.initials and other.initials == reaction.initials:
                bests, reaction = bests._without(other), min(other, reaction, key=_US)
        reactions = sorted([*bests.reactions, reaction], key=_US)[:_REACTIONS_KEPT]
        times_us = sorted([*bests.all_times_us, reaction.us])[:_TIMES_KEPT]
        return replace(bests, reactions=tuple(reactions), times_us=tuple(times_us))

    def rank_of(self, reaction: Reaction) -> tuple[int, int]:
        """Its place among the day's visitors, and how many they are."""
        place = bisect_left(self.all_times_us, reaction.us) + 1
        return place, max(place, len(self.all_times_us))

    @property
    def all_times_us(self) -> tuple[int, ...]:
        """Every visitor's best, or in a file that lacks them, those on the list."""
        return self.times_us or tuple(map(_US, self.reactions))

    def _without(self, reaction: Reaction) -> "Bests":
        times_us = list(self.all_times_us)
        if reaction.us in times_us:
            times_us.remove(reaction.us)
        reactions = tuple(each for each in self.reactions if each != reaction)
        return replace(self, reactions=reactions, times_us=tuple(times_us))

    def with_race(self, ranking: Ranking) -> "Bests":
        """The bests with this race as the closest, if it is. A dead heat does not count."""
        if len(ranking.order) < 2 or ranking.dead_heat:
            return self
        second = ranking.order[1]
        behind_us, blur_us = round(second.behind_ns / us(1)), round(second.blur_ns / us(1))
        call = CloseCall(behind_us, ranking.winner, second.seat, blur_us)
        return replace(self, closest=min(call, self.closest or call))


def joined(ours: bytes, theirs: bytes) -> bytes:
    """Two tables' files as one. If they are of different days, it is the later."""
    own, other = (msgspec.json.decode(each, type=Bests) for each in (ours, theirs))
    visits = [each.last_visit for each in (own, other) if each.last_visit]
    last = max(visits, key=lambda each: each.replace(tzinfo=None), default=None)
    both = [each.on(last.replace(tzinfo=None)) if last else each for each in (own, other)]
    quickest: dict[object, Reaction] = {}
    for reaction in sorted((*both[0].reactions, *both[1].reactions), key=_US):
        quickest.setdefault(reaction.initials or reaction, reaction)
    times_us = Counter(both[0].all_times_us) | Counter(both[1].all_times_us)
    bests = Bests(
        tuple(quickest.values())[:_REACTIONS_KEPT],
        min((each.closest for each in both if each.closest), default=None),
        last,
        tuple(sorted(times_us.elements()))[:_TIMES_KEPT],
    )
    is_the_same = bests == replace(own, times_us=own.all_times_us)
    return ours if is_the_same else msgspec.json.encode(bests)


def read_bests(path: Path) -> Bests:
    """Reads the saved bests, if there are any.

    A damaged file is renamed so that it is not overwritten, and `DibsError` is raised.
    """
    if not os.path.lexists(path):
        return Bests()
    try:
        return msgspec.json.decode(read_capped(path, _MOST_BYTES, "too large."), type=Bests)
    except (BadInput, ValueError, RecursionError) as error:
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
