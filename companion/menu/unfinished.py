"""Finds the games that can be resumed, and makes their rows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.errors import DibsError
from companion.match.clock import minutes_text
from companion.match.game import Game
from companion.match.replay import LoadedGame
from companion.menu import resuming
from companion.menu.lists import BACK, Menu
from companion.scenes.menu_entry import MenuEntry
from companion.text.messages import Words, say, say_count
from companion.text.names import names_of, printable

_MOST_LETTERS = 80


class Unfinished(NamedTuple):
    """What there is to resume, and what is wrong with its records."""

    last: MenuEntry | None = None
    """For the game that was played last, if that is one."""
    earlier: tuple[MenuEntry, ...] = ()
    notices: tuple[Words, ...] = ()

    @property
    def entry(self) -> MenuEntry | None:
        """One row for all of them. If there are several, it leads to their list."""
        first = [self.last] if self.last else []
        if len(entries := [*first, *self.earlier]) > 1:
            about = say_count("{count} is unfinished", "{count} are unfinished", len(entries))
            listed = partial(Menu, entries=[*entries, BACK])
            return MenuEntry("resume", say("Resume"), about, listed)
        if self.earlier:
            (each,) = self.earlier
            about = say("{game}: {names}", game=each.title, names=each.about)
            return replace(each, title=say("Resume"), about=about)
        return self.last


def find_unfinished(folder: Path, games: Sequence[Game]) -> Unfinished:
    loaded, notices = _last_game(folder, games)
    path = loaded.record.path if loaded else None
    earlier = []
    with suppress(DibsError):  # Reading the evening says what is wrong.
        for play in resuming.left_unfinished(folder, games):
            if Path(play.entry.path) != path:
                names = names_of(play.entry.players, play.entry.players)
                again = partial(resuming.resume, Path(play.entry.path), games)
                earlier.append(MenuEntry("resume", play.kind.title, names, again))
    if loaded is None:
        return Unfinished(None, tuple(earlier), notices)
    return Unfinished(_entry(loaded, games), tuple(earlier), (*notices, *resuming.flaws(loaded)))


def _last_game(folder: Path, games: Sequence[Game]) -> tuple[LoadedGame | None, tuple[Words, ...]]:
    """The last game if it is unfinished, and any notices. It looks past an empty last file."""
    try:
        return resuming.last_game(folder, games), ()
    except resuming.NothingToResume:
        return None, ()
    except DibsError as error:
        words = say("The last game's record is set aside, and kept as it is. {cause}")
        notices = (words.filled(cause=printable(str(error))),)
    try:
        return resuming.last_game(folder, games, skips_empty=True), notices
    except DibsError:
        return None, notices


def _entry(loaded: LoadedGame, games: Sequence[Game]) -> MenuEntry:
    players, title = loaded.progress.players, loaded.game.kind_of(loaded.progress.header).title
    time, names = minutes_text(loaded.progress.game_ms), names_of(players, players)
    about = say("{game}, after {time}: {names}", game=title, time=time, names=names)
    if not players or len(about.english) > _MOST_LETTERS:
        about = say("{game}, after {time}", game=title, time=time)
    again = partial(resuming.resume, loaded.record.path, games)
    return MenuEntry("resume", say("Resume"), about, again)
