"""Says the latest sentence, on a thread of its own. One that a newer has overtaken is dropped."""

import queue
import subprocess
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from companion.voice.programs import begin_playing, write_speech


class Speech(Struct, frozen=True):
    """A sentence to say, and when it came up."""

    text: str
    language: str
    host_ns: int


class Voice:
    """Speaks on its own thread, where `play` gets each WAV and must cut the one before short."""

    def __init__(self, play: Callable[[Path], None]) -> None:
        self._play = play
        self._waiting = queue.SimpleQueue[Speech | None]()
        self._thread: threading.Thread | None = None

    def say(self, speech: Speech) -> None:
        self._waiting.put(speech)
        if self._thread is None:
            self._thread = threading.Thread(target=self._keep_speaking, daemon=True)
            self._thread.start()

    def close(self) -> None:
        if self._thread:
            self._waiting.put(None)
            self._thread.join(timeout=1)

    def _keep_speaking(self) -> None:
        with tempfile.TemporaryDirectory(prefix="dibs-", ignore_cleanup_errors=True) as folder:
            spare, playing = Path(folder, "1.wav"), Path(folder, "2.wav")
            while speech := self._latest():
                if write_speech(speech.text, speech.language, spare) and self._waiting.empty():
                    spare, playing = playing, spare
                    self._play(playing)

    def _latest(self) -> Speech | None:
        speech = self._waiting.get()
        while not self._waiting.empty():
            speech = self._waiting.get()
        return speech


class SystemPlayer:
    """Plays a WAV file by a program of the system's."""

    def __init__(self) -> None:
        self._playing: subprocess.Popen[bytes] | None = None

    def play(self, wave: Path) -> None:
        if self._playing:
            self._playing.kill()
            self._playing.wait()
        self._playing = begin_playing(wave)
