"""The headlines that any match can have: of a race, of the lead, and of the result."""

from collections.abc import Sequence

from companion.judging.margins import margin_in_words
from companion.judging.ranking import Ranking
from companion.match.teams import Sides
from companion.panels.headline import Headline
from companion.panels.players import PlayerLine
from companion.records.result import Result
from companion.scenes.players import Players
from companion.text.messages import Words, say, say_count
from companion.text.names import NO_SCORE, dotted, list_of, names_of, short_name, signed


def race_headline(ranking: Ranking, players: Players) -> Headline:
    """Who was first, and by how much."""
    words = say("was first")
    if ranking.dead_heat:
        words = say("wins the toss, after a dead heat")
    elif ranking.order[1:]:
        words = say("was first, by {margin}", margin=margin_in_words(ranking.order[1]))
    seat, pressed_ns = ranking.winner, ranking.order[0].claim.stamp.host.latest
    return Headline(
        words, seat=seat, name=short_name(players[seat]), since_ns=pressed_ns, is_a_race=True
    )


def lead_headline(lines: Sequence[PlayerLine], players: Players, sides: Sides) -> Headline | None:
    """None while there is nothing to tell."""
    leaders = [each.seat for each in lines if each.place == 1]
    if len(leaders) < sum(each.place is not None for each in lines):
        ahead = sides.names(leaders, players)
        count, names = len(ahead), list_of(ahead)
        return Headline(say_count("{names} leads", "{names} share the lead", count, names=names))
    has_begun = any(each.score not in ("0", NO_SCORE) for each in lines)
    return Headline(say("All are level")) if len(leaders) > 1 and has_begun else None


def result_headline(result: Result, players: Players, cause: Words, sides: Sides) -> Headline:
    """Such as "Ana wins!" or "You all lose". `cause` is the game's own word on how it ended."""
    winners, about = result.winners, ending_words(result, players, sides) or cause
    if result.together and winners:
        return Headline(say("You all win!"), about, mood="win", art="podium")
    if not winners:
        words = say("You all lose") if result.together else say("The game is over")
        return Headline(words, about, art="timer")
    won = sides.names(winners, players)
    count, names = len(won), list_of(won)
    words = say_count("{names} wins!", "{names} share the win!", count, names=names)
    if count < len(winners):
        about = dotted(names_of(winners, players), about)
    if score := result.score_of(winners[0]):
        about = about or say("With a score of {score}", score=signed(score))
    if len(winners) > 1:
        return Headline(words, about, mood="win", art="podium")
    return Headline(words, about, winners[0])


def ending_words(result: Result, players: Players, sides: Sides) -> Words:
    """What the scores alone would not explain, if anything."""
    if result.tied:
        others = list_of(sides.names(set(result.tied) - set(result.winners), players))
        return say("On the tie-break, ahead of {names}", names=others)
    if result.trailing:
        names, count = names_of(result.trailing, players), len(result.trailing)
        return say_count("{names} lost on time", "{names} lost on time", count, names=names)
    return ""
