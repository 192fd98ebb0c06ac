"""The rules of Flip Six: a state and a move give the next state, and what happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from companion.api import Event, Players, Refusal, say, short_name
from companion.games.flip_six import actions as do
from companion.games.flip_six import scoring
from companion.games.flip_six.cards import BOTTOM_ROW, DECK, SLOTS, TOP_ROW, left_of, partner_of
from companion.games.flip_six.scoring import HouseRules, RoundEnded, ScoredState


class Step(StrEnum):
    """What must happen next."""

    DEAL = auto()
    REVEAL = auto()
    DRAW = auto()
    PLACE = auto()
    FINISH = auto()
    OVER = auto()

    @property
    def is_between_rounds(self) -> bool:
        return self in (Step.DEAL, Step.OVER)


_OUT_OF_STEP = {
    Step.DEAL: say("The next step is to deal"),
    Step.REVEAL: say("The next step is to turn up one card of each row"),
    Step.DRAW: say("The next step is to draw"),
    Step.PLACE: say("The next step is to replace, eliminate or discard"),
    Step.FINISH: say("The next step is to pass or declare"),
    Step.OVER: say("The next step is to put the cards away: the game is over"),
}


class Card(NamedTuple):
    """A card in a player's hand, face up or face down."""

    number: int
    is_up: bool = False


Hand = Mapping[int, Card]
"""A player's cards by slot. An eliminated column's slots are missing."""


@dataclass(frozen=True, slots=True)
class State(ScoredState):
    """The whole game, hidden cards included. Players are shown a `Sight` of it."""

    step: Step = Step.DEAL
    dealer: int = 0
    seat: int = 0
    """Whose turn it is."""
    turns_taken: int = 0
    """In this round, by all seats together."""
    hands: Mapping[int, Hand] = field(default_factory=dict)
    deck: tuple[int, ...] = ()
    """Top first."""
    discards: tuple[int, ...] = ()
    """Top last."""
    drawn: int | None = None
    pile: do.Pile | None = None
    """Where this turn's card came from or, after a reshuffle, must come from."""
    ender: int | None = None
    """The seat that ended the round, by declaring or by having every card face up."""
    was_declared: bool = False
    was_reshuffled: bool = False
    """Whether this round's deck has been made anew, from cards that everyone saw."""
    latest_turns: Mapping[int, do.PlayedTurn] = field(default_factory=dict)
    """What each seat did on its latest turn of this round."""
    may_declare: int | None = None
    """The seat that has just passed. It can declare after all, until the next player draws."""

    def before_the_pass(self) -> "State":
        """How things stand for the seat that `may_declare`."""
        assert self.may_declare is not None
        seat, turns_taken = self.may_declare, self.turns_taken - 1
        return replace(self, step=Step.FINISH, seat=seat, turns_taken=turns_taken, may_declare=None)

    def after(self, seat: int) -> int:
        """The seat that plays after this one."""
        return left_of(seat, list(self.players))


Outcome = tuple[State, list[Event]]

_STEPS: dict[type[do.Move], Step] = {
    do.Deal: Step.DEAL,
    do.Reveal: Step.REVEAL,
    do.Reshuffle: Step.DRAW,
    do.Draw: Step.DRAW,
    do.Replace: Step.PLACE,
    do.Eliminate: Step.PLACE,
    do.Discard: Step.PLACE,
    do.Pass: Step.FINISH,
    do.Declare: Step.FINISH,
}


def begin(players: Players, rules: HouseRules) -> State:
    """The state before the first deal."""
    return State(scoring.in_seat_order(players), rules)


def apply(state: State, move: do.Move) -> Outcome:
    """The state after a move, and its events. Raises `Refusal` if the move is not allowed."""
    if isinstance(move, do.Declare) and move.seat == state.may_declare:
        state = replace(state, ender=move.seat, was_declared=True, may_declare=None)
        return state, [RoundEnded(move.seat, True), do.Turn(state.seat, last=True)]
    if _STEPS[type(move)] is not state.step:
        raise Refusal(_OUT_OF_STEP[state.step])
    if getattr(move, "seat", state.seat) != state.seat:
        name = short_name(state.players[state.seat])
        raise Refusal(say("It is the turn of {name}, at seat {seat}", name=name, seat=state.seat))
    match move:
        case do.Deal():
            return _deal(state, move)
        case do.Reshuffle():
            return _reshuffle(state, move.deck), [do.Reshuffled()]
        case do.Reveal():
            return _reveal(state, move.slots)
        case do.Draw():
            return _draw(state, move.pile)
        case do.Replace() | do.Eliminate() | do.Discard():
            return _place(state, move)
        case do.Pass() | do.Declare():
            return _finish(state, declares=isinstance(move, do.Declare))


