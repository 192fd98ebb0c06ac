"""The evening's screens: its standings and games, and at its end the podium."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace as replace_fields

from companion.inputs.presses import Button
from companion.match.game import Game
from companion.match.history import Archive
from companion.match.logging_plays import LOG_IT, show_play_code
from companion.menu.here import HERE
from companion.menu.history import history_entry
from companion.menu.lists import BACK, BACK_ROW, Menu, PagedList
from companion.menu.phones import INVITE_PHONES
from companion.menu.players import PLAYERS, PlayerList
from companion.menu.unfinished import Unfinished, find_unfinished
from companion.menu.views import PodiumView, evening_panel
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.people.calendar import game_id
from companion.people.edits import Edit, JoinEvenings, MoveGame, add_edit
from companion.people.evenings import Evening, Standing
from companion.people.plays import Play
from companion.people.room import Room
from companion.people.words import left_out_words, outcome_words, points_words, shares_words
from companion.scenes.commands import Command, Order, holding, pressing
from companion.scenes.events import Cue
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import say

_END = Row(say("End the evening"), say("With the podium"), "podium")
_PODIUM = Row(say("Podium"), say("Who won, and the best moments"), "podium")
_BEFORE = Row(say("The evening before"), say("Its standings and its games"), "history")
_JOIN = Row(say("Join it to the evening before"), say("They count as one"), "resume")
_PART = Row(say("Part it again"), say("Two evenings, as before"), "resume")


def is_going_on(evening: Evening, room: Room) -> bool:
    is_the_rooms = room.evening.id in (evening.id, *evening.joined)
    return is_the_rooms and not (room.is_over or evening.was_ended)


class _Found(NamedTuple):
    evening: Evening = Evening()
    ids: tuple[str, ...] = ()
    """Of all evenings, in their order."""


def _read(edit: Edit | None, number: int, folder: Path, games: Sequence[Game]) -> _Found:
    if edit:
        add_edit(folder, edit)
    archive = Archive(folder, games)
    ids = tuple(each.evening.id for each in archive.evenings)
    return _Found(archive.tonight(min(number, len(ids))), ids)


class Tonight(PagedList):
    """The latest evening, or that of some number. It first saves the edit that it is given."""

    is_searched = True

    def __init__(
        self,
        table: Table,
        games: Sequence[Game],
        edit: Edit | None = None,
        number: int = 0,
        cursor: int = 1,
    ) -> None:
        super().__init__(table, cursor)
        self._menu_entries = [HERE, INVITE_PHONES, history_entry(games)]
        self._resume: MenuEntry | None = None
        self._games, self._number = games, number
        self._show(_Found())
        self._read(edit, self._show)
        self.when_done(partial(find_unfinished, table.records_folder, games), self._offer)

    def view(self, viewer: Viewer) -> Panels:
        evening, title = self._evening, say("Tonight")
        if evening.number < len(self._ids):
            title = say("Evening {number}", number=evening.number)
        elif self._is_over:
            title = say("Last evening")
        page = evening_panel(title, evening)
        if isinstance(chosen := self._entries[self.list.cursor][1], Standing):
            lines = (replace_fields(e, is_lit=e.name == chosen.name) for e in page.lines or ())
            page = replace_fields(page, lines=tuple(lines), note=shares_words(chosen))
        return self.paged(page, title, viewer)

    def rows(self) -> Sequence[Row]:
        return self._rows

    def choose(self, order: Order) -> None:
        row, what = self._entries[self.list.cursor]
        evening = self._evening
        if row is BACK_ROW:
            self.on_back(order)
            return
        if isinstance(what, MenuEntry):
            again = partial(Tonight, games=self._games, number=self._number)
            self.open(what, partial(again, cursor=self.list.cursor))
            return
        self.table.announce(Cue("choose"))
        if isinstance(what, Play):
            self.table.go(self._menu_of(what))
        elif row is PLAYERS:
            self.table.go(PlayerList(self.table, self._games))
        elif row is _PODIUM:
            self.table.go(Podium(self.table, self._games, evening))
        elif row is _END:
            self._read(evening.ending(), self._show_podium)
        elif row is _BEFORE:
            self.table.go(Tonight(self.table, self._games, number=evening.number - 1))
        elif row is _JOIN:
            self._go_on_with(JoinEvenings(evening.id, self._ids[evening.number - 2]), -1)
        elif row is _PART:
            self._go_on_with(JoinEvenings(evening.joined[-1], None), 1)

    @property
    def _is_over(self) -> bool:
        return bool(self._evening.plays) and not is_going_on(self._evening, self.table.room)

    def _each_entry(self) -> Iterator[tuple[Row, Play | Standing | MenuEntry | None]]:
        """Each row, with what it stands for."""
        evening = self._evening
        yield BACK_ROW, None
        for entry in self._menu_entries:
            yield Row(entry.title, entry.about, entry.art), entry
        if evening.plays:
            yield _PODIUM if self._is_over else _END, None
        if resume := self._resume:
            yield Row(resume.title, resume.about, resume.art), resume
        for play in reversed(evening.plays):
            yield Row(play.kind.title, outcome_words(play), play.kind.art), play
        yield PLAYERS, None
        for each in evening.standings:
            title = say("{name}: {points}", name=each.name, points=points_words(each.points))
            yield Row(title, shares_words(each), "podium"), each
        if evening.number > 1:
            yield _BEFORE, None
            yield _JOIN, None
        if evening.joined:
            yield _PART, None

    def _offer(self, unfinished: Unfinished) -> None:
        self._resume = unfinished.entry
        self._make_rows()

    def _make_rows(self) -> None:
        self._entries = [*self._each_entry()]
        self._rows = [row for row, _ in self._entries]

    def _go_on_with(self, edit: Edit, step: int) -> None:
        self.table.go(Tonight(self.table, self._games, edit, self._number and self._number + step))

    def _read(self, edit: Edit | None, then: Callable[[_Found], None]) -> None:
        self.when_done(
            partial(_read, edit, self._number, self.table.records_folder, self._games), then
        )
        if edit:
            self.table.recall_players()

    def _show(self, found: _Found) -> None:
        self._evening, self._ids = found
        self.notices = tuple(map(left_out_words, found.evening.left_out))
        self._make_rows()

    def _show_podium(self, found: _Found) -> None:
        self.table.go(Podium(self.table, self._games, found.evening))

    def _menu_of(self, play: Play) -> Menu:
        again, title = partial(Tonight, games=self._games, number=self._number), play.kind.title
        words = (
            say("Don’t count this game"),
            say("{game} will not count. Its record stays", game=title),
        )
        if play.is_struck:
            words = say("Count it again"), say("{game} goes back in the standings", game=title)
        edit = play.strike(is_struck=not play.is_struck)
        entries = [
            MenuEntry("resume" if play.is_struck else "quit", *words, partial(again, edit=edit))
        ]
        if play.entry.summary:
            show = partial(show_play_code, play=play)
            entries.insert(0, MenuEntry("code", LOG_IT, say("With a QR code for the app"), show))
        for way, label in (
            (-1, say("Move it to the evening before")),
            (1, say("Move it to the next evening")),
        ):
            if 0 <= (place := self._evening.number - 1 + way) < len(self._ids):
                move = MoveGame(game_id(play.entry), self._ids[place])
                entries.append(MenuEntry("history", label, title, partial(again, edit=move)))
        if home := self._evening.moved_from.get(game_id(play.entry)):
            move_back = partial(again, edit=MoveGame(game_id(play.entry), home))
            entries.append(MenuEntry("history", say("Move it back"), title, move_back))
        back = replace(BACK, about=say("To the evening"), open=again)
        return Menu(self.table, [*entries, back], is_private=True)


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
