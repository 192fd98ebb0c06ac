"""The screens of the host's last word, for `tests.screenshots`."""

from firmware_bridge.stamps import seconds
from tests.evening.records import from_the_host_menu
from tests.rehearsal import NAMES, game
from tests.results.sitting import from_the_pause, typed
from tests.score_pad.sitting import score_round
from tests.shelf.sitting import lobby_of, pick, skip, start


def a_sheet(table):
    start(table)
    typed(table, 15, "7+8", 60)
    table.tap(5)
    from_the_pause(table, "Take Cy out")
    yield "out"
    pick(table, "End the game")
    yield "empty"
    table.tap(5)
    table.tap(5)
    table.tap(None, "a")
    skip(table, 3)
    yield "tie"
    table.hold(None, "a")
    yield "list"
    table.type("escape")
    from_the_host_menu(table, "Ben won the tie")
    skip(table, 3)
    yield "settled"


def a_score_pad(table):
    start(table)
    score_round(table, 1, 7, 9, 12)
    from_the_host_menu(table, "Take Cy out")
    score_round(table, 2, 20, 4)
    table.advance(seconds(4))
    yield "out"
    from_the_host_menu(table, "End the game")
    table.advance(seconds(3))
    yield "over"


SCRIPTS = [
    ("word-sheet", a_sheet, {"pads": (), **lobby_of("lowest-wins", NAMES)}),
    ("word-pad", a_score_pad, game("flip-six-scores", NAMES[:3])),
]

KEY_WORDS = {
    "word-sheet-out": ["Take Ben out | Take Di out"],
    "word-sheet-empty": ["Scored 0, or did not play?", "Di | did not play | Turtle | did not play"],
    "word-sheet-tie": ["Ana and Ben share the win!", "Ben | 15 | Cy | – | Di | – | Turtle | –"],
    "word-sheet-list": ["Ana won the tie | Ben won the tie"],
    "word-sheet-settled": ["Ben wins! | On the tie-break, ahead of Ana | 1 | Ben | 15"],
    "word-pad-out": ["Ben | 13 | 9 | 4 | 2 | Ana | 27 | 7 | 20 | Cy | –", "Round 3: Ana deals"],
    "word-pad-over": ["Ben wins!"],
}
