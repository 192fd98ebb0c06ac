"""The judge, as a record holds it."""

from collections.abc import Mapping
from operator import attrgetter

from companion.games.judge import actions as do
from companion.games.judge import rules
from companion.games.judge.presets import Preset
from companion.match.progress import Options, Progress, Rulebook


class JudgeOptions(Options, frozen=True, kw_only=True):
    preset: str = "open"
    rules: Preset = Preset()


def _scores(progress: Progress[rules.State]) -> tuple[str, Mapping[int, int]]:
    if progress.state.preset.is_scored:
        return "Points", progress.state.position.scores
    return "Races won", {
        seat: form.firsts for seat, form in progress.claim_log.tally.race_counts.items()
    }


RULEBOOK = Rulebook(
    name="judge",
    options=JudgeOptions,
    moves=do.Move,
    begin=lambda players, options: rules.State(options.rules, players),
    apply=rules.apply,
    players=attrgetter("players"),
    scores=_scores,
    has_clock=False,
    has_one_prize=lambda options: options.rules.has_rounds,
    best_reactions_us=lambda state: {seat: each.best_us for seat, each in state.reactions.items()},
)
