"""What the window is told about House Flippers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.house_flippers.corrections import Cell
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.hand import Intent
from companion.games.house_flippers.host import Phase, Wish
from companion.games.house_flippers.rules import State
from companion.inputs.holds import Hold
from companion.judging.photo import Photo
from companion.match.clock import ClockReading
from companion.match.lobby import LobbyView
from companion.match.progress import Progress
from companion.match.referee import RaceBanner
from companion.match.seat_menu import SeatMenuView
from companion.match.snapshot import View
from companion.records.lines import SummaryLine


@dataclass(frozen=True)
class HouseLobby(LobbyView[Durations]):
    painter = "companion.games.house_flippers.draw.lobby"


@dataclass(frozen=True)
class MatchView(View):
    painter = "companion.games.house_flippers.draw.screen"

    state: State
    clock: ClockReading
    phase: Phase
    phase_since_ns: int = 0
    holds: Mapping[int, Hold[Intent]] = field(default_factory=dict)
    menus: Mapping[int, SeatMenuView] = field(default_factory=dict)
    self_flipping: frozenset[int] = frozenset()
    """The seats that lack colour buttons, whose timers therefore flip themselves."""
    host_hold: Hold[Wish] | None = None
    decorating_until_ns: Mapping[int, int | None] = field(default_factory=dict)
    leaders: tuple[int, ...] = ()
    banner: RaceBanner | None = None
    photo: Photo | None = None
    cursor: Cell | None = None
    """On the sheet of corrections, while that is open."""
    cut_off: frozenset[int] = frozenset()
    summary: SummaryLine | None = None


def picture(progress: Progress[State], clock: ClockReading, banner: RaceBanner | None) -> MatchView:
    if progress.winners is not None:
        return MatchView(
            progress.state, clock, Phase.OVER, summary=progress.summary(progress.game_ms)
        )
    phase = Phase.PAUSED if clock.running_from_ns is None else Phase.RUNNING
    return MatchView(progress.state, clock, phase, banner=banner)
