"""Gives each gamepad, encoder and Buzz! set a lasting name, such as "gamepad1"."""

from collections.abc import Sequence

from companion.scenes.snapshot import Gamepad, KeyPoll
from companion.settings.buttons import BUZZ, GAMEPAD
from firmware_bridge.reports import Appeared, Edge, Report, Sample, Synced, Trouble
from firmware_bridge.stamps import Stamp

_BUZZ_IDS = (0x054C, 0x0002), (0x054C, 0x1000)
_ASKING = "gamepads alike"


def _kind(guid: str) -> str:
    """BUZZ or GAMEPAD, by the USB vendor and product that SDL's GUID holds, little-endian."""
    ids = tuple(int(guid[at + 2 : at + 4] + guid[at : at + 2] or "0", 16) for at in (8, 16))
    return BUZZ if ids in _BUZZ_IDS else GAMEPAD


def _title(source: str) -> str:
    return source.replace(GAMEPAD, "Gamepad ").replace(BUZZ, "Buzz! set ")


class Gamepads:
    """Turns the window's news of gamepads into device reports.

    Two gamepads of one model look alike. If both are plugged in again, it asks a player to press a
    button, so that they never swap seats unnoticed.
    """

    def __init__(self, known_guids: Sequence[str] = ()) -> None:
        self._guids: dict[str, str] = {}
        """By source, in the order of their places."""
        self._sources: dict[int, str] = {}
        """By SDL's number, for those that are plugged in and have a place."""
        self._unplaced: dict[int, Gamepad] = {}
        for guid in known_guids:
            self._new_place(guid.lower())

    def take(self, poll: KeyPoll, stamp: Stamp) -> list[Report]:
        """The reports for one poll of the window."""
        reports = [report for number in poll.unplugged for report in self._unplug(number, stamp)]
        for gamepad in poll.plugged:
            vacant = self._vacant(gamepad)
            if len(vacant) > 1 or any(
                each.guid == gamepad.guid for each in self._unplaced.values()
            ):
                self._unplaced[gamepad.number] = gamepad
            else:
                reports += self._place(gamepad, stamp)
        edges: dict[str, list[Edge]] = {source: [] for source in self._sources.values()}
        for number, line, down in poll.moves:
            if number in self._unplaced and down:
                reports += self._place(self._unplaced.pop(number), stamp)
            elif (source := self._sources.get(number)) in edges and source:
                edges[source].append(Edge(line, down))
        if poll.plugged or poll.unplugged or reports:
            reports.append(Trouble(_ASKING, self._question()))
        return reports + [Sample(source, stamp, tuple(each)) for source, each in edges.items()]

    def unplug_all(self, stamp: Stamp) -> list[Report]:
        """Report every gamepad as unplugged, as the window has gone. A new one finds them."""
        numbers = *self._sources, *self._unplaced
        return self.take(KeyPoll(*stamp.host, unplugged=numbers), stamp)

    def _vacant(self, gamepad: Gamepad) -> list[str]:
        taken = self._sources.values()
        return [s for s, guid in self._guids.items() if guid == gamepad.guid and s not in taken]

    def _new_place(self, guid: str) -> str:
        count = sum(_kind(other) == _kind(guid) for other in self._guids.values())
        source = f"{_kind(guid)}{count + 1}"
        self._guids[source] = guid
        return source

    def _place(self, gamepad: Gamepad, stamp: Stamp) -> list[Report]:
        source = next(iter(self._vacant(gamepad)), None) or self._new_place(gamepad.guid)
        self._sources[gamepad.number] = source
        return [
            Appeared(source, stamp, is_debounced=True),
            Synced(source, gamepad.name, gamepad.guid, gamepad.buttons),
            Trouble(source, None),
        ]

    def _unplug(self, number: int, stamp: Stamp) -> list[Report]:
        self._unplaced.pop(number, None)
        source = self._sources.pop(number, None)
        if source is None:
            return []
        # Appearing afresh lets go of whatever it held.
        text = f"{_title(source)} is unplugged. Plug it in again, or play on without it."
        return [Appeared(source, stamp, is_debounced=True), Trouble(source, text)]

    def _question(self) -> str | None:
        for gamepad in self._unplaced.values():
            whose = next(map(_title, self._vacant(gamepad)), "the new gamepad")
            return f"These gamepads look alike to Dibs. Whoever has {whose}: press any button."
        return None
