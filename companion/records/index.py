"""Keeps the first and last lines of many records in one file, so that a list need not open each.

It is only a shortcut. A line counts while its record's file stands as it did, and the whole file
while this package's code does. If it is missing or damaged, the records are read.
"""

import os
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from companion.records.disk import replace_file
from companion.records.lines import Header, SummaryLine

NAME = ".index"
_SEAL_BYTES = 4
Version = tuple[int, int, int, int]
"""A file's inode, its size, and when its status and its content last changed."""


class Indexed(msgspec.Struct, array_like=True, gc=False):
    """What was read of one record."""

    name: str
    version: Version
    header: Header
    summary: SummaryLine | None
    may_be_over: bool


def version_of(path: str) -> Version:
    """Raises `OSError`. On Windows, ctime is when the file was made."""
    status = os.stat(path)  # noqa: PTH116  # A Path is slow.
    return status.st_ino, status.st_size, status.st_ctime_ns, status.st_mtime_ns


def changed_ns(version: Version) -> int:
    _, _, status_ns, content_ns = version
    return max(status_ns, content_ns)


def read_index(folder: Path) -> list[Indexed]:
    with suppress(OSError, msgspec.MsgspecError):
        data = memoryview((folder / NAME).read_bytes())
        seal, lines = data[:_SEAL_BYTES], data[_SEAL_BYTES:]
        if seal == _seal_of(lines):
            return msgspec.msgpack.decode(lines, type=list[Indexed])
    return []


def save_index(folder: Path, lines: Sequence[Indexed]) -> None:
    """A folder goes without if it can't be written to, or has a number of over 64 bits."""
    with suppress(OSError, OverflowError):
        data = msgspec.msgpack.encode(lines)
        replace_file(folder / NAME, _seal_of(data) + data)


def _seal_of(lines: bytes | memoryview) -> bytes:
    code = b"".join(each.read_bytes() for each in sorted(Path(__file__).parent.glob("*.py")))
    return zlib.crc32(lines, zlib.crc32(code)).to_bytes(_SEAL_BYTES)
