"""The tournament's desk: what to do next, beside the seating and the standings."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from companion.inputs.presses import Button
from companion.match.game import Game
from companion.match.lobby import Entrants, open_game
from companion.menu.games import Shelf, read_shelf
from companion.menu.lists import BACK, Menu
from companion.menu.tournament.entrants import EntrantList
from companion.menu.tournament.results import PastResults, ResultSheet
from companion.menu.tournament.rows import Choice, TournamentList, now
from companion.menu.tournament.setting_up import GameList, TermsList
from companion.menu.views import PodiumView
from companion.panels import tournament as shown
from companion.panels.headline import Headline
from companion.panels.inputs import Row
from companion.panels.players import StandingsPanel
from companion.panels.views import Panels, View, Viewer
from companion.people.evenings import Standing
from companion.people.tournament import changes
from companion.people.tournament import lines as do
from companion.people.tournament.standings import standings
from companion.people.tournament.state import Round
from companion.records.lines import Heat
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.events import Cue, HeatCalled, Refused
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.scene import Lasting, Opening, Scene
from companion.scenes.services import Table
from companion.text.messages import say, say_count
from firmware_bridge.stamps import seconds

_PAGE_NS, _ON_THE_PODIUM = seconds(8), 6


class Arriving(Menu):
    """Waits for the disk. Then it opens the desk, or with no tournament asks for the game."""

    follows_the_tournament = True

    def __init__(self, table: Table, games: Sequence[Game], cursor: int = 0) -> None:
        super().__init__(table, [BACK], asking=Headline(say("Tournament"), art="podium"))
        self._games, self._cursor = games, cursor
        self._shelf: Shelf | None = None
        table.tournament.read_the_heats()
        self.when_done(
            partial(read_shelf, games, table.settings.folder, table.records_folder),
            partial(setattr, self, "_shelf"),
        )

    def step(self) -> None:
        if self._shelf is None or not self.table.tournament.is_read:
            return
        games, again = self._shelf.games, partial(Arriving, games=self._games)
        if self.table.tournament.now:
            self.table.go(Desk(self.table, games, again, self._cursor))
        else:
            self.table.go(GameList(self.table, games, again))


class Desk(TournamentList):
    """The tournament's menu, whose first row is the next thing to do. Watchers get the board."""

    def __init__(
        self, table: Table, games: Sequence[Game], again: Callable[..., Scene], cursor: int = 0
    ) -> None:
        self._games, self._again = games, again
        self._is_board = False
        super().__init__(table, cursor)
        self._since_ns = self.now_ns
        self._pages: list[StandingsPanel] = []
        self._seating: list[StandingsPanel] = []
        self._headline = Headline("")
        self._turns_ns = 0
        """When the board shows its next page."""
        self._turn_the_page()
        if self.tournament.is_over:
            self._show_the_board(None)

    def choices(self) -> list[Choice]:
        tournament, round_ = self.tournament, self.tournament.current
        choices: list[Choice] = []
        count = say_count("{count} entrant", "{count} entrants", len(tournament.playing))
        entrants = Choice(Row(say("Entrants"), count, "players"), self._going(EntrantList))
        board = Row(say("Show the board"), say("The seating and the standings, large"), "here")
        if tournament.is_over:
            board = Row(say("Podium"), say("Who has won"), "podium")
        elif round_ and round_.open_tables:
            choices += self._in_a_round(round_)
        elif round_ or len(tournament.playing) >= do.LEAST_ENTRANTS:
            number = len(tournament.rounds) + 1
            title = say("Seat round {number}", number=number)
            title = say("Seat the final") if number > tournament.terms.rounds else title
            seating = Row(title, count, "resume")
            choices.append(Choice(seating, lambda _: self.save(changes.seat_the_next), "next"))
        showing = Choice(board, self._show_the_board)
        choices += [showing, entrants] if tournament.is_over else [entrants, showing]
        if any(each.results for each in tournament.rounds):
            row = Row(say("Correct a result"), say("Also of an earlier round"), "learn")
            choices.append(Choice(row, self._going(PastResults)))
        if round_ and not round_.results:
            row = Row(
                say("Seat this round again"),
                say("For those who have come or gone"),
                "resume",
                asks_first=True,
            )
            choices.append(Choice(row, self._ask_to_seat_again))
        terms = Row(say("Rounds and clock"), say("The final, other tables, the league"), "settings")
        new = Row(say("Another tournament"), say("This one is kept"), "podium")
        return [
            *choices,
            Choice(terms, self._going(TermsList)),
            Choice(new, lambda _: self.table.go(GameList(self.table, self._games, self._again))),
            self.back,
        ]

    def view(self, viewer: Viewer) -> View:
        if self._is_board and viewer != "host":
            return self.public_view()
        if viewer == "host":  # A page scrolls, so it has every line.
            panels = *self._seating, shown.standings_panel(self.tournament)
            return Panels((self.list.panel(viewer), *panels), headline=self._headline)
        return replace(self.paged(self._page, "", viewer), headline=self._headline)

    def public_view(self) -> View:
        if not self.tournament.is_over:
            return Panels(
                (self._page,), headline=self._headline, has_top_line=False, faces_host=True
            )
        best = standings(self.tournament)[:_ON_THE_PODIUM]
        steps = (Standing(e.name, e.place, e.points, 0, e.wins, n) for n, e in enumerate(best, 1))
        return PodiumView(
            tuple(steps),
            (),
            not self.tournament.final,
            headline=self._headline,
            panels=(self._pages[0],),
        )

    def table_commands(self) -> list[Command]:
        if self._is_board:
            return [
                Command("close_board", say("Back"), pressing(Button.A, Button.B, Button.ESCAPE))
            ]
        return super().table_commands()

    def phone_commands(self, seat: int) -> Sequence[Command]:
        """The host's page goes on working while the window shows the board."""
        own = super().phone_commands(seat)
        return (*own, *self.list.table_commands()) if self._is_board and not seat else own

    def seat_commands(self, seat: int) -> Sequence[Command]:
        closing = Command("close_board", "", pressing(Button.CLAIM))
        return [closing] if self._is_board else super().seat_commands(seat)

    def on_close_board(self, order: Order) -> None:
        self._is_board = False

    def deadlines(self) -> Iterable[int | None]:
        return (self._turns_ns,)

    def step(self) -> None:
        before = self.tournament
        super().step()
        if len(self.tournament.rounds) != len(before.rounds):
            self._since_ns, self.list.cursor = self.now_ns, 0
        if self.tournament.is_over and not before.is_over:
            self._show_the_board(None)
        if self.tournament is not before or self.now_ns >= self._turns_ns:
            self._turn_the_page()

    @property
    def _page(self) -> StandingsPanel:
        return self._pages[(self.now_ns - self._since_ns) // _PAGE_NS % len(self._pages)]

    def _turn_the_page(self) -> None:
        self._pages = shown.board_pages(self.tournament, now())
        self._seating = (
            [shown.seating_panel(self.tournament, now())] if self.tournament.rounds else []
        )
        self._headline = shown.headline_of(self.tournament, now())
        self._turns_ns = self.now_ns + _PAGE_NS - (self.now_ns - self._since_ns) % _PAGE_NS

    def _in_a_round(self, round_: Round) -> list[Choice]:
        tournament, tables = self.tournament, round_.open_tables
        names = partial(shown.names_at, tournament)
        title = say("Play here: {table}", table=shown.table_name(round_, tables[0]))
        playing = Choice(
            Row(title, names(round_.tables[tables[0]]), "duel"),
            partial(self._play, tables[0]),
            "next",
        )
        clock = Row(
            say("Start the clock"),
            say("{minutes} minutes", minutes=tournament.terms.minutes),
            "timer",
        )
        if round_.ends:
            clock = Row(say("Stop the clock"), "", "timer", asks_first=True)

        def switch_the_clock(order: Order) -> None:
            self.save(partial(changes.set_clock, now=None if round_.ends else now()))

        each_table = [
            Choice(
                Row(
                    shown.table_name(round_, table),
                    shown.report_of(tournament, round_, table) or names(round_.tables[table]),
                    "players",
                ),
                partial(self._ask_about, table),
            )
            for table in tables
        ]
        return [playing, Choice(clock, switch_the_clock, "clock"), *each_table]

    def _going(self, opening: Opening) -> Callable[[Order], None]:
        return lambda _: self.table.go(opening(self.table), self._way_back)

    @property
    def _way_back(self) -> Opening:
        return partial(Desk, games=self._games, again=self._again)

    def _show_the_board(self, order: Order | None) -> None:
        self._is_board = True
        if self.tournament.is_over:
            self.table.announce(Cue("fanfare"))

    def _ask_about(self, table: int, order: Order) -> None:
        round_ = self.tournament.rounds[-1]
        names = shown.names_at(self.tournament, round_.tables[table])
        sheet = partial(ResultSheet, number=round_.number, at=table)
        about = shown.report_of(self.tournament, round_, table) or say("It has played elsewhere")
        entries = [
            MenuEntry("learn", say("Enter its result"), about, sheet),
            MenuEntry(
                "duel",
                say("Play it here"),
                say("Dibs takes the result"),
                partial(self._lobby, table),
            ),
            BACK,
        ]
        asking = Headline(shown.table_name(round_, table), names, art="players")
        self.table.go(Menu(self.table, entries, asking=asking), Lasting(self._again))

    def _ask_to_seat_again(self, order: Order) -> None:
        def seat(table: Table) -> None:
            table.tournament.change(changes.seat_again)
            table.leave()

        yes = MenuEntry(
            "resume", say("Seat this round again"), say("The tables may all change"), seat
        )
        asking = Headline(shown.round_name(self.tournament.rounds[-1]), art="players")
        self.table.go(Menu(self.table, [yes, BACK], -1, asking=asking), self._way_back)

    def _play(self, table: int, order: Order) -> None:
        if lobby := self._lobby(table, self.table):
            self.table.go(lobby, Lasting(self._again))

    def _lobby(self, number: int, table: Table) -> Scene | None:
        """Calls a table to Dibs's own. Those who were dropped since it was seated do not play."""
        tournament, round_ = self.tournament, self.tournament.rounds[-1]
        start = tournament.start
        seated = [each for each in round_.tables[number] if each not in tournament.dropped]
        game = next((each for each in self._games if each.called == start.game), None)
        if game is None or len(seated) < max(2, game.players[0]):
            why = say("Too few are left to play") if game else say("That game is not on this table")
            table.announce(Refused(None, why))
            return None
        how = round_.version, tournament.terms.is_in_the_league, round_.seating.is_final
        heat = Heat(start.id, round_.number, number, tuple(seated), *how)
        players = {seat: tournament.names[each] for seat, each in enumerate(seated, start=1)}
        table.tournament.change(lambda _: [do.Begin(round_.number, number, now())])
        table.announce(HeatCalled(round_.number, number, tuple(players.values())))
        return open_game(game, Entrants(players, variant=start.variant, heat=heat), table)
