"""How an evening is put in words, on screen and in the terminal alike."""

from companion.judging.margins import duration_words, margin_in_words
from companion.people.evenings import Moment, Standing
from companion.people.plays import Play, points_of
from companion.text.messages import Message, Words, number_words, say, say_count
from companion.text.names import list_of, printable, short_name
from firmware_bridge.stamps import Margin, us


def points_words(points: float) -> Message:
    """Such as "4" or "2.5"."""
    return number_words(round(points, 2))


def shares_words(standing: Standing) -> Message:
    """What a player's points were for."""
    playing, beating, winning = (points_words(points_of(each)) for each in standing.shares)
    words = say("{playing} for playing, {beating} for rivals beaten, {winning} for wins")
    return words.filled(playing=playing, beating=beating, winning=winning)


def outcome_words(play: Play | None) -> Message:
    if play is None:
        return say("unreadable")
    if play.is_struck:
        return say("struck: it does not count")
    if play.entry.summary is None:
        return say("unfinished")
    sides = {each.side: each.team or each.name for each in play.finishes if each.is_winner}
    if not (winners := [*map(short_name, sides.values())]):
        return say("no winner")
    return say_count("{names} won", "{names} won", len(winners), names=list_of(winners))


def moment_words(moment: Moment) -> tuple[Message, Words]:
    """Its title, and its figure."""
    if moment.kind == "closest_call":
        margin = margin_in_words(Margin(us(moment.us), us(moment.blur_us)))
        return say("Closest call"), say("by {margin}", margin=margin)
    if moment.kind == "quickest_hand":
        return say("Quickest hand"), duration_words(us(moment.us))
    minutes, seconds = divmod(round(moment.us / 1e6), 60)
    length = say("{minutes} min {seconds} s") if minutes else say("{seconds} s")
    return say("Slowest thinker"), length.filled(minutes=minutes, seconds=seconds)


def left_out_words(damage: str) -> Message:
    return say("A game is left out, as its record can’t be read. {cause}", cause=printable(damage))
