"""The table's clients: whatever shows the game or is told of it, such as the window."""

from collections.abc import Callable, Iterable
from operator import methodcaller
from typing import Protocol

from companion.errors import DibsError
from companion.scenes.events import Event
from companion.scenes.players import Players
from companion.table.table import RunningTable
from companion.text.messages import say
from companion.text.names import printable


class Client(Protocol):
    """An output of the table, such as the window. The loop calls it, so it must never wait."""

    def tell(self, event: Event, players: Players) -> None:
        """Takes each event as it happens."""

    def update(self, table: RunningTable) -> None:
        """Called when the picture may have changed. `table.snapshot()` gives it."""


class Clients:
    """All of a table's clients. One that fails is dropped and reported, and the game goes on."""

    def __init__(self, table: RunningTable, clients: Iterable[Client]) -> None:
        self._table = table
        self._clients = list(clients)

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            self._call(methodcaller("tell", event, self._table.scene.players))

    def update(self) -> None:
        self._table.changed_this_step = self._table.has_news
        self._table.has_news = False
        self._call(methodcaller("update", self._table))

    def _call(self, method: Callable[[Client], object]) -> None:
        for client in list(self._clients):
            try:
                method(client)
            except DibsError:
                raise  # Its message says why Dibs cannot go on.
            except Exception as error:
                self._clients.remove(client)
                words = say("An output has failed, and play goes on without it: {cause}")
                self._table.warnings.append(words.filled(cause=printable(repr(error)[:120])))
