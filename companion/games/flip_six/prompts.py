"""What the player to move is asked to do, on the screen and on a phone alike."""

from typing import TYPE_CHECKING

from companion.api import Headline, Words, say, short_name
from companion.games.flip_six import actions as do
from companion.games.flip_six.words import card_name, in_words

if TYPE_CHECKING:
    from companion.games.flip_six.view import TableView


def instruction(view: "TableView") -> Words:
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


def chosen_move(view: "TableView") -> Words:
    assert view.chosen
    if view.is_for_the_child:
        return say("Let the child pick a hidden card")
    if view.is_childs_pick:
        return say("Swap this one")
    return in_words(view.sight, view.chosen)


def headline_of(view: "TableView") -> Headline:
    sight = view.sight
    if not sight.hands:
        return Headline(say("Shuffling"))
    if view.is_scored:
        return Headline(say("The round is over"), view.results[-1].explanation(view.players))
    if view.is_childs_pick:
        return Headline(say("The child picks!"), seat=sight.seat)
    words = say("{name}’s last turn") if sight.ender else say("{name}’s turn")
    return Headline(words.filled(name=short_name(view.players[sight.seat])), seat=sight.seat)
