"""Finds the last game, to go on with it after a crash or a power cut."""

from collections.abc import Sequence
from pathlib import Path

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.replay import LoadedGame, load_game
from companion.records.disk import is_in_use, numbered
from companion.text.messages import Words, say
from companion.text.names import printable


class NothingToResume(DibsError):
    """There is no last game, or it is finished, or another Dibs is playing it."""


def last_game(folder: Path, games: Sequence[Game]) -> LoadedGame:
    """Load the newest record, if its game is unfinished.

    Raises `NothingToResume` if there is none to resume, or another `DibsError` if it is unreadable.
    """
    try:
        records = numbered(folder)
        if not records:
            raise NothingToResume(f"There is no game to resume: {folder} has no record.")
        path = folder / records[-1][1]
        if is_in_use(path):
            raise NothingToResume(f"Another Dibs is playing {path}. Close that one first.")
    except OSError as error:
        raise DibsError(f"Cannot read {error.filename}: {error.strerror}.") from error
    loaded = load_game(path, games)
    if loaded.progress.winners is not None:
        raise NothingToResume(f"The last game is finished. See it with: dibs replay {path}")
    return loaded


def flaws(loaded: LoadedGame) -> list[Words]:
    """Notices about what is wrong with a game's record, if anything is."""
    record = loaded.record
    if record.damage:
        words = say("{damage} The game resumes from before that line. The file is kept.")
        return [words.filled(damage=printable(record.damage))]
    return [record.warning] if record.warning else []
