"""Keeps the phones' server running, and gives up on one that fails again and again."""

from importlib.resources import files
from typing import TYPE_CHECKING

from companion.match.catalogue import catalogue
from companion.records.pictures import pictures_folder
from companion.settings.sections import PhoneSettings
from companion.table.phones.server_link import Link
from companion.web import messages as web
from firmware_bridge.stamps import seconds

if TYPE_CHECKING:
    from companion.table.table import RunningTable

_MOST_QUICK_FAILURES, _QUICK_NS = 3, seconds(10)


class ServerKeeper:
    """Holds the link to the server. While phones are off it has none, and sends nothing."""

    def __init__(self, table: "RunningTable") -> None:
        self.link: Link | None = None
        self.has_failed = False
        """Whether it has failed too often to be launched again."""
        self._table = table
        self._failures_ns: list[int] = []

    def open(self, link: Link) -> None:
        self.link = link
        self.has_failed, self._failures_ns = False, []

    def launch(self, host: str) -> None:
        """Starts a server, and welcomes it. `host` is the name that it listens on, if any."""
        assert self.link is not None
        self.link.launch()
        names = filter(None, (self._table.settings[PhoneSettings].address, host))
        art = {g.name: str(files(g.package) / "assets") for g in catalogue().games if g.package}
        pictures = str(pictures_folder(self._table.records_folder))
        self.link.send(web.Welcome(tuple(names), art, pictures))

    def note_a_failure(self) -> None:
        now_ns = self._table.now_ns
        recent = (each for each in self._failures_ns if now_ns - each < _QUICK_NS)
        self._failures_ns = [*recent, now_ns]
        self.has_failed = len(self._failures_ns) >= _MOST_QUICK_FAILURES

    def send(self, message: web.FromTable) -> None:
        if self.link:
            self.link.send(message)
            self.link.flush()

    def close(self) -> None:
        link, self.link = self.link, None
        if link:
            link.close()
