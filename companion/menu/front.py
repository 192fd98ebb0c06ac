"""The first menu: six rows, which are always the same."""

from collections.abc import Sequence
from functools import partial

import msgspec

from companion.inputs.presses import Button, Horizon, Press, Request
from companion.match.game import Game
from companion.match.history import Archive
from companion.menu.games import Shelf, first_entries, more_entries, read_shelf
from companion.menu.here import HERE, ask_who_is_here
from companion.menu.history import history_entry
from companion.menu.learning import Learning
from companion.menu.lists import BACK, NARROW_PAGE, Menu
from companion.menu.phones import INVITE_PHONES
from companion.menu.quitting import quitting_entries
from companion.menu.settings import SettingsMenu, option_entries
from companion.menu.tonight import Tonight, is_going_on
from companion.menu.tournament import open_the_desk
from companion.menu.unfinished import Unfinished, find_unfinished
from companion.menu.views import evening_panel
from companion.panels.headline import BETWEEN_GAMES, Headline
from companion.panels.things import LogoPanel, Tile, TilesPanel
from companion.panels.views import Columns, Panel, Panels, Viewer
from companion.people.evenings import Evening
from companion.people.words import left_out_words
from companion.scenes.commands import Command, Order, holding, pressing
from companion.scenes.menu_entry import MenuEntry, MenuTools
from companion.scenes.scene import Opening
from companion.scenes.services import Table
from companion.settings.buttons import KEYS
from companion.text.messages import say

_RESCUE = Command(
    "learn", say("To learn this button"), holding(Button.UNBOUND, hold_ms=3000), hint=""
)
_NOT_NOW = MenuEntry("back", say("Not now"), say("It waits under Tonight"), BACK.open)


def _answer(argument: object, table: Table) -> None:
    table.phones.answer(argument)
    table.leave()


def _files(games: Sequence[Game], table: Table) -> Menu:
    from companion.menu.files import FilesMenu  # Few runs need it.

    return FilesMenu(table, games)


