"""A result in words, for the last page and for the phones alike."""

from companion.records.result import Result
from companion.scenes.players import Players
from companion.text.messages import Message, Words, say, say_count
from companion.text.names import names_of


def result_words(result: Result, players: Players) -> Message:
    """Such as "Ana wins!" or "You all lose"."""
    if result.together:
        return say("You all win!") if result.winners else say("You all lose")
    if not result.winners:
        return say("The game is over")
    names = names_of(result.winners, players)
    return say_count("{names} wins!", "{names} share the win!", len(result.winners), names=names)


def ending_words(result: Result, players: Players) -> Words:
    """What the scores alone would not explain, if anything."""
    if result.tied:
        others = names_of(set(result.tied) - set(result.winners), players)
        return say("On the tie-break, ahead of {names}", names=others)
    if result.trailing:
        names, count = names_of(result.trailing, players), len(result.trailing)
        return say_count("{names} lost on time", "{names} lost on time", count, names=names)
    return ""
