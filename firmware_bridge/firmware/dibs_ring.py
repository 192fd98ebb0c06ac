"""Picks the samples that are worth sending from the words that the PIO program has pushed."""

from array import array

import micropython
from micropython import const

RING_BYTES_LOG2 = const(14)
RING_WORDS = const((1 << RING_BYTES_LOG2) // 4)
SAMPLES_PER_LINE = const(16)

_TICK_MASK = const((1 << 29) - 1)
_IS_COUNTER = const(1 << 29)
_BUTTON_MASK = const((1 << 22) - 1)
# Every fourth heartbeat is sent. After a change the next two are, as the host waits to hear
# that the line has stayed down for a millisecond.
_IDLE_BEATS = const(4)
_EAGER_BEATS = const(2)

# A cursor is an array, as that is what viper reads and writes fastest. Its places hold:
UNREAD = const(0)  # The DMA's count, which runs down, when it wrote the next unread word.
_PINS = const(1)  # The first word of a pair, until its second is read.
_LAST_MASK = const(2)
_QUIET_BEATS = const(3)  # Heartbeats since the last change.
_NOTHING = const(1 << 29)  # No pins and no mask have this bit.


def new_cursor(unread: int) -> "array[int]":
    return array("i", [unread, _NOTHING, _NOTHING, 0])


def move_cursor(cursor: "array[int]", unread: int) -> None:
    """Skip to there. The next sample is picked whatever it holds."""
    cursor[UNREAD] = unread
    cursor[_PINS] = cursor[_LAST_MASK] = _NOTHING


@micropython.viper
def pick_samples(ring: object, cursor: object, dma_count: int, into: object) -> int:
    """Read up to the DMA's count, into an `S` line's fields. Returns the number of samples."""
    words, state = ptr32(ring), ptr32(cursor)
    fields = ptr32(into)
    picked = 0
    while state[UNREAD] > dma_count and picked < SAMPLES_PER_LINE:
        word = words[(0 - state[UNREAD]) & (RING_WORDS - 1)]
        state[UNREAD] -= 1
        if not word & _IS_COUNTER:
            state[_PINS] = word
            continue
        pins, state[_PINS] = state[_PINS], _NOTHING
        if pins == _NOTHING:
            continue  # Its first word was lost.
        mask = (pins ^ _BUTTON_MASK) & _BUTTON_MASK  # A closed button pulls its pin low.
        beats = state[_QUIET_BEATS] + 1 if mask == state[_LAST_MASK] else 0
        if beats == _EAGER_BEATS + _IDLE_BEATS:
            beats = _EAGER_BEATS
        state[_LAST_MASK], state[_QUIET_BEATS] = mask, beats
        if beats <= _EAGER_BEATS:
            picked += 1
            fields[2 * picked] = (0 - word) & _TICK_MASK
            fields[2 * picked + 1] = mask
    fields[0] = 1 + 2 * picked  # The first is the line's number.
    return picked
