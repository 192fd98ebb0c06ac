"""The host's commands for a player who goes home, or who never meant to join."""

from companion.scenes.commands import Command
from companion.text.messages import say
from companion.text.names import short_name


def take_out_command(seat: int, name: str) -> Command:
    label = say("Take {name} out", name=short_name(name))
    return Command("take_out", label, argument=seat)


def bring_back_command(seat: int, name: str) -> Command:
    label = say("Bring {name} back", name=short_name(name))
    return Command("bring_back", label, argument=seat)
