"""House Flippers on screen, as the menu and the command line see it."""

from contextlib import suppress
from functools import lru_cache

from companion.errors import BadInput
from companion.games.house_flippers.rules import PLAYER_COUNTS
from companion.games.house_flippers_screen import controls as match
from companion.games.house_flippers_screen import play, settings
from companion.games.house_flippers_screen import view as views
from companion.games.house_flippers_screen.bots import PACES
from companion.games.house_flippers_screen.edition import Edition
from companion.games.house_flippers_screen.rulebook import RULEBOOK
from companion.match.game import Game
from companion.match.lobby import Invitation, Lobby
from companion.match.recorder import Recorder
from companion.settings.sections import Settings


@lru_cache(maxsize=1)
def _taught(values: Settings) -> Edition:
    with suppress(BadInput):  # Starting the game will say what is wrong.
        return settings.edition_of(values)
    return settings.shipped("house")


_INVITATION = Invitation(
    title="House Flippers",
    view=views.BoardLobby,
    lesson=_taught,
    start=match.start,
    bots=("normal", "easy", "hard"),
    option=settings.EDITION,
)

HOUSE_FLIPPERS_SCREEN = Game(
    rulebook=RULEBOOK,
    title="House Flippers on screen",
    about="No box needed: people and bots",
    player_counts=PLAYER_COUNTS,
    open=lambda stage, entrants: Lobby(_INVITATION, stage, entrants),
    resume=lambda stage, played: match.Match(stage, Recorder.resume(stage, played), None),
    picture=views.picture,
    section=settings.SECTION,
    settings=settings.OnScreen,
    options=(settings.PROMPTS, settings.REFILL),
    bots=tuple(PACES),
    simulate=play.simulate,
    check=settings.edition_of,
)
