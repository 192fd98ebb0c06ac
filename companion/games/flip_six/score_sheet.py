"""Flip Six's score sheet, as panels. The game on screen and the score pad share it."""

from collections.abc import Collection, Sequence

from companion.api import (
    ChartPanel,
    Columns,
    Curve,
    Figure,
    NotesPanel,
    Panels,
    Players,
    StandingsPanel,
    say,
    signed,
)
from companion.games.flip_six.scoring import SCORE_NAME, RoundScore, running_totals


def standings_panel(results: Sequence[RoundScore], players: Players, rounds: int) -> StandingsPanel:
    """A column for each round. An ender's score is ringed, or filled if it was doubled."""
    totals = running_totals(results, players)

    def figure(seat: int, number: int, result: RoundScore) -> Figure:
        score = signed(totals[number + 1][seat] - totals[number][seat])
        return (
            Figure(score, "fill" if result.is_doubled else "ring")
            if seat == result.ender
            else Figure(score)
        )

    return StandingsPanel(
        lowest_wins=True,
        columns=tuple(str(number + 1) for number in range(rounds)),
        figures={
            seat: tuple(figure(seat, *each) for each in enumerate(results)) for seat in players
        },
        score_name=say("Total"),
        note=say("Ringed: ended the round. Filled: ended it, and was doubled."),
    )


def totals_panel(
    results: Sequence[RoundScore], players: Players, absent: Collection[int] = ()
) -> ChartPanel:
    if not results:
        return ChartPanel(about=say("The totals are charted here. The lowest wins."))
    totals = running_totals(results, players)
    curves = (
        Curve(seat, name, tuple(each[seat] for each in totals))
        for seat, name in players.items()
        if seat not in absent
    )
    return ChartPanel(tuple(curves), SCORE_NAME)


def sheet_view(
    standings: StandingsPanel, chart: ChartPanel, review: NotesPanel | None, *, is_over: bool
) -> Panels:
    """The whole page. At the end, the advisor's review may stand beside the chart."""
    below = Columns((chart,), (review,) if review else (), 0.4)
    return Panels((standings, below), faces_host=True, is_whole=is_over)
