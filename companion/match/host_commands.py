"""The commands that every match has: pause, the photo finish, leaving and a rematch."""

from functools import lru_cache

from msgspec.structs import replace

from companion.inputs.presses import HOST_BUTTONS, Button
from companion.match.controls import LeaveWords
from companion.match.rules import Pace
from companion.match.views import Phase
from companion.scenes.commands import Command, Gesture, holding, pressing, tapping
from companion.text.messages import say

_A, _B = HOST_BUTTONS

LEAVE_HOLD_MS = 3000
_LEAVING = holding(_A, _B, together=2, hold_ms=LEAVE_HOLD_MS, is_urgent=True)
COMPARE = Command("compare", say("Compare your lane"), pressing(Button.CLAIM), in_menu=False)
UNDO = Command("undo", say("Undo"), holding(_B))
OURS = "dibs "
STEP_COMMANDS = "leave", "rematch", "settle_tie", UNDO.id
"""Those whose quick repeat does nothing."""


@lru_cache(maxsize=64)
def host_commands(
    phase: Phase,
    pace: Pace,
    has_claims: bool,
    leave: LeaveWords,
    own: tuple[Command, ...],
    taken: frozenset[str],
) -> tuple[Command, ...]:
    """A game's own commands, and those of the match whose gestures these have left free.

    Where the game has `taken` an id for a command of its own, the match's gets another.
    """
    usual = [each for each in _usual(phase, pace, leave) if has_claims or each.id != "photo"]
    if phase is Phase.OVER:
        usual = [_beside_holds(each, own) for each in usual]
    kept = [each for each in usual if not any(_clash(each, other) for other in own)]
    if phase is Phase.OVER and len(kept) < len(usual):
        kept.append(Command("leave", say("Leave"), _LEAVING))  # There is always a way out.
    return (*own, *(replace(c, id=OURS + c.id) if c.id in taken else c for c in kept))


def _usual(phase: Phase, pace: Pace, leave: LeaveWords) -> list[Command]:
    # Against the clock the host's buttons act at once. Otherwise each may be half of a chord.
    acting = pressing if pace is Pace.REAL_TIME else tapping
    photo = Command("photo", say("Who was first?"), tapping(_B))
    resume = Command(
        "resume", say("Resume") if pace is Pace.REAL_TIME else say("Play on"), acting(_A)
    )
    ask = Command("ask_to_leave", leave.command, _LEAVING)
    match phase:
        case Phase.COUNTING | Phase.RUNNING if pace is Pace.REAL_TIME:
            return [
                photo,
                Command("pause", say("Pause"), pressing(_A, is_urgent=True)),
                _unlisted("pause", pressing(_B, is_urgent=True)),
                _unlisted(ask.id, _LEAVING),
                _escape(ask.id),
            ]
        case Phase.COUNTING | Phase.RUNNING:
            pause = [Command("pause", say("Pause"), tapping(_A))] if pace is Pace.TURNS else []
            return [*pause, photo, ask, _escape(ask.id)]
        case Phase.PAUSED:
            return [resume, photo, ask, _escape(ask.id)]
        case Phase.PHOTO:
            earlier = Command("photo", say("The call before"), tapping(_B))
            return [resume, earlier, _unlisted(ask.id, _LEAVING), _escape("back")]
        case Phase.LEAVING:
            stay = Command("back", say("Stay"), acting(_B))
            return [stay, Command("leave", leave.yes, acting(_A)), _escape("back")]
        case Phase.OVER:
            rematch = Command("rematch", say("Rematch"), acting(_A))
            return [rematch, Command("leave", say("Menu"), acting(_B)), _escape("leave")]


def _beside_holds(usual: Command, own: tuple[Command, ...]) -> Command:
    """A button that the game has a hold for, such as undo, must wait to be let go."""
    held = {
        b
        for each in own
        if each.gesture and each.gesture.kind == "hold"
        for b in each.gesture.buttons
    }
    if usual.gesture and held.intersection(usual.gesture.buttons):
        return replace(usual, gesture=tapping(*usual.gesture.buttons))
    return usual


def _unlisted(id_: str, gesture: Gesture) -> Command:
    return Command(id_, "", gesture, in_menu=False)


def _escape(id_: str) -> Command:
    return _unlisted(id_, pressing(Button.ESCAPE))


def _clash(usual: Command, own: Command) -> bool:
    first, second = usual.gesture, own.gesture
    if first is None or second is None or not set(first.buttons) & set(second.buttons):
        return False
    if "hold" in (first.kind, second.kind):
        return (first.kind, first.together) == (second.kind, second.together)
    return True
