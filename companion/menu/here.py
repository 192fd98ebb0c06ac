"""Asks who is here tonight, and before that, if Dibs can't tell, whether it is a new evening."""

from collections.abc import Sequence
from functools import partial

from companion.menu.lists import NARROW_PAGE, Menu, PagedList, beside
from companion.menu.teams import TEAMS, Teams
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.players import PlayerLine, StandingsPanel
from companion.panels.views import Panels, Viewer
from companion.records.lines import Person
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.lists import found_rows
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import say, say_count
from companion.text.names import folded, list_of, short_name, tidied

_TITLE = say("Who’s here tonight?")
_NEW = Row(say("Someone new"), say("Type a name, or part of one"), "learn")
_MOST_LISTED = 200


def ask_who_is_here(table: Table) -> Scene:
    if table.room.is_in_doubt:
        return _new_evening_question(table)
    table.room.settle()
    return WhoIsHere(table)


HERE = MenuEntry(
    "players", say("Who’s here"), say("People come and go, and form teams"), ask_who_is_here
)


def _new_evening_question(table: Table) -> Menu:
    def answer(table: Table, *, is_new: bool) -> Scene | None:
        table.room.settle(is_new=is_new)
        if table.room.is_to_be_asked:
            return WhoIsHere(table)
        table.leave()
        return None

    goes_on = say("The same evening"), say("Its points go on adding up")
    is_new = say("A new evening"), say("Everyone begins with no points")
    entries = [
        MenuEntry("resume", *goes_on, partial(answer, is_new=False)),
        MenuEntry("podium", *is_new, partial(answer, is_new=True)),
    ]
    asking = Headline(
        say("Is this a new evening?"), say("Dibs can’t tell by its clock"), art="timer"
    )
    return Menu(table, entries, cursor=int(table.room.is_over), asking=asking)


class WhoIsHere(PagedList):
    """The list of regulars. Choosing one marks them as here, or as gone."""

    is_searched = True

    def __init__(
        self, table: Table, people: Sequence[Person] = (), cursor: int | None = None
    ) -> None:
        room = table.room
        known = *people, *room.here, *room.last_company, *room.regulars.latest_first()
        self._people = [*dict.fromkeys(known)][:_MOST_LISTED]
        self._again: list[Person] = [] if room.here else room.last_company
        if cursor is None:
            cursor = 0 if room.here else 1
        super().__init__(table, cursor)
        self.list.find = self._find

    def rows(self) -> Sequence[Row]:
        here = self.table.room.here
        people = (
            Row(
                each.name,
                say("Here") if each in here else "",
                "here" if each in here else "players",
            )
            for each in self._people
        )
        typed = self.list.search
        is_new = typed and not any(folded(each.name) == folded(typed) for each in self._people)
        newcomer = [Row(typed, _NEW.title, _NEW.art)] if is_new else []
        return *self._first_rows(), *people, *newcomer

    def view(self, viewer: Viewer) -> Panels:
        lines = tuple(PlayerLine(0, each.name) for each in self.table.room.here)
        about = say_count("{count} is here", "{count} are here", len(lines)) if lines else ""
        note = "" if lines else say("Say who is here, and every game knows their names")
        page = StandingsPanel(title=say("Tonight"), about=about, note=note, lines=lines)
        view = beside(page, self.list.panel(viewer), Headline(_TITLE), NARROW_PAGE)
        return Panels(view.panels, headline=view.headline, faces_host=True)

    def choose(self, order: Order) -> None:
        room, first, cursor = self.table.room, self._first_rows(), self.list.cursor
        self.table.announce(Cue("choose"))
        if cursor == len(first) + len(self._people):
            name = tidied(self.list.search)
            self.list.cursor = len(first)  # That ends the search.
            self._take_a_name(name)
        elif cursor >= len(first):
            person = self._people[cursor - len(first)]
            if person in room.here:
                room.depart(person)
            else:
                room.arrive(person)
            self.list.cursor = cursor + 1 if order.id == "choose" else cursor
        elif first[cursor] is _NEW:
            away = [each.name for each in self._people if each not in room.here]
            self.ask_for_text(
                order, say("Who is it?"), self._take_a_name, away, self._take_a_regular
            )
        elif first[cursor] is TEAMS:
            room.note_the_answer()
            self.table.go(Teams(self.table, partial(WhoIsHere, people=self._people)))
        else:
            if cursor:  # "Same as last time"
                for person in self._again:
                    room.arrive(person)
            self.on_back(order)

    def on_back(self, order: Order) -> None:
        self.table.room.note_the_answer()
        super().on_back(order)

    def _find(self, text: str, rows: Sequence[Row]) -> list[int]:
        """A newcomer comes after the regulars whose names begin so, and Don before "Done"."""
        first, typed = len(self._first_rows()), folded(text)

        def rank(place: int) -> int:
            title = folded(str(rows[place].title))
            if place == first + len(self._people):
                return 1
            return 0 if title == typed or (place >= first and title.startswith(typed)) else 2

        return sorted(found_rows(text, rows), key=rank)

    def _first_rows(self) -> list[Row]:
        """As many at all times, so that no row moves under a finger."""
        done = Row(say("Done"), say("To the menu"), "back")
        if not self.table.room.here:
            done = Row(say("Skip"), say("Names can be given in any lobby"), "back")
        names = list_of([short_name(each.name) for each in self._again])
        again = [Row(say("Same as last time"), names, "history")] if self._again else []
        return [done, *again, _NEW, TEAMS]

    def _take_a_regular(self, name: str) -> None:
        self.table.room.meet(name)

    def _take_a_name(self, name: str) -> None:
        regulars = self.table.room.regulars
        if known := regulars.called(name):
            self.table.go(_Namesakes(self.table, name, known, self._people))
        else:
            self._people.insert(0, self.table.room.meet(name))


class _Namesakes(Menu):
    """Someone has typed a name that is known. They may be that person, or another."""

    def __init__(self, table: Table, name: str, known: Person, people: Sequence[Person]) -> None:
        self._name, self._known, self._people = name, known, people
        same = say("The same {name}", name=known.name), say("Their games and rating go on")
        other = say("Another {name}", name=name), say("Dibs keeps the two apart")
        entries = [
            MenuEntry("here", *same, lambda table: self._back_with(known)),
            MenuEntry("players", *other, lambda table: None),
        ]
        asking = Headline(
            say("Which {name}?", name=name), say("Dibs knows one already"), art="players"
        )
        super().__init__(table, entries, int(known in table.room.here), asking=asking)

    def choose(self, order: Order) -> None:
        super().choose(order)
        if self.list.cursor == 1 and self._name.casefold() != self._known.name.casefold():
            self._add(self._name)  # The one who is known has given this name up.
        elif self.list.cursor == 1:
            self.ask_for_text(
                order, say("A letter or a nickname, to tell them apart"), self._tell_apart
            )

    def on_back(self, order: Order) -> None:
        self.table.go(WhoIsHere(self.table, self._people))

    def _tell_apart(self, addition: str) -> None:
        is_whole = addition.casefold().startswith(f"{self._name.casefold()} ")
        name = addition if is_whole else f"{self._name} ({addition})"
        if self.table.room.regulars.now_called(name):
            self.refuse(0, say("Someone else is called {name}", name=name))
        else:
            self._add(name)

    def _add(self, name: str) -> None:
        self.table.go(self._back_with(self.table.room.regulars.meet(name, [self._known.id])))

    def _back_with(self, person: Person) -> Scene:
        return WhoIsHere(self.table, [self.table.room.arrive(person), *self._people], cursor=1)
