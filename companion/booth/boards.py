"""House Flippers as the booth plays it: among bots to attract visitors, and then with them."""

from dataclasses import replace

from companion.games.house_flippers_screen.controls import BoardControls
from companion.games.house_flippers_screen.game import GAME, options_of
from companion.games.house_flippers_screen.rules import Board
from companion.games.house_flippers_screen.settings import shipped
from companion.games.house_flippers_screen.strategy import Deck
from companion.games.house_flippers_screen.view import BoardView
from companion.match.match_scene import MatchScene
from companion.match.simulation import Simulation
from companion.match.starting import begin_match
from companion.panels.views import Viewer
from companion.scenes.events import Cue, Event
from companion.scenes.players import Roster
from companion.scenes.services import Table

_LONGEST_GAME_SECONDS = 600


class _GuidedControls(BoardControls):
    is_guided = True


class _AttractControls(BoardControls):
    def view(self, viewer: Viewer) -> BoardView:
        """It shows where the bots are reaching, and no time limit."""
        plans = {bot.seat: bot.plan for bot in self.dealer.bots}
        fingers = {seat: plan.deck for seat, plan in plans.items() if isinstance(plan, Deck)}
        return BoardView(self.dealer.sight, 0, fingers)


class _Backstage(Simulation):
    """A simulation whose events reach the screen alone, and whose record is kept nowhere."""

    def __init__(self, table: Table, now_ns: int) -> None:
        super().__init__(table.settings, table.new_seed())
        self.now_ns = now_ns
        self._table = table

    def show(self, what: Event | Cue) -> None:
        self._table.show(what)


def begin_attract(table: Table, now_ns: int) -> MatchScene[Board]:
    """A game among four bots."""
    roster = Roster({}).joined_by(["hard", "normal"] * 2, GAME.seats)
    options = options_of(table.settings, shipped("house"), _LONGEST_GAME_SECONDS)
    return _Backstage(table, now_ns).begin(
        replace(GAME, controls=_AttractControls), roster, options
    )


def begin_guided(
    table: Table, roster: Roster, limit_seconds: int, now_ns: int
) -> MatchScene[Board]:
    """The visitors' game, in which each is told one thing at a time."""
    game = replace(GAME, controls=_GuidedControls)
    options = options_of(table.settings, shipped("booth"), limit_seconds)
    return begin_match(table, game, roster, options, now_ns=now_ns, is_hosted=False)