def _deal(state: State, deal: do.Deal) -> Outcome:
    if sorted(deal.deck) != sorted(DECK):
        raise Refusal(say("A deal takes all 55 cards: four each of 0 to 12, one −1 and two −2"))
    if deal.dealer not in state.players:
        raise Refusal(say("Nobody plays at seat {seat}", seat=deal.dealer))
    if state.results and deal.dealer != state.after(state.dealer):
        raise Refusal(
            say("The deal passes clockwise, to seat {seat}", seat=state.after(state.dealer))
        )
    cards = iter(deal.deck)
    state = State(
        state.players,
        state.rules,
        state.results,
        Step.REVEAL,
        deal.dealer,
        seat=state.after(deal.dealer),
        hands={seat: {slot: Card(next(cards)) for slot in SLOTS} for seat in state.players},
        discards=(next(cards),),
        deck=tuple(cards),
    )
    return state, [do.Dealt(len(state.results) + 1, deal.dealer), do.Turn(state.seat, last=False)]


def _reshuffle(state: State, deck: tuple[int, ...]) -> State:
    if state.deck:
        raise Refusal(say("Only an empty deck is made anew"))
    if sorted(deck) != sorted(state.discards[:-1]):
        raise Refusal(say("The new deck is all the discards but the top one"))
    return replace(state, deck=deck, discards=state.discards[-1:], pile="deck", was_reshuffled=True)


def _reveal(state: State, slots: tuple[int, int]) -> Outcome:
    if min(slots) not in TOP_ROW or max(slots) not in BOTTOM_ROW:
        raise Refusal(say("Turn up one card of each row: one of slots 1 to 3, and one of 4 to 6"))
    hand = state.hands[state.seat]
    hands = {**state.hands, state.seat: {s: Card(hand[s].number, s in slots) for s in SLOTS}}
    cards = hand[slots[0]].number, hand[slots[1]].number
    return replace(state, hands=hands, step=Step.DRAW), [do.Revealed(state.seat, slots, cards)]


def _draw(state: State, pile: do.Pile) -> Outcome:
    if state.pile not in (None, pile):
        raise Refusal(say("The deck is made anew only to be drawn from"))
    if pile == "discard":
        card, state = state.discards[-1], replace(state, discards=state.discards[:-1])
    elif state.deck:
        card, state = state.deck[0], replace(state, deck=state.deck[1:])
    else:
        raise Refusal(say("The deck is empty, so a reshuffle comes first"))
    state = replace(state, drawn=card, pile=pile, step=Step.PLACE, may_declare=None)
    return state, [do.Drew(state.seat, pile, card)]


def _place(state: State, move: do.Replace | do.Eliminate | do.Discard) -> Outcome:
    seat, drawn, hand = state.seat, state.drawn, dict(state.hands[state.seat])
    assert drawn is not None
    assert state.pile is not None
    event: do.Replaced | do.Eliminated | do.Discarded
    if isinstance(move, do.Discard):
        if state.pile == "discard":
            raise Refusal(say("A card from the discard pile must be played"))
        thrown = [drawn]
        event = do.Discarded(seat, drawn)
    elif move.slot not in hand:
        raise Refusal(say("There is no card in slot {slot}", slot=move.slot))
    elif isinstance(move, do.Replace):
        old = hand[move.slot]
        hand[move.slot] = Card(drawn, is_up=True)
        thrown = [old.number]
        event = do.Replaced(seat, move.slot, drawn, old.number, was_hidden=not old.is_up)
    elif hand[move.slot] == Card(drawn, is_up=True):
        del hand[move.slot]
        other = hand.pop(partner_of(move.slot)).number
        thrown = [drawn, drawn, other]
        event = do.Eliminated(seat, move.slot, drawn, other)
    else:
        raise Refusal(say("Slot {slot} does not show a {number}", slot=move.slot, number=drawn))
    state = replace(
        state,
        step=Step.FINISH,
        hands={**state.hands, seat: hand},
        discards=(*state.discards, *thrown),
        latest_turns={**state.latest_turns, seat: do.PlayedTurn(state.pile, event)},
        drawn=None,
        pile=None,
    )
    return state, [event]


def _finish(state: State, *, declares: bool) -> Outcome:
    events: list[Event] = []
    if state.ender is not None and declares:
        name = short_name(state.players[state.ender])
        raise Refusal(say("{name} has ended the round already", name=name))
    goes_out = all(card.is_up for card in state.hands[state.seat].values())
    if state.ender is None and (declares or goes_out):
        state = replace(state, ender=state.seat, was_declared=declares)
        events.append(RoundEnded(state.seat, declares))
    seat, turns_taken = state.after(state.seat), state.turns_taken + 1
    if seat == state.ender:
        return _score(state, seat)
    step = Step.REVEAL if turns_taken < len(state.players) else Step.DRAW
    may_declare = state.seat if state.ender is None else None
    state = replace(state, seat=seat, turns_taken=turns_taken, step=step, may_declare=may_declare)
    return state, [*events, do.Turn(seat, last=state.ender is not None)]


def _score(state: State, ender: int) -> Outcome:
    sums = {seat: sum(card.number for card in hand.values()) for seat, hand in state.hands.items()}
    results = (*state.results, scoring.result_of(sums, ender, state.was_declared, state.rules))
    step = Step.DEAL if len(results) < state.rules.rounds else Step.OVER
    state = replace(state, results=results, step=step)
    return state, [state.scored_event(len(results))]
