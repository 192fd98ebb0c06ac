"""Settings → Files: backing up, restoring, exporting, and the host's own files."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.files.bringing import bring_in
from companion.files.bundles import is_a_bundle, looks_like_a_bundle
from companion.files.exports import Format, export_into
from companion.files.home import Home, Outcome, kept_kinds, take_effect
from companion.files.own_files import OwnFile, own_files, remove
from companion.files.places import Place, found_in, has_a_desktop, places, show_folder
from companion.files.restore import namesakes
from companion.files.unpacking import is_a_backup
from companion.match.game import Game
from companion.menu.lists import BACK, Menu
from companion.menu.namesakes import namesake_entry
from companion.panels.headline import Headline
from companion.panels.players import NotesPanel
from companion.panels.views import Columns, Panels, Viewer
from companion.records.lines import Person
from companion.scenes.commands import Command
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Opening
from companion.scenes.services import Table
from companion.text.messages import Words, say
from companion.text.names import list_of, short_name
from firmware_bridge.stamps import seconds

_LOOK_EVERY_NS = seconds(1)
_MOST_TOLD = 5
_PULL_OUT = say("You can pull the stick out now")
_NO_STICK = say("Plug in a USB stick, or use the host’s page on a phone")


class _WithPlaces(Menu):
    """A menu that follows the sticks as they come and go."""

    def __init__(self, table: Table, games: Sequence[Game], title: Words, cursor: int = 0) -> None:
        super().__init__(table, [BACK], is_private=True, asking=Headline(title, art="stick"))
        self.games, self.home, self._title = games, Home.of(table), title
        self.places: list[Place] | None = None
        self._wanted_cursor, self._looks_ns = cursor, self.now_ns

    def take_places(self, found: list[Place]) -> None:
        """Is called when they have changed, as its headline then has."""

    def show(self, entries: Iterable[MenuEntry]) -> None:
        self._entries = [*entries, BACK]
        if self._wanted_cursor:
            self.list.cursor, self._wanted_cursor = self._wanted_cursor, 0

    def deadlines(self) -> Iterable[int | None]:
        return (self._looks_ns,)

    def step(self) -> None:
        if self.now_ns >= self._looks_ns and not self._jobs:
            self._looks_ns = self.now_ns + _LOOK_EVERY_NS
            self.when_done(places, self._note)

    def _note(self, found: list[Place]) -> None:
        if found != self.places:
            self.places = found
            sticks = [each.name for each in found if each.is_a_stick]
            about = say("USB stick: {name}", name=list_of(sticks)) if sticks else _NO_STICK
            if not sticks and has_a_desktop():
                about = say("A file can also be dropped on this window")
            self._asking = Headline(self._title, about, art="stick")
            self.take_places(found)


class FilesMenu(_WithPlaces):
    """The menu "Files". After its own rows comes a question for any two players with one name."""

    def __init__(self, table: Table, games: Sequence[Game], cursor: int = 0) -> None:
        super().__init__(table, games, say("Files"), cursor)
        self._show_rows([])
        self.when_done(partial(own_files, self.home, games), len)  # It makes their folders.
        self.when_done(partial(namesakes, self.home, games), self._show_rows)

    def way_back(self) -> Opening:
        return partial(FilesMenu, games=self.games, cursor=self.list.cursor)

    def _show_rows(self, pairs: Sequence[tuple[Person, Person]]) -> None:
        def row(art: str, title: Words, about: Words, menu: Callable[..., Menu]) -> MenuEntry:
            return MenuEntry(art, title, about, partial(menu, games=self.games, title=title))

        as_zip = partial(_Saving, format_="zip")
        as_workbook = partial(_Saving, format_="xlsx")
        as_csv = partial(_Saving, format_="csv")
        backups = partial(_Finding, backups=True)
        others = partial(_Finding, backups=False)
        entries = [
            row("stick", say("Back up"), say("All that Dibs knows, in one file"), as_zip),
            row("resume", say("Restore"), say("Adds a backup’s games. None is lost"), backups),
            row("podium", say("Export for Excel"), say("Every game and evening"), as_workbook),
            row("podium", say("Export as CSV"), say("For other programs"), as_csv),
            row("quiz", say("Add a file"), say("Questions, a game or an edition"), others),
            row("quit", say("Remove a file"), say("One that you have added"), _Removing),
        ]
        if has_a_desktop():
            about = say("Your questions, games and editions")
            entries.append(MenuEntry("folder", say("Open the folder"), about, self._open_folder))
        self.show([*entries, *(namesake_entry(*pair) for pair in pairs)])

    def _open_folder(self, table: Table) -> None:
        table.announce(Cue(None, text=str(self.home.own_files)))
        self.when_done(partial(show_folder, self.home.own_files), repr)


class _Saving(_WithPlaces):
    """Asks where a file is to go."""

    def __init__(self, table: Table, games: Sequence[Game], title: Words, format_: Format) -> None:
        super().__init__(table, games, title)
        self._format = format_

    def take_places(self, found: list[Place]) -> None:
        phone = MenuEntry("phone", say("The host’s phone"), say("It downloads there"), self._send)
        entries = [*map(self._entry, found)]
        self.show([*entries, phone] if self.table.phones.has_a_host else entries)

    def _entry(self, place: Place) -> MenuEntry:
        def save() -> Outcome:
            return export_into(place.folder, self._format, self.home, self.games)[1]

        about = say("USB stick") if place.is_a_stick else str(place.folder)
        opening = partial(_Work, games=self.games, work=save, place=place)
        return MenuEntry("stick" if place.is_a_stick else "folder", place.name, about, opening)

    def _send(self, table: Table) -> None:
        table.phones.send_export(self._format)
        table.leave()


class _Finding(_WithPlaces):
    """Lists the backups that it can find, or else the other files."""

    def __init__(self, table: Table, games: Sequence[Game], title: Words, backups: bool) -> None:
        super().__init__(table, games, title)
        self._are_backups = backups
        self._suffixes = {suffix for kind in kept_kinds(games) for suffix in kind.suffixes}

    def take_places(self, found: list[Place]) -> None:
        def entries() -> list[MenuEntry]:
            find = partial(found_in, is_wanted=self._is_wanted, looks_inside=not self._are_backups)
            paths = ((place, path) for place in found for path in find(place))
            return [self._entry(*each) for each in paths]

        self.when_done(entries, self._show_found)

    def _show_found(self, entries: list[MenuEntry]) -> None:
        self.show(entries)
        if self.places and not entries:
            about = say(
                "Dibs has looked in {places}", places=list_of([p.name for p in self.places])
            )
            self._asking = Headline(say("Nothing found"), about, art="stick")

    def _is_wanted(self, path: Path) -> bool:
        if self._are_backups:  # A damaged one is listed, so that the host learns what is wrong.
            return is_a_bundle(path) and is_a_backup(path, if_damaged=True)
        if looks_like_a_bundle(path, kept_kinds(self.games)):
            return not is_a_backup(path)
        return path.suffix.lower() in self._suffixes and path.name != "table.toml"

    def _entry(self, place: Place, path: Path) -> MenuEntry:
        work = partial(bring_in, path, self.home, self.games)
        about = str(Path(place.name, path.parent.relative_to(place.folder)))
        opening = partial(_Work, games=self.games, work=work, place=place)
        art = "stick" if place.is_a_stick else "folder"
        return MenuEntry(art, short_name(path.name), short_name(about), opening, self._are_backups)


class _Removing(Menu):
    """Lists the host's own files, and asks before it removes one."""

    def __init__(self, table: Table, games: Sequence[Game], title: Words) -> None:
        super().__init__(table, [BACK], is_private=True, asking=Headline(title, art="quit"))
        self._games = games
        self.when_done(partial(own_files, Home.of(table), games), self._show)

    def _show(self, files: Sequence[OwnFile]) -> None:
        self._entries = [*map(self._entry, files), BACK]
        if not files:
            self._asking = Headline(say("You have added no file"), art="folder")

    def _entry(self, file: OwnFile) -> MenuEntry:
        name = short_name(file.path.name)
        yes = MenuEntry("quit", say("Remove"), name, partial(self._remove, file))
        question = Headline(say("Remove {name}?", name=name), say("Past games stay"), art="quit")
        asking = partial(Menu, entries=[yes, BACK], cursor=-1, is_private=True, asking=question)
        return MenuEntry("folder", name, file.kind.where, asking)

    def _remove(self, file: OwnFile, table: Table) -> Menu:
        settings, setting = table.settings, file.kind.setting
        if setting and settings.folder / str(settings.value(*setting)) == file.path:
            section, key = setting
            defaults = settings.kinds()[section]()
            table.change_settings({setting: getattr(defaults, key)})
        return _Work(table, self._games, partial(remove, file.path))


