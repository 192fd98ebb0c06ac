"""What the table is told: whose turn it is, what they may do, and what the advisor says."""

from collections.abc import Iterator

from companion.api import Button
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


def prompt_of(view: TableView) -> Note:
    sight, players = view.sight, view.players
    if not sight.hands:
        return Note("Shuffling", ())
    if sight.step in (Step.DEAL, Step.OVER):
        title = "The last round is in" if sight.step is Step.OVER else "The round is over"
        return Note(title, (Line(view.results[-1].explanation(players), lines=2),))
    name = short_name(players[sight.seat], 14)
    title = f"{name}’s {'last ' * bool(sight.ender)}turn"
    if not view.offered:
        return Note(title, (Line(_doing(view), theme.FADED_INK),))
    if view.is_childs_pick:
        title = "The child picks!"
    chosen = [Line(_chosen(view), button=Button.CLAIM)] if view.chosen else []
    return Note(title, (Line(_task(view), theme.FADED_INK, 2), *chosen))


def advice_of(view: TableView) -> Note:
    advice, sight = view.advice, view.sight
    if advice is None:
        words = "Counting the cards…" if view.offered else "It advises on your turn."
        return Note("Advisor", (Line(words, theme.FADED_INK),))
    return Note(f"Best: {in_words(sight, advice.best)}", tuple(_advice_lines(view)))


def round_of(view: TableView) -> Note:
    sight, players = view.sight, view.players
    number = len(view.results) + (sight.step not in (Step.DEAL, Step.OVER) or not sight.hands)
    lines = [Line("The lowest total wins.", theme.FADED_INK)]
    if sight.ender:
        how = "declared" if sight.was_declared else "gone out"
        lines.append(Line(f"{short_name(players[sight.ender], 14)} has {how}.", _ALARM))
    elif view.dealer:
        lines.append(Line(f"{short_name(players[view.dealer], 14)} dealt.", theme.FADED_INK))
    return Note(f"Round {number} of {sight.rules.rounds}", tuple(lines))


def _advice_lines(view: TableView) -> Iterator[Line]:
    advice, sight = view.advice, view.sight
    assert advice
    yield Line(f"{advice.reason[0].upper()}{advice.reason[1:]}.")
    mean = signed(round(advice.mean, 1))
    yield Line(f"Unseen mean: {mean} counted, {PLAIN_WORTH} plain", theme.FADED_INK)
    if advice.doubling is not None:
        yield Line(f"Declare now: {advice.doubling:.0%} risk of doubling", theme.FADED_INK)
    move = view.chosen or do.Discard(0, sight.seat)
    if move in view.offered and (gift := gift_of(sight, move)) is not None:
        name = short_name(view.players[sight.next_seat], 10)
        yield Line(f"Throwing {card_name(gift)} gives {name} a column!", _ALARM)


def _doing(view: TableView) -> str:
    if view.sight.drawn is not None:
        return f"Holding {card_name(view.sight.drawn)}…"
    return "Played." if view.sight.step is Step.FINISH else "Thinking…"


def _task(view: TableView) -> str:
    sight = view.sight
    if view.is_childs_pick:
        return "Which hidden card shall we swap?"
    match view.offered[0]:
        case do.Reveal(slots=(_, bottom)):
            return "Now one of the bottom row." if bottom else "Turn up one card of the top row."
        case do.Draw():
            return f"Draw a card, or take {card_name(sight.discards[-1])}."
        case do.Pass():
            return "Play on, or declare the round over."
    can_match = any(isinstance(choice, do.Eliminate) for choice in view.offered)
    first = "A match! Eliminate, replace" if can_match else "Replace one of yours"
    return f"{first}, or discard it." if sight.pile == "deck" else f"{first.replace(',', ' or')}."


def _chosen(view: TableView) -> str:
    assert view.chosen
    if view.is_for_the_child:
        return "Let the child pick a hidden card"
    words = "swap this one" if view.is_childs_pick else in_words(view.sight, view.chosen)
    return words[0].upper() + words[1:]
