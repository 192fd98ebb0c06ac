"""The undo of old records. It gives no time back, and lets any player take back any pass."""

from dataclasses import replace

from companion.api import Refusal, say
from companion.games.shelf import actions as do
from companion.games.shelf.rules.changes import Outcome, with_glass
from companion.games.shelf.state import State


def undo_as_before(state: State, move: do.Undo) -> Outcome:
    """One part can be taken back past changes to others, but not past the end of a round."""
    parts = [each.part for each in state.earlier]
    places = [n for n, part in enumerate(parts) if move.part in (None, part) or part == "game"]
    if not places or move.part not in (None, parts[places[-1]]):
        raise Refusal(say("Nothing to undo"))
    number, now = places[-1], state.now
    part, before, _, place = state.earlier[number]
    match part:
        case "timers":
            now = with_glass(now, place[0], before.glasses[place[0]])
        case "turns":
            now = replace(now, clock=before.clock)
        case "scores":
            now = replace(now, sheet=before.sheet)
        case _:
            now = replace(before, names=now.names)
    earlier = *state.earlier[:number], *state.earlier[number + 1 :]
    return State(now, earlier), [do.TakenBack(move.seat or None, part)]
