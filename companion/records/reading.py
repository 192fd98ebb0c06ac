"""Reads a record's lines, up to the first that is damaged or cut off."""

import codecs
import json
import re
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from companion.errors import BadInput
from companion.records.lines import FORMAT, Header
from companion.records.old_records import with_old_options
from companion.text.files import read_capped

MOST_BYTES = 64 << 20
MOST_LINE_BYTES = 64 << 10
MOST_HEADER_BYTES = 4 << 20
"""A header may hold text from a settings file of 1 MB, and that can double as JSON."""
MOST_NESTING = 16
MOST_DIGITS = 100
"""For a number in an action. Times far beyond this would overflow when they are shown."""

_LINE = re.compile(rb"[^\r\n]+(?:\r\n?|\n)?")
_STRING = re.compile(rb'"(?:[^"\\]+|\\.)*"?')
_BRACKET = re.compile(rb"[][{}]")
_DIGITS_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)


class Line(NamedTuple):
    """A line of a record, parsed as JSON but not yet checked against the game's rules."""

    number: int
    fields: dict[str, Any]
    begins: int
    """Its offset in the file."""


@dataclass(frozen=True)
class LoadedRecord:
    """A record as it was read: its header, its good lines, and what was wrong, if anything."""

    path: Path
    header: Header
    lines: list[Line]
    sound: bytes
    """The file as UTF-8, up to whatever is wrong with it."""
    size: int = 0
    """The length of the whole file, as it was read."""
    warning: str | None = None
    """Says that the end of the file was cut off, if it was."""
    damage: str | None = None
    """Says which line is bad, if one is. It and the lines after it are left out."""

    def damaged_at(self, line: Line, cause: str) -> "LoadedRecord":
        """A copy that ends before this line, and gives the cause as its damage."""
        return replace(
            self,
            lines=[each for each in self.lines if each.number < line.number],
            sound=self.sound[: line.begins],
            warning=None,
            damage=_at(self.path, line.number, cause),
        )


class BadLine(ValueError):
    """Says why a line cannot be part of a record."""

    def __init__(self, cause: str, *, is_cut_off: bool = False) -> None:
        super().__init__(cause)
        self.is_cut_off = is_cut_off


class _NewerFormat(BadLine):
    pass


def read_record(path: Path) -> LoadedRecord:
    """Read as much of a record as is good. Raises `BadInput` if not even its header is."""
    raw = read_capped(path, MOST_BYTES, "the most that a record may be.")
    data = _as_utf8(raw)
    # A power cut can leave zeros where the last block was to be.
    filled = len(data.rstrip(b"\0 \t\r\n"))
    end = filled if b"\0" in data[filled:] else len(data)
    content_end, header, lines = len(data[:end].rstrip()), None, []
    number, counted, warning, damage = 1, 0, None, None
    if end < len(data):
        warning = f"{path} ends in zeros, as a power cut leaves them. They are ignored."
    for match in _LINE.finditer(data, 0, end):
        number += _line_ends(data[counted : match.start()])
        counted = match.start()
        if match[0].isspace():
            continue
        try:
            if header is None:
                header = parse_header(match[0])
            else:
                lines.append(Line(number, parse_action(match[0]), match.start()))
        except _NewerFormat as newer:
            raise BadInput(_at(path, number, str(newer))) from newer
        except BadLine as bad:
            if header is None:
                raise BadInput(f"{_at(path, number, str(bad))} Is this a Dibs record?") from bad
            if match.end() >= content_end and bad.is_cut_off:
                warning = _at(
                    path, number, "it is cut off, as a power cut leaves it, and is ignored"
                )
            else:
                warning, damage = None, _at(path, number, str(bad))
            end = match.start()
            break
    if header is None:
        raise BadInput(f"{path} is empty: line 1 should be a record's header.")
    return LoadedRecord(path, header, lines, data[:end], len(raw), warning, damage)


def parse_header(line: bytes) -> Header:
    """Read the first line of a record. Raises `BadLine`."""
    if len(line) > MOST_HEADER_BYTES:
        raise BadLine(f"it is over {MOST_HEADER_BYTES >> 20} MB, the most that a header may be")
    fields = _parse(line)
    version = fields.get("dibs")
    if type(version) is not int or version < 1:
        raise BadLine('it has no format version, such as "dibs": 1')
    if version > FORMAT:
        raise _NewerFormat(
            f"it has format {version}, from a newer Dibs, and this one reads "
            f"format {FORMAT}. Update Dibs"
        )
    try:
        return with_old_options(msgspec.convert(fields, Header), fields)
    except msgspec.ValidationError as error:
        raise BadLine(str(error)) from error


def parse_action(line: bytes) -> dict[str, Any]:
    """Read the keys of any later line. Raises `BadLine`."""
    if len(line) > MOST_LINE_BYTES:
        raise BadLine(f"it is over {MOST_LINE_BYTES >> 10} kB, the most that a line may be")
    if _has_long_number(line) and _has_long_number(_STRING.sub(b"", line)):
        raise BadLine(f"it has a number of more than {MOST_DIGITS} digits")
    return _parse(line)


def _has_long_number(line: bytes) -> bool:
    """A regular expression would take ten times as long."""
    return b"0" * (MOST_DIGITS + 1) in line.translate(_DIGITS_AS_ZEROS)


def _as_utf8(raw: bytes) -> bytes:
    """A character that is cut off at the end is left out. A bad byte stays, to spoil its line."""
    encoding = json.detect_encoding(raw)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return codecs.getincrementaldecoder(encoding)(errors).decode(raw).encode(errors=errors)


def _line_ends(data: bytes) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


def _at(path: Path, number: int, cause: str) -> str:
    return f"{path}, line {number}: {cause[:300]}."


def _parse(line: bytes) -> dict[str, Any]:
    # An object that follows another lies no deeper than that.
    most_deep = line.count(b"[") + line.count(b"{") - line.count(b"}, {")
    if most_deep > MOST_NESTING and _is_too_deep(line):
        raise BadLine(f"it is nested more than {MOST_NESTING} deep")
    try:
        return msgspec.json.decode(line.strip(), type=dict)
    except msgspec.ValidationError as error:
        raise BadLine(f"it is no JSON object that Dibs can read ({error})") from error
    except ValueError as error:
        is_cut_off = b"\0" in line or line.rstrip(b"\r\n") == line or "truncated" in str(error)
        raise BadLine("it is not valid JSON", is_cut_off=is_cut_off) from error


def _is_too_deep(line: bytes) -> bool:
    steps = (1 if each in b"[{" else -1 for each in _BRACKET.findall(_STRING.sub(b"", line)))
    return any(depth > MOST_NESTING for depth in accumulate(steps))
