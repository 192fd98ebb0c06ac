"""Adds another table's files to this one's. It changes no game, and a second run adds nothing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from companion.errors import BadInput, DibsError
from companion.files.backup import check_size, files_of
from companion.files.home import SETTINGS, Home, Outcome, explaining, kept_kinds
from companion.files.joining_edits import Renumbering, arranged, joined_edits
from companion.files.joining_records import new_records
from companion.files.own_files import entries_of, keep_beside
from companion.files.unpacking import home_in, unpacked
from companion.match.catalogue import catalogue, menu_tools
from companion.match.game import Game
from companion.match.history import Archive
from companion.match.recall import read_tonight, recall, save_tonight
from companion.people.edits import change_edits
from companion.people.tournament.keeping import CURRENT, FOLDER
from companion.records.disk import changing, replace_file
from companion.records.lines import Person
from companion.settings.reading import read_settings
from companion.settings.sections import Settings
from companion.text.messages import Message, Words, say, say_count
from companion.text.names import folded, short_name

_ADDED = say("Added: {file}")


def restore(source: Path, home: Home, games: Sequence[Game]) -> Outcome:
    """Restores a backup from a zip or a folder. Raises `DibsError`."""
    with unpacked(source) as folder:
        if (theirs := home_in(folder)) is None:
            raise BadInput(f"{source.name} is no backup of Dibs: it has no records or settings.")
        return restore_from(theirs, source.name, home, games)


def restore_from(theirs: Home, name: str, home: Home, games: Sequence[Game]) -> Outcome:
    """Restores a backup that has been unpacked. `name` is what the host calls it."""
    with explaining(f"restore {name}"):
        check_size([path.stat().st_size for _, path in files_of(theirs, games)], name)
        count, details = _add_games(theirs, name, home, games)
        _add_people(theirs, home)
        details += _add_tournaments(theirs, home)
        details += _add_tools_files(theirs, home)
        details += _add_own_files(theirs, home, games)
        settings = _take_settings(theirs, home)
        if settings:
            details.append(say("Its settings are taken"))
        elif theirs.settings_path.is_file():
            details += _set_settings_aside(theirs, home)
    words = say_count("Restored {count} game", "Restored {count} games", count)
    if not count:
        words = say("Restored, with no new game") if details else say("All of it is here already")
    for first, _ in namesakes(home, games):
        details.append(
            say("Two are called {name}: see Settings, Files", name=short_name(first.name))
        )
    details.sort(key=lambda each: isinstance(each, Message) and each.text == _ADDED.text)
    return Outcome(words, tuple(dict.fromkeys(details)), settings)


def namesakes(home: Home, games: Sequence[Game]) -> list[tuple[Person, Person]]:
    """Pairs of people with one name, as when two tables each had an Ana. Raises `DibsError`."""
    regulars = recall(Archive(home.records, games), home.records).regulars
    first: dict[str, Person] = {}
    pairs = ((first.setdefault(folded(e.name), e), e) for e in reversed(regulars.latest_first()))
    return [(one, other) for one, other in pairs if one.id != other.id]


def _add_games(
    theirs: Home, name: str, home: Home, games: Sequence[Game]
) -> tuple[int, list[Words]]:
    """The edits go first, so that no power cut leaves a game without its strike or evening."""
    try:
        other = Archive(theirs.records, games)
    except BadInput as error:
        raise BadInput(f"{name} is damaged: its people.json can't be read.") from error
    own, new = Archive(home.records, games), new_records(home.records, theirs.records)
    renumbering = Renumbering(new.numbers)
    arrangement = arranged(own, other, renumbering) if new.added else None
    edits = [*map(renumbering.edit, other.edits)]
    changed = len(joined_edits(own.edits, edits, None)) - len(own.edits)
    home.data.mkdir(parents=True, exist_ok=True)
    change_edits(home.records, lambda ours: joined_edits(ours, edits, arrangement))
    new.add_to(home.records)
    details: list[Words] = [
        say("A game went another way there. Ours counts, and theirs is kept as {file}", file=each)
        for each in new.set_aside
    ]
    if changed:
        details.append(say("Its changes to players, games and evenings are taken"))
    return new.games, details


def _add_people(theirs: Home, home: Home) -> None:
    """Adds those who are in no record yet."""
    own, other = read_tonight(home.records), read_tonight(theirs.records)
    if other and not own:
        save_tonight(home.records, other)
    elif other and own:
        names = {folded(each.name) for each in own.met}
        if new := tuple(each for each in other.met if folded(each.name) not in names):
            save_tonight(home.records, replace(own, met=own.met + new))


def _add_tournaments(theirs: Home, home: Home) -> Iterator[Words]:
    """One that has got further there goes on here. The current one is taken if there is none."""
    folder, sources = home.data / FOLDER, entries_of(theirs.data / FOLDER)
    for source in sorted(sources, key=lambda each: each.name == CURRENT):
        folder.mkdir(exist_ok=True)
        path, data = folder / source.name, source.read_bytes() if source.is_file() else b""
        with changing(folder / CURRENT):
            own = path.read_bytes() if path.exists() else b""
            if own.startswith(data) or (own and source.name == CURRENT):
                continue
            if not data.startswith(own):
                yield from _kept(source, path)
                continue
            replace_file(path, data)
        if source.name != CURRENT:
            yield say("Its tournament is taken")


def _add_tools_files(theirs: Home, home: Home) -> Iterator[Words]:
    for name, join in (each for tools in menu_tools() for each in tools.files.items()):
        source, path = theirs.data / name, home.data / name
        if not source.is_file():
            continue
        try:
            data = source.read_bytes()
            own = path.read_bytes() if path.exists() else None
            if (joined := join(own or data, data)) != own:
                replace_file(path, joined)
                yield _ADDED.filled(file=name)
        except (ValueError, RecursionError):
            yield from _kept(source, path)


def _add_own_files(theirs: Home, home: Home, games: Sequence[Game]) -> Iterator[Words]:
    for source in entries_of(theirs.own_files):
        if source.suffix == ".toml" and source.name != SETTINGS:
            yield from _kept(source, home.own_files / source.name)
    for kind in kept_kinds(games):
        for source in entries_of(theirs.own_files / kind.folder):
            yield from _kept(source, home.own_files / kind.folder / source.name)


def _take_settings(theirs: Home, home: Home) -> Settings | None:
    """Takes their settings, if there are none here and theirs can be read."""
    if not os.path.lexists(home.settings_path):
        with suppress(DibsError):
            read_settings(theirs.settings_path, catalogue().sections)
            replace_file(home.settings_path, theirs.settings_path.read_bytes())
            return read_settings(home.settings_path, catalogue().sections)
    return None


def _set_settings_aside(theirs: Home, home: Home) -> Iterator[Words]:
    own = home.settings_path
    if not (own.is_file() and own.read_bytes() == theirs.settings_path.read_bytes()):
        path, is_new = keep_beside(theirs.settings_path, home.own_files / "restored-table.toml")
        if is_new:
            yield say("The settings here stay. The backup’s are kept as {file}", file=path.name)


def _kept(source: Path, wanted: Path) -> Iterator[Words]:
    path, is_new = keep_beside(source, wanted)
    if is_new and path == wanted:
        yield _ADDED.filled(file=path.name)
    elif is_new:
        yield say(
            "Both have a file {file}. The backup’s is kept as {other}",
            file=wanted.name,
            other=path.name,
        )
