"""Choosing a tournament's game, and its terms."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from companion.errors import DibsError
from companion.match.game import Game
from companion.match.heats import can_host, new_tournament
from companion.menu.lists import BACK, Menu
from companion.menu.tournament.rows import Choice, TournamentList
from companion.panels import tournament as shown
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.views import Panels, Viewer
from companion.people.tournament import changes
from companion.people.tournament.keeping import Keeper
from companion.people.tournament.lines import MOST_ROUNDS, Line, Terms
from companion.people.tournament.state import Tournament
from companion.scenes.commands import Command, Order
from companion.scenes.list_scene import ListScene
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Opening
from companion.scenes.services import Table
from companion.text.messages import Words, say, say_count
from companion.text.names import dotted

_MINUTES = 5, 10, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120
_MOST_EARLIER, _USUAL_FINAL = 10, 4


class GameList(Menu):
    """The games that a new tournament can be in, and then the earlier ones, to open again."""

    is_searched = follows_the_tournament = True

    def __init__(self, table: Table, games: Sequence[Game], desk: Opening) -> None:
        asking = Headline(say("A new tournament"), say("Which game is it for?"), art="podium")
        self._desk, self._is_chosen = desk, False
        entries = [
            each for game in games if can_host(game) for each in self._entries_of(game, table)
        ]
        super().__init__(table, [*entries, BACK], is_private=True, asking=asking)
        self.when_done(Keeper(table.records_folder).all, self._add_earlier)

    def _entries_of(self, game: Game, table: Table) -> list[MenuEntry]:
        ways = (
            [(e.name, dotted(game.title, e.title), e.about) for e in game.variants(table.settings)]
            if game.variants
            else [(None, game.title, game.about)]
        )
        return [
            MenuEntry(
                game.art, title, about, partial(self._begin, game, name), package=game.package
            )
            for name, title, about in ways
        ]

    def _add_earlier(self, found: list[Tournament]) -> None:
        earlier = (
            MenuEntry(
                "history",
                dotted(f"{each.start.date:%Y-%m-%d}", shown.title_of(each)),
                say_count("{count} entrant", "{count} entrants", len(each.names)),
                partial(self._switch_to, each, self._desk),
            )
            for each in found[:_MOST_EARLIER]
        )
        self._entries = [*self._entries[:-1], *earlier, BACK]

    def _begin(self, game: Game, variant: str | None, table: Table) -> None:
        terms = Terms(final=min(_USUAL_FINAL, game.players[1]))
        try:
            tournament = new_tournament(game, variant, table.settings, terms)
        except DibsError as error:
            self.notices = (str(error),)
        else:
            self._switch_to(tournament, TermsList, table)

    def _switch_to(self, tournament: Tournament, opening: Opening, table: Table) -> None:
        def go_on(trouble: Words) -> None:
            if trouble:
                self.notices, self._is_chosen = (trouble,), False
            elif not self.is_closed:
                table.go(opening(table), None if opening is self._desk else self._desk)

        if not self._is_chosen:
            self._is_chosen = True
            table.tournament.switch_to(tournament, go_on)


class _Term(NamedTuple):
    title: Words
    about: Words
    values: dict[int, Words]


class TermsList(TournamentList):
    """The tournament's terms. Red and yellow change a value, and each change is saved."""

    has_values = is_private = True

    def choices(self) -> list[Choice]:
        choices = []
        for key, (title, about, values) in self._terms().items():
            chosen = [*values].index(getattr(self.tournament.terms, key))
            row = Row(title, about, choices=(*values.values(),), chosen=chosen)
            choices.append(Choice(row, partial(self._cycle, key), key))
        done = Row(say("Done"), say("Changes are saved as you make them"))
        return [*choices, Choice(done, self.on_back)]

    def view(self, viewer: Viewer) -> Panels:
        headline = Headline(dotted(say("Tournament"), shown.title_of(self.tournament)))
        return Panels((self.list.panel(viewer),), headline=headline, faces_host=True)

    def table_commands(self) -> list[Command]:
        return [*ListScene.table_commands(self)]

    def is_one_step(self, order: Order) -> bool:
        return False

    def change(self, order: Order, steps: int) -> None:
        if isinstance(key := self.chosen.key, str):
            self._move(key, steps, wraps=False)

    def _cycle(self, key: str, order: Order) -> None:
        self._move(key, 1, wraps=True)

    def _move(self, key: str, steps: int, *, wraps: bool) -> None:
        values = [*self._terms()[key].values]

        def moved(tournament: Tournament) -> list[Line]:
            own = getattr(tournament.terms, key)
            place = values.index(own) + steps if own in values else 0
            value = values[place % len(values) if wraps else min(len(values) - 1, max(0, place))]
            return changes.set_terms(tournament, replace(tournament.terms, **{key: value}))

        self.table.tournament.change(moved)

    def _terms(self) -> dict[str, _Term]:
        tournament = self.tournament
        least, most = tournament.start.players
        best = {n: say("Top {count}", count=n) for n in range(max(2, least), most + 1)}
        rounds = range(max(1, len(tournament.heats)), MOST_ROUNDS + 1)
        minutes = sorted({*_MINUTES, tournament.terms.minutes})
        no_or_yes: dict[int, Words] = {False: say("No"), True: say("Yes")}
        return {
            "rounds": _Term(
                say("Rounds"), say("Everyone plays in each"), {n: str(n) for n in rounds}
            ),
            "final": _Term(
                say("The final"),
                say("A last table gives the top places"),
                {0: say("No"), **best},
            ),
            "minutes": _Term(
                say("Minutes a round"),
                say("For its clock"),
                {n: str(n) for n in minutes},
            ),
            "has_other_tables": _Term(
                say("Other tables"),
                say("With none, Dibs says when each heat is on"),
                no_or_yes,
            ),
            "is_in_the_league": _Term(
                say("Count for the regulars"),
                say("Heats that are played here from now on"),
                no_or_yes,
            ),
        }
