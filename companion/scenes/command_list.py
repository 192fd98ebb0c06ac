"""The list of all that is on offer, so that a finger or a mouse can give any command."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.inputs.presses import COLOUR_BUTTONS, Button, Request
from companion.scenes.commands import Command
from companion.scenes.players import Players
from companion.text.messages import Words, say

SHOW_COMMANDS = Request("show_commands")
"""With a seat, it shows that seat's."""
HIDE_COMMANDS = Request("hide_commands")


class ListedCommand(Struct, frozen=True):
    """A command's words, what a touch on them asks for, and its colour button, if it has one."""

    label: Words
    request: Request
    colour: Button | None = None


class CommandList(Struct, frozen=True):
    """One seat's commands, or as 0 the table's, and a tab for each who has any."""

    seat: int
    tabs: tuple[tuple[int, Words], ...]
    commands: tuple[ListedCommand, ...]

    @classmethod
    def of(
        cls, seat: int, offers: Mapping[int, Sequence[Command]], players: Players
    ) -> "CommandList":
        listed = {each: _listed(each, commands) for each, commands in offers.items()}
        seats = [each for each in sorted(listed) if listed[each]]
        seat = seat if seat in seats else next(iter(seats), 0)
        tabs = tuple((each, players.get(each) or say("The table")) for each in seats)
        return cls(seat, tabs, listed[seat])


def _listed(seat: int, commands: Sequence[Command]) -> tuple[ListedCommand, ...]:
    listed: dict[Request, ListedCommand] = {}
    for command in commands:
        buttons = command.gesture.buttons if command.gesture else ()
        if command.label and buttons != (Button.TAB,):
            colour = buttons[0] if len(buttons) == 1 and buttons[0] in COLOUR_BUTTONS else None
            request = Request(command.id, seat, command.argument)
            listed.setdefault(request, ListedCommand(command.label, request, colour))
    return tuple(listed.values())
