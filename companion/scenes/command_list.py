"""The list of all that is on offer, so that a finger, a mouse or the host can give any command."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from companion.inputs.presses import COLOUR_BUTTONS, Button, Request
from companion.scenes.commands import Command, holding, pressing, tapping
from companion.scenes.players import Players
from companion.text.messages import Words, say

SHOW_COMMANDS = Request("show_commands")
"""With a seat, it shows that seat's."""
HIDE_COMMANDS = Request("hide_commands")
HOST_MENU = Command("list_open", say("More"), holding(Button.A), in_menu=False)
"""A scene offers this, to let the host's two buttons reach the commands that have no gesture."""
CHOOSE_FROM_THE_LIST = Command("list_choose", say("Choose"), tapping(Button.A))
WORKING_THE_LIST = (
    CHOOSE_FROM_THE_LIST,
    Command("list_move", say("Next"), tapping(Button.B), 1),
    Command("list_move", "", pressing(Button.BROWN), 1),
    Command("list_move", "", pressing(Button.GRAY), -1),
    Command("list_close", say("Close"), holding(Button.B)),
    Command("list_close", "", pressing(Button.ESCAPE)),
)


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
    cursor: int | None = None
    """While the host's buttons work it."""

    @classmethod
    def of(
        cls, seat: int, offers: Mapping[int, Sequence[Command]], players: Players
    ) -> "CommandList":
        listed = {each: _listed(each, commands) for each, commands in offers.items()}
        seats = [each for each in sorted(listed) if listed[each]]
        seat = seat if seat in seats else next(iter(seats), 0)
        tabs = tuple((each, players.get(each) or say("The table")) for each in seats)
        return cls(seat, tabs, listed[seat])

    @classmethod
    def for_the_host(cls, commands: Sequence[Command], chosen: Request | None) -> "CommandList":
        listed = _listed(0, [each for each in commands if each.gesture is None])
        requests = [each.request for each in listed]
        return cls(0, (), listed, requests.index(chosen) if chosen in requests else 0)

    def request_at(self, step: int) -> Request | None:
        """That of the command which lies so far from the cursor."""
        commands = self.commands
        return commands[((self.cursor or 0) + step) % len(commands)].request if commands else None


def _listed(seat: int, commands: Sequence[Command]) -> tuple[ListedCommand, ...]:
    """Those that are worth a line, each once."""
    listed: dict[Request, ListedCommand] = {}
    for command in commands:
        buttons = command.gesture.buttons if command.gesture else ()
        is_left_out = command.numbers or buttons == (Button.TAB,) or command.id == HOST_MENU.id
        if command.label and not is_left_out:
            colour = buttons[0] if len(buttons) == 1 and buttons[0] in COLOUR_BUTTONS else None
            request = Request(command.id, seat, command.argument)
            listed.setdefault(request, ListedCommand(command.label, request, colour))
    return tuple(listed.values())
