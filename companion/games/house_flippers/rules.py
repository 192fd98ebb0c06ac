"""The rules of House Flippers with real cards: the timers, the decorators and the victory call."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from companion.api import (
    Event,
    Players,
    Refusal,
    Undone,
    colour_name,
    names_of,
    say,
    say_count,
    short_name,
)
from companion.games.house_flippers import actions as do
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.timers import (
    DECORATORS_IN_BOX,
    TIMERS_IN_BOX,
    Colour,
    RentTimer,
)

PLAYER_COUNTS = range(2, 5)
UNDO_WITHIN_MS = 10_000
MOST_CARDS, LEAST_TO_WIN = 52, 6
"""Of retirement cards."""
_MOST_TAKEN_BACK = 20

Cubes = Mapping[Colour, int]


class Purchase(NamedTuple):
    """A new timer or decorator, which its owner may undo."""

    seat: int
    timer: int
    is_decorator: bool
    made_ms: int


class Correction(NamedTuple):
    """When the host corrected a seat, and how things stood before."""

    game_ms: int
    seat: int
    timers: tuple[RentTimer, ...]
    purchases: tuple[Purchase, ...]


@dataclass(frozen=True, slots=True)
class State:
    """All that Dibs knows of a game. The cards and cubes are on the real table."""

    players: Players
    durations: Durations
    timers: tuple[RentTimer, ...] = ()
    timers_taken: int = 0
    purchases: tuple[Purchase, ...] = ()
    rent: Mapping[int, int] = field(default_factory=dict)
    """The cubes that each seat has been paid."""
    owed: Mapping[int, Cubes] = field(default_factory=dict)
    """The rent of timers that flip themselves. It adds up until its seat asks for it."""
    last_taken: Mapping[int, Cubes] = field(default_factory=dict)
    """What each such seat last asked for."""
    cards: Mapping[int, int] | None = None
    """Everyone's retirement cards, if they were counted."""
    caller: int | None = None
    winner: int | None = None
    corrections: tuple[Correction, ...] = ()
    """Those that no other move has followed."""
    has_real_timers: bool = False
    """Whether the table keeps its own sand timers, so that only victory is called here."""

    @property
    def counts(self) -> Mapping[int, int]:
        """The cards. Until they are counted, the caller has the fewest that win."""
        return self.cards or {s: LEAST_TO_WIN if s == self.caller else 0 for s in self.players}

    def timers_of(self, seat: int, colour: Colour) -> list[RentTimer]:
        return [timer for timer in self.timers if timer.seat == seat and timer.colour == colour]

    def ripe(self, seat: int, colour: Colour, game_ms: int) -> list[RentTimer]:
        """The seat's timers of this colour that have run out, so that their rent is due."""
        return [timer for timer in self.timers_of(seat, colour) if timer.is_empty(game_ms)]

    def bare_colours(self, seat: int) -> list[Colour]:
        """The colours in which the seat has a timer with no decorator."""
        bare = {t.colour for t in self.timers if t.seat == seat and not t.is_decorated}
        return [colour for colour in Colour if colour in bare]

    def last_purchase(self, seat: int) -> Purchase | None:
        for each in reversed(self.purchases):
            if each.seat == seat:
                return each
        return None

    def timers_in_box(self, colour: Colour) -> int:
        return TIMERS_IN_BOX[colour] - sum(timer.colour is colour for timer in self.timers)

    @property
    def decorators_in_box(self) -> int:
        return DECORATORS_IN_BOX - sum(timer.is_decorated for timer in self.timers)


Outcome = tuple[State, list[Event]]


def begin(players: Players, durations: Durations) -> State:
    """The state before any timer runs. Raises `Refusal` for too few or too many players."""
    if len(players) not in PLAYER_COUNTS:
        raise Refusal(say("House Flippers is for two to four players"))
    return State(players, durations)


