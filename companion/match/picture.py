"""The view of a match, as far as its record tells it."""

from typing import Any

from companion.match.clock import ClockReading
from companion.match.game import Game
from companion.match.progress import Progress
from companion.match.rematch import series_wins
from companion.match.rules import Pace
from companion.match.views import GameView, MatchView, Phase
from companion.scenes.players import Roster


def picture(game: Game, progress: Progress[Any], board: GameView, clock: ClockReading) -> MatchView:
    """A live match and a replay each add what only they know, such as the phase."""
    score_name, scores = progress.scores
    return MatchView(
        board=board,
        title=game.title,
        roster=Roster(progress.players, Roster.of(progress.header).bots),
        phase=Phase.RUNNING,
        clock=clock,
        scores=dict(scores),
        score_name=score_name,
        standings=progress.standings,
        absent=tuple(progress.absent),
        result=progress.result,
        go_word=game.go_word if game.rules.pace is Pace.REAL_TIME else None,
        target_name=game.target_name,
        race_counts=dict(progress.claim_log.tally.race_counts),
        series=series_wins(progress.header, progress.winners or (), progress.players),
    )
