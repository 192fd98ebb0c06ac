"""The host's own questions, shelf games and editions: keeping, listing and removing them."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from companion.errors import BadInput
from companion.files.home import (
    Home,
    Outcome,
    explaining,
    files_in,
    is_hidden,
    kept_kinds,
    names_like,
)
from companion.match.command_line import FileKind
from companion.match.game import Game
from companion.records.disk import replace_file, sync_folder
from companion.text.messages import say

_MOST_LETTERS = 50


class OwnFile(NamedTuple):
    """A file that the host has brought in or made."""

    path: Path
    kind: FileKind


def own_files(home: Home, games: Sequence[Game]) -> list[OwnFile]:
    """Lists them, and makes their folders so that the host can find those. Raises `DibsError`."""
    found = []
    with explaining("use the folders of your files"):
        for kind in kept_kinds(games):
            (folder := home.own_files / kind.folder).mkdir(parents=True, exist_ok=True)
            found += [OwnFile(path, kind) for path in _listed(folder, kind)]
    return found


def keep(source: Path, home: Home, games: Sequence[Game], name: str = "") -> Outcome:
    """Copies a file into its kind's folder, if it is sound. Raises `DibsError`.

    One that has pictures gets a folder of its own, with them.
    """
    kinds = kept_kinds(games)
    suited = [each for each in kinds if source.suffix.lower() in each.suffixes]
    if not suited:
        suffixes = dict.fromkeys(suffix for each in kinds for suffix in each.suffixes)
        raise BadInput(f"Dibs can't use {source.name}. It takes .zip, {', '.join(suffixes)}.")
    kind = suited[0] if len(suited) == 1 else next((k for k in suited if k.is_one(source)), None)
    if kind is None:
        raise BadInput(f"{source.name} is no {' or '.join(each.name for each in suited)} file.")
    kind.describe(source)
    folder = home.own_files / kind.folder
    stem = re.sub(r"[^\w ()-]", "", name or source.stem).strip()[:_MOST_LETTERS] or kind.name
    with explaining(f"save {source.name}"):
        if len(_listed(folder, kind)) >= kind.most_files:
            raise BadInput(
                f"It is not saved: {folder} has {kind.most_files} files, the most that the menu "
                "lists. Remove some."
            )
        if pictures := [*kind.pictures(source)] if kind.pictures else []:
            files = {each.relative_to(source.parent): each for each in (source, *pictures)}
            path, is_new = _keep({k: v.read_bytes() for k, v in files.items()}, folder / stem)
        else:
            path, is_new = keep_beside(source, folder / f"{stem}{source.suffix.lower()}")
    words = say("Saved as “{name}”") if is_new else say("“{name}” is here already")
    summary = [kind.summary(source)] if kind.summary else []
    return Outcome(words.filled(name=path.stem), (kind.where, *summary))


def keep_beside(source: Path, wanted: Path) -> tuple[Path, bool]:
    """Copies a file or a folder, under a number if another has that name. Raises `OSError`.

    Returns where it is, and whether it is new there.
    """
    return _keep(_content(source), wanted)


def _keep(content: dict[Path, bytes], wanted: Path) -> tuple[Path, bool]:
    """`content` has a folder's files by their paths in it, or one file under the empty path."""
    path = next(p for p in names_like(wanted) if not p.exists() or _content(p) == content)
    if path.exists() or not content:
        return path, False
    if Path() not in content:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(mkdtemp(prefix=".", dir=path.parent))  # So that it appears whole.
        for name, data in content.items():
            replace_file(draft / name, data)
        draft.rename(path)
        sync_folder(path.parent)
    else:
        replace_file(path, content[Path()])
    return path, True


def remove(path: Path) -> Outcome:
    """Raises `DibsError`."""
    with explaining(f"remove {path.name}"):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
    return Outcome(say("“{name}” is removed", name=path.stem))


def entries_of(folder: Path) -> list[Path]:
    """Its files and folders, by name. Raises `OSError`."""
    found = folder.iterdir() if folder.is_dir() else ()
    return sorted((p for p in found if not is_hidden(p)), key=lambda p: p.name.casefold())


def _listed(folder: Path, kind: FileKind) -> list[Path]:
    def is_one(path: Path) -> bool:
        return path.suffix.lower() in kind.suffixes

    def has_one(path: Path) -> bool:
        return kind.pictures is not None and any(map(is_one, entries_of(path)))

    return [each for each in entries_of(folder) if is_one(each) or has_one(each)]


def _content(path: Path) -> dict[Path, bytes]:
    return {each.relative_to(path): each.read_bytes() for each in files_in(path)}
