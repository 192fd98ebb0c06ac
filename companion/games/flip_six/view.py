"""What the window is told about Flip Six."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import Advice, Regret
from companion.games.flip_six.rules import State
from companion.games.flip_six.scoring import HouseRules, Result
from companion.games.flip_six.sight import Sight
from companion.games.flip_six.sitting import Halt
from companion.games.flip_six_scores.rules import ScorePad
from companion.inputs.holds import Hold
from companion.match.clock import ClockReading
from companion.match.lobby import LobbyView
from companion.match.players import Roster
from companion.match.progress import Progress
from companion.match.referee import RaceBanner
from companion.match.seat_menu import SeatMenuView
from companion.match.snapshot import View


class Lesson(NamedTuple):
    rules: HouseRules
    has_real_cards: bool
    kid_mode: bool


@dataclass(frozen=True)
class FlipLobby(LobbyView[Lesson]):
    painter = "companion.games.flip_six.draw.lobby"


@dataclass(frozen=True, kw_only=True)
class SittingView(View):
    roster: Roster
    halt: Halt | None = None
    leaving: Hold[Halt] | None = None
    menus: Mapping[int, SeatMenuView] = field(default_factory=dict)
    cut_off: frozenset[int] = frozenset()
    since_ns: int = 0
    """When the round was scored, or the last page went up."""


@dataclass(frozen=True, kw_only=True)
class TableView(SittingView):
    painter = "companion.games.flip_six.draw.screen"

    sight: Sight
    results: tuple[Result, ...]
    dealer: int
    offered: tuple[do.Choice, ...] = ()
    chosen: do.Choice | None = None
    is_for_the_child: bool = False
    is_childs_pick: bool = False
    has_colours: bool = True
    wants_advice: bool = False
    advice: Advice | None = None
    shows_sheet: bool = False
    regrets: Mapping[int, tuple[Regret, ...] | None] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ScoresView(SittingView):
    painter = "companion.games.flip_six_scores.draw"

    pad: ScorePad
    typing: int | None = None
    """The seat that typed digits go to."""
    is_typing: bool = False
    holds: Mapping[int, Hold[bool]] = field(default_factory=dict)


def table_picture(
    progress: Progress[State], clock: ClockReading, banner: RaceBanner | None
) -> TableView:
    state = progress.state
    return TableView(
        roster=Roster.of(progress.header),
        sight=Sight.of(state),
        results=state.results,
        dealer=state.dealer,
        shows_sheet=progress.winners is not None,
    )


def scores_picture(
    progress: Progress[ScorePad], clock: ClockReading, banner: RaceBanner | None
) -> ScoresView:
    return ScoresView(roster=Roster.of(progress.header), pad=progress.state)
