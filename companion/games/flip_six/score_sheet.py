"""Flip Six's score sheet, as panels. The game on screen and the score pad share it."""

from collections.abc import Collection

from companion.api import (
    ChartPanel,
    Columns,
    Curve,
    Figure,
    Panel,
    Panels,
    Request,
    StandingsPanel,
    say,
    signed,
)
from companion.games.flip_six.scoring import SCORE_NAME, RoundScore, ScoredState


def standings_panel(state: ScoredState, *, can_change: bool = False) -> StandingsPanel:
    """The standings, with a column for each round."""
    return StandingsPanel(
        lowest_wins=True,
        columns=tuple(str(number + 1) for number in range(state.rules.rounds)),
        figures={
            seat: tuple(
                _figure(result, seat, Request("cell", 0, (number, seat)) if can_change else None)
                for number, result in enumerate(state.results, start=1)
            )
            for seat in state.players
        },
        score_name=say("Total"),
        note=say("Ringed: ended the round. Filled: ended it, and was doubled."),
    )


def _figure(result: RoundScore, seat: int, request: Request | None) -> Figure:
    """A seat's score for a round. The ender's is ringed, or filled if it was doubled."""
    score = signed(result.scores.get(seat, 0))
    if seat != result.ender:
        return Figure(score, request=request)
    return Figure(score, "fill" if result.is_doubled else "ring", request)


def totals_panel(state: ScoredState, seats: Collection[int]) -> ChartPanel:
    if not state.results:
        return ChartPanel(about=say("The totals are charted here. The lowest wins."))
    totals = state.running_totals()
    curves = (Curve(s, state.players[s], tuple(each[s] for each in totals)) for s in seats)
    return ChartPanel(tuple(curves), SCORE_NAME)


def sheet_view(
    state: ScoredState,
    seats: Collection[int],
    *review: Panel,
    is_over: bool,
    can_change: bool = False,
) -> Panels:
    """The whole page, with a chart of these seats. The advisor's review may stand beside that."""
    below = Columns((totals_panel(state, seats),), review, 0.4)
    return Panels(
        (standings_panel(state, can_change=can_change), below), faces_host=True, is_whole=is_over
    )
