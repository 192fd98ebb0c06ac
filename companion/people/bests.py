"""Each game's own record: a player's plays, wins and best score in it."""

from collections.abc import Iterable, Iterator

import msgspec
from msgspec import Struct

from companion.people.plays import Finish, GameKind, Play

_OPTIONS_THAT_CHANGE_NO_SCORE = "tie_ms", "window_ms", "contest_rule", "first_seat"


class GameRecord(Struct):
    """How one player has done in one game."""

    kind: GameKind
    plays: int = 0
    wins: int = 0
    best: int | None = None
    """Among the games that were played with the same options as the latest that has a score."""


class Bests:
    """Each person's best score. Scores compare only where the options were the same."""

    def __init__(self, plays: Iterable[Play] = ()) -> None:
        self._scores: dict[tuple[str | None, int], int] = {}
        for play in plays:
            self.note(play)

    def of(self, person: str, play: Play) -> int | None:
        return self._scores.get((person, _way_of(play)))

    def beaten_in(self, play: Play) -> list[Finish]:
        """Those who have done better in this game than ever before."""
        way = _way_of(play)
        return [
            finish
            for finish, score in _scores_of(play)
            if _is_better(play, score, self._scores.get((finish.person, way), score))
        ]

    def note(self, play: Play) -> None:
        if scores := [*_scores_of(play)]:
            way = _way_of(play)
            for finish, score in scores:
                if _is_better(play, score, self._scores.setdefault((finish.person, way), score)):
                    self._scores[finish.person, way] = score


def game_records(person: str, plays: Iterable[Play]) -> list[GameRecord]:
    """The most played first. `plays` are oldest first."""
    records, bests = dict[str, GameRecord](), Bests()
    for play in (each for each in plays if each.counts):
        for finish in (f for f in play.credits if f.person == person and not f.is_absent):
            bests.note(play)
            record = records.setdefault(play.kind.name, GameRecord(play.kind))
            record.plays += 1
            record.wins += finish.is_winner
            best = bests.of(person, play)
            record.best = record.best if best is None else best
    return sorted(records.values(), key=lambda each: -each.plays)


def _scores_of(play: Play) -> Iterator[tuple[Finish, int]]:
    """The scores that can be someone's best. A team's is nobody's own."""
    was_cut_short = play.kind.has_a_fixed_length and play.result and play.result.ending == "host"
    if play.counts and not was_cut_short:
        for each in play.present:
            if each.person and each.score is not None and not each.team:
                yield each, each.score


def _is_better(play: Play, score: int, than: int) -> bool:
    return score < than if play.result and play.result.lowest_wins else score > than


def _way_of(play: Play) -> int:
    """Equal for two plays of one game with the same options."""
    header = play.entry.header
    assert header is not None  # It has a result.
    options = {k: v for k, v in header.options.items() if k not in _OPTIONS_THAT_CHANGE_NO_SCORE}
    return hash((header.game, msgspec.json.encode(options, order="sorted")))
