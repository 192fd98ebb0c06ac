"""What the window is told about the judge."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from companion.games.judge.round_keeper import RoundKeeper
from companion.games.judge.rules import State
from companion.judging.photo import Photo
from companion.judging.ranking import Ranking
from companion.judging.tally import RaceCount
from companion.match.clock import ClockReading
from companion.match.progress import Progress
from companion.match.referee import RaceBanner
from companion.match.seat_menu import SeatMenuView
from companion.match.snapshot import View
from companion.records.lines import SummaryLine


class Sheet(Enum):
    """What covers the judging, and what host A and host B then do."""

    PHOTO = "Play on", "The call before"
    ENDING = "End it", "Play on"
    OVER = "Again", "Menu"


@dataclass(frozen=True)
class JudgeView(View):
    painter = "companion.games.judge.draw.screen"

    name: str
    state: State
    ranking: Ranking | None
    race_counts: Mapping[int, RaceCount]
    banner: RaceBanner | None
    free_seats: tuple[int, ...] = ()
    claimant: int | None = None
    opens_ns: int | None = None
    """A signal is drawn by this, so that it shows on time however late the snapshot is."""
    shuts_ns: int | None = None
    answer_by_ns: int | None = None
    is_resting: bool = False
    sheet: Sheet | None = None
    sheet_since_ns: int = 0
    photo: Photo | None = None
    menus: Mapping[int, SeatMenuView] = field(default_factory=dict)
    cut_off: frozenset[int] = frozenset()
    summary: SummaryLine | None = None


def view_of(bench: RoundKeeper) -> JudgeView:
    opening = bench.opening
    return JudgeView(
        name=bench.recorder.progress.options.preset,
        state=bench.state,
        free_seats=tuple(sorted(bench.seats - {*bench.state.players})),
        ranking=bench.ranking(),
        claimant=bench.claimant(),
        opens_ns=opening.since.host.middle if opening else None,
        shuts_ns=opening.until.host.middle if opening and opening.until else None,
        answer_by_ns=bench.answer_by_ns,
        is_resting=bench.next_round_ns is not None,
        banner=bench.referee.banner,
        race_counts=dict(bench.referee.claim_log.tally.race_counts),
        summary=bench.recorder.summary,
    )


def picture(progress: Progress[State], clock: ClockReading, banner: RaceBanner | None) -> JudgeView:
    ranking, race_counts = (
        banner.ranking if banner else None,
        dict(progress.claim_log.tally.race_counts),
    )
    view = JudgeView(progress.options.preset, progress.state, ranking, race_counts, banner)
    if progress.winners is None:
        return view
    return replace(view, sheet=Sheet.OVER, summary=progress.summary(progress.game_ms))
