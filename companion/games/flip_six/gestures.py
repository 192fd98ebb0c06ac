"""Which buttons pick and confirm a move in Flip Six on screen (docs/flip-six.md)."""

from typing import Any

from companion.api import (
    COLOUR_BUTTONS,
    Button,
    Command,
    Gesture,
    Match,
    holding,
    pressing,
    say,
    tapping,
)
from companion.games.flip_six.picker import DISCARD_SPOT
from companion.games.flip_six.rules import Step
from companion.games.flip_six.sight import Sight

COLUMNS = COLOUR_BUTTONS[:3]

_YELLOW_DOES = {
    Step.REVEAL: say("Start again"),
    Step.DRAW: say("Take the discard"),
    Step.PLACE: say("Discard it"),
}


def claim_gesture(match: Match[Any], seat: int) -> Gesture:
    """How the claim button acts at this seat: on the press, or on letting go.

    A seat that lacks some buttons holds claim to open its menu, so there it acts on letting go.
    """
    has_all = not seat or match.has(seat, *COLOUR_BUTTONS, Button.A, Button.B)
    return pressing(Button.CLAIM) if has_all else tapping(Button.CLAIM)


def picking_commands(
    match: Match[Any], seat: int, sight: Sight, *, is_childs_pick: bool
) -> list[Command]:
    """The commands with which this seat chooses a move, and confirms it."""
    spots = Command("touch", "", in_menu=False, choices=tuple(range(1, DISCARD_SPOT + 1)))
    if seat and not match.has(seat, Button.YELLOW):
        return [
            Command("next", say("Next choice"), tapping(Button.CLAIM)),
            Command("confirm", say("Confirm"), holding(Button.CLAIM)),
            spots,
        ]
    column_hint = say("Pick a column") if sight.step in (Step.REVEAL, Step.PLACE) else ""
    can_discard = sight.step is not Step.PLACE or sight.pile == "deck"
    other = _YELLOW_DOES[sight.step] if can_discard else ""
    if sight.step is Step.DRAW and sight.rules.kid_mode:
        other = say("The other pile")
    if is_childs_pick:
        other = say("Back")
    columns = [
        Command("column", "", pressing(button), number, hint=column_hint, in_menu=False)
        for number, button in enumerate(COLUMNS)
    ]
    if column_hint:
        columns += [
            Command("column", "", holding(button), number, hint="", in_menu=False)
            for number, button in enumerate(COLUMNS)
        ]
    return [
        *columns,
        Command("other", other, pressing(Button.YELLOW), in_menu=False),
        Command("confirm", say("Confirm"), claim_gesture(match, seat)),
        spots,
    ]
