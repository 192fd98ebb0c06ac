"""The host's sheet of everyone's timers and decorators, worked by any seat's buttons."""

from typing import NamedTuple

from companion.games.house_flippers.play import Play
from companion.games.house_flippers.timers import Colour
from companion.inputs.presses import Button


class Cell(NamedTuple):
    seat: int
    colour: Colour
    is_decorators: bool


class Sheet:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._cells = [
            Cell(seat, colour, is_decorators)
            for seat in play.state.players
            for colour in Colour
            for is_decorators in (False, True)
        ]
        self._index = 0

    @property
    def cursor(self) -> Cell:
        return self._cells[self._index]

    def press(self, button: Button) -> bool:
        """Returns whether the cursor moved."""
        seat, colour, is_decorators = self.cursor
        row = len(self._cells) // len(self._play.state.players)
        step = {Button.GRAY: -1, Button.BROWN: 1, Button.CLAIM: row}.get(button, 0)
        self._index = (self._index + step) % len(self._cells)
        if button is Button.YELLOW:
            self._play.correct(seat, colour, "add_decorator" if is_decorators else "add_timer")
        elif button is Button.RED:
            self._play.correct(
                seat, colour, "remove_decorator" if is_decorators else "remove_timer"
            )
        return step != 0
