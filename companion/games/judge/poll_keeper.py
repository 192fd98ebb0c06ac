"""Keeps a question with choices in time: which answers count, when it closes, and its marking."""

from typing import NamedTuple

from companion.api import Match, Stamp, Timer, moment, ms, say, seconds, us
from companion.games.judge import actions as do
from companion.games.judge.poll import Poll
from companion.games.judge.rounds import Opening, reading_ns
from companion.games.judge.state import State

_COUNT_ENDS_NS = ms(900)


class _Count(NamedTuple):
    """A seat's taps of claim so far, and the last of them."""

    taps: int
    stamp: Stamp
    ends_ns: int


class PollKeeper:
    """Opens, closes and marks a poll. A press counts by when it happened, not when it arrived."""

    def __init__(self, match: Match[State]) -> None:
        self._match = match
        self._opening: Opening | None = None
        self._number = 0
        """That of the poll which `_opening` is for."""
        self._earlier_openings = 0
        self._is_shut = False
        self._knows_its_teams = True
        """If the question was opened before anyone had joined, nobody can tell who "all" are."""
        self._counts: dict[int, _Count] = {}
        self._is_to_be_marked = False
        self._away_since_ns: int | None = None

    @property
    def poll(self) -> Poll | None:
        return self._match.state.position.poll

    @property
    def limit(self) -> Timer | None:
        if not ((opening := self._own_opening) and opening.until):
            return None
        clock, ends_ns = self._match.clock.reading, opening.until.host.middle
        ends_ms = clock.read_ms(ends_ns)
        if self._away_since_ns is not None:  # The clock stands still.
            ends_ms += (ends_ns - self._away_since_ns) // ms(1)
        return Timer(ends_ms - self._limit_ns() // ms(1), ends_ms)

    def open(self, stamp: Stamp) -> None:
        """Opens a question that has just been asked."""
        self._open(stamp, is_first=True)
        self._knows_its_teams = bool(self._match.state.players)
        self._match.announce(do.Signal())

    def answer(self, seat: int, choice: int, stamp: Stamp, *, by_taps: bool = False) -> None:
        if not (self._admits(seat, stamp, by_taps=by_taps) and self._opening):
            return
        since, pressed = self._opening.since.beside(stamp)
        taken_ns = max(0, pressed.middle - since.middle)
        taken_us = taken_ns // us(1) if self._opening.is_first else None
        self._counts.pop(seat, None)
        is_in_doubt = by_taps and self._match.may_lack_colours(seat)
        opening = self._earlier_openings
        self._match.act(do.Choose(0, seat, choice, stamp, opening, taken_us, is_in_doubt))

    def count(self, seat: int, stamp: Stamp) -> None:
        """Counts a tap of claim: two taps are choice 2. Nothing shows or sounds until they end."""
        if seat in self._counts or self._admits(seat, stamp, by_taps=True):
            taps = self._counts[seat].taps if seat in self._counts else 0
            self._counts[seat] = _Count(taps + 1, stamp, self._match.now_ns + _COUNT_ENDS_NS)

    def forget_taps(self, seat: int) -> None:
        self._counts.pop(seat, None)

    def close(self, stamp: Stamp) -> None:
        """Closes the question, as the host will wait no longer."""
        if self.poll and not self.poll.closed_by and self._match.act(do.Close(0, "host")):
            self._shut(stamp)

    def mark(self, stamp: Stamp) -> None:
        """Shows the answer and gives the points, once no answer that was in time is on its way."""
        if self.poll and not self.poll.is_marked:
            self.close(stamp)
            self._is_to_be_marked = True
            self.step()

    def forget_the_marking(self) -> None:
        self._is_to_be_marked = False

    def look_away(self) -> None:
        """Stops the time, as another page covers the question or the host has paused."""
        self._away_since_ns = self._match.now_ns

    def look_back(self) -> None:
        since_ns, opening = self._away_since_ns, self._opening
        self._away_since_ns = None
        if since_ns is not None and opening and not self._is_shut:
            opening.until = opening.until and opening.until.later(self._match.now_ns - since_ns)
            opening.is_first = False

    def deadlines(self) -> list[int | None]:
        until = self._opening.until if self._opening and not self._is_shut else None
        return [until.host.latest if until else None, *(e.ends_ns for e in self._counts.values())]

    def step(self) -> None:
        match, poll = self._match, self.poll
        if poll is None:
            self._opening = None
            self._counts = {}
            self._is_to_be_marked = False
            return
        if not poll.closed_by and (self._is_shut or not self._own_opening):
            self._open(moment(match.now_ns), is_first=False)  # After a restart or an undo.
        self._end_counts()
        awaited = match.state.awaited
        until = self._opening.until if self._opening else None
        if not poll.closed_by and until and match.now_ns >= until.host.latest:
            match.act(do.Close(0, "time"))
            self._shut(until)
        elif not (poll.closed_by or awaited) and match.state.players and self._knows_its_teams:
            match.act(do.Close(0, "all"))
            self._shut(moment(match.now_ns))
        if self._is_to_be_marked and not self._may_get_more():
            self._is_to_be_marked = False
            match.act(do.Mark(0, match.tie_ns))

    def _may_get_more(self) -> bool:
        awaited, until = self._match.state.awaited, self._opening and self._opening.until
        is_behind = awaited and until and self._match.waits_for(awaited, until.host.latest)
        return bool(self._counts or is_behind)

    @property
    def _own_opening(self) -> Opening | None:
        return self._opening if self.poll and self.poll.number == self._number else None

    def _limit_ns(self) -> int:
        """The question's own time, or else that to read it, to buzz and to answer. 0 is none."""
        asked, preset = self._match.state.question, self._match.state.preset
        if asked is None:
            return 0
        if asked.seconds:
            return seconds(asked.seconds)
        usual_ns = seconds(preset.buzz_seconds + preset.answer_seconds)
        return usual_ns + reading_ns(asked) if preset.buzz_seconds else 0

    def _open(self, since: Stamp, *, is_first: bool) -> None:
        """Opens the question for its whole time."""
        assert self.poll is not None  # Only a question that has been asked is opened.
        self._opening = Opening.lasting(since, self._limit_ns(), is_first=is_first)
        self._number = self.poll.number
        self._counts = {}
        self._earlier_openings = max((each.opening + 1 for each in self.poll.answers), default=0)
        self._is_shut = self._is_to_be_marked = False
        self._knows_its_teams = True

    def _shut(self, stamp: Stamp) -> None:
        self._is_shut = True
        if self._opening and self._opening.holds(stamp):
            self._opening.until = stamp

    def _admits(self, seat: int, stamp: Stamp, *, by_taps: bool) -> bool:
        """Whether an answer counts. If so, a newcomer joins. If not, the seat is told why."""
        match, opening = self._match, self._own_opening
        if self.poll and not self.poll.takes_from(seat, by_taps=by_taps):
            match.refuse(seat, say("Your first answer stands"))
        elif opening and stamp.is_before(opening.since):
            match.refuse(seat, say("Too early"))
        elif not (opening and opening.holds(stamp)):
            match.refuse(seat, say("Too late"))
        else:
            return seat in match.state.players or match.act(do.Join(0, seat, match.name_for(seat)))
        return False

    def _end_counts(self) -> None:
        """Makes an answer of each count that has ended. A finger still down may be for a menu."""
        match = self._match
        for seat, count in list(self._counts.items()):
            is_over = match.now_ns >= count.ends_ns and not match.held_claim(seat, match.now_ns)
            if is_over and not match.waits_for([seat], count.ends_ns):
                del self._counts[seat]
                self.answer(seat, count.taps, count.stamp, by_taps=True)
