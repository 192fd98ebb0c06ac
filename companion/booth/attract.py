"""The attract loop: bots play one game after another, unheard and unrecorded."""

from dataclasses import replace

from companion.games.house_flippers_screen.play import Unattended, new_recorder
from companion.games.house_flippers_screen.settings import shipped
from companion.games.house_flippers_screen.strategy import Deck
from companion.games.house_flippers_screen.view import BoardView, picture
from companion.inputs.presses import Horizon, Press
from companion.match.events import Cue, Event
from companion.match.lobby import SEATS
from companion.match.players import Roster
from companion.match.scene import Stage, TimedScene
from companion.match.simulation import Simulation

_LONGEST_GAME_SECONDS = 600


class _Backstage(Simulation):
    """Its events reach the screen alone."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.settings, stage.new_seed())
        self._stage = stage

    def announce(self, what: Event | Cue) -> None:
        self._stage.show(what)


class Attract(TimedScene):
    def __init__(self, stage: Stage, now_ns: int) -> None:
        super().__init__(now_ns)
        self._stage = stage
        self._game = self._new_game()

    def press(self, presses: tuple[Press, ...], horizon: Horizon) -> None:
        """Nobody plays here."""

    def view(self) -> BoardView:
        play = self._game.play
        fingers = {bot.seat: bot.plan.deck for bot in play.bots if isinstance(bot.plan, Deck)}
        view = picture(play.recorder.progress, play.clock.reading, play.market.referee.banner)
        return replace(view, fingers=fingers, limit_ms=0)

    def _deadlines(self) -> list[int | None]:
        return [self._game.next_deadline()]

    def _step(self, horizon: Horizon) -> None:
        self._game.run_to(self._now_ns)
        if self._game.play.is_over:
            self._game = self._new_game()

    def _new_game(self) -> Unattended:
        desk, roster = _Backstage(self._stage), Roster({}).joined_by(["hard", "normal"] * 2, SEATS)
        recorder = new_recorder(desk, roster, shipped("house"), _LONGEST_GAME_SECONDS)
        return Unattended(desk, recorder, self._now_ns)
