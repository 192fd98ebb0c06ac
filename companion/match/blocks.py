"""What a phone shows of any match, whatever its game: the race and the result."""

from collections.abc import Iterable

from companion.judging.ranking import Ranking
from companion.judging.words import behind_text, headline
from companion.match.result_words import ending_words, result_words
from companion.records.result import Result
from companion.scenes.blocks import Card, Lane, Race
from companion.scenes.players import Players
from companion.text.messages import Words, say
from companion.text.names import short_name

_ZOOM = 8
"""A claim that is so many times further behind than the second stands at the picture's edge."""


def race_block(ranking: Ranking, players: Players, remarks: Iterable[Words]) -> Race:
    first, *others = ranking.order
    if not others:
        words = say("{name} was first", name=short_name(players[first.seat]))
        return Race(words, first.seat, (), tuple(remarks))
    spans = []
    for placing in ranking.order:
        beside = (placing if placing is not first else others[0]).claim.stamp
        window = first.claim.stamp.beside(beside)[placing is not first]
        spans.append((placing.behind_ns - window.width / 2, placing.behind_ns + window.width / 2))
    left = min(begins for begins, _ in spans)
    width = max(1, min(max(ends for _, ends in spans) - left, _ZOOM * (spans[1][1] - left)))
    lanes = tuple(
        Lane(
            placing.seat,
            players[placing.seat],
            behind_text(ranking, placing) if number or ranking.dead_heat else say("first"),
            *(round(min(1, (edge - left) / width), 3) for edge in span),
        )
        for number, (placing, span) in enumerate(zip(ranking.order, spans, strict=True))
    )
    return Race(headline(ranking, players), first.seat, lanes, tuple(remarks))


def result_card(result: Result, players: Players) -> Card:
    words, winners = result_words(result, players), result.winners
    if len(winners) == 1 and not result.together:
        return Card(words, ending_words(result, players), seat=winners[0])
    return Card(words, ending_words(result, players), is_marked=bool(winners))
