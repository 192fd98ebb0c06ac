"""Writes files so that they survive a power cut, and so that two copies of Dibs never share one."""

import codecs
import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from companion.errors import DibsError

_NUMBERED = re.compile(r"(\d+)\.jsonl")
_MOST_LOCKED_SECONDS = 5
_LOCKED_BYTE = 1 << 30
"""On Windows nobody else can read a locked byte, so this one is far past any record's end."""
_REPLACING_TRIES, _REPLACING_PAUSE_SECONDS = 50, 0.02


def numbered(folder: Path) -> list[tuple[int, str]]:
    """Each record's number and file name, oldest first. A Pi's dates cannot be relied on."""
    try:
        matches = map(_NUMBERED.fullmatch, os.listdir(folder))  # noqa: PTH208  # Paths cost 3 times as much.
    except FileNotFoundError:
        return []
    return sorted((int(match[1]), match[0]) for match in matches if match)


def sync_folder(folder: Path) -> None:
    """Flush a folder to the disk. Until then, a new file in it may not survive a power cut."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def lock(file: BinaryIO) -> None:
    """Lock a file until it is closed. Raises `BlockingIOError` if it is locked already."""
    if sys.platform == "win32":
        import msvcrt

        position = file.tell()
        file.seek(_LOCKED_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            raise BlockingIOError(errno.EAGAIN, "another Dibs has it") from error
        finally:
            file.seek(position)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def is_in_use(path: Path) -> bool:
    """Whether a running Dibs has this record open for writing."""
    with path.open("rb", buffering=0) as file:
        try:
            lock(file)
        except BlockingIOError:
            return True
    return False


def hold(path: Path, size: int) -> BinaryIO | None:
    """Lock a record that is to be played on, until the file that this returns is closed.

    Raises `DibsError` if another Dibs has it, or has played on since it had this size.
    """
    try:
        file = _open_alone(path, "rb")
    except BlockingIOError as error:
        raise DibsError(f"Another Dibs is playing {path}. Close that one first.") from error
    except OSError:
        return None  # It has gone, so the game goes on in a new file.
    if os.fstat(file.fileno()).st_size != size:
        file.close()
        raise DibsError(f"{path} has changed since it was read. Open it again.")
    return file


@contextmanager
def changing(path: Path) -> Iterator[None]:
    """Keep other copies of Dibs from changing a file while this one reads and replaces it.

    Raises `OSError`.
    """
    from filelock import FileLock, Timeout  # It is slow to import.

    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=_MOST_LOCKED_SECONDS):
            yield
    except Timeout as error:
        raise BlockingIOError(errno.EAGAIN, "another Dibs is changing it") from error


class RecordFile:
    """A record's file, locked and open for appending. Get one from `new` or `reopen`."""

    def __init__(self, file: BinaryIO, path: Path, synced_bytes: int = 0) -> None:
        self.path = path
        self._file = file
        self._synced_bytes = synced_bytes

    @classmethod
    def new(cls, folder: Path) -> "RecordFile":
        """Create the folder's next numbered record."""
        made = [each for each in (folder, *folder.parents) if not each.exists()]
        folder.mkdir(parents=True, exist_ok=True)
        for each in made:
            sync_folder(each.parent)
        number = max(numbered(folder), default=(0, ""))[0]
        while True:
            number += 1
            path = folder / f"{number:06}.jsonl"
            try:
                return cls(_open_alone(path, "xb"), path)
            except (FileExistsError, BlockingIOError):
                continue  # Another copy of Dibs took that number.

    @classmethod
    def reopen(cls, path: Path, sound: bytes) -> "RecordFile | None":
        """Reopen a record that is held, so that a resumed game can append to it.

        `sound` is the part that was read without fault. Whatever follows it is moved to a `.tail`
        file. Returns None if the file cannot be written, or no longer matches what was read.
        """
        try:
            file = path.open("r+b", buffering=0)
        except OSError:
            return None
        try:
            data = file.read()
            start = data.find(sound, 0, len(sound) + len(codecs.BOM_UTF8))
            tail = data[start + len(sound) :]
            if start < 0 or tail.rstrip(b"\0\r\n \t").count(b"\n"):
                file.close()
                return None  # It is not in UTF-8, or another copy has played on since it was read.
            if tail:
                with path.with_suffix(".tail").open("ab", buffering=0) as aside:
                    aside.write(tail)
                    os.fsync(aside.fileno())
                sync_folder(path.parent)
                file.truncate(start + len(sound))
        except OSError:
            file.close()
            raise
        return cls(file, path, start + len(sound))

    def append(self, data: bytes) -> None:
        """Write data and sync it to the disk. After an `OSError`, call again with all of it."""
        self._file.seek(self._synced_bytes)
        unwritten = memoryview(data)
        while unwritten:
            unwritten = unwritten[self._file.write(unwritten) :]
        self._sync()
        if self._synced_bytes == 0:
            sync_folder(self.path.parent)
        self._synced_bytes += len(data)

    def close(self) -> None:
        self._file.close()

    def _sync(self) -> None:
        os.fsync(self._file.fileno())


def _open_alone(path: Path, mode: str) -> BinaryIO:
    file: BinaryIO = path.open(mode, buffering=0)  # type: ignore[assignment]
    try:
        lock(file)
    except BlockingIOError:
        file.close()
        raise
    except OSError:
        pass  # A file system without locks still has exclusive creation.
    return file


def replace_file(
    path: Path, content: bytes, *, is_secret: bool = False, keeps_old: bool = False
) -> Path | None:
    """Replace a file so that a power cut leaves the old or the new. Raises `OSError`.

    With `keeps_old`, a file that had this name is kept as NAME.bak, whose path is returned.
    """
    kept = path.with_name(f"{path.name}.bak") if keeps_old and path.is_file() else None
    if kept:
        replace_file(kept, path.read_bytes(), is_secret=is_secret)
    path = path.resolve()  # Keep a link a link.
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(0o600 if is_secret else 0o666)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists() and not is_secret:
            shutil.copymode(path, draft)
        _move_over(draft, path)
        sync_folder(path.parent)
    finally:
        with suppress(OSError):
            draft.unlink()
    return kept


def _move_over(draft: Path, path: Path) -> None:
    """Windows refuses while anyone has either file open, as a reader or a virus scanner may."""
    for _ in range(_REPLACING_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_REPLACING_PAUSE_SECONDS)
    draft.replace(path)
