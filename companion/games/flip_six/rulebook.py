"""Flip Six on screen, as a record holds it."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from companion.games.flip_six import actions as do
from companion.games.flip_six import rules, scoring
from companion.match.progress import Rulebook
from companion.records.lines import Action

_BEATS_MS: dict[type[Action], int] = {do.Deal: 3000, do.Reveal: 1600, do.Pass: 600}


def scored_rulebook(
    name: str,
    moves: Any,
    begin: Callable[..., Any],
    apply: Callable[..., Any],
    after_the_end: tuple[type[Action], ...] = (),
) -> Rulebook[Any]:
    """For either mode. Its state has `players` and `results`."""
    return Rulebook(
        name=name,
        options=scoring.HouseRules,
        moves=moves,
        begin=begin,
        apply=apply,
        players=attrgetter("players"),
        scores=lambda progress: (
            scoring.COUNTS,
            scoring.totals_of(progress.state.results, progress.players),
        ),
        has_clock=False,
        outcome=lambda state: scoring.sheet_of(state.results, state.players),
        chart=lambda state: scoring.running_totals(state.results, state.players),
        after_the_end=after_the_end,
        beat_ms=lambda action: _BEATS_MS.get(type(action), 800),
    )


RULEBOOK: Rulebook[rules.State] = scored_rulebook("flip-six", do.Move, rules.begin, rules.apply)
