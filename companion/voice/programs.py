"""The system's programs that turn words into sound. The words never pass through a shell."""

import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from companion.text.messages import Words, say

_PATIENCE_SECONDS = 8
_MARKUP = re.compile(r"[\[\]<>\x00-\x1f]")
"""Each of the programs reads some of these as its own commands."""
_REGIONS = {"en": "en-GB", "de": "de-DE", "fr": "fr-FR", "es": "es-ES"}
_MAC_VOICES = {"de": "Anna", "fr": "Thomas", "es": "Mónica"}
_SAPI = (
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; Add-Type -AssemblyName System.Speech; "
    "$v = New-Object Speech.Synthesis.SpeechSynthesizer; "
    "$v.SelectVoiceByHints('NotSet', 'NotSet', 0, [cultureinfo][Console]::ReadLine()); "
    "$v.SetOutputToWaveFile([Console]::ReadLine()); "
    "$v.Speak([Console]::In.ReadToEnd()); $v.Dispose()"
)
_PLAYERS = "pw-play", "paplay", "aplay", "afplay"
_NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
"""Or Windows would open one for each sentence, if Dibs was started from its menu."""


class _Call(NamedTuple):
    arguments: list[str]
    typed: str = ""


def _pico(text: str, language: str, wave: str) -> _Call:
    return _Call(["-l", _REGIONS.get(language, "en-GB"), "-w", wave, "--", text])


def _espeak(text: str, language: str, wave: str) -> _Call:
    return _Call(["-v", language, "-b", "1", "-w", wave, "--stdin"], text)


def _mac(text: str, language: str, wave: str) -> _Call:
    voice = ["-v", _MAC_VOICES[language]] if language in _MAC_VOICES else []
    return _Call([*voice, "--data-format=LEI16@22050", "-o", wave, "-f", "-"], text)


def _windows(text: str, language: str, wave: str) -> _Call:
    typed = f"{_REGIONS.get(language, language)}\n{wave}\n{text}"
    return _Call(["-NoProfile", "-NonInteractive", "-Command", _SAPI], typed)


_PROGRAMS: dict[str, Callable[[str, str, str], _Call]] = {"pico2wave": _pico, "espeak-ng": _espeak}
"""The one that is best understood comes first."""
_PROGRAMS |= {"darwin": {"say": _mac}, "win32": {"powershell": _windows}}.get(sys.platform, {})


def speech_program() -> str | None:
    """The name of the speech program that would be used."""
    return next(filter(shutil.which, _PROGRAMS), None)


def how_to_get_one() -> Words:
    if sys.platform == "linux":
        return say("It needs a speech program. Run: sudo apt install espeak-ng")
    return say("It needs a speech program. Install eSpeak NG, and put it on the PATH")


def write_speech(text: str, language: str, wave: Path) -> bool:
    """Speaks these words into a WAV file. Returns whether that worked."""
    if (name := speech_program()) is None:
        return False
    wave.unlink(missing_ok=True)
    call = _PROGRAMS[name](_MARKUP.sub(" ", text), language, str(wave))
    return _run([shutil.which(name) or name, *call.arguments], call.typed) and wave.exists()


def begin_playing(wave: Path) -> subprocess.Popen[bytes] | None:
    """Plays a WAV for a table that has no window. Returns the player, if that is a program."""
    if sys.platform == "win32":
        import winsound

        with suppress(RuntimeError):  # There is no speaker.
            flags = winsound.SND_FILENAME | winsound.SND_ASYNC | winsound.SND_NODEFAULT
            winsound.PlaySound(str(wave), flags)  # It cuts the one before short.
        return None
    if (player := next(filter(None, map(shutil.which, _PLAYERS)), None)) is None:
        return None
    quiet = subprocess.DEVNULL
    return subprocess.Popen([player, str(wave)], stdin=quiet, stdout=quiet, stderr=quiet)


def _run(command: list[str], typed: str) -> bool:
    text = typed.encode(errors="replace")
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
            creationflags=_NO_CONSOLE,
        )
    except (OSError, subprocess.SubprocessError):
        return False
    return done.returncode == 0
