"""Opens a text file or a workbook, and gives its rows of cells."""

import csv
import io
import subprocess
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import msgspec

from companion.errors import BadInput
from companion.text.files import read_capped
from companion.text.sheets.cells import Sheet, SheetRow

MOST_BYTES = 2 << 20
MOST_UNPACKED_BYTES = 20 << 20
_WORKBOOK_SECONDS = 30
_WORKBOOK_SIGNATURES = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_HEADER_WITHIN_ROWS = 200


def read_sheets(path: Path, is_header: Callable[[SheetRow], bool]) -> list[Sheet]:
    """A file's visible sheets, or the first rows of a text with no header. Raises `BadInput`."""
    data = read_capped(path, MOST_BYTES, "the most for a sheet.")
    if data.startswith(_WORKBOOK_SIGNATURES):
        return _workbook(path, data)
    return [_text_sheet(path, data, is_header)]


def read_lines(path: Path) -> list[str]:
    """The lines of a text file. Raises `BadInput`."""
    return _text(path, read_capped(path, MOST_BYTES, "the most for a sheet.")).splitlines()


def holds_pictures(path: Path) -> bool:
    """Whether it is a workbook with pictures placed in it."""
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as workbook:
        return any(each.startswith(("xl/media/", "Pictures/")) for each in workbook.namelist())
    return False


def _text(path: Path, data: bytes) -> str:
    import chardet  # Few runs need it, so it is imported late.

    encoding = chardet.detect(data, max_bytes=MOST_BYTES, prefer_superset=True)["encoding"]
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        raise BadInput(
            f"{path} is neither a workbook nor text in an encoding that Dibs reads. "
            "Save it as CSV UTF-8."
        ) from error


def _text_sheet(path: Path, data: bytes, is_header: Callable[[SheetRow], bool]) -> Sheet:
    """Splits a text by the separator that makes the header appear, or else by its commonest."""
    text = _text(path, data)
    for separator in _SEPARATORS:
        if any(map(is_header, _first_rows(text, separator))):
            rows = _all_rows(path, _reader(text, separator, is_strict=True))
            return Sheet("", rows, text_with_commas=text if separator == "," else "")
    return Sheet("", _first_rows(text, max(_SEPARATORS, key=text.count)))


def _first_rows(text: str, separator: str) -> list[SheetRow]:
    rows: list[SheetRow] = []
    with suppress(csv.Error):
        rows.extend(islice(_reader(text, separator), _HEADER_WITHIN_ROWS))
    return rows


def _reader(text: str, separator: str, *, is_strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=is_strict)


def _all_rows(path: Path, reader: Iterator[list[str]]) -> list[SheetRow]:
    rows: list[SheetRow] = []
    try:
        rows.extend(reader)  # It keeps those that came before a bad one.
    except csv.Error as error:
        raise BadInput(
            f"{path}, row {len(rows) + 1}: a cell begins with a quotation mark, and does not end "
            f"with one, or is far too long ({error}). Save the file from a spreadsheet, or put "
            "the whole cell in quotation marks and double those within it."
        ) from error
    return rows


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    """Reads a workbook in another process, since a small one can ask for any amount of memory."""
    unreadable = BadInput(
        f"{path} is a workbook that Dibs cannot read. It may be damaged, have a password, or have "
        "too many cells, or some very far from A1. Save it as CSV UTF-8."
    )
    try:
        if data.startswith(b"PK"):
            _check_unpacked_size(path, zipfile.ZipFile(io.BytesIO(data)))
        command = sys.executable, "-P", "-m", f"{__package__}.workbook"
        read = subprocess.run(
            command, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=True
        )
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        ValueError,
        subprocess.SubprocessError,
    ) as error:
        raise unreadable from error
    return msgspec.json.decode(read.stdout, type=list[Sheet])


def _check_unpacked_size(path: Path, archive: zipfile.ZipFile) -> None:
    if sum(each.file_size for each in archive.infolist()) > MOST_UNPACKED_BYTES:
        raise BadInput(
            f"{path} unpacks to over {MOST_UNPACKED_BYTES >> 20} MB, the most for a workbook."
        )
    if archive.testzip():  # A part that is larger than it says fails its checksum.
        raise zipfile.BadZipFile
