"""Reads and writes the protocol's lines in place, so that nothing is left for the collector.

A line's fields are kept in an array of words: first their count, and then each of them.

The `viper` functions here and in the other modules are compiled to machine code, where `ptr8` and
`ptr32` index a buffer by bytes and by words, unchecked. MicroPython 1.27.0 corrupts a variable
that is the whole index of a `ptr32`, so such an index is always a constant or an expression.
They assign two names at once at most, and never two constants, or a tuple would be built.
"""

from array import array

import micropython
from micropython import const

MAX_LINE_BYTES = const(512)
BLOCK_BYTES = const(32)
"""Each line that we write is padded to whole blocks. `dibs_link.flush` says why."""
NO_NUMBER = const(0x2000000)
"""A field that is not hexadecimal."""
LOW_DIGITS = const(0xFFFFFF)
"""A number keeps its last six digits, which hold a colour, and `_TOO_LARGE` if it had more."""
_TOO_LARGE = const(0x1000000)

_LONGEST_ECHO = const(400)  # A longer nonce or token would leave its answer no room.
_CRC_DIGITS = const(8)
_NEWLINE = const(10)
_SPACE = const(32)
_STAR = const(42)
_ZERO = const(48)
_CAPITAL_BITS = const(0xDF)
_NOT_HEX = const(16)


def _crc_of_byte(crc: int) -> int:
    for _ in range(8):
        crc = crc >> 1 ^ (0xEDB88320 if crc & 1 else 0)
    return crc


_DIGITS = b"0123456789abcdef"
_VALUES = bytes(
    int(chr(n), 16) if chr(n) in "0123456789abcdefABCDEF" else _NOT_HEX for n in range(256)
)
_CRC_TABLE = array("I", map(_crc_of_byte, range(256)))
_crc_nibbles = bytearray(_CRC_DIGITS)


@micropython.viper
def _checksum(line: object, start: int, end: int) -> object:
    """The CRC-32 of these bytes, as the values of its eight digits. One int would be allocated."""
    text, table = ptr8(line), ptr32(_CRC_TABLE)
    nibbles = ptr8(_crc_nibbles)
    crc = -1
    for at in range(start, end):
        crc = table[(crc ^ text[at]) & 255] ^ (crc >> 8 & 0xFFFFFF)
    for place in range(_CRC_DIGITS):
        nibbles[place] = (crc >> (28 - 4 * place) & 15) ^ 15
    return _crc_nibbles


@micropython.viper
def is_sound(line: object, length: int) -> bool:
    """Whether a line, without its newline, is a letter and fields that match its CRC."""
    text, values = ptr8(line), ptr8(_VALUES)
    star = length - _CRC_DIGITS - 1
    if star < 1 or text[star] != _STAR or (star > 1 and text[1] != _SPACE):
        return False
    nibbles = ptr8(_checksum(line, 0, star))
    for place in range(_CRC_DIGITS):
        if values[text[star + 1 + place]] != nibbles[place]:
            return False
    return True


@micropython.viper
def read_fields(line: object, length: int, into: object) -> int:
    """Put a sound line's fields into an array. Returns its letter, which it capitalises."""
    text, values = ptr8(line), ptr8(_VALUES)
    fields = ptr32(into)
    star = length - _CRC_DIGITS - 1
    text[0] &= _CAPITAL_BITS
    count = 0
    at = 2
    while at <= star:
        start, number = at, 0
        is_number = True
        while at < star and text[at] != _SPACE:
            value = values[text[at]]
            if value == _NOT_HEX:
                is_number = False
            number = number << 4 | value
            if number > LOW_DIGITS:
                number = number & LOW_DIGITS | _TOO_LARGE
            at += 1
        fields[count + 1] = number if is_number and at > start else NO_NUMBER
        count += 1
        at += 1
    fields[0] = count
    return text[0]


@micropython.viper
def echo_bytes(line: object) -> int:
    """The length of a sound line's letter and first field, or 0 unless that is a fit number."""
    text, values = ptr8(line), ptr8(_VALUES)
    at = 2
    while values[text[at]] != _NOT_HEX:
        at += 1
    is_number = text[1] == _SPACE and at > 2 and (text[at] == _SPACE or text[at] == _STAR)
    return at if is_number and at <= _LONGEST_ECHO else 0


@micropython.viper
def write_line(out: object, start: int, head: object, head_bytes: int, fields: object) -> int:
    """Write the start of `head`, at least one field and the CRC. Returns where the line ends."""
    text, opening = ptr8(out), ptr8(head)
    digits, numbers = ptr8(_DIGITS), ptr32(fields)
    for at in range(head_bytes):
        text[start + at] = opening[at]
    at = start + head_bytes
    for field in range(numbers[0]):
        number, width = numbers[field + 1], 1
        while width < 8 and number >> (4 * width):
            width += 1
        text[at] = _SPACE
        at += 1
        # The last number takes the padding, as leading zeros.
        if field + 1 == numbers[0]:
            for _ in range((start - at - width - _CRC_DIGITS - 2) & (BLOCK_BYTES - 1)):
                text[at] = _ZERO
                at += 1
        while width:
            width -= 1
            text[at] = digits[number >> (4 * width) & 15]
            at += 1
    nibbles = ptr8(_checksum(out, start, at))
    text[at] = _STAR
    for place in range(_CRC_DIGITS):
        text[at + 1 + place] = digits[nibbles[place]]
    text[at + 1 + _CRC_DIGITS] = _NEWLINE
    return at + _CRC_DIGITS + 2
