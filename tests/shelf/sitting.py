"""Ways to sit down to a shelf game."""

from functools import partial

from companion.games.shelf.game import game_for
from companion.games.shelf.library import read_file, shipped_files
from companion.match.lobby import Entrants, open_game
from firmware_bridge.stamps import ms
from tests.rehearsal import NAMES

EIGHT = (*NAMES, "Eve", "Flo", "Gus", "Hal")


def lobby_of(file, names=NAMES[:2]):
    """The options for a `Rehearsal`. `file` is a shipped game's name, or a `ShelfFile`."""
    file = shipped_files()[file] if isinstance(file, str) else file
    entrants = Entrants(dict(enumerate(names, start=1)) or None)
    return {"opening": partial(open_game, game_for(file), entrants)}


def written(home, text):
    path = home / "game.toml"
    path.write_text(text, encoding="utf-8")
    return read_file(path)


def skip(table, seconds):
    """Leaps ahead, which on keys is far quicker than the steps between."""
    table.clock.now_ns += ms(1000 * seconds)
    table.advance(ms(30))


def start(table):
    table.tap(None, "a")
    if table.table.scene.phase.value == "counting":
        skip(table, 3)
    else:
        skip(table, 0.2)  # Or a second A would be a repeat.
    return table


def pick(table, label):
    """Chooses a row of the list that is up, by the arrow keys and Space."""
    rows = table.rows
    place = table.titles.index(label)
    for _ in range(abs(place - rows.cursor)):
        table.type("down" if place > rows.cursor else "up")
    table.type("space")


def told(table, *kinds):
    return [event for event in table.json_events() if event["event"] in kinds]
