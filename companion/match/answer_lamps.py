"""Answers a gesture with light, for players whose eyes are on their cards."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from companion.inputs.presses import COLOUR_BUTTONS, Button, Control, Press
from companion.match.match import Match
from firmware_bridge.stamps import ms

YES_LAMP, NO_LAMP = 0x20FF60, 0xFF1010

# When the light goes on and off. Two blinks at 2.5 Hz stay under the limit of 3 Hz.
_YES_MS, _NO_MS = (0, 500), (0, 200, 400, 600)


class _Answer(NamedTuple):
    colour: int
    buttons: tuple[Button, ...]
    switches_ns: tuple[int, ...]


class AnswerLamps:
    """Lights a seat's lamps in answer: a green flash for done, and two red blinks for refused.

    The light is on the buttons that the hand does not cover: on claim after a colour, and on the
    colours after claim. So a refused claim never looks like a winning one.
    """

    def __init__(self, match: Match[Any]) -> None:
        self._match = match
        self._answers: dict[int, _Answer] = {}
        self._on_claim: set[int] = set()

    def note(self, presses: Iterable[Press]) -> None:
        """A new press ends the answer to the one before."""
        for seat, button, _ in (press.control for press in presses):
            if seat:
                self._answers.pop(seat, None)
                if button is Button.CLAIM:
                    self._on_claim.add(seat)
                else:
                    self._on_claim.discard(seat)

    def confirm(self, seat: int) -> None:
        self._answer(seat, YES_LAMP, _YES_MS)

    def refuse(self, seat: int) -> None:
        self._answer(seat, NO_LAMP, _NO_MS)

    def deadlines(self) -> Iterator[int]:
        return (due for answer in self._answers.values() for due in answer.switches_ns)

    def lamps(self, now_ns: int) -> dict[Control, int]:
        return {
            Control(seat, button): answer.colour
            for seat, answer in self._answers.items()
            if sum(due <= now_ns for due in answer.switches_ns) % 2
            for button in answer.buttons
        }

    def _answer(self, seat: int, colour: int, switches_ms: tuple[int, ...]) -> None:
        free = tuple(each for each in COLOUR_BUTTONS if self._match.has(seat, each))
        buttons = free if free and seat in self._on_claim else (Button.CLAIM,)
        switches_ns = tuple(self._match.real_ns + ms(each) for each in switches_ms)
        self._answers[seat] = _Answer(colour, buttons, switches_ns)