def apply(state: State, move: do.Move) -> Outcome:
    """The state after a move, and its events. Raises `Refusal` if the move is not allowed."""
    _check_move(state, move)
    if state.corrections and not isinstance(move, do.Correct | do.TakeBack):
        state = replace(state, corrections=())
    match move:
        case do.TakeBack():
            return _take_back(state, move)
        case do.Start():
            return _start(state, move), []
        case do.Collect():
            return collect(state, move)
        case do.TakeOwed(_, seat):
            if seat not in state.owed:
                raise Refusal(say("No rent is owed"))
            owed = {each: cubes for each, cubes in state.owed.items() if each != seat}
            last_taken = {**state.last_taken, seat: state.owed[seat]}
            return replace(state, owed=owed, last_taken=last_taken), []
        case do.Count():
            return _count(state, move), []
        case do.AddTimer(t, seat, colour, at, run_ms):
            state, timer = take_timer(state, seat, colour, at, run_ms)
            return _with_purchase(state, timer, t), [do.TimerAdded(seat, colour)]
        case do.Decorate(t, seat, colour):
            state, timer = decorate(state, seat, colour)
            return _with_purchase(state, timer, t), [do.Decorated(seat, colour)]
        case do.Undo():
            return _undo(state, move), [Undone(move.seat)]
        case do.Correct():
            return _correct(state, move)
        case do.Call(_, seat, was_earlier):
            if state.caller is not None and not was_earlier:
                name = short_name(state.players[state.caller])
                raise Refusal(say("{name} has called already", name=name))
            return replace(state, caller=seat, cards=None), [do.Called(seat)]
        case do.Dismiss() | do.Confirm():
            if state.caller is None:
                raise Refusal(say("Nobody has called victory"))
            if isinstance(move, do.Dismiss):
                return replace(state, caller=None, cards=None), []
            return replace(state, winner=state.caller), []


def _check_move(state: State, move: do.Move) -> None:
    if state.winner is not None and not isinstance(move, do.TakeBack | do.Count):
        raise Refusal(say("The game is over"))
    if state.has_real_timers:
        if not isinstance(move, do.Victory):
            raise Refusal(say("This game is played with real timers"))
    elif isinstance(move, do.Start) != (state.timers_taken == 0):
        raise Refusal(say("A game starts once, and before anything else"))
    if not 0 <= getattr(move, "at", 0) <= move.t:
        raise Refusal(say("A press comes before what it does"))
    seat = getattr(move, "seat", None)
    if seat is not None and seat not in state.players:
        raise Refusal(say("Nobody plays at seat {seat}", seat=seat))


def _count(state: State, move: do.Count) -> State:
    if state.caller is None:
        raise Refusal(say("Nobody has called victory"))
    if move.seat is None:
        return replace(state, cards=None)
    least = LEAST_TO_WIN if move.seat == state.caller else 0
    if not least <= move.cards <= MOST_CARDS:
        raise Refusal(say("Type a number from {least} to {most}", least=least, most=MOST_CARDS))
    return replace(state, cards={**state.counts, move.seat: move.cards})


def _start(state: State, start: do.Start) -> State:
    if len(start.run_ms) != len(state.players):
        raise Refusal(say("Each player starts with one gray timer"))
    for seat, run_ms in zip(state.players, start.run_ms, strict=True):
        state, _ = take_timer(state, seat, Colour.GRAY, start.t, run_ms)
    return state


def collect(state: State, move: do.Collect) -> Outcome:
    """Pays and flips a seat's timers of one colour that have run out.

    A timer pays once, however long ago it ran out.
    """
    ripe = state.ripe(move.seat, move.colour, move.t)
    if not ripe:
        raise Refusal(say("No {colour} timer has run out", colour=colour_name(move.colour)))
    if len(move.run_ms) != len(ripe):
        raise Refusal(
            say_count(
                "{count} {colour} timers are flipped, not {given}",
                "{count} {colour} timers are flipped, not {given}",
                len(ripe),
                colour=colour_name(move.colour),
                given=len(move.run_ms),
            )
        )
    for timer, run_ms in zip(ripe, move.run_ms, strict=True):
        _check_run(state, move.colour, run_ms)
        from_ms = max(move.at or move.t, timer.ends_ms)
        state = _with_timer(state, timer.restarted(from_ms, run_ms))
    cubes = sum(timer.pays for timer in ripe)
    rent = {**state.rent, move.seat: state.rent.get(move.seat, 0) + cubes}
    if move.is_owed:
        owed = Counter(state.owed.get(move.seat, {})) + Counter({move.colour: cubes})
        state = replace(state, owed={**state.owed, move.seat: dict(owed)})
    return replace(state, rent=rent), [do.Rent(move.seat, move.colour, cubes)]


def check_timer_in_box(state: State, colour: Colour) -> None:
    """Raises `Refusal`, naming who has them, if every timer of this colour is in use."""
    if state.timers_in_box(colour) == 0:
        holders = sorted({timer.seat for timer in state.timers if timer.colour is colour})
        raise Refusal(
            say_count(
                "No {colour} timer is left: {names} has them",
                "No {colour} timer is left: {names} have them",
                len(holders),
                colour=colour_name(colour),
                names=names_of(holders, state.players),
            )
        )


