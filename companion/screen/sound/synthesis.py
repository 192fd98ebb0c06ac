"""Turns a tune into samples."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from companion.match.tunes import Tune
from companion.screen.sound.tunes import RATE


class _Timbre(NamedTuple):
    partials: tuple[tuple[float, float], ...]
    """Each one's ratio to the note, and its strength."""
    decay_seconds: float


_TIMBRES = {
    "wood": _Timbre(((1, 1), (4, 0.22), (9.8, 0.04)), 0.09),
    "bell": _Timbre(((1, 1), (2, 0.3), (2.76, 0.16), (5.4, 0.05)), 0.24),
    "reed": _Timbre(((1, 1), (2, 0.45), (3, 0.3), (4, 0.12), (5, 0.07)), 0.15),
}


def synthesize(tune: Tune) -> NDArray[np.int16]:
    """A tune as mono samples, `RATE` to the second."""
    timbre_name, notes, beat_seconds, loudness = tune
    timbre = _TIMBRES[timbre_name]
    time = np.arange(int(6 * timbre.decay_seconds * RATE)) / RATE
    # Eased in and out, as a sudden start or end clicks.
    envelope = np.minimum(1, time / 0.003) * (1 - time / time[-1])
    beat = int(beat_seconds * RATE)
    wave = np.zeros(beat * (len(notes) - 1) + len(time))
    for number, note in enumerate(notes):
        hertz = 440 * 2 ** ((note - 69) / 12)
        for ratio, strength in timbre.partials:
            fading = np.exp(-time * ratio**0.5 / timbre.decay_seconds)
            tone = strength * np.sin(2 * np.pi * hertz * ratio * time) * fading * envelope
            wave[number * beat :][: len(time)] += tone
    return np.asarray(wave / np.abs(wave).max() * loudness * 12_000).astype(np.int16)
