"""A visitor's turn at the sand timers of House Flippers with real cards."""

from dataclasses import replace
from typing import Any, cast

from companion.games.house_flippers.durations import Durations, TimerSeconds
from companion.games.house_flippers.game import GAME, HouseOptions, PracticeRules
from companion.games.house_flippers.practice import PracticeControls
from companion.games.house_flippers.rules import State
from companion.match.match_scene import MatchScene
from companion.match.starting import begin_practice
from companion.scenes.events import Cue, Event
from companion.scenes.players import Players
from companion.scenes.services import Table

_SHORT = Durations(TimerSeconds(gray=4, brown=5, red=6, yellow=7))


class _QuickRules(PracticeRules):
    def begin(self, players: Players, options: HouseOptions) -> State:
        return State(players, _SHORT)


class TimerControls(PracticeControls):
    """A practice where each visitor adds a timer and collects rent, if they have the buttons."""

    @property
    def is_done(self) -> bool:
        asked = [seat for seat in self.seats if self._asked_of(seat)]
        return bool(asked) and not any(map(self._left, asked))

    def _asked_of(self, seat: int) -> list[str]:
        return [name for name in ("timer", "rent") if self._has_buttons_for(seat, name)]


class _Unreported:
    """The real table, but programs are told nothing of what happens at it."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __getattr__(self, name: str) -> Any:
        return getattr(self._table, name)

    def announce(self, what: Event | Cue) -> None:
        self._table.show(what)


def begin_timers(table: Table, players: Players) -> MatchScene[State]:
    """Begins a practice with short timers, which leaves no record."""
    game = replace(GAME, rules=_QuickRules(), controls=TimerControls)
    return begin_practice(cast(Table, _Unreported(table)), game, players, {}, way_out=None)
