"""What a viewer sees of House Flippers with real cards. Nothing in it is secret."""

from collections.abc import Mapping

from companion.api import GameView
from companion.api.provisional import View
from companion.games.house_flippers.corrections import Cell
from companion.games.house_flippers.durations import Durations
from companion.games.house_flippers.rules import State


class StreetView(GameView, frozen=True, tag="house-flippers/street"):
    """A house for each seat, with its timers in the windows."""

    painter = "companion.games.house_flippers.draw.screen"
    draws_pause = draws_ending = True

    state: State
    self_flipping: frozenset[int] = frozenset()
    """The seats that lack colour buttons, whose timers therefore flip themselves."""
    decorating_until_ns: Mapping[int, int] = {}
    cursor: Cell | None = None
    """Where the host is correcting, if they are."""


class HouseLesson(View, frozen=True, tag="house-flippers/lesson"):
    """The game in one screen, for its lobby."""

    painter = "companion.games.house_flippers.draw.lesson"

    durations: Durations
