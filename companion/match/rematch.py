"""Between two games with the same players: the wait while they set up, and their series."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from companion.inputs.presses import Button
from companion.match.game import Game
from companion.match.progress import Progress
from companion.match.recorder import Recorder
from companion.match.views import LobbyView
from companion.panels.views import View, Viewer
from companion.records.lines import Header
from companion.scenes.commands import Command, Order, pressing
from companion.scenes.events import Cue
from companion.scenes.players import Players, Roster, teams_among
from companion.scenes.scene import Scene
from companion.scenes.services import Table
from companion.text.messages import Words, say


def series_wins(header: Header, winners: Iterable[int], players: Players) -> dict[int, int]:
    """Each seat's wins in this game and in those before it. Empty unless it is a rematch."""
    wins = Counter(seat for game in (*header.series, winners) for seat in game)
    return {seat: wins[seat] for seat in players} if header.series else {}


def next_roster(game: Game, last: Progress[Any], names: Players) -> Roster:
    """A rematch's players. Those who left stay out, unless the rest would be too few."""
    present = {seat: name for seat, name in names.items() if seat not in last.absent}
    players = present if len(present) >= game.players[0] else names
    return Roster(players, Roster.of(last.header).bots, teams_among(last.teams, players))


def next_recorder(table: Table, game: Game, last: Progress[Any], names: Players) -> Recorder[Any]:
    """Begins a game with the same options. If players joined as they came, more still may."""
    header, options = last.header, last.header.options
    if not header.players:
        return Recorder.begin(table, game.name, game.rules, Roster({}), options)
    series = *header.series, last.winners or ()
    return Recorder.begin(
        table, game.name, game.rules, next_roster(game, last, names), options, series
    )


class RematchWait(Scene):
    """Waits until each player has claimed to say that they are ready, or the host starts."""

    takes_phones = True

    def __init__(
        self,
        table: Table,
        title: Words,
        lesson: View,
        roster: Roster,
        begin: Callable[[int], Scene],
    ) -> None:
        """`begin` takes the host time of the start."""
        super().__init__(table)
        self._title, self._lesson, self._roster = title, lesson, roster
        self._begin = begin
        self._ready: set[int] = set()

    @property
    def players(self) -> Players:
        return {seat: self._roster.players[seat] for seat in self._roster.people}

    def seat_commands(self, seat: int) -> list[Command]:
        ready = Command("ready", say("I’m ready"), pressing(Button.CLAIM))
        return [ready] if seat in self.players else []

    def table_commands(self) -> list[Command]:
        return [
            Command("start", say("Start"), pressing(Button.A)),
            Command("leave", say("Menu"), pressing(Button.B, Button.ESCAPE)),
        ]

    def view(self, viewer: Viewer) -> LobbyView:
        lines: dict[int, Words] = {
            seat: say("is ready") if seat in self._ready else say("Claim when ready")
            for seat in self.players
        }
        return LobbyView.of(self._title, self._lesson, self._roster, lines, None)

    def on_ready(self, order: Order) -> None:
        self._ready.add(order.seat)
        self.table.announce(Cue(f"seat {order.seat}", order.seat))
        if self._ready == self.players.keys():
            self.table.go(self._begin(order.host_ns))

    def on_start(self, order: Order) -> None:
        self.table.go(self._begin(order.host_ns))

    def on_leave(self, order: Order) -> None:
        self.table.leave()
