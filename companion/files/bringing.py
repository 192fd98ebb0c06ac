"""Takes whatever file the host gives a table: by a stick, a phone, or a drop on the window."""

import os
from collections.abc import Sequence
from pathlib import Path

from companion.errors import BadInput
from companion.files.bundles import file_in, named_as, wanted
from companion.files.home import Home, Outcome, kept_kinds
from companion.files.own_files import keep
from companion.files.restore import restore_from
from companion.files.unpacking import home_in, unpacked
from companion.match.game import Game

PACKED = ".zip", ".gz", ".tgz", ".tar"


def bring_in(source: Path, home: Home, games: Sequence[Game]) -> Outcome:
    """A backup is restored, and any other file is kept. Raises `DibsError`."""
    try:
        if source.is_dir() or source.suffix.lower() in PACKED:
            return _take_a_folder(source, home, games)
        return keep(source, home, games)
    except BadInput as error:  # The host knows the file by its name.
        whole = f"{source.parent}{os.sep}{source.name}"
        raise BadInput(str(error).replace(whole, source.name)) from error


def _take_a_folder(source: Path, home: Home, games: Sequence[Game]) -> Outcome:
    """Takes a folder or a zip that holds a table's files, or else one file with its pictures."""
    kinds = kept_kinds(games)
    with unpacked(source) as folder, named_as(source, folder):
        if theirs := home_in(folder):
            return restore_from(theirs, source.name, home, games)
        if file := file_in(folder, kinds):
            return keep(file, home, games, source.name if source.is_dir() else source.stem)
    raise BadInput(f"{source.name} is no backup of Dibs, and has no {wanted(kinds)} in it.")
