"""Gives the table its room, and keeps that in step with the disk and the clock."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import timedelta
from functools import cached_property, partial

from companion.errors import DibsError
from companion.match.catalogue import catalogue
from companion.match.history import Archive
from companion.match.recall import recall, save_tonight
from companion.people.calendar import NIGHT
from companion.people.room import Recalled, Room
from companion.table.store import Store
from firmware_bridge.clock import is_wall_clock_right, wall_clock
from firmware_bridge.stamps import Clock, us


class RoomKeeper:
    """Loads and saves the table's `Room`, and tells it of a long gap between games.

    The records are read while the table starts, so the room is seldom waited for.
    """

    def __init__(self, store: Store, clock: Clock, on_new_evening: Callable[[], object]) -> None:
        self._store, self._clock, self._on_new_evening = store, clock, on_new_evening
        self._reading: Future[Recalled | None] | None = store.in_background(self._read)
        self._restart_the_gap()
        self._is_unsaved = False

    @property
    def room(self) -> Room:
        room = self._room
        if self._reading and self._reading.done():
            recalled, self._reading = self._reading.result(), None
            if recalled:
                room.take(recalled)
        return room

    def recall(self) -> None:
        self._reading = self._store.in_background(self._read)

    def look_at_the_clock(self) -> None:
        """Tells the room if a night has passed since the last game.

        The table's own clock never leaps, but it stands still while a laptop sleeps.
        """
        ran = timedelta(microseconds=(self._clock() - self._played_ns) // us(1))
        gap = wall_clock().astimezone() - self._played_date
        if gap > NIGHT or ran > NIGHT:
            self.room.note_a_gap(ran, is_sure=gap - ran < NIGHT)
            self._restart_the_gap()

    def note_play(self) -> None:
        self._restart_the_gap()
        self._is_unsaved = True

    def save(self) -> None:
        """Saves the evening in the background, if anything has changed."""
        if self._is_unsaved:
            kept = self.room.kept(wall_clock().astimezone())
            self._is_unsaved = False
            self._store.in_background(partial(save_tonight, self._store.records_folder, kept))

    @cached_property
    def _room(self) -> Room:
        reading, self._reading = self._reading, None
        recalled = reading.result() if reading and reading.done() else self._read()
        room = Room(recalled, wall_clock().astimezone(), is_clock_right=is_wall_clock_right())
        room.on_change, room.on_new_evening = self.note_play, self._on_new_evening
        return room

    def _restart_the_gap(self) -> None:
        self._played_ns = self._clock()
        self._played_date = wall_clock().astimezone()

    def _read(self) -> Recalled | None:
        """Reads the people, without the host's edits if those are damaged. The menu says so."""
        folder, games = self._store.records_folder, catalogue().games
        for edits in None, ():
            with suppress(DibsError):
                return recall(Archive(folder, games, edits), folder)
        return None
