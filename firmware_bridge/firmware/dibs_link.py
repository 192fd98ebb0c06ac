"""Lines to and from the host over USB. It never allocates, nor waits for the host to read."""

import select
import sys
from array import array
from time import ticks_us

import micropython
from micropython import const

from dibs_lines import BLOCK_BYTES, MAX_LINE_BYTES, is_sound, read_fields, write_line

_QUEUE_BYTES = const(1024)
_BYTES_AT_A_TIME = const(8)
_SHORT_LINE_BYTES = const(32)
_BYTES_A_FIELD = const(9)
_NEWLINE = const(10)
_RETURN = const(13)

line = bytearray(MAX_LINE_BYTES)
"""The line that `receive` has found, until its next call."""
fields = array("i", [0] * (1 + MAX_LINE_BYTES))
"""The number of that line's fields, and then each field."""

_state = array("i", [0] * 5)
_LENGTH = const(0)  # Of the line so far.
_IS_WHOLE = const(1)
_BEGAN_US = const(2)
_SENT = const(3)  # Bytes of the queue.
_QUEUED = const(4)

_one_byte = bytearray(1)
_queue = bytearray(_QUEUE_BYTES)
_blocks = [memoryview(_queue)[at : at + BLOCK_BYTES] for at in range(0, _QUEUE_BYTES, BLOCK_BYTES)]

# `ipoll`, as `poll` allocates its answer.
_readable, _writable = select.poll(), select.poll()
_readable.register(sys.stdin, select.POLLIN)
_writable.register(sys.stdout, select.POLLOUT)
_if_readable, _if_writable = _readable.ipoll, _writable.ipoll
_read_into, _write = sys.stdin.buffer.readinto, sys.stdout.buffer.write


@micropython.viper
def receive(progress: object) -> int:
    """The capital letter of the next sound line, or 0 if there is none yet.

    `progress` is the sampler's. A long line of lamps gives way to samples that wait.
    """
    state = ptr32(_state)
    if not state[_IS_WHOLE]:
        for _ in _if_readable(0):
            break
        else:
            return 0
        if not state[_LENGTH]:
            state[_BEGAN_US] = int(ticks_us())
        state[_IS_WHOLE] = int(_read_some(progress[0], progress[1]))
        if not state[_IS_WHOLE] or state[_LENGTH] > _SHORT_LINE_BYTES:
            return 0
    length = state[_LENGTH]
    state[_LENGTH] = state[_IS_WHOLE] = 0
    if length < int(MAX_LINE_BYTES) and is_sound(line, length):
        return int(read_fields(line, length, fields))
    return 0


@micropython.viper
def _read_some(samples_read: object, samples_written: object) -> bool:
    """Take the byte that waits, and more. Returns whether the line is whole.

    They come one by one, as no call counts the waiting bytes, and asking for more would wait.
    """
    state, text = ptr32(_state), ptr8(line)
    read, written = ptr32(samples_read), ptr32(samples_written)
    if_readable, read_into = _if_readable, _read_into
    one_byte, byte = _one_byte, ptr8(_one_byte)
    most = int(MAX_LINE_BYTES)
    for taken in range(1, most):
        read_into(one_byte)
        # A modem probe ends in a bare return, and must not spoil the hello behind it.
        if byte[0] == _NEWLINE or byte[0] == _RETURN:
            return True
        if state[_LENGTH] < most:
            text[state[_LENGTH]] = byte[0]
            state[_LENGTH] += 1
        if taken & (_BYTES_AT_A_TIME - 1) == 0 and read[0] != written[0]:
            return False
        for _ in if_readable(0):
            break
        else:
            return False
    return False


@micropython.viper
def began_us() -> int:
    """A `ticks_us` from just after the first byte of `line` had arrived."""
    return ptr32(_state)[_BEGAN_US]


@micropython.viper
def queue(head: object, head_bytes: int, numbers: object) -> bool:
    """Queue a line, as for `write_line`. False if it is dropped, as the host is far behind."""
    state = ptr32(_state)
    most_bytes = head_bytes + _BYTES_A_FIELD * ptr32(numbers)[0] + 2 * int(BLOCK_BYTES)
    if state[_QUEUED] + most_bytes > _QUEUE_BYTES:
        return False
    state[_QUEUED] = int(write_line(_queue, state[_QUEUED], head, head_bytes, numbers))
    return True


@micropython.viper
def flush() -> bool:
    """Hand USB as much as it has room for. Returns whether that was all.

    A write waits up to a second for room, and polling promises room for just one byte. But USB's
    buffer and its packets are multiples of our block, and we write only whole blocks. So room for
    one byte is room for a block.
    """
    state = ptr32(_state)
    while state[_SENT] < state[_QUEUED]:
        for _ in _if_writable(0):
            break
        else:
            return False
        _write(_blocks[state[_SENT] // int(BLOCK_BYTES)])
        state[_SENT] += int(BLOCK_BYTES)
    state[_SENT] = state[_QUEUED] = 0
    return True


def start() -> None:
    """Forget whatever was half received or half sent."""
    _state[_LENGTH] = _state[_IS_WHOLE] = _state[_SENT] = _state[_QUEUED] = 0
