"""What follows when a timer is flipped, or runs out."""

from dataclasses import replace

from companion.api import Event, Refusal, say
from companion.games.shelf import actions as do
from companion.games.shelf.file import TimerKind
from companion.games.shelf.rules.changes import Outcome, changed, kept, made_us, with_glass
from companion.games.shelf.rules.glasses import restarted
from companion.games.shelf.rules.rounds import end_round, halted
from companion.games.shelf.state import Glass, Position, State


def _glass(now: Position, number: int) -> tuple[Glass, TimerKind]:
    if not 0 <= number < len(now.glasses):
        raise Refusal(say("There is no such timer"))
    return now.glasses[number], now.timer_of(now.glasses[number])


def flip(state: State, move: do.Flip) -> Outcome:
    glass, timer = _glass(state.now, move.glass)
    if glass.owner and glass.owner not in state.now.players:
        raise Refusal(say("There is no such timer"))
    if not glass.flipped_ms <= move.at <= move.t:
        raise Refusal(say("A press comes before what it does"))
    if glass.is_empty(move.at):
        if glass.is_running:
            raise Refusal(say("That timer ran out before this flip"))
        glass = restarted(glass, timer, move.at, move.run_ms)
    elif timer.flip == "when_empty" or timer.starts == "on_claim":
        raise Refusal(say("Wait until the sand is out"))
    elif timer.flip == "turn_over":
        glass = replace(glass.turned_over(move.at), is_running=True)
    else:
        glass = restarted(glass, timer, move.at, move.run_ms)
    flipped = do.Flipped(timer.name, move.seat or None, glass.left_ms(move.at))
    now = with_glass(state.now, move.glass, glass)
    return changed(state, move, "timers", now, move.glass), [flipped]


def empty(state: State, move: do.Empty) -> Outcome:
    """A timer runs out. An undo takes back what followed from it, but the sand stays out."""
    glass, timer = _glass(state.now, move.glass)
    if not (glass.is_running and glass.is_empty(move.t)):
        raise Refusal(say("That timer has not just run out"))
    now = with_glass(state.now, move.glass, replace(glass, is_running=False))
    state = replace(state, now=now)
    events: list[Event] = [do.Emptied(timer.name, glass.owner)]
    at_ms = made_us(move) // 1000
    match timer.when_empty:
        case "end_round":
            return end_round(kept(state, move, "game", now), at_ms, *events)
        case "end":
            state = changed(state, move, "game", replace(halted(now, at_ms), is_ending=True))
        case "lose":
            lost = replace(halted(now, at_ms), winners=(), ended_by=timer.name)
            state = changed(state, move, "game", lost)
    return state, events
