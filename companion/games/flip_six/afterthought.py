"""Declaring after a turn has passed. It takes two different presses, so that it is never a slip."""

from companion.api import Button, Command, Match, holding, pressing, say, short_name, tapping
from companion.games.flip_six import actions as do
from companion.games.flip_six.gestures import claim_gesture
from companion.games.flip_six.rules import State
from companion.games.flip_six.sight import Sight


class Afterthought:
    """A person's chance to declare. It lasts until the next player draws."""

    def __init__(self, match: Match[State]) -> None:
        self.state = match.state.before_the_pass()
        self.seat, self.sight = self.state.seat, Sight.of(self.state)
        self.is_meant = False
        """Whether its player has chosen to declare, and has only to confirm that."""
        self.holds_a_bot_back = match.state.seat in match.roster.bots
        self._match = match

    @property
    def is_shown(self) -> bool:
        """Whether the screen shows this choice, and not the next player's."""
        return self.is_meant or self.holds_a_bot_back

    @property
    def offered(self) -> tuple[do.Pass, do.Declare]:
        return do.Pass(0, self.seat), do.Declare(0, self.seat)

    @property
    def chosen(self) -> do.Pass | do.Declare:
        passing, declaring = self.offered
        return declaring if self.is_meant else passing

    def commands(self, seat: int) -> list[Command]:
        """The commands to declare or play on, for its own seat or, as 0, for the table."""
        has_yellow = not seat or self._match.has(seat, Button.YELLOW)
        name = short_name(self.state.players[self.seat])
        label = say("Don’t declare") if self.is_meant else say("Declare…")
        hint = label if self.is_shown else say("{name}: declare", name=name)
        gesture = pressing(Button.YELLOW) if has_yellow else tapping(Button.CLAIM)
        commands = [Command("think_again", label, gesture, hint=hint, in_menu=False)]
        if self.is_shown:
            label = say("Yes, declare") if self.is_meant else say("Play on")
            gesture = claim_gesture(self._match, seat) if has_yellow else holding(Button.CLAIM)
            commands.append(Command("settle", label, gesture))
        return commands
