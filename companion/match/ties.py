"""The commands with which the host says who won a tie, on the last page of any game."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from companion.inputs.presses import Button
from companion.match.progress import Progress
from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import Command, holding
from companion.text.messages import say

_SETTLE = "settle_tie"
_UNDO = Command(_SETTLE, say("Undo"), holding(Button.B))


def with_tie_commands(own: Sequence[Command], progress: Progress[Any]) -> Sequence[Command]:
    """A game's own commands for the host, and those for its tie, if it ended in one."""
    result = progress.result
    tied = progress.sides.one_of_each(progress.tied_seats)
    if result is None or len(tied) < 2:
        return own
    label, players = say("{name} won the tie"), progress.players
    commands = [
        Command(_SETTLE, label.filled(name=progress.sides.names([seat], players)[0]), argument=seat)
        for seat in tied
        if not (result.tied and seat in result.winners)
    ]
    if result.tied:
        commands.append(Command(_SETTLE, say("Share the win")))
    if progress.was_tie_settled_last:
        own = [*(each for each in own if each.gesture != _UNDO.gesture), _UNDO]
    listing = replace(HOST_MENU, label=say("Who won the tie?"))
    return [*commands, *(each for each in own if each.id != HOST_MENU.id), listing]
