"""What the window is told about House Flippers on screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.games.house_flippers.host import Phase, Wish
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.finger import Counter, Tip
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.sight import Sight
from companion.inputs.holds import Hold
from companion.judging.photo import Photo
from companion.match.clock import ClockReading
from companion.match.lobby import LobbyView
from companion.match.players import Roster
from companion.match.progress import Progress
from companion.match.referee import RaceBanner
from companion.match.seat_menu import SeatMenuView
from companion.match.snapshot import View
from companion.records.lines import SummaryLine


@dataclass(frozen=True)
class BoardLobby(LobbyView[Edition]):
    painter = "companion.games.house_flippers_screen.draw.lobby"


@dataclass(frozen=True)
class BoardView(View):
    painter = "companion.games.house_flippers_screen.draw.screen"

    roster: Roster
    sight: Sight
    clock: ClockReading
    phase: Phase
    limit_ms: int
    banner: RaceBanner | None
    summary: SummaryLine | None
    phase_since_ns: int = 0
    fingers: Mapping[int, int] = field(default_factory=dict)
    counters: Mapping[int, Counter] = field(default_factory=dict)
    tips: Mapping[int, Tip] = field(default_factory=dict)
    menus: Mapping[int, SeatMenuView] = field(default_factory=dict)
    host_hold: Hold[Wish] | None = None
    photo: Photo | None = None
    cut_off: frozenset[int] = frozenset()


def picture(progress: Progress[Board], clock: ClockReading, banner: RaceBanner | None) -> BoardView:
    phase, summary = Phase.PAUSED if clock.running_from_ns is None else Phase.RUNNING, None
    if progress.winners is not None:
        phase, summary = Phase.OVER, progress.summary(progress.game_ms)
    roster, board = Roster.of(progress.header), progress.state
    return BoardView(roster, Sight.of(board), clock, phase, board.limit_ms, banner, summary)
