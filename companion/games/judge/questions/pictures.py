"""Finds the picture that a row names: in the sheet's own folder or below it, and nowhere else."""

import unicodedata
from pathlib import Path, PureWindowsPath

from companion.games.judge.questions.question import BadRow


def find_picture(name: str, folder: Path) -> Path:
    """The path of the picture with this name. Raises `BadRow`."""
    outside = BadRow(
        f'its picture "{name[:80]}" is outside the sheet\'s folder. Put it beside the sheet, '
        "and give its name alone."
    )
    named, path = PureWindowsPath(name), folder  # It knows both kinds of slash.
    if named.anchor or ".." in named.parts or "://" in name:
        raise outside
    try:
        for part in named.parts:
            path = _entry(path, part)
        if not path.resolve().is_relative_to(folder.resolve()):
            raise outside
        is_there = path.is_file()
    except BadRow:
        raise
    except (OSError, ValueError, RuntimeError):
        is_there = False
    if not is_there:
        raise BadRow(
            f'its picture "{name[:80]}" is missing. Put it in the sheet\'s folder. From a phone, '
            "send the sheet and its pictures as one zip."
        )
    return path


def _entry(folder: Path, name: str) -> Path:
    """A folder's entry of this name. As on Windows or a Mac, its letter case need not match."""
    if (folder / name).exists():
        return folder / name
    alike = [each for each in folder.iterdir() if _folded(each.name) == _folded(name)]
    return alike[0] if len(alike) == 1 else folder / name


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
