"""The evening's screens: its standings and games, and at its end the podium."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from companion.inputs.presses import Button
from companion.match.game import Game
from companion.match.history import Archive
from companion.match.logging_plays import LOG_IT, show_play_code
from companion.menu.lists import BACK, BACK_ROW, Menu, PagedList
from companion.menu.players import PLAYERS, PlayerList
from companion.menu.views import PodiumView, evening_panel
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.people.edits import Edit, add_edit
from companion.people.evenings import Evening
from companion.people.plays import Play
from companion.people.words import left_out_words, outcome_words
from companion.scenes.commands import Command, Order, holding, pressing
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import say
from firmware_bridge.clock import wall_clock

_END = Row(say("End the evening"), say("With the podium"), "podium")
_PODIUM = Row(say("Podium"), say("Who won, and the best moments"), "podium")


def _evening_after(edit: Edit | None, folder: Path, games: Sequence[Game]) -> Evening:
    if edit:
        add_edit(folder, edit)
    return Archive(folder, games).tonight()


class Tonight(PagedList):
    """The latest evening. It first saves the edit that it is given, if any."""

    def __init__(self, table: Table, games: Sequence[Game], edit: Edit | None = None) -> None:
        super().__init__(table)
        self._games = games
        self._evening, self._is_over = Evening(), False
        self._read(edit, self._show)

    def view(self, viewer: Viewer) -> Panels:
        title = say("Last evening") if self._is_over else say("Tonight")
        return self.paged(evening_panel(title, self._evening), title, viewer)

    def choose(self, order: Order) -> None:
        row, plays = self.rows()[self.list.cursor], self._evening.plays
        if row is BACK_ROW:
            self.on_back(order)
            return
        self.table.announce(Cue("choose"))
        if row is PLAYERS:
            self.table.go(PlayerList(self.table, self._games))
        elif row is _PODIUM:
            self.table.go(Podium(self.table, self._games, self._evening))
        elif row is _END:
            self._read(self._evening.ending(), self._show_podium)
        else:
            self.table.go(self._menu_of(plays[1 - self.list.cursor]))

    def _read(self, edit: Edit | None, then: Callable[[Evening], None]) -> None:
        self.when_done(partial(_evening_after, edit, self.table.records_folder, self._games), then)

    def _show(self, evening: Evening) -> None:
        self._evening, self._is_over = evening, evening.is_over(wall_clock())
        self.notices = tuple(map(left_out_words, evening.left_out))

    def _show_podium(self, evening: Evening) -> None:
        self.table.recall_players()
        self.table.go(Podium(self.table, self._games, evening))

    def _menu_of(self, play: Play) -> Menu:
        again, title = partial(Tonight, games=self._games), play.kind.title
        words = say("Strike it"), say("{game} will not count. Its record stays", game=title)
        if play.is_struck:
            words = say("Count it again"), say("{game} goes back in the standings", game=title)
        edit = play.strike(is_struck=not play.is_struck)
        entries = [
            MenuEntry("resume" if play.is_struck else "quit", *words, partial(again, edit=edit)),
            replace(BACK, about=say("To the evening"), open=again),
        ]
        if play.entry.summary:
            show = partial(show_play_code, play=play)
            entries.insert(0, MenuEntry("code", LOG_IT, say("With a QR code for the app"), show))
        return Menu(self.table, entries, is_private=True)

    def rows(self) -> tuple[Row, ...]:
        plays = self._evening.plays
        games = (Row(r.kind.title, outcome_words(r), r.kind.art) for r in reversed(plays))
        ending = [_PODIUM if self._is_over else _END] if plays else []
        return BACK_ROW, *ending, *games, PLAYERS


class Podium(Scene):
    """The end of an evening."""

    has_seat_menus = False

    def __init__(self, table: Table, games: Sequence[Game], evening: Evening) -> None:
        super().__init__(table)
        self._games, self._evening = games, evening
        self.notices = tuple(map(left_out_words, evening.left_out))
        table.announce(Cue("fanfare"))

    def view(self, viewer: Viewer) -> PodiumView:
        return PodiumView.of(self._evening)

    def seat_commands(self, seat: int) -> list[Command]:
        """For a table that has only claim buttons."""
        leave = Command("leave", say("Menu"), holding(Button.CLAIM))
        return [] if self.has(seat, Button.B) else [leave]

    def table_commands(self) -> list[Command]:
        commands = [Command("leave", say("Menu"), pressing(Button.B, Button.ESCAPE))]
        if self._evening.was_ended:
            commands.append(Command("go_on", say("The evening goes on"), holding(Button.A)))
        return commands

    def on_leave(self, order: Order) -> None:
        self.table.leave()

    def on_go_on(self, order: Order) -> None:
        self.table.go(Tonight(self.table, self._games, self._evening.ending(ended=False)))
        self.table.recall_players()
