"""Keeps a running table in step with its tournament, which the command line may also change."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.errors import DibsError
from companion.match.catalogue import catalogue
from companion.match.heats import with_the_heats
from companion.match.match_scene import MatchScene
from companion.people.tournament.changes import NotAllowed
from companion.people.tournament.keeping import Change, Changed, Keeper
from companion.people.tournament.lines import Begin, Line
from companion.people.tournament.state import Tournament
from companion.records.lines import Heat
from companion.scenes.events import Cue, Refused
from companion.scenes.jobs import Jobs
from companion.text.messages import Words, say
from firmware_bridge.clock import wall_clock
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_READ_EVERY_NS, _REMARK_LASTS_NS = seconds(1), seconds(60)


class TournamentDesk:
    """The table's `TournamentService`. It reads and changes the file in the background."""

    def __init__(self, table: "RunningTable") -> None:
        self.now: Tournament | None = None
        """As it is to be shown: a table is on only while its lobby or its game is up."""
        self._on_disk: Tournament | None = None
        self.is_read = False
        self._table, self._jobs = table, Jobs(table.in_background)
        self._keeper = Keeper(table.records_folder)
        self._trouble: Words = ""
        self._remark: tuple[Words, int] = "", 0
        self._reads_ns = 0
        self._has_time = False
        self._started: MatchScene[Any] | None = None

    @property
    def notices(self) -> tuple[Words, ...]:
        scene = self._table.scene
        if scene.heat and self._is_void(scene.heat):
            return (say("This table has been seated anew, so this game does not count"),)
        if scene.is_unattended or not scene.follows_the_tournament:
            return ()
        remark, until_ns = self._remark
        return self._trouble, remark if self._table.now_ns < until_ns else ""

    def is_running(self) -> bool:
        """Whether there is one that is not over. It reads the disk if it has to."""
        if not self.is_read:
            with suppress(DibsError):
                self.now = self._on_disk = Keeper(self._table.records_folder).current()
        return self.now is not None and not self.now.is_over

    def change(self, change: Change, then: Callable[[Words], object] | None = None) -> None:
        tell = then or self._tell_the_host

        def done(changed: Changed) -> None:
            self._take(changed)
            tell("")

        def failed(error: DibsError) -> None:
            tell(error.words if isinstance(error, NotAllowed) else str(error))

        id_ = self.now.start.id if self.now else ""
        self._jobs.when_done(partial(self._keeper.change, change, id_), done, failed)

    def switch_to(self, tournament: Tournament, then: Callable[[Words], object]) -> None:
        def done(_: None) -> None:
            self._take(Changed(tournament))
            then("")

        work = partial(self._keeper.make_current, tournament)
        self._jobs.when_done(work, done, lambda error: then(str(error)))

    def read_the_heats(self) -> None:
        self.is_read = False
        work = partial(with_the_heats, self._keeper, self._table.records_folder, catalogue().games)
        self._jobs.when_done(work, self._take, self._fail)

    def step(self) -> None:
        table = self._table
        if heat := table.scene.heat:
            self._follow(heat)
        is_followed = table.scene.follows_the_tournament or heat or table.phones.is_on
        if is_followed and table.now_ns >= self._reads_ns and not self._jobs:
            if self.is_read:
                self._jobs.when_done(self._read, self._take, self._fail)
            else:
                self.read_the_heats()
            self._reads_ns = table.now_ns + _READ_EVERY_NS
            self._watch_the_clock()
        self._jobs.hand_on()
        self._choose_what_is_shown()

    def _choose_what_is_shown(self) -> None:
        shown = self._on_disk
        if shown and not self._table.scene.heat:
            shown = shown.between_heats
        self._table.has_news |= shown is not self.now
        self.now = shown

    def _is_void(self, heat: Heat) -> bool:
        now = self.now
        return now is not None and now.start.id == heat.tournament and not now.round_of(heat)

    def _follow(self, heat: Heat) -> None:
        """A lobby closes if its table is seated anew. The start of its game is noted."""
        scene = self._table.scene
        if scene.is_gathering and self._is_void(heat):
            self._table.leave()
        elif self.now and self._started is not scene and isinstance(scene, MatchScene):
            self._started = scene
            self.change(partial(_noting_the_start, heat), lambda _: None)

    def _read(self) -> Changed | None:
        return Changed(tournament) if (tournament := self._keeper.current()) else None

    def _take(self, changed: Changed | None) -> None:
        self._on_disk = changed.tournament if changed else None
        self._choose_what_is_shown()
        self._table.has_news |= not self.is_read
        self.is_read, self._trouble = True, ""
        if changed and changed.remark:
            self._remark = changed.remark, self._table.now_ns + _REMARK_LASTS_NS

    def _fail(self, error: DibsError) -> None:
        self.is_read, self._trouble = True, str(error)

    def _tell_the_host(self, why: Words) -> None:
        if why:
            self._table.announce(Refused(None, why))

    def _watch_the_clock(self) -> None:
        round_ = self.now.current if self.now else None
        ends = round_.ends if round_ and round_.open_tables else None
        had_time = self._has_time
        self._has_time = bool(ends and wall_clock().astimezone() < ends)
        if ends and had_time and not self._has_time:
            self._table.announce(Cue("fanfare", text=say("The round’s time is up")))


def _noting_the_start(heat: Heat, tournament: Tournament) -> list[Line]:
    round_ = tournament.round_of(heat)
    is_open = round_ and heat.table in round_.open_tables
    return [Begin(heat.round, heat.table, wall_clock().astimezone(), True)] if is_open else []
