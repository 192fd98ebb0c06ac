"""Reads what only older records have: a summary with no result, and an option out of place."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from companion.records.lines import Header, SummaryLine
from companion.records.result import Result, ranked

_SCORES_THAT_RANK_NOBODY = {
    "house-flippers": ("Cubes of rent", "Races won"),
    "house-flippers-screen": ("Retirement cards",),
    "shelf": ("Seconds taken", "Rounds played", "Races won"),
    "flip-six": (),
    "flip-six-scores": (),
    "judge": (),
}
"""By the name of each game that came with Dibs then."""
_LOWEST = "Points (the lowest wins)"


def result_of_old(
    summary: SummaryLine, game: str, seats: Iterable[int], lowest_wins: bool | None
) -> Result:
    """The summary's winners, with the others placed by the ends of their charts.

    `lowest_wins` is what the game says of its scores today, if it is installed and says so.
    """
    scores = {each.seat: each.chart[-1] for each in summary.seats if each.chart}
    if summary.counts in _SCORES_THAT_RANK_NOBODY.get(game, ()):
        scores = {}
    if game in _SCORES_THAT_RANK_NOBODY:
        lowest_wins = summary.counts == _LOWEST
    elif lowest_wins is None:
        lowest_wins = _seems_lowest(summary, scores)
    places = ranked(seats, scores or None, lowest_wins=lowest_wins, winners=summary.winners)
    return Result(winners=summary.winners, places=places, lowest_wins=lowest_wins)


def _seems_lowest(summary: SummaryLine, scores: Mapping[int, int]) -> bool:
    """Guesses the direction from what the scores are called, or else from who won."""
    if "lowest" in summary.counts:
        return True
    won = [score for seat, score in scores.items() if seat in summary.winners]
    return bool(won) and max(won) == min(scores.values()) < max(scores.values())


def with_old_options(header: Header, fields: Mapping[str, object]) -> Header:
    """Flip Six's `kid_mode` once stood at the top of the header, and not among its options."""
    if "kid_mode" not in fields or not header.game.startswith("flip-six"):
        return header
    return replace(header, options=header.options | {"kid_mode": fields["kid_mode"]})
