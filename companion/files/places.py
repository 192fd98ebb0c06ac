"""Where files can go and come from: USB sticks, and a laptop's own folders."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import platformdirs

from companion.files.home import explaining, is_hidden

STICKS = "DIBS_STICKS"
"""The environment variable by which the appliance names a folder that holds each stick's."""
_MOUNTED_UNDER = "/media/", "/run/media/", "/Volumes/"
_MOST_LOOKED_AT, _MOST_FOUND, _FOLDERS_DEEP = 5000, 100, 2


class Place(NamedTuple):
    """A folder that the host knows by its name."""

    folder: Path
    is_a_stick: bool

    @property
    def name(self) -> str:
        return self.folder.name or self.folder.drive


def has_a_desktop() -> bool:
    return STICKS not in os.environ


def places() -> list[Place]:
    """The places that there are now, with the sticks first."""
    if not has_a_desktop():
        with suppress(OSError):
            return [Place(each, True) for each in sorted(Path(os.environ[STICKS]).iterdir())]
        return []
    import psutil  # Few runs need it.

    sticks = (
        Path(each.mountpoint)
        for each in psutil.disk_partitions()
        if "removable" in each.opts or each.mountpoint.startswith(_MOUNTED_UNDER)
    )
    usual = platformdirs.user_documents_path(), platformdirs.user_downloads_path()
    own = [each for each in dict.fromkeys(usual) if each.is_dir()] or [Path.home()]
    return [*(Place(each, True) for each in sticks), *(Place(each, False) for each in own)]


def found_in(
    place: Place, is_wanted: Callable[[Path], bool], *, looks_inside: bool = False
) -> list[Path]:
    """What is wanted there, the newest first. On a stick it also looks two folders down.

    Only with `looks_inside` does it look in a folder that is wanted itself.
    """
    depth = _FOLDERS_DEEP if place.is_a_stick else 0
    seen = islice(_walk(place.folder, depth, is_wanted, looks_inside), _MOST_LOOKED_AT)
    dated = []
    for path in (path for path, is_one in seen if is_one):
        with suppress(OSError):
            dated.append((-path.stat().st_mtime, path))
    return [path for _, path in sorted(dated)[:_MOST_FOUND]]


def show_folder(folder: Path) -> None:
    """Opens it in the desktop's own file manager. Raises `DibsError`."""
    program = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    with explaining(f"open {folder}"):
        quiet = subprocess.DEVNULL
        subprocess.Popen([program, folder], stdin=quiet, stdout=quiet, stderr=quiet)


def _walk(
    folder: Path, depth: int, is_wanted: Callable[[Path], bool], looks_inside: bool
) -> Iterator[tuple[Path, bool]]:
    """Level by level, so that a large folder can't hide what lies at the top."""
    level = [folder]
    for _ in range(depth + 1):
        below = []
        for each in level:
            with suppress(OSError):
                for path in (path for path in each.iterdir() if not is_hidden(path)):
                    is_one = is_wanted(path)
                    yield path, is_one
                    if (looks_inside or not is_one) and path.is_dir():
                        below.append(path)
        level = below
