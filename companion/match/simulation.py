"""A desk for games among bots: nobody is told anything, and the record is kept in memory."""

from collections.abc import Iterable

from companion.match.events import Cue, Event
from companion.records.lines import Action, Header
from companion.records.reading import LoadedRecord
from companion.settings.sections import Settings
from firmware_bridge.stamps import Window


class Simulation:
    """For one game."""

    def __init__(self, settings: Settings, seed: int) -> None:
        self.settings = settings
        self.cut_off = frozenset[int]()
        self.lines: list[Header | Action] = []
        self._seed = seed

    def announce(self, what: Event | Cue) -> None:
        return

    def new_seed(self) -> int:
        return self._seed

    def unheard(self, span: Window, seats: Iterable[int]) -> frozenset[int]:
        return frozenset()

    def open_record(self, start: Header | LoadedRecord) -> "Simulation":
        self.lines = [start if isinstance(start, Header) else start.header]
        return self

    def write(self, action: Action) -> None:
        self.lines.append(action)

    def close(self) -> None:
        return
