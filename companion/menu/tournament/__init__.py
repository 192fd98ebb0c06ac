"""A tournament's screens."""

from collections.abc import Sequence

from companion.match.game import Game
from companion.scenes.scene import Scene
from companion.scenes.services import Table


def open_the_desk(games: Sequence[Game], table: Table) -> Scene:
    from companion.menu.tournament.desk import Arriving  # Few runs need it.

    return Arriving(table, games)
