"""Finds the command that a phone asks for, if that is on offer."""

from collections.abc import Sequence

from companion.inputs.presses import Request
from companion.scenes.command_list import HOST_MENU
from companion.scenes.commands import Command
from companion.scenes.events import Refusal
from companion.scenes.names import ASK_NAME
from companion.text.messages import say
from companion.text.names import signed

_COVER_THE_SCREEN = ASK_NAME.id, HOST_MENU.id


def command_for_phone(request: Request, offered: Sequence[Command]) -> Command | None:
    """None if it is not on offer. Raises `Refusal` for a typed number that is out of range."""
    asked = request.id, request.argument, request.number
    found = next((each for each in offered if each.answers(*asked)), None)
    if found and request.id not in _COVER_THE_SCREEN:
        return found
    for command in offered:
        if command.id == request.id and command.numbers:
            least, most = map(signed, command.numbers)
            raise Refusal(say("Type a number from {least} to {most}", least=least, most=most))
    return None
