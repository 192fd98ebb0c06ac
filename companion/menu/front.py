"""The first menu: the games, the history, the set-up and the settings."""

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from companion.errors import DibsError
from companion.inputs.presses import Button, Horizon, Press
from companion.match.clock import minutes_text
from companion.match.game import Game
from companion.match.history import Archive
from companion.menu import resuming
from companion.menu.games import Shelf, game_entries, read_shelf
from companion.menu.history import History
from companion.menu.learning import Learning
from companion.menu.lists import BACK, Menu
from companion.menu.phones import INVITE_PHONES
from companion.menu.set_up import set_up_menu
from companion.menu.settings import SettingsMenu
from companion.menu.tonight import Tonight
from companion.menu.views import FrontView
from companion.people.evenings import Evening
from companion.people.plays import Play
from companion.people.words import left_out_words
from companion.scenes.commands import Command, Order, holding, pressing
from companion.scenes.menu_entry import MenuEntry, MenuTools
from companion.scenes.services import Table
from companion.scenes.view import Viewer
from companion.settings.buttons import KEYS
from companion.text.messages import say, say_count
from companion.text.names import names_of, printable
from firmware_bridge.clock import wall_clock

_MOST_LETTERS = 80
_RESCUE = Command(
    "learn",
    say("To learn this button"),
    holding(Button.UNBOUND, hold_ms=3000),
    hint="",
    on_phone=False,
)
_QUIT = MenuEntry("quit", say("Quit"), say("Thanks for playing"), lambda table: table.quit())
_POWER_OFF = MenuEntry(
    "power",
    say("Yes, shut down"),
    say("Unplug it once its green light stays off"),
    lambda table: table.quit(powers_off=True),
)
_SHUT_DOWN = MenuEntry(
    "power",
    say("Shut down"),
    say("Turn the Pi off"),
    partial(Menu, entries=[_POWER_OFF, BACK], cursor=-1),
)


