"""Lengths of time and a file's values, in words."""

from collections.abc import Iterator

from companion.api import Message, Words, from_english, list_of, say, say_count
from companion.games.shelf.file import ShelfFile, TimerKind, Turns


def length_in_words(seconds: float) -> Message:
    """Such as "45 s", "3 min" or "2 min 30 s"."""
    minutes, rest = divmod(seconds, 60)
    if seconds < 60 or (rest and seconds < 120):
        return say("{seconds:g} s", seconds=seconds)
    if rest:
        return say("{minutes:g} min {seconds:g} s", minutes=minutes, seconds=round(rest, 2))
    return say("{minutes:g} min", minutes=minutes)


def own_words(game: str, text: str) -> Words:
    """The name of the game in a file, its line about itself or the name of one of its timers.

    The catalogues have these under the name of each file that comes with Dibs. So a word is
    translated only where that game has it, and what users have typed stays as it is.
    """
    return from_english(text, context=f"shelf: {game}")


def title_of(file: ShelfFile) -> Words:
    return own_words(file.name, file.name)


def about(file: ShelfFile) -> Words:
    """A line for the menu, for a file that brings none."""
    parts: list[Words] = [
        words
        for has, words in (
            (file.timers, say("sand timers")),
            (file.turns, say("a turn clock")),
            (file.scores, say("a score sheet")),
            (file.first is not None, say("who was first")),
        )
        if has
    ]
    return say("With {parts}", parts=list_of(parts)) if parts else say("Records who won")


def timer_facts(timer: TimerKind) -> Iterator[Words]:
    if timer.ours:
        yield say("Dibs’s duration")
    if timer.owner == "seat":
        yield say("{count} for each player", count=timer.count)
    elif timer.count > 1:
        yield say("{count} for the table", count=timer.count)
    if timer.starts == "on_claim":
        yield say("The first claim starts it")
    elif timer.button != "none":
        yield {
            "restart": say("A press restarts it"),
            "turn_over": say("A press turns it over"),
            "when_empty": say("Flip it when empty"),
        }[timer.flip]
    if timer.when_empty != "ring":
        yield {
            "end_round": say("Its end ends the round"),
            "end": say("Its end ends the game"),
            "lose": say("If it runs out, all lose"),
        }[timer.when_empty]
    if timer.seat:
        yield say("Seat {seat} flips it", seat=timer.seat)


def turn_facts(turns: Turns) -> Iterator[Words]:
    lengths = [length_in_words(each) for each in (*turns.seconds_by_seat, turns.seconds) if each]
    if not lengths:
        yield say("Counts each player’s time")
    elif turns.per_turn:
        yield say("{length} a turn", length=list_of(lengths))
    else:
        yield say("{length} for the game", length=list_of(lengths))
    if turns.increment:
        yield say("{length} more after each turn", length=length_in_words(turns.increment))
    if turns.delay:
        yield say("The first {length} are free", length=length_in_words(turns.delay))
    if turns.nudge_seconds:
        yield say("A nudge every {length}", length=length_in_words(turns.nudge_seconds))
    if lengths:
        yield say("Out of time, you lose") if turns.when_out == "lose" else say("It only rings")


def score_facts(file: ShelfFile) -> Iterator[Words]:
    if not (scores := file.scores):
        return
    if file.together:
        yield say("All win or lose together")
    elif scores.best == "lowest":
        yield say("The lowest total wins")
    else:
        yield say("The highest total wins")
    if scores.categories:
        yield say_count("{count} category", "{count} categories", len(scores.categories))
    if scores.target:
        yield say("It ends at {target}", target=scores.target)


def round_facts(file: ShelfFile) -> Iterator[Words]:
    if rounds := file.rounds:
        if rounds.count:
            yield say_count("{count} round", "{count} rounds", rounds.count)
        if rounds.seconds:
            yield say("{length} a round", length=length_in_words(rounds.seconds))
        if rounds.break_seconds:
            yield say("Breaks of {length}", length=length_in_words(rounds.break_seconds))
