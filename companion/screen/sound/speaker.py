"""Plays the sounds. It keeps looking for a better output, as a television may come on late."""

import io
import os
from contextlib import suppress
from pathlib import Path

import pygame

from companion.scenes.snapshot import Snapshot
from companion.screen.quiet import silence_stderr
from companion.screen.sound.cards import Output, outputs
from companion.screen.sound.tunes import RATE, tune_named
from companion.voice.voice import Voice
from firmware_bridge.stamps import ms, seconds

_STALE_NS = ms(400)
_LOOK_EVERY_NS = seconds(3)


class Speaker:
    """The sound output of the window."""

    def __init__(self) -> None:
        self.output: Output | None = None
        """None while no output works."""
        self._known: list[Output] = []
        self._sounds: dict[str, pygame.Sound] = {}
        self._played = self._look_ns = self._spoken_ns = 0
        self._voice = Voice(self._load)
        self._new_wave: bytes | None = None
        """What the voice has just made."""

    def look_for_output(self, *, tries_again: bool = True) -> None:
        """Open the best output that works, if any has been plugged in or out.

        With `tries_again`, it also tries while none is open, although nothing has changed.
        """
        found = outputs()
        if found == self._known and (self.output or not tries_again):
            return
        self.lose_output()
        self._known = found
        for output in found:
            os.environ["AUDIODEV"] = output.device  # Only SDL's driver for ALSA reads it.
            with suppress(pygame.error), silence_stderr():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(1)  # For the voice.
                self.output = output
                return

    def lose_output(self) -> None:
        """Close the output, so that the next search starts afresh."""
        self.output, self._known = None, []
        self._sounds.clear()
        pygame.mixer.quit()

    def play_news(self, snapshot: Snapshot, now_ns: int) -> None:
        """Play the sounds of the snapshot's events that are recent and not yet played."""
        if now_ns >= self._look_ns:
            self._look_ns = now_ns + _LOOK_EVERY_NS
            # Failing can take 0.1 s, in which no key is read. So a game is spared it.
            self.look_for_output(tries_again=snapshot.is_leisurely)
        news = [each for each in snapshot.happenings if each.number > self._played]
        self._played = max([self._played, *(each.number for each in news)])
        if not snapshot.volume or not self.output:
            return
        from companion.screen.sound.synthesis import synthesize  # numpy is slow to load.

        self._speak(snapshot, now_ns)
        # Four timers that run out together ring once, not four times as loud.
        for name in {each.sound for each in news if now_ns - each.host_ns < _STALE_NS}:
            if name and (tune := tune_named(name)):
                if name not in self._sounds:
                    self._sounds[name] = pygame.Sound(buffer=synthesize(tune).tobytes())
                self._sounds[name].set_volume((snapshot.volume / 10) ** 2)
                self._sounds[name].play()

    def close(self) -> None:
        self._voice.close()

    def _speak(self, snapshot: Snapshot, now_ns: int) -> None:
        if (speech := snapshot.speech) and speech.host_ns > self._spoken_ns:
            self._spoken_ns, self._new_wave = speech.host_ns, None
            pygame.Channel(0).stop()
            if now_ns - speech.host_ns < _STALE_NS:
                self._voice.say(speech)
        if wave := self._new_wave:
            self._new_wave = None
            with suppress(pygame.error):
                sound = pygame.Sound(file=io.BytesIO(wave))
                sound.set_volume((snapshot.volume / 10) ** 2)
                pygame.Channel(0).play(sound)

    def _load(self, wave: Path) -> None:
        self._new_wave = wave.read_bytes()
