"""The shelf's screens, for `tests.screenshots`."""

from companion.games.shelf.file import Scores, ShelfFile, TimerKind, Turns
from tests.rehearsal import NAMES
from tests.shelf.sitting import EIGHT, lobby_of, pick, skip, start

WORKERS = ShelfFile(
    "Busy bees",
    players=(1, 8),
    timers=(TimerKind("worker", 30, count=3, owner="seat", starts="with_game", variation=0.4),),
)
BIRDS = ShelfFile(
    "Aviary",
    players=(1, 8),
    scores=Scores(categories=("Birds", "Bonus cards", "Eggs", "Food on cards")),
)
ALL_AT_ONCE = ShelfFile(
    "Our kitchen game",
    players=(1, 4),
    timers=(
        TimerKind("worker", 30, owner="seat", button="gray"),
        TimerKind("oven", 90, button="brown"),
    ),
    turns=Turns(seconds=300, increment=2),
    scores=Scores(),
)


def from_the_menu(table):
    table.type("right")
    yield "lengths"
    start(table)
    skip(table, 35.1)
    yield "plain"
    table.type("escape")
    table.type("space")
    table.choose("More games")
    yield "list"
    table.type("backspace")
    table.choose("Who starts?")
    for seat in 1, 2, 3, 5, 6:
        table.tap(seat)
    yield "lots"
    table.type("space")
    skip(table, 4)
    yield "starter"
    table.type("right")
    table.type("space")
    skip(table, 4)
    yield "teams"


def at_chess(table):
    yield "lobby"
    table.hold(None, "red")
    table.type("right")
    yield "values"
    table.type("backspace")
    start(table)
    for seat, seconds in (1, 12), (2, 75), (1, 20):
        skip(table, seconds)
        table.tap(seat)
    skip(table, 8)
    yield "play"
    table.tap(None, "a")
    yield "paused"
    start(table)
    skip(table, 300)
    skip(table, 2)
    yield "over"


def taking_turns(table):
    start(table)
    for seat in range(1, 9):
        skip(table, 7 * seat)
        table.tap(seat)
    table.hold(1, "brown")
    skip(table, 3)
    yield "play"
    table.tap(None, "a")
    pick(table, "End the round")
    table.tap(3)
    yield "break"
    table.tap(None, "b")
    pick(table, "End the game")
    table.tap(2)
    yield "winners"
    table.tap(None, "a")
    skip(table, 2)
    yield "over"


def with_timers(*presses):
    def script(table):
        yield "lobby"
        start(table)
        for press in presses:
            table.tap(*press)
            skip(table, 4)
        skip(table, 13)
        yield "play"

    return script


def scoring(table):
    table.tap(None, "a")
    for number, score in enumerate(["12", "7", "-3", "25", "0", "104", "9", "31", "5", "14"]):
        for key in (*score, "return"):
            table.type(key)
        if number % len(table.state.now.names) == 2 and not table.state.now.file.scores.categories:
            table.type("return")
    yield "sheet"
    table.touch("cell", argument=(2, 2))
    yield "keypad"


def grabbing(table):
    start(table)
    table.tap(2)
    skip(table, 0.1)
    table.tap(1)
    skip(table, 2)
    yield "race"


def _on_keys(file, names):
    return {"pads": (), **lobby_of(file, names)}


SCRIPTS = [
    ("shelf-menu", from_the_menu, {"pads": (), "names": None}),
    ("shelf-chess", at_chess, _on_keys("chess-clock", NAMES[:2])),
    ("shelf-turns", taking_turns, _on_keys("turn-timer", EIGHT)),
    (
        "shelf-kitchen",
        with_timers((1, "gray"), (1, "brown"), (2, "gray"), (3, "brown"), (4, "gray")),
        _on_keys("kitchen-rush", NAMES),
    ),
    (
        "shelf-kites",
        with_timers((1,), (2,), (1, "gray"), (1, "yellow"), (1, "red")),
        _on_keys("kites", NAMES[:3]),
    ),
    ("shelf-24", with_timers((1,), (2,)), _on_keys(WORKERS, EIGHT)),
    (
        "shelf-all",
        with_timers((1, "gray"), (2, "brown"), (1,), (2, "yellow")),
        _on_keys(ALL_AT_ONCE, NAMES[:3]),
    ),
    ("shelf-rounds", scoring, _on_keys("score-sheet", NAMES[:3])),
    ("shelf-birds", scoring, _on_keys(BIRDS, EIGHT)),
    ("shelf-jungle", grabbing, _on_keys("jungle-speed", NAMES)),
]

KEY_WORDS = {
    "shelf-menu-lengths": ["How long?", "30 s | 1 min | 2 min | 3 min | 5 min | 10 min"],
    "shelf-menu-plain": ["1:25", "2 min"],
    "shelf-menu-list": ["Flip Six scores", "Judge", "Sand timer"],
    "shelf-menu-lots": ["Who starts?", "Owl | is in | Seat 4 | M to join"],
    "shelf-menu-starter": ["Frog starts!", "Frog | starts"],
    "shelf-menu-teams": ["2 teams", "Turtle | Team 1 | Owl | Team 2"],
    # The time is raised to 6 min. Ana thinks for 12 and 20 s, and Ben for 75 s and then for ever.
    "shelf-chess-lobby": ["5 min for the game | 2 s more after each turn | Out of time, you lose"],
    "shelf-chess-values": ["Each player’s time | 6 min", "Save as a game of my own"],
    "shelf-chess-play": ["5:32", "4:39 | This turn: 0:08"],
    "shelf-chess-paused": ["Paused | Resume", "Give the turn to Ana", "Ana  5:32  ·  Ben  4:39"],
    "shelf-chess-over": [
        "Ana wins! | Ben ran out of time",
        "Time taken",
        "Ana | 0:32 | 2 | 0:20",
        "Ben | 6:02 | 1 | 4:46",
    ],
    # Each seat's turn takes 7 s times its number.
    "shelf-turns-play": ["0:07 | Sits out", "0:17 | This turn: 0:03", "0:21 | Next", "0:56"],
    "shelf-turns-break": ["Round 1 is over", "Ana | Plays as number 2", "Cy | Plays as number 1"],
    "shelf-turns-winners": ["Who won?", "Ben | won"],
    "shelf-turns-over": ["Ben wins!", "Hal | 0:56 | 1 | 0:56"],
    "shelf-kitchen-lobby": ["left worker: 30 s | 1 for each player", "4 rounds | 4 min a round"],
    "shelf-kitchen-play": ["3:27 | Round 1 of 4"],
    "shelf-kites-lobby": ["red: 30 s | A press turns it over", "orange: 45 s | Dibs’s duration"],
    "shelf-kites-play": ["3 | red | 2 | orange"],
    "shelf-24-lobby": ["worker: 30 s | 3 for each player"],
    "shelf-24-play": ["Busy bees"],
    "shelf-all-lobby": ["oven: 90 s", "Turn clock", "The highest total wins"],
    "shelf-all-play": ["1 | 4:39 | This turn: 0:21", "0 | 5:00 | Next"],
    "shelf-rounds-sheet": ["Cy leads", "2 | 25 | 0 | 104", "Total | 60 | 38 | 106"],
    "shelf-rounds-keypad": ["± | 0 | ← | + | Next | Close"],
    "shelf-birds-sheet": ["Flo leads", "Bonus cards | 5 | 14", "Total | 17 | 21"],
    "shelf-birds-keypad": ["Total | 17 | 21", "7 | 8 | 9"],
    "shelf-jungle-race": ["Ben | was first, by 240 ms"],
}
