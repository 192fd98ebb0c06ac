"""Finds a game to go on with, after it was left or cut off by a crash or a power cut."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.history import Archive
from companion.match.replay import LoadedGame, load_game
from companion.match.starting import resume_match
from companion.menu.tournament import open_the_desk
from companion.people.plays import Play
from companion.records.disk import is_in_use
from companion.records.history import file_that_holds
from companion.records.resumed import last_played_first
from companion.scenes.events import Refused
from companion.scenes.scene import Lasting, Scene
from companion.scenes.services import Table
from companion.text.messages import Words, say
from companion.text.names import printable

_OFFERED_AMONG = 30


class NothingToResume(DibsError):
    """There is no last game, or it is finished, or another Dibs is playing it."""


def last_game(folder: Path, games: Sequence[Game], *, skips_empty: bool = False) -> LoadedGame:
    """Load the record that was last played on, if its game is unfinished.

    With `skips_empty`, it passes over empty files, such as a full disk leaves.
    Raises `NothingToResume` if there is none to resume, or another `DibsError` if it is unreadable.
    """
    try:
        paths = (folder / name for _, name in last_played_first(folder))
        kept = (each for each in paths if not skips_empty or each.stat().st_size)
        games_so_far = (load_to_resume(path, games) for path in kept)
        loaded = next((each for each in games_so_far if not _was_a_plain_timer(each)), None)
    except OSError as error:
        raise DibsError(f"Cannot read {error.filename}: {error.strerror}.") from error
    if loaded is None:
        raise NothingToResume(f"There is no game to resume: {folder} has no record.")
    if loaded.progress.winners is not None:
        path = loaded.record.path
        raise NothingToResume(f"The last game is finished. See it with: dibs replay {path}")
    return loaded


def load_to_resume(path: Path, games: Sequence[Game]) -> LoadedGame:
    """Load a record, finished or not. If its game has gone on in another file, it loads that.

    Raises `NothingToResume` if another Dibs has it, or `BadInput` if it is unreadable.
    """
    path = file_that_holds(path)
    with suppress(OSError):  # Loading it says what is wrong.
        if is_in_use(path):
            raise NothingToResume(f"Another Dibs is playing {path}. Close that one first.")
    return load_game(path, games)


def left_unfinished(folder: Path, games: Sequence[Game]) -> list[Play]:
    """The unfinished among the latest games, with the last played first. Raises `DibsError`.

    A struck game is left out, and so are a plain timer and a visit to the booth.
    """
    known = {game.name for game in games}
    with suppress(OSError):
        turns = {number: turn for turn, (number, _) in enumerate(last_played_first(folder))}
        plays = Archive(folder, games).plays_among({n for n in turns if turns[n] < _OFFERED_AMONG})
        waiting = (
            play
            for play in plays
            if play.result is None and play.finishes and not play.is_struck
            if (header := play.entry.header) and header.game in known and not header.is_demo
        )
        return sorted(waiting, key=lambda play: turns[play.entry.number])
    return []


def resume(path: Path, games: Sequence[Game], table: Table) -> Scene | None:
    """Goes on with a game. A tournament's heat ends at the desk, as if it had never stopped.

    The record is read again, since another Dibs may have played on meanwhile.
    """
    try:
        match = resume_match(load_to_resume(path, games), table)
    except DibsError as error:
        table.announce(Refused(None, str(error)))
        return None
    if match.heat is None:
        return match
    table.go(match, Lasting(partial(open_the_desk, games)))
    return None


def flaws(loaded: LoadedGame) -> list[Words]:
    """Notices about what is wrong with a game's record, if anything is."""
    record = loaded.record
    if record.damage:
        words = say("{damage} The game resumes from before that line. The file is kept.")
        return [words.filled(damage=printable(record.damage))]
    return [record.warning] if record.warning else []


def _was_a_plain_timer(loaded: LoadedGame) -> bool:
    """One that has been used meanwhile does not take the place of the last game."""
    progress = loaded.progress
    return bool(loaded.game.alias) and not progress.players and progress.winners is not None