def take_timer(
    state: State, seat: int, colour: Colour, from_ms: int, run_ms: int
) -> tuple[State, RentTimer]:
    """Gives a seat a timer from the box, running from `from_ms`."""
    check_timer_in_box(state, colour)
    _check_run(state, colour, run_ms)
    number = state.timers_taken + 1
    timer = RentTimer(number, seat, colour, flipped_ms=from_ms, ends_ms=from_ms + run_ms)
    return replace(state, timers=(*state.timers, timer), timers_taken=timer.number), timer


def decorate(state: State, seat: int, colour: Colour) -> tuple[State, RentTimer]:
    """Puts a decorator under the seat's bare timer of this colour that runs out first.

    The sand runs on, and the next rent is already doubled.
    """
    bare = [timer for timer in state.timers_of(seat, colour) if not timer.is_decorated]
    if not bare:
        raise Refusal(say("No bare {colour} timer to decorate", colour=colour_name(colour)))
    if state.decorators_in_box == 0:
        raise Refusal(
            say_count(
                "The only decorator is in use",
                "All {count} decorators are in use",
                DECORATORS_IN_BOX,
            )
        )
    timer = replace(min(bare, key=lambda timer: timer.ends_ms), is_decorated=True)
    return _with_timer(state, timer), timer


def _with_purchase(state: State, timer: RentTimer, game_ms: int) -> State:
    """Notes a purchase of this timer, or else of its decorator, as a new timer has none."""
    purchase = Purchase(timer.seat, timer.number, timer.is_decorated, game_ms)
    return replace(state, purchases=(*state.purchases, purchase))


def _undo(state: State, move: do.Undo) -> State:
    last = state.last_purchase(move.seat)
    if last is None:
        raise Refusal(say("Nothing to undo"))
    if move.at - last.made_ms > UNDO_WITHIN_MS:
        raise Refusal(say("Too late to undo. The host can correct it"))
    timer = next(timer for timer in state.timers if timer.number == last.timer)
    state = replace(state, purchases=tuple(each for each in state.purchases if each is not last))
    if last.is_decorator:
        return _with_timer(state, replace(timer, is_decorated=False))
    return _without_timer(state, timer)


def _take_back(state: State, move: do.TakeBack) -> Outcome:
    if state.winner is not None:
        return replace(state, winner=None), [Undone(state.winner)]
    if not state.corrections or state.corrections[-1].game_ms != move.t:
        raise Refusal(say("Nothing to undo"))
    *earlier, last = state.corrections
    state = replace(state, timers=last.timers, purchases=last.purchases, corrections=(*earlier,))
    return state, [Undone(last.seat)]


def _correct(state: State, move: do.Correct) -> Outcome:
    seat, colour = move.seat, move.colour
    before = Correction(move.t, seat, state.timers, state.purchases)
    state = replace(state, corrections=(*state.corrections, before)[-_MOST_TAKEN_BACK:])
    # The host has overruled this seat, so its earlier purchases are no longer its own to undo.
    state = replace(state, purchases=tuple(each for each in state.purchases if each.seat != seat))
    timers, name = state.timers_of(seat, colour), short_name(state.players[seat])
    match move.change:
        case "add_timer":
            state, _ = take_timer(state, seat, colour, move.t, move.run_ms)
            return state, [do.TimerAdded(seat, colour)]
        case "add_decorator":
            return decorate(state, seat, colour)[0], [do.Decorated(seat, colour)]
        case "remove_timer":
            if not timers:
                raise Refusal(
                    say("{name} has no {colour} timer", name=name, colour=colour_name(colour))
                )
            newest_bare = max(timers, key=lambda timer: (not timer.is_decorated, timer.number))
            return _without_timer(state, newest_bare), [do.Removed(seat, colour, "timer")]
        case "remove_decorator":
            decorated = [timer for timer in timers if timer.is_decorated]
            if not decorated:
                reason = say("{name} has no decorated {colour} timer")
                raise Refusal(reason.filled(name=name, colour=colour_name(colour)))
            state = _with_timer(state, replace(decorated[-1], is_decorated=False))
            return state, [do.Removed(seat, colour, "decorator")]


def _check_run(state: State, colour: Colour, run_ms: int) -> None:
    if not state.durations.allows(colour, run_ms):
        reason = say("A {colour} timer of this game cannot run for {length} ms")
        raise Refusal(reason.filled(colour=colour_name(colour), length=run_ms))


def _with_timer(state: State, timer: RentTimer) -> State:
    timers = tuple(timer if each.number == timer.number else each for each in state.timers)
    return replace(state, timers=timers)


def _without_timer(state: State, timer: RentTimer) -> State:
    return replace(state, timers=tuple(each for each in state.timers if each is not timer))
