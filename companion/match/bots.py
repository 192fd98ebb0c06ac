"""Plays the bots of a game that does not run its own: now and then, each gives a command."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from companion.judging.ranking import Claim
from companion.match.controls import CLAIM
from companion.match.views import Phase
from companion.scenes.commands import Command, Order, moment
from firmware_bridge.stamps import ms

if TYPE_CHECKING:
    from companion.match.match_scene import MatchScene

_THINKS_MS = 700, 1800


class Bots:
    """A match's bots. Each thinks afresh when its commands change, so that people can follow."""

    def __init__(self, scene: "MatchScene[Any]") -> None:
        self._scene = scene
        self._chance = Random(f"bots {scene.progress.header.seed}")
        self._thinking: dict[int, tuple[int, Sequence[Command]]] = {}
        """When each will act, and on which commands."""

    def deadlines(self) -> list[int]:
        return [due_ns for due_ns, _ in self._thinking.values()]

    def step(self) -> None:
        scene = self._scene
        for seat, level in scene.roster.bots.items():
            commands = scene.playing_commands(seat) if scene.phase is Phase.RUNNING else ()
            due_ns, before = self._thinking.get(seat, (0, None))
            if commands == before and due_ns > scene.now_ns:
                continue
            self._thinking[seat] = scene.now_ns + ms(self._chance.randint(*_THINKS_MS)), commands
            if commands and commands == before:
                self._give(seat, scene.controls.choose_for_bot(seat, level, commands, self._chance))
                self.step()  # Its move may have given anyone other commands.
                return

    def _give(self, seat: int, command: Command | None) -> None:
        scene, chance, now_ns = self._scene, self._chance, self._scene.now_ns
        if command is None:
            return
        argument = chance.choice(command.choices) if command.choices else command.argument
        if command.id == CLAIM.id:
            target = argument if isinstance(argument, int) else None
            scene.controls.claim(Claim(seat, moment(now_ns), target), scene.match.game_ms)
        else:
            number = chance.randint(*command.numbers) if command.numbers else 0
            order = Order(command.id, argument, seat, moment(now_ns), now_ns, now_ns, number=number)
            scene.controls.obey(order)
