"""Gives each gamepad, encoder and Buzz! set a lasting name, such as "gamepad1", and so a seat."""

import itertools
from collections.abc import Collection, Sequence

from companion.scenes.snapshot import Gamepad, KeyPoll
from companion.settings.buttons import BUZZ, GAMEPAD
from companion.text.messages import Message, say
from firmware_bridge.reports import Appeared, Edge, Report, Sample, Synced
from firmware_bridge.stamps import Stamp

_BUZZ_IDS = (0x054C, 0x0002), (0x054C, 0x1000)


def _kind(guid: str) -> str:
    """BUZZ or GAMEPAD, by the USB vendor and product that SDL's GUID holds, little-endian."""
    ids = tuple(int(guid[at + 2 : at + 4] + guid[at : at + 2] or "0", 16) for at in (8, 16))
    return BUZZ if ids in _BUZZ_IDS else GAMEPAD


def _title(source: str) -> Message:
    if source.startswith(BUZZ):
        return say("Buzz! set {number}", number=source.removeprefix(BUZZ))
    return say("Gamepad {number}", number=source.removeprefix(GAMEPAD))


class Gamepads:
    """Turns the window's news of gamepads into device reports.

    A new gamepad gets its seat at its first press, since many a mouse or keyboard also shows up as
    one. Two of one model look alike. If both come back, each is asked for a press, so that they
    never swap seats unnoticed.
    """

    def __init__(self, saved_guids: Sequence[str] = ()) -> None:
        self.notices: tuple[Message, ...] = ()
        self._guids: dict[str, str] = {}
        """The model that had each source last."""
        self._sources: dict[int, str] = {}
        """By SDL's number, for those that are plugged in and have a seat."""
        self._unplaced: dict[int, Gamepad] = {}
        self._asked: set[int] = set()
        self._gone: set[str] = set()
        for guid in map(str.lower, saved_guids):
            self._guids[_lowest_free(guid, self._guids)] = guid

    def take(self, poll: KeyPoll, stamp: Stamp) -> list[Report]:
        """The reports for one poll of the window."""
        reports = [report for number in poll.unplugged for report in self._unplug(number, stamp)]
        for gamepad in poll.plugged:
            vacant = self._vacant(gamepad)
            if len(vacant) == 1 and not self._asked:
                reports += self._place(gamepad, stamp)
            else:
                self._unplaced[gamepad.number] = gamepad
                if vacant:
                    self._asked.add(gamepad.number)
        edges: dict[str, list[Edge]] = {}
        for number, line, down in poll.moves:
            is_answer = number in self._asked
            if number in self._unplaced and down:
                reports += self._place(self._unplaced.pop(number), stamp)
            if number in self._sources and not is_answer:
                edges.setdefault(self._sources[number], []).append(Edge(line, down))
        if poll.plugged or poll.unplugged or reports:
            self._asked = {
                n for n in self._asked & self._unplaced.keys() if self._vacant(self._unplaced[n])
            }
            self.notices = self._notices()
        return reports + [Sample(s, stamp, tuple(edges.get(s, ()))) for s in self._sources.values()]

    def unplug_all(self, stamp: Stamp) -> list[Report]:
        """Report every gamepad as unplugged, as the window has gone. A new one finds them."""
        numbers = *self._sources, *self._unplaced
        return self.take(KeyPoll(*stamp.host, unplugged=numbers), stamp)

    def _vacant(self, gamepad: Gamepad) -> list[str]:
        """The free sources that belong to this model."""
        taken = self._sources.values()
        return sorted(
            s for s, guid in self._guids.items() if guid == gamepad.guid and s not in taken
        )

    def _place(self, gamepad: Gamepad, stamp: Stamp) -> list[Report]:
        vacant = self._vacant(gamepad)
        source = vacant[0] if vacant else _lowest_free(gamepad.guid, self._sources.values())
        self._sources[gamepad.number], self._guids[source] = source, gamepad.guid
        self._gone.discard(source)
        return [
            Appeared(source, stamp, is_debounced=True),
            Synced(source, gamepad.name, gamepad.guid, gamepad.buttons),
        ]

    def _unplug(self, number: int, stamp: Stamp) -> list[Report]:
        self._unplaced.pop(number, None)
        source = self._sources.pop(number, None)
        if source is None:
            return []
        self._gone.add(source)
        return [Appeared(source, stamp, is_debounced=True)]  # That lets go of whatever it held.

    def _notices(self) -> tuple[Message, ...]:
        gone = say("{gamepad} is unplugged. Plug it in again, or press a button on a spare.")
        alike = say("These gamepads look alike to Dibs. Whoever has {gamepad}: press any button.")
        asked = [self._vacant(self._unplaced[number])[0] for number in self._asked][:1]
        return (
            *(gone.filled(gamepad=_title(source)) for source in sorted(self._gone)),
            *(alike.filled(gamepad=_title(source)) for source in asked),
        )


def _lowest_free(guid: str, taken: Collection[str]) -> str:
    sources = (f"{_kind(guid)}{number}" for number in itertools.count(1))
    return next(source for source in sources if source not in taken)
