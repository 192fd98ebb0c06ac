"""Passes the window's picture from its painters to the pages that watch it.

A painter is a process. There is one for each language that is being watched, and none otherwise.
"""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from companion.panels.picture import LENGTH_BYTES, Picture, PlacedSprite
from companion.web import limits

_COMMAND = sys.executable, "-P", "-m", "companion.screen.mirror"
_FRAMES_ON_THEIR_WAY = 3
"""A page that has yet to draw so many skips the next ones."""
_LINGERS_SECONDS, _RESTARTS_AFTER_SECONDS = 3, 2
_FROM_PAINTER = msgspec.msgpack.Decoder(Picture)


@dataclass(eq=False)
class Watcher:
    """A page that shows the picture, and what it has been sent."""

    send: Callable[[bytes | str], None]
    language: str
    sprites: set[int] = field(default_factory=set)
    layers: list[PlacedSprite] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    undrawn: int = 0


class _Painter:
    """Keeps one language's painter running, and sends its frames to those who watch."""

    def __init__(self, language: str, snapshot: Callable[[], bytes]) -> None:
        self.watchers: set[Watcher] = set()
        self._language, self._snapshot = language, snapshot
        self._sprites: dict[int, bytes] = {}
        self._picture: Picture | None = None
        self._input: asyncio.StreamWriter | None = None
        self.running = asyncio.create_task(self._keep_running())

    def pass_on_the_snapshot(self) -> None:
        """Gives its process the latest snapshot, unless that has hung."""
        pipe, snapshot = self._input, self._snapshot()
        if pipe and snapshot and pipe.transport.get_write_buffer_size() < limits.MOST_UNSENT_BYTES:
            pipe.write(snapshot + b"\n")

    def show(self, watcher: Watcher) -> None:
        """Sends the sprites that it lacks, and then the layers that differ from its last frame."""
        picture, before = self._picture, watcher.layers
        if picture is None or picture.layers == before or watcher.undrawn >= _FRAMES_ON_THEIR_WAY:
            return
        for number in {layer[0] for layer in picture.layers} - watcher.sprites:
            watcher.send(number.to_bytes(4) + self._sprites[number])
            watcher.sprites.add(number)
        gone = watcher.sprites - self._sprites.keys()
        frame = {
            "type": "frame",
            "count": len(picture.layers),
            "changed": [
                (n, *each) for n, each in enumerate(picture.layers) if each not in before[n : n + 1]
            ],
            "gone": gone,
            "words": None if picture.words == watcher.words else picture.words,
        }
        watcher.send(msgspec.json.encode(frame).decode())
        watcher.sprites -= gone
        watcher.layers, watcher.words = picture.layers, picture.words
        watcher.undrawn += 1

    async def _keep_running(self) -> None:
        while True:
            with suppress(OSError, asyncio.IncompleteReadError, msgspec.DecodeError):
                await self._run()
            self._input = self._picture = None
            self._sprites.clear()
            for each in self.watchers:  # A new one numbers its sprites afresh.
                each.sprites, each.layers = set(), []
            await asyncio.sleep(_RESTARTS_AFTER_SECONDS)

    async def _run(self) -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *_COMMAND, self._language, stdin=pipe, stdout=pipe
        )
        try:
            assert process.stdout is not None
            self._input = process.stdin
            self.pass_on_the_snapshot()
            while True:
                length = int.from_bytes(await process.stdout.readexactly(LENGTH_BYTES))
                self._take(_FROM_PAINTER.decode(await process.stdout.readexactly(length)))
        finally:
            with suppress(ProcessLookupError):
                process.kill()

    def _take(self, picture: Picture) -> None:
        self._picture = picture
        self._sprites |= picture.new
        for number in picture.gone:
            del self._sprites[number]
        for watcher in self.watchers:
            self.show(watcher)


class Mirrors:
    """Starts and ends the painters, and tells the table whether anyone is watching."""

    def __init__(self, tell: Callable[[bool], None]) -> None:
        self._tell = tell
        self._snapshot = b""
        self._painters: dict[str, _Painter] = {}

    def take(self, snapshot: bytes) -> None:
        self._snapshot = snapshot if self._painters else b""
        for painter in self._painters.values():
            painter.pass_on_the_snapshot()

    def add(self, watcher: Watcher) -> bool:
        """Returns whether there is room for it."""
        count = sum(len(each.watchers) for each in self._painters.values())
        languages = {*self._painters, watcher.language}
        if count >= limits.MOST_WATCHERS or len(languages) > limits.MOST_PAINTERS:
            return False
        if watcher.language not in self._painters:
            self._painters[watcher.language] = _Painter(watcher.language, lambda: self._snapshot)
            self._tell(True)
        self._painters[watcher.language].watchers.add(watcher)
        self.show(watcher)
        return True

    def show(self, watcher: Watcher) -> None:
        self._painters[watcher.language].show(watcher)

    def remove(self, watcher: Watcher) -> None:
        """Its painter stays for a moment, as the page may only be reloading."""
        self._painters[watcher.language].watchers.discard(watcher)
        asyncio.get_running_loop().call_later(_LINGERS_SECONDS, self._end_idle_painters)

    def _end_idle_painters(self) -> None:
        for language in [key for key, each in self._painters.items() if not each.watchers]:
            self._painters.pop(language).running.cancel()
        if not self._painters:
            self._snapshot = b""
            self._tell(False)
