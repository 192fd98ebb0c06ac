"""The list of entrants: adding them, checking them in, and dropping them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from companion.errors import DibsError
from companion.files.places import found_in, places
from companion.menu.lists import BACK, Menu
from companion.menu.tournament.rows import Choice, TournamentList
from companion.panels import tournament as shown
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.players import PlayerLine, StandingsPanel
from companion.panels.views import Panels, Viewer
from companion.people.tournament import changes
from companion.people.tournament import lines as do
from companion.people.tournament.entrants_file import SUFFIXES, read_entrants
from companion.people.tournament.keeping import Change
from companion.scenes.commands import Order
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.text.messages import say, say_count
from companion.text.names import folded, short_name

_MOST_SHOWN = 16


class EntrantList(TournamentList):
    """Ways to add entrants, and then a row for each. Typing finds one, or adds one."""

    is_searched = takes_entrants = True

    def type_text(self, text: str) -> None:
        super().type_text(text)
        self._choices = self.choices()

    def on_erase(self, order: Order) -> None:
        super().on_erase(order)
        self._choices = self.choices()
        if not self.list.search:
            self.list.cursor = 0

    def choices(self) -> list[Choice]:
        tournament, room = self.tournament, self.table.room
        by_name = sorted(enumerate(tournament.names), key=lambda each: folded(each[1]))
        own = [
            Choice(self._row_of(n), partial(self._choose, n), ("entrant", n)) for n, _ in by_name
        ]
        if typed := self.list.search:
            new = Choice(Row(typed, say("Add someone"), "learn"), self._add_the_typed)
            return own if tournament.called(typed) is not None else [*own, new]
        by_typing = Row(say("Add someone"), say("Type a name, or pick a regular"), "learn")
        by_phone = Row(say("Sign up by phone"), say("They scan a code"), "code")
        by_file = Row(say("From a file"), say("A name on each line, or a sheet"), "stick")
        choices = [
            Choice(by_typing, self._ask),
            Choice(by_phone, self._show_the_code),
            Choice(by_file, self._find),
        ]
        if here := [each.name for each in room.here if tournament.called(each.name) is None]:
            row = Row(say("All who are here"), ", ".join(here), "here")
            choices.append(Choice(row, lambda _: self.save(_adding(here))))
        missing = [each for each in tournament.playing if each not in tournament.checked_in]
        if missing and tournament.checked_in:
            about = shown.names_at(tournament, missing[:_MOST_SHOWN])
            row = Row(say("Drop those not checked in"), about, "quit")
            choices.append(Choice(row, partial(self._ask_to_drop, missing)))
        return [self.back, *choices, *own]

    def view(self, viewer: Viewer) -> Panels:
        """The page has the latest to come."""
        tournament = self.tournament
        lines = (PlayerLine(0, tournament.names[e]) for e in tournament.playing[-_MOST_SHOWN:])
        about = say_count("{count} entrant", "{count} entrants", len(tournament.playing))
        note = "" if tournament.playing else say("Nobody has signed up yet")
        page = StandingsPanel(title=say("Entrants"), about=about, note=note, lines=tuple(lines))
        return self.paged(page, say("Entrants"), viewer)

    def _row_of(self, entrant: int) -> Row:
        name = self.tournament.names[entrant]
        if entrant in self.tournament.dropped:
            return Row(name, say("Dropped"), "quit")
        if entrant in self.tournament.checked_in:
            return Row(name, say("Checked in"), "here")
        return Row(name, "", "players")

    def _ask(self, order: Order) -> None:
        known = (each.name for each in self.table.room.regulars.latest_first())
        offered = [each for each in known if self.tournament.called(each) is None]

        def add(name: str) -> None:
            self.save(partial(changes.add, names=[name]))

        self.ask_for_text(order, say("Who is it?"), add, offered, add)

    def _add_the_typed(self, order: Order) -> None:
        name = self.list.search
        self.list.cursor = 1  # That ends the search.
        self._choices = self.choices()
        self.table.tournament.change(partial(changes.add, names=[name]))

    def _show_the_code(self, order: Order) -> None:
        try:
            self.table.phones.start(is_by_the_menu=True)
            self.table.phones.show_code("enter")
        except DibsError as error:
            self.notices = (str(error),)

    def _find(self, order: Order) -> None:
        self.table.go(_Files(self.table), EntrantList)

    def _choose(self, entrant: int, order: Order) -> None:
        self.table.go(_Entrant(self.table, entrant), partial(_list_at, entrant))

    def _ask_to_drop(self, missing: Sequence[int], order: Order) -> None:
        count = say_count("{count} entrant", "{count} entrants", len(missing))

        def drop(table: Table) -> None:
            table.tournament.change(lambda _: [*map(do.Drop, missing)])
            table.leave()

        yes = MenuEntry("quit", say("Drop"), count, drop)
        asking = Headline(say("Drop those not checked in"), count, art="quit")
        menu = Menu(self.table, [yes, BACK], -1, asking=asking)
        self.table.go(menu, partial(EntrantList, cursor=self.list.cursor))


class _Entrant(TournamentList):
    """What can be done for one. No letter is a button here, as the host may be typing on."""

    is_searched = True

    def __init__(self, table: Table, entrant: int) -> None:
        self._entrant = entrant
        super().__init__(table)

    def choices(self) -> list[Choice]:
        tournament, entrant = self.tournament, self._entrant
        choices: list[Choice] = []
        if entrant not in tournament.checked_in:
            title = say("Bring back") if entrant in tournament.dropped else say("Check in")
            row = Row(title, say("For the next round"), "here")
            choices.append(Choice(row, partial(self._do, do.CheckIn(entrant))))
        choices.append(Choice(Row(say("Rename"), "", "learn"), self._ask))
        if entrant not in tournament.dropped:
            row = Row(say("Drop"), say("Their results stay"), "quit")
            choices.append(Choice(row, partial(self._do, do.Drop(entrant))))
        if self.table.phones.follows(entrant):
            about = say("Another can then sign up under this name")
            choices.append(Choice(Row(say("Forget the phone"), about, "phone"), self._release))
        return [*choices, self.back]

    def type_text(self, text: str) -> None:
        return

    def view(self, viewer: Viewer) -> Panels:
        headline = Headline(short_name(self.tournament.names[self._entrant]), art="players")
        return Panels((self.list.panel(viewer),), headline=headline, faces_host=True)

    def _do(self, line: do.Line, order: Order) -> None:
        self.save(lambda _: [line], self.table.leave)

    def _ask(self, order: Order) -> None:
        def rename(name: str) -> None:
            self.save(partial(changes.rename, entrant=self._entrant, name=name), self.table.leave)

        self.ask_for_text(order, say("Who is it?"), rename)

    def _release(self, order: Order) -> None:
        self.table.phones.release(self._entrant)
        self.table.leave()


def _list_at(entrant: int, table: Table) -> EntrantList:
    listed = EntrantList(table)
    listed.list.cursor = [each.key for each in listed.choices()].index(("entrant", entrant))
    return listed


class _Files(Menu):
    """The files that may hold a list of names."""

    takes_entrants = True

    def __init__(self, table: Table) -> None:
        about = say("On a USB stick, or in Documents or Downloads")
        super().__init__(
            table, [BACK], is_private=True, asking=Headline(say("From a file"), about, art="stick")
        )
        self.when_done(_lists, self._show)

    def _show(self, paths: Sequence[Path]) -> None:
        entries = (
            MenuEntry("folder", p.name, p.parent.name, partial(self._read, p)) for p in paths
        )
        self._entries = [*entries, BACK]

    def _read(self, path: Path, table: Table) -> None:
        def add(names: list[str]) -> None:
            table.tournament.change(_adding(names))
            table.leave()

        self.notices = ()
        self.when_done(partial(read_entrants, path), add)


def _lists() -> list[Path]:
    return [p for each in places() for p in found_in(each, lambda p: p.suffix.lower() in SUFFIXES)]


def _adding(names: Sequence[str]) -> Change:
    return partial(changes.add, names=names, skips_known=True)
