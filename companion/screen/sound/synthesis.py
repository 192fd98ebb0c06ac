"""Short sounds, and their synthesis."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RATE = 44_100


class _Voice(NamedTuple):
    partials: tuple[tuple[float, float], ...]
    """Each one's ratio to the note, and its strength."""
    decay_seconds: float


_WOOD = _Voice(((1, 1), (4, 0.22), (9.8, 0.04)), 0.09)
_BELL = _Voice(((1, 1), (2, 0.3), (2.76, 0.16), (5.4, 0.05)), 0.24)
_REED = _Voice(((1, 1), (2, 0.45), (3, 0.3), (4, 0.12), (5, 0.07)), 0.15)


class _Tune(NamedTuple):
    voice: _Voice
    notes: tuple[int, ...]
    """MIDI numbers. Most are of one pentatonic scale, so that sounds at once still agree."""
    beat_seconds: float = 0.07
    loudness: float = 1


_COLOUR_NOTES = {"gray": 72, "brown": 67, "red": 76, "yellow": 81}
_SEAT_CALLS = (55, 60), (57, 52), (69, 64, 64), (67, 74), (60, 67), (62, 57), (64, 72, 72), (74, 69)

TUNES = {
    **{f"seat {seat}": _Tune(_REED, notes) for seat, notes in enumerate(_SEAT_CALLS, start=1)},
    **{f"ripe {name}": _Tune(_BELL, (note,), loudness=0.6) for name, note in _COLOUR_NOTES.items()},
    **{f"rent {name}": _Tune(_WOOD, (n, n + 12), 0.05) for name, n in _COLOUR_NOTES.items()},
    "gain": _Tune(_WOOD, (60, 64, 67, 72)),
    "sparkle": _Tune(_BELL, (84, 88, 91, 96), 0.045, 0.5),
    "back": _Tune(_WOOD, (67, 60)),
    "call": _Tune(_REED, (67, 67, 72), 0.12),
    "count": _Tune(_BELL, (67,)),
    "flip": _Tune(_BELL, (72, 76, 79, 84), 0.015),
    "pause": _Tune(_WOOD, (64, 57), 0.1),
    "refuse": _Tune(_REED, (47, 46), 0.11, 0.7),
    "choose": _Tune(_WOOD, (72, 79), 0.05),
    "move": _Tune(_WOOD, (76,), loudness=0.5),
    "card": _Tune(_WOOD, (62, 69), 0.03, 0.6),
    "shuffle": _Tune(_WOOD, (57, 60, 62, 64, 67, 69, 72), 0.045, 0.5),
    "behind": _Tune(_WOOD, (55,), loudness=0.6),
    "corrected": _Tune(_BELL, (79, 74, 79), 0.11),
    "fanfare": _Tune(_REED, (60, 64, 67, 72, 67, 72, 76, 79, 84), 0.13),
}


def synthesize(name: str) -> NDArray[np.int16]:
    voice, notes, beat_seconds, loudness = TUNES[name]
    time = np.arange(int(6 * voice.decay_seconds * RATE)) / RATE
    # Eased in and out, as a sudden start or end clicks.
    envelope = np.minimum(1, time / 0.003) * (1 - time / time[-1])
    beat = int(beat_seconds * RATE)
    wave = np.zeros(beat * (len(notes) - 1) + len(time))
    for number, note in enumerate(notes):
        hertz = 440 * 2 ** ((note - 69) / 12)
        for ratio, strength in voice.partials:
            fading = np.exp(-time * ratio**0.5 / voice.decay_seconds)
            tone = strength * np.sin(2 * np.pi * hertz * ratio * time) * fading * envelope
            wave[number * beat :][: len(time)] += tone
    return np.asarray(wave / np.abs(wave).max() * loudness * 12_000).astype(np.int16)
