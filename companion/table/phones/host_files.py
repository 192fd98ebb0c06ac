"""The files that the host's page sends and asks for."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from companion.files.home import Home, Outcome, explaining
from companion.match.catalogue import catalogue
from companion.scenes.jobs import Jobs
from companion.table.given_files import joined
from companion.text.messages import Words
from companion.web.messages import Reply, Upload

if TYPE_CHECKING:
    from companion.files.exports import Format
    from companion.table.table import RunningTable

_MOST_TOLD = 5


class HostFiles:
    """Takes uploads and makes downloads. A download is kept until the next takes its place."""

    def __init__(self, table: "RunningTable", send: Callable[[Reply], None]) -> None:
        self.jobs = Jobs(table.in_background)
        self._table, self._send = table, send
        self._folder: TemporaryDirectory[str] | None = None

    def take(self, upload: Upload) -> None:
        """Brings a file in, and tells every host's page, as its sender may have a new link."""

        def tell(lines: tuple[Words, ...]) -> None:
            self._table.in_background(partial(shutil.rmtree, Path(upload.path).parent, True))
            self._send(Reply(audience="host", remark=joined(lines[:_MOST_TOLD])))

        self._table.given_files.take(Path(upload.path), tell)

    def send(self, format_: "Format", connection: int | None) -> None:
        """Makes an export for that connection, or else every host's page, unless one is begun."""
        reply = partial(Reply, connection=connection, audience="host")

        def done(made: tuple[Path, Outcome]) -> None:
            path, outcome = made
            self._send(reply(download=str(path), remark=next(iter(outcome.details), "")))

        if not self.jobs:
            work = partial(self._make, format_)
            self.jobs.when_done(work, done, lambda error: self._send(reply(remark=str(error))))

    def close(self) -> None:
        if self._folder:
            self._folder.cleanup()

    def _make(self, format_: "Format") -> tuple[Path, Outcome]:
        from companion.files.exports import export_into  # Few runs need it.

        self.close()
        with explaining("make the file"):
            self._folder = TemporaryDirectory(prefix="dibs-", ignore_cleanup_errors=True)
        return export_into(
            Path(self._folder.name), format_, Home.of(self._table), catalogue().games
        )
