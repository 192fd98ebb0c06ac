"""Every game that Dibs knows. A new one is a folder, and a line here."""

from dataclasses import replace

from companion.booth.booth import BOOTH, NEW_DAY
from companion.games.flip_six.game import FLIP_SIX, FLIP_SIX_SCORES
from companion.games.house_flippers.game import HOUSE_FLIPPERS
from companion.games.house_flippers_screen.game import HOUSE_FLIPPERS_SCREEN
from companion.games.judge.game import JUDGE
from companion.settings.sections import SHARED

GAMES = (
    HOUSE_FLIPPERS,
    replace(HOUSE_FLIPPERS_SCREEN, tools=(BOOTH, NEW_DAY)),
    FLIP_SIX,
    FLIP_SIX_SCORES,
    JUDGE,
)

SECTIONS = {**SHARED, **{game.section: game.settings for game in GAMES}}
"""Everything that the settings file may hold."""
