"""What the table is told: whose turn it is, what they may do, and what the advisor says."""

from collections.abc import Iterator

from companion.api import Button, Words, say
from companion.api.draw import theme
from companion.api.provisional import short_name, signed
from companion.api.provisional.draw import Line, Note
from companion.games.flip_six import actions as do
from companion.games.flip_six.advice import gift_of
from companion.games.flip_six.cards import PLAIN_WORTH
from companion.games.flip_six.rules import Step
from companion.games.flip_six.view import TableView
from companion.games.flip_six.words import card_name, in_words

_ALARM = "#b3263e"


def capitalised(words: Words) -> str:
    """A finished sentence in the user's language, with its first letter raised.

    It is for a sentence that begins with a nested phrase, such as "replace the 9".
    """
    sentence = str(words)
    return sentence[:1].upper() + sentence[1:]


def prompt_note(view: TableView) -> Note:
    """Whose turn it is and what they may do, or how the round ended."""
    sight, players = view.sight, view.players
    if not sight.hands:
        return Note(say("Shuffling"), ())
    if sight.step in (Step.DEAL, Step.OVER):
        title = say("The last round is in") if sight.step is Step.OVER else say("The round is over")
        return Note(title, (Line(view.results[-1].explanation(players), lines=2),))
    name = short_name(players[sight.seat])
    title = say("{name}’s turn", name=name)
    if sight.ender:
        title = say("{name}’s last turn", name=name)
    if not view.offered:
        return Note(title, (Line(_activity(view), theme.FADED_INK),))
    if view.is_childs_pick:
        title = say("The child picks!")
    chosen = [Line(_chosen_move(view), button=Button.CLAIM)] if view.chosen else []
    return Note(title, (Line(_instruction(view), theme.FADED_INK, 2), *chosen))


def advice_note(view: TableView) -> Note:
    """The advisor's best move with its reason and figures, or why there is none yet."""
    advice, sight = view.advice, view.sight
    if advice is None:
        words = say("Counting the cards…") if view.offered else say("It advises on your turn.")
        return Note(say("Advisor"), (Line(words, theme.FADED_INK),))
    title = say("Best: {move}", move=in_words(sight, advice.best))
    return Note(title, tuple(_advice_lines(view)))


def round_note(view: TableView) -> Note:
    """Which round it is, and who dealt it or has ended it."""
    sight, players = view.sight, view.players
    is_scored = sight.hands and sight.step in (Step.DEAL, Step.OVER)
    number = len(view.results) if is_scored else len(view.results) + 1
    lines = [Line(say("The lowest total wins."), theme.FADED_INK)]
    if sight.ender:
        name = short_name(players[sight.ender])
        if sight.was_declared:
            lines.append(Line(say("{name} has declared.", name=name), _ALARM))
        else:
            lines.append(Line(say("{name} has gone out.", name=name), _ALARM))
    elif view.dealer:
        name = short_name(players[view.dealer])
        lines.append(Line(say("{name} dealt.", name=name), theme.FADED_INK))
    return Note(
        say("Round {round} of {rounds}", round=number, rounds=sight.rules.rounds), tuple(lines)
    )


def _advice_lines(view: TableView) -> Iterator[Line]:
    advice, sight = view.advice, view.sight
    assert advice
    yield Line(capitalised(say("{sentence}.", sentence=advice.reason)))
    mean = signed(round(advice.mean, 1))
    means = say("Unseen mean: {counted} counted, {plain} plain", counted=mean, plain=PLAIN_WORTH)
    yield Line(means, theme.FADED_INK)
    if advice.doubling is not None:
        risk = f"{advice.doubling:.0%}"
        yield Line(say("Declare now: {risk} risk of doubling", risk=risk), theme.FADED_INK)
    move = view.chosen or do.Discard(0, sight.seat)
    if move in view.offered and (gift := gift_of(sight, move)) is not None:
        name = short_name(view.players[sight.next_seat])
        warning = say("Throwing {card} gives {name} a column!", card=card_name(gift), name=name)
        yield Line(warning, _ALARM)


def _activity(view: TableView) -> Words:
    if view.sight.drawn is not None:
        return say("Holding {card}…", card=card_name(view.sight.drawn))
    return say("Played.") if view.sight.step is Step.FINISH else say("Thinking…")


def _instruction(view: TableView) -> Words:
    sight = view.sight
    if view.is_childs_pick:
        return say("Which hidden card shall we swap?")
    match view.offered[0]:
        case do.Reveal(slots=(_, 0)):
            return say("Turn up one card of the top row.")
        case do.Reveal():
            return say("Now one of the bottom row.")
        case do.Draw():
            return say("Draw a card, or take {card}.", card=card_name(sight.discards[-1]))
        case do.Pass():
            return say("Play on, or declare the round over.")
    can_match = any(isinstance(choice, do.Eliminate) for choice in view.offered)
    can_discard = sight.pile == "deck"
    if can_match and can_discard:
        return say("A match! Eliminate, replace, or discard it.")
    if can_match:
        return say("A match! Eliminate or replace.")
    if can_discard:
        return say("Replace one of yours, or discard it.")
    return say("Replace one of yours.")


def _chosen_move(view: TableView) -> Words:
    assert view.chosen
    if view.is_for_the_child:
        return say("Let the child pick a hidden card")
    if view.is_childs_pick:
        return say("Swap this one")
    return capitalised(in_words(view.sight, view.chosen))
