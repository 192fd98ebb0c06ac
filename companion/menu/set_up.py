"""The set-up menu: the buttons, and whatever tools the games bring."""

from collections.abc import Sequence

from companion.match.game import Game
from companion.menu.button_test import ButtonTest
from companion.menu.learning import Learning, undoing_entry
from companion.menu.lists import BACK, Menu
from companion.menu.pad_choice import pad_entry
from companion.scenes.menu_entry import MenuEntry
from companion.scenes.services import Table
from companion.text.messages import say

_LEARN = MenuEntry(
    "learn", say("Learn the buttons"), say("Press each in turn, however it is wired"), Learning
)
_TEST = MenuEntry(
    "test", say("Test the buttons"), say("Bounce, noise, lamps and sounds"), ButtonTest
)


def set_up_menu(table: Table, games: Sequence[Game], tools: Sequence[MenuEntry]) -> Menu:
    undoing = filter(None, [undoing_entry(table.settings)])
    of_games = (tool for game in games for tool in game.tools)
    return Menu(
        table,
        [_LEARN, *undoing, _TEST, pad_entry(table.settings), *of_games, *tools, BACK],
        is_private=True,
    )
