"""Makes the panels that tell of a race, and of a game that has been played."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from companion.judging.margins import duration_words, margin_in_words
from companion.judging.ranking import Ranking
from companion.judging.words import behind_text
from companion.match.clock import minutes_text
from companion.panels.players import ChartPanel, Curve, Lane, RacePanel
from companion.records.lines import SummaryLine
from companion.scenes.players import Players
from companion.text.messages import Words, say
from companion.text.names import short_name
from firmware_bridge.stamps import us

_ZOOM = 8
"""A claim that is so many times further behind than the second stands at the picture's edge."""


def race_panel(
    ranking: Ranking, players: Players, remarks: Iterable[Words] = (), out: Collection[int] = ()
) -> RacePanel:
    """A race as lanes. The seats that are `out` have had their chance, and are dimmed."""
    names = tuple(players[each.seat] for each in ranking.order)
    return RacePanel(_lanes(ranking, names, frozenset(out)), tuple(remarks))


@lru_cache(maxsize=4)
def _lanes(ranking: Ranking, names: tuple[str, ...], out: frozenset[int]) -> tuple[Lane, ...]:
    first, *others = ranking.order
    spans = []
    for placing in ranking.order:
        beside = (others[0] if others and placing is first else placing).claim.stamp
        window = first.claim.stamp.beside(beside)[placing is not first]
        spans.append((placing.behind_ns - window.width / 2, placing.behind_ns + window.width / 2))
    left = min(begins for begins, _ in spans)
    reach = _ZOOM * (spans[min(1, len(others))][1] - left)
    width = max(1, min(max(ends for _, ends in spans) - left, reach))
    return tuple(
        Lane(
            placing.seat,
            names[number],
            behind_text(ranking, placing) if number or ranking.dead_heat else say("first"),
            round(min(1, (begins - left) / width), 3),
            round(min(1, (ends - left) / width), 3),
            is_out=placing.seat in out,
        )
        for number, (placing, (begins, ends)) in enumerate(zip(ranking.order, spans, strict=True))
    )


def chart_panel(summary: SummaryLine, score_name: Words) -> ChartPanel:
    """A game's scores over time, with its length, its closest call and its best reaction."""
    absent = summary.result.absent if summary.result else ()
    curves = tuple(
        Curve(each.seat, each.name, each.chart)
        for each in summary.seats
        if len(each.chart) > 1 and each.seat not in absent
    )
    names = {each.seat: short_name(each.name) for each in summary.seats}
    facts: list[tuple[Words, Words]] = [(say("Length"), minutes_text(summary.t))]
    if margin := summary.closest_margin:
        winner = names.get(summary.closest[0].seat, "")
        closest = say("{name}, by {margin}", name=winner, margin=margin_in_words(margin))
        facts.append((say("Closest call"), closest))
    reactions = [
        (s.best_reaction_us, s.seat) for s in summary.seats if s.best_reaction_us is not None
    ]
    if reactions:
        best_us, seat = min(reactions)
        best = say("{name}, {duration}", name=names[seat], duration=duration_words(us(best_us)))
        facts.append((say("Best reaction"), best))
    return ChartPanel(curves, score_name, tuple(facts))