class _Work(Menu):
    """Takes no command until its work is done, and then says what came of it."""

    def __init__(
        self,
        table: Table,
        games: Sequence[Game],
        work: Callable[[], Outcome],
        place: Place | None = None,
    ) -> None:
        self._on_a_stick = bool(place and place.is_a_stick)
        waiting = say("Leave the stick in") if self._on_a_stick else ""
        super().__init__(table, [BACK], is_private=True, asking=Headline(say("Working…"), waiting))
        self._games = games
        self._details: tuple[Words, ...] = ()
        self._is_done = False
        self.when_done(work, self._show, self._fail)

    def table_commands(self) -> Sequence[Command]:
        return super().table_commands() if self._is_done else ()

    def seat_commands(self, seat: int) -> Sequence[Command]:
        return super().seat_commands(seat) if self._is_done else ()

    def view(self, viewer: Viewer) -> Panels:
        assert self._asking
        lines = [*self._details[:_MOST_TOLD]]
        if more := len(self._details) - len(lines):
            lines.append(say("And {count} more", count=more))
        notes = (NotesPanel("", tuple((0, (each,)) for each in lines)),) if lines else ()
        columns = Columns((self._asking, *notes), (self.list.panel(viewer),), 0.66)
        shown = columns if self._is_done else self._asking
        return Panels((shown,), headline=self._asking, faces_host=True, has_top_line=False)

    def _show(self, outcome: Outcome) -> None:
        take_effect(outcome, self.table)
        self._finish(outcome.words, outcome.details, "gain")
        self.when_done(partial(namesakes, Home.of(self.table), self._games), self._offer, repr)

    def _offer(self, pairs: Sequence[tuple[Person, Person]]) -> None:
        self._entries = [*(namesake_entry(*pair) for pair in pairs), BACK]

    def _fail(self, error: DibsError) -> None:
        self._finish(say("That did not work"), (str(error),), "back")

    def _finish(self, words: Words, details: tuple[Words, ...], sound: str) -> None:
        self._asking = Headline(words, _PULL_OUT if self._on_a_stick else "")
        self._details, self._is_done = details, True
        self.table.announce(Cue(sound))
