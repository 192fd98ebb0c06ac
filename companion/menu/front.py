"""What the menu offers."""

from collections.abc import Sequence
from functools import partial

from companion.errors import DibsError
from companion.inputs.presses import Horizon
from companion.match.clock import minutes_text
from companion.match.game import Game
from companion.match.lobby import Entrants
from companion.match.players import names_of
from companion.match.scene import MenuEntry, Scene, Stage, goes_to
from companion.menu import resuming
from companion.menu.button_test import ButtonTest
from companion.menu.history import History
from companion.menu.learning import Learning
from companion.menu.lists import BACK, Menu
from companion.menu.settings import SettingsMenu

_MOST_LETTERS = 46
_LEARN = MenuEntry(
    "learn", "Learn the buttons", "Press each in turn, however it is wired", goes_to(Learning)
)
_TEST = MenuEntry(
    "test", "Test the buttons", "Bounce, noise, lamps and sounds", goes_to(ButtonTest)
)
_QUIT = MenuEntry("quit", "Quit", "Thanks for playing", lambda stage: stage.quit())
_POWER_OFF = MenuEntry(
    "power",
    "Yes, shut down",
    "Unplug it once its green light stays off",
    lambda stage: stage.quit(powers_off=True),
)
_SHUT_DOWN = MenuEntry(
    "power",
    "Shut down",
    "Turn the Pi off",
    goes_to(lambda stage: Menu(stage, [_POWER_OFF, BACK], -1)),
)


class FrontMenu(Menu):
    """The last game joins it at the top, once its record has been read, if it is unfinished."""

    def __init__(self, stage: Stage, games: Sequence[Game], *, can_power_off: bool) -> None:
        set_up = [_LEARN, _TEST, *(tool for game in games for tool in game.tools), BACK]
        super().__init__(
            stage,
            [
                *map(_entry_of, games),
                MenuEntry(
                    "history",
                    "History",
                    "HistoryEntry games, and who wins them",
                    goes_to(lambda s: History(s, games)),
                ),
                MenuEntry(
                    "buttons",
                    "Set-up",
                    "Your buttons, and your own timers",
                    goes_to(lambda s: Menu(s, set_up)),
                ),
                MenuEntry(
                    "settings",
                    "Settings",
                    "Sound, screen, timers and motion",
                    goes_to(lambda s: SettingsMenu(s, games)),
                ),
                _QUIT,
                *[_SHUT_DOWN] * can_power_off,
            ],
        )
        self._games = games
        self._last = stage.in_background(partial(resuming.last_game, stage.records_folder, games))
        self._has_offered = False

    def _step(self, horizon: Horizon) -> None:
        if self._last.done() and not self._has_offered:
            self._has_offered = True
            self._offer()
        super()._step(horizon)

    def _offer(self) -> None:
        try:
            played = self._last.result()
        except resuming.NothingToResume:
            return
        except DibsError as error:
            self.notices = (f"The last game's record is set aside, and kept as it is. {error}",)
            return
        self.notices = tuple(resuming.flaws(played))
        title, progress = resuming.game_of(played, self._games).title, played.progress
        about = f"{title} at {minutes_text(progress.game_ms)}"
        names = names_of(progress.players, progress.players)
        about += f": {names}" * (bool(names) and len(about + names) < _MOST_LETTERS)
        act = goes_to(partial(resuming.resume, played, self._games))
        self._entries = [MenuEntry("resume", "Resume", about, act), *self._entries]
        self._cursor += self._cursor > 0


def _entry_of(game: Game) -> MenuEntry:
    def opening(stage: Stage) -> Scene:
        if game.variants:
            return Menu(stage, [*game.variants(stage.settings), BACK])
        return game.open(stage, Entrants())

    return MenuEntry(game.name, game.title, game.about, goes_to(opening))
