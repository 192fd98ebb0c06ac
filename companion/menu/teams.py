"""Forms the evening's teams from those who are here, by choice or by lot."""

from collections.abc import Sequence
from functools import partial
from random import Random

from msgspec.structs import replace

from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.records.lines import Person, Team
from companion.scenes.commands import Order
from companion.scenes.events import Cue
from companion.scenes.list_scene import ListScene
from companion.scenes.scene import ALL_SEATS, Opening
from companion.scenes.services import Table
from companion.text.messages import say
from companion.text.names import folded

TEAMS = Row(say("Teams"), say("For a quiz, or any game of the shelf"), "quiz")
_DONE, _COUNT, _DRAW = range(3)
_COUNTS = 0, *ALL_SEATS[1:]


class Teams(ListScene):
    """The list of teams: three rows, then one for each team's name, and one for each person."""

    has_values = True

    def __init__(self, table: Table, back: Opening) -> None:
        super().__init__(table, _COUNT)
        self._back, self._room = back, table.room

    def rows(self) -> Sequence[Row]:
        teams = self._room.teams
        own = {member: team.name for team in teams for member in team.members}
        rows = [Row(say("Done")), Row(say("Teams"), value=str(len(teams)))]
        if teams:
            rows.append(Row(say("Draw them by lot")))
            rows += (Row(say("Rename {name}", name=each.name)) for each in teams)
            rows += (
                Row(each.name, value=own.get(each) or say("No team")) for each in self._room.here
            )
        return rows

    def view(self, viewer: Viewer) -> Panels:
        note = say("In a quiz, each team takes a seat, and its points go to its members")
        return Panels(
            (self.list.panel(viewer, note),), headline=Headline(TEAMS.title), faces_host=True
        )

    def choose(self, order: Order) -> None:
        cursor, count = self.list.cursor, len(self._room.teams)
        if cursor == _DONE:
            self.on_back(order)
        elif cursor == _DRAW:
            self._draw()
        elif _DRAW < cursor <= _DRAW + count:
            self.ask_for_text(
                order, say("The team’s name"), partial(self._rename, cursor - _DRAW - 1)
            )
        else:
            self.change(order, 1)

    def change(self, order: Order, steps: int) -> None:
        first_person = _DRAW + 1 + len(self._room.teams)
        if self.list.cursor == _COUNT:
            self._change_the_count(steps)
        elif self.list.cursor >= first_person:
            self._move(self._room.here[self.list.cursor - first_person], steps)
        self.table.announce(Cue("choose"))

    def on_back(self, order: Order) -> None:
        self.table.go(self._back(self.table))

    def _change_the_count(self, steps: int) -> None:
        teams = self._room.teams
        counts = sorted({*_COUNTS, len(teams)})  # Phones name their own teams, so it may be any.
        count = counts[(counts.index(len(teams)) + steps) % len(counts)]
        more = (Team(str(say("Team {number}", number=n + 1))) for n in range(len(teams), count))
        self._room.form([*teams[:count], *more])

    def _move(self, person: Person, steps: int) -> None:
        """Moves them to another team. After the last comes none."""
        teams = self._room.teams
        now = next((n for n, team in enumerate(teams) if person in team.members), len(teams))
        then = (now + steps) % (len(teams) + 1)
        self._room.depart_from_the_team(person)
        teams = self._room.teams
        if then < len(teams):
            teams[then] = replace(teams[then], members=(*teams[then].members, person))
        self._room.form(teams)

    def _draw(self) -> None:
        teams, here = self._room.teams, self._room.here
        order = Random(self.table.new_seed()).sample(here, len(here))
        self._room.form(
            replace(t, members=tuple(order[n :: len(teams)])) for n, t in enumerate(teams)
        )
        self.table.announce(Cue("fanfare"))

    def _rename(self, place: int, name: str) -> None:
        teams = self._room.teams
        others = [each.name for each in (*teams[:place], *teams[place + 1 :])]
        others += (each.name for each in self._room.regulars.latest_first())
        if folded(name) in map(folded, others):
            self.refuse(0, say("Someone else is called {name}", name=name))
        else:
            teams[place] = replace(teams[place], name=name)
            self._room.form(teams)
