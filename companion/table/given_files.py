"""Takes in the files that are dropped on the window, or sent from the host's page."""

from collections.abc import Callable, Iterable
from functools import partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING

from companion.errors import DibsError
from companion.files.home import Home, Outcome, take_effect
from companion.match.catalogue import catalogue
from companion.people.tournament import changes
from companion.scenes.events import Cue
from companion.scenes.jobs import Jobs
from companion.text.messages import Words, say, say_count
from companion.text.names import dotted
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_SHOWN_NS, _MOST_SHOWN = seconds(15), 3


class GivenFiles:
    """Reads each given file in the background, and shows what came of it as a notice."""

    def __init__(self, table: "RunningTable") -> None:
        self.notices: tuple[Words, ...] = ()
        self._table = table
        self._jobs = Jobs(table.in_background)
        self._shown_ns = 0

    def take(self, path: Path, tell: Callable[[tuple[Words, ...]], object]) -> None:
        """`tell` gets what came of it."""
        from companion.files.bringing import bring_in  # Few runs need these.
        from companion.people.tournament.entrants_file import read_entrants

        def done(outcome: Outcome) -> None:
            take_effect(outcome, self._table)
            self._table.announce(Cue("sparkle"))
            tell((outcome.words, *outcome.details))

        def failed(error: DibsError) -> None:
            tell((str(error),))

        def enter(names: list[str]) -> None:
            count = say_count("{count} entrant", "{count} entrants", len(names))
            adding = partial(changes.add, names=names, skips_known=True)
            self._table.tournament.change(adding, lambda why: tell((why or count,)))

        if self._table.scene.takes_entrants:
            self._jobs.when_done(partial(read_entrants, path), enter, failed)
        else:
            work = partial(bring_in, path, Home.of(self._table), catalogue().games)
            self._jobs.when_done(work, done, failed)

    def step(self, dropped: Iterable[str]) -> None:
        scene = self._table.scene
        for path in dropped:
            if scene.is_leisurely and not scene.is_unattended:
                self.take(Path(path), self._show)
            else:
                self._show((say("Drop the file on the menu, after this game"),))
        self._jobs.hand_on()
        if self.notices and self._table.now_ns > self._shown_ns + _SHOWN_NS:
            self.notices = ()
            self._table.has_news = True

    def _show(self, lines: tuple[Words, ...]) -> None:
        self.notices = (joined(lines[:_MOST_SHOWN]), *self.notices)[:_MOST_SHOWN]
        self._shown_ns = self._table.now_ns
        self._table.has_news = True


def joined(lines: Iterable[Words]) -> Words:
    return reduce(dotted, filter(None, lines))
