"""The host's commands for a player who goes home, or who never meant to join."""

from collections.abc import Collection

from companion.scenes.commands import Command
from companion.scenes.players import Players
from companion.text.messages import say
from companion.text.names import short_name


def leaving_commands(players: Players, left: Collection[int] = ()) -> list[Command]:
    """For each player, the command that takes them out, or that brings them back."""
    return [
        Command("bring_back", say("Bring {name} back", name=short_name(name)), argument=seat)
        if seat in left
        else Command("take_out", say("Take {name} out", name=short_name(name)), argument=seat)
        for seat, name in players.items()
    ]
