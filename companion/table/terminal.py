"""Events on standard output and notices on standard error, without waiting for their reader."""

import errno
import sys
import threading
from queue import Full, Queue
from typing import Literal, TextIO

import msgspec

from companion.scenes.events import Event, Serving, json_fields
from companion.scenes.players import Players
from companion.table.appliance import is_service
from companion.table.table import RunningTable
from companion.text.messages import Words
from companion.text.names import escaped, printable, short_name

Style = Literal["json", "words", "quiet"]

_MOST_UNREAD_LINES = 100_000
_CLOSING_SECONDS = 2
_HUNG_UP = errno.EINVAL if sys.platform == "win32" else errno.EIO
"""What writing gives if the terminal has gone, or on Windows a pipe's reader."""


class _Printer:
    """Writes lines to a stream on a thread of its own."""

    def __init__(self, stream: TextIO) -> None:
        self.is_broken = False
        self.failure: str | None = None
        """Why it could not write, unless that is only because its reader has gone."""
        self._stream = stream
        self._lines: Queue[str | None] = Queue(_MOST_UNREAD_LINES)
        self._thread = threading.Thread(target=self._run, name="printer", daemon=True)
        self._thread.start()

    def print(self, line: str | None) -> None:
        try:
            self._lines.put_nowait(line)
        except Full:
            self.is_broken = True

    def close(self) -> None:
        self.print(None)
        self._thread.join(_CLOSING_SECONDS)

    def _run(self) -> None:
        # This goes around the stream's own buffer, whose lock a blocked write would hold at exit.
        try:
            while (line := self._lines.get()) is not None:
                self._write(f"{line}\n".encode(errors="replace"))
        except OSError as error:
            if not isinstance(error, ConnectionError) and error.errno != _HUNG_UP:
                self.failure = error.strerror
            self.is_broken = True

    def _write(self, data: bytes) -> None:
        """Unlike `os.write`, a file gets UTF-8 onto a Windows console whatever its code page."""
        with open(self._stream.fileno(), "wb", closefd=False) as file:
            file.write(data)


class Terminal:
    """The client that prints events and notices."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._out, self._err = _Printer(sys.stdout), _Printer(sys.stderr)
        self._notices: tuple[Words, ...] = ()

    @property
    def has_no_reader(self) -> bool:
        return self._out.is_broken

    def losses(self) -> list[str]:
        """After `close`, a sentence if events could not be written, as on a full disk."""
        return [f"Cannot write the output: {self._out.failure}."] if self._out.failure else []

    def tell(self, event: Event, players: Players) -> None:
        if self._style == "json":
            line = msgspec.json.format(msgspec.json.encode(json_fields(event)), indent=0)
            self._out.print(escaped(line.decode()))
        elif self._style == "words":
            self._out.print(printable(in_words(event, players)))
        elif isinstance(event, Serving) and not is_service():  # A service's output is logged.
            self._err.print(
                f"Players: {event.join_url}\nHost: {event.host_url}\nWatch: {event.watch_url}"
            )

    def update(self, table: RunningTable) -> None:
        """Prints the notices that are new."""
        notices = table.notices()
        for notice in notices:
            if notice not in self._notices:
                self._err.print(printable(str(notice)))
        self._notices = notices

    def close(self) -> None:
        self._out.close()
        self._err.close()


def in_words(event: Event, players: Players) -> str:
    """Such as "rent: Ana, brown, cubes 2". Any game's events read this way."""

    def name(seat: int | None) -> str:
        return "the table" if seat is None else short_name(players.get(seat, f"seat {seat}"))

    fields = json_fields(event)
    kind, parts = fields.pop("event"), []
    for key, value in fields.items():
        label = key.replace("_", " ")
        match key, value:
            case "name", _:
                continue
            case _, False | None | ():
                continue
            case "order", ({"seat": _, "behind_us": _}, *rest):
                parts += [f"then {name(each['seat'])} +{each['behind_us']} µs" for each in rest]
            case "places", ({"seat": _, "place": _}, *_):
                parts += [f"{each['place'] or '-'} {name(each['seat'])}" for each in value]
            case "seat" | "winner", int():
                parts.append(name(value))
            case "seats" | "winners" | "dead_heat" | "unheard", seats:
                parts.append(f"{label} {' & '.join(map(name, seats))}")
            case _, (*values,):
                parts.append(f"{label} {' '.join(map(str, values))}")
            case _, True:
                parts.append(label)
            case _, str():
                parts.append(printable(value)[:200])
            case _:
                parts.append(f"{label} {value}")
    return f"{kind}: {', '.join(parts)}" if parts else str(kind)
