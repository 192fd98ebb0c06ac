"""Opens a zip from anywhere, and finds a table's files in a folder."""

import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from companion.errors import BadInput
from companion.files.backup import check_size
from companion.files.home import PICTURES, RECORDS, SETTINGS, Home, explaining, is_hidden

_SIGNS = RECORDS, SETTINGS, "people.json", "shelf", "tournaments"
"""A folder with pictures right in it is a quiz's, even if it has one of these names."""
_LINUX_FOLDERS = ".config/dibs", ".local/share/dibs"
MOST_BYTES_OF_OTHERS, MOST_FILES_OF_OTHERS = 200 << 20, 2000
"""For a zip that is no backup, once it is unpacked."""
_IS_UTF_8 = 0x800
_DAMAGED = zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """A temporary folder with all that the zip holds, or a folder itself. Raises `DibsError`."""
    if path.is_dir():
        yield path
        return
    if not path.is_file():
        raise BadInput(f"There is no file or folder {path}. Check the path.")
    if path.name.lower().endswith((".tar.gz", ".tgz", ".tar")):
        raise BadInput(f"Unpack {path.name} first, and then restore its folder.")
    with explaining(f"unpack {path.name}"):
        folder = TemporaryDirectory(prefix="dibs-", ignore_cleanup_errors=True)
    with folder:
        with explaining(f"unpack {path.name}"):
            _unpack(path, Path(folder.name))
        yield Path(folder.name)


def home_in(folder: Path) -> Home | None:
    """The table whose files are in that folder, or in the only folder in it."""
    with suppress(OSError):
        for _ in range(3):
            own, data = (folder / each for each in _LINUX_FOLDERS)
            if own.is_dir() or data.is_dir():
                return Home(own / SETTINGS, data / RECORDS)
            if any(_is_a_sign(folder / each) for each in _SIGNS):
                return Home.inside(folder)
            if any(folder.glob("[0-9]*.jsonl")):
                return Home(folder.resolve().parent / SETTINGS, folder.resolve())
            inner = [*islice((each for each in folder.iterdir() if not is_hidden(each)), 2)]
            if len(inner) != 1:
                break
            folder = inner[0]
    return None


def is_a_backup(path: Path, *, if_damaged: bool = False) -> bool:
    """Whether that folder or zip has a table's files, by their names alone.

    `if_damaged` is the answer for a zip that can't be read.
    """
    if path.is_dir():
        return home_in(path) is not None
    with suppress(OSError, *_DAMAGED), zipfile.ZipFile(path) as packed:
        return _has_a_table(packed)
    return if_damaged


def _has_a_table(packed: zipfile.ZipFile) -> bool:
    names = [*map(PureWindowsPath, packed.namelist())]
    signs = {*_SIGNS} - {each.parent.name for each in names if each.suffix.lower() in PICTURES}
    return any(each.suffix == ".jsonl" or {*each.parts} & signs for each in names)


def _is_a_sign(path: Path) -> bool:
    suffixes = {each.suffix.lower() for each in path.glob("*")}
    return path.exists() and (".jsonl" in suffixes or suffixes.isdisjoint(PICTURES))


def _check_size_of_others(packed: zipfile.ZipFile, name: str) -> None:
    sizes = [each.file_size for each in packed.infolist()]
    if len(sizes) > MOST_FILES_OF_OTHERS or sum(sizes) > MOST_BYTES_OF_OTHERS:
        raise BadInput(
            f"{name} is too large: a zip that is no backup holds {MOST_FILES_OF_OTHERS:,} files "
            f"and {MOST_BYTES_OF_OTHERS >> 20} MB at most."
        )


def _unpack(path: Path, folder: Path) -> None:
    check_size([path.stat().st_size], path.name)
    try:
        with zipfile.ZipFile(path) as packed:
            check_size([each.file_size for each in packed.infolist()], path.name)
            if not _has_a_table(packed):
                _check_size_of_others(packed, path.name)
            for each in packed.infolist():
                if not each.flag_bits & _IS_UTF_8:  # A Mac writes UTF-8, and does not say so.
                    with suppress(UnicodeError):
                        each.filename = each.filename.encode("cp437").decode()
                name = PureWindowsPath(each.filename)  # It knows both kinds of slash.
                if name.anchor or ".." in name.parts:
                    raise BadInput(
                        f"{path.name} is refused: it names {each.filename[:80]}, which is outside "
                        "its folder."
                    )
                if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    # The others are unpacked in one piece, however large that is.
                    raise NotImplementedError("it is packed in an unusual way")
                each.filename = name.as_posix() + "/" * each.filename.endswith(("/", "\\"))
            packed.extractall(folder)
    except _DAMAGED as error:
        raise BadInput(
            f"{path.name} is damaged, or is no zip that Dibs can open ({error!s:.100}). "
            "Nothing was taken from it."
        ) from error