class FrontMenu(Menu):
    """The first menu. If the last game is unfinished, "Resume" appears once its record is read.

    It hears buttons that are bound to nothing, since those may be all that a table has left.
    """

    hears_all = True

    def __init__(
        self,
        table: Table,
        games: Sequence[Game],
        tools: MenuTools,
        *,
        can_power_off: bool,
    ) -> None:
        history, settings = partial(History, games=games), partial(SettingsMenu, games=games)
        self._games = games
        self._tonight = MenuEntry(
            "podium",
            say("Tonight"),
            say("The standings, the games and the podium"),
            partial(Tonight, games=games),
        )
        self._others = [
            self._tonight,
            INVITE_PHONES,
            MenuEntry("history", say("History"), say("Past games, and who wins them"), history),
            MenuEntry(
                "buttons",
                say("Set-up"),
                say("Your buttons, and your own timers"),
                partial(set_up_menu, games=games, tools=tools.set_up),
            ),
            *tools.front,
            MenuEntry(
                "settings", say("Settings"), say("Sound, screen, timers and motion"), settings
            ),
            _QUIT,
            *([_SHUT_DOWN] if can_power_off else []),
        ]
        super().__init__(table, [*game_entries(games, None), *self._others])
        folder = table.records_folder
        self._shortcut = next((g.family.shortcut for g in games if g.family), None)
        reading = partial(read_shelf, games, table.settings.folder, folder)
        self._shelf: Future[Shelf] | None = table.in_background(reading)
        self._has_looked_further = False
        self._last = table.in_background(partial(resuming.last_game, folder, games))
        self._look_further = partial(resuming.game_for_the_menu, folder, games)
        self._has_offered = False
        self._resumable: Path | None = None
        self._unfinished: Future[list[Play]] | None = table.in_background(
            partial(resuming.left_unfinished, folder, games)
        )
        self._evening = Evening()
        self._reading: Future[Evening] | None = table.in_background(
            lambda: Archive(folder, games).tonight()
        )

    def view(self, viewer: Viewer) -> FrontView:
        packages = {game.name: game.package for game in self._games}
        rows = tuple(
            msgspec.structs.replace(row, package=packages.get(row.art.rpartition("/")[0]))
            for row in self._rows()
        )
        return FrontView(rows, self._cursor, self._evening.standings, self._evening.games)

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        heard = (p for p in presses if p.where.source != KEYS or p.control.button != Button.UNBOUND)
        super().press(tuple(heard), horizon)

    def table_commands(self) -> list[Command]:
        commands = [*super().table_commands(), _RESCUE]
        if self._shortcut:
            commands.append(Command("shortcut", self._shortcut.title, pressing(Button.YELLOW)))
        if self._evening.standings:
            commands.append(Command("tonight", self._tonight.title, pressing(Button.RED)))
        return commands

    def on_tonight(self, order: Order) -> None:
        self._cursor = self._entries.index(self._tonight)
        self.on_choose(order)

    def on_shortcut(self, order: Order) -> None:
        if self._shortcut:
            self._cursor = self._entries.index(self._shortcut)
            self.on_choose(order)

    def on_learn(self, order: Order) -> None:
        self.table.go(Learning(self.table))

    def step(self) -> None:
        if self._shelf and self._shelf.done():
            shelf, self._shelf = self._shelf.result(), None
            self.notices += shelf.failures
            self._show([*game_entries(self._games, shelf), *self._others])
        while not self._shelf and self._last.done() and not self._has_offered:
            self._has_offered = True
            self._offer()
        if self._has_offered and self._unfinished and self._unfinished.done():
            unfinished, self._unfinished = self._unfinished, None
            with suppress(DibsError):  # Reading the evening says what is wrong.
                self._offer_earlier_games(unfinished.result())
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            self._show_evening(reading)

    def _show_evening(self, reading: Future[Evening]) -> None:
        try:
            evening = reading.result()
        except DibsError as error:
            self.notices += (str(error),)
        else:
            self._evening = Evening() if evening.is_over(wall_clock()) else evening
            if self._evening.standings:
                self.notices += tuple(map(left_out_words, evening.left_out))

    def _show(self, entries: list[MenuEntry]) -> None:
        """If the user has moved the cursor, it stays on the same entry."""
        if self._cursor > 0:
            self._cursor = [e.title for e in entries].index(self._entries[self._cursor].title)
        self._entries = entries

    def _offer(self) -> None:
        try:
            loaded = self._last.result()
        except resuming.NothingToResume:
            return
        except DibsError as error:
            words = say("The last game's record is set aside, and kept as it is. {cause}")
            # It may be only an empty file, with an unfinished game before it.
            if not self._has_looked_further:
                self._has_looked_further = True
                self.notices += (words.filled(cause=printable(str(error))),)
                self._last, self._has_offered = self.table.in_background(self._look_further), False
            return
        self.notices += tuple(resuming.flaws(loaded))
        players, title = loaded.progress.players, loaded.game.title
        time, names = minutes_text(loaded.progress.game_ms), names_of(players, players)
        about = say("{game}, after {time}: {names}", game=title, time=time, names=names)
        if not players or len(about.english) > _MOST_LETTERS:
            about = say("{game}, after {time}", game=title, time=time)
        again = partial(resuming.resume, loaded.record.path, self._games)
        entry = MenuEntry("resume", say("Resume"), about, again)
        self._resumable = loaded.record.path
        self._show([entry, *self._entries])

    def _offer_earlier_games(self, plays: Sequence[Play]) -> None:
        """These come first too, but the cursor does not go to them by itself."""
        entries = [
            MenuEntry(
                "resume",
                play.kind.title,
                names_of(play.entry.players, play.entry.players),
                partial(resuming.resume, Path(play.entry.path), self._games),
            )
            for play in plays
            if Path(play.entry.path) != self._resumable
        ]
        if not entries:
            return
        first, *others = entries
        about = say("{game}: {names}", game=first.title, names=first.about)
        row = replace(first, title=say("Resume"), about=about)
        if others or self._resumable:
            title = say("Resume another game") if self._resumable else say("Resume")
            about = say_count("{count} is unfinished", "{count} are unfinished", len(entries))
            row = MenuEntry("resume", title, about, partial(Menu, entries=[*entries, BACK]))
        place = int(self._resumable is not None)
        self._cursor += self._cursor >= place
        self._entries = [*self._entries[:place], row, *self._entries[place:]]