class FrontMenu(Menu):
    """The first menu, beside any unfinished game. Typing also finds what lies under its rows.

    It hears buttons that are bound to nothing, since those may be all that a table has left.
    """

    hears_all = is_searched = True

    def __init__(
        self,
        table: Table,
        games: Sequence[Game],
        tools: Sequence[MenuTools],
        *,
        can_power_off: bool,
        cursor: int = 0,
    ) -> None:
        self._again = partial(FrontMenu, games=games, tools=tools, can_power_off=can_power_off)
        self._games = games
        about = say("Sign-up, seating, results and a final")
        tournament = MenuEntry("podium", say("Tournament"), about, partial(open_the_desk, games))
        self._tools = [tournament, *(entry for each in tools for entry in each.games)]
        self._quitting = quitting_entries(can_power_off=can_power_off)
        files = MenuEntry(
            "stick",
            say("Files"),
            say("Back up, restore, export, add questions"),
            partial(_files, games),
        )
        own = [files, *(entry for each in tools for entry in each.settings), *self._quitting]
        self._tonight = MenuEntry(
            "podium",
            say("Tonight"),
            say("Players, phones, standings and past games"),
            partial(Tonight, games=games),
            found_by=(say("End the evening"),),
        )
        settings = MenuEntry(
            "settings",
            say("Settings"),
            say("Sound, screen, buttons and language"),
            partial(SettingsMenu, games=games, tools=own),
        )
        listed = [*first_entries(games, self._tools), self._tonight, settings]
        found_by_typing = [HERE, INVITE_PHONES, history_entry(games), files, *self._quitting]
        found_by_typing += option_entries(games, own)
        self._no_games = [settings, self._tonight, *found_by_typing]
        super().__init__(table, [*listed, *found_by_typing], cursor)
        self.list.most_listed = self._count = len(listed)
        self._shortcut = next((g.family.shortcut for g in games if g.family), None)
        self._resume: MenuEntry | None = None
        self._evening = Evening()
        folder = table.records_folder
        self.when_done(partial(find_unfinished, folder, games), self._offer)
        self.when_done(lambda: Archive(folder, games).tonight(), self._show_evening)
        self.when_done(partial(read_shelf, games, table.settings.folder, folder), self._add_shelf)

    def way_back(self) -> Opening:
        is_listed = self.list.cursor < self._count
        return partial(self._again, cursor=self.list.cursor if is_listed else 0)

    def view(self, viewer: Viewer) -> Panels:
        """During an evening, its standings take the place of the logo."""
        page: Panel = LogoPanel()
        if self._evening.standings:
            page = evening_panel(say("Tonight"), self._evening)
            page = msgspec.structs.replace(page, request=Request("tonight"))
        rows, waiting = self.list.panel(viewer), list[Panel]()
        if resume := self._resume:
            tile = Tile(resume.title, resume.about, Request("resume"), art=resume.art)
            waiting.append(TilesPanel((tile,), columns=1))
        if viewer == "host":
            return Panels((*waiting, rows, page), headline=BETWEEN_GAMES)
        columns = Columns((page, *waiting), (rows,), NARROW_PAGE)
        return Panels((columns,), headline=BETWEEN_GAMES, faces_host=True, has_top_line=False)

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        heard = (p for p in presses if p.where.source != KEYS or p.control.button != Button.UNBOUND)
        super().press(tuple(heard), horizon)

    def table_commands(self) -> list[Command]:
        commands = [
            msgspec.structs.replace(each, label=say("Quit"), is_aside=True)
            if each.id == "back"
            else each
            for each in super().table_commands()
        ]
        if self._resume:
            commands.append(Command("resume", say("Resume"), pressing(Button.RED)))
        if self._shortcut:
            commands.append(Command("shortcut", self._shortcut.title, pressing(Button.YELLOW)))
        return [*commands, Command("tonight", ""), _RESCUE]

    def choose(self, order: Order) -> None:
        self._open(self._entries[self.list.cursor])

    def step(self) -> None:
        if questions := self.table.phones.questions:
            answers = [
                MenuEntry("phone", each.label, "", partial(_answer, each.argument))
                for each in questions
            ]
            self._ask(Headline(say("A phone asks to come in"), art="phone"), answers, -1)

    def on_back(self, order: Order) -> None:
        self._ask(Headline(say("Quit Dibs?"), art="quit"), [*self._quitting, BACK], -1)

    def on_tonight(self, order: Order) -> None:
        self._open(self._tonight)

    def on_resume(self, order: Order) -> None:
        if self._resume:
            self.open(self._resume, self.way_back())

    def on_shortcut(self, order: Order) -> None:
        if self._shortcut:
            self._open(self._shortcut)

    def on_learn(self, order: Order) -> None:
        self.table.go(Learning(self.table))

    def _open(self, entry: MenuEntry) -> None:
        """Before the first game of an evening, it asks who is here."""
        is_a_game = entry not in self._no_games
        if is_a_game and self.table.asks_who_is_here and self.table.room.is_to_be_asked:
            self.table.go(ask_who_is_here(self.table), self.way_back())
        else:
            self.open(entry, self.way_back())

    def _ask(self, question: Headline, answers: Sequence[MenuEntry], cursor: int) -> None:
        menu = Menu(self.table, answers, cursor, asking=question)
        menu.notices = self.notices
        self.table.go(menu, self.way_back())

    def _add_shelf(self, shelf: Shelf) -> None:
        self.notices += shelf.failures
        self._entries = [*self._entries, *more_entries(self._games, self._tools, shelf)]

    def _show_evening(self, evening: Evening) -> None:
        if evening.standings and is_going_on(evening, self.table.room):
            self._evening = evening
            self.notices += tuple(map(left_out_words, evening.left_out))

    def _offer(self, unfinished: Unfinished) -> None:
        """After a power cut, one press goes on with the game."""
        self.notices += unfinished.notices
        self._resume = unfinished.entry
        is_untouched = not (self.list.cursor or self.list.search)
        if (last := unfinished.last) and self.table.has_just_started and is_untouched:
            self._ask(Headline(say("Play on?"), last.about, art="resume"), [last, _NOT_NOW], 0)
